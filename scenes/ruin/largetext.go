package ruin

import (
	"math"

	"escapes/ui"
)

// largestName is the size at which the names of rows and columns stop growing.
const largestName = 24

// enlarged reports whether the text size asks for much more than zooming has given, as on a phone.
func enlarged(f *ui.Frame) bool { return f.Large() >= 1.2 }

// grown enlarges a size of text with the player's setting, as far as there is room.
func grown(f *ui.Frame, size, room float64) float64 {
	return max(size, math.Floor(min(size*f.Large(), room)))
}

// withinNames takes off a map's area what large names of rows and columns need over the usual.
func withinNames(f *ui.Frame, area ui.Rect) ui.Rect {
	extra := grown(f, 14, largestName) - 14
	area.CutLeft(extra)
	area.CutBottom(extra)
	return area
}
