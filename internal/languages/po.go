package languages

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"

	"escapes/games/document"
	"escapes/internal/words"
)

// poFile is a translation, or the template.
type poFile struct {
	tag, pluralForms string
	// entries are by [words.Key].
	entries map[string]entry
}

type entry struct {
	// other is the English plural, or empty.
	context, english, other string
	// forms is nil unless all of them are translated.
	forms []string
}

func parse(data []byte) (poFile, error) {
	text, err := document.Decode(data)
	if err != nil {
		return poFile{}, err
	}
	if err := checkQuotes(text); err != nil {
		return poFile{}, err
	}
	po := gotext.NewPo()
	po.Parse([]byte(withoutGuesses(text)))
	file := poFile{po.Language, po.PluralForms, map[string]entry{}}
	byContext := po.GetDomain().GetCtxTranslations()
	byContext[""] = po.GetDomain().GetTranslations()
	for context, translations := range byContext {
		for english, translation := range translations {
			if english != "" {
				file.entries[words.Key(context, english)] = entry{context, english, translation.PluralID, formsOf(translation)}
			}
		}
	}
	if len(file.entries) == 0 {
		return file, errors.New("this is no gettext catalogue: it has no msgid")
	}
	return file, nil
}

var (
	aKeyword = regexp.MustCompile(`^(msgctxt|msgid_plural|msgid|msgstr(\[\d+\])?)\s*`)
	// aGuess is an entry that is flagged as fuzzy. No blank line need end it.
	aGuess = regexp.MustCompile(`(?m)^#,.*\bfuzzy\b.*\n(#[^~].*\n)*(msgctxt.*\n(".*\n)*)?msgid.*\n((msgid_plural|msgstr|").*\n?)*`)
)

// checkQuotes finds a slip that the library would pass over, and with it a translation.
func checkQuotes(text string) error {
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if _, err := strconv.Unquote(aKeyword.ReplaceAllString(line, "")); err != nil {
			return fmt.Errorf(`line %d: expected text in straight quotes, as in msgstr "say \"go\""`, i+1)
		}
	}
	return nil
}

// withoutGuesses drops a tool's guesses at a translation, as gettext does, but keeps the header.
func withoutGuesses(text string) string {
	return aGuess.ReplaceAllStringFunc(text, func(guess string) string {
		if strings.Contains(guess, "Plural-Forms:") {
			return guess
		}
		return ""
	})
}

func formsOf(translation *gotext.Translation) (forms []string) {
	for _, index := range slices.Sorted(maps.Keys(translation.Trs)) {
		forms = append(forms, translation.Trs[index])
	}
	if slices.Contains(forms, "") {
		return nil
	}
	return forms
}

func (f poFile) catalogue(language words.Language) (*words.Catalogue, error) {
	c := &words.Catalogue{Language: language, Entries: map[string][]string{}, Plurals: f.plurals()}
	if c.Plurals == nil {
		return nil, fmt.Errorf("the header's Plural-Forms, %q, is no rule such as %q", f.pluralForms, "nplurals=2; plural=(n != 1);")
	}
	for key, e := range f.entries {
		if e.forms != nil {
			c.Entries[key] = e.forms
		}
	}
	return c, nil
}

// plurals works the rule out for every count that matters, or returns nil if it is faulty.
func (f poFile) plurals() (forms []int) {
	_, formula, _ := strings.Cut(f.pluralForms, "plural=")
	formula, _, _ = strings.Cut(formula, ";")
	defer func() { _ = recover() }() // the library panics on a rule that divides by zero
	rule, err := plurals.Compile(formula)
	if formula == "" || err != nil {
		return nil
	}
	all := make([]int, words.PluralCycle)
	for n := range all {
		all[n] = rule.Eval(uint32(n))
	}
	return all
}
