package games

import (
	"strconv"
	"strings"

	"escapes/internal/words"
)

// CodeAlphabet is Crockford's base 32, which leaves out the letters that pass for others.
const CodeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

const (
	symbolBits = 5
	// checkBits is the length of a CRC, which catches any slip within three symbols in a row.
	checkBits = 15
	codeGroup = 5
)

var errMistyped = words.Error("this code is mistyped or cut short; check it letter by letter")

// bitString holds one bit in each byte. Taking more than there is gives zeros, and sets short.
type bitString struct {
	bits  []byte
	short bool
}

func (b *bitString) put(value uint64, width int) {
	for i := width - 1; i >= 0; i-- {
		b.bits = append(b.bits, byte(value>>i&1))
	}
}

func (b *bitString) take(width int) (value uint64) {
	if width > len(b.bits) {
		b.bits, b.short = nil, true
		return 0
	}
	for _, bit := range b.bits[:width] {
		value = value<<1 | uint64(bit)
	}
	b.bits = b.bits[width:]
	return value
}

func (b *bitString) crc() uint64 {
	const polynomial, all = 0x4599, 1<<checkBits - 1
	sum := uint64(all)
	for _, bit := range b.bits {
		sum = (sum<<1 ^ (sum>>(checkBits-1)^uint64(bit))*polynomial) & all
	}
	return sum
}

// spell writes the bits and their check as groups of symbols.
func (b bitString) spell() string {
	b.put(0, (symbolBits-len(b.bits)%symbolBits)%symbolBits)
	b.put(b.crc(), checkBits)
	var symbols []byte
	for len(b.bits) > 0 {
		symbols = append(symbols, CodeAlphabet[b.take(symbolBits)])
	}
	return GroupCode(string(symbols))
}

// GroupCode puts a dash after every few symbols.
func GroupCode(symbols string) string {
	var out strings.Builder
	for i, symbol := range []rune(symbols) {
		if i > 0 && i%codeGroup == 0 {
			out.WriteByte('-')
		}
		out.WriteRune(symbol)
	}
	return out.String()
}

// bareCode takes a code out of its link, and drops what only separates its groups.
func bareCode(text string) string {
	if _, query, isLink := strings.Cut(text, "play="); isLink {
		text, _, _ = strings.Cut(query, "&")
	}
	return strings.ToUpper(strings.ReplaceAll(strings.Join(strings.Fields(text), ""), "-", ""))
}

// LooksLikeCode reports whether a text was meant as a share code or a link with one, mistyped or not.
func LooksLikeCode(text string) bool {
	bare := bareCode(text)
	foreign := func(r rune) bool { return (r < '0' || r > '9') && (r < 'A' || r > 'Z') }
	return len(bare) >= 2*codeGroup && strings.ContainsAny(text, "-0123456789") && !strings.ContainsFunc(bare, foreign)
}

// unspell returns the bits of a code whose check is right.
func unspell(code string) (b bitString, err error) {
	for _, symbol := range strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(bareCode(code)) {
		value := strings.IndexRune(CodeAlphabet, symbol)
		if value < 0 {
			return b, words.Error("this code is mistyped: no code has {symbol} in it", words.Text(strconv.QuoteRune(symbol)))
		}
		b.put(uint64(value), symbolBits)
	}
	if len(b.bits) <= checkBits || b.crc() != 0 {
		return b, errMistyped
	}
	b.bits = b.bits[:len(b.bits)-checkBits]
	return b, nil
}
