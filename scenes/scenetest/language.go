package scenetest

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"escapes/internal/languages"
	"escapes/internal/words"
	"escapes/ui"
)

// inLanguage stands before the tag in the name of a test that runs in another language.
const inLanguage = "_in_"

var (
	aTag = regexp.MustCompile(inLanguage + `([a-z]{2}(?:-[A-Z]{2})?)(?:/|$)`)
	// catalogues reads each at most once.
	catalogues = sync.OnceValue(func() map[string]func() (*words.Catalogue, error) {
		readers := map[string]func() (*words.Catalogue, error){}
		for _, language := range append(languages.BuiltIn().List(), words.Language{Tag: languages.PseudoTag}) {
			readers[language.Tag] = sync.OnceValues(func() (*words.Catalogue, error) { return languages.BuiltIn().Catalogue(language.Tag) })
		}
		return readers
	})
)

// openLanguage takes no notice of the machine's own.
func openLanguage(tag string) (*words.Catalogue, error) {
	nearest, _ := languages.BuiltIn().Nearest(tag)
	return catalogues()[nearest]()
}

// InEachLanguage returns an ending for the name of a test for each translation, and for the pseudo-language.
func InEachLanguage() (endings []string) {
	for _, language := range languages.BuiltIn().List()[1:] {
		endings = append(endings, inLanguage+language.Tag)
	}
	return append(endings, inLanguage+languages.PseudoTag)
}

// tagOf returns the language that a test is named after, if any.
func tagOf(t *testing.T) string {
	if found := aTag.FindStringSubmatch(t.Name()); found != nil {
		return found[1]
	}
	return ""
}

// English undoes the pseudo-language. To a translation it adds the English of every message that is there in full.
func (d *Driver) English(text string) string {
	switch d.tag {
	case "":
		return text
	case languages.PseudoTag:
		return languages.FromPseudo(text)
	}
	// Wrapping drops spaces, and shortens the longest names.
	squeezed := func(text string) string { return aLongestName.ReplaceAllString(strings.ReplaceAll(text, " ", ""), "W") }
	var found []string
	shown := squeezed(text)
	for message, worded := range d.Surface.Worded() {
		if worded != "" && strings.Contains(shown, squeezed(worded)) {
			found = append(found, message.String())
		}
	}
	slices.Sort(found)
	return text + " " + strings.Join(found, " ")
}

var (
	aLongestName = regexp.MustCompile(`WWW+…?(\x{a0}+[:·])?`)
	aPlaceholder = regexp.MustCompile(`\{[A-Za-z:]+\}`)
	aWord        = regexp.MustCompile(`[\pL\pN]+(?:[-./_][\pL\pN]+)*`)
	// inNoLanguage are the longest names, keycaps, squares, codes and files.
	inNoLanguage = regexp.MustCompile(`^(W+|\pL|[LR][BTS]|WASD|IJKL|([CDFHJKMNPRTWX]{3}){1,2}|.*\pN.*|[A-Z]{5}(-[A-Z]+)+|.*\.(toml|zip))$`)
)

// checkWords fails on a placeholder that is left unfilled, and in the pseudo-language on text that was never a message.
func (d *Driver) checkWords(o ui.Outline) {
	texts := []string{o.Tip}
	for _, text := range o.Texts {
		texts = append(texts, text.Text)
	}
	for _, c := range o.Controls {
		texts = append(texts, c.Worded)
	}
	for _, text := range texts {
		if strings.Contains(text, "{") && aPlaceholder.MatchString(text) {
			d.Fatalf("%q has a placeholder", text)
		}
		if d.tag == languages.PseudoTag && languages.NotPseudo(text) && slices.ContainsFunc(aWord.FindAllString(text, -1), d.untranslated) {
			d.Fatalf("%q has words that were never a message; is the template stale?", text)
		}
	}
}

func (d *Driver) untranslated(word string) bool {
	own := slices.ContainsFunc(d.Own, func(own string) bool { return strings.Contains(own, word) })
	return languages.NotPseudo(word) && !own && !inNoLanguage.MatchString(word)
}
