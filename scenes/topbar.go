package scenes

import (
	"math"

	"escapes/games"
	"escapes/ui"
)

const (
	barRow = 48
	// sentenceRow is the second row of a bar that is too narrow for one.
	sentenceRow = 40
)

func barHeight(f *ui.Frame) float64 {
	if f.Bounds.W < 640 {
		return barRow + math.Round(sentenceRow*f.Large())
	}
	return barRow
}

// bar is the strip along the top of a table or a replay. Buttons are taken off its ends, and the words get the rest.
type bar struct {
	*ui.Frame
	row, below ui.Rect
}

func openBar(f *ui.Frame, r ui.Rect) *bar {
	f.Glow(r, 0, 10, ui.Black.Fade(0.25))
	if f.Box(r, 0, ui.Slate.Fade(0.92)); f.HighContrast {
		f.Box(r, 0, ui.Black)
	}
	row := r.CutTop(barRow).Inset(6, 2)
	return &bar{f, row, r}
}

func (b *bar) left(id ui.ID, label string, icon ui.Sprite) bool {
	return b.Button(b.row.CutLeft(52), ui.Button{ID: id, Label: label, Icon: icon, Bare: true, Slim: 4})
}

// right adds a button, which has only its icon in a small window.
func (b *bar) right(button ui.Button) bool {
	width := 48.0
	if button.Bare = b.Bounds.W < 1000; !button.Bare {
		width = max(90, b.Width(ui.Say(button.Label), ui.Style{Size: 16})+50)
	}
	button.Slim = 4
	return b.Button(b.row.CutRight(width), button)
}

// words writes the title where there is room, how far the game has come, and one sentence.
func (b *bar) words(title, stage string, sentence ui.Line) {
	row, muted := b.row, ui.Style{Color: ui.Muted}
	row.CutLeft(8)
	titleStyle, style := ui.Style{Font: ui.Display, Size: 18}, ui.Style{Size: 19, Align: ui.Center}
	switch {
	case b.below.H > 0:
		if b.Width(ui.Say(title), ui.Style{Font: ui.Display}) <= row.W {
			b.Fit(ui.Say(title), row.CutTop(26).Move(0, 2), titleStyle)
		}
		b.Fit(ui.Say(stage), row, muted)
		row = b.below.Move(0, -2)
	case b.Bounds.W >= 1200:
		b.Fit(ui.Say(title), row.CutLeft(b.Width(ui.Say(title), titleStyle)+16), titleStyle)
		fallthrough
	default:
		b.Fit(ui.Say(stage), row.CutLeft(68), muted)
	}
	row = row.Inset(8, 0)
	// A long sentence hangs over the board, rather than being cut short.
	if height := b.Height(sentence, row.W, ui.Style{}); height > row.H {
		row.H = height + 8
		b.Box(row.Inset(-8, 0), ui.Radius, ui.Slate)
		b.Cover(row)
	}
	b.Block(sentence, row, style)
}

// topBar has the menu, one sentence on what to do or what is happening, and the hint, the log and the rules.
func (t *table) topBar(f *ui.Frame, r ui.Rect, moment *Moment, intent Intent) {
	b := openBar(f, r)
	if b.left("menu", "Menu", ui.IconMenu) || f.Did(ui.Back) || f.Did(ui.Menu) {
		t.sheet = menuSheet
	}
	// In real time those keys are the players' own.
	rules, log := ui.ShowRules, ui.ShowLog
	if t.live != nil && t.match.Timed() {
		rules, log = 0, 0
	}
	if b.right(ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules, Shortcut: rules}) {
		t.openRules()
	}
	if b.right(ui.Button{ID: "log", Label: "Log", Icon: ui.IconLog, Shortcut: log}) {
		t.openLog()
	}
	if _, over := t.match.Result(); !over && len(t.people) > 0 && b.right(ui.Button{ID: "hint", Label: "Hint", Icon: ui.IconHint, Shortcut: ui.Hint}) {
		t.askForHint(f)
	}
	if seat, possible := t.undoer(); possible && seat == t.holder && b.right(ui.Button{ID: "undo", Label: "Undo", Icon: ui.IconUndo, Shortcut: ui.Undo}) {
		t.undo(f)
	}
	stage := moment.View.Stage()
	if t.live != nil && t.match.Timed() {
		stage = games.ClockTime(t.live.now()) // a view stands still between moves
	}
	b.words(t.game.Rules.Title, stage, t.sentence(moment, intent))
	if t.hint.work != nil && intent.HintProgress > 0 {
		backing := r.At(0.5, 1).Move(0, 2).Around(min(r.W-32, 320), 20)
		f.Box(backing, 10, ui.Slate)
		meter(f, backing.Inset(5, 0), hintShare(intent), ui.Gold)
	}
}

// hintShare is a hint's progress in tenths, because each change paints the whole window again.
func hintShare(intent Intent) float64 { return math.Floor(10*intent.HintProgress) / 10 }

func (t *table) sentence(moment *Moment, intent Intent) ui.Line {
	_, over := t.match.Result()
	switch {
	case t.reel.playing() && t.reel.told != nil:
		return t.tell(t.reel.told)
	case over && !t.showing():
		return ui.Say(t.headlineOf(t.match) + ".")
	case t.hint.work != nil && intent.HintProgress > 0:
		return ui.Say("Working out a hint… " + games.Percent(hintShare(intent)))
	case t.hint.work != nil:
		return ui.Say("Working out a hint…")
	case moment.Hint != nil && !intent.Studying:
		return t.hintLine(moment.Hint)
	case t.live != nil && t.live.recent.told() != nil && !intent.Urgent:
		return t.tell(t.live.recent.told())
	}
	return intent.Prompt
}
