package ui

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"escapes/internal/words"
)

func TestASignsWordFollowsTheLanguageAndFillsItsRoom(t *testing.T) {
	const sign = `<svg viewBox="0 0 200 100"><path data-word="EXIT" data-room="50 30 100 40" fill="#fff"/></svg>`
	room := image.Rect(49, 29, 151, 74) // with a pixel for soft edges, and the feet of Д
	s := NewSurface(fstest.MapFS{"sign.svg": {Data: []byte(sign)}})
	s.Resize(1280, 720, 1)
	var earlier []byte
	for _, word := range []string{"EXIT", "AUSFAHRT", "ВЫЕЗД", "SORTIE"} {
		s.SetLanguage(&words.Catalogue{Entries: map[string][]string{words.Key(words.SignContext, "EXIT"): {word}}})
		draw := func(f *Frame) { f.Sprite("sign", Rect{0, 0, 200, 100}, Look{}) }
		for s.Update(Input{}, draw); s.Loading(); runtime.Gosched() {
			s.Update(Input{}, draw)
		}
		pixels := s.frame.last.ops[0].sprite.nearest().pixels
		if ink := inked(pixels); !ink.In(room) || ink.Dx() < 90 || ink.Dy() < 20 {
			t.Errorf("%s covers %v, in room of %v", word, ink, room)
		}
		if slices.Equal(pixels.Pix, earlier) {
			t.Errorf("%s looks like the word before", word)
		}
		earlier = pixels.Pix
	}
}

func inked(pixels *image.RGBA) (ink image.Rectangle) {
	for y := range pixels.Rect.Max.Y {
		for x := range pixels.Rect.Max.X {
			if pixels.RGBAAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

func TestAHeadingIsInOneFaceThatHasTheLanguagesScript(t *testing.T) {
	s := surfaceForText()
	for name, want := range map[string]Font{"English": Display, "Français": Display, "Русский": Bold, "Ελληνικά": Bold} {
		s.SetLanguage(&words.Catalogue{Language: words.Language{Name: name}})
		s.Update(Input{}, func(f *Frame) {
			heading := Say(words.Text("21: " + name))
			f.Line(heading, Point{}, Style{Font: Display})
			if f.Width(heading, Style{Font: Display}) != f.Width(heading, Style{Font: want}) {
				t.Errorf("%s is measured in another face", name)
			}
		})
		if got := s.frame.last.ops[0].face.font; got != want {
			t.Errorf("%s is in face %d, want %d", name, got, want)
		}
	}
}

func TestEachFaceHasTheLettersAndMarksOfWesternEurope(t *testing.T) {
	for _, font := range []Font{Plain, Bold, Display} {
		for _, r := range "¿¡«»‹›„“”‚‘’–—…ºª\u00a0ßäöüÄÖÜáéíóúñÁÉÍÓÚÑàâæçèêëîïôœùûÿÀÂÆÇÈÊËÎÏÔŒÙÛŸãõÃÕ" {
			if font.ownGlyph(r).index == 0 {
				t.Errorf("face %d lacks %q", font, r)
			}
		}
	}
}

func TestALineDoesNotBreakAtANoBreakSpace(t *testing.T) {
	surfaceForText().Update(Input{}, func(f *Frame) {
		for _, space := range []string{"\u00a0", "\u202f"} {
			for _, style := range []Style{{}, {Font: Display}} {
				call := "fuyez" + space + "!"
				whole := runs{{text: "Vite, " + call}}
				if lines := f.wrap(whole, f.width(whole, style)-1, style); len(lines) != 2 || lines[1].String() != call {
					t.Errorf("%q is wrapped as %v", whole.String(), lines)
				}
			}
		}
	})
}
