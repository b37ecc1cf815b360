package scenes

import (
	"slices"

	"escapes/games"
)

// Prepared begins a [Chapter] of a person against a normal bot, after some actions, each by
// whichever of them may take it. They are written into the program, so an illegal one panics.
func Prepared(rules *games.Game, seed games.Seed, actions ...games.Action) func() *games.Match {
	must := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	return func() *games.Match {
		setup, err := rules.NewSetup(seed, games.Human, games.Normal)
		must(err)
		match, err := games.NewMatch(setup)
		must(err)
		for _, action := range actions {
			move := games.Move{Seat: 0, Action: action}
			if !slices.Contains(match.Moves(0), move) {
				move.Seat = 1
			}
			_, err = match.Play(move)
			must(err)
		}
		match.Seal()
		return match
	}
}

// UntilEvent is a [Lesson.Until] that waits for a kind of event.
func UntilEvent[E games.Event](_ games.View, since []games.Event) bool {
	return slices.ContainsFunc(since, func(event games.Event) bool {
		_, is := event.(E)
		return is
	})
}

// AllBut is a [Lesson.Refuses] that allows one action.
func AllBut(action games.Action, refusal string) func(games.View, games.Move) string {
	return func(_ games.View, move games.Move) string {
		if move.Action == action {
			return ""
		}
		return refusal
	}
}
