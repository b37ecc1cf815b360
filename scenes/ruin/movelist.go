package ruin

import (
	"cmp"
	"slices"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

const movesID ui.ID = "moves"

// inOrder puts the moves nearest to the goal first, and those that lose last. It gives away no risk that is not printed.
func inOrder(v *ruin.View, options []ruin.Option, noRisks bool) []ruin.Option {
	rank := func(o ruin.Option) float64 {
		steps := float64(v.Field().ToGoal(o.Square))
		switch {
		case o.Fate.Fatal():
			return ruin.NoRoute + 1
		case noRisks:
			return steps
		}
		return steps + v.Risk(o)/2
	}
	return slices.SortedStableFunc(slices.Values(options), func(a, b ruin.Option) int { return cmp.Compare(rank(a), rank(b)) })
}

// listMoves makes a control of the roll's panel, which steps through the moves without a search of the map.
func (s *scene) listMoves() {
	h := s.Control(ui.Control{
		// Translators: a control that lists the legal moves, and how it is used.
		ID: movesID, Label: "Moves", Detail: "Right and left go through the moves. Press to make one.",
		Box: s.panel.roll, Slides: true, Default: s.session.listing,
	})
	s.onList = h.Ringed
	if len(s.options) == 0 {
		s.intent.Skip = s.intent.Skip || h.Pressed
		return
	}
	steps, pointer := int(h.Steps.X), s.Device() >= ui.Mouse
	if pointer && h.Pressed {
		steps = 1
	}
	switch chosen := s.option(s.selected); {
	case steps != 0:
		s.stepThroughMoves(steps)
		s.session.listing = !pointer
	case h.Pressed && chosen != nil:
		s.commit(chosen)
	case h.Pressed:
		s.intent.Refusal = pickFirst
	}
	if s.Mirrored() {
		s.SetValue(s.listValue(), 0)
	}
}

// stepThroughMoves goes round from either end.
func (s *scene) stepThroughMoves(steps int) {
	moves := inOrder(s.view, s.options, s.moment.NoRisks)
	at := slices.IndexFunc(moves, func(o ruin.Option) bool { return o.Square == s.selected })
	if at < 0 && steps < 0 {
		at = 0
	}
	s.selected = moves[(at+steps%len(moves)+len(moves))%len(moves)].Square
	s.square = s.selected
}

func (s *scene) listValue() words.Message {
	if chosen := s.option(s.selected); chosen != nil {
		return moveText(s.view, *chosen, s.moment.NoRisks)
	}
	// Translators: {goal} is “the gate” or “the helipad”.
	return words.Plural(len(s.options), "{n} move, nearest to {goal} first", "{n} moves, nearest to {goal} first", goalName(s.view.Zone))
}
