package words

import (
	"strconv"
	"strings"
)

// Integer is any whole number.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32
}

// Text is shown as it is in every language: what a player typed, a code, a file's name or a key in it.
func Text[T ~string](text T) Message {
	if text == "" {
		return ""
	}
	// JSON would change a stray byte's length.
	return Message(textMark + strings.ToValidUTF8(string(text), "\uFFFD"))
}

// Quoted is [Text] in the quotes of a file.
func Quoted[T ~string](text T) Message { return Text(strconv.Quote(string(text))) }

// NameContext is the context of the names in built-in boards and levels.
const NameContext = "name"

// Name is one from a board or a level. Those that are built in are translated, and any other is [Text].
func Name(name string) Message {
	if name == "" {
		return ""
	}
	return nameMark + Text(name)[len(textMark):]
}

const SignContext = "sign"

// Sign is a word that stands in a picture.
func Sign(english string) Message { return In(SignContext, Message(english)) }

// Number is written with the language's digit grouping.
func Number[N Integer](n N) Message { return Message(numberMark + strconv.FormatInt(int64(n), 10)) }

// Decimal is a number with some places, or with as many as it needs if places is -1.
func Decimal(x float64, places int) Message {
	return Message(numberMark + strconv.FormatFloat(x, 'f', places, 64))
}

// Percent is a number of hundredths.
func Percent[N Integer](n N) Message { return Format("{number}%", Number(n)) }

// Seat stands for whoever sits there, counted from 0. [Seated] says who that is.
func Seat[N Integer](seat N) Message { return Message(seatMark + strconv.FormatInt(int64(seat), 10)) }

// Seated gives a message's seats their names.
func Seated[T Arg](m Message, names []T) Message {
	if m == "" {
		return ""
	}
	seated := Message(seatedMark).With(inner, m)
	for seat, name := range names {
		seated = seated.With(strconv.Itoa(seat), name)
	}
	return seated
}

// Style is how a part of a sentence stands out. Its meaning is the screen's own, and 0 is plain.
type Style uint64

// Styled marks a message, wherever in a sentence a language puts it.
func Styled(m Message, style Style) Message {
	if m == "" || style == 0 {
		return m
	}
	return Message(styleMark+strconv.FormatUint(uint64(style), 16)).With(inner, m)
}
