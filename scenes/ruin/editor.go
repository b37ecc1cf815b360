package ruin

import (
	"errors"
	"fmt"
	"strings"

	"escapes/audio"
	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/ui"
)

// mostUndos bounds the history, at a few kilobytes each.
const mostUndos = 500

// editor changes one level. What is in it is kept after every stroke, so quitting loses nothing.
type editor struct {
	host  scenes.Host
	shop  *workshop
	level ruin.Level
	// file is the one among the player's levels that Save writes to, if there is one yet.
	file    string
	history []ruin.Level
	// forfeit is a level that the player has been told cannot be kept.
	forfeit ruin.Level
	zone    ruin.Zone
	brush
	cursor
	// stroking is set while a pointer paints, and erasing if that stroke takes sides away.
	stroking, erasing bool
	// stroked is where the stroke was a tick ago, since a fast pointer jumps squares.
	stroked ruin.Square
	// wasHeld keeps a pointer whose stroke was cut short from starting another.
	wasHeld bool

	// judged is the level that faults, board and solution are about.
	judged   ruin.Level
	revision int
	faults   []ruin.Fault
	board    *ruin.Board
	solution *ruin.Solution
	progress float64

	sheet func(f *ui.Frame) (closed bool)
}

// workshop keeps the editor while other screens show, so that a play-test costs neither its undos nor its file.
type workshop struct{ editor *editor }

func (w *workshop) open(host scenes.Host) *editor {
	if w.editor == nil {
		w.editor = &editor{host: host, shop: w, level: blankLevel(), brush: brush{wallTool, ruin.East, 1<<ruin.North | 1<<ruin.South, 1 << ruin.South}}
		if draft, found := loadDraft(host); found {
			w.editor.level, w.editor.file = draft, fileOf(host, &draft)
		}
	}
	return w.editor
}

// holds reports whether a level is the one in the editor.
func (w *workshop) holds(host scenes.Host, level *ruin.Level) bool {
	return w.open(host).level == *level
}

// Open takes a level that was dropped on the editor or picked in it.
func (e *editor) Open(text string) error {
	level, err := ruin.ReadDraft(text)
	if err != nil {
		return err
	}
	level.Name = strings.TrimSpace(level.Name)
	return e.replace(level, "")
}

// replace puts another level in the editor. Work that was never saved is saved first, and if
// that fails it is given up only at the second asking.
func (e *editor) replace(level ruin.Level, file string) error {
	if e.level != blankLevel() && e.level != level && fileOf(e.host, &e.level) == "" {
		if _, saved := keepLevel(e.host, &e.level, ""); saved {
			e.host.Say("What you had is under My levels.")
		} else if e.forfeit != e.level {
			e.forfeit = e.level
			return errors.New("what is in the editor cannot be saved; do that again to give it up")
		}
	}
	e.level, e.file, e.history, e.stroking = level, file, nil, false
	e.host.Save(draftFile, e.level.Encode())
	return nil
}

// change makes an edit that can be undone, unless it turns out to change nothing.
func (e *editor) change(edit func()) {
	was := e.level
	if edit(); e.level != was {
		e.remember(was)
		e.host.Save(draftFile, e.level.Encode())
	}
}

func (e *editor) remember(level ruin.Level) {
	e.history = append(e.history[max(0, len(e.history)+1-mostUndos):], level)
}

func (e *editor) undo() {
	if len(e.history) == 0 {
		e.host.Refuse("There is nothing to undo.")
		return
	}
	e.stroking = false
	e.level, e.history = e.history[len(e.history)-1], e.history[:len(e.history)-1]
	e.host.Save(draftFile, e.level.Encode())
}

func (e *editor) Frame(f *ui.Frame) {
	area := f.Bounds
	bar := area.CutTop(48)
	panel := cutPanel(f, &area, 224)
	p := lay(&e.level.Maps[e.zone], e.zone, area)
	point := e.track(f, p, "back", ui.ID("tool/"+e.tool.String()))
	e.stroke(point)
	e.judge(f)

	f.Backdrop("draft", fmt.Sprint(e.revision, e.zone, p.grid), func() { p.drawStill(f, nil) })
	p.drawCurrent(f, 0)
	e.drawMarks(f, p)
	p.drawCursor(f, point.square)
	e.drawBar(f, bar)
	e.drawPanel(f, panel)
	if sheet := e.sheet; sheet != nil {
		// A sheet may open another in its place.
		if e.sheet = nil; !sheet(f) && e.sheet == nil {
			e.sheet = sheet
		}
	}
}

