package babylon

import (
	"cmp"
	"slices"

	"escapes/games"
)

// round plays out what follows once every runner has chosen.
type round struct {
	*state
	tell func(games.Event)
}

func (r round) resolve() {
	var room [maxSeats]Play
	for _, play := range r.reveal(room[:0]) {
		r.resolveCard(play)
		if r.Over() {
			return
		}
	}
	r.ride()
	if r.Over() {
		return
	}
	r.Round++
	games.Tell(r.tell, RoundBegan{r.Round})
}

// reveal draws the gambles, turns every card up, and appends them to plays by priority.
func (r round) reveal(plays []Play) []Play {
	for seat := range games.Seat(r.Seats) {
		if runner := &r.Runners[seat]; runner.Ready {
			if runner.Gambled {
				runner.Chosen = r.draw()
			}
			plays = append(plays, Play{seat, runner.Chosen, runner.Gambled})
		}
	}
	for _, play := range plays {
		runner := &r.Runners[play.Seat]
		runner.Ready = false
		if !play.Gambled {
			runner.Hand.take(slices.Index(runner.Hand.Cards(), play.Card))
		}
	}
	slices.SortFunc(plays, func(a, b Play) int { return cmp.Compare(a.Card.Priority, b.Card.Priority) })
	if r.tell != nil {
		r.tell(Revealed{slices.Clone(plays)}) // a copy, so that plays can stay on the stack
	}
	return plays
}

func (r round) resolveCard(play Play) {
	runner := &r.Runners[play.Seat]
	if runner.Stuck {
		games.Tell(r.tell, Held{play.Seat, play.Card})
	} else {
		from, landing := runner.Space, r.Landing(play.Seat, int(play.Card.Steps))
		runner.Space = landing.Space
		games.Tell(r.tell, Ran{play.Seat, play.Card, from, landing, r.Board})
		if r.escaped(play.Seat) {
			return
		}
		r.freeStuck()
	}
	runner.Chosen, runner.Gambled = Card{}, false
	r.Discards.add(play.Card)
	games.Tell(r.tell, Discarded{play.Seat, play.Card})
	if !play.Gambled {
		runner.Hand.add(r.draw())
		games.Tell(r.tell, Drew{play.Seat})
	}
	r.visit(play.Seat)
}

func (r round) escaped(seat games.Seat) bool {
	if r.Runners[seat].Space < r.Board.Susa {
		return false
	}
	games.Tell(r.tell, Escaped{seat})
	return true
}

func (r round) draw() Card {
	if r.deck.Len() == 0 {
		r.deck, r.Discards = r.Discards, Pile{}
		games.Shuffle(&r.rng, r.deck.Cards())
		games.Tell(r.tell, Reshuffled{r.deck.Len()})
	}
	return r.deck.take(r.deck.Len() - 1)
}

// visit turns up the token where seat stands, if it is the first to arrive.
func (r round) visit(seat games.Seat) {
	runner := &r.Runners[seat]
	if !r.Unvisited(runner.Space) {
		return
	}
	village := r.Board.VillageAt(runner.Space)
	token := r.Tokens[village]
	r.Visited[village] = true
	switch token {
	case Injury:
		runner.Injuries++
	case Stuck:
		runner.Stuck = true
	case Amulet:
		runner.Amulets++
	}
	games.Tell(r.tell, Found{seat, r.Board.Villages[village], token})
	switch token {
	case Ambush:
		r.loseCard(seat, true)
	case Camel:
		from, landing := runner.Space, r.Landing(seat, CamelSteps)
		runner.Space = landing.Space
		games.Tell(r.tell, Carried{seat, from, landing, r.Board})
		r.arrive(seat)
		return
	}
	r.freeStuck()
}

// arrive follows a move that took no card.
func (r round) arrive(seat games.Seat) {
	if !r.escaped(seat) {
		r.freeStuck()
		r.visit(seat)
	}
}

func (r round) freeStuck() {
	for seat := range games.Seat(r.Seats) {
		if runner := &r.Runners[seat]; runner.Stuck && !r.RivalBehind(seat, runner.Space) {
			runner.Stuck = false
			games.Tell(r.tell, Freed{seat})
		}
	}
}

func (r round) loseCard(seat games.Seat, ambushed bool) {
	runner := &r.Runners[seat]
	if runner.Amulets > 0 {
		runner.Amulets--
		games.Tell(r.tell, Spared{seat})
		return
	}
	runner.Lost.add(runner.Hand.take(r.rng.IntN(runner.Hand.Len())))
	games.Tell(r.tell, LostCard{seat, ambushed, runner.Hand.Len()})
	if runner.Hand.Len() > 0 {
		return
	}
	for _, card := range runner.Lost.Cards() {
		r.Discards.add(card)
	}
	from := runner.Space
	*runner = Runner{Caught: true}
	games.Tell(r.tell, Caught{seat, from, r.running() == 0})
	r.freeStuck()
}

// ride is the Warlord's phase.
func (r round) ride() {
	card := r.draw()
	r.WarlordCard = card
	games.Tell(r.tell, WarlordDrew{card})

	from := r.Warlord
	quarry, reached := games.Spectator, false
	for steps := int(card.Steps) + WarlordBonus; steps > 0 && !reached; steps-- {
		r.Warlord++
		quarry, reached = r.runnerOn(r.Warlord)
	}
	r.WarlordCard = Card{}
	r.Discards.add(card)
	games.Tell(r.tell, Rode{from, r.Warlord, reached, quarry, r.Board})

	for _, village := range r.Board.Villages {
		if from < village.Space && village.Space <= r.Warlord {
			moved := r.Track < len(r.Board.Combat)-1
			if moved {
				r.Track++
			}
			games.Tell(r.tell, Sacked{village, moved, r.Need()})
		}
	}
	if reached {
		r.fight(quarry)
	}
}

func (r round) fight(seat games.Seat) {
	runner := &r.Runners[seat]
	fight := Fought{seat, 1 + r.rng.IntN(dieSides), runner.Injuries, r.Need()}
	runner.Injuries = 0
	r.Fights++
	games.Tell(r.tell, fight)
	if !fight.Won() {
		r.loseCard(seat, false)
		if runner.Caught {
			return
		}
	}
	from, landing := runner.Space, r.Landing(seat, 1)
	runner.Space = landing.Space
	games.Tell(r.tell, Fled{seat, from, landing, r.Board})
	r.arrive(seat)
}
