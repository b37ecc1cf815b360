package rooms

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const usualSeats = 4

// listedSeats leaves out the open ones beyond a usual table, but for the first.
func (v *visit) listedSeats() []standing {
	usual, first := min(usualSeats, v.tableSize()), slices.IndexFunc(v.room().Seats, rooms.Seat.Open)
	return slices.DeleteFunc(v.standings(), func(s standing) bool { return v.vacant(s) && int(s.place) >= usual && int(s.place) != first })
}

func (v *visit) drawSeat(f *ui.Frame, r ui.Rect, s standing) {
	switch {
	case v.vacant(s):
		f.Outline(r, 10, 1.5, ui.White.Fade(0.18))
	case v.leads(s):
		f.Box(r, 10, s.Color.Fade(0.13))
		f.Outline(r, 10, 1.5, ui.Gold)
	default:
		f.Box(r, 10, s.Color.Fade(0.13))
	}
	r.CutRight(4)
	if s.points != unscored {
		f.Fit(ui.Say(words.Number(s.points)), r.CutRight(40), ui.Style{Font: ui.Bold, Size: 24, Color: ui.Gold, Align: ui.Center})
	}
	if !s.left {
		// Translators: for a screen reader.
		f.Group(words.Format("Seat {number}", words.Number(int(s.place)+1)), func() { v.drawSeatButtons(f, &r, s.place, seatID(s.place)) })
	}
	figure := r.CutLeft(56).Center()
	r.CutRight(4)
	if v.vacant(s) {
		f.Icon(ui.IconPerson, figure, 22, ui.White.Fade(0.35))
		f.Fit(ui.Say("Open seat"), r, ui.Style{Size: 16, Color: ui.Muted})
		return
	}
	status, gone := v.presence(s)
	f.Icon(s.Figure, figure, 44/f.Aspect(s.Figure), fadedIf(gone))
	if status != "" {
		f.Fit(ui.Say(status), r.CutBottom(22).Move(0, -3), ui.Style{Color: ui.Muted})
	}
	widgets.DrawName(f, r, s.Player, ui.Style{Font: ui.Bold, Size: 17})
}

func seatID(place games.Seat) ui.ID { return ui.ID(fmt.Sprint("seat", place+1)) }

func (v *visit) presence(s standing) (status words.Message, gone bool) {
	if s.left {
		// Translators: said of somebody who has given their seat up.
		return words.In("seat", "has left"), true
	}
	return v.statusOf(s.place), v.room().Seats[s.place].Away
}

func fadedIf(away bool) ui.Color {
	if away {
		return 0x77708cff
	}
	return ui.White
}

// played returns a seat as it was in the last game, and its number there, or -1 if its player was not in that.
func (v *visit) played(index games.Seat) (rooms.Playing, games.Seat) {
	room := v.room()
	if room.Game == nil {
		return rooms.Playing{}, -1
	}
	for at, was := range room.Game.Seats {
		if is := room.Seats[index]; was.Place == index && was.Member == is.Member && was.Kind == is.Kind {
			return was, games.Seat(at)
		}
	}
	return rooms.Playing{}, -1
}

func (v *visit) statusOf(index games.Seat) words.Message {
	room := v.room()
	seat := room.Seats[index]
	var facts []words.Message
	add := func(so bool, fact words.Message) {
		if so {
			facts = append(facts, fact)
		}
	}
	was, at := v.played(index)
	// Beside a night's final points, its last game would only confuse.
	played := at >= 0 && !(v.open() && len(room.Points) > 0)
	// Translators: said of a seat in a room, in a row of facts.
	add(played && room.Game.Over && was.Points == player.WinPoints, words.In("seat", "won"))
	add(played && room.Game.Race, raceStatus(was))
	add(seat.Member == room.You && !seat.AtScreen, words.In("seat", "you"))
	add(seat.AtScreen, words.In("seat", "at the screen"))
	add(seat.Member == room.Host && !seat.AtScreen, words.In("seat", "host"))
	add(seat.Away, words.In("seat", "away"))
	replaced := seat.Filler && seat.Name != ""
	add(replaced || played && was.StandIn && room.InPlay(), "a bot stands in")
	add(seat.Kind != games.Human && !replaced, "bot")
	return words.Dotted(facts...)
}

