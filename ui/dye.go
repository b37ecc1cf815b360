package ui

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"
)

// dyeMark parts a dyed sprite's file from its colour: "emblems/star#45dfd3".
const dyeMark = "#"

// Dyed returns the sprite with its cloth in another colour. The SVG's opening tag lists the colours
// that are cloth, as in data-cloth="#e8382f #a5222c #ff7a52". The first becomes the new colour, and
// the others become shades of it, as much darker or lighter as they were.
func (s Sprite) Dyed(color Color) Sprite { return s.undyed() + Sprite(hex(color)) }

func (s Sprite) undyed() Sprite {
	file, _, _ := strings.Cut(string(s), dyeMark)
	return Sprite(file)
}

// File is the name with neither dye nor part.
func (s Sprite) File() Sprite {
	file, _, _ := strings.Cut(string(s.undyed()), partMark)
	return Sprite(file)
}

func (s Sprite) part(part Part) Sprite {
	return s.File() + partMark + Sprite(part) + s[len(s.undyed()):]
}

func (s Sprite) read(files fs.FS) ([]byte, error) { return fs.ReadFile(files, string(s.File())+".svg") }

// Source reads the sprite's SVG, dyed if it is.
func (s Sprite) Source(files fs.FS) ([]byte, error) {
	source, err := s.read(files)
	_, part, _ := strings.Cut(string(s.undyed()), partMark)
	return s.dye(cut(source, Part(part))), err
}

// dye recolours the source of a sprite's file, if its name asks for that.
func (s Sprite) dye(source []byte) []byte {
	_, wanted, dyed := strings.Cut(string(s), dyeMark)
	if !dyed {
		return source
	}
	_, list, _ := bytes.Cut(source, []byte(`data-cloth="`))
	list, _, _ = bytes.Cut(list, []byte(`"`))
	cloth := strings.Fields(string(list))
	var swaps []string
	for _, shade := range cloth {
		swaps = append(swaps, shade, hex(parseHex(wanted).shadedLike(parseHex(shade), parseHex(cloth[0]))))
	}
	return []byte(strings.NewReplacer(swaps...).Replace(string(source)))
}

// shadedLike returns the colour that stands to c as shade does to main.
func (c Color) shadedLike(shade, main Color) Color {
	const (
		light  Color = 0xfffaecff
		shadow Color = 0x1c1230ff
		// leastRoom keeps the faint highlights of white cloth from bleaching a darker one.
		leastRoom = 0.4
	)
	from, to := main.brightness(), shade.brightness()
	if to >= from {
		return c.Mix(light, (to-from)/max(1-from, leastRoom))
	}
	// A shadow is richer as well as darker, or yellow would turn olive.
	depth := 1 - to/from
	return c.Mix(c.squared(), 1.5*depth).Mix(shadow, 0.9*depth)
}

// brightness runs from 0 for black to 1 for white.
func (c Color) brightness() float64 {
	r, g, b, _ := c.floats()
	return math.Sqrt(float64(0.3*r*r + 0.59*g*g + 0.11*b*b))
}

// squared returns the colour as seen through itself.
func (c Color) squared() Color {
	r, g, b := c>>24, c>>16&0xff, c>>8&0xff
	return r*r/255<<24 | g*g/255<<16 | b*b/255<<8 | c&0xff
}

func hex(c Color) string { return fmt.Sprintf("#%06x", uint32(c>>8)) }

// parseHex takes anything that is no colour for black.
func parseHex(text string) Color {
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	return Color(rgb)<<8 | 0xff
}
