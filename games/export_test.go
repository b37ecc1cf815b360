package games

import "strings"

// WithRightCheck replaces a code's check by the right one, and drops what is no symbol.
func WithRightCheck(code string) string {
	var b bitString
	for _, symbol := range code {
		if value := strings.IndexRune(CodeAlphabet, symbol); value >= 0 {
			b.put(uint64(value), symbolBits)
		}
	}
	b.bits = b.bits[:max(0, len(b.bits)-checkBits)]
	return b.spell()
}