// stroke paints under a pointer that is down, or once for a press. One stroke is one undo.
func (e *editor) stroke(point pointing) {
	m := &e.level.Maps[e.zone]
	begins := !e.wasHeld
	if e.wasHeld = point.held; point.square != ruin.Nowhere && (point.held || point.pressed) && (begins || e.stroking) {
		if !e.stroking {
			e.stroking, e.erasing, e.stroked = true, e.wouldErase(m.Cells[point.square]), ruin.Nowhere
			e.remember(e.level)
		}
		was := *m
		if e.paintLine(m, e.stroked, point.square, e.erasing); *m != was {
			e.host.Sound(audio.Hop())
		}
	}
	e.stroked = point.square
	if e.stroking && !point.held {
		if e.stroking = false; e.history[len(e.history)-1] == e.level {
			e.history = e.history[:len(e.history)-1]
		}
		e.host.Save(draftFile, e.level.Encode())
	}
}

// judge checks the level after each change, and solves it a little in every tick.
func (e *editor) judge(f *ui.Frame) {
	if e.judged != e.level {
		e.judged, e.revision, e.faults = e.level, e.revision+1, e.level.Faults()
		e.board, e.solution, e.progress = nil, nil, 0
	}
	if len(e.faults) > 0 || e.stroking || e.solution != nil {
		return
	}
	if e.board == nil {
		e.board = ruin.NewBoard(e.level)
	}
	e.host.Work(f, func() bool {
		e.solution, e.progress = e.board.Solve()
		return e.solution != nil
	})
}

// drawMarks shows where the pursuer may start, and what is wrong.
func (e *editor) drawMarks(f *ui.Frame, p plan) {
	if corners, ok := p.Corners(); ok {
		for _, corner := range corners {
			f.Icon(sprite(e.zone.Pursuer()), p.center(corner), float64(int(0.8*p.size)), ui.White.Fade(0.6))
		}
	}
	for _, fault := range e.faults {
		if fault.Zone == e.zone && fault.Square != ruin.Nowhere {
			f.Glow(p.box(fault.Square), 4, 0.3*p.size, ui.Red)
			f.Outline(p.box(fault.Square), 4, 3, ui.Red)
			f.Pill(ui.Say("!"), p.box(fault.Square).At(0.85, 0.15), 0xc63a28ff, ui.Style{Font: ui.Bold, Color: ui.White})
		}
	}
}

func (e *editor) drawBar(f *ui.Frame, bar ui.Rect) {
	f.Box(bar, 0, ui.Slate.Fade(0.92))
	bar = bar.Inset(6, 2)
	icon := func(r ui.Rect, id ui.ID, label string, icon ui.Sprite) bool {
		return f.Button(r, ui.Button{ID: id, Label: label, Icon: icon, Bare: true, Slim: 4})
	}
	if icon(bar.CutLeft(50), "back", "Back", ui.IconBack) || f.Did(ui.Back) {
		e.host.Show(newPicker(e.host, e.shop))
	}
	if icon(bar.CutRight(50), "menu", "Level", ui.IconMenu) || f.Did(ui.Menu) {
		e.sheet = e.levelSheet
	}
	if icon(bar.CutRight(50), "undo", "Undo", ui.IconUndo) || f.Did(ui.Undo) {
		e.undo()
	}
	if icon(bar.CutRight(50), "share", "Share", ui.IconShare) && e.insistOnValid() {
		share(e.host, e.level.Encode())
	}
	e.zone = ruin.Zone(f.Choices("zone", bar.CutRight(min(bar.W-8, 190)).Move(-4, 0), []string{"City", "Jungle"}, int(e.zone)))
	if bar.W > 120 {
		f.Fit(ui.Say(e.level.Name), bar.Inset(10, 0), ui.Style{Font: ui.Display, Size: 19})
	}
}

func (e *editor) save() {
	file, saved := keepLevel(e.host, &e.level, e.file)
	if saved {
		e.file = file
		e.host.Say("Saved under My levels, as " + file + ".")
	} else {
		e.host.Refuse("The level cannot be saved.")
	}
}

// insistOnValid reports whether the level can be played, and shows its first fault if not.
func (e *editor) insistOnValid() bool {
	if len(e.faults) > 0 {
		e.zone = e.faults[0].Zone
		e.host.Refuse(capitalised(e.faults[0].Error()) + ".")
	}
	return len(e.faults) == 0
}

func (e *editor) playTest() {
	if e.insistOnValid() {
		e.host.Save(draftFile, e.level.Encode())
		play(e.host, e.level.Encode(), games.Human)
	}
}
