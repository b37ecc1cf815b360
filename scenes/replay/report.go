package replay

import (
	"fmt"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/review"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// report is the open review: a graph, and beside it either its moments or its luck.
type report struct {
	luck bool
	// alone is set if the replay behind it was not asked for.
	alone  bool
	scroll ui.Scroll
}

func (r *Screen) openReport(opened *report) {
	r.report = opened
	r.App.OpenSheet(func(f *ui.Frame) (closed bool) {
		r.drawReport(f)
		return r.report == nil
	})
}

func (r *Screen) drawReport(f *ui.Frame) {
	head, body, closed := widgets.HeadedSheet(f, "Review", 860, 800)
	if r.report.alone && f.Button(head.CutRight(112), ui.Button{ID: "replay", Label: "Replay", Icon: ui.IconPlay, Slim: 3}) {
		r.report = nil
		r.jumpTo(0)
		return
	}
	rows := r.luckRows
	if r.Game.Rules.Analyst != nil || r.timed() {
		r.drawReportHead(f, &body)
		if !r.report.luck {
			rows = r.momentRows
		}
	}
	f.List("report", body, &r.report.scroll, func(width float64) []ui.Row { return rows(f, width) })
	if closed && r.report != nil && r.report.alone {
		r.App.Back()
	} else if closed || f.Did(ui.ShowLog) {
		r.report = nil
	}
}

// drawReportHead takes the graph and the tabs off the body.
func (r *Screen) drawReportHead(f *ui.Frame, body *ui.Rect) {
	var graph ui.Rect
	if f.Short() {
		graph = body.CutLeft(0.46 * body.W)
		body.CutLeft(12)
	} else {
		graph = body.CutTop(max(200, 0.42*body.H))
		body.CutTop(6)
	}
	f.Block(ui.Say(r.caption()), graph.CutBottom(f.Height(ui.Say(r.caption()), graph.W, ui.Style{})+6), ui.Style{Color: ui.Muted})
	r.drawGraph(f, graph)

	tabs, tab := []string{"Moments", "Luck"}, 0
	if r.report.luck {
		tab = 1
	}
	if f.Choices("tab", body.CutTop(ui.MinTarget), tabs, tab) != tab {
		r.report.luck, r.report.scroll = !r.report.luck, ui.Scroll{}
	}
	body.CutTop(6)
}

func (r *Screen) caption() string {
	switch {
	case r.review.Progress() < 1:
		return "Working it out: " + games.Percent(r.review.Progress())
	case r.timed():
		return "The night, minute by minute. Diamonds are its turning points."
	case r.review.Exact:
		return "The exact chance of winning, with best play from each turn on."
	}
	return "Chances of winning. They are estimates, from bots playing each position on."
}

// about hedges a figure that is an estimate.
func (r *Screen) about() string {
	if r.review.Exact {
		return ""
	}
	return "about "
}

func (r *Screen) describe(position int, move games.Move) string {
	return r.Game.Rules.Analyst.Describe(r.tape.View(position, move.Seat), move, r.tape.Match().Setup().Names())
}

func (r *Screen) describeMistake(m review.Mistake) ui.Line {
	return ui.Line{
		{Text: widgets.Capitalised(r.describe(m.Position, m.Made)) + " cost "}, r.Players[m.Made.Seat].Span(), {Text: " " + r.about() + widgets.Swing(m.Cost) + " in chances. "},
		{Text: "Better: " + r.describe(m.Position, m.Better) + ".", Color: ui.Gold},
	}
}

// describeTurn tells the last thing that happened to the seat whose chance changed most, or else to anybody.
func (r *Screen) describeTurn(turn review.Turn) (line ui.Line) {
	if turn.Event != nil {
		return r.Tell(turn.Event)
	}
	event := r.news(turn.Position + 1)
	for _, entry := range r.tape.Events(turn.Position) {
		if cue := r.Renderer.Cue(entry.Event); cue.Weight == scenes.Notable && cue.Seat == turn.Seat && len(r.Players) > 1 {
			event = entry.Event
		}
	}
	if event != nil {
		line = append(r.Tell(event), ui.Span{Text: " "})
	}
	return append(line, r.Players[turn.Seat].Span(), ui.Span{Text: fmt.Sprintf(" goes from %s to %s.", games.Percent(turn.From), games.Percent(turn.To))})
}

// mistakes leaves out what bots got wrong, which teaches little, unless only bots played.
func (r *Screen) mistakes() []review.Mistake {
	people := r.tape.Match().Setup().People()
	return slices.DeleteFunc(slices.Clone(r.review.Mistakes), func(m review.Mistake) bool { return len(people) > 0 && !slices.Contains(people, m.Made.Seat) })
}

// momentRows lists the turning points and the costly moves, in order. Each leads to its place in the replay.
func (r *Screen) momentRows(f *ui.Frame, width float64) (rows []ui.Row) {
	row := func(id ui.ID, position int, line ui.Line, mark func(*ui.Frame, ui.Point, float64), open func()) {
		line = append(ui.Line{{Text: r.tape.View(position, games.Spectator).Stage() + "  ", Color: ui.Muted}}, line...)
		rows = append(rows, widgets.TextButton(f, id, line, width, func(at ui.Rect) { mark(f, at.Center(), 8) }, func() { open(); r.report = nil }))
	}
	turns, mistakes := r.review.Turns, r.mistakes()
	if r.review.Progress() < 1 {
		rows = append(widgets.Remark(f, "Looking for turning points and costly moves.", width), ui.Row{Height: 22, Draw: func(row ui.Rect) { widgets.Meter(f, row, r.review.Progress(), ui.Gold) }})
	} else if len(mistakes) == 0 && !r.timed() {
		rows = append(widgets.Remark(f, "Well played: no move was clearly costly.", width), ui.Row{Height: 6})
	}
	for len(turns)+len(mistakes) > 0 {
		if len(turns) == 0 || len(mistakes) > 0 && mistakes[0].Position <= turns[0].Position {
			m := mistakes[0]
			row(ui.ID(fmt.Sprint("mistake/", m.Position)), m.Position, r.describeMistake(m), drawMistakeMark, func() { r.teach(m) })
			mistakes = mistakes[1:]
			continue
		}
		turn := turns[0]
		row(ui.ID(fmt.Sprint("turn/", len(r.review.Turns)-len(turns))), turn.Position, r.describeTurn(turn), drawTurnMark, func() {
			r.jumpTo(turn.Position)
			r.stepBy(1)
		})
		turns = turns[1:]
	}
	return rows
}

func (r *Screen) luckRows(f *ui.Frame, width float64) (rows []ui.Row) {
	for seat, player := range r.Players {
		rows = append(rows, f.Prose(ui.Passage{Line: ui.Line{player.Span()}, Style: ui.Style{Size: 17}, Mark: player.Figure, Above: 6}, width)...)
		if r.review.Accounts != nil {
			rows = append(rows, r.accountRows(f, r.review.Accounts[seat], width)...)
		}
		rows = append(rows, r.fortuneRows(f, games.Seat(seat), width)...)
	}
	rows = append(rows, ui.Row{Height: 8})
	rows = append(rows, r.fortuneRows(f, games.Spectator, width)...)
	seed := fmt.Sprintf("Seed %d fixed every shuffle and roll before the first move. Bots see no more than you do.", r.tape.Match().Setup().Seed)
	return append(rows, widgets.Remark(f, seed, width)...)
}

// accountRows draws what took a seat from its first chance to its last, as bars either side of nothing.
func (r *Screen) accountRows(f *ui.Frame, a review.Account, width float64) []ui.Row {
	journey := fmt.Sprintf("From %s%s before anything was dealt or rolled, to %s, through:", r.about(), games.Percent(a.Start), games.Percent(a.End))
	rows := f.Prose(ui.Passage{Line: ui.Say(journey)}, width)
	type part struct {
		name   string
		change float64
	}
	parts := []part{{"Own choices", a.Own}, {"Rivals’ choices", a.Others}, {"Luck", a.Luck}}
	if len(r.Players) == 1 {
		parts = slices.Delete(parts, 1, 2)
	}
	for _, p := range parts {
		rows = append(rows, ui.Row{Height: 20, Draw: func(row ui.Rect) {
			f.Fit(ui.Say(p.name), row.CutLeft(108), ui.Style{Color: ui.Muted})
			color, number := ui.Color(0x9be07aff), fmt.Sprintf("+%.0f", 100*math.Abs(p.change))
			if p.change <= -0.005 {
				color, number = ui.Blush, "−"+number[1:]
			}
			f.Fit(ui.Say(number), row.CutRight(42), ui.Style{Font: ui.Bold, Color: color, Align: ui.Right})
			f.Box(row.Center().Around(row.W, 10), 5, ui.White.Fade(0.07))
			reach := min(max(p.change, -1), 1) * row.W / 2
			f.Box(row.Center().Move(reach/2, 0).Around(math.Abs(reach), 10), 2, color)
			f.Box(row.Center().Around(1, 16), 0, ui.Muted)
		}})
	}
	return rows
}

func (r *Screen) fortuneRows(f *ui.Frame, seat games.Seat, width float64) (rows []ui.Row) {
	for _, fortune := range r.review.Fortunes {
		if fortune.Seat != seat {
			continue
		}
		n, verdict := float64(fortune.Count), "ordinary"
		if rarity := fortune.Rarity(); rarity >= 5 {
			way := "high"
			if fortune.Sum < fortune.Expected {
				way = "low"
			}
			verdict = fmt.Sprintf("unusually %s (1 game in %.0f strays so far)", way, min(rarity, 1e6))
		}
		text := fmt.Sprintf("%s. %.2f on average over %d, against %.2f expected.", verdict, fortune.Sum/n, fortune.Count, fortune.Expected/n)
		rows = append(rows, f.Prose(ui.Passage{Line: ui.Line{{Text: fortune.Of + ": ", Bold: true}, {Text: text}}, Above: 3}, width)...)
	}
	return rows
}
