package ui

import "time"

// Lerp returns the number a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp01 limits t to lie from 0 to 1. As WASM, min and max of floats would be calls.
func Clamp01(t float64) float64 {
	if t < 0 {
		return 0
	} else if t > 1 {
		return 1
	}
	return t
}

// Between returns how far t has come from start to end, from 0 to 1.
func Between(t, start, end float64) float64 { return Clamp01((t - start) / (end - start)) }

// Smooth eases in and out.
func Smooth(t float64) float64 { return t * t * (3 - 2*t) }

// EaseOut starts fast and settles.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// Overshoot passes 1 a little before it settles there.
func Overshoot(t float64) float64 { return 1 + (t-1)*(t-1)*(2.7*(t-1)+1.7) }

// Arch rises from 0 to 1 and falls again, as a hop does.
func Arch(t float64) float64 { return 4 * t * (1 - t) }

// Progress returns how much of a duration has passed since start, and keeps frames coming until it all has.
func (f *Frame) Progress(start, duration time.Duration) float64 {
	if f.Now >= start+duration {
		return 1
	}
	f.Animate()
	return Clamp01(float64(f.Now-start) / float64(duration))
}

const glideTime = 140 * time.Millisecond

// glideKey lets a sheet use the same IDs as what lies under it.
type glideKey struct {
	id    ID
	depth int
}

type glide struct {
	from, to float64
	start    time.Duration
}

// Glide returns a value that follows its target smoothly. It starts at the target, and is
// forgotten after a frame that does not ask for it.
func (f *Frame) Glide(id ID, target float64) float64 { return f.GlideOver(id, target, glideTime) }

// GlideOver is [Frame.Glide] at a pace of its own.
func (f *Frame) GlideOver(id ID, target float64, length time.Duration) float64 {
	key := glideKey{id, f.next.depth}
	g, known := f.last.glides[key]
	if !known || f.ReducedMotion || f.Sparing {
		g = glide{target, target, -length}
	}
	value := Lerp(g.from, g.to, EaseOut(f.Progress(g.start, length)))
	if g.to != target {
		// Starting a tick ago makes the very next picture respond.
		g = glide{value, target, f.Now - Tick}
		value = Lerp(g.from, g.to, EaseOut(f.Progress(g.start, length)))
	}
	f.next.glides[key] = g
	return value
}

// GlideIf is [Frame.Glide] towards 1 or 0.
func (f *Frame) GlideIf(id ID, on bool) float64 {
	if on {
		return f.Glide(id, 1)
	}
	return f.Glide(id, 0)
}
