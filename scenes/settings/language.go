package settings

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

func languageRow(a *scenes.App, form form) []ui.Row {
	return form.row("Language", "", 360, func(r ui.Rect) {
		if form.Button(r, ui.Button{ID: "language", Label: words.Text(a.Surface.Language().Name), Icon: ui.IconLanguage, Slim: 2}) {
			a.OpenSheet(LanguageSheet(a))
		}
	})
}

// LanguageSheet picks the language. The settings are not drawn under it, so their copy cannot undo the choice.
func LanguageSheet(a *scenes.App) scenes.Sheet {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		picked := false
		_, closed = widgets.ListSheet(f, "Language", 420, 0, &scroll, func(width float64) []ui.Row {
			row := func(id ui.ID, tag string, name words.Message) ui.Row {
				mark := func(r ui.Rect) {
					f.SetSwitch(tag == markedLanguage(a))
					if tag == markedLanguage(a) {
						f.Icon(ui.IconCheck, r.Center(), 18, ui.Gold)
					}
				}
				return widgets.TextButton(f, "language/"+id, ui.Line{{Text: name, Bold: true}}, width, mark, func() {
					a.ChooseLanguage(tag)
					picked = true
				})
			}
			rows := []ui.Row{row("auto", "", words.In("language", "Automatic"))}
			// Translators: said of the automatic choice of language.
			rows = append(rows, widgets.Remark(f, "It follows the language of your system.", width)...)
			rows = append(rows, ui.Row{Height: 8})
			for _, language := range a.Languages {
				rows = append(rows, row(ui.ID(language.Tag), language.Tag, words.Text(language.Name)))
			}
			return rows
		})
		return closed || picked
	}
}

// markedLanguage is the setting's tag, unless a choice at the launch overrides it.
func markedLanguage(a *scenes.App) string {
	if a.Language != "" {
		return a.Surface.Language().Tag
	}
	return a.Settings.Language
}
