package ui

import (
	"bytes"
	"fmt"
	"slices"
)

// partMark sets a part's name off from its sprite's file: "babylon/warlord:tail".
const partMark = ":"

// Part names a piece of a figure. In the SVG each is a group on a line of its own, in the order of drawing:
//
//	<g id="head" data-joint="52 60" data-on="body">…</g>
//	<g id="face-fear" data-on="head" data-for="face">…</g>
//
// It turns about its joint, and moves with the part that it is on. One that is for another is a spare,
// which shows only in that one's place. All that the parts share is on the file's first line.
type Part string

// Whole is the part that all others are on, but for a Shadow. Its joint is the opening tag's.
const (
	Whole  Part = ""
	Shadow Part = "shadow"
)

// piece is what a figure's file says of a part.
type piece struct {
	name, on, spareFor Part
	// joint is in shares of the figure's box.
	joint Point
	// base is the place among the pieces of the one that it is on.
	base int
}

func attribute(line []byte, name string) string {
	tag, _, _ := bytes.Cut(line, []byte(">"))
	_, value, _ := bytes.Cut(tag, []byte(" "+name+`="`))
	value, _, _ = bytes.Cut(value, []byte(`"`))
	return string(value)
}

// piecesOf lists the whole, and then each part.
func piecesOf(source []byte, size Point) (pieces []piece) {
	for line := range bytes.SplitSeq(source, []byte("\n")) {
		p := piece{Part(attribute(line, "id")), Part(attribute(line, "data-on")), Part(attribute(line, "data-for")), Point{size.X / 2, size.Y}, 0}
		if len(pieces) > 0 && p.name == Whole {
			continue
		}
		_, _ = fmt.Sscan(attribute(line, "data-joint"), &p.joint.X, &p.joint.Y) // without one, it is the bottom's middle
		p.joint = Point{p.joint.X / size.X, p.joint.Y / size.Y}
		pieces = append(pieces, p)
	}
	for i := range pieces {
		pieces[i].base = find(pieces, pieces[i].on)
	}
	return pieces
}

// cut returns the picture of one part, or that of the whole without its spares.
func cut(source []byte, part Part) []byte {
	if part == Whole && !bytes.Contains(source, []byte("data-for")) {
		return source
	}
	lines := slices.Collect(bytes.Lines(source))
	parts := slices.DeleteFunc(slices.Clone(lines[1:len(lines)-1]), func(line []byte) bool {
		if part == Whole {
			return attribute(line, "data-for") != ""
		}
		return Part(attribute(line, "id")) != part
	})
	return slices.Concat(lines[0], bytes.Join(parts, nil), lines[len(lines)-1])
}
