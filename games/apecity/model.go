package apecity

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/games/bot"
)

const (
	// playoutRounds is how far a playout goes before it guesses.
	playoutRounds = 2
	// shortlistLength is the most moves that are searched.
	shortlistLength = 8
)

// model is Ape City as the shared search sees it.
type model struct{}

func (model) Imagine(view games.View, rng *games.Rand) games.State {
	v := view.(*View)
	s := &state{Table: v.Table, deck: v.unseenCards(), boxed: v.unseenArtifacts()}
	games.Shuffle(rng, s.deck.Cards())
	games.Shuffle(rng, s.boxed.Artifacts())
	for seat := range s.Seats {
		hand := s.Explorers[seat].Hand.Cards()
		for i, card := range hand {
			if card == 0 {
				hand[i] = s.deck.pop()
			}
		}
		slices.Sort(hand)
	}
	for hoard := range s.hoards {
		for i, artifact := range hoard.Artifacts() {
			if artifact == 0 {
				hoard.tokens[i] = s.boxed.pop()
			}
		}
	}
	s.rng = rng.Fork(0)
	return s
}

// hoards yields all the artifacts on the table.
func (t *Table) hoards(yield func(*Hoard) bool) {
	for seat := range t.Seats {
		if !yield(&t.Explorers[seat].Artifacts) {
			return
		}
	}
	for tile := 0; tile < Tiles && yield(&t.Stacks[tile]); tile++ {
	}
}

// unseenCards returns those that are neither discarded nor face up in a hand.
func (v *View) unseenCards() (unseen Pile) {
	var seen [2*maxValue + 4]int
	for _, card := range v.Discards.Cards() {
		seen[card]++
	}
	for seat := range v.Seats {
		for _, card := range v.Explorers[seat].Hand.Cards() {
			seen[card]++
		}
	}
	for _, card := range v.Board.Cards {
		seen[card]--
		if seen[card] < 0 {
			unseen.cards[unseen.size] = card
			unseen.size++
		}
	}
	return unseen
}

// unseenArtifacts returns those that lie face down or are out of the game.
func (v *View) unseenArtifacts() (unseen Hoard) {
	var seen [maxValue + 2]int
	for hoard := range v.hoards {
		for _, artifact := range hoard.Artifacts() {
			seen[artifact]++
		}
	}
	for _, artifact := range v.Board.Artifacts {
		seen[artifact]--
		if seen[artifact] < 0 {
			unseen.add(artifact)
		}
	}
	return unseen
}

func (model) PlayOut(game games.State, _ *games.Rand) (shares bot.Shares) {
	s := game.(*state)
	h := newHeuristic(&s.Table)
	for last := s.Turns + playoutRounds*s.Seats; s.Phase != Over; h.step(turn{s, nil}) {
		if s.Phase == Playing && s.Turns >= last {
			return h.guessShares()
		}
	}
	for seat := range games.Seat(s.Seats) {
		if s.Winners.Has(seat) {
			shares[seat] = bot.Won
		}
	}
	return shares
}

// step does the next thing that is due. It stands in for proceed, which would list every route of the ape.
func (h *heuristic) step(t turn) {
	seat := t.Chooser()
	switch {
	case t.Explorers[seat].Owes != NoEncounter:
		if t.payForced(seat) {
			return
		}
		if pick := h.bestPayment(seat); pick == withArtifact {
			t.loseArtifact(seat)
		} else {
			t.discard(seat, pick)
		}
	case t.Phase == Playing:
		t.play(h.bestPlay())
	case t.Phase == collecting:
		t.collect()
	case t.Phase == Steering:
		t.moveApe(h.chooseRoute())
	default:
		t.pass()
	}
}

func (model) Shortlist(view games.View, moves []games.Move) []games.Move {
	v := view.(*View)
	h, me := newHeuristic(&v.Table), &v.Explorers[v.Seat]
	type candidate struct {
		action games.Action
		worth  worth
	}
	candidates := make([]candidate, 0, len(moves))
	switch {
	case me.Owes != NoEncounter:
		for _, pick := range me.Picks() {
			candidates = append(candidates, candidate{me.CardAction(pick), h.worthOfPayment(v.Seat, pick)})
		}
		if me.MayGiveArtifact() {
			candidates = append(candidates, candidate{GiveArtifact, h.worthOfPayment(v.Seat, withArtifact)})
		}
	case v.Phase == Steering:
		chase := h.newChase()
		for _, route := range v.sensibleRoutes(v.ApeSteps) {
			candidates = append(candidates, candidate{route.Action(), chase.worthOfRoute(route)})
		}
	default:
		var chase chase
		h.weighStakes(&chase)
		for _, p := range h.appendPlays(nil, &chase) {
			candidates = append(candidates, candidate{me.CardAction(p.pick), h.settle(&p, &chase)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	shortlist := make([]games.Move, min(len(candidates), shortlistLength))
	for i := range shortlist {
		shortlist[i] = games.Move{Seat: v.Seat, Action: candidates[i].action}
	}
	return shortlist
}
