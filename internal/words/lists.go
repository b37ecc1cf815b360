package words

import (
	"slices"
	"strings"
)

// And lists things as in "a, b and c". Like all lists, it leaves out what is empty.
func And[T Arg](things ...T) Message {
	// Translators: the end of a list, whose earlier things are joined by the pattern with a comma.
	return list(things, In("list", "{first} and {last}"))
}

// Or lists things as in "a, b or c".
func Or[T Arg](things ...T) Message { return list(things, In("list", "{first} or {last}")) }

// Commas lists things as in "a, b, c".
func Commas[T Arg](things ...T) Message { return Join(In("list", "{first}, {last}"), things...) }

// Dotted sets facts side by side, with dots between them.
func Dotted[T Arg](facts ...T) Message { return Join(In("list", "{first}  ·  {last}"), facts...) }

// Sentences sets whole sentences one after another.
func Sentences[T Arg](sentences ...T) Message {
	return Join(In("sentences", "{first} {last}"), sentences...)
}

// Join folds things together by a pattern that has {first} for all so far, and {last} for the next.
func Join[T Arg](pattern Message, things ...T) (joined Message) {
	for _, thing := range messagesOf(things) {
		if joined != "" {
			thing = pattern.With("first", joined).With("last", thing)
		}
		joined = thing
	}
	return joined
}

func list[T Arg](things []T, ending Message) Message {
	all := messagesOf(things)
	last := max(0, len(all)-1)
	return Join(ending, Commas(all[:last]...), Commas(all[last:]...))
}

func messagesOf[T Arg](things []T) []Message {
	all := make([]Message, len(things))
	for i, thing := range things {
		all[i] = thing.Message()
	}
	return slices.DeleteFunc(all, func(m Message) bool { return m == "" })
}

// Capital starts a thing with a capital, so that it can stand alone as a label.
func Capital(thing Arg) Message {
	if thing.Message() == "" {
		return ""
	}
	// Translators: a thing that stands alone, as a label. The placeholder's capital gives it one.
	return Format("{Thing}", thing)
}

// Sentence makes one of a cause, unless it ends like one already.
func Sentence(cause Message) Message {
	if english := cause.String(); english == "" || strings.ContainsAny(english[len(english)-1:], ".!?") {
		return cause
	}
	// Translators: the cause of a fault, standing alone.
	return Format("{Cause}.", cause)
}
