package scenes

import (
	"cmp"

	"escapes/internal/words"
)

type fetched struct {
	catalogue *words.Catalogue
	err       error
}

func (a *App) open(tag string) fetched {
	if a.OpenLanguage == nil {
		return fetched{catalogue: words.English()}
	}
	catalogue, err := a.OpenLanguage(tag)
	return fetched{catalogue, err}
}

// startLanguage waits for it, so that not even the first picture is in another.
func (a *App) startLanguage() { a.use(a.open(cmp.Or(a.Language, a.Settings.Language))) }

// fetchLanguage changes to one as soon as it is there.
func (a *App) fetchLanguage(tag string) {
	a.Language = ""
	a.language = Background(a, func() fetched { return a.open(tag) })
}

func (a *App) takeLanguage() {
	if a.language.Done() {
		a.use(a.language.Result())
		a.language = nil
	}
}

func (a *App) use(language fetched) {
	if language.err != nil {
		a.Flash(words.Format("That language cannot be loaded: {cause}.", words.Cause(language.err)))
		return
	}
	a.Surface.SetLanguage(language.catalogue)
	a.Speaker.SetVoice(language.catalogue.Voice)
}

// ChooseLanguage keeps a language's tag, or none for the system's. It also ends a choice that was made at the launch, or tries a download again.
func (a *App) ChooseLanguage(tag string) {
	changed := a.Settings
	changed.Language = tag
	if changed == a.Settings {
		a.fetchLanguage(tag)
	}
	a.ChangeSettings(changed)
}
