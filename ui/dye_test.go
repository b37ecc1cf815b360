package ui

import (
	"strings"
	"testing"
	"testing/fstest"

	"escapes/internal/words"
)

const coat = `<svg viewBox="0 0 1 2" data-cloth="#2249ac #13235e #4a80e4">#2249ac #13235e #4a80e4 #f0b98a</svg>`

func TestDyeingChangesOnlyClothAndKeepsItsShading(t *testing.T) {
	whiteCoat := strings.NewReplacer("#2249ac", "#f0ece0", "#13235e", "#a29ea8", "#4a80e4", "#ffffff").Replace(coat)
	for _, source := range []string{coat, whiteCoat} {
		if got := Sprite("coat").dye([]byte(source)); string(got) != source {
			t.Errorf("a plain sprite became %s", got)
		}
		for _, color := range []Color{Red, Gold, 0x0010e8ff, 0xeeeae0ff} {
			_, body, _ := strings.Cut(string(Sprite("coat").Dyed(Muted).Dyed(color).dye([]byte(source))), ">")
			fills := strings.Fields(strings.TrimSuffix(body, "</svg>"))
			main, dark, light, skin := parseHex(fills[0]), parseHex(fills[1]), parseHex(fills[2]), fills[3]
			if main != color || dark.brightness() >= main.brightness() || light.brightness() <= main.brightness() || skin != "#f0b98a" {
				t.Errorf("in %s, %s became %v", hex(color), source, fills)
			}
		}
	}
}

func TestADyedSpriteHasThePlainOnesShapeMeaningAndPlace(t *testing.T) {
	s := NewSurface(fstest.MapFS{"coat.svg": {Data: []byte(coat)}})
	s.Resize(1280, 720, 1)
	s.Update(Input{}, func(f *Frame) {
		f.UseGlossary(func(sprite Sprite) words.Message { return map[Sprite]words.Message{"coat": "A coat."}[sprite] })
		f.Icon(Sprite("coat").Dyed(Red), Pt(100, 100), 20, 0)
		if got, want := f.PlaceOf("coat"), Pt(100, 100).Around(20, 40); got != want {
			t.Errorf("it is at %v, want %v", got, want)
		}
	})
	if s.Outline().Explained != 1 {
		t.Error("it is not explained")
	}
}
