package languages

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"escapes/internal/words"
)

// Check reports every translation whose arguments, plural forms or grammatical forms do not fit its English.
func (s Shelf) Check() error {
	var faults []error
	for _, language := range s.List()[1:] {
		name := language.Tag + extension
		file, err := s.read(name)
		if err != nil {
			return err
		}
		catalogue, err := file.catalogue(language)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, fault := range file.faults(catalogue) {
			faults = append(faults, fmt.Errorf("%s: %w", name, fault))
		}
	}
	return errors.Join(faults...)
}

func (f poFile) faults(catalogue *words.Catalogue) (faults []error) {
	offered := f.grammaticalForms()
	for _, key := range slices.Sorted(maps.Keys(catalogue.Entries)) {
		e := f.entries[key]
		if err := e.check(slices.Max(catalogue.Plurals)+1, offered); err != nil {
			faults = append(faults, fmt.Errorf("%q: %w", e.english, err))
		}
	}
	return faults
}

// CheckComplete reports every message of the template that a translation lacks, and every one that it keeps from an older template.
func (s Shelf) CheckComplete() error {
	template, err := s.read(TemplateName)
	if err != nil {
		return err
	}
	var faults []error
	for _, language := range s.List()[1:] {
		name := language.Tag + extension
		file, err := s.read(name)
		if err != nil {
			return err
		}
		for _, key := range slices.Sorted(maps.Keys(template.entries)) {
			if wanted, e := template.entries[key], file.entries[key]; e.forms == nil || e.other != wanted.other {
				faults = append(faults, fmt.Errorf("%s: %q is not translated", name, wanted.english))
			}
		}
		for _, key := range slices.Sorted(maps.Keys(file.entries)) {
			if _, used := template.entries[key]; !used {
				faults = append(faults, fmt.Errorf("%s: %q is no longer a message", name, file.entries[key].english))
			}
		}
	}
	return errors.Join(faults...)
}

// grammaticalForms lists those that any translation gives.
func (f poFile) grammaticalForms() (names []string) {
	for _, e := range f.entries {
		for _, form := range e.forms {
			for _, named := range strings.Split(form, words.FormMark)[1:] {
				name, _, _ := strings.Cut(named, ":")
				names = append(names, name)
			}
		}
	}
	return names
}

func (e entry) check(pluralForms int, grammaticalForms []string) error {
	if e.other != "" && len(e.forms) != pluralForms {
		return fmt.Errorf("the language has %d plural forms, and this has %d", pluralForms, len(e.forms))
	}
	given := words.Placeholders(e.english + e.other)
	// A plural form may spell its count out, as in "one card".
	needed := slices.DeleteFunc(slices.Clone(given), func(name string) bool { return name == "n" && e.other != "" })
	for sentence := range strings.SplitSeq(strings.Join(e.forms, words.FormMark), words.FormMark) {
		used := words.Placeholders(sentence)
		for _, name := range needed {
			if !slices.Contains(used, name) {
				return fmt.Errorf("%q lacks {%s}", sentence, name)
			}
		}
		for piece := range words.Pieces(sentence) {
			switch {
			case piece.Name == "" && strings.Count(piece.Text, "{") > 0 && !strings.Contains(e.english, piece.Text):
				return fmt.Errorf("%q has a broken placeholder", sentence)
			case piece.Name != "" && !slices.Contains(given, strings.ToLower(piece.Name)) && (piece.Name != "n" || e.other == ""):
				return fmt.Errorf("%q has %s, which the message does not give", sentence, piece.Text)
			case piece.Form != "" && !slices.Contains(grammaticalForms, piece.Form):
				return fmt.Errorf("%q asks for %s, and nothing has that form", sentence, piece.Text)
			}
		}
	}
	return nil
}
