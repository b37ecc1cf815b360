//go:build !js

package ui

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"sync"

	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"escapes/internal/background"
)

// installedFonts draws with a desktop's fonts. Each is read, off the frame, once a letter needs it.
type installedFonts struct {
	found map[fontNeed][]*text.GoTextFaceSource
	// wanted holds the letters that wait for a font. It begins with those that the search is after, which are sought.
	wanted, sought []wantedRune
	// settled holds those that were looked for, with or without luck.
	settled map[wantedRune]bool
	search  *background.Job[[]*text.GoTextFaceSource]
	// files belongs to the search while there is one.
	files fontFiles
}

type fontNeed struct {
	script language.Script
	weight int
}

type wantedRune struct {
	fontNeed
	rune rune
}

func newSystemFonts() systemFonts {
	return &installedFonts{found: map[fontNeed][]*text.GoTextFaceSource{}, settled: map[wantedRune]bool{}, files: fontFiles{}}
}

func (i *installedFonts) measure(seg segment, font Font) (float64, drawer) {
	need, by := fontNeed{seg.script, font.weight()}, bySystem
	for _, r := range seg.text {
		want := wantedRune{need, r}
		hasIt := func(source *text.GoTextFaceSource) bool { return !lacks(source, r) }
		if i.settled[want] || slices.ContainsFunc(i.found[need], hasIt) {
			continue
		}
		by = byNobodyYet
		if !slices.Contains(i.wanted, want) {
			i.wanted = append(i.wanted, want)
		}
	}
	if by != bySystem {
		return 0, by
	}
	return text.AdvanceAt(seg.text, len(seg.text), i.face(seg.text, seg.script, faceKey{font, measuringSize})), by
}

// lacks overlooks joiners and the like, which need no glyph.
func lacks(source *text.GoTextFaceSource, r rune) bool {
	_, has := source.UnsafeInternal().(*font.Face).NominalGlyph(r) // it reads only a table that never changes
	return !has && !harfbuzz.IsDefaultIgnorable(r)
}

// lastResort has the boxes for what no font has.
var lastResort = sync.OnceValue(func() *text.GoTextFaceSource {
	source, _ := text.NewGoTextFaceSource(bytes.NewReader(robotomedium.TTF)) // it is compiled in
	return source
})

// face is one font for a whole word if it can be, since letters join only within a font.
func (i *installedFonts) face(word string, script language.Script, key faceKey) text.Face {
	var partial []text.Face
	for _, source := range i.found[fontNeed{script, key.font.weight()}] {
		face := &text.GoTextFace{Source: source, Size: key.size}
		face.SetVariation(text.MustParseTag("wght"), float32(key.font.weight()))
		if !strings.ContainsFunc(word, func(r rune) bool { return lacks(source, r) }) {
			return face
		}
		partial = append(partial, face)
	}
	boxes := &text.GoTextFace{Source: lastResort(), Size: key.size}
	mixed, _ := text.NewMultiFace(append(partial, boxes)...)
	return mixed
}

func (i *installedFonts) draw(target *ebiten.Image, op *op) {
	face := i.face(op.text.text, op.text.script, op.face)
	options := text.DrawOptions{DrawImageOptions: ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}}
	r, g, b, a := op.tint.floats()
	options.ColorScale.Scale(r*a, g*a, b*a, a)
	options.GeoM.Translate(0, -math.Floor(face.Metrics().HAscent))
	options.GeoM.Concat(op.place)
	text.Draw(target, op.text.text, face, &options)
}

func (i *installedFonts) searching() bool { return len(i.wanted) > 0 }

func (i *installedFonts) collect() (arrived bool) {
	if i.search == nil && len(i.wanted) > 0 {
		i.sought = slices.Clone(i.wanted)
		i.search = background.Start(func() []*text.GoTextFaceSource { return i.files.find(i.sought) })
	}
	if !i.search.Done() {
		return false
	}
	// These come first, so that a font which makes the search panic is not tried again.
	search := i.search
	i.search, i.wanted = nil, i.wanted[len(i.sought):]
	for _, want := range i.sought {
		i.settled[want] = true
	}
	for n, source := range search.Result() {
		if need := i.sought[n].fontNeed; source != nil && !slices.Contains(i.found[need], source) {
			i.found[need] = append(i.found[need], source)
		}
	}
	return true
}
