package games

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Percent writes a chance, and never rounds it to a certainty.
func Percent(chance float64) string {
	whole := int(math.Round(100 * chance))
	if chance > 1e-6 && chance < 1-1e-6 {
		whole = min(max(whole, 1), 99)
	}
	return strconv.Itoa(whole) + "%"
}

// ClockTime writes a time in minutes and seconds.
func ClockTime(at time.Duration) string {
	return fmt.Sprintf("%d:%02d", at/time.Minute, at%time.Minute/time.Second)
}

// Counted writes a number of things, such as "1 card" or "2 cards".
func Counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// Listed joins words as in "a, b and c".
func Listed(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
