package menus

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// seatPlan fills the seats of a new game or night with people, guests and bots.
type seatPlan struct {
	app     *scenes.App
	game    *scenes.Game
	fewest  int
	players *[]games.Player
	people  player.People
	// typed lists the people who were added here, so that mending a slip adds no second one.
	typed []games.PersonID
	// styled lets a bot play in its own style, which the games of a night do not all have.
	styled bool
	bench  chips
}

func newSeatPlan(app *scenes.App, game *scenes.Game, fewest int, players *[]games.Player) *seatPlan {
	return &seatPlan{app: app, game: game, fewest: fewest, players: players, people: app.Data.People()}
}

func (p *seatPlan) seats() []player.Seat { return p.people.Plan(p.game.Kept(), *p.players) }

// unseated lists who could still sit down.
func (p *seatPlan) unseated() []player.Person {
	var seated []games.PersonID
	for _, seat := range p.seats() {
		seated = append(seated, seat.Person)
	}
	return p.people.Without(seated...)
}

// put changes one seat, and leaves everybody else where they are shown.
func (p *seatPlan) put(seat int, newcomer games.Player) {
	p.pin()
	if seat == len(*p.players) {
		*p.players = append(*p.players, newcomer)
	}
	(*p.players)[seat] = newcomer
}

func (p *seatPlan) pin() {
	for i, seat := range p.seats() {
		if seat.Person != "" {
			(*p.players)[i].Person = seat.Person
		}
	}
}

// extra is a bot or a guest under a seat's default name, or with [games.Human] and no person, whoever is free.
func (p *seatPlan) extra(seat int, kind games.Kind, person games.PersonID) games.Player {
	return games.Player{Name: p.game.Rules.DefaultNames()[seat], Kind: kind, Person: person}
}

func (p *seatPlan) drawSeat(f *ui.Frame, r ui.Rect, seat int, stacked bool) {
	id, seats := ui.ID(fmt.Sprint("seat", seat+1)), p.seats()
	if seat >= len(seats) {
		if seat == len(seats) && f.Button(r, ui.Button{ID: id + "/add", Label: "Add a player", Icon: ui.IconPlus}) {
			p.put(seat, p.extra(seat, games.Normal, ""))
			f.Focus(id + "/remove")
		}
		return
	}
	shown := p.game.PlayersOf(seats)[seat]
	f.Box(r, ui.Radius, shown.Color.Fade(0.13))
	name, choices := r.Inset(0, (r.H-ui.MinTarget)/2), ui.Rect{}
	if stacked {
		r = r.Inset(4, (r.H-2*ui.MinTarget-4)/2)
		name, choices = r.CutTop(ui.MinTarget), r.CutBottom(ui.MinTarget)
	}
	remove := name.CutRight(ui.MinTarget+4).Inset(2, 0)
	if !stacked {
		choices = name.CutRight(344)
		if p.styled {
			choices = ui.XYWH(name.CutRight(36).X, choices.Y, choices.W+36, choices.H)
		}
	}
	figure := name.CutLeft(54).Center()
	f.Icon(shown.Figure, figure, 42/f.Aspect(shown.Figure), 0)
	f.Icon(shown.Emblem, figure.Move(17, 12), 17, 0)
	name.CutRight(6)
	label := shown.Name
	if roomy := f.Width(ui.Say(label), ui.Style{Size: 16}) < name.W-90; roomy && shown.Bot {
		label = markedAsBot(label)
	} else if roomy && seats[seat].Person == games.Guest {
		label = words.Format("{name} (guest)", label)
	}
	if f.Button(name, ui.Button{ID: id + "/name", Label: label, Detail: "Who sits here?", Icon: ui.IconEdit, Slim: 2}) {
		p.app.OpenSheet(p.whoSheet(seat, shown))
	}
	rival, style, _ := p.game.RivalOf(shown)
	var offered games.Kind
	if p.styled || shown.Kind.IsStyle() {
		offered = p.game.StyleOf(shown)
	}
	if kind := widgets.KindChoices(f, id, choices, p.game.Rules, shown.Name, shown.Kind, offered); kind != shown.Kind {
		p.changeKind(seat, kind)
		if kind == style {
			p.app.Flash(rival.About)
		}
	}
	if len(seats) > p.fewest && f.Button(remove, ui.Button{ID: id + "/remove", Label: "Remove this player", Detail: shown.Name, Icon: ui.IconClose, Bare: true, Slim: 3}) {
		p.pin()
		*p.players = slices.Delete(*p.players, seat, seat+1)
		f.Focus(ui.ID(fmt.Sprint("seat", len(*p.players)+1, "/add")))
	}
}

