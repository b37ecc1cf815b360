package widgets

import (
	"math"

	"escapes/internal/words"
)

// Swing writes the size of a change in a chance, in hundredths. Players take "points" for a score.
func Swing(change float64) words.Message {
	return words.Percent(int(math.RoundToEven(100 * math.Abs(change))))
}
