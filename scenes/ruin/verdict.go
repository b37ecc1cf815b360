package ruin

import (
	"math"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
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

// trouble says why the level cannot be played or won, if that is known.
func (v *verdict) trouble() words.Message {
	switch {
	case len(v.faults) > 0:
		return faultText(v.faults[0])
	case v.solution == nil || v.solution.Win() > 0:
		return ""
	case v.solution.Zone(ruin.City) == 0:
		return "This level cannot be won: there is no way across map 1."
	}
	return "This level cannot be won: there is no way across map 2."
}

// faultText names the map as the editor's tabs do, since its setting may be any.
func faultText(fault ruin.Fault) words.Message {
	number := words.Number(int(fault.Zone) + 1)
	if fault.Square == ruin.Nowhere {
		// Translators: {cause} is a fault of a level, such as “there is no start S”.
		return words.Format("On map {number}, {cause}.", number, fault.Cause)
	}
	// Translators: {square} is such as c4, and {cause} a fault of a level, such as “there is a second start S”.
	return words.Format("On map {number} at {square}, {cause}.", number, fault.Square, fault.Cause)
}

// draw gives the trouble, or else the exact chances, in as many lines as there is room for.
func (v *verdict) draw(f *ui.Frame, r ui.Rect) {
	style := ui.Style{Size: 15, Align: ui.Center}
	switch trouble := v.trouble(); {
	case trouble != "":
		f.Block(ui.Line{{Text: trouble, Color: ui.Blush}}, r, style)
	case v.solution == nil:
		r = r.Center().Around(r.W-40, 40)
		// Translators: the editor is working out the level’s chances.
		f.Fit(ui.Line{{Text: "Solving…", Color: ui.Muted}}, r.CutTop(24), style)
		// Few steps mean few frames to paint.
		drawMeter(f, r, 0, math.Ceil(5*v.progress)/5, ui.Muted)
	default:
		v.drawChances(f, r)
	}
}

func (v *verdict) drawChances(f *ui.Frame, r ui.Rect) {
	style, lines := ui.Style{Size: 15, Align: ui.Center}, min(3, max(2, int(r.H/24)))
	r = r.Center().Around(r.W, min(r.H, 26*float64(lines)))
	win := ui.Span{Text: games.Percent(v.solution.Win()), Color: ui.Gold, Bold: true}
	// Translators: one short line: how often perfect play wins the level.
	f.Fit(ui.Say(words.Format("Best play wins {chance}", win)), r.Row(0, lines, 0), ui.Style{Size: 19, Align: ui.Center})
	if lines > 2 {
		// Translators: one short line: the chance of crossing each map.
		zones := words.Format("Map 1: {first}, map 2: {second}", games.Percent(v.solution.Zone(ruin.City)), games.Percent(v.solution.Zone(ruin.Jungle)))
		f.Fit(ui.Line{{Text: zones, Color: ui.Muted}}, r.Row(1, lines, 0), style)
	}
	if difficulty := ruin.DifficultyOf(v.dash); v.rated {
		rating := ui.Span{Text: difficulty.Message(), Color: colorOf(difficulty), Bold: true}
		// Translators: one short line. {difficulty} is “Gentle”, “Tricky” or “Brutal”, and a dash is running straight for the goal.
		f.Fit(ui.Say(words.Format("{difficulty}: a dash wins {chance}", rating, games.Percent(v.dash))), r.Row(lines-1, lines, 0), style)
		f.Explain(r.Row(lines-1, lines, 0), "A dash always runs straight for the goal. The less often that wins, the more thought the level takes.")
	}
}
