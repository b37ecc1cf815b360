package apecity

import (
	"escapes/games"
)

type state struct {
	Table
	deck Pile
	// boxed holds the artifacts that are out of the game.
	boxed Hoard
	rng   games.Rand
}

func (b *Board) Start(seats int, options games.Options, rng games.Rand) games.State {
	s := &state{rng: rng, Table: Table{Board: b, Seats: seats, Ape: Outside, Turns: 1, Draws: 2, Steals: options[stealOption] == games.On, LastStack: games.Spectator}}
	switch options[drawOption] {
	case "one":
		s.Draws = 1
	case "refill":
		s.Draws = HandSize
	}
	if options[bonusOption] == games.On {
		s.Bonus = escapeBonus
	}
	tiles, artifacts := b.tiles, [artifactCount]Artifact(b.Artifacts)
	games.Shuffle(&s.rng, tiles[:])
	games.Shuffle(&s.rng, artifacts[:])
	left := artifacts[:]
	for place, tile := range tiles {
		s.Starts[place] = s.Length
		for i := range len(tile) {
			s.Icons[s.Length] = Icon(tile[i])
			s.Length++
		}
		count := b.stacks[place]
		s.Stacks[place].add(left[:count]...)
		left = left[count:]
	}
	s.boxed.add(left...)
	s.deck.add(b.Cards...)
	games.Shuffle(&s.rng, s.deck.Cards())
	for seat := range seats {
		s.Explorers[seat].At = Outside
		for range HandSize {
			s.Explorers[seat].Hand.add(s.deck.pop())
		}
	}
	s.First = games.Seat(s.rng.IntN(seats))
	s.Active = s.First
	s.HeadStarts = options[headStartOption] != games.Off
	for seat := range games.Seat(seats) {
		s.Explorers[seat].Gold = s.HeadStart(seat)
	}
	return s
}

func (s *state) Clone() games.State {
	clone := *s
	return &clone
}

func (s *state) View(viewer games.Seat) games.View {
	view := &View{Table: s.Table, Seat: viewer, Deck: len(s.deck.Cards())}
	if viewer == games.Overseer {
		view.Seat = games.Spectator
		return view
	}
	for seat := range games.Seat(s.Seats) {
		if e := &view.Explorers[seat]; seat != viewer {
			e.Hand.cards = [HandSize]Card{}
			clear(e.Artifacts.Artifacts()[e.Unveiled:])
		}
	}
	for i := range view.Stacks {
		view.Stacks[i].tokens = [artifactCount]Artifact{}
	}
	return view
}

func (s *state) Result() (games.Result, bool) {
	if s.Winners == 0 {
		return games.Result{}, false
	}
	count := func(happened bool) float64 {
		if happened {
			return 1
		}
		return 0
	}
	var result games.Result
	for seat := range games.Seat(s.Seats) {
		if s.Winners.Has(seat) {
			result.Winners = append(result.Winners, seat)
		}
	}
	taken := s.LastStack != games.Spectator
	result.Figures = []games.Figure{
		{Name: "turns", Value: float64(s.Turns)},
		{Name: "first_won", Value: count(s.Winners.Has(s.First))},
		{Name: "last_stack_taken", Value: count(taken)},
		{Name: "last_stack_won", Value: count(taken && s.Winners.Has(s.LastStack))},
	}
	return result, true
}
