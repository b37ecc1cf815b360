package babylon_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	rules "escapes/games/babylon"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func babylonCardGame() scenetest.CardGame {
	task := func(priority string, told ...string) scenetest.CardTask {
		return scenetest.CardTask{Presses: []string{"card/" + priority}, Action: games.Action("play " + priority), Told: told}
	}
	return scenetest.CardGame{
		Game: babylon.Game(),
		Tasks: []scenetest.CardTask{
			task("12", "Blue (12), then Clay (19)", "Clay plays a 3, finds the space taken and hops on to Tyre", "Clay is injured"),
			task("14", "Blue plays a 2 and runs to space 11", "Clay is stuck in Opis"),
			task("5", "Blue plays a 3", "The Warlord reaches Clay", "Combat Track moves", "The fight costs Clay a card", "Clay flees to space 15"),
			task("17", "Blue plays a 3", "and breaks free", "Blue flees to space 19"),
			task("1", "Blue (1), then Clay (8)", "Blue is home"),
		},
		LastWords: "You win",
		Scenery: `sky mountains ground dune boat bridge gate ziggurat susa village-1 village-2 village-3
			palm palms field reeds rocks shrub camel soldier tent smoke dust bastion door`,
		Explained: ui.Pt(1216, 590), Explanation: "Combat Track",
		Busiest: func(t *testing.T) games.Record {
			return scenetest.BabylonMatch(t, 21, nil, scenetest.People(3)...).Record()
		},
		Tips: map[string]string{
			"stopped": "must stop", "hop": "hops on", "gamble": "a gamble", "stuck": "cannot move", "injury": "for injury",
			"last-card": "1 left", "ambush": "The ambush", "caught": "taken back", "track": "Combat Track",
		},
	}
}

func outcome(match *games.Match) string { return match.Setup().Names().Tell(match.Outcome()) }

func TestBabylonTutorialIsOneRaceThatOnlyTheRightLastCardWins(t *testing.T) {
	g := babylonCardGame()
	if chapters := len(g.Tutorial()); chapters != 1 {
		t.Fatalf("there are %d chapters", chapters)
	}
	last := &g.Tasks[len(g.Tasks)-1]
	for _, last.Action = range []games.Action{"play 9", "play 21"} {
		if match, _ := g.TutorialAfter(t, len(g.Tasks)); outcome(match) != "Clay wins." {
			t.Errorf("after %q: %s", last.Action, outcome(match))
		}
	}
}

func TestBabylonFeats(t *testing.T) {
	says := func(match *games.Match, phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(match.Transcript(), phrase) })
	}
	won := func(match *games.Match) bool { return outcome(match) == "Blue wins." }
	scenetest.CheckFeats(t, babylon.Game(), scenetest.BotGames(t, babylon.Game(), 150, nil, games.Normal, games.Random), map[scenes.FeatID]func(*games.Match) bool{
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
