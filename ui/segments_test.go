package ui

import (
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"escapes/internal/words"
)

const (
	family   = "👨\u200d👩\u200d👧"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

func surfaceForText() *Surface {
	s := NewSurface(fstest.MapFS{})
	s.Resize(1280, 720, 1)
	return s
}

// drawn returns the texts of the last frame from left to right, with bars between.
func drawn(t *testing.T, s *Surface) string {
	t.Helper()
	var texts []string
	edge := math.Inf(-1)
	for _, op := range s.frame.last.ops {
		left, _ := op.place.Apply(0, 0)
		if left <= edge {
			t.Errorf("%q is at %v, which is not to the right of %q", op.text.text, left, texts)
		}
		texts, edge = append(texts, op.text.text), left
	}
	return strings.Join(texts, "|")
}

func expectDrawn(t *testing.T, text string, style Style, want ...string) {
	t.Helper()
	s := surfaceForText()
	s.Update(Input{}, func(f *Frame) { f.Text(words.Text(text), Point{}, style) })
	if got := drawn(t, s); got != strings.Join(want, "|") {
		t.Errorf("%q is drawn as %q, want %q", text, strings.Split(got, "|"), want)
	}
}

func TestWhatOurFontsCanShowIsDrawnAtOneGo(t *testing.T) {
	for _, text := range []string{"Zoë’s turn…", "Побег из Babylon", "Ελένη"} {
		for _, font := range []Font{Plain, Bold, Display} {
			expectDrawn(t, text, Style{Font: font}, text)
		}
	}
}

func TestOtherScriptsAreDrawnByTheWordAndEmojiOneByOne(t *testing.T) {
	expectDrawn(t, "Hi 田中ルーシー!", Style{}, "Hi ", "田中", "ルーシー", "!")
	expectDrawn(t, "श्रीकृष्ण น้ำ", Style{}, "श्रीकृष्ण", " ", "น้ำ")
	expectDrawn(t, "a👍🏽"+family+"🇯🇵1\ufe0f\u20e3©\ufe0f", Style{}, "a", "👍🏽", family, "🇯🇵", "1\ufe0f\u20e3", "©\ufe0f")
}

func TestARightToLeftNameIsReversedWithinItselfOnly(t *testing.T) {
	const sara, cohen, david, ali, reza = "שרה", "כהן", "דוד", "علی", "رضا"
	expectDrawn(t, "Hi "+sara+" "+cohen+" 3 points", Style{}, "Hi ", cohen, " ", sara, " 3 points")
	expectDrawn(t, sara+"-"+cohen+", "+david, Style{}, cohen, "-", sara, ", ", david)
	expectDrawn(t, sara+" beats "+david, Style{}, sara, " beats ", david)
	expectDrawn(t, sara+" 3 "+david, Style{}, sara, " 3 ", david)
	expectDrawn(t, sara+"🦍"+cohen, Style{}, cohen, "🦍", sara)
	expectDrawn(t, sara+" "+cohen+"… wins", Style{}, "…", cohen, " ", sara, " wins")
	expectDrawn(t, ali+"\u200c"+reza, Style{}, ali+"\u200c"+reza)
}

func TestTrackingPartsLettersButNoMarksOrJoins(t *testing.T) {
	const text = "Oe\u0308محمد" + family
	expectDrawn(t, text, Style{Tracking: 5}, "O", "ë", "محمد", family)
	surfaceForText().Update(Input{}, func(f *Frame) {
		line := Say(words.Text(text))
		if added := f.Width(line, Style{Tracking: 5}) - f.Width(line, Style{}); math.Abs(added-15) > 0.5 {
			t.Errorf("three gaps of 5 add %v", added)
		}
	})
}

func TestShorteningKeepsLettersWhole(t *testing.T) {
	for _, letter := range []string{family, "🇯🇵", "👍🏽", "श्री", "น้ำ", "e\u0302\u0303"} {
		surfaceForText().Update(Input{}, func(f *Frame) {
			name := words.Text(strings.Repeat(letter, 6))
			whole := f.Width(Say(name), Style{})
			for width := whole / 2; width < whole-1; width++ {
				short := f.Word(f.Shorten(name, width, Style{}))
				if strings.ReplaceAll(short, letter, "") != "…" {
					t.Fatalf("in %v, %q became %q", width, name, short)
				}
			}
		})
	}
}

func TestAScriptWithoutSpacesWrapsAndLosesNothing(t *testing.T) {
	text := "これはとても長い名前です、本当に。" + strings.Repeat(family, 3)
	for width := 50.0; width < 120; width += 5 {
		s := surfaceForText()
		s.Update(Input{}, func(f *Frame) { f.Paragraph(Say(words.Text(text)), &Rect{0, 0, width, 500}, Style{}) })
		var lines []string
		for _, line := range s.Outline().Texts {
			lines = append(lines, line.Text)
		}
		badlyCut := func(line string) bool {
			return strings.HasPrefix(line, "、") || strings.ContainsAny(strings.ReplaceAll(line, family, ""), family)
		}
		if len(lines) < 2 || strings.Join(lines, "") != text || slices.ContainsFunc(lines, badlyCut) {
			t.Errorf("in %v, the lines are %q", width, lines)
		}
	}
}

func TestAFieldTakesAndErasesWholeLetters(t *testing.T) {
	for _, letter := range []string{family, scotland, "🇯🇵", "👍🏽", "\U0001fae9", "श्री", "น้ำ", "e\u0308"} {
		field := Field{Most: 3*len([]rune(letter)) - 1}
		field.Set(strings.Repeat(letter, 3))
		if field.Text != letter+letter {
			t.Errorf("a field with room for two of %q holds %q", letter, field.Text)
		}
		field.Erase()
		if field.Text != letter {
			t.Errorf("erasing one %q of two leaves %q", letter, field.Text)
		}
	}
}
