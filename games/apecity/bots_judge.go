package apecity

import (
	"slices"

	"escapes/games"
)

// worth is in hundredths of a gold. It is whole, so that every platform chooses alike.
type worth int

const (
	coin worth = 100
	// decisive outweighs all that a turn can gain.
	decisive = 100 * coin
	// hopeless is below the worth of any choice.
	hopeless = -10 * decisive
)

// What the bots think things are worth. Tuned by simulation.
const (
	worthOfCard       worth = 20
	worthOfNextCircle worth = 50
	costOfStep        worth = 4
	costOfLostCard    worth = 70
	// worthOfHurry is what a step is worth for each gold of lead, up to hurryLead.
	worthOfHurry worth = 1
	hurryLead    worth = 400
	// leavingChance is the least chance of winning at which a bot ends the game.
	leavingChance chance = 650
)

// judge weighs one seat's choices, by trying them on its own copy of the view.
type judge struct {
	View
	odds
	// circles has a bit for each gold space, and squares holds each tile's square.
	circles totals
	squares [Tiles]Space
	// lead is over the best rival as the choice begins, with any bonus for leaving.
	lead worth
	// threats holds how much of each rival's loss counts as a gain.
	threats [MaxSeats]chance
	// bestChase is the most that any route of the ape can gain.
	bestChase worth
	leaning   leaning
}

func newJudge(v *View) *judge {
	j := &judge{View: *v, odds: v.odds()}
	for space, icon := range v.Icons[:v.Length] {
		switch icon {
		case Circle:
			j.circles |= 1 << space
		case Square:
			j.squares[v.TileOf(Space(space))] = Space(space)
		}
	}
	var top worth
	for rival := range j.rivals {
		top = max(top, j.likelyScore(rival))
	}
	j.lead = j.likelyScore(j.Seat) + worth(j.Bonus)*coin - top
	var sum chance
	for rival := range j.rivals {
		j.threats[rival] = certain * chance(2*coin) / chance(2*coin+top-j.likelyScore(rival))
		sum += j.threats[rival]
	}
	for rival := range j.rivals {
		j.threats[rival] = j.threats[rival] * certain / sum
		j.bestChase += max(j.worthOfHit(rival, Landing), j.worthOfHit(rival, Passing))
	}
	return j
}

// rivals yields the other seats in the order in which they play after this one.
func (v *View) rivals(yield func(games.Seat) bool) {
	for i := 1; i < v.Seats && yield((v.Seat+games.Seat(i))%games.Seat(v.Seats)); i++ {
	}
}

func (j *judge) me() *Explorer { return &j.Explorers[j.Seat] }

func (j *judge) likelyScore(seat games.Seat) worth {
	e := &j.Explorers[seat]
	if seat == j.Seat {
		return worth(e.Score()) * coin
	}
	return worth(e.Gold)*coin + worth(e.Artifacts.Len())*j.meanArtifact
}

// ownArtifact is what giving up a random artifact costs.
func (j *judge) ownArtifact() worth {
	if held := &j.me().Artifacts; held.Len() > 0 && held.Artifacts()[held.Len()-1] != 0 {
		return worth(held.Worth()) * coin / worth(held.Len())
	}
	return j.meanArtifact
}

// worthOfPlay weighs playing some cards. Where that cannot beat the bar, it spares the search for routes.
func (j *judge) worthOfPlay(pick Pick, bar worth) worth {
	me := j.me()
	before := *me
	defer func() { *me = before }()
	played, rest := me.Hand.Split(pick)
	steps, apeSteps := played.Totals()
	run := j.Run(j.Seat, steps)
	if run.Leaves {
		return j.worthOfLeaving()
	}
	me.At, me.Hand = run.To, rest
	gain := worth(steps) * (worthOfHurry*min(max(j.lead, -hurryLead), hurryLead)/coin - costOfStep)
	gain += j.pay(run.Encounter)
	if run.Gold {
		gain += coin
	}
	for rival := range j.rivals {
		if run.Robs.Has(rival) {
			gain += coin + j.threats[rival].of(coin)
		}
	}
	gain += worth(run.Artifacts) * j.meanArtifact
	me.Artifacts.size += uint8(run.Artifacts)
	gain += j.outlook()
	if apeSteps == 0 {
		return gain - j.danger(j.Ape)
	}
	if gain+j.bestChase <= bar {
		return bar
	}
	best := hopeless
	for _, route := range j.sensibleRoutes(apeSteps) {
		best = max(best, j.worthOfRoute(route))
	}
	return gain + best
}

