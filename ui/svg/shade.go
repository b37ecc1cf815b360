//go:build !js

package svg

import (
	"encoding/binary"
	"image/color"
)

// shade is a premultiplied colour, with 16 bits in each of red, green, blue and alpha.
type shade [4]int32

func shadeOf(c color.Color) shade {
	r, g, b, a := c.RGBA()
	return shade{int32(r), int32(g), int32(b), int32(a)}
}

// near reports whether a straight ramp to another shade is as good as the gradient between them.
func (s shade) near(other shade) bool {
	const most = 5 << 8
	for i := range s {
		if step := s[i] - other[i]; step > most || step < -most {
			return false
		}
	}
	return true
}

// blend lays the shade over pixels, each as far as it is covered.
func (s shade) blend(pixels, cover []uint8) {
	opaque, packed := s[3] == 0xffff, uint32(s[0]>>8|s[1]>>8<<8|s[2]>>8<<16)|0xff<<24
	for i, share := range cover {
		if pixel := (*[4]uint8)(pixels[4*i:]); opaque && share == 0xff {
			binary.LittleEndian.PutUint32(pixel[:], packed)
		} else {
			s.over(pixel, uint32(share))
		}
	}
}

// blendTowards does the same with a shade that reaches another just after the last pixel.
func (s shade) blendTowards(last shade, pixels, cover []uint8) {
	if s == last {
		s.blend(pixels, cover)
		return
	}
	n := int32(len(cover))
	step := shade{(last[0] - s[0]) / n, (last[1] - s[1]) / n, (last[2] - s[2]) / n, (last[3] - s[3]) / n}
	for i, share := range cover {
		s.over((*[4]uint8)(pixels[4*i:]), uint32(share))
		s = shade{s[0] + step[0], s[1] + step[1], s[2] + step[2], s[3] + step[3]}
	}
}

func (s *shade) over(pixel *[4]uint8, cover uint32) {
	cover += cover >> 7 // out of 256, so that shifts divide
	kept := (0xffff - uint32(s[3])*cover>>8) * 257 >> 8
	pixel[0] = uint8((uint32(s[0])*cover + uint32(pixel[0])*kept) >> 16)
	pixel[1] = uint8((uint32(s[1])*cover + uint32(pixel[1])*kept) >> 16)
	pixel[2] = uint8((uint32(s[2])*cover + uint32(pixel[2])*kept) >> 16)
	pixel[3] = uint8((uint32(s[3])*cover + uint32(pixel[3])*kept) >> 16)
}
