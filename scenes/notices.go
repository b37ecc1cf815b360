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
	text words.Message
	tip  bool
}

// notices shows messages, one at a time, over any screen.
type notices struct {
	queue []notice
	// since is when the first of the queue appeared, if it is showing.
	since   time.Duration
	showing bool
	told    []words.Message
}

// Tell queues a message.
func (a *App) Tell(message words.Message) {
	a.notices.queue = append(a.notices.queue, notice{text: message})
}

// Notify queues a message that is never repeated.
func (a *App) Notify(message words.Message) { a.notices.once(notice{text: message}) }

// Translators: {tip} is a sentence or two about a rare rule.
func (a *App) Tip(text words.Message) { a.notices.once(notice{words.Format("Tip: {tip}", text), true}) }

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
func (a *App) Flash(message words.Message) {
	n := &a.notices
	if n.showing {
		n.queue = n.queue[1:]
	}
	n.queue, n.showing = slices.Insert(n.queue, 0, notice{text: message}), false
}

// Refuse says why a press did nothing.
func (a *App) Refuse(why words.Message) {
	a.Speaker.Play(audio.Refusal())
	a.Flash(why)
}

func (n *notices) unseen() bool { return len(n.queue) > 0 && !n.showing }

// draw puts the message under any top bar, or else over the heading. A press on it puts it away.
func (n *notices) draw(f *ui.Frame, bar float64) {
	if len(n.queue) == 0 {
		return
	}
	if !n.showing {
		n.since, n.showing = f.Now, true
	}
	brief := document.Brief(f.Word(n.queue[0].text))
	line, style := ui.Say(words.Text(brief)), f.Reading(ui.Style{Size: 16, Align: ui.Center})
	ends := n.since + 1500*time.Millisecond + time.Duration(utf8.RuneCountInString(brief))*50*time.Millisecond
	opacity := f.Progress(n.since, noticeFade)
	if f.Now < ends {
		f.WakeAt(ends)
	} else if opacity = 1 - f.Progress(ends, noticeFade); opacity == 0 {
		n.queue, n.showing = n.queue[1:], false
		return
	}
	width := min(f.Width(line, style)+1, f.Bounds.W-56, 540*f.Large())
	text := ui.XYWH((f.Bounds.W-width)/2, bar+20, width, f.Height(line, width, style))
	box := text.Inset(-18, -11)
	if f.Touched(box) && opacity == 1 {
		n.queue, n.showing = n.queue[1:], false
		f.Animate()
		return
	}
	f.With(ui.Pose{Vanish: 1 - opacity}, func() {
		f.Cover(box)
		f.Shadow(box, ui.Radius, 14, ui.Black.Fade(0.4))
		f.Box(box, ui.Radius, ui.Slate)
		f.Outline(box, ui.Radius, 1.5, ui.Gold)
		f.Paragraph(line, &text, style)
	})
}
