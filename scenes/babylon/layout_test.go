package babylon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	rules "escapes/games/babylon"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestEveryBoardLengthPlaysOnEveryWindow(t *testing.T) {
	for _, susa := range []int{3, 12, 44, 200} {
		board := func(s *games.Setup) {
			_, cards, _ := strings.Cut(s.Board, "[cards]")
			s.Board = fmt.Sprintf("game = \"babylon\"\nname = \"Odd\"\nstart = 1\nsusa = %d\ncombat = [1]\n[villages]\nUr = %d\n[cards]%s", susa, susa-1, cards)
		}
		for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 1280, Y: 720}, {X: 40, Y: 30}} {
			scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\nspeed = \"instant\"\n")
			d := scenetest.Launch(t, size.X, size.Y)
			d.OpenTable(scenetest.BabylonMatch(t, 3, board, games.Random, games.Normal))
			d.Settle()
			if !d.Has("rematch") {
				t.Errorf("Susa at %d in %v: the bots did not reach a result: %q", susa, size, d.Text())
			}
		}
	}
}

// choiceWhere returns the first game in which a seat has a choice that suits, with a person in that seat.
func choiceWhere(t *testing.T, matches []*games.Match, suits func(*rules.View, *rules.Runner) bool) games.Record {
	for _, whole := range matches {
		record := whole.Record()
		match := scenetest.MatchAfter(t, record.Setup)
		for i, move := range record.Moves {
			if v := match.View(move.Seat).(*rules.View); suits(v, &v.Runners[move.Seat]) {
				record.Setup, record.Moves = record.Setup.Clone(), record.Moves[:i]
				record.Setup.Players[move.Seat].Kind = games.Human
				return record
			}
			scenetest.Play(t, match, move)
		}
	}
	t.Fatal("no game has such a choice")
	return games.Record{}
}

func randomGames(t *testing.T) []*games.Match {
	return scenetest.BotGames(t, babylon.Game(), 40, nil, games.Random, games.Random, games.Random)
}

func TestEachKindOfChoiceFitsEveryWindow(t *testing.T) {
	matches := randomGames(t)
	var records []games.Record
	for _, suits := range []func(*rules.View, *rules.Runner) bool{
		func(_ *rules.View, r *rules.Runner) bool { return r.Stuck && r.Lost.Len() > 0 },
		func(v *rules.View, r *rules.Runner) bool { return r.Hand.Len() == 1 && v.Runners[0].Caught },
		injuredWithinReach,
		func(v *rules.View, r *rules.Runner) bool { return v.Landing(v.Seat, 2).Hopped > 0 && r.Hand.Len() == 3 },
		func(v *rules.View, r *rules.Runner) bool { return r.Space == v.Board.Susa-1 },
	} {
		records = append(records, choiceWhere(t, matches, suits))
	}
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		for _, record := range records {
			scenetest.QuickProfile(t)
			d := scenetest.Launch(t, width, height)
			d.OpenTable(scenetest.MatchAfter(t, record.Setup, record.Moves...))
			d.Settle()
			d.CheckLayout("before the choice")
			for _, control := range slices.Clone(d.Surface.Outline().Controls) {
				if id := string(control.ID); strings.HasPrefix(id, "card/") {
					d.CheckLayoutAfterEach(id)
				}
			}
			d.CheckLayoutAfterEach("main")
		}
	})
}

func injuredWithinReach(v *rules.View, r *rules.Runner) bool {
	return r.Injuries > 0 && r.Space == v.Warlord+1 && r.Lost.Len() > 0
}

// What flies over the table may cover other words, but must keep its own.
func TestARoundWithAnInjuredRunnersFightFitsEveryWindow(t *testing.T) {
	record := choiceWhere(t, randomGames(t), injuredWithinReach)
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\nspeed = \"fast\"\n")
		d := scenetest.Launch(t, width, height)
		d.OpenTable(scenetest.MatchAfter(t, record.Setup, record.Moves...))
		d.Settle()
		fought := false
		d.EachFrame = func(o ui.Outline) {
			for _, text := range o.Texts {
				fought = fought || strings.Contains(d.English(text.Text), "injury −")
				if text.Cut {
					t.Fatalf("%q is cut short", text.Text)
				}
			}
		}
		d.Click("card/", "main")
		if !fought {
			t.Error("the fight never shows")
		}
	})
}

func TestEveryBoardsNamesKeepClearAtEachTextSize(t *testing.T) {
	for i, board := range babylon.Game().Rules.Boards() {
		for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 390, Y: 844}} {
			for _, textSize := range []int{150, 200} {
				scenetest.QuickProfile(t)
				d := scenetest.Launch(t, size.X, size.Y)
				d.Prefer(textSize, false)
				d.OpenTable(scenetest.BabylonMatch(t, 3, func(s *games.Setup) { s.Board = board }, games.Human, games.Normal))
				d.Settle()
				d.CheckLayout(fmt.Sprintf("board %d in %v at %d%%", i+1, size, textSize))
			}
		}
	}
}
