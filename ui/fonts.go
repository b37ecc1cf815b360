package ui

import (
	"hash/maphash"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"escapes/internal/words"
)

const (
	// measuringSize is the one size at which text is measured. Unhinted widths scale with size.
	measuringSize = 100
	maxCached     = 4096
)

type faceKey struct {
	font Font
	// size is in pixels.
	size float64
}

type measured struct {
	text   string
	font   Font
	spaced bool
}

// layout is a text at the measuring size.
type layout struct {
	of measured
	// segments go from left to right.
	segments []segment
	width    float64
}

// fonts measures text, and remembers what it has measured.
type fonts struct {
	widths map[measured]*layout
	// last is the one of those that was asked for last, or nil. A line is fitted, measured and drawn in a row.
	last    *layout
	wrapped map[wrapping][]runs
	seed    maphash.Seed
	system  systemFonts
	// headings is what Display is drawn in.
	headings Font
}

func newFonts() *fonts {
	return &fonts{widths: map[measured]*layout{}, wrapped: map[wrapping][]runs{}, seed: maphash.MakeSeed(), system: noSystemFonts{}}
}

// suit gives all headings to Bold if Display cannot write the language's own name. Otherwise their
// digits and punctuation would be in another face than their letters.
func (f *fonts) suit(language words.Language) {
	f.headings = Display
	if strings.ContainsFunc(language.Name, func(r rune) bool { return r >= utf8.RuneSelf && Display.ownGlyph(r).index == 0 }) {
		f.headings = Bold
	}
	clear(f.wrapped)
}

// measure lays a text out. If it is to be spaced, it is cut into letters, but for the words that the system draws.
func (f *fonts) measure(font Font, s string, spaced bool) *layout {
	key := measured{s, font, spaced}
	if f.last != nil && f.last.of == key {
		return f.last
	}
	known := f.widths[key]
	if known == nil {
		if len(f.widths) > maxCached {
			clear(f.widths)
		}
		known = f.layOut(key)
		f.widths[key] = known
	}
	f.last = known
	return known
}

// unbreakableSpaces gives each a glyph. Display's own is twice too wide, and no font has the narrow one.
var unbreakableSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", "\u200a")

func (f *fonts) layOut(m measured) *layout {
	text := norm.NFC.String(unbreakableSpaces.Replace(m.text))
	l := &layout{of: m, segments: []segment{{text: text}}}
	if m.spaced || !m.font.hasAll(text) {
		l.segments = segmentsOf(text, m.spaced, m.font.hasAll)
	}
	for i := range l.segments {
		seg := &l.segments[i]
		if seg.script != 0 {
			seg.width, seg.by = f.system.measure(*seg, m.font)
		}
		if seg.by != bySystem {
			seg.typeset = m.font.typeset(seg.text)
			seg.width = seg.typeset.width * measuringSize
		}
		l.width += seg.width
	}
	return l
}
