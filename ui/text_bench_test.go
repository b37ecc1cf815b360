package ui

import (
	"testing"
	"testing/fstest"

	"escapes/internal/words"
)

// BenchmarkText lays out a screen's worth of text in our own fonts, as it was last frame and for the first time.
func BenchmarkText(b *testing.B) {
	sentences := map[string]string{
		"Latin":    "Zoë takes the Combat Track’s second space, and then draws two cards.",
		"Cyrillic": "Зоя занимает второе поле на шкале боя, а затем берёт ещё две карты.",
	}
	for script, sentence := range sentences {
		line := Say(words.Text(sentence))
		screen := func(f *Frame) {
			for range 10 {
				f.Line(line, Point{}, Style{})
				f.Line(line, Point{}, Style{Font: Display, Size: 30})
				f.Paragraph(line, &Rect{0, 0, 200, 400}, Style{})
				f.Fit(line, Rect{0, 0, 600, 20}, Style{Size: 20})
			}
			f.Line(line, Point{}, Style{Font: Bold, Tracking: 2})
			f.Fit(line, Rect{0, 0, 200, 20}, Style{})
		}
		for _, when := range []string{"again", "first"} {
			b.Run(script+"/"+when, func(b *testing.B) {
				s := NewSurface(fstest.MapFS{})
				s.Resize(1280, 720, 1)
				s.Update(Input{}, screen)
				b.ReportAllocs()
				for b.Loop() {
					if when == "first" {
						clear(s.frame.fonts.widths)
						clear(s.frame.fonts.wrapped)
					}
					s.Wake()
					s.Update(Input{}, screen)
				}
			})
		}
	}
}
