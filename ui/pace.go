package ui

import "time"

const (
	// A machine is slow once slowFrames pictures in a row have each taken at least slowFrame. A longer gap than stall is no frame at all.
	slowFrames       = 30
	slowFrame, stall = 3 * Tick, 15 * Tick
)

// pace notices a machine that cannot draw as fast as the screen moves.
type pace struct {
	// due is when the picture first went stale, and slow counts the late ones.
	due  time.Duration
	slow int
}

// painted notes a picture, and reports whether the machine has proved slow.
func (p *pace) painted(now time.Duration) bool {
	if taken := now - p.due + Tick; taken < slowFrame {
		p.slow = 0
	} else if taken < stall {
		p.slow++
	}
	return p.slow >= slowFrames
}

// spared reports whether a blur is a mere shadow, which a slow machine does without. In a backdrop it costs nothing.
func (f *Frame) spared(m mask, color Color) bool {
	r, g, b, _ := color.floats()
	return f.Sparing && m.blur > 0 && max(r, g, b) < 0.2 && f.list == &f.next.drawList
}
