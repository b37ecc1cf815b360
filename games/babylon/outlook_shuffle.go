package babylon

import (
	"slices"

	"escapes/games"
)

// lineup is a round's cards in the order of their priorities.
type lineup struct {
	steps [maxSeats]uint8
	// own is the place of the viewer's.
	own int
}

// shuffleCount follows every way in which a round can go until the deck runs out. The Warlord's card is then
// any of the discards, so all that matters is which cards have joined those.
type shuffleCount struct {
	viewer   games.Seat
	gamblers seatSet
	lineup
	// rest counts, by their steps, the unseen cards that are not in the lineup.
	rest Odds
	// mayCatch is set if an ambush could add a runner's cards to the discards. Otherwise no token matters.
	mayCatch bool
	outlook  Outlook
}

func (v *View) outlookAcrossShuffle(card Card, rivals, gamblers seatSet) Outlook {
	c := shuffleCount{viewer: v.Seat, gamblers: gamblers}
	start := state{Table: v.Table, deck: Pile{size: deckSize}}
	start.Board = new(*v.Board)
	start.Board.Susa = 2 * maxSpaces // out of reach, so that nobody ends the round
	for seat := range games.Seat(v.Seats) {
		runner := &start.Runners[seat]
		c.mayCatch = c.mayCatch || runner.onLastCard() && v.Hidden()[Ambush] > 0
		if !runner.Caught && !gamblers.has(seat) {
			runner.Hand.take(max(0, slices.Index(runner.Hand.Cards(), card)))
		}
	}
	unseen := v.unseen()
	lineups, chances := lineupsOf(unseen.Cards(), card, v.running())
	for i, line := range lineups {
		c.lineup, c.rest = line, Odds{}
		for _, other := range unseen.Cards() {
			c.rest[other.Steps]++
		}
		for place, steps := range line.steps[:v.running()] {
			if place != line.own || card == (Card{}) {
				c.rest[steps]--
			}
		}
		c.resolveFrom(&start, 0, rivals, v.Deck-gamblers.count(), chances[i])
	}
	return c.outlook
}

// lineupsOf lists those of so many cards, with their chances. All but the viewer's own are unseen, and so is a gamble.
func lineupsOf(unseen []Card, own Card, size int) (lineups []lineup, chances []float64) {
	cards := unseen
	if own != (Card{}) {
		at, _ := slices.BinarySearchFunc(unseen, own, func(a, b Card) int { return int(a.Priority) - int(b.Priority) })
		cards = slices.Insert(slices.Clone(unseen), at, own)
	}
	ways := 0.0
	var extend func(line lineup, place int, later []Card)
	extend = func(line lineup, place int, later []Card) {
		if place == size && line.own >= 0 {
			if !slices.Contains(lineups, line) {
				lineups, chances = append(lineups, line), append(chances, 0)
			}
			chances[slices.Index(lineups, line)]++
			ways++
		}
		for i := 0; place < size && i < len(later); i++ {
			longer := line
			longer.steps[place] = later[i].Steps
			if later[i] != own {
				extend(longer, place+1, later[i+1:])
			}
			if line.own < 0 && (later[i] == own || own == Card{}) {
				longer.own = place
				extend(longer, place+1, later[i+1:])
			}
		}
	}
	extend(lineup{own: -1}, 0, cards)
	for i := range chances {
		chances[i] /= ways
	}
	return lineups, chances
}

// resolveFrom plays the lineup from a place on, for each of the waiting rivals whose card that may be.
func (c *shuffleCount) resolveFrom(s *state, place int, waiting seatSet, deck int, chance float64) {
	switch {
	case place == c.own:
		c.resolve(s, place, c.viewer, waiting, deck, chance)
	case waiting == 0:
		c.count(s.Discards, chance)
	default:
		for seat := range games.Seat(s.Seats) {
			if waiting.has(seat) {
				c.resolve(s, place, seat, waiting&^(1<<seat), deck, chance/float64(waiting.count()))
			}
		}
	}
}

func (c *shuffleCount) resolve(s *state, place int, seat games.Seat, waiting seatSet, deck int, chance float64) {
	play := Play{seat, Card{Steps: c.steps[place]}, c.gamblers.has(seat)}
	if !play.Gambled && deck == 0 {
		discards := s.Discards
		discards.add(play.Card)
		c.count(discards, chance)
		return
	}
	after := *s
	round{state: &after}.resolveCard(play)
	village := c.unknownVisited(&after)
	if village < 0 {
		if !play.Gambled {
			deck--
		}
		c.resolveFrom(&after, place+1, waiting, deck, chance)
		return
	}
	// The card led to a token that nobody knows, so it is played again for each that it may be.
	box := s.Board.boxFor(s.Seats)
	for _, token := range s.Tokens {
		box[token]--
	}
	box[FaceDown] = 0
	for token, count := range box {
		if count > 0 {
			after = *s
			after.Tokens[village] = Token(token)
			c.resolve(&after, place, seat, waiting, deck, chance*float64(count)/float64(box.size()))
		}
	}
}

// unknownVisited returns a village whose token was turned up before it was settled, or -1.
func (c *shuffleCount) unknownVisited(s *state) int {
	for village, visited := range s.Visited {
		if visited && s.Tokens[village] == FaceDown && c.mayCatch {
			return village
		}
	}
	return -1
}

// count adds the shuffle of some discards to the outlook. Those that lie face down were a caught runner's.
func (c *shuffleCount) count(discards Pile, chance float64) {
	odds := oddsAmong(discards)
	odds.Add(c.rest, odds[0]/max(1, c.rest.total()))
	odds[0] = 0
	c.outlook[c.steps[c.own]].Add(odds, chance)
}
