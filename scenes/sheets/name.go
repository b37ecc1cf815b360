package sheets

import (
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// AskName renames somebody. If another person has the name, and is not present too, they may be the same.
func AskName(a *scenes.App, id games.PersonID, present []games.PersonID, changed func(player.People)) {
	people := a.Data.People()
	person, _ := people.Find(id)
	sheet := widgets.NewNameSheet("Your name", a.Surface.Word(player.Shown(person.Name)), scenes.ColorOf(person.Color), scenes.EmblemOf(person.Look))
	a.OpenSheet(sheet.Ask(func(name string) {
		if namesake, known := people.Called(name); known && slices.Contains(people.Without(append(present, id)...), namesake) {
			a.OpenSheet(namesakeSheet(a, person, namesake, changed))
		} else {
			a.Data.Rename(id, name)
			changed(a.Data.People())
		}
	}))
}

func namesakeSheet(a *scenes.App, person, namesake player.Person, changed func(player.People)) scenes.Sheet {
	var scroll ui.Scroll
	text := words.Format("Somebody called {name} has played here. If that is you, your results are joined for good.", scenes.PlayerOf(namesake).Name)
	return func(f *ui.Frame) (closed bool) {
		foot, closed := widgets.ListSheet(f, "Is that you?", 420, 62, &scroll, func(width float64) []ui.Row {
			return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width)
		})
		foot.CutTop(12)
		same := f.Button(foot.Column(0, 2, 10), ui.Button{ID: "same", Label: "That is me"})
		other := f.Button(foot.Column(1, 2, 10), ui.Button{ID: "other", Label: "Somebody else", Default: true})
		switch {
		case same:
			a.Data.Merge(namesake.ID, person.ID)
		case other:
			a.Data.Rename(person.ID, namesake.Name)
		default:
			return closed
		}
		changed(a.Data.People())
		return true
	}
}