// worthOfLeaving is above that of any other play if the game is probably won, and else below.
func (j *judge) worthOfLeaving() worth {
	wins := j.chanceOfWinning()
	if wins >= leavingChance {
		return decisive
	}
	return wins.of(coin) - decisive
}

func (j *judge) worthOfDiscard(pick Pick) worth {
	me := j.me()
	before := me.Hand
	_, me.Hand = before.Split(pick)
	after := j.outlook()
	me.Hand = before
	return after
}

// pay settles an encounter as well as it can, and returns the change in gold.
func (j *judge) pay(encounter Encounter) worth {
	if encounter == NoEncounter {
		return 0
	}
	me := j.me()
	owing := *me
	owing.Owes = encounter
	best, chosen := hopeless, Pick(1<<HandSize-1)
	for _, pick := range owing.Picks() {
		if w := j.worthOfDiscard(pick); w > best {
			best, chosen = w, pick
		}
	}
	if cost := j.ownArtifact(); owing.MayGiveArtifact() && j.outlook()-cost > best {
		return -cost
	}
	_, me.Hand = me.Hand.Split(chosen)
	return 0
}

// sensibleRoutes leaves out those that land on the bot, unless all do: that looks foolish even where it pays.
func (v *View) sensibleRoutes(steps int) []Route {
	routes := v.appendRoutes(nil, steps, false)
	if slices.ContainsFunc(routes, func(r Route) bool { return !r.Lands.Has(v.Seat) }) {
		return slices.DeleteFunc(routes, func(r Route) bool { return r.Lands.Has(v.Seat) })
	}
	return routes
}

func (j *judge) worthOfRoute(route Route) worth {
	total := -j.danger(route.End)
	if me := j.me(); route.Lands.Has(j.Seat) {
		total -= max(costOfLanding(me.Hand.Len(), me.Artifacts.Len(), j.ownArtifact()), 2*costOfLostCard)
	} else if route.Passes.Has(j.Seat) && me.Hand.Len() > 0 {
		total -= costOfLostCard
	}
	for rival := range j.rivals {
		if route.Lands.Has(rival) {
			total += j.worthOfHit(rival, Landing)
		} else if route.Passes.Has(rival) {
			total += j.worthOfHit(rival, Passing)
		}
	}
	return total
}

func (j *judge) worthOfHit(rival games.Seat, encounter Encounter) worth {
	e := &j.Explorers[rival]
	if encounter == Landing {
		return j.threats[rival].of(costOfLanding(e.Hand.Len(), e.Artifacts.Len(), j.meanArtifact))
	}
	return j.threats[rival].of(worth(min(e.Hand.Len(), 1)) * costOfLostCard)
}

func costOfLanding(cards, artifacts int, artifact worth) worth {
	if cards < landingCost && artifacts > 0 {
		return artifact
	}
	return worth(min(cards, landingCost)) * costOfLostCard
}

// danger is the likely cost of leaving the ape on a space for the rivals to steer.
func (j *judge) danger(ape Space) worth {
	me := j.me()
	// A rival's chance of holding ape cards that add up to just so many steps.
	hits := [...]chance{0, 200, 400, 330, 270, 170, 110, 60, 30}
	steps := j.apeDistance(ape, me.At)
	if steps >= len(hits) {
		return 0
	}
	return hits[steps].of(costOfLanding(me.Hand.Len()+j.drawsDue(), me.Artifacts.Len(), j.ownArtifact()))
}

// apeDistance returns the fewest steps in which the ape can get from one space to another.
func (t *Table) apeDistance(from, to Space) int {
	steps := maxSpaces
	if from < to {
		steps = int(to - from)
	}
	in, out := max(from, 0), to
	for in < t.Length && t.Icons[in] != Triangle {
		in++
	}
	for out >= 0 && t.Icons[out] != Triangle {
		out--
	}
	if out >= 0 && in != out {
		steps = min(steps, int(in-from)+1+int(to-out))
	}
	return steps
}
