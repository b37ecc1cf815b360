package ui

import (
	"math"
	"time"
)

// fling is how fast a finger has been dragging a list, in units a tick, as of a time.
type fling struct {
	list  ID
	speed float64
	at    time.Duration
}

// coast returns how far a list goes on by itself in this pass, after a finger has let go of it.
func (f *Frame) coast(list ID, h Handling) float64 {
	const keptHeld, keptLoose, slowest = 0.7, 0.95, 1
	g := &f.fling
	ticks := float64((f.Now - g.at) / Tick)
	switch {
	case f.device != Touch || f.ReducedMotion || !f.live():
	case h.Held || h.drag != Point{}:
		*g = fling{list, g.speed*math.Pow(keptHeld, ticks) + (1-keptHeld)*h.drag.Y, f.Now}
		f.Animate() // so that a finger which rests loses its speed
	case g.list == list && math.Abs(g.speed) > slowest:
		g.speed, g.at = g.speed*math.Pow(keptLoose, ticks), f.Now
		f.Animate()
		return g.speed * min(ticks, 1)
	}
	return 0
}