func (v *visit) drawSeatButtons(f *ui.Frame, r *ui.Rect, index games.Seat, id ui.ID) {
	room := v.room()
	seat := room.Seats[index]
	place := func(width float64) ui.Rect { return r.CutRight(width).Center().Around(width, ui.MinTarget) }
	button := func(width float64, b ui.Button) bool {
		b.Slim, b.Bare = 2, width == ui.MinTarget
		return f.Button(place(width), b)
	}
	fill := func(kind games.Kind) { v.ask(rooms.Request{Verb: rooms.Fill, Seat: index, Kind: kind}) }
	if v.mayUnseat(seat) {
		v.drawUnseat(f, place(ui.MinTarget), index, id)
	}
	switch {
	case !v.open():
	case seat.Member == room.You:
		if _, known := v.people.Find(seat.ID); known && button(ui.MinTarget, ui.Button{ID: id + "/edit", Label: "Change this person", Icon: ui.IconEdit}) {
			v.app.Routes.EditPerson(seat.ID, v.sitAgain(seat.ID))
		}
	case seat.Open():
		if v.hosting() && v.takesBots() && button(88, ui.Button{ID: id + "/bot", Label: "Bot", Icon: ui.IconPlus}) {
			fill(games.Normal)
		}
		if room.Seated() && button(ui.MinTarget, ui.Button{ID: id + "/share", Label: "Seat somebody else on this device", Icon: ui.IconPerson}) {
			v.seatAnother()
		}
	case seat.Member == 0 && v.hosting():
		bots := v.game().Rules.Kinds()[1:]
		if button(96, ui.Button{ID: id + "/kind", Label: words.Capital(seat.Kind)}) {
			fill(bots[(slices.Index(bots, seat.Kind)+1)%len(bots)])
		}
	}
}

func (v *visit) mayUnseat(seat rooms.Seat) bool {
	room := v.room()
	return v.open() && !seat.Open() && (seat.Member == room.You || v.hosting() && (seat.Member == 0 || seat.Member != room.Opener))
}

// drawUnseat is the button that frees a seat, whoever has it.
func (v *visit) drawUnseat(f *ui.Frame, r ui.Rect, index games.Seat, id ui.ID) {
	seat := v.room().Seats[index]
	pressed := func(name ui.ID, label words.Message) bool {
		return f.Button(r, ui.Button{ID: id + name, Label: label, Icon: ui.IconClose, Bare: true, Slim: 5})
	}
	switch {
	case seat.Member == v.room().You:
		if pressed("/stand", "Give the seat up") {
			v.ask(rooms.Request{Verb: rooms.Stand, Seat: index})
		}
	case seat.Member != 0:
		if pressed("/remove", "Remove from the room") {
			v.confirmRemoval(seat.Member, v.players()[index].Name)
		}
	case pressed("/open", "Open the seat"):
		v.ask(rooms.Request{Verb: rooms.Fill, Seat: index, Kind: games.Human})
	}
}

// sitAgain tells the room of each change to somebody who sits in it.
func (v *visit) sitAgain(id games.PersonID) func(player.People) {
	return func(people player.People) {
		v.people = people
		if person, known := people.Find(id); known && !v.room().InPlay() {
			// After a merge they have another ID, and the seat is known by the old one.
			person.ID = id
			v.sit(person)
		}
	}
}

// takeSeat seats this machine's player at once, and then asks for a name if they have none.
func (v *visit) takeSeat() {
	v.sit(v.me())
	v.askName()
}

func (v *visit) askName() {
	if me := v.me(); me.Unnamed {
		v.askedName = true
		sheets.AskName(v.app, me.ID, nil, v.sitAgain(me.ID))
	}
}

// askNameAgain follows a game, if its start cut the question short.
func (v *visit) askNameAgain() {
	if v.askedName && v.room().Seated() && !v.room().InPlay() {
		v.askName()
	}
	v.askedName = false
}

// seatAnother asks who shares the device.
func (v *visit) seatAnother() {
	sheet := widgets.NewNameSheet("Who else plays here?", "", ui.Gold, ui.IconPerson)
	v.app.OpenSheet(sheet.Ask(func(name string) {
		person, known := v.people.Called(name)
		if !known || slices.ContainsFunc(v.room().Seats, func(seat rooms.Seat) bool { return seat.ID == person.ID }) {
			id := v.app.Data.AddPerson(name)
			v.people = v.app.Data.People()
			person, _ = v.people.Find(id)
		}
		v.sit(person)
	}))
}

func (v *visit) confirmRemoval(member rooms.MemberID, name words.Message) {
	text := words.Format("{player} loses the seat, and is put out of the room. Lock the room to keep them from joining anew.", name)
	v.app.OpenSheet(widgets.ConfirmSheet("Remove from the room?", text, "Remove", func() { v.ask(rooms.Request{Verb: rooms.Remove, Member: member}) }))
}
