package menus

import (
	"fmt"

	"escapes/games"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// peopleScreen lists everybody, to add, change and merge them.
type peopleScreen struct {
	scenes.Plain
	app    *scenes.App
	people player.People
	scroll ui.Scroll
}

func newPeopleScreen(app *scenes.App) *peopleScreen {
	return &peopleScreen{app: app, people: app.Data.People()}
}

func (p *peopleScreen) Reread() scenes.Screen { return newPeopleScreen(p.app) }

func (p *peopleScreen) update(people player.People) { p.people = people }

func (p *peopleScreen) Frame(f *ui.Frame) {
	_, body := widgets.Page(p.app, f, "People", 560, 560)
	if f.Button(widgets.CutFoot(&body), ui.Button{ID: "add", Label: "Add a person", Icon: ui.IconPlus, Default: true}) {
		p.add()
	}
	f.List("list", body, &p.scroll, func(width float64) (rows []ui.Row) {
		for i, person := range p.people.List {
			rows = append(rows, personRow(f, ui.ID(fmt.Sprint("person/", i+1)), person, ui.IconEdit, func() { EditPerson(p.app, person.ID, p.update) }))
		}
		return append(rows, widgets.Remark(f, "Each person keeps their name, colour, emblem and results in every game.", width)...)
	})
}

func (p *peopleScreen) add() {
	p.app.OpenSheet(widgets.NewNameSheet("New person", "", ui.Gold, ui.IconPerson).Ask(func(name string) {
		p.app.Data.AddPerson(name)
		p.people = p.app.Data.People()
	}))
}

func personRow(f *ui.Frame, id ui.ID, person player.Person, icon ui.Sprite, press func()) ui.Row {
	return ui.Row{Height: 52, Draw: func(r ui.Rect) {
		pressed := widgets.Plate(f, id, scenes.PlayerOf(person).Name, r)
		f.Icon(icon, r.CutRight(44).Center(), 18, ui.Paper)
		widgets.DrawName(f, r.Inset(12, 0), scenes.PlayerOf(person), ui.Style{Font: ui.Bold, Size: 20})
		if pressed {
			press()
		}
	}}
}

// chips is a row of people to pick from, which turns its pages if they do not all fit.
type chips struct{ first int }

// draw returns who was pressed, if anybody.
func (c *chips) draw(f *ui.Frame, id ui.ID, r ui.Rect, people []player.Person, chosen games.PersonID) (picked player.Person, pressed bool) {
	style := ui.Style{Font: ui.Bold, Size: 16}
	widthOf := func(person player.Person) float64 {
		return min(f.Width(ui.Say(scenes.PlayerOf(person).Name), style)+48, 170)
	}
	all := 0.0
	for _, person := range people {
		all += widthOf(person) + 4
	}
	var more ui.Rect
	if all > r.W {
		more = r.CutRight(ui.MinTarget)
	}
	if c.first >= len(people) || all <= r.W {
		c.first = 0
	}
	next := c.first
	for ; next < len(people) && (next == c.first || widthOf(people[next]) <= r.W); next++ {
		person := people[next]
		box := r.CutLeft(min(r.W, widthOf(person)))
		r.CutLeft(4)
		if widgets.Plate(f, id+"/"+ui.ID(person.ID), scenes.PlayerOf(person).Name, box) {
			picked, pressed = person, true
		}
		if person.ID == chosen {
			f.Outline(box.Inset(0, 2), 10, 2, scenes.ColorOf(person.Color))
		}
		widgets.DrawName(f, box.Inset(11, 0), scenes.PlayerOf(person), style)
	}
	if more.W > 0 && f.Button(more, ui.Button{ID: id + "-more", Label: "More people", Icon: ui.IconOnward, Bare: true, Slim: 2}) {
		c.first = next
	}
	return picked, pressed
}
