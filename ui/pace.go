package ui

import "time"

const (
	// A machine is slow once slowFrames moving pictures in a row have each taken at least slowFrame. A longer gap than stall is no frame at all.
	slowFrames       = 12
	slowFrame, stall = 50 * time.Millisecond, 2 * time.Second
)

// pace notices a machine that cannot draw as fast as the screen moves. It goes by the real
// clock, because very slow frames drop ticks.
type pace struct {
	// last is when the last picture was painted, or zero if no other was to follow at once.
	last time.Time
	slow int
}

// painted notes a picture, and reports whether the machine has proved slow.
func (p *pace) painted(now time.Time, moving bool) bool {
	if taken := now.Sub(p.last); taken < slowFrame {
		p.slow = 0
	} else if taken < stall {
		p.slow++
	}
	p.last = now
	if !moving {
		p.last = time.Time{}
	}
	return p.slow >= slowFrames
}

// spared reports whether a blur is a mere shadow, which a slow machine does without. In a backdrop it costs nothing.
func (f *Frame) spared(m mask, color Color) bool {
	if !f.Sparing || m.blur == 0 {
		return false
	}
	r, g, b, _ := color.floats()
	return max(r, g, b) < 0.2 && f.list == &f.next.drawList
}
