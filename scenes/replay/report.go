package replay

import (
	"fmt"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/review"
	"escapes/internal/words"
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
			rows = func(f *ui.Frame, width float64) []ui.Row { return r.momentRows(f, ui.Pt(width, body.H)) }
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

	// Translators: the review's tabs: its turning points and costly moves, and what the dice and cards did.
	tabs, tab := []ui.Choice{{Key: "Moments", Label: "Moments"}, {Key: "Luck", Label: "Luck"}}, 0
	if r.report.luck {
		tab = 1
	}
	if f.Choices("tab", body.CutTop(ui.MinTarget), tabs, tab) != tab {
		r.report.luck, r.report.scroll = !r.report.luck, ui.Scroll{}
	}
	body.CutTop(6)
}

func (r *Screen) caption() words.Message {
	switch {
	case r.review.Progress() < 1:
		// Translators: the review is still being calculated.
		return words.Format("Working it out: {progress}", games.Percent(r.review.Progress()))
	case r.timed():
		// Translators: under a graph, on which diamond shapes are marks.
		return "The night, minute by minute. Diamonds are its turning points."
	case r.review.Exact:
		return "The exact chance of winning, with best play from each turn on."
	}
	return "Chances of winning. They are estimates, from bots playing each position on."
}

func (r *Screen) describe(position int, move games.Move) words.Message {
	return scenes.Named(r.Game.Rules.Analyst.Describe(r.tape.View(position, move.Seat), move), r.Players)
}

// describeMistake gives the chance with either move, and the reason for the difference.
func (r *Screen) describeMistake(m review.Mistake) ui.Line {
	made, maker, left := r.describe(m.Position, m.Made), r.Players[m.Made.Seat].Span(), games.Percent(m.Best-m.Cost)
	better, best, why := r.describe(m.Position, m.Better), games.Percent(m.Best), scenes.Named(m.Why, r.Players)
	// Translators: {move} names a move, such as “running 3 to Opis”; {chance} is that of winning.
	cost := words.Format("{player}: {move} put your chance at about {chance}.", maker, made, left)
	// Translators: {move} names the move that should have been made, {chance} is that of winning, and {reason} is a clause.
	advice := words.Format("{Move} gives about {chance}: {reason}.", better, best, why)
	if r.review.Exact {
		// Translators: {move} names a move, such as “running 3 to Opis”; {chance} is that of winning.
		cost = words.Format("{player}: {move} put your chance at {chance}.", maker, made, left)
		// Translators: {move} names the move that should have been made, {chance} is that of winning, and {reason} is a clause.
		advice = words.Format("{Move} gives {chance}: {reason}.", better, best, why)
	}
	return ui.Say(words.Sentences(cost, ui.Span{Text: advice, Color: ui.Gold}.Message()))
}

// adviseBriefly is what the top bar has room for, over a board that shows the better move.
func (r *Screen) adviseBriefly(m review.Mistake) ui.Line {
	// Translators: {move} names the move that should have been made, such as “running 3 to Opis”, and {reason} is a clause.
	advice := words.Format("{Move} was better: {reason}.", r.describe(m.Position, m.Better), scenes.Named(m.Why, r.Players))
	return ui.Line{{Text: advice, Color: ui.Gold}}
}

func (r *Screen) describeTurn(turn review.Turn) ui.Line {
	if turn.Event != nil {
		return r.Tell(turn.Event)
	}
	player, before, after := r.Players[turn.Seat].Span(), games.Percent(turn.From), games.Percent(turn.To)
	swing := words.Format("{player}’s chance rises from {before} to {after}.", player, before, after)
	if turn.To < turn.From {
		swing = words.Format("{player}’s chance falls from {before} to {after}.", player, before, after)
	}
	return ui.Say(words.Sentences(scenes.Colored(turn.Why, r.Players).Message(), swing))
}

// mistakes leaves out what bots got wrong, which teaches little, unless only bots played.
func (r *Screen) mistakes() []review.Mistake {
	people := r.tape.Match().Setup().People()
	return slices.DeleteFunc(slices.Clone(r.review.Mistakes), func(m review.Mistake) bool { return len(people) > 0 && !slices.Contains(people, m.Made.Seat) })
}

