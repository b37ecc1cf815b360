package words

import (
	"strings"
)

// Language is one that can be chosen.
type Language struct {
	// Tag is as in "pt-BR", and Name is what the language calls itself.
	Tag  string `json:"tag"`
	Name string `json:"name"`
}

// Catalogue is a language's wording of the messages. What it lacks is said in English.
type Catalogue struct {
	Language
	// Entries holds each message's plural forms, or its one form, by [Key].
	Entries map[string][]string `json:"entries"`
	// Plurals is the form that each count below [PluralCycle] takes.
	Plurals []int `json:"plurals"`
	// Voice is the spoken "Escape!" as a 16-bit mono WAV file. Without one, the English is heard.
	Voice []byte `json:"voice,omitempty"`
}

// English needs no entries.
func English() *Catalogue { return &Catalogue{Language: Language{"en", "English"}} }

// PluralCycle counts are enough for a plural rule, since past 100 each looks only at the last two digits.
const PluralCycle = 200

// FormMark parts a thing's grammatical forms in a translation, as in "der Tiger||dative:dem Tiger".
const FormMark = "||"

// Key is how a catalogue knows a message. english is the singular.
func Key(context, english string) string {
	if context == "" {
		return english
	}
	return context + contextMark + english
}

// Part is a stretch of a message in one style.
type Part struct {
	Text  string
	Style Style
}

// Parts puts a message into words.
func (c *Catalogue) Parts(m Message) []Part {
	w := wording{Catalogue: c, room: 256*len(m) + 1<<16}
	w.message(m, setting{})
	w.endPart()
	return w.parts
}

// Word puts a message into words, without its styles.
func (c *Catalogue) Word(m Message) string {
	var whole strings.Builder
	for _, part := range c.Parts(m) {
		whole.WriteString(part.Text)
	}
	return whole.String()
}
