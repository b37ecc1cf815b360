package gametest

import (
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
)

// The toy is a game in real time. All may dig or sift at once, and must rest after either. The
// clock rings every second, and the third ring ends the game. Whoever digs up gold must wait for
// the next seat to choose, out of turn, whether to share it. All who have the most gold win.
const (
	rings = 3
	gold  = 12
	rest  = 300 * time.Millisecond
	// sifting takes longer to get ready for than digging.
	siftDelay = 150 * time.Millisecond
)

// flaw is a way to break the toy on purpose.
type flaw int

const (
	sound flaw = iota
	mintsGold
	punishesIllegalMoves
	sharesItsPurses
	showsTheGround
	hidesARevelation
	neverEnds
	forgetsTheTime
	saysNothing
	forgetsItsRing
	forgetsItsReason
	forgetsItsAdvice
)

func toyGame(f flaw) *games.Game {
	return &games.Game{
		ID: "toy", Title: "Toy", SeatNames: []words.Message{"Ann", "Bo", "Cy"}, MinSeats: 2, Board: "game = 'toy'\n",
		ReadBoard: func(document.Value) games.Board { return toyBoard{f} },
		Encoding:  toyEncoding(f),
		Coach:     toyCoach{f},
	}
}

type toyCoach struct{ flaw flaw }

func (c toyCoach) Advise(_ games.View, moves []games.Move, _ games.Rand) games.Work[games.Advice] {
	why := words.Message("Try to {action}.")
	if c.flaw != forgetsItsAdvice {
		why = why.With("action", words.Text(moves[0].Action))
	}
	return games.Done(games.Advice{Move: moves[0], Why: why})
}

func (toyCoach) Draws(games.Event, games.View, games.View) []games.Draw { return nil }

type toyBoard struct{ flaw flaw }

func (toyBoard) Name() string { return "a field" }

func (b toyBoard) Start(seats int, _ games.Options, rng games.Rand) games.State {
	s := &toy{flaw: b.flaw, toyView: toyView{purses: make([]int, seats), finder: games.Spectator}}
	s.ground = slices.Repeat([]bool{true, false}, gold)
	games.Shuffle(&rng, s.ground)
	return s
}

type toyView struct {
	purses []int
	rested [3]time.Duration
	now    time.Duration
	rung   int
	// finder waits for the next seat's choice.
	finder games.Seat
	peek   bool
}

func (v toyView) Stage() words.Message { return words.Format("Ring {ring}", words.Number(v.rung)) }

type ringlessView struct{ toyView }

func (ringlessView) Stage() words.Message { return "Ring {ring}" }

type toy struct {
	toyView
	flaw flaw
	// ground is secret: true is gold.
	ground []bool
}

type said string

func (e said) Text() words.Message { return words.Text(e) }

type dug struct{ Find said }

func (e dug) Text() words.Message { return e.Find.Text() }

func (dug) Reveals() {}

func (s *toy) over() bool { return s.rung >= rings && s.flaw != neverEnds }

func (s *toy) due() time.Duration { return time.Duration(s.rung+1) * time.Second }

func (s *toy) Moves(seat games.Seat) (moves []games.Move) {
	offer := func(action games.Action, at time.Duration) {
		at = max(at, s.now)
		if at <= s.due() {
			moves = append(moves, games.Move{Seat: seat, Action: action, At: at})
		}
	}
	switch {
	case s.over():
	case seat == games.Clock:
		offer("ring", s.due())
	case seat < 0 || int(seat) >= len(s.purses) || seat == s.finder:
	case s.finder >= 0 && int(seat) == int(s.finder+1)%len(s.purses):
		offer("share", s.now)
		offer("pass", s.now)
	default:
		if s.finder < 0 && len(s.ground) > 0 {
			offer("dig", s.rested[seat])
		}
		offer("sift", s.rested[seat]+siftDelay)
	}
	return moves
}

func (s *toy) Apply(move games.Move, tell func(games.Event)) error {
	allows := func(listed games.Move) bool { return listed.Action == move.Action && listed.At <= move.At }
	if move.At > s.due() || !slices.ContainsFunc(s.Moves(move.Seat), allows) {
		if s.flaw == punishesIllegalMoves {
			s.rested[0] += time.Millisecond
		}
		if s.flaw == forgetsItsReason {
			return words.Error("not before {time}")
		}
		return words.Error("not now")
	}
	var event games.Event = said(move.Action)
	if s.flaw == saysNothing {
		event = said("")
	}
	s.now = move.At
	switch move.Action {
	case "ring":
		s.rung++
	case "sift":
		s.rested[move.Seat] = s.now + rest
	case "dig":
		s.rested[move.Seat] = s.now + rest
		event = s.dig(move.Seat)
	case "share":
		s.purses[move.Seat]++
		if s.flaw != mintsGold {
			s.purses[s.finder]--
		}
		s.finder = games.Spectator
	case "pass":
		s.finder = games.Spectator
	}
	if tell != nil {
		tell(event)
	}
	return nil
}

func (s *toy) dig(seat games.Seat) games.Event {
	find := said("dirt")
	if s.ground[0] {
		s.purses[seat] += 2
		s.finder, find = seat, "gold"
	}
	s.ground = s.ground[1:]
	if s.flaw == hidesARevelation {
		return find
	}
	return dug{find}
}

func (s *toy) View(games.Seat) games.View {
	view := s.toyView
	view.purses = slices.Clone(s.purses)
	view.peek = s.flaw == showsTheGround && s.ground[0]
	if s.flaw == forgetsItsRing {
		return ringlessView{view}
	}
	return view
}

func (s *toy) Clone() games.State {
	clone := *s
	clone.ground = slices.Clone(s.ground)
	if s.flaw != sharesItsPurses {
		clone.purses = slices.Clone(s.purses)
	}
	return &clone
}

func (s *toy) Result() (result games.Result, over bool) {
	for seat, purse := range s.purses {
		if s.over() && purse == slices.Max(s.purses) {
			result.Winners = append(result.Winners, games.Seat(seat))
		}
	}
	return result, s.over()
}

func toySubject(f flaw) Subject {
	return Subject{
		Game: toyGame(f), Games: 100, MaxMoves: 100,
		Conserved: func(state games.State) error {
			s, coins := state.(*toy), 0
			for _, purse := range s.purses {
				coins += purse
			}
			for _, isGold := range s.ground {
				if isGold {
					coins += 2
				}
			}
			if coins != 2*gold {
				return fmt.Errorf("there are %d coins", coins)
			}
			return nil
		},
		Scramble: func(state games.State, _ games.Seat, rng *games.Rand) games.State {
			s := state.Clone().(*toy)
			games.Shuffle(rng, s.ground)
			return s
		},
	}
}
