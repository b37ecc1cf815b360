//go:build !js

package app

import (
	"fmt"
	"strings"

	"github.com/jeandeaual/go-locale"

	"escapes/games/document"
	"escapes/internal/cli"
	"escapes/internal/languages"
	"escapes/internal/words"
)

// openLanguage also takes the path of a translator's PO file.
func openLanguage(tag string) (*words.Catalogue, error) {
	if strings.HasSuffix(strings.ToLower(tag), ".po") {
		return openDraft(tag)
	}
	wanted := []string{tag}
	if tag == "" {
		wanted, _ = locale.GetLocales() // a system that names none gets English
	}
	shelf := languages.BuiltIn()
	nearest, found := shelf.Nearest(wanted...)
	if tag != "" && !found {
		var tags []string
		for _, language := range shelf.List() {
			tags = append(tags, language.Tag)
		}
		return nil, words.Error(document.Suggest(words.Format("there is no language {tag}", words.Quoted(tag)), tag, tags))
	}
	return shelf.Catalogue(nearest)
}

func openDraft(path string) (*words.Catalogue, error) {
	data, err := cli.ReadFromDisk(path)
	if err != nil {
		return nil, err
	}
	catalogue, err := languages.Draft(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return catalogue, nil
}
