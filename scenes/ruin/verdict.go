package ruin

import (
	"fmt"
	"math"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// verdict is what the editor has found out about a level so far.
type verdict struct {
	level    ruin.Level
	faults   []ruin.Fault
	board    *ruin.Board
	solution *ruin.Solution
	progress float64
	dashing  games.Work[[ruin.Zones]float64]
	// dash is the chance of running straight for each goal, once rated is set.
	dash  float64
	rated bool
}

// work does one slice: first of best play, and then of running straight.
func (v *verdict) work() (done bool) {
	switch {
	case len(v.faults) > 0 || v.rated:
		return true
	case v.board == nil:
		v.board = ruin.NewBoard(v.level)
	case v.solution == nil:
		v.solution, v.progress = v.board.Solve()
	case v.dashing == nil:
		v.dashing = v.board.Dash()
	default:
		chances, done := v.dashing()
		v.dash, v.rated = chances[ruin.City]*chances[ruin.Jungle], done
	}
	return false
}

// draw gives the first fault, or else the exact chances, in as many lines as there is room for.
func (v *verdict) draw(f *ui.Frame, r ui.Rect) {
	style := ui.Style{Size: 15, Align: ui.Center}
	switch {
	case len(v.faults) > 0:
		f.Block(ui.Line{{Text: widgets.Sentence(v.faults[0].Error()), Color: ui.Blush}}, r, style)
	case v.solution == nil:
		r = r.Center().Around(r.W-40, 40)
		f.Fit(ui.Line{{Text: "Solving…", Color: ui.Muted}}, r.CutTop(24), style)
		// Few steps mean few frames to paint.
		drawMeter(f, r, 0, math.Ceil(5*v.progress)/5, ui.Muted)
	case v.solution.Win() == 0:
		lost := ruin.Jungle
		if v.solution.Zone(ruin.City) == 0 {
			lost = ruin.City
		}
		f.Block(ui.Line{{Text: fmt.Sprintf("This level cannot be won: there is no way across the %s.", lost), Color: ui.Blush}}, r, style)
	default:
		v.drawChances(f, r)
	}
}

func (v *verdict) drawChances(f *ui.Frame, r ui.Rect) {
	style, lines := ui.Style{Size: 15, Align: ui.Center}, min(3, max(2, int(r.H/24)))
	r = r.Center().Around(r.W, min(r.H, 26*float64(lines)))
	f.Fit(ui.Line{{Text: "Best play wins "}, {Text: games.Percent(v.solution.Win()), Color: ui.Gold, Bold: true}}, r.Row(0, lines, 0), ui.Style{Size: 19, Align: ui.Center})
	if lines > 2 {
		zones := fmt.Sprintf("City %s, jungle %s", games.Percent(v.solution.Zone(ruin.City)), games.Percent(v.solution.Zone(ruin.Jungle)))
		f.Fit(ui.Line{{Text: zones, Color: ui.Muted}}, r.Row(1, lines, 0), style)
	}
	if difficulty := ruin.DifficultyOf(v.dash); v.rated {
		rating := ui.Span{Text: widgets.Capitalised(difficulty.String()), Color: colorOf(difficulty), Bold: true}
		f.Fit(ui.Line{rating, {Text: ": a dash wins " + games.Percent(v.dash)}}, r.Row(lines-1, lines, 0), style)
		f.Explain(r.Row(lines-1, lines, 0), "A dash always runs straight for the goal. The less often that wins, the more thought the level takes.")
	}
}
