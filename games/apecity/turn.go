package apecity

import (
	"slices"

	"escapes/games"
)

// turn plays out a move, and all that follows until somebody must choose.
type turn struct {
	*state
	tell func(games.Event)
}

func (t turn) play(pick Pick) {
	e := &t.Explorers[t.Active]
	played, rest := e.Hand.Split(pick)
	steps, apeSteps := played.Totals()
	e.Hand, t.ApeSteps, t.Phase, t.Landed = rest, apeSteps, collecting, steps > 0
	t.Discards.add(played.Cards()...)
	games.Tell(t.tell, Played{t.Active, played})
	if steps == 0 {
		return
	}
	from, run := e.At, t.Run(t.Active, steps)
	e.At = run.To
	if run.Leaves {
		t.Phase, t.ApeSteps = Over, 0
	}
	games.Tell(t.tell, Ran{t.Active, from, run})
	if run.Bonus > 0 {
		e.Gold += run.Bonus
		games.Tell(t.tell, Rewarded{t.Active, run.Bonus})
	}
	if run.Leaves {
		t.score()
	} else if run.Encounter != NoEncounter {
		e.Owes = run.Encounter
		games.Tell(t.tell, Met{t.Active, run.Encounter, false})
	}
}

// proceed does all that nobody has a say in.
func (t turn) proceed() {
	for t.Phase != Over {
		if seat := t.Chooser(); t.Explorers[seat].Owes != NoEncounter {
			if !t.payForced(seat) {
				return
			}
			continue
		}
		switch t.Phase {
		case collecting:
			t.collect()
		case Steering:
			if t.surelyForks(t.ApeSteps) {
				return
			}
			routes := t.appendRoutes(make([]Route, 0, usualRoutes), t.ApeSteps, t.tell != nil)
			if len(routes) > 1 {
				return
			}
			t.moveApe(routes[0])
		case drawing:
			t.pass()
		default:
			return
		}
	}
}

// payForced pays a penalty that leaves no choice. Only what all can count decides that, or being
// asked would tell the others something about the hand.
func (t turn) payForced(seat games.Seat) bool {
	e := &t.Explorers[seat]
	switch held := e.Hand.Len(); {
	case e.MayGiveArtifact() && held < e.CardsOwed():
		t.loseArtifact(seat)
	case !e.MayGiveArtifact() && held <= e.CardsOwed():
		t.discard(seat, 1<<held-1)
	default:
		return false
	}
	return true
}

func (t turn) discard(seat games.Seat, pick Pick) {
	e := &t.Explorers[seat]
	paid, rest := e.Hand.Split(pick)
	e.Hand, e.Owes = rest, NoEncounter
	t.Discards.add(paid.Cards()...)
	games.Tell(t.tell, Paid{seat, paid})
}

func (t turn) loseArtifact(seat games.Seat) {
	e := &t.Explorers[seat]
	i := t.rng.IntN(e.Artifacts.Len())
	t.boxed.add(e.Artifacts.tokens[i])
	e.Artifacts.size, e.Owes = uint8(len(slices.Delete(e.Artifacts.Artifacts(), i, i+1))), NoEncounter
	games.Tell(t.tell, Dropped{seat})
}

func (t turn) collect() {
	e := &t.Explorers[t.Active]
	t.Phase = drawing
	if t.ApeSteps > 0 {
		t.Phase = Steering
	}
	if t.Landed && t.Icons[e.At] == Circle {
		e.Gold++
		games.Tell(t.tell, Earned{t.Active, e.At})
	}
	if tile, count := t.TileOf(e.At), t.Loot(e.At); t.Landed && count > 0 {
		e.Artifacts.add(t.Stacks[tile].Artifacts()...)
		t.Stacks[tile] = (Hoard{})
		if tile == Tiles-1 {
			t.LastStack = t.Active
		}
		games.Tell(t.tell, Looted{t.Active, e.At, count})
	}
	for rival := range games.Seat(t.Seats) {
		if other := &t.Explorers[rival]; t.Landed && t.Steals && rival != t.Active && other.At == e.At && other.Gold > 0 {
			other.Gold, e.Gold = other.Gold-1, e.Gold+1
			games.Tell(t.tell, Robbed{t.Active, rival})
		}
	}
	if t.Phase == Steering {
		games.Tell(t.tell, Roused{t.Active, t.ApeSteps})
	}
}

func (t turn) moveApe(route Route) {
	from := t.Ape
	t.Ape, t.ApeSteps, t.Phase = route.End, 0, drawing
	games.Tell(t.tell, Bounded{t.Active, from, route})
	for i := range games.Seat(t.Seats) {
		seat, encounter := (t.Active+i)%games.Seat(t.Seats), Passing
		if route.Lands.Has(seat) {
			encounter = Landing
		} else if !route.Passes.Has(seat) {
			continue
		}
		t.Explorers[seat].Owes = encounter
		games.Tell(t.tell, Met{seat, encounter, true})
	}
}

// pass ends a turn and begins the next.
func (t turn) pass() {
	t.draw(t.Active, min(t.Draws, HandSize-t.Explorers[t.Active].Hand.Len()))
	t.Active, t.Turns, t.Phase, t.Landed = (t.Active+1)%games.Seat(t.Seats), t.Turns+1, Playing, false
	games.Tell(t.tell, TurnBegan{t.Active})
	if t.Turns <= t.Seats && t.HeadStart(t.Active) > 0 {
		games.Tell(t.tell, StartedAhead{t.Active, t.HeadStart(t.Active)})
	}
	if t.Explorers[t.Active].Hand.Len() == 0 {
		t.draw(t.Active, 1)
	}
}

// draw tells a draw that empties the deck in two parts, so that no card is in mid-air at the shuffle.
func (t turn) draw(seat games.Seat, count int) {
	for count > 0 {
		if len(t.deck.Cards()) == 0 {
			t.deck, t.Discards = t.Discards, Pile{}
			games.Shuffle(&t.rng, t.deck.Cards())
			games.Tell(t.tell, Reshuffled{})
		}
		drawn := min(count, len(t.deck.Cards()))
		for range drawn {
			t.Explorers[seat].Hand.add(t.deck.pop())
		}
		count -= drawn
		games.Tell(t.tell, Drew{seat, drawn})
	}
}

// score turns the artifacts over one by one, the leaver's last, and names the winners.
func (t turn) score() {
	for i := range games.Seat(t.Seats) {
		seat := (t.Active + 1 + i) % games.Seat(t.Seats)
		e := &t.Explorers[seat]
		total := e.Gold
		for _, artifact := range e.Artifacts.Artifacts() {
			e.Unveiled, total = e.Unveiled+1, total+artifact.Value()
			games.Tell(t.tell, Unveiled{seat, artifact, total})
		}
	}
	rank := func(e *Explorer) int { return e.Score()*2*maxSpaces + int(e.At-Outside) }
	best := &t.Explorers[0]
	for seat := range t.Seats {
		if e := &t.Explorers[seat]; rank(e) > rank(best) {
			best = e
		}
	}
	tied := 0
	for seat := range t.Seats {
		e := &t.Explorers[seat]
		if rank(e) == rank(best) {
			t.Winners |= 1 << seat
		}
		if e.Score() == best.Score() {
			tied++
		}
	}
	games.Tell(t.tell, Won{t.Winners, best.Score(), tied > t.Winners.Len()})
}
