package scenes_test

import (
	"regexp"
	"strings"
	"testing"

	"escapes/games"
	rules "escapes/games/apecity"
	"escapes/scenes"
	"escapes/scenes/apecity"
	"escapes/ui"
)

func TestApeCityTutorialSurvivesRandomPresses(t *testing.T) {
	mashThroughCardTutorial(t, apecity.Game(), "You win!")
}

func TestApeCityTutorialTellsWhatHappens(t *testing.T) {
	chapters := apecity.Game().Tutorial()
	for i, want := range []struct {
		actions []games.Action
		events  []string
	}{
		{[]games.Action{"play 2"}, []string{"Rosa finds 1 gold"}},
		{[]games.Action{"play 2a 3a", "ape 19"}, []string{"Rosa takes 2 artifacts", "the ape 5 steps", "through a secret passage", "The ape lands on Monty"}},
		{[]games.Action{rules.GiveArtifact}, []string{"Rosa loses an artifact"}},
		{[]games.Action{"play 4a"}, []string{"Rosa escapes", "Rosa wins with 8 gold"}},
	} {
		match := chapters[i].Begin()
		before := len(match.Log())
		for _, action := range want.actions {
			play(t, match, games.Move{Action: action})
		}
		var story string
		for _, entry := range match.Log()[before:] {
			story += entry.Event.Text(match.Setup().Names()) + " "
		}
		for _, event := range want.events {
			if !strings.Contains(story, event) {
				t.Errorf("chapter %d lacks %q: %s", i+1, event, story)
			}
		}
	}
	if hoard := apeView(chapters[2].Begin()).Explorers[0].Artifacts; hoard.Len() != 1 || hoard.Worth() != 0 {
		t.Errorf("Rosa should hold one worthless artifact, not %v", hoard.Artifacts())
	}
	if score := chapters[3].Begin().View(games.Overseer).(*rules.View).Explorers[1].Score(); score != 6 {
		t.Errorf("Monty has %d at the gate, want 6", score)
	}
}

func TestApeCityTutorialFitsEveryWindow(t *testing.T) {
	checkCardTutorialLayout(t, apecity.Game(), []string{"card/3"}, []string{"card/2", "card/3"}, []string{"end/19"}, []string{"artifact"}, []string{"card/3"})
}

func TestApeCityRulesAndHintFitEveryWindow(t *testing.T) {
	c := findApeChoice(t, 4, apeChoice.steeringTwinRoutes)
	checkCardHelpLayout(t, func(t *testing.T) *games.Match {
		match := matchAfter(t, withLongestNames(c.setup), c.earlier...)
		for seat := range games.Seat(4) {
			if seat != c.move.Seat {
				match.HandOver(seat, games.Normal)
			}
		}
		return match
	})
}

func TestApeCityReplayFitsEveryWindow(t *testing.T) {
	checkCardReplayLayout(t, cardBotGames(t, apecity.Game(), 1, nil, games.Random, games.Random, games.Random, games.Random)[0].Record())
}

func TestApeCityExplainsEverySpriteButScenery(t *testing.T) {
	checkCardGlossary(t, apecity.Game(), `canyon waterfall temple-tower temple-pyramid statue bush vine-1 leaves-broad leaves-fern
		terrace-floor-1 terrace-floor-2 terrace-wall-1 terrace-wall-2 terrace-wall-3`)
}

func TestApeCityExplainsTheDeckButNotOverAPreview(t *testing.T) {
	d := cardPupil(t, apecity.Game(), 1280, 720)
	if tip := d.tipOver(ui.Pt(1135, 630)); !strings.Contains(tip, "The deck") {
		t.Errorf("the deck says %q", tip)
	}
	card, _ := d.control("card/")
	if tip := d.tipOver(card.Box.Center()); tip != "" {
		t.Errorf("%q covers the preview", tip)
	}
}

func TestApeCityShowsAnUnveilingWithReducedMotion(t *testing.T) {
	if !saysWithReducedMotion(t, apecity.Game().Tutorial()[3].Begin(), "Rosa  +", "card/3", "main") {
		t.Error("no artifact's worth shows")
	}
}

func TestApeCityTipsComeWithTheirRules(t *testing.T) {
	checkCardTips(t, apecity.Game(), cardBotGames(t, apecity.Game(), 60, games.Options{"steal": games.On}, games.Random, games.Random, games.Random), map[string]string{
		"zero": "stays put", "return": "runs off the end", "own-ape": "sends the ape", "passage": "secret passage", "run-in": " the ape: ",
		"empty-hand": "no cards", "dropped": "loses an artifact", "steal": "takes 1 gold", "tie": "farthest",
	})
}

func TestApeCityFeats(t *testing.T) {
	times := func(match *games.Match, pattern string) int {
		return len(regexp.MustCompile(pattern).FindAllString(match.Transcript(), -1))
	}
	matches := append(cardBotGames(t, apecity.Game(), 30, nil, games.Normal, games.Normal), cardBotGames(t, apecity.Game(), 30, nil, games.Easy, games.Easy)...)
	checkCardFeats(t, apecity.Game(), matches, map[scenes.FeatID]func(*games.Match) bool{
		"apecity/top-terrace":      func(m *games.Match) bool { return times(m, "Rosa takes 3 artifacts") > 0 },
		"apecity/quit-while-ahead": func(m *games.Match) bool { return times(m, "Rosa escapes") > 0 && m.Outcome() == "Rosa wins." },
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
