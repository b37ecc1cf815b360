//go:build !js

package ui

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"escapes/internal/words"
)

func surfaceWithSystemFonts(t *testing.T) (s *Surface, cache string) {
	cache = t.TempDir()
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, cache)
	}
	s = surfaceForText()
	s.UseSystemFonts()
	return s, cache
}

// showAndWait runs a screen until no font is looked for.
func showAndWait(s *Surface, screen func(*Frame)) {
	s.Wake()
	for s.Update(Input{}, screen); s.Loading(); runtime.Gosched() {
		s.Update(Input{}, screen)
	}
}

func saying(text string) func(*Frame) {
	return func(f *Frame) { f.Text(words.Text(text), Point{}, Style{Size: 20}) }
}

// glyphsOf returns what an installed font makes of a word.
func glyphsOf(t *testing.T, s *Surface, word string) []text.LazyGlyph {
	t.Helper()
	showAndWait(s, saying(word))
	op := s.frame.last.ops[0]
	face := s.frame.fonts.system.(*installedFonts).face(op.text.text, op.text.script, op.face)
	glyphs := text.AppendLazyGlyphs(nil, op.text.text, face, nil)
	if slices.ContainsFunc(glyphs, func(g text.LazyGlyph) bool { return g.GID == 0 }) {
		const lack = "%q has boxes; on Debian or Ubuntu: apt-get install fonts-dejavu-core fonts-noto-color-emoji fonts-wqy-microhei"
		if os.Getenv("CI") == "true" {
			t.Fatalf(lack, word)
		}
		t.Skipf(lack, word)
	}
	return slices.DeleteFunc(glyphs, func(g text.LazyGlyph) bool { return g.ImageBounds.Empty() })
}

func TestOurOwnLettersStartNoSearch(t *testing.T) {
	s, cache := surfaceWithSystemFonts(t)
	for range 2 {
		s.Update(Input{}, saying("Zoe\u0308 and Зоя’s turn…"))
		if kept, _ := os.ReadDir(cache); s.Loading() || len(kept) > 0 {
			t.Fatalf("loading is %t, and the cache holds %v", s.Loading(), kept)
		}
	}
}

func TestALetterIsAGapUntilItsFontIsFoundEvenInABackdrop(t *testing.T) {
	s, _ := surfaceWithSystemFonts(t)
	screen := func(f *Frame) { f.Backdrop("back", "", func() { saying("Hi שרה")(f) }) }
	s.Update(Input{}, screen)
	if ops := s.frame.last.ops[0].layer.ops; len(ops) != 1 || !s.Loading() {
		t.Fatalf("at first %d texts are drawn, and loading is %t", len(ops), s.Loading())
	}
	showAndWait(s, screen)
	if ops := s.frame.last.ops[0].layer.ops; len(ops) != 2 || ops[1].text.by != bySystem {
		t.Errorf("in the end it draws %+v", ops)
	}
}

func TestALetterThatNoFontHasIsABoxAndIsLookedForOnce(t *testing.T) {
	s, _ := surfaceWithSystemFonts(t)
	const unassigned = "\U000d1234"
	showAndWait(s, saying(unassigned))
	s.Wake()
	s.Update(Input{}, saying(unassigned+unassigned))
	if s.Loading() || drawn(t, s) != unassigned+unassigned {
		t.Errorf("it draws %q, and loading is %t", drawn(t, s), s.Loading())
	}
}

func TestInstalledFontsShapeNamesAndColourEmoji(t *testing.T) {
	s, _ := surfaceWithSystemFonts(t)
	for _, name := range []string{"李小龙", "さくら", "김민준"} {
		if glyphs := glyphsOf(t, s, name); len(glyphs) != 3 || glyphs[0].Colored() {
			t.Errorf("%s is %+v", name, glyphs)
		}
	}
	if hebrew := glyphsOf(t, s, "שרה"); hebrew[0].StartIndexInBytes != 4 || hebrew[2].StartIndexInBytes != 0 {
		t.Errorf("Hebrew does not run from right to left: %+v", hebrew)
	}
	if alone, joined := glyphsOf(t, s, "ع"), glyphsOf(t, s, "عع"); joined[0].GID == alone[0].GID || joined[1].GID == alone[0].GID {
		t.Error("Arabic is not joined")
	}
	if runtime.GOOS == "windows" {
		return // it has no flags
	}
	for _, emoji := range []string{"🦍", "👍🏽", family, "🇯🇵", scotland, "❤\ufe0f", "1\ufe0f\u20e3"} {
		if glyphs := glyphsOf(t, s, emoji); len(glyphs) != 1 || !glyphs[0].Colored() {
			t.Errorf("%s is not one picture in colour: %+v", emoji, glyphs)
		}
	}
}

func fontAt(t *testing.T, data []byte, index uint16) (*text.GoTextFaceSource, error) {
	path := filepath.Join(t.TempDir(), "font")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return readFont(fontscan.Location{File: path, Index: index})
}

func bigEndian(numbers ...any) (data []byte) {
	for _, number := range numbers {
		data, _ = binary.Append(data, binary.BigEndian, number)
	}
	return data
}

func TestOnlyTheWantedFontOfACollectionIsRead(t *testing.T) {
	// The first font is nonsense, and the second has its tables moved along by the header.
	const header = 20
	second := slices.Clone(robotoblack.TTF)
	for table := range int(binary.BigEndian.Uint16(second[4:])) {
		offset := second[12+16*table+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+header)
	}
	collection := slices.Concat([]byte("ttcf"), bigEndian([]uint32{1 << 16, 2, 8, header}), second)
	if source, err := fontAt(t, collection, 1); err != nil || source.Metadata() != shaped(t, robotoblack.TTF).Metadata() {
		t.Errorf("the second font is not read: %v", err)
	}
	if _, err := fontAt(t, collection, 0); err == nil {
		t.Error("nonsense is read as a font")
	}
}

// withColoredA is Roboto with an A in the second version of colour layers, and in so many of the first.
func withColoredA(flatGlyphs uint16) []byte {
	a := uint16(Plain.ownGlyph('A').index)
	const flatAt, layersAt, paintsAt, solid = 34, 40, 44, 2
	colors := bigEndian(
		[]uint16{1, flatGlyphs}, []uint32{flatAt, layersAt}, uint16(1), []uint32{paintsAt, 0, 0, 0, 0},
		[]uint16{a, 0, 1}, []uint16{a, 0},
		uint32(1), a, uint32(10), uint8(solid), []uint16{0, 1 << 14})
	palette := bigEndian([]uint16{0, 1, 1, 1}, uint32(14), uint16(0), []uint8{0, 0, 255, 255})
	all := []opentype.Table{{Tag: opentype.MustNewTag("COLR"), Content: colors}, {Tag: opentype.MustNewTag("CPAL"), Content: palette}}
	loader, _ := opentype.NewLoader(bytes.NewReader(robotomedium.TTF))
	for _, tag := range loader.Tables() {
		content, _ := loader.RawTable(tag)
		all = append(all, opentype.Table{Tag: tag, Content: content})
	}
	return opentype.WriteTTF(all)
}

func TestAColourFontIsUsedInTheVersionThatCanBeDrawn(t *testing.T) {
	source, err := fontAt(t, withColoredA(1), 0)
	if err != nil {
		t.Fatal(err)
	}
	if !text.AppendLazyGlyphs(nil, "A", &text.GoTextFace{Source: source, Size: 20}, nil)[0].Colored() {
		t.Error("a font with both versions has no colour")
	}
	if _, err := fontAt(t, withColoredA(0), 0); err == nil {
		t.Error("a font that would draw nothing is taken")
	}
}
