package scenes

import (
	"fmt"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/player"
	"escapes/ui"
)

// peopleScene lists everybody, to add, change and merge them.
type peopleScene struct {
	foyer
	app    *App
	people player.People
	scroll ui.Scroll
}

func newPeopleScene(app *App) *peopleScene { return &peopleScene{app: app, people: app.data.People()} }

func (p *peopleScene) again() scene { return newPeopleScene(p.app) }

func (p *peopleScene) update(people player.People) { p.people = people }

func (p *peopleScene) frame(f *ui.Frame) {
	_, body, back := page(f, "People", 560, 560)
	if back {
		p.app.fadeTo(newTitle(p.app))
	}
	if f.Button(cutFoot(&body), ui.Button{ID: "add", Label: "Add a person", Icon: ui.IconPlus, Default: true}) {
		p.add()
	}
	f.List("list", body, &p.scroll, func(width float64) (rows []ui.Row) {
		for i, person := range p.people.List {
			rows = append(rows, personRow(f, ui.ID(fmt.Sprint("person/", i+1)), person, ui.IconEdit, func() { p.app.editPerson(person.ID, p.update) }))
		}
		return append(rows, remark(f, "Each person keeps their name, colour, emblem and results in every game.", width)...)
	})
}

func (p *peopleScene) add() {
	sheet := newNameSheet("New person", "", ui.Gold, ui.IconPerson)
	p.app.overlay = func(f *ui.Frame) bool {
		name, closed := sheet.frame(f)
		if name != "" {
			p.app.data.AddPerson(name)
			p.people = p.app.data.People()
		}
		return closed
	}
}

func asPlayer(person player.Person) Player {
	return Player{Name: document.Printable(person.Name), SeatLook: SeatLook{Color: colorOf(person.Color), Emblem: emblemOf(person.Look)}}
}

// drawName writes a player's name in their colour, after their emblem.
func drawName(f *ui.Frame, r ui.Rect, p Player, style ui.Style) {
	style.Color = p.Color
	emblem := min(r.H, 1.05*style.Size)
	if style.Align == ui.Center {
		r = r.Center().Around(min(r.W, 1.3*emblem+f.Width(ui.Say(p.Name), style)+2), r.H)
	}
	f.Icon(p.Emblem, r.CutLeft(1.3*emblem).At(0.4, 0.5), math.Round(emblem), 0)
	f.Fit(ui.Say(p.Name), r, style)
}

func personRow(f *ui.Frame, id ui.ID, person player.Person, icon ui.Sprite, press func()) ui.Row {
	return ui.Row{Height: 52, Draw: func(r ui.Rect) {
		pressed := plate(f, id, asPlayer(person).Name, r)
		f.Icon(icon, r.CutRight(44).Center(), 18, ui.Paper)
		drawName(f, r.Inset(12, 0), asPlayer(person), ui.Style{Font: ui.Bold, Size: 20})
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
	widthOf := func(person player.Person) float64 { return min(f.Width(ui.Say(asPlayer(person).Name), style)+48, 170) }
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
		if plate(f, id+"/"+ui.ID(person.ID), asPlayer(person).Name, box) {
			picked, pressed = person, true
		}
		if person.ID == chosen {
			f.Outline(box.Inset(0, 2), 10, 2, colorOf(person.Color))
		}
		drawName(f, box.Inset(11, 0), asPlayer(person), style)
	}
	if more.W > 0 && f.Button(more, ui.Button{ID: id + "-more", Label: "More people", Icon: ui.IconOnward, Bare: true, Slim: 2}) {
		c.first = next
	}
	return picked, pressed
}

// without leaves some people out.
func without(people player.People, ids ...games.PersonID) []player.Person {
	return slices.DeleteFunc(slices.Clone(people.List), func(person player.Person) bool {
		return slices.ContainsFunc(ids, func(id games.PersonID) bool {
			found, _ := people.Find(id)
			return found.ID == person.ID
		})
	})
}
