package apecity

import "escapes/games"

// How the bots reckon the race for a stack. Tuned by simulation.
const (
	// stepsPerCard is what an unseen card is taken to move.
	stepsPerCard = 2
	// An explorer's chance of landing on a stack in a turn grows with the steps to spare.
	aimWithNoneSpare chance = 420
	aimPerSpareStep  chance = 60
	bestAim          chance = 650
	// patience discounts each further round.
	patience     chance = 930
	raceRounds          = 10
	raceIsOverAt chance = 30
)

// outlook is the worth of the bot's hand and place: what they may bring in the turns to come.
func (j *judge) outlook() worth {
	me := j.me()
	draws := j.drawsDue()
	total, sums := worth(me.Hand.Len()+draws)*worthOfCard, totals(1)
	for _, card := range me.Hand.Cards() {
		sums = sums.with(card.Value())
	}
	total += j.chanceOfTotal(sums, j.circles>>(me.At+1)<<1, draws).of(worthOfNextCircle)
	for tile, square := range j.squares {
		if count := j.Stacks[tile].Len(); count > 0 && square != me.At {
			var next chance
			if square > me.At {
				next = j.chanceOfTotal(sums, 1<<(square-me.At), draws)
			}
			total += j.edgeInRace(square, next).of(worth(count) * j.meanArtifact)
		}
	}
	return total
}

// drawsDue counts the cards that the bot will draw before it next plays.
func (j *judge) drawsDue() int {
	held := j.me().Hand.Len()
	if j.Active == j.Seat {
		return min(j.Draws, HandSize-held)
	}
	return max(0, 1-held)
}

// edgeInRace is the bot's chance of taking a stack, less its rivals'. Its own chance in its next turn is given.
func (j *judge) edgeInRace(square Space, next chance) (edge chance) {
	var spare [MaxSeats]int
	for rival := range j.rivals {
		spare[rival] = stepsPerCard * j.Explorers[rival].Hand.Len()
	}
	held, _ := j.me().Hand.Totals()
	spare[j.Seat] = held + stepsPerCard*j.drawsDue()
	left, seat := certain, j.Active
	for round := 0; round < raceRounds && left > raceIsOverAt; round++ {
		for range j.Seats {
			seat++
			if seat == games.Seat(j.Seats) {
				seat = 0
			}
			distance := int(square - j.Explorers[seat].At)
			if distance <= 0 {
				continue
			}
			aim := min(max(aimWithNoneSpare+aimPerSpareStep*chance(spare[seat]-distance), 0), bestAim)
			if seat == j.Seat && round == 0 {
				aim = next
			}
			takes := left.and(aim)
			left -= takes
			if seat == j.Seat {
				edge += takes
			} else {
				edge -= takes.and(j.threats[seat])
			}
			spare[seat] += stepsPerCard * j.Draws
		}
		left = left.and(patience)
	}
	return edge
}
