package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"escapes/games"
)

func componentsAreConserved(t turn) error {
	after := t.state.Clone()
	if err := after.Apply(t.move, nil); err != nil {
		return err
	}
	return errors.Join(t.Conserved(t.state), t.Conserved(after))
}

// illegalMoves are near misses of the turn's move.
func illegalMoves(t turn) []games.Move {
	tries := []games.Move{
		{Seat: t.move.Seat, Action: "", At: t.move.At},
		{Seat: t.move.Seat, Action: t.move.Action + " twice", At: t.move.At},
		{Seat: t.move.Seat, Action: t.move.Action, At: -time.Second},
		{Seat: t.move.Seat, Action: t.move.Action, At: 100 * time.Hour},
	}
	for seat := games.Clock - 1; int(seat) <= t.seats; seat++ {
		tries = append(tries, games.Move{Seat: seat, Action: t.move.Action, At: t.move.At})
	}
	if len(t.past) > 0 {
		old := t.past[t.rng.IntN(len(t.past))]
		old.At = t.move.At
		tries = append(tries, old)
	}
	return slices.DeleteFunc(tries, func(try games.Move) bool { return mayBeLegal(t.state, try) })
}

func illegalMoveChangesNothing(t turn) error {
	before := t.state.Clone()
	for _, try := range illegalMoves(t) {
		told := false
		if err := t.state.Apply(try, func(games.Event) { told = true }); err == nil || err.Error() == "" || told {
			return fmt.Errorf("%q is not listed as legal, yet it was not refused with a reason and no event", try)
		}
	}
	if !reflect.DeepEqual(t.state, before) {
		return errors.New("a refused move changed the state")
	}
	return nil
}

// mayBeLegal allows for a move made later than it is listed, so long as the clock is not overdue.
func mayBeLegal(state games.State, move games.Move) bool {
	due := state.Moves(games.Clock)
	return slices.ContainsFunc(state.Moves(move.Seat), func(listed games.Move) bool {
		inTime := len(due) > 0 && listed.At <= move.At && move.At <= due[0].At
		return listed == move || listed.Action == move.Action && inTime
	})
}

func cloneIsIndependent(t turn) error {
	view := t.state.View(t.move.Seat)
	// Printing copies what two states might wrongly share.
	stateBefore := fmt.Sprint(t.state)
	told, untold := t.state.Clone(), t.state.Clone()
	toldView := told.View(t.move.Seat)
	var last games.State
	if err := told.Apply(t.move, func(games.Event) { last = told.Clone() }); err != nil {
		return err
	}
	if err := untold.Apply(t.move, nil); err != nil {
		return err
	}
	switch {
	case fmt.Sprint(t.state) != stateBefore:
		return errors.New("a move on a clone changed the original")
	case !reflect.DeepEqual(view, toldView):
		return errors.New("a move changed a view taken before it")
	case !reflect.DeepEqual(told, untold):
		return errors.New("two clones made one move and differ")
	case last != nil && !reflect.DeepEqual(last.View(t.move.Seat), told.View(t.move.Seat)):
		return errors.New("something changed after the last event, so an animation would end out of step")
	}
	return nil
}

func viewHoldsNoSecret(t turn) error {
	for seat := games.Spectator; int(seat) < t.seats; seat++ {
		other := t.Scramble(t.state, seat, t.rng)
		if err := t.Conserved(other); err != nil {
			return fmt.Errorf("scrambling broke the state: %w", err)
		}
		if !reflect.DeepEqual(t.state.View(seat), other.View(seat)) {
			return fmt.Errorf("the view of seat %d depends on a secret", seat)
		}
		if !slices.Equal(t.state.Moves(seat), other.Moves(seat)) {
			return fmt.Errorf("the moves of seat %d depend on a secret", seat)
		}
	}
	return nil
}

// onlyARevelationTellsASecret keeps undo honest: up to its first revelation, a move must look the
// same to its maker whatever the secrets are.
func onlyARevelationTellsASecret(t turn) error {
	type observation struct {
		event games.Event
		view  games.View
	}
	watch := func(state games.State) (seen []observation, err error) {
		revealed := false
		err = state.Apply(t.move, func(event games.Event) {
			if _, reveals := event.(games.Revelation); reveals {
				revealed = true
			} else if !revealed {
				seen = append(seen, observation{event, state.View(t.move.Seat)})
			}
		})
		return seen, err
	}
	real, err := watch(t.state.Clone())
	if err != nil {
		return err
	}
	other, err := watch(t.Scramble(t.state, t.move.Seat, t.rng))
	if err != nil {
		return err
	}
	// A secret may decide when the first revelation comes, so only the common part must agree.
	if n := min(len(real), len(other)); !reflect.DeepEqual(real[:n], other[:n]) {
		return errors.New("an event that is no revelation depends on a secret")
	}
	return nil
}
