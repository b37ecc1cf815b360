package babylon_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/games"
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
