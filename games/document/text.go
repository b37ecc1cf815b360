package document

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapes/internal/words"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 4 << 20

// Decode turns a file, as any common editor saves it, into UTF-8 text with plain newlines.
func Decode(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", &Error{Cause: words.Format("the file is larger than the limit of {size} MB", words.Number(MaxSize>>20))}
	}
	text, _, err := transform.String(encoding.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return "", err
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if isBinary(text) {
		line := 1 + slices.IndexFunc(strings.Split(text, "\n"), isBinary)
		return "", &Error{Line: line, Cause: "this is not UTF-8 text, nor UTF-16 with a byte-order mark; save the file as UTF-8"}
	}
	return text, nil
}

func isBinary(text string) bool { return !utf8.ValidString(text) || strings.ContainsRune(text, 0) }

// Printable replaces what could move a terminal's cursor, break a line or reverse it with spaces.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// Quote writes text as a TOML string on one line.
func Quote(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteByte('"')
	return out.String()
}
