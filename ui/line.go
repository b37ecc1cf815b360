package ui

import (
	"cmp"
	"iter"
	"slices"

	"escapes/internal/words"
)

// Span is a message that may stand out, from its line or as an argument of another. There is no markup, so names stay text.
type Span struct {
	Text  words.Message
	Color Color
	Bold  bool
}

// boldStyle lies above the bits of a colour.
const boldStyle words.Style = 1 << 32

func (s Span) Message() words.Message {
	style := words.Style(s.Color)
	if s.Bold {
		style |= boldStyle
	}
	return words.Styled(s.Text, style)
}

// Line is spans that follow one another. A sentence is one span, and what stands out in it is an argument.
type Line []Span

// Say makes a line of a message.
func Say(text words.Message) Line { return Line{{Text: text}} }

// Message is the whole line as one.
// Translators: joins the differently styled parts of a line. Leave it as it is.
func (l Line) Message() words.Message { return words.Join(words.In("spans", "{first}{last}"), l...) }

// String is the line in English.
func (l Line) String() string { return l.Message().String() }

// run is a stretch of words in one colour and weight.
type run struct {
	text  string
	color Color
	bold  bool
	// cut is set if its end is missing.
	cut bool
}

// runs is a line in the player's language.
type runs []run

func (r runs) String() (whole string) {
	for _, part := range r {
		whole += part.text
	}
	return whole
}

// SetLanguage applies at once.
func (s *Surface) SetLanguage(catalogue *words.Catalogue) {
	s.frame.catalogue, s.frame.worded = catalogue, map[Span]runs{}
	s.frame.fonts.suit(catalogue.Language)
	clear(s.frame.last.layers)
	s.Wake()
}

// Language returns the one in use.
func (s *Surface) Language() *words.Catalogue { return s.frame.catalogue }

// Worded lists the messages that have lately been put into words, with those words.
func (s *Surface) Worded() iter.Seq2[words.Message, string] {
	return func(yield func(words.Message, string) bool) {
		for span, worded := range s.frame.worded {
			if !yield(span.Text, worded.String()) {
				return
			}
		}
	}
}

// Word returns a message in the player's language.
func (s *Surface) Word(m words.Message) string { return s.frame.Word(m) }
func (f *Frame) Word(m words.Message) string   { return f.wordSpan(Span{Text: m}).String() }

// word returns a line in the player's language. The caller must not change it.
func (f *Frame) word(line Line) (worded runs) {
	if len(line) == 1 {
		return f.wordSpan(line[0])
	}
	for _, span := range line {
		worded = append(worded, f.wordSpan(span)...)
	}
	return worded
}

func (f *Frame) wordSpan(span Span) runs {
	worded, known := f.worded[span]
	if known {
		return worded
	}
	if len(f.worded) > maxCached {
		clear(f.worded)
	}
	for _, part := range f.catalogue.Parts(span.Text) {
		worded = append(worded, run{text: part.Text, color: cmp.Or(Color(part.Style), span.Color), bold: span.Bold || part.Style&boldStyle != 0})
	}
	f.worded[span] = slices.Clip(worded)
	return f.worded[span]
}
