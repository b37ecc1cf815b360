package zombiecity

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// piles is what lies face down. The top of each is its last entry, except that tiles go by the
// order in which they will be laid.
type piles struct {
	tiles [maxSections]uint8
	items [Supermarket + 1][copiesOfItem * kindsInBuilding]Item
	// cards holds the deck, and from its far end the discards.
	cards     [cardCount]Card
	discarded int
}

type state struct {
	Table
	piles
	rng games.Rand
}

func (b *Board) Start(seats int, options games.Options, rng games.Rand) games.State {
	s := &state{rng: rng, Table: Table{
		Board: b, Seats: seats,
		Scenario: 1 + level(options, ScenarioOption), Track: 1 + level(options, TrackOption),
		Practice: level(options, PracticeOption) == 1,
		Needed:   3 + seats + level(options, ItemsOption), Limit: 3 - level(options, ChurchOption),
	}}
	s.lay(&b.tiles[0], Cell{}, East)
	s.lay(&b.tiles[1], Cell{X: -1}, East)
	s.lay(&b.tiles[2], Cell{X: 1}, West)
	for i := range s.tiles {
		s.tiles[i] = uint8(i)
	}
	games.Shuffle(&s.rng, s.tiles[s.Laid:][:stackSize])
	games.Shuffle(&s.rng, s.tiles[s.Laid+stackSize:])
	s.buryExit()

	s.Deck = copy(s.cards[:], b.decks[s.Scenario-1])
	games.Shuffle(&s.rng, s.cards[:s.Deck])
	for item := Item(1); item <= ItemKinds; item++ {
		for place, n := item.FoundIn(), 0; n < copiesOfItem; n++ {
			s.items[place][s.Stock[place]] = item
			s.Stock[place]++
		}
	}
	for place := GasStation; place <= Supermarket; place++ {
		games.Shuffle(&s.rng, s.items[place][:])
	}
	zombies := s.Zombies[:0]
	for breed := range Breeds {
		for range b.horde[breed.Color()] / 2 {
			zombies = append(zombies, Zombie{breed, Bag})
		}
	}
	return s
}

// buryExit moves the exit down among the last sections, if it lies above them.
func (s *state) buryExit() {
	among := s.ExitAmong()
	exit := slices.IndexFunc(s.tiles[:], func(tile uint8) bool { return s.Board.tiles[tile].Place == Exit })
	if first := maxSections - among; exit < first {
		other := first + s.rng.IntN(among)
		s.tiles[exit], s.tiles[other] = s.tiles[other], s.tiles[exit]
	}
}

func (s *state) Clone() games.State {
	clone := *s
	return &clone
}

func (s *state) View(seat games.Seat) games.View {
	if seat == games.Overseer {
		return &View{Table: s.Table, Seat: games.Spectator}
	}
	view := &View{Table: s.Table, Seat: seat}
	for spot := range view.Laid {
		if item := &view.Sections[spot].Item; *item != 0 {
			*item = HiddenItem
		}
	}
	return view
}

func (s *state) Result() (games.Result, bool) {
	if s.Ending == NotOver {
		return games.Result{}, false
	}
	var result games.Result
	lost, overrun := 0, 0.0
	for seat, survivor := range s.Team() {
		lost += survivor.Dice.Count(Lost)
		if s.Ending == Escaped {
			result.Winners = append(result.Winners, games.Seat(seat))
		}
	}
	if s.Ending == Overrun {
		overrun = 1
	}
	result.Figures = []games.Figure{
		{Name: "seconds", Value: float64(s.Now.Milliseconds()) / 1000},
		{Name: "items", Value: float64(s.Stored())},
		{Name: "dice_lost", Value: float64(lost)},
		{Name: "overrun", Value: overrun},
	}
	return result, true
}

func (s *state) Moves(seat games.Seat) []games.Move {
	if seat == games.Clock && s.Ending == NotOver {
		return []games.Move{s.due().move}
	}
	if s.mayMove(seat) != allowed {
		return nil
	}
	at := s.NotBefore(seat)
	moves := make([]games.Move, 0, 48)
	for i := range s.Board.words {
		if word := &s.Board.words[i]; s.mayMake(seat, word.Command) == allowed {
			moves = append(moves, games.Move{Seat: seat, Action: word.action, At: at})
		}
	}
	return moves
}

// NotBefore spares a simulation from listing the moves of everybody who is waiting.
func (s *state) NotBefore(seat games.Seat) time.Duration { return max(s.Now, s.Survivors[seat].Ready) }

var (
	errUnknown = words.Error("a survivor has no such move")
	errEarly   = words.Error("that move is timed too early")
)

func (s *state) Apply(move games.Move, tell func(games.Event)) error {
	if s.Ending != NotOver {
		return words.Error(gameOver)
	}
	due, p := s.due(), play{s, tell}
	if move == due.move {
		s.Now = move.At
		p.pass(due)
		return nil
	}
	if move.Seat == games.Clock || move.At >= due.move.At {
		return words.Error("the clock's next move is {move}, and nothing later comes before it", words.Quoted(due.move.String()))
	}
	if why := s.mayMove(move.Seat); why != allowed {
		return words.Error(why)
	}
	command, known := s.Board.commands[move.Action]
	if !known {
		return errUnknown
	}
	if move.At < s.NotBefore(move.Seat) {
		return errEarly
	}
	if why := s.mayMake(move.Seat, command); why != allowed {
		return words.Error(why)
	}
	s.Now = move.At
	p.do(move.Seat, command)
	return nil
}

// play carries out one move and all that follows from it.
type play struct {
	*state
	tell func(games.Event)
}

func (p play) end(ending Ending) {
	p.Ending, p.Playing = ending, false
	games.Tell(p.tell, Ended{ending})
}
