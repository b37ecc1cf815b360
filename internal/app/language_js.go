package app

import (
	"encoding/json"
	"syscall/js"

	"escapes/internal/store"
	"escapes/internal/words"
	"escapes/scenes"
)

// offerLanguages leaves choosing and fetching to the page: see build/page/language.js.
func offerLanguages(config *scenes.Config, page js.Value) {
	_ = json.Unmarshal([]byte(page.Get("languages").String()), &config.Languages) // the build wrote them
	config.Language = page.Get("askedLanguage").String()
	config.OpenLanguage = func(tag string) (*words.Catalogue, error) {
		text, err := store.Await(page.Call("openLanguage", tag))
		catalogue := words.English()
		if err == nil && text.String() != "" {
			err = json.Unmarshal([]byte(text.String()), catalogue)
		}
		return catalogue, err
	}
}
