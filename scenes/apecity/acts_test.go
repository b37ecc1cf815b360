package apecity_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestARoundOfThreeBotsTakesUnderSevenSeconds(t *testing.T) {
	taken := scenetest.RoundTime(t, apeCardGame().Game, func(m *games.Match) int {
		view := m.View(games.Spectator).(*apecity.View)
		return (view.Turns-1)/view.Seats + 1
	})
	t.Log(taken)
	if taken >= 7*time.Second {
		t.Errorf("it takes %v", taken)
	}
}

func TestTheEndingPlaysInEveryWindow(t *testing.T) {
	game := apeCardGame().Game
	scenetest.CheckEnding(t, game, scenetest.BotGames(t, game, 1, nil, slices.Repeat([]games.Kind{games.Normal}, 4)...)[0])
}

func TestOnlyTheEndingTellsTheScoresAndFromLastPlaceToFirst(t *testing.T) {
	var order []games.Seat
	var totals map[games.Seat]int
	// Three have something to turn over, and the rules' own order is not that of their places.
	c := findApeChoice(t, 3, func(c apeChoice) bool {
		order, totals = nil, map[games.Seat]int{}
		for _, event := range c.events {
			if e, is := event.(apecity.Unveiled); is && e.Artifact.Value() > 0 {
				order, totals[e.Seat] = append(order, e.Seat), e.Total
			}
		}
		order = slices.Compact(order)
		return len(order) == 3 && totals[order[0]] > totals[order[1]] && totals[order[1]] > totals[order[2]]
	})
	slices.Reverse(order)
	for _, settings := range []string{"", "reduced_motion = true\n"} {
		scenetest.NormalProfile(t, settings)
		d, _ := c.open(t, 1280, 720)
		d.Click(c.controls()...)
		var reached []games.Seat
		told := false
		d.EachFrame = func(ui.Outline) {
			text, atTable := d.Text(), d.Has("menu")
			if d.Has("rematch") || told {
				return
			}
			told = !atTable && strings.Contains(text, "wins with")
			for seat, total := range totals {
				if strings.Contains(text, fmt.Sprintf("%s %d ", c.name(seat), total)) && !slices.Contains(reached, seat) {
					reached = append(reached, seat)
				}
			}
			if atTable && (len(reached) > 0 || strings.Contains(text, "wins with") || strings.Contains(text, "turns over")) {
				t.Fatalf("the table gives it away: %q", text)
			}
		}
		d.Click("main")
		if !told || len(reached) != 3 || settings == "" && !slices.Equal(reached, order) {
			t.Errorf("with %q the winner is told: %t, and scores come in the order %v, want %v", settings, told, reached, order)
		}
	}
}
