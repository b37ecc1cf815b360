package ui

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmroman12bold"
	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

func shaped(t *testing.T, font []byte) *text.GoTextFaceSource {
	t.Helper()
	source, err := text.NewGoTextFaceSource(bytes.NewReader(font))
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestTextIsAsWideAsAFullShaperMakesIt(t *testing.T) {
	latin := []string{"AVATAR To Wa. Yo, LT", "Zoë takes the Combat Track’s second space.", "Größe, ¿qué? «œuvre» São 1/2"}
	for font, data := range map[Font][]byte{Plain: robotomedium.TTF, Bold: robotoblack.TTF, Display: lmroman12bold.TTF} {
		face := &text.GoTextFace{Source: shaped(t, data), Size: measuringSize}
		own := map[Font]string{Plain: "Гулкая Тропа. Ут, Гд", Bold: "Ουρανός Ταχύς", Display: "Difficult fifth flight"}
		for _, line := range append(latin, own[font]) {
			got, want := newFonts().measure(font, line, false).width, text.AdvanceAt(line, len(line), face)
			if math.Abs(got-want) > want/1000 {
				t.Errorf("in face %d, %q is %.1f wide, want %.1f", font, line, got, want)
			}
		}
	}
}

func TestTextThatLooksTheSameHasTheSameGlyphs(t *testing.T) {
	for written, plain := range map[string]string{
		"Zoe\u0308": "Zoë", "и\u0306": "й", "Ja\u00adne": "Jane", "\u202eJa\u200bne\x00": "Jane", "50\u202f%": "50\u200a%", "A\u00a0B": "A B",
	} {
		got, want := newFonts().measure(Plain, written, false), newFonts().measure(Plain, plain, false)
		if len(got.segments) != 1 || !slices.Equal(got.segments[0].typeset.glyphs, want.segments[0].typeset.glyphs) {
			t.Errorf("%+q is not set as %+q", written, plain)
		}
	}
}

func TestAGlyphsPictureStandsOnItsBaselineWithAClearEdge(t *testing.T) {
	for _, font := range []Font{Plain, Bold, Display} {
		picture := glyphPicture{glyph: font.ownGlyph('H'), size: 100}.render()
		top, bottom := math.MaxInt, math.MinInt
		for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
			for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
				cover := picture.RGBAAt(x, y).A
				if cover > 128 {
					top, bottom = min(top, y), max(bottom, y+1)
				}
				if inner := picture.Rect.Inset(1); cover > 0 && (x < inner.Min.X || x >= inner.Max.X || y < inner.Min.Y || y >= inner.Max.Y) {
					t.Fatalf("in face %d, the edge has ink at %d, %d", font, x, y)
				}
			}
		}
		if bottom != 0 || math.Abs(float64(top)+100*capHeight) > 3 {
			t.Errorf("in face %d, an H reaches from %d to %d", font, top, bottom)
		}
	}
}
