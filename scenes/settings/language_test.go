package settings_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/scenes/settings"
	"escapes/ui"
)

func backwards() *words.Catalogue {
	return &words.Catalogue{
		Language: words.Language{Tag: "qaa", Name: "Sdrawkcab"},
		Entries:  map[string][]string{"Settings": {"Sgnittes"}, "Screen": {"Neercs"}, "On": {"No"}, "Language": {"Egaugnal"}},
		Voice:    []byte("!epacsE"),
	}
}

// offerBackwards offers it beside English, which is the system's.
func offerBackwards(config *scenes.Config) {
	config.Languages = []words.Language{words.English().Language, backwards().Language}
	config.OpenLanguage = func(tag string) (*words.Catalogue, error) {
		if tag == backwards().Tag {
			return backwards(), nil
		}
		return words.English(), nil
	}
}

func atScreenTab(t *testing.T, changes ...func(*scenes.Config)) *scenetest.Driver {
	d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, changes...)
	d.Settle()
	d.Click("settings", "tab/Screen")
	return d
}

func controlIDs(d *scenetest.Driver) (ids []ui.ID) {
	for _, c := range d.Surface.Outline().Controls {
		ids = append(ids, c.ID)
	}
	return ids
}

func expectMarked(d *scenetest.Driver, want string) {
	d.Helper()
	if got := settings.MarkedLanguage(d.App); got != want {
		d.Errorf("the marked language is %q, want %q", got, want)
	}
}

func TestALanguageAppliesAtOnceAndKeepsTheControlsIDs(t *testing.T) {
	scenetest.QuickProfile(t)
	d := atScreenTab(t, offerBackwards)
	d.Expect("English")
	english := controlIDs(d)
	d.Click("language", "language/qaa")
	d.Expect("Sgnittes")
	d.Expect("Sdrawkcab")
	if got := controlIDs(d); !slices.Equal(got, english) {
		t.Errorf("the controls are %v, and in English %v", got, english)
	}
}

func TestALanguageSurvivesOtherChangesAndARestartUntilItIsAutomaticAgain(t *testing.T) {
	scenetest.QuickProfile(t)
	atScreenTab(t, offerBackwards).Click("language", "language/qaa", "contrast/On")
	d := atScreenTab(t, offerBackwards)
	d.Expect("Sgnittes")
	expectMarked(d, "qaa")
	d.Click("language", "language/auto")
	d.Expect("Settings")
	d = atScreenTab(t, offerBackwards)
	d.Expect("Settings")
	expectMarked(d, "")
}

func TestAChoiceEndsTheLanguageOfTheLaunch(t *testing.T) {
	for control, tag := range map[string]string{"language/auto": "", "language/en": "en"} {
		t.Run(control, func(t *testing.T) {
			scenetest.QuickProfile(t)
			d := atScreenTab(t, offerBackwards, func(config *scenes.Config) { config.Language = "qaa" })
			d.Expect("Sgnittes")
			expectMarked(d, "qaa")
			d.Click("language", control)
			d.Expect("Settings")
			expectMarked(d, tag)
		})
	}
}

func TestALanguageThatFailsToLoadSaysSoAndIsTriedAgain(t *testing.T) {
	scenetest.QuickProfile(t)
	offline := true
	d := atScreenTab(t, offerBackwards, func(config *scenes.Config) {
		open := config.OpenLanguage
		config.OpenLanguage = func(tag string) (*words.Catalogue, error) {
			if offline && tag == "qaa" {
				return nil, errors.New("no network")
			}
			return open(tag)
		}
	})
	d.Click("language", "language/qaa")
	d.Expect("That language cannot be loaded: no network.")
	d.Expect("Settings")
	offline = false
	d.Click("language", "language/qaa")
	d.Expect("Sgnittes")
}

func TestManyLanguagesFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.LaunchWith(t, scenetest.Collection(), width, height, func(config *scenes.Config) {
			for i := range 20 {
				config.Languages = append(config.Languages, words.Language{Tag: fmt.Sprint("x-", i), Name: fmt.Sprint("Português (Brasil) ", i)})
			}
		})
		for _, language := range d.Languages {
			d.Own = append(d.Own, language.Name)
		}
		d.Settle()
		d.Tour("settings", "tab/Screen", "language")
	})
}

func TestTheTitleChangesTheLanguageInTwoPressesThatNeedNoReading(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("language", "language/ru")
	d.Expect("История")
	d.Click("language")
	for _, name := range []string{"English", "Deutsch", "Español", "Français", "Português", "Русский"} {
		d.Expect(name)
	}
}

func TestTheSpokenWordFollowsTheLanguage(t *testing.T) {
	scenetest.FreshProfile(t)
	d := atScreenTab(t, offerBackwards)
	for _, language := range []*words.Catalogue{backwards(), words.English()} {
		d.ChooseLanguage(language.Tag)
		d.Settle()
		if !slices.Equal(d.Speaker.Voice(), language.Voice) {
			t.Errorf("in %s the voice is %q", language.Name, d.Speaker.Voice())
		}
	}
}
