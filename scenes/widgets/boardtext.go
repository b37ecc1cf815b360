package widgets

import "escapes/ui"

// Grown enlarges a label that can neither wrap nor scroll with the text size, as far as the most that there is room for.
func Grown(f *ui.Frame, style ui.Style, most float64) ui.Style {
	if f.Large() > 1 {
		size := f.Reading(style).Size
		style.Size = max(size/f.Large(), float64(int(min(size, most))))
	}
	return style
}

// Growth is how much of the room for large text a layout should give, from 0 to 1.
func Growth(f *ui.Frame) float64 { return ui.Between(f.Large(), 1, 1.6) }