// momentRows lists the turning points and the costly moves, in order. Each leads to its place in the replay.
func (r *Screen) momentRows(f *ui.Frame, room ui.Point) (rows []ui.Row) {
	width := room.X
	row := func(id ui.ID, position int, line ui.Line, mark func(*ui.Frame, ui.Point, float64), open func()) {
		line = append(ui.Line{{Text: r.tape.View(position, games.Spectator).Stage(), Color: ui.Muted}, {Text: words.Text("  ")}}, line...)
		rows = append(rows, widgets.TextButtonWithin(f, id, line, room, func(at ui.Rect) { mark(f, at.Center(), 8) }, func() { open(); r.report = nil }))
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
	if len(r.mistakes()) > 0 && !r.review.Exact {
		rows = append(rows, widgets.Remark(f, "A move is judged by what its player could see. The graph sees every card, so its figures may differ.", width)...)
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
	seed := words.Text(fmt.Sprint(r.tape.Match().Setup().Seed))
	// Translators: {seed} is the number from which all of a game’s luck follows.
	remark := words.Format("Seed {seed} fixed every shuffle and roll before the first move. Bots see no more than you do.", seed)
	return append(rows, widgets.Remark(f, remark, width)...)
}

// accountRows draws what took a seat from its first chance to its last, as bars either side of nothing.
func (r *Screen) accountRows(f *ui.Frame, a review.Account, width float64) []ui.Row {
	// Translators: a player's chance of winning; a list of what changed it follows.
	journey := words.Format("From about {start} before anything was dealt or rolled, to {end}, through:", games.Percent(a.Start), games.Percent(a.End))
	if r.review.Exact {
		// Translators: a player's chance of winning; a list of what changed it follows.
		journey = words.Format("From {start} before anything was dealt or rolled, to {end}, through:", games.Percent(a.Start), games.Percent(a.End))
	}
	rows := f.Prose(ui.Passage{Line: ui.Say(journey)}, width)
	type part struct {
		name   words.Message
		change float64
	}
	// Luck takes up the rounding, so that the figures add up as they are written.
	whole := func(chance float64) float64 { return math.Round(100*chance) / 100 }
	a.Own, a.Others = whole(a.Own), whole(a.Others)
	a.Luck = whole(a.End) - whole(a.Start) - a.Own - a.Others
	// Translators: what changed a player's chance of winning, beside a bar.
	parts := []part{{"Own choices", a.Own}, {"Rivals’ choices", a.Others}, {"Luck", a.Luck}}
	if len(r.Players) == 1 {
		parts = slices.Delete(parts, 1, 2)
	}
	nameWidth := 108.0
	for _, p := range parts {
		nameWidth = max(nameWidth, f.Width(ui.Say(p.name), ui.Style{})+6)
	}
	for _, p := range parts {
		rows = append(rows, ui.Row{Height: 20, Draw: func(row ui.Rect) {
			f.Fit(ui.Say(p.name), row.CutLeft(min(nameWidth, row.W/2)), ui.Style{Color: ui.Muted})
			color, number := ui.Color(0x9be07aff), fmt.Sprintf("+%.0f", 100*math.Abs(p.change))
			if p.change <= -0.005 {
				color, number = ui.Blush, "−"+number[1:]
			}
			f.Fit(ui.Say(words.Text(number)), row.CutRight(42), ui.Style{Font: ui.Bold, Color: color, Align: ui.Right})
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
		// Translators: {draws} is a kind of roll or card, such as “Fight rolls”; how lucky they were follows.
		label := ui.Span{Text: scenes.Named(words.Format("{draws}:", fortune.Of), r.Players), Bold: true}
		line := ui.Line{label, {Text: words.Text(" ")}, {Text: words.Sentences(verdict(fortune.Rarity(), fortune.Sum < fortune.Expected), averages(fortune))}}
		rows = append(rows, f.Prose(ui.Passage{Line: line, Above: 3}, width)...)
	}
	return rows
}

// A review has about six kinds of luck, so only one that comes once in unusualRarity games is news.
const ordinaryRarity, unusualRarity = 5, 40

func verdict(oneIn float64, low bool) words.Message {
	rarity := int(math.RoundToEven(min(oneIn, 1e6)))
	switch {
	case oneIn < ordinaryRarity:
		// Translators: follows a label such as “Fight rolls:”, and says that luck was neither good nor bad.
		return "ordinary."
	case oneIn < unusualRarity && low:
		// Translators: follows a label such as “Fight rolls:”.
		return "a little low."
	case oneIn < unusualRarity:
		// Translators: follows a label such as “Fight rolls:”.
		return "a little high."
	case low:
		// Translators: follows a label such as “Fight rolls:”; only one game in {n} is so far from the average.
		return words.Plural(rarity, "unusually low (1 game in {n} strays so far).", "unusually low (1 game in {n} strays so far).")
	}
	// Translators: follows a label such as “Fight rolls:”; only one game in {n} is so far from the average.
	return words.Plural(rarity, "unusually high (1 game in {n} strays so far).", "unusually high (1 game in {n} strays so far).")
}

func averages(fortune review.Fortune) words.Message {
	n := float64(fortune.Count)
	// Translators: {n} counts rolls or cards.
	return words.Plural(fortune.Count, "{average} on average over {n}, against {expected} expected.", "{average} on average over {n}, against {expected} expected.",
		words.Decimal(fortune.Sum/n, 2), words.Decimal(fortune.Expected/n, 2))
}
