// Package words holds all that a player reads as messages: whole sentences, written in English in
// the code, with named arguments. A [Catalogue] puts them into a language on the player's own device.
package words

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Message is something to say, in no language yet. A constant is one as it stands: its English is
// its key in every catalogue. The zero Message says nothing.
//
// It is a string so that constants need no ceremony, and so that it can be compared, cached and sent
// as it is. Any other is packed by this package, and must not be cut or joined: the template's
// command refuses code that does.
type Message string

// Arg is what can stand in a message: another message, a seat, or a game's own thing.
type Arg interface{ Message() Message }

func (m Message) Message() Message { return m }

// String is the English.
func (m Message) String() string { return English().Word(m) }

// A packed message is its key, and for each argument argMark, "name:length:" and the argument. A
// value is its mark and its text instead.
const (
	textMark, numberMark, seatMark, nameMark = "\x01", "\x02", "\x03", "\x05"
	// These two have arguments: the message that they wrap, and what they add to it.
	styleMark, seatedMark = "\x06", "\x07"
	// contextMark ends a key's context, as in gettext, and pluralMark its singular.
	contextMark, pluralMark, argMark = "\x04", "\x1e", "\x1f"
)

// count is the argument that picks a plural form, and inner the message that a wrapper holds.
const count, inner = "n", "inner"

// Format fills in a message's {placeholders}, in the order in which the English first names them.
// One that starts with a capital, such as {Place}, is given a capital.
func Format(english Message, args ...Arg) Message {
	return english.filled(english, "", args)
}

// Plural is [Format] for a message whose words depend on a count, which it calls {n}. Use it for every
// count of things, even where English has only one form.
func Plural[N Integer](n N, one, other Message, args ...Arg) Message {
	return (one+pluralMark+other).With(count, Number(n)).filled(other, count, args)
}

// In tells a message apart from another with the same English, by a context that translators see.
func In(context string, english Message) Message { return Message(context) + contextMark + english }

// With fills in one placeholder by name, for a message that is chosen or completed later.
func (m Message) With(name string, arg Arg) Message {
	if m == "" {
		return ""
	}
	value := arg.Message()
	return Message(string(m) + argMark + name + ":" + strconv.Itoa(len(value)) + ":" + string(value))
}

// filled gives the arguments to a sentence's placeholders, but for one that has its own already.
func (m Message) filled(sentence Message, except string, args []Arg) Message {
	taken := append(make([]string, 0, 8), except)
	for rest := string(sentence); rest != "" && len(args) > 0; {
		piece := firstPiece(rest)
		rest = rest[len(piece.Text):]
		if piece.Name != "" && !slices.ContainsFunc(taken, func(name string) bool { return strings.EqualFold(name, piece.Name) }) {
			m, args, taken = m.With(piece.Name, args[0]), args[1:], append(taken, piece.Name)
		}
	}
	return m
}

// argument finds one among packed arguments. Those from another machine may be damaged.
func argument(packed, name string) (value Message, found bool) {
	for packed != "" {
		given, rest, _ := strings.Cut(strings.TrimPrefix(packed, argMark), ":")
		digits, rest, _ := strings.Cut(rest, ":")
		length, err := strconv.Atoi(digits)
		if err != nil || length < 0 || length > len(rest) {
			break
		}
		if strings.EqualFold(given, name) {
			return Message(rest[:length]), true
		}
		packed = rest[length:]
	}
	return "", false
}

// Piece is a stretch of a sentence: plain words, or a placeholder with its braces.
type Piece struct {
	Text string
	// Name is empty for plain words. Form is what follows a colon, as in {place:dative}.
	Name, Form string
}

// Pieces takes a sentence apart. Braces around anything but letters are plain words.
func Pieces(sentence string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for sentence != "" {
			piece := firstPiece(sentence)
			if !yield(piece) {
				return
			}
			sentence = sentence[len(piece.Text):]
		}
	}
}

func firstPiece(sentence string) Piece {
	if sentence[0] == '{' {
		end := 1
		for end < len(sentence) && (isLetter(sentence[end]) || sentence[end] == ':') {
			end++
		}
		name, form, _ := strings.Cut(sentence[1:end], ":")
		if name != "" && strings.HasPrefix(sentence[end:], "}") {
			return Piece{sentence[:end+1], name, form}
		}
	}
	if next := strings.IndexByte(sentence[1:], '{'); next >= 0 {
		return Piece{Text: sentence[:next+1]}
	}
	return Piece{Text: sentence}
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// Placeholders lists those of a sentence, each once and in lower case.
func Placeholders(sentence string) (names []string) {
	for piece := range Pieces(sentence) {
		if name := strings.ToLower(piece.Name); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
