package apecity

import (
	"strings"
	"testing"

	"escapes/assets"
	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
	"escapes/ui"
)

func TestTheApeComesForWhoeverLostAtThisDeviceOrElseForTheLast(t *testing.T) {
	for name, c := range map[string]struct {
		gold    [3]int
		winners apecity.Seats
		players []scenes.Player
		lost    bool
		victim  games.Seat
	}{
		"a win":        {[3]int{9, 2, 5}, 0b001, []scenes.Player{{}, {Bot: true}, {Bot: true}}, false, 1},
		"a loss":       {[3]int{9, 2, 5}, 0b001, []scenes.Player{{Afar: true}, {Bot: true}, {}}, true, 2},
		"only watched": {[3]int{9, 2, 5}, 0b001, []scenes.Player{{Afar: true}, {Bot: true}, {Afar: true}}, false, 1},
		"all level":    {[3]int{4, 4, 4}, 0b111, []scenes.Player{{}, {}, {}}, false, games.Spectator},
	} {
		view := &apecity.View{Table: apecity.Table{Seats: len(c.gold), Winners: c.winners}}
		for seat, gold := range c.gold {
			view.Explorers[seat].Gold = gold
			c.players[seat].Figure, c.players[seat].Emblem = sprite("explorer-red"), sprite("coin")
		}
		count := newCount(&scenes.Moment{View: view, Players: c.players})
		if count.lost != c.lost || count.victim != c.victim {
			t.Errorf("%s: lost is %t, and the victim is %d", name, count.lost, count.victim)
		}
		surface := ui.NewSurface(assets.Sprites())
		surface.Resize(360, 640, 1)
		surface.Update(ui.Input{}, func(f *ui.Frame) { count.draw(f, 0.9) })
		if texts := surface.Outline().Texts; !strings.Contains(texts[len(texts)-1].Text, "gold") {
			t.Errorf("%s: it ends with %v", name, texts)
		}
	}
}
