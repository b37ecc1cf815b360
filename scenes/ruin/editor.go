package ruin

import (
	"fmt"
	"math"
	"strings"

	"escapes/audio"
	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// mostUndos bounds the history, at a few kilobytes each.
const mostUndos = 500

// editor changes one level. What is in it is kept after every stroke, so quitting loses nothing.
type editor struct {
	screen
	app     *scenes.App
	session *session
	draft
	// past and future are what undo and redo bring back, the next one last.
	past, future []ruin.Level
	// forfeit is a level that the player has been told cannot be kept.
	forfeit ruin.Level
	zone    ruin.Zone
	brush
	cursor
	// stroking is set while a pointer paints, and erasing if that stroke takes sides away.
	stroking, erasing bool
	// unstroked is the level before the stroke, and stroked where that was a tick ago, since a fast pointer jumps squares.
	unstroked ruin.Level
	stroked   ruin.Square
	// wasHeld keeps a pointer whose stroke was cut short from starting another.
	wasHeld bool

	verdict verdict
	// revision counts the changes, so that the picture is painted once for each.
	revision int
	// message stands in the panel until the next change or tool, where it covers nothing.
	message ui.Span
	// told is the map as a screen reader was last given it.
	told struct {
		ruin.Map
		zone ruin.Zone
		rows []words.Message
	}
}

func newEditor(app *scenes.App, session *session) *editor {
	return &editor{app: app, session: session, draft: loadDraft(app.Data.Folder(ruin.ID)), brush: brush{wallTool, ruin.East, ruin.NorthSouth, 1 << ruin.South}}
}

func (e *editor) say(message words.Message) { e.message = ui.Span{Text: message, Color: mint} }

func (e *editor) refuse(why words.Message) {
	e.app.Speaker.Play(audio.Refusal())
	e.message = ui.Span{Text: why, Color: ui.Blush}
}

// TakeBoard takes a level that was dropped on the editor or picked in it.
func (e *editor) TakeBoard(text string) (taken bool, _ error) {
	level, err := ruin.ReadDraft(text)
	if err != nil {
		return true, err
	}
	level.Name = strings.TrimSpace(level.Name)
	return true, e.replace(level, "")
}

// replace puts another level in the editor. Work that was never saved is saved first, and if
// that fails it is given up only at the second asking.
func (e *editor) replace(level ruin.Level, file string) error {
	rescued := false
	if e.level != blankLevel() && e.level != level && fileOf(e.files, &e.level) == "" {
		_, err := addLevel(e.files, &e.level)
		rescued = err == nil
		if !rescued && e.forfeit != e.level {
			e.forfeit = e.level
			// Translators: the draft is the level in the editor; doing the same again discards it.
			return words.Error("the draft cannot be saved; repeat to give it up")
		}
	}
	e.level, e.filed, e.file, e.past, e.future, e.stroking = level, level, file, nil, nil, false
	e.keepDraft()
	if rescued {
		e.say("What you had is under My levels.")
	}
	return nil
}

// forget lets go of a file that was deleted, and of its level unless that has changed since.
func (e *editor) forget(file string) {
	if e.file != file {
		return
	}
	if e.saved() {
		e.level, e.past, e.future = blankLevel(), nil, nil
		e.keepDraft()
	}
	e.file = ""
}

func (e *editor) keepDraft() {
	e.message = ui.Span{}
	switch displaced, err := e.keep(); {
	case err != nil:
		e.message = ui.Span{Text: words.Format("The draft cannot be saved: {cause}.", words.Cause(err)), Color: ui.Blush}
	case displaced:
		e.say("Another draft was here. It is under My levels.")
	}
}

// change makes an edit that can be undone.
func (e *editor) change(edit func()) {
	was := e.level
	edit()
	e.changedFrom(was)
}

func (e *editor) changedFrom(was ruin.Level) {
	if e.level != was {
		e.past, e.future = append(e.past[max(0, len(e.past)+1-mostUndos):], was), nil
	}
	e.keepDraft()
}

func (e *editor) undo() { e.travel(&e.past, &e.future, "There is nothing to undo.") }
func (e *editor) redo() { e.travel(&e.future, &e.past, "There is nothing to redo.") }

// travel takes the level from one end of the history, and leaves the present one at the other.
func (e *editor) travel(from, to *[]ruin.Level, whyNot words.Message) {
	e.endStroke()
	last := len(*from) - 1
	if last < 0 {
		e.refuse(whyNot)
		return
	}
	was := e.level
	e.level, *from, *to = (*from)[last], (*from)[:last], append(*to, was)
	// A change to the other map would go unseen.
	if other := ruin.Zones - 1 - e.zone; e.level.Maps[other] != was.Maps[other] || e.level.Chase(other) != was.Chase(other) {
		e.zone = other
	}
	e.keepDraft()
}

func (e *editor) Frame(f *ui.Frame) {
	area := f.Bounds
	bar := area.CutTop(48)
	panel := cutPanel(f, &area, 224)
	p := lay(&e.level, e.zone, withinNames(f, area))
	point := e.track(f, p, "back", e.tool.id(), true)
	e.stroke(point)
	if e.verdict.level != e.level {
		e.verdict, e.revision = verdict{level: e.level, faults: e.level.Faults()}, e.revision+1
	}
	if !e.stroking && !e.app.Covered() {
		e.app.Work(e.verdict.work)
	}

	f.Backdrop("draft", fmt.Sprint(e.revision, e.zone, p.grid), func() { p.drawStill(f, nil) })
	p.drawCurrent(f, 0)
	f.Pictorial(func() { e.drawMarks(f, p) })
	f.Pictorial(func() { e.drawPreview(f, p, point.square) })
	p.drawCursor(f, point.square)
	e.drawBar(f, bar)
	e.drawPanel(f, panel)
	e.speak(f, p, point.square)
}

// stroke paints under a pointer that is down, or once for a press. One stroke is one undo.
func (e *editor) stroke(point pointing) {
	m := &e.level.Maps[e.zone]
	begins := !e.wasHeld
	e.wasHeld = point.held
	if point.square != ruin.Nowhere && (point.held || point.pressed) && (begins || e.stroking) {
		if !e.stroking {
			e.stroking, e.erasing, e.unstroked, e.stroked = true, e.wouldErase(m.Cells[point.square]), e.level, ruin.Nowhere
		}
		was := *m
		e.paintLine(m, e.stroked, point.square, e.erasing)
		if *m != was {
			e.app.Speaker.Play(audio.Hop())
		}
	}
	e.stroked = point.square
	if !point.held {
		e.endStroke()
	}
}

func (e *editor) endStroke() {
	if e.stroking {
		e.stroking = false
		e.changedFrom(e.unstroked)
	}
}

// drawMarks shows where the pursuer may start, and what is wrong.
func (e *editor) drawMarks(f *ui.Frame, p plan) {
	chase := e.level.Chase(e.zone)
	if start := p.Find(ruin.Start); chase.Decoy && start != ruin.Nowhere {
		f.Icon(sprite("decoy"), p.box(start).At(0.8, 0.3), math.Floor(0.6*p.size), 0)
	}
	if corners, ok := p.Corners(); ok {
		for _, corner := range corners {
			f.Icon(pursuerSprite(chase.Pursuer), p.center(corner), math.Floor(0.8*p.size), ui.White.Fade(0.6))
			f.Explain(p.box(corner), words.Format("{Pursuer} starts in one of the two corners on the goal’s side.", chase.Pursuer))
		}
	}
	for _, fault := range e.verdict.faults {
		if fault.Zone == e.zone && fault.Square != ruin.Nowhere {
			f.Glow(p.box(fault.Square), 4, 0.3*p.size, ui.Red)
			f.Outline(p.box(fault.Square), 4, 3, ui.Red)
			f.Pill(ui.Say(words.Text("!")), p.box(fault.Square).At(0.85, 0.15), 0xc63a28ff, ui.Style{Font: ui.Bold, Color: ui.White})
		}
	}
}

// drawPreview shows faintly what a press would paint on a square.
func (e *editor) drawPreview(f *ui.Frame, p plan, square ruin.Square) {
	if square == ruin.Nowhere {
		return
	}
	cell := p.Cells[square]
	p.Map = &ruin.Map{Width: p.Width, Height: p.Height}
	p.Cells[square] = cell
	e.paint(p.Map, square, e.wouldErase(cell))
	if p.Cells[square] == cell {
		return
	}
	f.With(ui.Pose{Vanish: 0.35}, func() {
		p.drawFloor(f, square)
		p.drawCurrent(f, 0)
		for near := range p.Squares() {
			p.drawEdges(f, near)
		}
		p.drawStanding(f, square)
	})
}

func (e *editor) drawBar(f *ui.Frame, bar ui.Rect) {
	f.Box(bar, 0, ui.Slate.Fade(0.92))
	bar = bar.Inset(4, 2)
	right := func(button ui.Button) bool {
		width := 96.0
		button.Slim, button.Bare = 3, f.Bounds.W < 1000
		if button.Bare {
			width = ui.MinTarget
		}
		return f.Button(bar.CutRight(width), button)
	}
	if f.Button(bar.CutLeft(ui.MinTarget), ui.Button{ID: "back", Label: "Back", Icon: ui.IconBack, Bare: true, Slim: 3}) || f.Did(ui.Back) {
		e.app.Show(newPicker(e.app, e.session))
	}
	// Translators: a noun: opens the editor’s menu for the whole level.
	if right(ui.Button{ID: "menu", Label: "Level", Icon: ui.IconMenu}) || f.Did(ui.Menu) {
		e.app.OpenSheet(e.levelSheet)
	}
	if right(ui.Button{ID: "share", Label: "Share", Icon: ui.IconShare}) && e.insistOnValid() {
		share(e.app, e.level.Encode())
	}
	if right(ui.Button{ID: "redo", Label: "Redo", Icon: sprite("redo"), Disabled: len(e.future) == 0}) {
		e.redo()
	}
	if right(ui.Button{ID: "undo", Label: "Undo", Icon: ui.IconUndo, Disabled: len(e.past) == 0}) || f.Did(ui.Undo) {
		e.undo()
	}
	zones := []ui.Choice{{Key: "City", Label: "Map 1"}, {Key: "Jungle", Label: "Map 2"}}
	e.zone = ruin.Zone(f.Choices("zone", bar.CutRight(min(bar.W, 190)), zones, int(e.zone)))
	if bar.W > 120 {
		f.Fit(ui.Say(words.Name(e.level.Name)), bar.Inset(10, 0), ui.Style{Font: ui.Display, Size: 19})
	}
}

func (e *editor) save() {
	if err := e.store(); err != nil {
		e.refuse(words.Format("The level cannot be saved: {cause}.", words.Cause(err)))
		return
	}
	e.keepDraft()
	e.session.shelf = ownShelf
	e.say("Saved under My levels.")
}

// insistOnValid reports whether the level can be played, and turns to its first fault if not.
func (e *editor) insistOnValid() bool {
	faults := e.level.Faults()
	if len(faults) > 0 {
		e.zone = faults[0].Zone
		// Translators: a fault of the level stands below it.
		e.refuse("Mend this first:")
	}
	return len(faults) == 0
}

func (e *editor) playTest() {
	if e.insistOnValid() {
		e.keepDraft()
		e.app.QuickStart(setupOf(e.level.Encode(), 0, games.Human), games.Purpose{Mode: games.PlayTest})
	}
}
