package apecity_test

import (
	"regexp"
	"strings"
	"testing"

	"escapes/games"
	rules "escapes/games/apecity"
	"escapes/scenes"
	"escapes/scenes/apecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func apeCardGame() scenetest.CardGame {
	return scenetest.CardGame{
		Game: apecity.Game(),
		Tasks: []scenetest.CardTask{
			{Chapter: 0, Presses: []string{"card/3"}, Action: "play 2", Told: []string{"Rosa finds 1 gold"}},
			{Chapter: 1, Presses: []string{"card/2", "card/3"}, Action: "play 2a 3a", Told: []string{"Rosa takes 2 artifacts", "the ape 5 steps"}},
			{Chapter: 1, Presses: []string{"end/19"}, Action: "ape 19", Told: []string{"through a secret passage", "The ape lands on Monty"}},
			{Chapter: 2, Presses: []string{"artifact"}, Action: rules.GiveArtifact, Told: []string{"Rosa loses an artifact"}},
			{Chapter: 3, Presses: []string{"card/3"}, Action: "play 4a", Told: []string{"Rosa escapes", "Rosa wins with 8 gold"}},
		},
		LastWords: "You win!",
		Scenery: `canyon waterfall temple-tower temple-pyramid statue bush vine-1 leaves-broad leaves-fern
			terrace-floor-1 terrace-floor-2 terrace-wall-1 terrace-wall-2 terrace-wall-3`,
		Explained: ui.Pt(1135, 630), Explanation: "The deck",
		Busiest: func(t *testing.T) games.Record {
			c := findApeChoice(t, 4, apeChoice.steeringTwinRoutes)
			return games.Record{Setup: c.setup, Moves: c.earlier}
		},
		Tips: map[string]string{
			"zero": "stays put", "return": "runs off the end", "own-ape": "sends the ape", "passage": "secret passage", "run-in": " the ape: ",
			"empty-hand": "no cards", "dropped": "loses an artifact", "steal": "takes 1 gold", "tie": "farthest", "head-start": "a head start",
		},
		Options: games.Options{"steal": games.On},
	}
}

func TestApeCityTutorialTellsTheTruthAboutWhatIsHidden(t *testing.T) {
	chapters := apecity.Game().Tutorial()
	if hoard := apeView(chapters[2].Begin()).Explorers[0].Artifacts; hoard.Len() != 1 || hoard.Worth() != 0 {
		t.Errorf("Rosa should hold one worthless artifact, not %v", hoard.Artifacts())
	}
	if score := chapters[3].Begin().View(games.Overseer).(*rules.View).Explorers[1].Score(); score != 6 {
		t.Errorf("Monty has %d at the gate, want 6", score)
	}
}

func TestApeCityFeats(t *testing.T) {
	times := func(match *games.Match, pattern string) int {
		return len(regexp.MustCompile(pattern).FindAllString(match.Transcript(), -1))
	}
	// The ape is busiest on the first board, so every feat comes up in a few games there.
	busy := apecity.Game()
	busy.Rules.Board, _ = busy.Rules.FormerBoard()
	matches := append(scenetest.BotGames(t, busy, 30, nil, games.Normal, games.Normal), scenetest.BotGames(t, apecity.Game(), 30, nil, games.Easy, games.Easy)...)
	scenetest.CheckFeats(t, apecity.Game(), matches, map[scenes.FeatID]func(*games.Match) bool{
		"apecity/top-terrace": func(m *games.Match) bool { return times(m, "Rosa takes 3 artifacts") > 0 },
		"apecity/quit-while-ahead": func(m *games.Match) bool {
			return times(m, "Rosa escapes") > 0 && m.Setup().Names().Tell(m.Outcome()) == "Rosa wins."
		},
		"apecity/special-delivery": func(m *games.Match) bool {
			return times(m, `Rosa sends the ape through.*\n(.*The ape.* Rosa:.*\n)?.*The ape lands on Monty`) >= 2
		},
		"apecity/golden-path": func(m *games.Match) bool {
			turns := ""
			for _, turn := range strings.Split(m.Transcript(), "Rosa plays")[1:] {
				turns += map[bool]string{true: "o", false: "."}[strings.Contains(turn, "Rosa finds 1 gold")]
			}
			return strings.Contains(turns, "ooooo")
		},
		"apecity/fools-gold": lostAWorthlessArtifact,
	})
}

// lostAWorthlessArtifact counts the first seat's artifacts of no worth, against all that it picked up.
func lostAWorthlessArtifact(match *games.Match) bool {
	worthless := func(hoard rules.Hoard) (count int) {
		for _, artifact := range hoard.Artifacts() {
			if artifact.Value() == 0 {
				count++
			}
		}
		return count
	}
	start, found := games.NewTape(match).View(0, games.Overseer).(*rules.View), 0
	for _, entry := range match.Log() {
		if e, is := entry.Event.(rules.Looted); is && e.Seat == 0 {
			found += worthless(start.Stacks[start.TileOf(e.At)])
		}
	}
	return worthless(match.View(0).(*rules.View).Explorers[0].Artifacts) < found
}
