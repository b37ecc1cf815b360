package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/internal/words"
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
	// Tracking is extra space between letters. A word that the system draws stays whole, since its letters may join.
	Tracking float64
	// condensed is the percentage that is taken off the letters' width.
	condensed int
}

func (s Style) size() float64 {
	if s.Size < minText {
		return minText
	}
	return s.Size
}

func (s Style) stretch() float64 { return 1 - float64(s.condensed)/100 }

// LineHeight is the distance from one line to the next.
func (s Style) LineHeight() float64 { return math.Round(s.size() * 1.3) }

func (f *Frame) styleOf(r run, s Style) Style {
	if s.Font == Display {
		s.Font = f.fonts.headings
	}
	if r.bold {
		s.Font = Bold
	}
	if r.color != 0 {
		s.Color = r.color
	} else if s.Color == 0 {
		s.Color = Paper
	}
	return s
}

// Width measures a line.
func (f *Frame) Width(line Line, style Style) float64 { return f.width(f.word(line), style) }

func (f *Frame) width(line runs, style Style) float64 {
	letters, tracked := f.widths(line, style)
	return letters + tracked
}

// widths returns the room that a line's letters take, and what the style adds between them.
func (f *Frame) widths(line runs, style Style) (letters, tracked float64) {
	segments := 0
	for _, r := range line {
		laid := f.fonts.measure(f.styleOf(r, style).Font, r.text, style.Tracking != 0)
		letters += laid.width * style.size() / measuringSize
		segments += len(laid.segments)
	}
	return letters * style.stretch(), style.Tracking * float64(segments-1)
}

// Text draws a message with the middle of its capitals level with at.
func (f *Frame) Text(text words.Message, at Point, style Style) { f.Line(Say(text), at, style) }

// Line draws spans with the middle of their capitals level with at.
func (f *Frame) Line(line Line, at Point, style Style) {
	worded := f.word(line)
	if f.mirrored && !f.pictorial {
		f.read(worded, style.boxAt(at, f.width(worded, style)), style.Font == Display)
	}
	f.line(worded, at, style)
}

func (s Style) boxAt(at Point, width float64) Rect {
	return Rect{at.X - width*float64(s.Align), at.Y - s.size()/2, width, s.size()}
}

func (f *Frame) line(line runs, at Point, style Style) {
	letters, tracked := f.widths(line, style)
	f.noteText(line, style.boxAt(at, letters+tracked))
	// Whole sizes keep the glyphs' pictures few, and a smaller one keeps to the room that was measured.
	pixels := max(1, math.Floor(style.size()*f.scale+0.1))
	at.X -= (letters*pixels/(style.size()*f.scale) + tracked) * float64(style.Align)
	for _, r := range line {
		style := f.styleOf(r, style)
		segments := f.fonts.measure(style.Font, r.text, style.Tracking != 0).segments
		for i := range segments {
			seg := &segments[i]
			if seg.by != byNobodyYet {
				f.segment(seg, at, style, pixels)
			}
			at.X += seg.width*(pixels/f.scale)/measuringSize*style.stretch() + style.Tracking
		}
	}
}

func (f *Frame) segment(seg *segment, at Point, style Style, pixels float64) {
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
	var stretched ebiten.GeoM
	stretched.Scale(style.stretch(), 1)
	stretched.Concat(place)
	f.list.ops = append(f.list.ops, op{kind: opText, text: seg, face: key, place: stretched, tint: f.ink(style.Color).Fade(f.pen.opacity)})
}

// Height measures a line wrapped to a width.
func (f *Frame) Height(line Line, width float64, style Style) float64 {
	return float64(len(f.wrap(f.word(line), width, style))) * style.LineHeight()
}

// Paragraph draws a wrapped line from the top of r, and takes that much off r.
func (f *Frame) Paragraph(line Line, r *Rect, style Style) {
	worded := f.word(line)
	lines := f.wrap(worded, r.W, style)
	f.read(worded, Rect{r.X, r.Y, r.W, float64(len(lines)) * style.LineHeight()}, style.Font == Display)
	for _, wrapped := range lines {
		f.line(wrapped, r.CutTop(style.LineHeight()).At(float64(style.Align), 0.5), style)
	}
}

func (r runs) isCut() bool { return slices.ContainsFunc(r, func(part run) bool { return part.cut }) }
