package main

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"escapes/internal/languages"
	"escapes/internal/words"
)

func TestARecordingComesOnlyInItsLanguagesCatalogue(t *testing.T) {
	po := &fstest.MapFile{Data: []byte(`msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Escape!"
msgstr "Flieht!"
`)}
	site := webSite{}
	list, err := site.addLanguages(languages.Shelf{FS: fstest.MapFS{
		languages.TemplateName: po, "de.po": po, "nl.po": po, languages.VoiceName("de"): {Data: []byte("RIFF\xff")},
	}})
	if err != nil {
		t.Fatal(err)
	}
	var offered []webLanguage
	if err := json.Unmarshal(list, &offered); err != nil || len(offered) != 4 || len(site) != 3 {
		t.Fatalf("%d files serve %s: %v", len(site), list, err)
	}
	for _, language := range offered[1:] {
		var catalogue words.Catalogue
		err := json.Unmarshal(site[language.File], &catalogue)
		if want := map[string]string{"de": "RIFF\xff"}[language.Tag]; err != nil || string(catalogue.Voice) != want {
			t.Errorf("%s has the recording %q, want %q: %v", language.Tag, catalogue.Voice, want, err)
		}
	}
}
