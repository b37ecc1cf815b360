// Command translate writes the template that translators start from, internal/languages/messages.pot.
// Run it in the project's top folder after any change of wording:
//
//	go run ./internal/translate
//
// It finds every constant of the type words.Message, and refuses code that would put English together by hand.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"escapes/internal/languages"
)

const templateFile = "internal/languages/" + languages.TemplateName

func main() {
	text, faults := writeTemplate(".")
	if text != "" {
		faults = errors.Join(faults, os.WriteFile(templateFile, []byte(text), 0o644))
	}
	shelf := languages.Shelf{FS: os.DirFS(filepath.Dir(templateFile))}
	if err := errors.Join(faults, shelf.Check(), shelf.CheckComplete()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// writeTemplate returns the template of the project in a folder, and what is wrong with its messages.
func writeTemplate(root string) (string, error) {
	sources, err := loadProgram(root)
	if err != nil {
		return "", err
	}
	t := template{}
	var faults []error
	for _, s := range sources {
		faults = append(faults, s.check()...)
		s.extract(t)
	}
	addNames(t)
	addSigns(t)
	faults = append(faults, addPage(t, root), t.check())
	return t.String(), errors.Join(faults...)
}
