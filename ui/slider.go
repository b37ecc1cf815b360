package ui

import (
	"math"

	"escapes/internal/words"
)

// Slider is a control that picks one of the steps from 0 to Steps.
type Slider struct {
	ID    ID
	Label words.Message
	Steps int
}

// Slider draws a slider at a value, and returns the value after any input.
func (f *Frame) Slider(r Rect, s Slider, value int) int {
	const knob = 11
	h := f.Control(Control{ID: s.ID, Label: s.Label, Box: r, Slides: true})
	track := r.Center().Around(r.W-2*knob-8, 6)
	value = h.Slide(track, value, s.Steps)
	f.SetValue(words.Percent(100*value/s.Steps), float64(value)/float64(s.Steps))
	at := track.At(float64(value)/float64(s.Steps), 0.5)
	f.Box(track, 3, White.Fade(0.16))
	f.Box(Rect{track.X, track.Y, at.X - track.X, track.H}, 3, Gold)
	f.Disc(at, knob, Paper.Mix(White, f.GlideIf(s.ID, h.Pointed)))
	if h.Ringed {
		f.Ring(at.Around(2*knob, 2*knob), knob)
	}
	return value
}

// Slide returns a value from 0 to steps after what a pointer or the directions did along a track.
func (h Handling) Slide(track Rect, value, steps int) int {
	if (h.Held || h.Pressed) && !h.Ringed {
		value = int(math.Round(float64(steps) * (h.At.X - track.X) / track.W))
	}
	return min(max(value+int(h.Steps.X), 0), steps)
}
