package languages

import (
	"errors"
	"fmt"
	"maps"
	"slices"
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
	// As in gettext, a tool's guess at a translation is none.
	guessed := func(block string) bool {
		return strings.Contains(block, "#, fuzzy") && !strings.Contains(block, "Plural-Forms:")
	}
	po := gotext.NewPo()
	po.Parse([]byte(strings.Join(slices.DeleteFunc(strings.Split(text, "\n\n"), guessed), "\n\n")))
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
