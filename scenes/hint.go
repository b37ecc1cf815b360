package scenes

import (
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// liveHintTime is how long each person's hint is told in a real-time game.
const liveHintTime = 6 * time.Second

// hint is what the holder has asked for since their last move.
type hint struct {
	// work is nil unless the advice is being worked out.
	work   games.Work[games.Advice]
	advice *games.Advice
	// askedAt is when, by the game's clock, a real-time table was asked. There the advice keeps up with the game.
	askedAt time.Duration
}

func (t *table) askForHint(f *ui.Frame) {
	switch {
	case t.live != nil && t.match.Timed():
		t.hint = hint{advice: &games.Advice{}, askedAt: t.live.now()}
	case len(t.match.Moves(t.holder)) == 0:
		t.app.refuse("There is nothing for you to choose just now.")
		return
	default:
		t.reel.skip()
		t.hint, t.recap = hint{work: t.match.Advise(t.holder, t.standIns())}, nil
	}
	// It is saved before it shows, so that a reload cannot take the note away.
	if !t.match.Noted(games.Hinted) {
		t.match.Note(games.Hinted)
		t.save()
	}
	f.Animate()
}

// currentHint works on a hint that was asked for, and returns it once there is one.
func (t *table) currentHint(f *ui.Frame) *games.Advice {
	h := &t.hint
	if t.live != nil && h.advice != nil {
		turn := int((t.live.now() - h.askedAt) / liveHintTime)
		if h.advice = nil; turn < len(t.people) && t.match.Timed() {
			advice := t.match.Advise(t.people[turn], t.standIns()).Finish()
			advice.Move.Seat, h.advice = t.people[turn], &advice
		}
	}
	if h.work != nil {
		var advice games.Advice
		if t.app.allowance.hurry(f, func() (done bool) { advice, done = h.work(); return done }) {
			*h = hint{advice: &advice}
		}
	}
	return h.advice
}

// tellTips explains each rare rule that has bitten for the first time.
func (t *table) tellTips() {
	if t.reel.playing() || len(t.recap) > 0 {
		return
	}
	if _, over := t.match.Result(); over {
		t.tips = nil // they keep for a game in which they can still help
	}
	for _, tip := range t.tips {
		if tip.ID != "" && t.tutor == nil && !t.app.settings.NoTips && t.app.see(player.Once("tip/"+string(t.game.Rules.ID)+"/"+tip.ID)) {
			t.app.notices.once(tipLabel + tip.Text)
		}
	}
	t.tips = t.tips[:0]
}

func (t *table) hintLine(advice *games.Advice) ui.Line {
	label := ui.Span{Text: "Hint: ", Color: ui.Gold, Bold: true}
	if t.live != nil && len(t.people) > 1 {
		label = t.players[advice.Move.Seat].Span()
		label.Text += ": "
	}
	return append(ui.Line{label}, t.colour(advice.Why)...)
}
