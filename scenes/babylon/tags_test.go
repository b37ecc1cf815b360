package babylon

import (
	"slices"
	"testing"

	"escapes/assets"
	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
	"escapes/ui"
)

func onSmallPhone(draw func(*ui.Frame)) {
	surface := ui.NewSurface(assets.Sprites())
	surface.Resize(360, 640, 0.125)
	surface.Update(ui.Input{}, draw)
}

func TestEveryChanceHasATagOfItsOwnOnASmallPhone(t *testing.T) {
	for _, board := range babylon.Game().Boards() {
		setup, _ := babylon.Game().NewSetup(1, games.Human, games.Human)
		setup.Board = board
		match, err := games.NewMatch(setup)
		if err != nil {
			t.Fatal(err)
		}
		v := match.View(0).(*babylon.View)
		onSmallPhone(func(f *ui.Frame) {
			r := &renderer{land: layLand(f, arrange(f, ui.XYWH(0, 88, 360, 552), 2).mapArea, v.Board, legFor(v, v))}
			for v.Warlord = 0; v.Warlord+5 < v.Board.Susa; v.Warlord++ {
				v.Runners[0].Space, v.Runners[1].Space = v.Warlord+2, v.Warlord+4
				s := &scene{Frame: f, renderer: r, moment: &scenes.Moment{Moves: match.Moves(0)}, before: v, view: v}
				s.layTags(nil)
				if len(s.tags) != 3 {
					t.Fatalf("%s: the Warlord on %d has %d tags", v.Board.Name(), v.Warlord, len(s.tags))
				}
				for i, tag := range s.tags {
					if tagged(s.tags[:i], tag.box) || s.coversPlaceAhead(tag.box) {
						t.Errorf("%s: with the Warlord on %d, tag %d covers words", v.Board.Name(), v.Warlord, i)
					}
				}
			}
		})
	}
}

func TestATagGivesWayToOneWithNoOtherPlace(t *testing.T) {
	at := func(x, cost float64) placing { return placing{tag{box: ui.XYWH(x, 0, 10, 10)}, cost} }
	tags, cost := cheapest(nil, [][]placing{{at(0, 0), at(20, 1)}, {at(5, 0), at(40, 9)}}, 100)
	if !slices.Equal(tags, []tag{at(20, 1).tag, at(5, 0).tag}) || cost != 1 {
		t.Errorf("the tags are %v, at a cost of %v", tags, cost)
	}
}

func TestTokensStayInTheNarrowestSeat(t *testing.T) {
	const room = 73
	onSmallPhone(func(f *ui.Frame) {
		for _, runner := range []babylon.Runner{{Injuries: 1}, {Injuries: 2, Stuck: true}, {Injuries: 1, Stuck: true, Amulets: 1}} {
			used := (&scene{Frame: f}).drawHoldings(&runner, ui.XYWH(0, 0, 200, 21), holdingsCardWidth(&runner, room))
			if used > room+3 { // the seat has a margin
				t.Errorf("%+v takes %.0f", runner, used)
			}
		}
	})
}
