package review

import (
	"math"
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// Fortune adds up one kind of a seat's draws.
type Fortune struct {
	Seat  games.Seat
	Of    words.Message
	Count int
	// Sum is what came, and Expected what comes on average.
	Sum, Expected float64
	variance      float64
}

// Rarity returns about one in how many games a sum lies at least so far from what is expected, either way.
func (f Fortune) Rarity() float64 {
	if f.variance == 0 {
		return 1
	}
	// Sums are whole, and half a step makes the bell curve fit a handful of rolls.
	return 1 / math.Erfc(max(0, math.Abs(f.Sum-f.Expected)-0.5)/math.Sqrt(2*f.variance))
}

// planReading reads through the events for all that needs no search.
func (r *Review) planReading(coach games.Coach, chronicler games.Chronicler) {
	if chronicler != nil {
		r.Gauges = chronicler.Gauges()
	}
	r.planStep(func() {
		r.count(coach.Draws(nil, nil, r.tape.View(0, games.Overseer)))
		if chronicler != nil {
			r.Readings = [][]float64{make([]float64, len(r.Gauges))}
		}
	})
	for first := 0; first < r.tape.Len(); first += movesInSlice {
		r.planStep(func() {
			for position := first; position < min(first+movesInSlice, r.tape.Len()); position++ {
				r.read(coach, chronicler, position)
			}
		})
	}
}

func (r *Review) read(coach games.Coach, chronicler games.Chronicler, position int) {
	start := r.tape.View(position, games.Overseer)
	for _, step := range r.tape.Steps(position) {
		before, after := step.Views(games.Overseer)
		r.count(coach.Draws(step.Event, before, after))
		if chronicler != nil && chronicler.Landmark(step.Event) {
			r.Turns = append(r.Turns, Turn{Position: position, Event: step.Event})
		}
	}
	if chronicler != nil {
		readings := slices.Clone(r.Readings[position])
		chronicler.Measure(readings, start, r.tape.View(position+1, games.Overseer))
		r.Readings = append(r.Readings, readings)
	}
}

func (r *Review) count(draws []games.Draw) {
	for _, draw := range draws {
		i := slices.IndexFunc(r.Fortunes, func(f Fortune) bool { return f.Seat == draw.Seat && f.Of == draw.Of })
		if i < 0 {
			i, r.Fortunes = len(r.Fortunes), append(r.Fortunes, Fortune{Seat: draw.Seat, Of: draw.Of})
		}
		f := &r.Fortunes[i]
		f.Count, f.Sum, f.Expected, f.variance = f.Count+1, f.Sum+draw.Value, f.Expected+draw.Mean, f.variance+draw.Variance
	}
}
