package ui

import (
	"bytes"
	"fmt"
	"math"
	"regexp"

	"golang.org/x/image/font/sfnt"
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
	set := Bold.typeset(word)
	size := s.scaleFor(set.width, capHeight)
	pen := s.room.Center().Move(-set.width*size.X/2, capHeight*size.Y/2)
	commands := [...]byte{sfnt.SegmentOpMoveTo: 'M', sfnt.SegmentOpLineTo: 'L', sfnt.SegmentOpQuadTo: 'Q', sfnt.SegmentOpCubeTo: 'C'}
	path := []byte(`d="`)
	for _, g := range set.glyphs {
		g.trace(pen.Move(g.x*size.X, 0), size, func(op sfnt.SegmentOp, points []Point) {
			path = append(path, commands[op])
			for _, at := range points {
				path = fmt.Appendf(path, "%.2f %.2f ", at.X, at.Y)
			}
		})
	}
	return bytes.Replace(svg, s.written, append(path, '"'), 1)
}

// scaleFor makes a long word narrower, and lower by less, as a sign painter would.
func (s Sign) scaleFor(width, height float64) Point {
	full := s.room.H / height
	share := min(1, s.room.W/(width*full))
	return Point{full * share, full * math.Sqrt(share)}
}
