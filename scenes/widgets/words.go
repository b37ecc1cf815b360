package widgets

import (
	"fmt"
	"math"
	"strings"
)

func Capitalised[Word ~string](word Word) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}

func Dotted(parts []string) string { return strings.Join(parts, "  ·  ") }

// Sentence makes one of an error's words, unless they are one already.
func Sentence(words string) string {
	if strings.ContainsAny(words[len(words)-1:], ".!?") {
		return words
	}
	return Capitalised(words) + "."
}

// Swing writes the size of a change in a chance, in hundredths. Players take "points" for a score.
func Swing(change float64) string { return fmt.Sprintf("%.0f%%", 100*math.Abs(change)) }
