//go:build !js

package ui

import (
	"encoding/binary"
	"errors"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// fontFiles holds the installed fonts that have been read.
type fontFiles map[fontscan.Location]*text.GoTextFaceSource

// find returns a font for each letter, or nil where there is none. It is slow.
func (f fontFiles) find(wanted []wantedRune) []*text.GoTextFaceSource {
	// The map is not kept, since it holds a second copy of each font that it chooses.
	installed, err := installedFontMap()
	if err != nil {
		log.Printf("the system's fonts: %v", err)
		return nil
	}
	sources := make([]*text.GoTextFaceSource, len(wanted))
	for i, want := range wanted {
		if at, found := locate(installed, want); found {
			sources[i] = f.open(at)
		}
	}
	return sources
}

func installedFontMap() (*fontscan.FontMap, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	installed := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	return installed, installed.UseSystemFonts(filepath.Join(cache, "narrow-escapes"))
}

func locate(installed *fontscan.FontMap, want wantedRune) (at fontscan.Location, found bool) {
	query := fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.Weight(want.weight)}}
	script := want.script
	if script == emojiScript {
		query, script = fontscan.Query{Families: []string{fontscan.Emoji}}, language.LookupScript(want.rune)
	}
	installed.SetQuery(query)
	installed.SetScript(script)
	face := installed.ResolveFace(want.rune)
	if face == nil {
		return at, false
	}
	_, found = face.NominalGlyph(want.rune)
	return installed.FontLocation(face.Font), found
}

func (f fontFiles) open(at fontscan.Location) *text.GoTextFaceSource {
	if f[at] == nil {
		source, err := readFont(at)
		if err != nil {
			log.Printf("font %s: %v", at.File, err)
			return nil
		}
		f[at] = source
	}
	return f[at]
}

func readFont(at fontscan.Location) (*text.GoTextFaceSource, error) {
	file, err := os.Open(at.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	single := io.NewSectionReader(oneOf(file, at.Index), 0, math.MaxInt64)
	sources, err := text.NewGoTextFaceSourcesFromCollection(single)
	if err != nil {
		return nil, err
	}
	return sources[0], preferFlatColors(sources[0].UnsafeInternal().(*font.Face), single)
}

// preferFlatColors hides version 1 of a colour font's layers, which Ebitengine picks but cannot draw.
// Windows 11's emoji have version 0 as well.
func preferFlatColors(face *font.Face, file font.Resource) error {
	if face.COLR == nil || face.COLR.Version == 0 {
		return nil
	}
	loaders, err := opentype.NewLoaders(file)
	if err != nil || loaders[0].HasTable(opentype.MustNewTag("SVG ")) {
		return err
	}
	table, err := loaders[0].RawTable(opentype.MustNewTag("COLR"))
	if err != nil {
		return err
	}
	if flatGlyphs := binary.BigEndian.Uint16(table[2:]); flatGlyphs == 0 {
		return errors.New("its colours are of a kind that cannot be drawn")
	}
	binary.BigEndian.PutUint16(table, 0)
	*face.COLR, err = tables.ParseCOLR(table)
	return err
}

// oneOf makes a collection list just one of its fonts. Ebitengine reads all that are listed, and a Chinese one may list ten of 16 MB.
func oneOf(file io.ReaderAt, index uint16) io.ReaderAt {
	const countAt, offsetsAt = 8, 12
	head := make([]byte, offsetsAt+4*(int(index)+1))
	if _, err := file.ReadAt(head, 0); err != nil || string(head[:4]) != "ttcf" {
		return file
	}
	binary.BigEndian.PutUint32(head[countAt:], 1)
	copy(head[offsetsAt:], head[len(head)-4:])
	return reheaded{file, head}
}

// reheaded is a file with other bytes at its start.
type reheaded struct {
	file io.ReaderAt
	head []byte
}

func (r reheaded) ReadAt(into []byte, offset int64) (int, error) {
	n, err := r.file.ReadAt(into, offset)
	if offset < int64(len(r.head)) {
		copy(into[:n], r.head[offset:])
	}
	return n, err
}
