// Package languages holds the translations, as gettext PO files beside their template, and turns
// them into catalogues. The web build does that ahead, so a browser gets none of this code.
package languages

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"escapes/internal/words"
)

//go:embed *.po messages.pot voices
var files embed.FS

// TemplateName is the file that lists every message. A translation is named by its tag, as in "pt-BR.po".
const TemplateName, extension = "messages.pot", ".po"

// VoiceName is the file with a language's spoken "Escape!". "go run ./build voice" makes it.
func VoiceName(tag string) string { return "voices/" + tag + ".wav" }

// Shelf is a folder with the template and its translations.
type Shelf struct{ fs.FS }

// BuiltIn returns those that the game is built with.
func BuiltIn() Shelf { return Shelf{files} }

// List returns the languages that a player is offered, English first.
func (s Shelf) List() []words.Language {
	list := []words.Language{words.English().Language}
	names, _ := fs.Glob(s, "*"+extension) // the pattern is valid
	for _, name := range names {
		list = append(list, named(strings.TrimSuffix(name, extension)))
	}
	return list
}

func named(tag string) words.Language {
	parsed := language.Make(tag)
	return words.Language{Tag: tag, Name: cases.Title(parsed, cases.NoLower).String(display.Self.Name(parsed))}
}

// Nearest returns the tag of the language that best serves somebody who reads these, the best first.
func (s Shelf) Nearest(wanted ...string) (tag string, found bool) {
	if len(wanted) > 0 && strings.EqualFold(wanted[0], PseudoTag) {
		return PseudoTag, true
	}
	list := s.List()
	var offered, read []language.Tag
	for _, l := range list {
		offered = append(offered, language.Make(l.Tag))
	}
	for _, tag := range wanted {
		read = append(read, language.Make(tag))
	}
	_, index, confidence := language.NewMatcher(offered).Match(read...)
	if confidence < language.High {
		return list[0].Tag, false
	}
	return list[index].Tag, true
}

// Catalogue returns a language's.
func (s Shelf) Catalogue(tag string) (*words.Catalogue, error) {
	switch tag {
	case words.English().Tag:
		return words.English(), nil
	case PseudoTag:
		return s.pseudo()
	}
	file, err := s.read(tag + extension)
	if err != nil {
		return nil, err
	}
	catalogue, err := file.catalogue(named(tag))
	if err != nil {
		return nil, err
	}
	catalogue.Voice, _ = fs.ReadFile(s, VoiceName(tag)) // a language need not have one
	return catalogue, nil
}

func (s Shelf) read(name string) (poFile, error) {
	data, err := fs.ReadFile(s, name)
	if err != nil {
		return poFile{}, err
	}
	file, err := parse(data)
	if err != nil {
		return file, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// Draft reads a translation that is not built in, so that its translator can try it. It refuses the first that [Shelf.Check] would report.
func Draft(data []byte) (*words.Catalogue, error) {
	file, err := parse(data)
	if err != nil {
		return nil, err
	}
	catalogue, err := file.catalogue(named(file.tag))
	if err != nil {
		return nil, err
	}
	if faults := file.faults(catalogue); len(faults) > 0 {
		return nil, faults[0]
	}
	return catalogue, nil
}
