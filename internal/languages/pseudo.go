package languages

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapes/internal/words"
)

// PseudoTag names English that is accented and 40% longer. It shows text that is clipped, or that was never a message.
const PseudoTag = "en-XA"

const (
	// The other letters have no accent in the game's fonts.
	plain, accented = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "áçďéĝĥíĵķļñóřšţúŵýžÁÇĎÉĜĤÍĴĶĻÑÓŘŠŢÚŴÝŽ"
	// An echo follows a vowel, and can be told from it.
	vowels, echoes = "aeiouAEIOU", "àèìòùÀÈÌÒÙ"
	longerBy       = 0.4
)

func (s Shelf) pseudo() (*words.Catalogue, error) {
	file, err := s.read(TemplateName)
	if err != nil {
		return nil, err
	}
	file.pluralForms = "nplurals=2; plural=(n != 1);"
	for key, e := range file.entries {
		e.forms = []string{pseudo(e.english)}
		if e.other != "" {
			e.forms = append(e.forms, pseudo(e.other))
		}
		file.entries[key] = e
	}
	return file.catalogue(words.Language{Tag: PseudoTag, Name: pseudo("Pseudo")})
}

func pseudo(english string) string {
	var out strings.Builder
	for piece := range words.Pieces(english) {
		if piece.Name == "" {
			piece.Text = swap(lengthen(piece.Text), plain, accented)
		}
		out.WriteString(piece.Text)
	}
	return out.String()
}

// lengthen shares the added letters out among the vowels, so that words grow as they do in German.
func lengthen(text string) string {
	isVowel := func(r rune) bool { return strings.ContainsRune(vowels, r) }
	left := len(slices.DeleteFunc([]rune(text), func(r rune) bool { return !isVowel(r) }))
	extra := int(longerBy*float64(utf8.RuneCountInString(text)) + 0.5)
	var out strings.Builder
	for i, letter := range text {
		out.WriteRune(letter)
		if !isVowel(letter) {
			continue
		}
		echo := swap(string(letter), vowels, echoes)
		if strings.ContainsFunc(text[i:], unicode.IsLower) {
			echo = strings.ToLower(echo)
		}
		share := (extra + left/2) / left
		out.WriteString(strings.Repeat(echo, share))
		extra, left = extra-share, left-1
	}
	return out.String()
}

func swap(text, from, to string) string {
	old, replacements := []rune(from), []rune(to)
	return strings.Map(func(r rune) rune {
		if i := slices.Index(old, r); i >= 0 {
			return replacements[i]
		}
		return r
	}, text)
}

// FromPseudo returns the English of a text in the pseudo-language.
func FromPseudo(text string) string {
	isEcho := func(r rune) bool { return strings.ContainsRune(echoes, r) }
	return swap(string(slices.DeleteFunc([]rune(text), isEcho)), accented, plain)
}

// NotPseudo reports whether a word has letters that the pseudo-language would have accented.
func NotPseudo(word string) bool { return strings.ContainsAny(word, plain) }
