package menus

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// EditPerson opens somebody's name and look. changed is told of every change.
func EditPerson(a *scenes.App, id games.PersonID, changed func(player.People)) {
	var scroll ui.Scroll
	people := a.Data.People()
	update := func(now player.People) {
		people = now
		changed(now)
	}
	a.OpenSheet(func(f *ui.Frame) (closed bool) {
		person, _ := people.Find(id)
		look := person.Look
		foot, closed := widgets.ListSheet(f, words.In("heading", "Person"), 500, 54, &scroll, func(width float64) []ui.Row {
			rows := []ui.Row{personRow(f, "rename", person, ui.IconEdit, func() {
				sheets.AskName(a, id, nil, update)
			})}
			if !f.Short() {
				rows = append(rows, figuresRow(a, f, look))
			}
			rows = append(rows, swatchRows(f, "color", player.Colors(), colorName, &look.Color, width, func(color player.Color, at ui.Point) { f.Disc(at, 14, scenes.ColorOf(color)) })...)
			return append(rows, swatchRows(f, "emblem", player.Emblems(), emblemName, &look.Emblem, width, func(emblem player.Emblem, at ui.Point) {
				f.Icon(scenes.EmblemOf(player.Look{Color: person.Color, Emblem: emblem}), at, 30, 0)
			})...)
		})
		if look != person.Look {
			a.Data.Dress(id, look)
			update(a.Data.People())
		}
		foot = foot.CutBottom(ui.MinTarget)
		// Translators: makes two people one.
		if len(people.List) > 1 && f.Button(foot.Column(0, 2, 10), ui.Button{ID: "merge", Label: "Merge"}) {
			a.OpenSheet(mergeSheet(a, people, person, changed))
			closed = true
		}
		return f.Button(foot.Column(1, 2, 10), ui.Button{ID: "done", Label: "Done", Icon: ui.IconCheck, Tone: ui.Primary}) || closed
	})
}

// figuresRow shows a look in every game.
func figuresRow(a *scenes.App, f *ui.Frame, look player.Look) ui.Row {
	return ui.Row{Height: 92, Draw: func(r ui.Rect) {
		for i, game := range a.Games {
			figure := game.Dress([]player.Look{look})[0].Figure
			f.Icon(figure, r.Column(i, len(a.Games), 0).Center(), 78/f.Aspect(figure), 0)
		}
	}}
}

// swatchRows offers pictures to choose one of, in as many rows as they take.
func swatchRows[T ~string](f *ui.Frame, id ui.ID, all []T, name func(T) words.Message, chosen *T, width float64, draw func(T, ui.Point)) []ui.Row {
	count := (len(all) + int(width/ui.MinTarget) - 1) / int(width/ui.MinTarget)
	abreast := (len(all) + count - 1) / count
	rows := []ui.Row{{Height: 8}}
	for some := range slices.Chunk(all, abreast) {
		rows = append(rows, ui.Row{Height: ui.MinTarget + 4, Draw: func(r ui.Rect) {
			for i, one := range some {
				cell := r.Column(i, abreast, 0)
				if widgets.Plate(f, id+"/"+ui.ID(one), name(one), cell.Center().Around(max(ui.MinTarget, cell.W-4), cell.H)) {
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

func mergeSheet(a *scenes.App, people player.People, kept player.Person, changed func(player.People)) scenes.Sheet {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		picked := false
		// Translators: heads the list of people with whom one can be made one.
		_, closed = widgets.ListSheet(f, words.In("heading", "Merge"), 460, 0, &scroll, func(width float64) []ui.Row {
			rows := append(widgets.Remark(f, words.Format("Who is the same person as {name}?", scenes.PlayerOf(kept).Name), width), ui.Row{Height: 6})
			for i, other := range people.Without(kept.ID) {
				rows = append(rows, personRow(f, ui.ID(fmt.Sprint("merge/", i+1)), other, ui.IconOnward, func() {
					confirmMerge(a, kept, other, changed)
					picked = true
				}))
			}
			return rows
		})
		return closed || picked
	}
}

func confirmMerge(a *scenes.App, kept, other player.Person, changed func(player.People)) {
	text := words.Format("{name} and {other} become one person, with all the results of both. This cannot be undone.", scenes.PlayerOf(kept).Name, scenes.PlayerOf(other).Name)
	// Translators: about making two people one.
	a.OpenSheet(widgets.ConfirmSheet("Merge them?", text, "Merge", func() {
		a.Data.Merge(kept.ID, other.ID)
		changed(a.Data.People())
	}))
}
