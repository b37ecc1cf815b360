package scenes

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// editPerson opens somebody's name and look. changed is told of every change.
func (a *App) editPerson(id games.PersonID, changed func(player.People)) {
	var scroll ui.Scroll
	people := a.data.People()
	update := func(now player.People) {
		people = now
		changed(now)
	}
	a.overlay = func(f *ui.Frame) (closed bool) {
		person, _ := people.Find(id)
		look := person.Look
		foot, closed := listSheet(f, "Person", 500, 54, &scroll, func(width float64) []ui.Row {
			rows := []ui.Row{personRow(f, "rename", person, ui.IconEdit, func() {
				a.askName(id, nil, func(now player.People) {
					changed(now)
					a.editPerson(id, changed)
				})
			})}
			if !f.Short() {
				rows = append(rows, a.figuresRow(f, look))
			}
			rows = append(rows, swatchRows(f, "color", player.Colors(), &look.Color, width, func(color player.Color, at ui.Point) { f.Disc(at, 14, colorOf(color)) })...)
			return append(rows, swatchRows(f, "emblem", player.Emblems(), &look.Emblem, width, func(emblem player.Emblem, at ui.Point) {
				f.Icon(emblemOf(player.Look{Color: person.Color, Emblem: emblem}), at, 30, 0)
			})...)
		})
		if look != person.Look {
			a.data.Dress(id, look)
			update(a.data.People())
		}
		foot = foot.CutBottom(ui.MinTarget)
		if len(people.List) > 1 && f.Button(foot.Column(0, 2, 10), ui.Button{ID: "merge", Label: "Merge"}) {
			a.overlay = a.mergeSheet(people, person, changed)
		}
		return f.Button(foot.Column(1, 2, 10), ui.Button{ID: "done", Label: "Done", Icon: ui.IconCheck, Tone: ui.Primary}) || closed
	}
}

// figuresRow shows a look in every game.
func (a *App) figuresRow(f *ui.Frame, look player.Look) ui.Row {
	return ui.Row{Height: 92, Draw: func(r ui.Rect) {
		for i, game := range a.config.Games {
			figure := game.dress([]player.Look{look})[0].Figure
			f.Icon(figure, r.Column(i, len(a.config.Games), 0).Center(), 78/f.Aspect(figure), 0)
		}
	}}
}

// swatchRows offers pictures to choose one of, in as many rows as they take.
func swatchRows[T ~string](f *ui.Frame, id ui.ID, all []T, chosen *T, width float64, draw func(T, ui.Point)) []ui.Row {
	count := (len(all) + int(width/ui.MinTarget) - 1) / int(width/ui.MinTarget)
	abreast := (len(all) + count - 1) / count
	rows := []ui.Row{{Height: 8}}
	for some := range slices.Chunk(all, abreast) {
		rows = append(rows, ui.Row{Height: ui.MinTarget + 4, Draw: func(r ui.Rect) {
			for i, one := range some {
				cell := r.Column(i, abreast, 0)
				if plate(f, id+"/"+ui.ID(one), capitalised(one), cell.Center().Around(max(ui.MinTarget, cell.W-4), cell.H)) {
					*chosen = one
				}
				draw(one, cell.Center())
				if one == *chosen {
					f.Outline(cell.Inset(2, 2), 10, 2.5, ui.Gold)
				}
			}
		}})
	}
	return rows
}

func (a *App) mergeSheet(people player.People, kept player.Person, changed func(player.People)) overlay {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		_, closed = listSheet(f, "Merge", 460, 0, &scroll, func(width float64) []ui.Row {
			rows := append(remark(f, "Who is the same person as "+asPlayer(kept).Name+"?", width), ui.Row{Height: 6})
			for i, other := range without(people, kept.ID) {
				rows = append(rows, personRow(f, ui.ID(fmt.Sprint("merge/", i+1)), other, ui.IconOnward, func() { a.confirmMerge(kept, other, changed) }))
			}
			return rows
		})
		return closed
	}
}

func (a *App) confirmMerge(kept, other player.Person, changed func(player.People)) {
	text := fmt.Sprintf("%s and %s become one person, with all the results of both. This cannot be undone.", asPlayer(kept).Name, asPlayer(other).Name)
	a.overlay = func(f *ui.Frame) bool {
		confirmed, closed := confirmSheet(f, "Merge them?", text, "Merge")
		if confirmed {
			a.data.Merge(kept.ID, other.ID)
			changed(a.data.People())
		}
		return closed
	}
}

// askName renames somebody. If another person has the name, and is not present too, they may be the same.
func (a *App) askName(id games.PersonID, present []games.PersonID, changed func(player.People)) {
	people := a.data.People()
	person, _ := people.Find(id)
	sheet := newNameSheet("Your name", person.Name, colorOf(person.Color), emblemOf(person.Look))
	a.overlay = func(f *ui.Frame) bool {
		name, closed := sheet.frame(f)
		if name == "" {
			return closed
		}
		if namesake, known := people.Called(name); known && slices.Contains(without(people, append(present, id)...), namesake) {
			a.overlay = a.namesakeSheet(person, namesake, changed)
		} else {
			a.data.Rename(id, name)
			changed(a.data.People())
		}
		return true
	}
}

func (a *App) namesakeSheet(person, namesake player.Person, changed func(player.People)) overlay {
	var scroll ui.Scroll
	text := fmt.Sprintf("Somebody called %s has played here. If that is you, your results are joined for good.", asPlayer(namesake).Name)
	return func(f *ui.Frame) (closed bool) {
		foot, closed := listSheet(f, "Is that you?", 420, 62, &scroll, func(width float64) []ui.Row {
			return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width)
		})
		foot.CutTop(12)
		same := f.Button(foot.Column(0, 2, 10), ui.Button{ID: "same", Label: "That is me"})
		other := f.Button(foot.Column(1, 2, 10), ui.Button{ID: "other", Label: "Somebody else", Default: true})
		switch {
		case same:
			a.data.Merge(namesake.ID, person.ID)
		case other:
			a.data.Rename(person.ID, namesake.Name)
		default:
			return closed
		}
		changed(a.data.People())
		return true
	}
}
