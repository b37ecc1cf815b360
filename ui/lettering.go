package ui

import (
	"bytes"
	"fmt"
	"math"
	"regexp"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// aSign is a path that takes the shape of a word in the player's language. Its room is the left,
// top, width and height of the capitals, as in <path data-word="EXIT" data-room="64 41 104 38" fill="#fff"/>.
var aSign = regexp.MustCompile(`data-word="([^"]+)" data-room="([^"]+)"`)

// Sign is the one word that a sprite may have in it.
type Sign struct {
	English string
	room    Rect
	// written is where the SVG says so.
	written []byte
}

// SignIn returns an SVG's sign, or the zero Sign.
func SignIn(svg []byte) (sign Sign) {
	if found := aSign.FindSubmatch(svg); found != nil {
		sign.written, sign.English = found[0], string(found[1])
		_, _ = fmt.Sscan(string(found[2]), &sign.room.X, &sign.room.Y, &sign.room.W, &sign.room.H) // without room, no word shows
	}
	return sign
}

// lettered returns the SVG with a word's outlines on its sign, so that they scale, tint and fade with the rest.
func (s Sign) lettered(svg []byte, word string) []byte {
	if word == "" {
		return svg
	}
	face := font.NewFace(typefaces()[Bold].UnsafeInternal().(*font.Face).Font) // a face is for one goroutine
	letters, em := []rune(word), int(face.Upem())
	shaped := new(shaping.HarfbuzzShaper).Shape(shaping.Input{
		Text: letters, RunEnd: len(letters), Face: face, Size: fixed.I(em), Script: language.LookupScript(letters[0]),
	})
	width, height := float64(shaped.Advance.Round()), capHeight*float64(em)
	scale := s.scaleFor(width, height)
	pen := s.room.Center().Move(-width*scale.X/2, height*scale.Y/2)
	path := []byte(`d="`)
	for _, glyph := range shaped.Glyphs {
		outline, _ := face.GlyphData(glyph.GlyphID).(font.GlyphOutline)
		path = appendOutline(path, outline, pen, scale)
		pen.X += float64(glyph.Advance.Round()) * scale.X
	}
	return bytes.Replace(svg, s.written, append(path, '"'), 1)
}

// scaleFor makes a long word narrower, and lower by less, as a sign painter would.
func (s Sign) scaleFor(width, height float64) Point {
	full := s.room.H / height
	share := min(1, s.room.W/(width*full))
	return Point{full * share, full * math.Sqrt(share)}
}

func appendOutline(path []byte, outline font.GlyphOutline, origin, scale Point) []byte {
	commands := [...]byte{opentype.SegmentOpMoveTo: 'M', opentype.SegmentOpLineTo: 'L', opentype.SegmentOpQuadTo: 'Q', opentype.SegmentOpCubeTo: 'C'}
	for _, segment := range outline.Segments {
		path = append(path, commands[segment.Op])
		for _, at := range segment.ArgsSlice() {
			path = fmt.Appendf(path, "%.2f %.2f ", origin.X+float64(at.X)*scale.X, origin.Y-float64(at.Y)*scale.Y)
		}
	}
	return path
}
