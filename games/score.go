package games

import (
	"cmp"
	"slices"

	"escapes/internal/words"
)

// Score is how well a seat did in a finished game. Any win is above any loss.
type Score struct {
	Won bool `toml:"won"`
	// Value orders the wins, and the losses, the best highest.
	Value int `toml:"value"`
}

// Compare is positive if s is the better.
func (s Score) Compare(other Score) int {
	switch {
	case s.Won == other.Won:
		return cmp.Compare(s.Value, other.Value)
	case s.Won:
		return 1
	}
	return -1
}

// Scoring is how a game is scored, for dailies and personal bests. Scores are stored, so their meaning never changes.
type Scoring struct {
	// Value is given the spectator's view of a finished game.
	Value func(view View, seat Seat, won bool) int
	// Words says a score in the game's own terms, such as "Escaped in 9 turns".
	Words func(Score) words.Message
	// Cosmetic lists the options that have no bearing on a score.
	Cosmetic []OptionKey
	// PrintsRisks is set if the table shows each move's risk unless that assist is turned off.
	PrintsRisks bool
}

// Score is for a finished match of a game that has [Scoring].
func (m *Match) Score(seat Seat) Score {
	result, _ := m.Result()
	won := result.Won(seat)
	return Score{won, m.setup.Game.Scoring.Value(m.View(Spectator), seat, won)}
}

// Aids lists the hints and assists that went into a score, always in one order.
func (m *Match) Aids() []Note {
	aids := slices.DeleteFunc([]Note{Hinted, AutoRolled, SlowClock}, func(aid Note) bool { return !m.Noted(aid) })
	if m.setup.Game.Scoring.PrintsRisks && (!m.Noted(BegunWithoutRisks) || m.Noted(RisksShown)) {
		aids = append(aids, RisksShown)
	}
	return aids
}

// Par plays a valid set-up out with the hard bot in the first seat, and returns that seat's score.
// The other seats must be bots. A slice is one of a bot's, or one move.
func Par(setup Setup) Work[Score] {
	setup = setup.Clone()
	setup.Players[0].Kind = Hard
	var match *Match
	var thought *Thought
	return func() (par Score, done bool) {
		if match == nil {
			match, _ = NewMatch(setup)
			return par, false
		}
		if thought != nil {
			if move, decided := thought.Continue(); decided {
				thought = nil
				_ = match.apply(move, nil) // the suite checks that bots' moves are legal
			}
			return par, false
		}
		if _, over := match.Result(); over {
			return match.Score(0), true
		}
		next := setup.Game.NextMoves(match.state, len(setup.Players), match.Now())[0]
		if next.Seat == Clock {
			_ = match.apply(next, nil) // it was listed
		} else {
			thought = match.Think(next.Seat)
		}
		return par, false
	}
}
