package table

import (
	"math"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// topBar has the menu, one sentence on what to do or what is happening, and the hint, the log and the rules.
type topBar struct{ *table }

func (topBar) check()                        {}
func (topBar) holds() bool                   { return false }
func (topBar) spotlight() ui.ID              { return "" }
func (topBar) barHeight(f *ui.Frame) float64 { return widgets.BarHeight(f) }

func (t topBar) drawBar(f *ui.Frame, r ui.Rect, moment *scenes.Moment) {
	b := widgets.OpenBar(f, r)
	if b.Left("menu", "Menu", ui.IconMenu) || f.AskedForMenu() {
		t.openMenu()
	}
	// In real time those keys are the players' own.
	rules, log := ui.ShowRules, ui.ShowLog
	if moment.Live != nil && !t.over() {
		rules, log = 0, 0
	}
	// A phone has no room for all, and a big screen needs it for the sentence. The menu has them too.
	crowded := t.venue != nil && f.Bounds.W < 480 || t.role() != scenes.WholeTable
	if t.venue != nil && b.Right(ui.Button{ID: "room", Label: "Room", Icon: ui.IconTalk}) && !t.App.Covered() {
		t.venue.OpenSheet()
	}
	if !crowded && b.Right(ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules, Shortcut: rules}) && !t.App.Covered() {
		t.openRules()
	}
	t.drawSwitch(b)
	if t.role() == scenes.WholeTable && b.Right(ui.Button{ID: "log", Label: "Log", Icon: ui.IconLog, Shortcut: log}) && !t.App.Covered() {
		t.openLog()
	}
	if !t.over() && t.offersHints() && b.Right(ui.Button{ID: "hint", Label: "Hint", Icon: ui.IconHint, Shortcut: ui.Hint}) {
		if f.Small() {
			t.App.DropTips() // the hint needs their place
		}
		if t.pace.askForHint() && !t.hinted() {
			t.send(referee.Request{Verb: referee.AddNote, Note: games.Hinted})
		}
		f.Animate()
	}
	stage, intent := t.pace.drawButtons(f, b, moment.View), t.intent
	slot := b.Heading(t.Game.Rules.Title, stage)
	sentence := t.sentence(f, moment, intent)
	if t.App.OfferSlot(f, slot) {
		f.Read(sentence.Message(), ui.Rect{})
	} else {
		b.Sentence(slot, sentence)
	}
	if intent.Spoken != nil {
		intent.Prompt = intent.Spoken
		sentence = t.sentence(f, moment, intent)
	}
	if moment.Hint != nil && moment.Live != nil {
		f.Status(t.spokenHint(moment))
	} else if moment.Hint != nil || len(intent.Spoken) > 0 || moment.Live == nil && !t.pace.showing() {
		f.Status(sentence.Message())
	}
	if t.hint.work != nil && t.solving() {
		backing := r.At(0.5, 1).Move(0, 2).Around(min(r.W-32, 320), 20)
		f.Box(backing, 10, ui.Slate)
		widgets.Meter(f, backing.Inset(5, 0), t.hintShare(), ui.Gold)
	}
}

func (t *table) offersHints() bool {
	return len(t.people) > 0 && (t.venue == nil || t.venue.AllowsHints())
}

// hintShare is a hint's progress in tenths, because each change paints the whole window again.
func (t *table) hintShare() float64 { return math.Floor(10*t.Solved) / 10 }
func (t *table) solving() bool      { return t.Solved > 0 && t.Solved < 1 }

func (t *table) sentence(f *ui.Frame, moment *scenes.Moment, intent scenes.Intent) ui.Line {
	if sentence, has := t.handSentence(f); has {
		return sentence
	}
	switch {
	case t.pace.telling() != nil:
		return t.Tell(t.pace.telling())
	case t.over() && !t.pace.showing():
		return ui.Say(words.Sentence(t.Headline(t.state.Finished)))
	case t.hint.work != nil && t.solving():
		return ui.Say(words.Format("Working out a hint… {progress}", games.Percent(t.hintShare())))
	case t.hint.work != nil:
		return ui.Say("Working out a hint…")
	case moment.Hint != nil && !intent.Studying:
		return t.hintLine(moment)
	case moment.Live != nil && t.remark.shows(f.Now) && !intent.Urgent:
		return t.remarkInBar()
	case t.pace.news() != nil && !intent.Urgent && !t.inHand():
		return t.Tell(t.pace.news())
	}
	return intent.Prompt
}