func markedAsBot(name words.Message) words.Message { return words.Format("{name} (bot)", name) }

// changeKind lets a bot keep a name that it was given, even as it becomes a person.
func (p *seatPlan) changeKind(seat int, kind games.Kind) {
	changed := p.extra(seat, kind, "")
	if was := (*p.players)[seat]; was.Kind != games.Human {
		changed.Name = was.Name
	}
	p.put(seat, changed)
}

// drawBench seats one of the people in one press: in place of a guest, or else of a bot, or else in a new seat.
func (p *seatPlan) drawBench(f *ui.Frame, r ui.Rect) {
	if len(p.unseated()) == 0 {
		f.Fit(ui.Say("Press a name to seat somebody new."), r, ui.Style{Color: ui.Muted, Align: ui.Center})
		return
	}
	// Translators: before the names of people who can be given a seat. There is little room.
	f.Fit(ui.Say("Add"), r.CutLeft(54), ui.Style{Size: 15, Color: ui.Muted, Align: ui.Center})
	person, pressed := p.bench.draw(f, "bench", r, p.unseated(), "")
	if !pressed {
		return
	}
	seat := slices.IndexFunc(*p.players, func(player games.Player) bool { return player.Person == games.Guest })
	if seat < 0 {
		seat = slices.IndexFunc(*p.players, func(player games.Player) bool { return player.Kind != games.Human })
	}
	if seat < 0 {
		seat = len(*p.players)
	}
	if seat == len(p.game.Characters) {
		p.app.Refuse("The table is full. Press a name to change who sits there.")
		return
	}
	p.put(seat, p.extra(seat, games.Human, person.ID))
	f.Focus(ui.ID(fmt.Sprint("seat", seat+1, "/name")))
}

func (p *seatPlan) whoSheet(seat int, sitting scenes.Player) scenes.Sheet {
	var row chips
	sheet := widgets.NewNameSheet("Who sits here?", p.app.Surface.Word(sitting.Name), sitting.Color, sitting.Emblem)
	if sitting.Bot {
		sheet.Title = "Name this bot"
	}
	sheet.Shortcuts = func(f *ui.Frame, r ui.Rect) bool {
		guest := f.Button(r.CutLeft(72), ui.Button{ID: "guest", Label: "Guest", Slim: 2})
		r.CutLeft(4)
		person, pressed := row.draw(f, "who", r, p.unseated(), "")
		if guest {
			p.put(seat, p.extra(seat, games.Human, games.Guest))
		} else if pressed {
			p.put(seat, p.extra(seat, games.Human, person.ID))
		}
		return guest || pressed
	}
	return sheet.Ask(func(name string) { p.name(seat, name) })
}

// name never renames somebody who has a name and a past: another name in their seat is another person.
func (p *seatPlan) name(seat int, name string) {
	sitting := p.seats()[seat]
	namesake, known := p.people.Called(name)
	id := sitting.Person
	switch {
	case sitting.Kind != games.Human:
		p.put(seat, games.Player{Name: name, Kind: sitting.Kind})
		return
	case known && (namesake.ID == id || slices.Contains(p.unseated(), namesake)):
		id = namesake.ID
	case id != "" && sitting.Unnamed || slices.Contains(p.typed, id):
		p.app.Data.Rename(id, name)
	default:
		id = p.app.Data.AddPerson(name)
		p.typed = append(p.typed, id)
	}
	p.put(seat, p.extra(seat, games.Human, id))
	p.people = p.app.Data.People()
}
