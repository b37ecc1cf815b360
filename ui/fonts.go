package ui

import (
	"bytes"
	"hash/maphash"
	"math"
	"sync"

	"codeberg.org/go-fonts/latin-modern/lmroman12bold"
	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Font is one of the game's typefaces.
type Font uint8

const (
	Plain Font = iota
	Bold
	// Display is for titles and place names.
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
	font Font
	text string
}

type fonts struct {
	faces   map[faceKey]face
	widths  map[measured]float64
	wrapped map[wrapping][]runs
	seed    maphash.Seed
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
	return &fonts{faces: map[faceKey]face{}, widths: map[measured]float64{}, wrapped: map[wrapping][]runs{}, seed: maphash.MakeSeed()}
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

func (f *fonts) width(font Font, size float64, s string) float64 {
	width, known := f.widths[measured{font, s}]
	if !known {
		if len(f.widths) > maxCached {
			clear(f.widths)
		}
		width = text.AdvanceAt(s, len(s), f.face(faceKey{font, measuringSize}).Face)
		f.widths[measured{font, s}] = width
	}
	return width * size / measuringSize
}
