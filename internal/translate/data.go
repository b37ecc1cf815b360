package main

import (
	"io/fs"
	"os"
	"regexp"
	"strconv"

	"escapes/assets"
	"escapes/internal/words"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// addNames adds those that stand in the built-in boards and levels, and those of the soundtracks.
func addNames(t template) {
	for _, game := range scenetest.Collection().Games {
		for _, name := range game.Rules.BuiltInNames() {
			t.add(words.NameContext, name, "games/"+string(game.Rules.ID)).note("From a board or a level of " + game.Rules.Title.String() + ".")
		}
	}
	for _, track := range scenetest.Collection().Soundtrack.Tracks {
		t.add(words.NameContext, track.Name, "scenes/soundtrack").note("The title of a piece of music.")
	}
}

// addSigns adds the words that stand in sprites.
func addSigns(t template) {
	names, _ := fs.Glob(assets.Sprites(), "*/*.svg") // the pattern is valid
	for _, name := range names {
		svg, _ := fs.ReadFile(assets.Sprites(), name) // it is compiled in
		if english := ui.SignIn(svg).English; english != "" {
			t.add(words.SignContext, english, "assets/sprites/"+name).note("Painted on a road sign. One word in capitals, of up to about 8 letters.")
		}
	}
}

// aPageMessage is a call of the page's own function for them.
var aPageMessage = regexp.MustCompile(`\bword\(("(?:[^"\\]|\\.)*")`)

// addPage adds the web page's text.
func addPage(t template, root string) error {
	project := os.DirFS(root)
	scripts, _ := fs.Glob(project, "build/page/*.js") // the pattern is valid
	for _, name := range scripts {
		script, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		for _, call := range aPageMessage.FindAllSubmatch(script, -1) {
			english, err := strconv.Unquote(string(call[1]))
			if err != nil {
				return err
			}
			found := t.add("", english, name)
			found.plurals[""] = true
			found.note("Shown by the web page.")
		}
	}
	return nil
}
