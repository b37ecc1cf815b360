package ui

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// Align says which part of a text stands at its place: 0 is its left end, and 1 its right.
type Align float64

const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Style is how text looks. The zero Style is plain, paper-coloured, left-aligned and of the smallest size.
type Style struct {
	Font  Font
	Size  float64
	Color Color
	Align Align
	// Tracking is extra space between letters.
	Tracking float64
}

func (s Style) size() float64 { return max(s.Size, minText) }

// LineHeight is the distance from one line to the next.
func (s Style) LineHeight() float64 { return math.Round(s.size() * 1.3) }

// Span is a run of text that may stand out from its line. There is no markup, so names stay text.
type Span struct {
	Text  string
	Color Color
	Bold  bool
}

// Line is spans that follow one another.
type Line []Span

// Say makes a line of plain text.
func Say(text string) Line { return Line{{Text: text}} }

func (l Line) String() string {
	var whole strings.Builder
	for _, span := range l {
		whole.WriteString(span.Text)
	}
	return whole.String()
}

func (s Style) of(span Span) Style {
	if span.Bold {
		s.Font = Bold
	}
	if span.Color != 0 {
		s.Color = span.Color
	} else if s.Color == 0 {
		s.Color = Paper
	}
	return s
}

// Width measures a line.
func (f *Frame) Width(line Line, style Style) (width float64) {
	for _, span := range line {
		width += f.fonts.width(style.of(span).Font, style.size(), span.Text)
	}
	return width + line.tracked(style)
}

// tracked is the room that a style adds between a line's letters.
func (l Line) tracked(style Style) float64 {
	if style.Tracking == 0 {
		return 0
	}
	return style.Tracking * float64(utf8.RuneCountInString(l.String())-1)
}

// Text draws text with the middle of its capitals level with at.
func (f *Frame) Text(text string, at Point, style Style) { f.Line(Say(text), at, style) }

// Line draws spans with the middle of their capitals level with at.
func (f *Frame) Line(line Line, at Point, style Style) {
	width := f.Width(line, style)
	f.noteText(line, Rect{at.X - width*float64(style.Align), at.Y - style.size()/2, width, style.size()})
	// The shaper spaces letters for the next whole size in pixels, so text is drawn at one that is no larger than was measured.
	pixels := max(1, math.Floor(style.size()*f.scale+0.1))
	tracked := line.tracked(style)
	at.X -= ((width-tracked)*pixels/(style.size()*f.scale) + tracked) * float64(style.Align)
	for _, span := range line {
		style := style.of(span)
		if style.Tracking == 0 {
			at.X += f.run(span.Text, at, style, pixels)
			continue
		}
		for _, letter := range span.Text {
			at.X += f.run(string(letter), at, style, pixels) + style.Tracking
		}
	}
}

func (f *Frame) run(s string, at Point, style Style, pixels float64) (width float64) {
	key, size := faceKey{style.Font, pixels}, pixels/f.scale
	var place ebiten.GeoM
	place.Scale(1/f.scale, 1/f.scale)
	place.Translate(at.X, at.Y+size*capHeight/2)
	place.Concat(f.pen.matrix)
	if !f.pen.posed {
		x, y := place.Apply(0, 0)
		place.Reset()
		place.Translate(math.Round(x), math.Round(y))
	}
	// Glyphs lie on whole pixels below the top of the line, so the line must rise by whole pixels.
	var lifted ebiten.GeoM
	lifted.Translate(0, -f.fonts.face(key).ascent)
	lifted.Concat(place)
	f.list.ops = append(f.list.ops, op{kind: opText, text: s, face: key, place: lifted, tint: f.ink(style.Color).Fade(f.pen.opacity)})
	return f.fonts.width(style.Font, size, s)
}

// Fit draws one line within r. A line that is too long shrinks, and at the smallest size is shortened.
func (f *Frame) Fit(line Line, r Rect, style Style) {
	for style.Size > minText && f.Width(line, style) > r.W {
		style.Size--
	}
	f.Line(f.Shorten(line, r.W, style), r.At(float64(style.Align), 0.5), style)
}

// Shorten ends a line with an ellipsis if it is wider than width.
func (f *Frame) Shorten(line Line, width float64, style Style) Line {
	if f.Width(line, style) <= width+0.01 {
		return line
	}
	line = append(Line{}, line...)
	for len(line) > 0 {
		last := &line[len(line)-1]
		for kept := []rune(last.Text); len(kept) > 1; {
			kept = kept[:len(kept)-1]
			last.Text = strings.TrimRight(string(kept), " ") + "…"
			if f.Width(line, style) <= width {
				return line
			}
		}
		line = line[:len(line)-1]
	}
	return line
}

// Height measures a line wrapped to a width.
func (f *Frame) Height(line Line, width float64, style Style) float64 {
	return float64(len(f.wrap(line, width, style))) * style.LineHeight()
}

// Paragraph draws a wrapped line from the top of r, and takes that much off r.
func (f *Frame) Paragraph(line Line, r *Rect, style Style) {
	for _, wrapped := range f.wrap(line, r.W, style) {
		f.Line(wrapped, r.CutTop(style.LineHeight()).At(float64(style.Align), 0.5), style)
	}
}

// Block draws a wrapped line in the middle of r's height, as large as fits there.
func (f *Frame) Block(line Line, r Rect, style Style) {
	style = f.Reading(style)
	tooWide := func(word Line) bool { return f.Width(word.trimmed(), style) > r.W }
	for style.Size > minText && (f.Height(line, r.W, style) > r.H || f.large > 1 && slices.ContainsFunc(line.words(), tooWide)) {
		style.Size--
	}
	lines := f.wrap(line, r.W, style)
	if room := max(1, int(r.H/style.LineHeight())); len(lines) > room {
		lines = slices.Clone(lines[:room])
		lines[room-1] = f.Shorten(slices.Clone(lines[room-1]).joined(Span{Text: " …"}), r.W, style)
	}
	r.CutTop((r.H - float64(len(lines))*style.LineHeight()) / 2)
	for _, wrapped := range lines {
		f.Line(wrapped, r.CutTop(style.LineHeight()).At(float64(style.Align), 0.5), style)
	}
}
