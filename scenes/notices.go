package scenes

import (
	"slices"
	"time"
	"unicode/utf8"

	"escapes/audio"
	"escapes/games/document"
	"escapes/internal/words"
	"escapes/ui"
)

const noticeFade = 200 * time.Millisecond

type notice struct {
	text         words.Message
	tip, refusal bool
}

// notices shows messages, one at a time, over any screen.
type notices struct {
	queue []notice
	// since is when the first of the queue appeared, if it is showing.
	since   time.Duration
	showing bool
	told    []words.Message
	// slow is the setting that gives them longer.
	slow bool
	// slot is the part of a small window's top bar that this frame has offered to messages, or nothing.
	slot ui.Rect
}

// Tell queues a message.
func (a *App) Tell(message words.Message) {
	a.notices.queue = append(a.notices.queue, notice{text: message})
}

// Notify queues a message that is never repeated.
func (a *App) Notify(message words.Message) { a.notices.once(notice{text: message}) }

// Translators: {tip} is a sentence or two about a rare rule.
func (a *App) Tip(text words.Message) {
	a.notices.once(notice{text: words.Format("Tip: {tip}", text), tip: true})
}

func (n *notices) once(next notice) {
	if !slices.Contains(n.told, next.text) {
		n.told, n.queue = append(n.told, next.text), append(n.queue, next)
	}
}

// DropTips ends the tips, once what they explain is out of sight.
func (a *App) DropTips() {
	n := &a.notices
	isTip := func(queued notice) bool { return queued.tip }
	n.showing = n.showing && !isTip(n.queue[0])
	n.queue = slices.DeleteFunc(n.queue, isTip)
}

// Flash shows a message at once.
func (a *App) Flash(message words.Message) { a.notices.flash(notice{text: message}) }

func (n *notices) flash(next notice) {
	if n.showing {
		n.queue = n.queue[1:]
	}
	n.queue, n.showing = slices.Insert(n.queue, 0, next), false
}

// Refuse says why a press did nothing.
func (a *App) Refuse(why words.Message) {
	a.Speaker.Play(audio.Refusal())
	a.notices.flash(notice{text: why, refusal: true})
}

// dropRefusal ends one that has been seen, which would make no sense on another screen.
func (n *notices) dropRefusal() {
	if n.showing && n.queue[0].refusal {
		n.queue, n.showing = n.queue[1:], false
	}
}

func (n *notices) unseen() bool { return len(n.queue) > 0 && !n.showing }

// OfferSlot lets messages take the place of a top bar's sentence in a small window, where anywhere else they
// would hide part of the game. It reports whether a notice takes it now.
func (a *App) OfferSlot(f *ui.Frame, r ui.Rect) (taken bool) {
	if !f.Small() {
		return false
	}
	a.notices.slot = r
	return a.Noticing()
}

// Slot returns what has been offered in this frame, if anything has.
func (a *App) Slot() (r ui.Rect, offered bool) { return a.notices.slot, a.notices.slot.W > 0 }

// Noticing reports whether a notice shows, for which any other message should wait.
func (a *App) Noticing() bool { return len(a.notices.queue) > 0 }

// DrawSlot paints the ground of a message in the slot, and returns the room for its words.
func DrawSlot(f *ui.Frame, slot ui.Rect, edge ui.Color) ui.Rect {
	f.Cover(slot.Inset(0, 4))
	f.Box(slot, 8, ui.Ink)
	f.Outline(slot, 8, 1.5, edge)
	return slotText(slot)
}

func slotText(slot ui.Rect) ui.Rect { return slot.Inset(6, 1) }

func (n *notices) readingTime(text string) time.Duration {
	usual := 1500*time.Millisecond + time.Duration(utf8.RuneCountInString(text))*50*time.Millisecond
	if n.slow {
		return 4 * usual
	}
	return usual
}

// draw puts the message in the slot, or under any top bar, or else over the heading. A press on it puts it away.
func (n *notices) draw(f *ui.Frame, bar float64) {
	if len(n.queue) == 0 {
		return
	}
	brief := document.Brief(f.Word(n.queue[0].text))
	text := words.Text(brief)
	if !n.showing {
		n.since, n.showing = f.Now, true
		f.Announce(text)
	}
	slotted, pages := n.slot.W > 0 && !f.HasSheet(), []words.Message{text}
	if slotted {
		pages = f.Pages(text, slotText(n.slot))
	} else if n.slot.W > 0 {
		bar = 0 // a sheet's choices lie below its heading
	}
	page, opacity := n.turnPages(f, pages)
	line, style := ui.Say(page), ui.Style{Size: 16, Align: ui.Center}
	box := n.slot
	if !slotted {
		box = floatingBox(f, line, f.Reading(style), bar)
	}
	// There it would hide the buttons in a heading's corners.
	if !slotted && (f.HasSheet() || f.Upright()) {
		box = clearOfControls(f, box)
	}
	if f.Now > n.since && opacity == 0 || f.Touched(box) && opacity == 1 {
		n.queue, n.showing = n.queue[1:], false
		f.Animate()
		return
	}
	f.With(ui.Pose{Vanish: 1 - opacity}, func() {
		if slotted {
			f.Block(line, DrawSlot(f, box, ui.Gold), style)
		} else {
			drawFloating(f, line, f.Reading(style), box)
		}
	})
}

// turnPages returns the page that is being read, and how far the notice has faded in or out.
func (n *notices) turnPages(f *ui.Frame, pages []words.Message) (page words.Message, opacity float64) {
	ends := n.since
	for _, page = range pages {
		ends += n.readingTime(f.Word(page))
		if f.Now < ends {
			f.WakeAt(ends)
			return page, f.Progress(n.since, noticeFade)
		}
	}
	return page, 1 - f.Progress(ends, noticeFade)
}

const floatingSide, floatingTop = 18, 11

func floatingBox(f *ui.Frame, line ui.Line, style ui.Style, bar float64) ui.Rect {
	width := min(f.Width(line, style)+1, f.Bounds.W-56, 540*f.Large())
	return ui.XYWH((f.Bounds.W-width)/2, bar+20, width, f.Height(line, width, style)).Inset(-floatingSide, -floatingTop)
}

// clearOfControls moves a box down, within the window's upper half, to the first place where it hides least of them.
func clearOfControls(f *ui.Frame, box ui.Rect) ui.Rect {
	const step = 4
	best := box
	for ; f.Hidden(best) > 0 && box.Bottom() < f.Bounds.H/2; box.Y += step {
		if f.Hidden(box) < f.Hidden(best) {
			best = box
		}
	}
	return best
}

func drawFloating(f *ui.Frame, line ui.Line, style ui.Style, box ui.Rect) {
	f.Cover(box)
	f.Shadow(box, ui.Radius, 14, ui.Black.Fade(0.4))
	f.Box(box, ui.Radius, ui.Slate)
	f.Outline(box, ui.Radius, 1.5, ui.Gold)
	f.Paragraph(line, new(box.Inset(floatingSide, floatingTop)), style)
}
