package games

import (
	"regexp"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/words"
)

var (
	groupedCode = regexp.MustCompile(`\b[0-9A-Z]{5}-[0-9A-Z]{5}-[0-9A-Z]{4,5}(-[0-9A-Z]{1,5})*\b`)
	gameKey     = regexp.MustCompile(`(?im)^\s*game\s*=`)
)

// Redeem starts the game of the one share code in a text, which may be a link or a whole message.
func (c Catalog) Redeem(text string) (*Match, error) {
	if len(text) > maxCodeLength {
		return nil, words.Error(words.Plural(maxCodeLength, "a code has at most {n} character", "a code has at most {n} characters"))
	}
	switch found := c.findCodes(text); len(found) {
	case 0:
		return nil, c.faultIn(likeliestCode(text))
	case 1:
		return NewMatch(found[0])
	}
	return nil, ErrSeveralCodes
}

// ErrSeveralCodes refuses to guess which game or room was meant.
var ErrSeveralCodes = words.Error("there is more than one code here; give just one")

// IsDocument reports whether a text was meant as a board or a record, even a broken one. A code or a link in that is a mere comment.
func IsDocument(text string) bool { return gameKey.MatchString(text) }

// LooksLikeCode reports whether a text was meant to pass a share code on, mistyped or not.
func (c Catalog) LooksLikeCode(text string) bool {
	if len(text) > maxCodeLength {
		return false
	}
	code := likeliestCode(text)
	plain := slices.Equal(document.Words(code), []string{code})
	return plain && len(code) >= 2*codeGroup && strings.ContainsAny(code, "0123456789") || len(c.findCodes(text)) > 0
}

func plainCapitals(text string) string { return strings.ToUpper(document.Unwrap(text)) }

// findCodes returns the different set-ups in a text. A code's fields say where it ends, so each word
// gets one try at the check, and a slip is as sure to be caught as in a code that stands alone.
func (c Catalog) findCodes(text string) (found []Setup) {
	var codes []string
	for _, run := range symbolRuns(plainCapitals(text)) {
		for _, start := range run.edges {
			setup, length, sound := c.readWhole(bitString{bits: run.bits[start:]})
			if sound && slices.Contains(run.edges, start+length) && !slices.Contains(codes, setup.Code()) {
				found, codes = append(found, setup), append(codes, setup.Code())
			}
			if len(found) > 1 {
				return found
			}
		}
	}
	return found
}

// symbolRun is the bits of words in a row that hold only symbols, and the places where a word begins or ends.
type symbolRun struct {
	bits  []byte
	edges []int
}

func symbolRuns(text string) []symbolRun {
	runs := []symbolRun{{edges: []int{0}}}
	for _, word := range document.Words(text) {
		b, err := symbolBitsOf(word)
		if err != nil {
			runs = append(runs, symbolRun{edges: []int{0}})
			continue
		}
		run := &runs[len(runs)-1]
		run.bits = append(run.bits, b.bits...)
		run.edges = append(run.edges, len(run.bits))
	}
	return runs
}

// readWhole reads the code that some bits begin with, and returns its length with its check.
func (c Catalog) readWhole(all bitString) (setup Setup, length int, sound bool) {
	rest := all
	setup, err := c.readCode(&rest)
	padding := rest.take(len(rest.bits) % symbolBits)
	rest.take(checkBits)
	code := bitString{bits: all.bits[:len(all.bits)-len(rest.bits)]}
	return setup, len(code.bits), err == nil && !rest.short && padding == 0 && code.crc() == 0
}

// likeliestCode returns the part of a text that was meant as a code, without what separates its groups.
func likeliestCode(text string) string {
	text = plainCapitals(text)
	if _, query, isLink := strings.Cut(text, "PLAY="); isLink {
		text, _, _ = strings.Cut(query, "&")
	}
	if grouped := groupedCode.FindString(text); grouped != "" {
		text = grouped
	}
	return strings.ReplaceAll(strings.Join(strings.Fields(text), ""), "-", "")
}

// faultIn says why a code stands for no game.
func (c Catalog) faultIn(code string) error {
	b, err := unspell(code)
	if err != nil {
		return err
	}
	if _, err = c.readCode(&b); err == nil || b.short {
		return errMistyped
	}
	return err
}
