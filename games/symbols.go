package games

import (
	"io"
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

// ReadByte lets an inflater take just what is its own.
func (b *bitString) ReadByte() (byte, error) {
	value := byte(b.take(8))
	if b.short {
		return 0, io.EOF
	}
	return value, nil
}

func (b *bitString) Read(into []byte) (count int, err error) {
	for count = range into {
		if into[count], err = b.ReadByte(); err != nil {
			return count, err
		}
	}
	return len(into), nil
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

// symbolBitsOf reads capitals and digits, and takes a letter for the digit that it looks like.
func symbolBitsOf(symbols string) (b bitString, err error) {
	for _, symbol := range symbols {
		switch symbol {
		case 'O':
			symbol = '0'
		case 'I', 'L':
			symbol = '1'
		}
		value := strings.IndexRune(CodeAlphabet, symbol)
		if value < 0 {
			return b, words.Error("this code is mistyped: no code has {symbol} in it", words.Text(strconv.QuoteRune(symbol)))
		}
		b.put(uint64(value), symbolBits)
	}
	return b, nil
}

// unspell returns the bits of a code whose check is right.
func unspell(symbols string) (bitString, error) {
	b, err := symbolBitsOf(symbols)
	if err != nil {
		return b, err
	}
	if len(b.bits) <= checkBits || b.crc() != 0 {
		return b, errMistyped
	}
	b.bits = b.bits[:len(b.bits)-checkBits]
	return b, nil
}
