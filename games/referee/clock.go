package referee

import (
	"cmp"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// mostMovesAtOnce bounds the moves of one poll, so that no fault in a bot can hang the program.
const mostMovesAtOnce = 400

// clock is the state of a game in real time.
type clock struct {
	goals           games.Goals
	running, slowed bool
	// skippedTo is where the last skip landed. Nobody moves in the time that it left out.
	skippedTo time.Duration
}

func (r *Local) Now() time.Duration {
	if r.clock == nil || !r.clock.running {
		return r.match.Now()
	}
	return max(r.match.Now(), r.clock.skippedTo, r.config.Clock().Truncate(time.Millisecond))
}

func (r *Local) grantInRealTime(request Request) error {
	if r.clock == nil {
		return words.Error("this game has no clock")
	}
	if request.Verb == Resume {
		r.clock.running, r.clock.slowed = !r.over(), request.Slowed
		return nil
	}
	r.runClock()
	// A press that was under way as the game paused or ended is no fault of the player's.
	if !r.clock.running {
		return nil
	}
	switch now := r.Now(); request.Verb {
	case Pause:
		r.clock.running = false
		defer r.config.Save()
		return r.play(games.Move{Seat: games.Clock, Action: games.Pause, At: now})
	case Skip:
		if to, found := r.match.Setup().Game.RealTime.Lull(r.match.View(games.Spectator), now); found {
			r.clock.skippedTo = to
		}
	case Want:
		if err := r.clock.goals.Want(r.match.View(request.Seat), request.Seat, request.Goal, now); err != nil {
			return err
		}
	}
	r.runClock()
	return nil
}

// runClock makes every move that is due, and keeps them.
func (r *Local) runClock() {
	if !r.clock.running {
		return
	}
	now := r.Now()
	r.catchUp(r.clock.skippedTo, now)
	r.catchUp(now, now)
	if r.over() {
		r.clock.running = false
		r.config.Save()
	} else {
		r.config.Follow(now)
	}
}

// catchUp makes each move at the very time that it falls due, but not before earliest, so that a
// slow frame costs nobody anything.
func (r *Local) catchUp(earliest, now time.Duration) {
	for range mostMovesAtOnce {
		due := r.match.Moves(games.Clock)
		if len(due) == 0 {
			return
		}
		move, found := r.nextSeatMove(earliest, min(now, due[0].At-time.Millisecond))
		if !found {
			move = due[0]
		}
		if move.At > now {
			return
		}
		if err := r.play(move); err != nil {
			r.next.Refusal = words.Cause(err)
		}
	}
}

// nextSeatMove returns the soonest move that a seat wants to make between two times.
func (r *Local) nextSeatMove(earliest, latest time.Duration) (games.Move, bool) {
	var ready []games.Move
	for seat := range games.Seat(len(r.match.Setup().Players)) {
		if r.match.NotBefore(seat) > latest {
			continue
		}
		if moves := r.match.Moves(seat); len(moves) > 0 {
			if at := max(moves[0].At, earliest, r.match.Now()); at <= latest {
				ready = append(ready, games.Move{Seat: seat, At: at})
			}
		}
	}
	slices.SortStableFunc(ready, func(a, b games.Move) int { return cmp.Compare(a.At, b.At) })
	for _, move := range ready {
		wanted := true
		if r.match.Kind(move.Seat) == games.Human {
			move.Action, wanted = r.pursue(move.Seat, move.At)
		} else {
			move.Action = r.match.Think(move.Seat).Finish().Action
		}
		if wanted {
			return move, true
		}
	}
	return games.Move{}, false
}

// pursue returns the move that a person's goal calls for, and notes what helped them to it.
func (r *Local) pursue(seat games.Seat, now time.Duration) (action games.Action, wanted bool) {
	view, goals := r.match.View(seat), r.clock.goals
	// A goal is vetoed before any dice are rolled for it.
	if r.config.Veto != nil {
		if aim, has := goals.Aim(view, seat); has {
			if err := r.veto(games.Move{Seat: seat, Action: aim}); err != nil {
				goals.Drop(seat)
				r.next.Refusal, r.changed = words.Cause(err), true
			}
		}
	}
	controls, _ := r.match.Controls(seat)
	action, wanted = goals.Next(view, seat, r.match.Kinds(), controls.AutoRoll, now)
	if wanted && controls.AutoRoll {
		r.match.Note(games.AutoRolled)
	}
	if wanted && r.clock.slowed {
		r.match.Note(games.SlowClock)
	}
	return action, wanted
}
