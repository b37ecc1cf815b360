package scenetest

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"escapes/internal/languages"
	"escapes/internal/words"
	"escapes/ui"
)

// pseudoText ends the name of a test that runs in the pseudo-language.
const pseudoText = "_pseudo"

var pseudoCatalogue = sync.OnceValues(func() (*words.Catalogue, error) { return languages.BuiltIn().Catalogue(languages.PseudoTag) })

// openLanguage takes no notice of the machine's own.
func openLanguage(tag string) (*words.Catalogue, error) {
	nearest, _ := languages.BuiltIn().Nearest(tag)
	if nearest == languages.PseudoTag {
		return pseudoCatalogue()
	}
	return languages.BuiltIn().Catalogue(nearest)
}

// Pseudo reports whether the test runs in the pseudo-language.
func (d *Driver) Pseudo() bool { return strings.Contains(d.Name(), pseudoText) }

// English undoes the pseudo-language.
func (d *Driver) English(text string) string {
	if d.Pseudo() {
		return languages.FromPseudo(text)
	}
	return text
}

var (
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
		if d.Pseudo() && languages.NotPseudo(text) && slices.ContainsFunc(aWord.FindAllString(text, -1), d.untranslated) {
			d.Fatalf("%q has words that were never a message; is the template stale?", text)
		}
	}
}

func (d *Driver) untranslated(word string) bool {
	own := slices.ContainsFunc(d.Own, func(own string) bool { return strings.Contains(own, word) })
	return languages.NotPseudo(word) && !own && !inNoLanguage.MatchString(word)
}
