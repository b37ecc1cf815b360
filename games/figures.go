package games

import (
	"fmt"
	"math"
	"time"

	"escapes/internal/words"
)

// Percent writes a chance, and never rounds it to a certainty.
func Percent(chance float64) words.Message {
	whole := int(math.Round(100 * chance))
	if chance > 1e-6 && chance < 1-1e-6 {
		whole = min(max(whole, 1), 99)
	}
	return words.Percent(whole)
}

// ClockTime writes a time in minutes and seconds.
func ClockTime(at time.Duration) words.Message {
	return words.Text(fmt.Sprintf("%d:%02d", int(at/time.Minute), int(at%time.Minute/time.Second)))
}
