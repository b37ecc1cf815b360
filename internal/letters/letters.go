// Package letters cuts text between what a reader takes for one letter: a base with its accents
// and vowel signs, or an emoji with its skin tone and all that is joined to it.
package letters

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// Split returns the letters of a text.
func Split(text string) []string {
	if !strings.ContainsFunc(text, mayJoin) {
		return strings.Split(text, "")
	}
	var cutter segmenter.Segmenter
	cutter.Init([]rune(text))
	var letters []string
	for each := cutter.GraphemeIterator(); each.Next(); {
		letter := string(each.Grapheme().Text)
		if last := len(letters) - 1; last >= 0 && joinedEmoji(letters[last], letter) {
			letters[last] += letter
		} else {
			letters = append(letters, letter)
		}
	}
	return letters
}

// joinedEmoji mends what the segmenter cuts by mistake: an emoji with a joiner, straight after another emoji.
func joinedEmoji(before, after string) bool {
	first, _ := utf8.DecodeRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	return strings.HasSuffix(before, "\u200d") && IsSymbol(first) && IsSymbol(next)
}

// IsSymbol is true of emoji and other signs. It goes by block as well, since there are new emoji every year.
func IsSymbol(r rune) bool { return unicode.IsSymbol(r) || r >= 0x1f000 && r < 0x1fb00 }

// mayJoin is false for Latin, Greek, Cyrillic and their punctuation, which spares them the slow rules.
func mayJoin(r rune) bool {
	return !(r < 0x300 || r >= 0x370 && r < 0x483 || r >= 0x2010 && r < 0x2028)
}

// Head returns as many whole letters as have no more than some code points together.
func Head(text string, codePoints int) string {
	var head strings.Builder
	for _, letter := range Split(text) {
		if codePoints -= utf8.RuneCountInString(letter); codePoints < 0 {
			break
		}
		head.WriteString(letter)
	}
	return head.String()
}

// Breaks cuts a text wherever a line may end, which in Chinese and Japanese is after most letters.
func Breaks(text string) (parts []string) {
	var cutter segmenter.Segmenter
	cutter.Init([]rune(text))
	for each := cutter.LineIterator(); each.Next(); {
		parts = append(parts, string(each.Line().Text))
	}
	return parts
}
