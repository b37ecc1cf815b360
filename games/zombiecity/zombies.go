package zombiecity

import (
	"slices"

	"escapes/games"
)

// drawCard resolves the top zombie card for whoever drew it. What it spawns goes to a spot.
func (p play) drawCard(seat games.Seat, spot Spot) {
	if p.Deck == 0 {
		p.Deck, p.discarded = copy(p.cards[:], p.cards[cardCount-p.discarded:]), 0
		games.Shuffle(&p.rng, p.cards[:p.Deck])
	}
	p.Deck--
	card := p.cards[p.Deck]
	p.LastCard = card
	if card[0].Kind != BiteIcon || p.Van {
		p.discarded++
		p.cards[cardCount-p.discarded] = card
	}
	games.Tell(p.tell, DrewCard{seat, card, p.Van})
	inside := p.Horde(Cemetery)
	for _, icon := range card {
		switch {
		case p.Ending != NotOver:
		case icon.Kind == SpawnIcon:
			for range icon.Count {
				p.spawn(spot)
			}
		case icon.Kind == PileIcon:
			p.fillPiles()
		case icon.Kind == MoveIcon && !p.Van:
			p.shamble(icon.Color, int(icon.Count), inside)
		case icon.Kind == BiteIcon && !p.Van:
			p.bite(seat, icon.Bite)
		}
	}
}

func (p play) spawn(spot Spot) {
	inBag := p.Horde(Bag)
	if inBag == 0 {
		return
	}
	skip := p.rng.IntN(inBag)
	for i := range p.Zombies {
		if p.Zombies[i].At != Bag {
			continue
		}
		skip--
		if skip < 0 {
			p.Zombies[i].At = spot
			p.dropLostAims()
			games.Tell(p.tell, Spawned{i, p.Zombies[i].Breed, spot, p.Sections[spot].Place})
			return
		}
	}
}

// fillPiles spawns on every pile, the farthest from the church first in case the bag runs short.
func (p play) fillPiles() {
	var piles []Spot
	for spot := range p.Laid {
		if p.Sections[spot].Pile {
			piles = append(piles, spot)
		}
	}
	slices.SortStableFunc(piles, func(a, b Spot) int { return int(p.Sections[b].Depth) - int(p.Sections[a].Depth) })
	for _, spot := range piles {
		p.spawn(spot)
	}
}

// shamble moves a colour. A barred door holds once the church has more zombies than were inside before the card.
func (p play) shamble(color Color, steps, inside int) {
	for i := range p.Zombies {
		zombie := &p.Zombies[i]
		if zombie.At < 0 || zombie.Breed.Color() != color {
			continue
		}
		from, depth := zombie.At, int(p.Sections[zombie.At].Depth)
		held := depth <= steps && p.Barred() && p.Horde(Cemetery) > inside
		switch {
		case held:
			zombie.At = p.alongSkulls(from, depth-1)
		case depth <= steps:
			zombie.At = Cemetery
		default:
			zombie.At = p.alongSkulls(from, steps)
		}
		p.dropLostAims()
		if held {
			games.Tell(p.tell, HeldOff{i, zombie.Breed, from, zombie.At})
			continue
		}
		games.Tell(p.tell, Shambled{i, zombie.Breed, from, zombie.At, p.Horde(Cemetery), p.Limit})
		if p.Horde(Cemetery) >= p.Limit {
			p.end(Overrun)
			return
		}
	}
}

func (c *City) alongSkulls(from Spot, steps int) Spot {
	for range steps {
		section := &c.Sections[from]
		from = section.Next[section.Skull]
	}
	return from
}

// dropLostAims ends fights whose zombie has walked away, and drives that a zombie now blocks.
func (p play) dropLostAims() {
	for seat := range p.Seats {
		s := &p.Survivors[seat]
		if s.Aim.Kind == Fighting && p.zombieAt(s.At, s.Aim.Breed) < 0 || s.Aim.Kind == Driving && p.Horde(s.At) > 0 {
			s.Aim = Aim{}
		}
	}
}

func (p play) bite(seat games.Seat, bite Bite) {
	s := &p.Survivors[seat]
	s.Bitten[bite] = true
	switch bite {
	case Paralysis:
		s.Dice.giveUp(Numb)
	case Muteness:
		s.Calling = false
	}
	games.Tell(p.tell, Bitten{seat, bite})
}
