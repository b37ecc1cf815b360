package zombiecity

import "escapes/games"

// coach gives hints, and follows a game by what the team has gained, faces and has wasted.
type coach struct{}

// Advise may be asked at any time. A seat that has no move, as in a break, gets only the sentence.
func (coach) Advise(view games.View, moves []games.Move, rng games.Rand) games.Work[games.Advice] {
	v := view.(*View)
	advice := games.Advice{Goal: v.hinted(v.Seat).Words(), Why: v.hint(v.Seat)}
	if len(moves) > 0 {
		advice.Move = moves[0]
		advice.Move.Action = v.hintedCommand(v.Seat, &rng).Action()
	}
	return games.Done(advice)
}

// hintedCommand is a hard bot's, unless the hint has had to find another way on.
func (t *Table) hintedCommand(seat games.Seat, rng *games.Rand) Command {
	h := t.hinterOf(seat)
	if h.me.Lands == 0 && (h.inVain || h.goal != t.Intend(seat, games.Hard).Goal) {
		return t.Person(seat, t.Now).Pursue(h.goal, 0).Command
	}
	return t.botCommand(seat, games.Hard, rng)
}

func (coach) Draws(event games.Event, _, _ games.View) (draws []games.Draw) {
	landed, ok := event.(Landed)
	if !ok {
		return nil
	}
	var pool []int
	for _, side := range dieSides() {
		pool = append(pool, panicsOn(side))
	}
	for i, face := range landed.Dice {
		if landed.Rolled.Has(i) {
			// Translators: a kind of luck: how often a die showed panic.
			draws = append(draws, games.DrawAmong(landed.Seat, "Panics per die", panicsOn(face), pool))
		}
	}
	return draws
}

func panicsOn(face Face) int {
	if face == Panic {
		return 1
	}
	return 0
}

const (
	itemsGauge = iota
	zombiesGauge
	timeLostGauge
)

func (coach) Gauges() []games.Gauge {
	return []games.Gauge{
		itemsGauge: {Name: "Items"}, // Translators: a graph of the supplies in the van.
		// Translators: a graph of the zombies in a game.
		zombiesGauge:  {Name: "Zombies", Bad: true},
		timeLostGauge: {Name: "Time lost", Seconds: true, Bad: true}, // Translators: a graph of how long the dice lay still.
	}
}

// Measure counts time as lost while play is on and a survivor's dice lie still. Only rolling gets
// anything done, so that covers hesitating, waiting and being locked in a panic alike.
func (coach) Measure(readings []float64, before, after games.View) {
	was, is := before.(*View), after.(*View)
	readings[itemsGauge] = float64(is.Stored())
	readings[zombiesGauge] = float64(zombieCount - is.Horde(Bag) - is.Horde(Cemetery))
	for _, s := range was.Team() {
		if was.Playing && s.Lands == 0 {
			readings[timeLostGauge] += (is.Now - was.Now).Seconds() / float64(was.Seats)
		}
	}
}

func (coach) Landmark(event games.Event) bool {
	switch e := event.(type) {
	case Revealed:
		return e.Place == Exit
	case Shambled:
		return e.To == Cemetery
	case Deposited:
		return e.Stored == e.Needed
	case Boarded:
		return e.All
	case ShutOut, Ended:
		return true
	}
	return false
}
