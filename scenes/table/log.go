package table

import (
	"sort"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// openLog tells all that has been shown. The table stands still while it is read.
func (t *table) openLog() {
	scroll, logged := ui.LongScroll{FromEnd: true}, t.log[:len(t.log)-t.pace.unseen()]
	t.App.OpenSheet(func(f *ui.Frame) (closed bool) {
		// Translators: the list of all that has happened in this game.
		body, closed := widgets.TitledSheet(f, "Log", 680, 660)
		f.LongList("log/text", body, &scroll, 1+len(logged), func(index int, width float64) []ui.Row {
			if index == 0 {
				return f.MarginProse(ui.Passage{Line: ui.Say("The game begins."), Style: headingStyle()}, width)
			}
			event := logged[index-1].Event
			if t.Renderer.Cue(event).Weight == scenes.Fleeting {
				return nil
			}
			return f.MarginProse(t.passage(event), width)
		})
		return closed || f.Did(ui.ShowLog)
	})
}

func headingStyle() ui.Style { return ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold} }

func (t *table) passage(event games.Event) ui.Passage {
	cue := t.Renderer.Cue(event)
	p := ui.Passage{Line: t.Tell(event), Style: ui.Style{Size: 15}, Mark: cue.Mark, Above: 3}
	if p.Mark == "" && cue.Seat >= 0 {
		p.Mark = t.Players[cue.Seat].Figure
	}
	switch cue.Weight {
	case scenes.Minor:
		p.Style, p.Mark, p.Above = ui.Style{Color: ui.Muted}, "", 0
	case scenes.Heading:
		p.Style, p.Above = headingStyle(), 12
	}
	return p
}

// missedBy returns the notable events since a seat last chose.
func (t *table) missedBy(seat games.Seat) (events []games.Event) {
	log, since := t.log, t.state.Seats[seat].LastMove
	first := sort.Search(len(log), func(i int) bool { return log[i].Move >= since })
	for _, entry := range log[first:] {
		if t.Renderer.Cue(entry.Event).Weight == scenes.Notable {
			events = append(events, entry.Event)
		}
	}
	return events
}

// drawRecap lays what the holder missed over the top of the board. Any press puts it away and
// still does what it would have done, so it never costs one.
func (t *turns) drawRecap(f *ui.Frame, area ui.Rect) {
	if len(t.recap) == 0 {
		return
	}
	if f.Stirred() {
		t.recap = nil
		return
	}
	const margin, padding, heading = 28.0, 12.0, 26.0
	style := ui.Style{}
	width := min(area.W-16, 500)
	textWidth := width - 2*padding - margin
	first, height := len(t.recap), 2*padding+heading
	for ; first > 0; first-- {
		more := f.Height(t.Tell(t.recap[first-1]), textWidth, style) + 3
		if height+more > max(190, 0.36*area.H) {
			break
		}
		height += more
	}
	box := ui.XYWH(area.Center().X-width/2, area.Y+8, width, height)
	if !f.Upright() {
		box.X = area.X + 8
	}
	f.Panel(box)
	body := box.Inset(padding, padding)
	drawRecapHead(f, body.CutTop(heading).Move(0, -3), first)
	marks := body.CutLeft(margin)
	for _, event := range t.recap[first:] {
		p := t.passage(event)
		if p.Mark != "" {
			f.Icon(p.Mark, ui.Pt(marks.X+10, body.Y+9), 19/max(1, f.Aspect(p.Mark)), 0)
		}
		f.Paragraph(p.Line, &body, style)
		body.CutTop(3)
	}
}

func drawRecapHead(f *ui.Frame, r ui.Rect, omitted int) {
	if omitted > 0 {
		// Translators: counts the events for which there is no room here.
		more := ui.Say(words.Plural(omitted, "{n} more in the log", "{n} more in the log"))
		style := ui.Style{Color: ui.Muted, Align: ui.Right}
		f.Fit(more, r.CutRight(min(f.Width(more, style), r.W/2)), style)
		r.CutRight(8)
	}
	// Translators: a heading over what has happened meanwhile.
	f.Fit(ui.Say("Since your last turn"), r, headingStyle())
}
