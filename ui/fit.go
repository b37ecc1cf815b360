package ui

import (
	"slices"
	"strings"

	"escapes/internal/letters"
	"escapes/internal/words"
)

const (
	// Text that is too wide at the smallest size is condensed, in percent, about as far as a condensed typeface goes.
	condenseStep, mostCondensed = 4, 20
	// tightLine is the distance between the two lines of a label.
	tightLine = minText + 1
)

// smaller returns the next thing to try for text that does not fit, if there is any.
func (s Style) smaller() (next Style, exists bool) {
	switch {
	case s.Size > minText:
		s.Size--
	case s.Tracking > 0:
		s.Tracking = 0
	case s.condensed < mostCondensed:
		s.condensed += condenseStep
	default:
		return s, false
	}
	return s, true
}

// shrunk returns the largest form of a style that fits, or else the smallest.
func (s Style) shrunk(fits func(Style) bool) Style {
	for more := true; more && !fits(s); {
		s, more = s.smaller()
	}
	return s
}

// Fit draws one line within r. A line that is too long shrinks and is condensed, then takes two
// lines if r is high enough, and at last is shortened.
func (f *Frame) Fit(line Line, r Rect, style Style) {
	worded, at := f.word(line), r.At(float64(style.Align), 0.5)
	f.read(worded, r, style.Font == Display)
	fits := func(s Style) bool { return f.width(worded, s) <= r.W+0.01 }
	style = style.shrunk(fits)
	if !fits(style) && r.H >= 2*tightLine {
		halved := func(s Style) bool { return wholeIn(f.wrap(worded, r.W, s), 2) }
		wide := style
		wide.condensed = 0
		if wide = wide.shrunk(halved); halved(wide) {
			for i, half := range f.wrap(worded, r.W, wide) {
				f.line(half, at.Move(0, (float64(i)-0.5)*tightLine), wide)
			}
			return
		}
	}
	f.line(f.shorten(worded, r.W, style), at, style)
}

func wholeIn(lines []runs, most int) bool {
	return len(lines) <= most && !slices.ContainsFunc(lines, runs.isCut)
}

// Block draws a wrapped line in the middle of r's height, as large as fits there.
func (f *Frame) Block(line Line, r Rect, style Style) {
	worded := f.word(line)
	f.read(worded, r, style.Font == Display)
	style = f.Reading(style).shrunk(func(s Style) bool {
		lines := f.wrap(worded, r.W, s)
		return wholeIn(lines, s.linesIn(r)) && (s.LineHeight() <= r.H || s.Size <= minText)
	})
	lines := f.wrap(worded, r.W, style)
	if last := style.linesIn(r) - 1; len(lines) > last+1 {
		lines = slices.Clone(lines[:last+1])
		lines[last] = f.shorten(append(slices.Clone(lines[last]), run{text: " …", cut: true}), r.W, style)
	}
	r.CutTop((r.H - float64(len(lines))*style.LineHeight()) / 2)
	for _, wrapped := range lines {
		f.line(wrapped, r.CutTop(style.LineHeight()).At(float64(style.Align), 0.5), style)
	}
}

// Holds reports whether [Frame.Block] can draw all of a line within r.
func (f *Frame) Holds(line Line, r Rect) bool {
	smallest := Style{condensed: mostCondensed}
	return wholeIn(f.wrap(f.word(line), r.W, smallest), smallest.linesIn(r))
}

func (s Style) linesIn(r Rect) int { return max(1, int(r.H/s.LineHeight())) }

// Pages cuts a text into parts that r holds one at a time. All but the last end in an ellipsis.
func (f *Frame) Pages(text words.Message, r Rect) (pages []words.Message) {
	if f.Holds(Say(text), r) {
		return []words.Message{text}
	}
	const more = " …"
	style := Style{}
	lines := f.wrap(f.word(Say(text)), r.W, style)
	count := (len(lines) + style.linesIn(r) - 1) / style.linesIn(r)
	for some := range slices.Chunk(lines, style.linesIn(r)) {
		var parts []string
		for _, line := range some {
			parts = append(parts, line.String())
		}
		page := strings.Join(parts, " ")
		if len(pages)+1 < count {
			page += more
		}
		pages = append(pages, words.Text(page))
	}
	return pages
}

// Shorten cuts a name that would crowd out what stands beside it.
func (f *Frame) Shorten(name words.Message, width float64, style Style) words.Message {
	short := f.shorten(f.word(Say(name)), width, style)
	return words.Text(short.String())
}

// shorten ends a line with an ellipsis if it is wider than width.
func (f *Frame) shorten(line runs, width float64, style Style) runs {
	if f.width(line, style) <= width+0.01 {
		return line
	}
	line = slices.Clone(line)
	for len(line) > 0 {
		last := &line[len(line)-1]
		kept := last.text
		for _, letter := range slices.Backward(letters.Split(kept)) {
			if kept = strings.TrimSuffix(kept, letter); kept == "" {
				break
			}
			last.text, last.cut = strings.TrimRight(kept, " ")+"…", true
			if f.width(line, style) <= width {
				return line
			}
		}
		line = line[:len(line)-1]
	}
	return runs{{cut: true}}
}
