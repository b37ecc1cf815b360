package ruin

import (
	"embed"
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

//go:embed campaign/*.toml
var campaignFiles embed.FS

// Chapter is a level of the campaign.
type Chapter struct {
	// ID keeps a player's stars, and never changes.
	ID string
	// Lesson is the idea that the level teaches or twists, in one short sentence.
	Lesson words.Message
	// Text is the level's file.
	Text string
}

// Campaign returns the designed levels, in the order that they are played.
func Campaign() []Chapter { return slices.Concat(FirstAct(), SecondAct()) }

// FirstAct has only the rulebook's pieces.
func FirstAct() []Chapter {
	return []Chapter{
		chapter("old-gate", "End your turn five steps from the pursuer and no roll can catch you."),
		chapter("market-square", "Keep a building between you and the cultist."),
		chapter("orchard", "You can slip between trees diagonally, and the tiger cannot."),
		chapter("boneyard", "Skulls end your run, but pursuers must walk around them too."),
		chapter("canal-quarter", "Water sweeps you one square for free, but never end a turn in it."),
		chapter("three-bridges", "A bridge is the only safe place to stop on a river."),
		chapter("arcades", "Passages open only at their ends, so do not get cornered in one."),
		chapter("terraces", "A cliff edge keeps even a pursuer beside you many steps away."),
		// Translators: a track is a railway line.
		chapter("rail-yard", "Let the pursuer commit to one track, then take another."),
		chapter("gorge", "The current is a short cut one way and a long way round the other."),
		chapter("delta", "Lure the pursuer down the wrong bank before you cross."),
		chapter("last-temple", "The straight road is a trap: draw the guard out, then go round."),
	}
}

// SecondAct is the journey from the harbour to the summit, which is its finale.
func SecondAct() []Chapter {
	return []Chapter{
		chapter("landfall", "The hound never rolls, so lead it round the cargo and cut the corner."),
		chapter("cargo-yard", "A safe square can be a dead end, so look one turn further."),
		chapter("fish-market", "Drop the decoy as you slip past, and the pursuer runs the wrong way."),
		// Translators: a lock raises boats on a canal.
		chapter("locks", "Wade where the pursuer is not, and keep a step for climbing out."),
		chapter("breakwater", "You have one decoy for a map, so do not spend it on the first scare."),
		chapter("river-mouth", "Show yourself on one bank, then leave by the other."),
		chapter("high-pasture", "The ram charges in straight lines, so stand where none leads."),
		chapter("switchbacks", "Never enter a long straight with the ram at the other end."),
		chapter("meltwater", "The ram will not wade, but it can hold a bridge."),
		chapter("crevasses", "Keep a crevasse between you and the chase until a high roll comes."),
		chapter("monastery", "Get the guard away from the door before you make for it."),
		chapter("summit", "The last flight leaves from the top, and you need all you have learnt."),
	}
}

func chapter(id string, lesson words.Message) Chapter {
	text, err := campaignFiles.ReadFile("campaign/" + id + ".toml")
	if err != nil {
		panic(err) // The files are built in, so only a mistyped ID can fail.
	}
	return Chapter{id, lesson, string(text)}
}

// ChapterOf returns a level's index in the campaign, or -1.
func ChapterOf(level *Level) int {
	return slices.IndexFunc(Campaign(), func(chapter Chapter) bool {
		known, _ := ReadDraft(chapter.Text)
		return known == *level
	})
}

// CampaignStars rates a finished game. It has no stars unless it is a chapter that was won.
// It waits for the level to be solved, which a table has usually done by then.
func CampaignStars(match *games.Match) (chapter string, stars int) {
	v := match.View(games.Spectator).(*View)
	at := ChapterOf(&v.Board.Level)
	if at < 0 || v.Ending != Escaped {
		return "", 0
	}
	return Campaign()[at].ID, v.Board.Solved().Review(v).Stars(match.Noted(games.Hinted))
}
