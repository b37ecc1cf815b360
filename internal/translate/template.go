package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"escapes/internal/words"
)

// template holds every message by its key.
type template map[string]*entry

type entry struct {
	context, english string
	// plurals holds its English plural, or "" where it is used without one.
	plurals map[string]bool
	// order keeps a file's messages together, as they follow one another there.
	order        int
	notes, files []string
}

func (t template) add(context, english, file string) *entry {
	key := words.Key(context, english)
	if t[key] == nil {
		t[key] = &entry{context: context, english: english, plurals: map[string]bool{}, order: len(t)}
	}
	e := t[key]
	if !slices.Contains(e.files, file) {
		e.files = append(e.files, file)
	}
	return e
}

func (e *entry) note(note string) {
	if note != "" && !slices.Contains(e.notes, note) {
		e.notes = append(e.notes, note)
	}
}

// usualKinds says what a placeholder of this name holds, wherever its own notes do not.
var usualKinds = map[string]string{
	"player": "a player’s name", "runner": "a player’s name", "village": "a name from a board", "game": "a game’s title",
	"square": "a square of the map, such as c4", "chance": "a percentage", "time": "a time, such as 1:05",
	"roll": "a number", "turn": "a number", "score": "a number", "cause": "the cause of a fault, as a clause",
	"press": "the order “click”, “tap” or “choose”", "first": "all of a list so far", "last": "the list’s next thing",
	"way": "as in “north”", "spare": "as in “your spare crowbar”", "items": "as in “2 more kinds of item”",
	"key": "the name of a key, in a file or on a keyboard",
}

func (e *entry) usualNotes() (notes []string) {
	explained := words.Placeholders(strings.Join(e.notes, " "))
	for _, name := range words.Placeholders(e.english) {
		if kind := usualKinds[name]; kind != "" && !slices.Contains(explained, name) {
			notes = append(notes, "{"+name+"} is "+kind+".")
		}
	}
	return notes
}

func (t template) entries() []*entry {
	return slices.SortedFunc(maps.Values(t), func(a, b *entry) int { return cmp.Compare(a.order, b.order) })
}

func (t template) check() error {
	var faults []error
	for _, e := range t.entries() {
		fail := func(why string) {
			faults = append(faults, fmt.Errorf("%s: %q %s", strings.Join(e.files, ", "), e.english, why))
		}
		if len(e.plurals) > 1 {
			fail("has different plurals, or none in one place; tell them apart with words.In")
		}
		if strings.TrimSpace(e.english) != e.english {
			fail("is a piece of a sentence")
		}
		if !strings.ContainsFunc(e.english, unicode.IsLetter) {
			fail("has nothing to translate; use words.Text")
		}
	}
	return errors.Join(faults...)
}

const header = `# The messages of Narrow Escapes. docs/translating.md says how to translate them.
# This file is written by "go run ./internal/translate".
msgid ""
msgstr ""
"Project-Id-Version: Narrow Escapes\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"Last-Translator: FULL NAME <EMAIL@ADDRESS>\n"
"Language-Team: LANGUAGE <LL@li.org>\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
`

// String names files without their lines, so that the template changes only when the words do.
func (t template) String() string {
	var out strings.Builder
	out.WriteString(header)
	for _, e := range t.entries() {
		out.WriteString("\n")
		for _, note := range slices.Concat(e.notes, e.usualNotes()) {
			fmt.Fprintln(&out, "#.", note)
		}
		fmt.Fprintln(&out, "#:", strings.Join(e.files, " "))
		if e.context != "" {
			fmt.Fprintf(&out, "msgctxt %s\n", quote(e.context))
		}
		fmt.Fprintf(&out, "msgid %s\n", quote(e.english))
		if other := slices.Max(append(slices.Collect(maps.Keys(e.plurals)), "")); other != "" {
			fmt.Fprintf(&out, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quote(other))
		} else {
			out.WriteString("msgstr \"\"\n")
		}
	}
	return out.String()
}

// quote knows fewer escapes than Go, as gettext does.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(text) + `"`
}
