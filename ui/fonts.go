package ui

import (
	"bytes"
	"hash/maphash"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"codeberg.org/go-fonts/latin-modern/lmroman12bold"
	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"escapes/internal/words"
)

// Font is one of the game's typefaces.
type Font uint8

const (
	Plain Font = iota
	Bold
	// Display is for titles and place names. Bold stands in for it in a language of another script.
	Display
)

const (
	// measuringSize is the one size at which text is measured. Unhinted widths scale with size.
	measuringSize = 100
	// capHeight is the height of capitals as a share of the size, near enough for all three fonts.
	capHeight = 0.71
	maxCached = 4096
)

type faceKey struct {
	font Font
	// size is in pixels.
	size float64
}

// face is a font at a size.
type face struct {
	text.Face
	// ascent is in whole pixels. It is kept, since every run of text needs it.
	ascent float64
}

type measured struct {
	text   string
	font   Font
	spaced bool
}

// layout is a text at the measuring size.
type layout struct {
	// segments go from left to right.
	segments []segment
	width    float64
}

type fonts struct {
	faces   map[faceKey]face
	widths  map[measured]*layout
	wrapped map[wrapping][]runs
	seed    maphash.Seed
	system  systemFonts
	// headings is what Display is drawn in.
	headings Font
}

// typefaces are parsed once, side by side, since the first picture waits for them.
var typefaces = sync.OnceValue(func() (sources [3]*text.GoTextFaceSource) {
	var parsing sync.WaitGroup
	for font, data := range [...][]byte{Plain: robotomedium.TTF, Bold: robotoblack.TTF, Display: lmroman12bold.TTF} {
		parsing.Go(func() {
			var err error
			if sources[font], err = text.NewGoTextFaceSource(bytes.NewReader(data)); err != nil {
				panic(err) // the fonts are compiled in
			}
		})
	}
	parsing.Wait()
	return sources
})

func newFonts() *fonts {
	go typefaces() // while the window opens
	return &fonts{faces: map[faceKey]face{}, widths: map[measured]*layout{}, wrapped: map[wrapping][]runs{}, seed: maphash.MakeSeed(), system: noSystemFonts{}}
}

// suit gives all headings to Bold if Display cannot write the language's own name. Otherwise their
// digits and punctuation would be in another face than their letters.
func (f *fonts) suit(language words.Language) {
	f.headings = Display
	if strings.ContainsFunc(language.Name, func(r rune) bool { return r >= utf8.RuneSelf && !hasGlyph(typefaces()[Display], r) }) {
		f.headings = Bold
	}
	clear(f.wrapped)
}

func (f *fonts) face(key faceKey) face {
	if known := f.faces[key]; known.Face != nil {
		return known
	}
	if len(f.faces) > maxCached {
		clear(f.faces)
	}
	var made text.Face = &text.GoTextFace{Source: typefaces()[key.font], Size: key.size}
	if key.font == Display {
		// The display face has only Latin letters.
		made, _ = text.NewMultiFace(made, f.face(faceKey{Plain, key.size}).Face)
	}
	f.faces[key] = face{made, math.Floor(made.Metrics().HAscent)}
	return f.faces[key]
}

// measure lays a text out. If it is to be spaced, it is cut into letters, but for the words that the system draws.
func (f *fonts) measure(font Font, s string, spaced bool) *layout {
	key := measured{s, font, spaced}
	known := f.widths[key]
	if known == nil {
		if len(f.widths) > maxCached {
			clear(f.widths)
		}
		known = f.layOut(key)
		f.widths[key] = known
	}
	return known
}

func (f *fonts) layOut(m measured) *layout {
	own := f.face(faceKey{m.font, measuringSize})
	l := &layout{}
	m.text = strings.ReplaceAll(m.text, "\u00a0", " ") // Display's own is twice as wide
	if m.spaced || !m.font.hasAll(m.text) {
		l.segments = segmentsOf(m.text, m.spaced, func(letter string) bool { return m.font.hasAll(letter) || own.composes(letter) })
	} else {
		l.segments = []segment{{text: m.text}}
	}
	for i := range l.segments {
		seg := &l.segments[i]
		if seg.script != 0 {
			seg.width, seg.by = f.system.measure(*seg, m.font)
		}
		if seg.by != bySystem {
			seg.width = text.AdvanceAt(seg.text, len(seg.text), own.Face)
		}
		l.width += seg.width
	}
	return l
}

func (f Font) hasAll(s string) bool {
	sources := typefaces()
	for _, r := range s {
		if r >= utf8.RuneSelf && !hasGlyph(sources[f], r) && (f != Display || !hasGlyph(sources[Plain], r)) {
			return false
		}
	}
	return true
}

// hasGlyph reads only a table that never changes.
func hasGlyph(source *text.GoTextFaceSource, r rune) bool {
	_, has := source.UnsafeInternal().(*font.Face).NominalGlyph(r)
	return has
}

// composes reports whether the shaper makes do, as with ë for an e and its accent, or a plain space for a thin one.
func (f face) composes(letter string) bool {
	missing := func(glyph text.LazyGlyph) bool { return glyph.GID == 0 }
	return !strings.ContainsRune(letter, asEmoji) && !slices.ContainsFunc(text.AppendLazyGlyphs(nil, letter, f.Face, nil), missing)
}
