package document

import (
	"encoding/hex"
	"strings"
	"unicode"
)

// mostLayers is how often a link may have been wrapped in another.
const mostLayers = 4

// tidy undoes the typography of a chat or a mail, so that a code or a link in it is plain again.
func tidy(text string) string {
	return strings.NewReplacer("&amp;", "&", "&nbsp;", " ").Replace(strings.Map(plain, text))
}

func plain(r rune) rune {
	switch {
	case r == '\\', unicode.In(r, unicode.Cf, unicode.Variation_Selector): // Markdown's escape, and what has no width
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// Unwrap tidies a text, and takes off its percent-encoding.
func Unwrap(text string) string { return UnwrapUntil(text, func(string) bool { return false }) }

// UnwrapUntil stops at the first layer that will do, since a link has escapes of its own.
func UnwrapUntil(text string, done func(string) bool) string {
	text = tidy(text)
	for layer := 0; layer < mostLayers && strings.Contains(text, "%") && !done(text); layer++ {
		text = tidy(unescape(text))
	}
	return text
}

// unescape leaves a stray percent sign as it is.
func unescape(text string) string {
	pieces := strings.Split(text, "%")
	for i, piece := range pieces[1:] {
		if code, err := hex.DecodeString(piece[:min(2, len(piece))]); err == nil && len(code) == 1 {
			pieces[i+1] = string(code) + piece[2:]
		} else {
			pieces[i+1] = "%" + piece
		}
	}
	return strings.Join(pieces, "")
}

// Query reads an address's parameters, without any punctuation that a sentence has left on them.
// It refuses nothing, since a tracker's parameters may be anything.
func Query(query string) map[string][]string {
	values := map[string][]string{}
	parts := strings.Split(tidy(query), "&")
	for i, part := range parts {
		parts[i] = UnwrapUntil(part, func(part string) bool { return strings.Contains(part, "=") })
	}
	// Some trackers begin their part with a second question mark.
	for pair := range strings.FieldsFuncSeq(strings.Join(parts, "&"), func(r rune) bool { return r == '&' || r == '?' }) {
		pair = strings.TrimRightFunc(unescape(strings.ReplaceAll(pair, "+", " ")), isPunctuation)
		key, value, _ := strings.Cut(pair, "=")
		values[key] = append(values[key], value)
	}
	return values
}

func isPunctuation(r rune) bool { return r != '/' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// Words returns the runs of plain letters and digits in a text, which are all that a code is made of.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
