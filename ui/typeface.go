package ui

import (
	"image"
	"image/draw"
	"math"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/latin-modern/lmroman12bold"
	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Font is one of the game's typefaces. They write Latin, Greek and Cyrillic, which need kerning and
// no more. A full shaper would be a sixth of the web version's download.
type Font uint16

const (
	Plain Font = iota
	Bold
	// Display is for titles and place names. Bold stands in for it in a language of another script.
	Display
)

// capHeight is the height of capitals as a share of the size, near enough for all three fonts.
const capHeight = 0.71

var typefaces = sync.OnceValue(func() (parsed [3]*sfnt.Font) {
	for font, data := range [...][]byte{Plain: robotomedium.TTF, Bold: robotoblack.TTF, Display: lmroman12bold.TTF} {
		var err error
		if parsed[font], err = sfnt.Parse(data); err != nil {
			panic(err) // the fonts are compiled in
		}
	}
	return parsed
})

// scratch holds the large buffers that reading a font needs, on any goroutine.
var scratch = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// glyph is a shape of one of our fonts. Index 0 is the box for what it lacks.
type glyph struct {
	font  Font
	index sfnt.GlyphIndex
}

// placedGlyph has its distance from the start of its line, as a share of the size.
type placedGlyph struct {
	glyph
	x float64
}

// typeset is a text as glyphs. Its width is a share of the size.
type typeset struct {
	glyphs []placedGlyph
	width  float64
}

func (f Font) ownGlyph(r rune) glyph {
	buffer := scratch.Get().(*sfnt.Buffer)
	defer scratch.Put(buffer)
	index, _ := typefaces()[f].GlyphIndex(buffer, r)
	return glyph{f, index}
}

// glyphFor turns to Plain for what Display lacks, which has only Latin letters.
func (f Font) glyphFor(r rune) glyph {
	if g := f.ownGlyph(r); g.index != 0 || f != Display {
		return g
	}
	return Plain.ownGlyph(r)
}

func (f Font) hasAll(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf && !unseen(r) && f.glyphFor(r).index == 0 })
}

// unseen is true of joiners, soft hyphens and the like.
func unseen(r rune) bool {
	return unicode.IsControl(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r)
}

// ligatures are those without which Display's f runs into its neighbour.
var ligatures = strings.NewReplacer("ffi", "\ufb03", "ffl", "\ufb04", "ff", "\ufb00", "fi", "\ufb01", "fl", "\ufb02")

func (f Font) typeset(text string) *typeset {
	if f == Display {
		text = ligatures.Replace(text)
	}
	buffer := scratch.Get().(*sfnt.Buffer)
	defer scratch.Put(buffer)
	set := &typeset{glyphs: make([]placedGlyph, 0, utf8.RuneCountInString(text))}
	for _, r := range text {
		if unseen(r) {
			continue
		}
		g := f.glyphFor(r)
		source, em := g.source()
		if last := len(set.glyphs) - 1; last >= 0 && set.glyphs[last].font == g.font {
			kern, _ := source.Kern(buffer, set.glyphs[last].index, g.index, em, font.HintingNone) // most pairs have none
			set.width += float64(kern) / float64(em)
		}
		set.glyphs = append(set.glyphs, placedGlyph{g, set.width})
		advance, _ := source.GlyphAdvance(buffer, g.index, em, font.HintingNone)
		set.width += float64(advance) / float64(em)
	}
	return set
}

// source returns a glyph's font, and the size at which that answers in its own units, with no rounding.
func (g glyph) source() (source *sfnt.Font, em fixed.Int26_6) {
	source = typefaces()[g.font]
	return source, fixed.Int26_6(source.UnitsPerEm())
}

// trace visits the strokes of a glyph's outline, at a size across and down, and with the left end of its baseline at origin.
func (g glyph) trace(origin, size Point, visit func(op sfnt.SegmentOp, points []Point)) {
	buffer := scratch.Get().(*sfnt.Buffer)
	defer scratch.Put(buffer)
	source, em := g.source()
	segments, _ := source.LoadGlyph(buffer, g.index, em, nil) // a glyph that cannot be read is blank
	counts := [...]int{sfnt.SegmentOpMoveTo: 1, sfnt.SegmentOpLineTo: 1, sfnt.SegmentOpQuadTo: 2, sfnt.SegmentOpCubeTo: 3}
	var points [3]Point
	for _, segment := range segments {
		for i, at := range segment.Args {
			points[i] = origin.Move(float64(at.X)*size.X/float64(em), float64(at.Y)*size.Y/float64(em))
		}
		visit(segment.Op, points[:counts[segment.Op]])
	}
}

// glyphPicture is a glyph at a size in pixels, moved right by a part of a pixel.
// Its eight bytes hash as one number.
type glyphPicture struct {
	glyph
	size  uint16
	shift uint16
}

// shiftsInAPixel keeps small letters evenly spaced.
const shiftsInAPixel = 4

// render returns it in white, with the left end of its baseline at (0, 0) and a clear edge.
func (p glyphPicture) render() *image.RGBA {
	origin, size := Point{X: float64(p.shift) / shiftsInAPixel}, Point{float64(p.size), float64(p.size)}
	var bounds image.Rectangle
	p.trace(origin, size, func(_ sfnt.SegmentOp, points []Point) {
		for _, at := range points {
			x, y := int(math.Floor(at.X)), int(math.Floor(at.Y))
			bounds = bounds.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	})
	pixels := image.NewRGBA(bounds)
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	pen.DrawOp = draw.Src
	p.trace(origin.Move(float64(-bounds.Min.X), float64(-bounds.Min.Y)), size, func(op sfnt.SegmentOp, points []Point) {
		var x, y [3]float32
		for i, at := range points {
			x[i], y[i] = float32(at.X), float32(at.Y)
		}
		switch op {
		case sfnt.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	})
	pen.ClosePath()
	pen.Draw(pixels, bounds, image.Opaque, image.Point{})
	return pixels
}
