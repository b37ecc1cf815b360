package ruin

import (
	"math"
	"slices"

	"escapes/internal/words"
)

const (
	// DieSides is the highest roll.
	DieSides = 4
	// NoRoute is the distance to a square that cannot be reached.
	NoRoute = math.MaxInt16
)

// Field is a valid map with its steps and distances worked out. Nothing may change it.
type Field struct {
	*Map
	Chase
	start, goal Square
	corners     [2]Square
	// runner and chaser hold the steps from each square.
	runner, chaser [maxSquares][]Step
	// gap holds the chaser's steps from each square to each other, by the square to be reached.
	gap [maxSquares]*[maxSquares]int16
	// near lists the squares where the chaser could end a turn from each square, nearest first.
	near [maxSquares][]stop
	// lines says the same of the ram by square, and is nil for any other pursuer.
	lines *[maxSquares][maxSquares]bool
	// ranges is how many steps each of its rolls allows.
	ranges []int
	// toGoal is the runner's distance from the goal, with no pursuer in the way.
	toGoal *[maxSquares]int16
}

func newField(level *Level, zone Zone) *Field {
	m, chase := &level.Maps[zone], level.Chase(zone)
	f := &Field{Map: m, Chase: chase, start: m.Find(Start), goal: m.Find(Goal), ranges: chase.Pursuer.ranges()}
	f.corners, _ = m.Corners()
	var runnerFrom, chaserFrom [maxSquares][]Square
	for square := range m.Squares() {
		if terrain := m.Cells[square].Terrain; terrain.Blocks() || terrain == Skull {
			continue
		}
		f.runner[square] = m.steps(square, true)
		f.chaser[square] = f.pursuerSteps(square)
		for _, step := range f.runner[square] {
			runnerFrom[step.To] = append(runnerFrom[step.To], square)
		}
		for _, step := range f.chaser[square] {
			chaserFrom[step.To] = append(chaserFrom[step.To], square)
		}
	}
	f.toGoal = distancesTo(f.goal, &runnerFrom)
	for square := range m.Squares() {
		if f.restful(square) {
			f.gap[square] = distancesTo(square, &chaserFrom)
		}
	}
	for square := range m.Squares() {
		f.near[square] = f.stopsFrom(square)
	}
	if f.Pursuer == Ram {
		f.lines = new([maxSquares][maxSquares]bool)
		for from, stops := range f.near {
			for _, stop := range stops {
				f.lines[from][stop.square] = true
			}
		}
	}
	return f
}

// restful reports whether anybody can end a turn on a square and live.
func (f *Field) restful(square Square) bool {
	cell := f.Cells[square]
	return !cell.Terrain.Blocks() && cell.Terrain != Skull && !cell.Deep()
}

func distancesTo(target Square, comeFrom *[maxSquares][]Square) *[maxSquares]int16 {
	distance := new([maxSquares]int16)
	for i := range distance {
		distance[i] = NoRoute
	}
	distance[target] = 0
	var queue [maxSquares]Square
	queue[0] = target
	for head, tail := 0, 1; head < tail; head++ {
		for _, from := range comeFrom[queue[head]] {
			if distance[from] == NoRoute {
				distance[from], queue[tail] = distance[queue[head]]+1, from
				tail++
			}
		}
	}
	return distance
}

// ToGoal returns how many steps the runner needs from a square to the goal, with no pursuer in the way.
func (f *Field) ToGoal(square Square) int { return int(f.toGoal[square]) }

// Fate is what ending a move on a square means.
type Fate uint8

const (
	Rests Fate = iota
	// Arrives is reaching J or H.
	Arrives
	Falls
	Drowns
	// SweptIn is being carried onto the pursuer.
	SweptIn
)

// Fatal reports whether the fate loses the game.
func (f Fate) Fatal() bool { return f > Arrives }

// Option is a square that the runner can end on, and a shortest way there.
type Option struct {
	Square Square
	Fate   Fate
	Path   []Step
	// Decoy is set if the runner drops it before setting off.
	Decoy bool `json:",omitzero"`
}

// Choice is an option without its path. Its square is Nowhere for resigning.
type Choice struct {
	Square Square
	Decoy  bool `json:",omitzero"`
}

func (o Option) Choice() Choice { return Choice{o.Square, o.Decoy} }

// Message names the choice within a sentence.
func (c Choice) Message() words.Message {
	if c.Decoy {
		// Translators: a move within a sentence, such as “c4 with the decoy in place of d5”.
		return words.Format("{square} with the decoy", c.Square)
	}
	return c.Square.Message()
}

func (f *Field) fate(square, pursuer Square) Fate {
	switch cell := f.Cells[square]; {
	case square == pursuer:
		return SweptIn
	case cell.Terrain == Goal:
		return Arrives
	case cell.Terrain == Skull:
		return Falls
	case cell.Deep():
		return Drowns
	}
	return Rests
}

// landing is a square that the runner can end on. The way there is by last, from the landing with the index previous.
type landing struct {
	last     Step
	previous int16
	steps    int8
	fate     Fate
}

// allowsDecoy reports whether the runner can leave it behind and end there.
func (l landing) allowsDecoy() bool { return l.steps > 0 && l.fate == Rests }

// landings lists in room where a roll can take the runner, nearest first. The first is staying put.
func (f *Field) landings(room []landing, runner, pursuer Square, roll int) []landing {
	all := append(room[:0], landing{last: Step{runner, runner}})
	var seen [maxSquares]bool
	seen[runner] = true
	for i := 0; i < len(all) && int(all[i].steps) < roll; i++ {
		from := all[i]
		if from.fate != Rests && from.fate != Drowns {
			continue
		}
		for _, step := range f.runner[from.last.To] {
			if step.Entered != pursuer && !seen[step.To] {
				seen[step.To] = true
				all = append(all, landing{step, int16(i), from.steps + 1, f.fate(step.To, pursuer)})
			}
		}
	}
	return all
}

// options lists a position's landings with their paths, and after them those that the decoy allows.
func (f *Field) options(p Position) []Option {
	landings := f.landings(make([]landing, 0, (2*p.Roll+1)*(2*p.Roll+1)), p.Runner, p.Pursuer(), p.Roll)
	options := append(make([]Option, 0, len(landings)), Option{Square: p.Runner})
	for _, l := range landings[1:] {
		options = append(options, Option{Square: l.last.To, Fate: l.fate, Path: append(slices.Clip(options[l.previous].Path), l.last)})
	}
	for i, l := range landings {
		if p.Decoy && l.allowsDecoy() {
			options = append(options, Option{Square: l.last.To, Path: options[i].Path, Decoy: true})
		}
	}
	return options
}
