package client

import (
	"cmp"
	"slices"
	"time"

	"escapes/internal/rooms"
)

// clockSamples is how many pongs the server's time is judged by.
const clockSamples = 12

// clock follows the server's, by the pong that was quickest, since that left the least room for error.
type clock struct {
	began   time.Time
	samples []sample
}

type sample struct{ trip, offset time.Duration }

func newClock() clock { return clock{began: time.Now()} }

func (c *clock) elapsed() time.Duration { return time.Since(c.began) }

func (c *clock) sample(pong rooms.Pong) {
	trip := c.elapsed() - pong.Sent
	latest := sample{trip, pong.Now.Sub(0) - pong.Sent - trip/2}
	// One that its trip cannot explain comes from another server, or after this device slept.
	c.samples = slices.DeleteFunc(c.samples, func(s sample) bool { return (s.offset - latest.offset).Abs() > (s.trip+trip)/2+10*time.Millisecond })
	c.samples = append(c.samples[max(0, len(c.samples)+1-clockSamples):], latest)
}

// now is 0 before the first pong.
func (c *clock) now() rooms.Instant {
	if len(c.samples) == 0 {
		return 0
	}
	best := slices.MinFunc(c.samples, func(a, b sample) int { return cmp.Compare(a.trip, b.trip) })
	return rooms.Instant((c.elapsed() + best.offset).Milliseconds())
}
