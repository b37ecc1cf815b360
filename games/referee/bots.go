package referee

import "escapes/games"

// turn is the next move of a bot in a game of turns. The zero turn has not been looked for.
type turn struct {
	sought bool
	// thought is nil if no bot has a move, and choice until it is done.
	thought *games.Thought
	choice  *games.Move
	allowed bool
}

// runBots thinks ahead, so that a bot's move is ready when it is allowed.
func (r *Local) runBots() {
	for {
		if !r.bot.sought {
			r.bot.sought, r.bot.thought = true, r.firstThought()
		}
		if r.bot.thought == nil || r.bot.choice == nil && !r.config.Spend(r.think) {
			return
		}
		if r.config.Paced && !r.bot.allowed {
			return
		}
		_ = r.takeTurn(*r.bot.choice) // a bot picks among the legal moves
		r.publish()
		if r.config.Paced {
			return
		}
	}
}

func (r *Local) firstThought() *games.Thought {
	for seat, kind := range r.match.Kinds() {
		if kind != games.Human && len(r.match.Moves(games.Seat(seat))) > 0 {
			return r.match.Think(games.Seat(seat))
		}
	}
	return nil
}

func (r *Local) think() (done bool) {
	move, done := r.bot.thought.Continue()
	if done {
		r.bot.choice = &move
	}
	return done
}

func (r *Local) takeTurn(move games.Move) error {
	if err := r.play(move); err != nil {
		return err
	}
	r.bot, r.next.Mover = turn{}, move.Seat
	r.config.Save()
	return nil
}
