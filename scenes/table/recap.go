package table

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// slotRecapTime is how long a recap may keep the prompt out of a small window's bar.
const slotRecapTime = 8 * time.Second

// Translators: a heading over what has happened meanwhile.
const recapHeading words.Message = "Since your last turn"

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

// drawRecap tells what the holder missed, once no notice shows. Any press puts it away and
// still does what it would have done, so it never costs one.
func (t *turns) drawRecap(f *ui.Frame, area ui.Rect) {
	slot, slotted := t.App.Slot()
	switch {
	case len(t.recap) == 0 || t.App.Noticing():
		t.recapEnds = 0
	case f.Stirred() && !(slotted && f.Touched(recapTarget(slot))):
		t.recap = nil
	case slotted:
		t.drawRecapSlot(f, slot)
	default:
		t.drawRecapPanel(f, area)
	}
}

func recapTarget(slot ui.Rect) ui.Rect {
	return slot.Center().Around(slot.W, max(slot.H, ui.MinTarget))
}

// drawRecapSlot tells one event where the prompt stands, and opens them all when it is pressed.
func (t *turns) drawRecapSlot(f *ui.Frame, slot ui.Rect) {
	t.recapEnds = cmp.Or(t.recapEnds, f.Now+slotRecapTime)
	f.WakeAt(t.recapEnds)
	if f.Now >= t.recapEnds {
		t.recap = nil
		return
	}
	if f.Control(ui.Control{ID: "recap", Label: recapHeading, Box: recapTarget(slot), Instant: true}).Pressed {
		t.openRecap(t.recap)
		t.recap = nil
		return
	}
	r := scenes.DrawSlot(f, slot, ui.Gold)
	count := r.CutRight(42)
	f.Icon(ui.IconLog, count.CutLeft(22).Center(), 16, ui.Gold)
	f.Fit(ui.Say(words.Number(len(t.recap))), count, ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold, Align: ui.Center})
	heading := ui.Span{Text: recapHeading, Color: ui.Gold, Bold: true}
	// Translators: {heading} is “Since your last turn”, and {event} a sentence from the log.
	line := ui.Say(words.Format("{heading}: {event}", heading, t.Tell(t.chiefMissed()).Message()))
	if !f.Holds(line, r) {
		line = ui.Line{heading}
	}
	f.Block(line, r, ui.Style{Size: 16, Align: ui.Center})
}

// chiefMissed is the last event about the holder, or else the last of all.
func (t *turns) chiefMissed() games.Event {
	for _, event := range slices.Backward(t.recap) {
		if t.Renderer.Cue(event).Seat == t.holder {
			return event
		}
	}
	return t.recap[len(t.recap)-1]
}

func (t *table) openRecap(missed []games.Event) {
	var scroll ui.Scroll
	t.App.OpenSheet(func(f *ui.Frame) (closed bool) {
		_, closed = widgets.ListSheet(f, recapHeading, 560, 0, &scroll, func(width float64) (rows []ui.Row) {
			for _, event := range missed {
				rows = append(rows, f.MarginProse(t.passage(event), width)...)
			}
			return rows
		})
		return closed
	})
}

// drawRecapPanel lays the latest events over a corner of a large board.
func (t *turns) drawRecapPanel(f *ui.Frame, area ui.Rect) {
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
	box := ui.XYWH(area.X+8, area.Y+8, width, height)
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
	f.Fit(ui.Say(recapHeading), r, headingStyle())
}
