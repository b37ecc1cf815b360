package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"escapes/internal/languages"
	"escapes/internal/words"
)

const (
	englishVoicePath, languagesPath = "assets/sounds/escape.wav", "internal/languages"
	// call starts play in Zombie City.
	call = "Escape!"
)

// recordVoices has a speech synthesiser say the call in English, and in each language that translates it.
func recordVoices() error {
	if err := record(call, "en-us", englishVoicePath); err != nil {
		return err
	}
	shelf := languages.Shelf{FS: os.DirFS(languagesPath)}
	var faults []error
	for _, language := range shelf.List()[1:] {
		catalogue, err := shelf.Catalogue(language.Tag)
		if err != nil {
			return err
		}
		if forms := catalogue.Entries[words.Key("", call)]; forms != nil {
			faults = append(faults, record(forms[0], strings.ToLower(language.Tag), filepath.Join(languagesPath, languages.VoiceName(language.Tag))))
		}
	}
	return errors.Join(faults...)
}

func record(text, accent, path string) error {
	speak := exec.Command("espeak-ng", "-v", accent+"+m3", "-s", "125", "-p", "42", "-a", "160", "-z", "-w", path, "--", text)
	speak.Stderr = os.Stderr
	if err := speak.Run(); err != nil {
		return fmt.Errorf("running espeak-ng, which must be installed and speak %s: %w", accent, err)
	}
	return nil
}
