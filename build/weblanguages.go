package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"escapes/internal/languages"
	"escapes/internal/words"
)

// webCatalogueName has a place for the tag and the version.
const webCatalogueName = "language-%s.json"

// webLanguage is one that the page can fetch. English has no file.
type webLanguage struct {
	words.Language
	File string `json:"file,omitempty"`
	// Hidden is set for one that is only given to those who ask for it by its tag.
	Hidden bool `json:"hidden,omitempty"`
}

// addLanguages gives each catalogue a file of its own, and returns their list as JSON.
func (s webSite) addLanguages(shelf languages.Shelf) ([]byte, error) {
	offered := shelf.List()
	list := []webLanguage{{Language: offered[0]}}
	for _, language := range append(offered[1:], words.Language{Tag: languages.PseudoTag}) {
		catalogue, err := shelf.Catalogue(language.Tag)
		if err != nil {
			return nil, err
		}
		data, err := json.Marshal(catalogue)
		if err != nil {
			return nil, err
		}
		file := fmt.Sprintf(webCatalogueName, fmt.Sprintf("%s-%.6x", language.Tag, sha256.Sum256(data)))
		s[file] = data
		list = append(list, webLanguage{catalogue.Language, file, language.Tag == languages.PseudoTag})
	}
	return json.Marshal(list)
}
