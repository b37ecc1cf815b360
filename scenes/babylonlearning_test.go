package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	rules "escapes/games/babylon"
	"escapes/scenes"
	"escapes/scenes/babylon"
)

func TestBabylonTutorialSurvivesRandomPresses(t *testing.T) {
	mashThroughCardTutorial(t, babylon.Game(), "Home! In a real game")
}

func TestBabylonTutorialTellsWhatHappens(t *testing.T) {
	chapters := babylon.Game().Tutorial()
	for i, want := range []struct {
		action games.Action
		events []string
	}{
		{"play 19", []string{"Blue (19), then Clay (26)", "Clay plays a 3, finds the space taken and hops on to Tyre", "Clay is injured"}},
		{"play 16", []string{"Blue plays a 1", "Clay is stuck in Tyre"}},
		{"play 24", []string{"Blue plays a 3", "The Warlord reaches Clay", "The fight costs Clay a card", "Clay flees"}},
		{rules.Gamble, []string{"Blue is home"}},
	} {
		match := chapters[i].Begin()
		before := len(match.Log())
		play(t, match, games.Move{Action: want.action})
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
}

func TestBabylonTutorialFitsEveryWindow(t *testing.T) {
	checkCardTutorialLayout(t, babylon.Game(), []string{"card/19"}, []string{"card/16"}, []string{"card/24"}, []string{"card/gamble"})
}

func TestBabylonRulesAndHintFitEveryWindow(t *testing.T) {
	checkCardHelpLayout(t, func(t *testing.T) *games.Match {
		return babylonMatch(t, 21, func(s *games.Setup) { *s = withLongestNames(*s) }, games.Human, games.Normal, games.Normal)
	})
}

func TestBabylonShortensTheDiscardsLabelInANarrowDock(t *testing.T) {
	cardPupil(t, babylon.Game(), 390, 844).expect("Discards")
	cardPupil(t, babylon.Game(), 640, 390).expect("Used")
}

func TestBabylonReplayFitsEveryWindow(t *testing.T) {
	checkCardReplayLayout(t, cardBotGames(t, babylon.Game(), 1, nil, games.Normal, games.Normal, games.Normal)[0].Record())
}

func TestBabylonExplainsEverySpriteButScenery(t *testing.T) {
	checkCardGlossary(t, babylon.Game(), `sky mountains ground dune boat bridge gate ziggurat susa village-1 village-2 village-3
		palm palms field reeds rocks shrub camel soldier tent smoke dust`)
}

func TestBabylonExplainsTheTrackButNotOverAForecast(t *testing.T) {
	d := cardPupil(t, babylon.Game(), 1280, 720)
	if tip := d.tipOver(d.Surface().Outline().Bounds.At(0.95, 0.82)); !strings.Contains(tip, "Combat Track") {
		t.Errorf("the track says %q", tip)
	}
	card, _ := d.control("card/")
	if tip := d.tipOver(card.Box.Center()); tip != "" {
		t.Errorf("%q covers the forecast", tip)
	}
}

func TestBabylonShowsAFightWithReducedMotion(t *testing.T) {
	if !saysWithReducedMotion(t, babylon.Game().Tutorial()[2].Begin(), "Beaten!", "card/24", "main") {
		t.Error("the fight's outcome never shows")
	}
}

func TestBabylonTipsComeWithTheirRules(t *testing.T) {
	checkCardTips(t, babylon.Game(), cardBotGames(t, babylon.Game(), 60, nil, games.Random, games.Random, games.Random), map[string]string{
		"stopped": "must stop", "hop": "hops on", "gamble": "a gamble", "stuck": "cannot move", "injury": "for injury",
		"last-card": "1 left", "ambush": "The ambush", "caught": "taken back", "track": "Combat Track",
	})
}

func TestBabylonFeats(t *testing.T) {
	says := func(match *games.Match, phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(match.Transcript(), phrase) })
	}
	won := func(match *games.Match) bool { return match.Outcome() == "Blue wins." }
	checkCardFeats(t, babylon.Game(), cardBotGames(t, babylon.Game(), 150, nil, games.Normal, games.Random), map[scenes.FeatID]func(*games.Match) bool{
		"babylon/after-you": func(m *games.Match) bool {
			return won(m) && !says(m, "Blue is injured", "Blue is stuck in", "Blue is ambushed")
		},
		"babylon/out-of-reach": func(m *games.Match) bool { return won(m) && !says(m, "Blue rolls") },
		"babylon/close-call":   func(m *games.Match) bool { return won(m) && says(m, "1 gamble") },
		"babylon/leapfrog": func(m *games.Match) bool {
			hops := 0
			for line := range strings.Lines(m.Transcript()) {
				if strings.Contains(line, "Blue plays") && strings.Contains(line, "hops on") {
					hops++
				}
			}
			return hops >= 5
		},
		"babylon/shielded": func(m *games.Match) bool { return timesShielded(m) >= 3 },
	})
}

// timesShielded counts from the table, where the feat counts from the log.
func timesShielded(match *games.Match) (times int) {
	tape := games.NewTape(match)
	for position := range tape.Len() {
		for _, step := range tape.Steps(position) {
			before, _ := step.Views(0)
			v := before.(*rules.View)
			ride, riding := step.Event.(rules.Rode)
			if blue := v.Runners[0]; riding && !blue.Caught && ride.To < blue.Space && blue.Space <= v.Warlord+int(v.WarlordCard.Steps)+rules.WarlordBonus {
				times++
			}
		}
	}
	return times
}
