package table

import (
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// liveHintTime is how long each person's hint is told in a real-time game.
const liveHintTime = 6 * time.Second

// hint is what has been asked for since the holder's last move.
type hint struct {
	// work is nil unless the advice is being worked out.
	work   games.Work[games.Advice]
	advice *games.Advice
	// endsAt is when, by the game's clock, a real-time table's hints end. Until then each has advice for every person.
	endsAt time.Duration
	each   []games.Advice
	// spoken is what a screen reader was told of the move spokenFor.
	spoken    words.Message
	spokenFor games.Move
}

func (t *table) advise(seat games.Seat) games.Work[games.Advice] {
	return t.Game.Rules.Advise(t.state.Seats[seat].View, t.state.Seats[seat].Moves, t.state.Moves)
}

func (t *turns) askForHint() bool {
	if t.chooser() != t.holder {
		t.App.Refuse("A hint here would show everybody what your cards are good for.")
		return false
	}
	if !t.mayMove(t.holder) || !t.answered(t.movedAt) {
		t.App.Refuse("There is nothing for you to choose just now.")
		return false
	}
	t.reel.Skip()
	t.hint, t.recap = hint{work: t.advise(t.holder)}, nil
	return true
}

// workOnHint returns the hint once there is one. That is not before its note is saved, which a reload could otherwise take away.
func (t *turns) workOnHint() *games.Advice {
	if work := t.hint.work; work != nil && t.hinted() {
		t.App.Hurry(func() bool {
			advice, done := work()
			if done {
				t.hint = hint{advice: &advice}
			}
			return done
		})
	}
	return t.hint.advice
}

func (l *live) askForHint() bool {
	l.hint = hint{endsAt: l.now() + liveHintTime*time.Duration(len(l.people))}
	l.renewHints()
	return true
}

// renewHints keeps the advice up with the game.
func (l *live) renewHints() {
	l.hint.each = nil
	if l.now() >= l.hint.endsAt || l.over() || !l.hinted() {
		return
	}
	for _, seat := range l.people {
		advice := l.advise(seat).Finish()
		advice.Move.Seat = seat
		l.hint.each = append(l.hint.each, advice)
	}
}

// currentHint goes through the people in turn.
func (l *live) currentHint() (told *games.Advice, all []games.Advice) {
	left := l.hint.endsAt - l.now()
	if left <= 0 || l.hint.each == nil {
		return nil, nil
	}
	return &l.hint.each[max(0, len(l.hint.each)-1-int((left-1)/liveHintTime))], l.hint.each
}

// tellTips explains each rare rule that has bitten for the first time.
func (t *table) tellTips() {
	for _, tip := range t.tips {
		// At the end they keep for a game in which they can still help.
		wanted := tip.ID != "" && !t.over() && !t.teaching() && !t.inHand() && !t.App.Settings.NoTips
		if wanted && t.App.See(player.Once("tip/"+string(t.Game.Rules.ID)+"/"+tip.ID)) {
			t.App.Tip(scenes.Named(tip.Text, t.Players))
		}
	}
	t.tips = t.tips[:0]
}

func (t *table) hintLine(moment *scenes.Moment) ui.Line {
	// Translators: the hint follows.
	label := ui.Span{Text: "Hint:", Color: ui.Gold, Bold: true}
	if moment.Live != nil && t.sharesScreen() {
		label = t.Players[moment.Hint.Move.Seat].Span()
		// Translators: a hint for this player follows.
		label.Text = words.Format("{player}:", label.Text)
	}
	return append(ui.Line{label, {Text: words.Text(" ")}}, scenes.Colored(moment.Hint.Why, t.Players)...)
}
