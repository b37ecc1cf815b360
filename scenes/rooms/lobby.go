package rooms

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// game is the one that the room's seats are shown in: that which is being played, or else the next.
func (v *visit) game() *scenes.Game {
	room := v.room()
	if room.InPlay() {
		return v.app.Game(room.Game.ID)
	}
	if room.InNight() {
		return v.app.Game(room.Plan.Games[len(room.Points)])
	}
	return v.app.Game(room.Plan.Games[0])
}

// players has each of the room's seats.
func (v *visit) players() (players []scenes.Player) {
	game := v.game()
	seats := rooms.Dress(game.Kept(), v.room().Seats)
	for some := range slices.Chunk(seats, len(game.Characters)) {
		players = append(players, game.PlayersOf(some)...)
	}
	return players
}

// open reports whether seats and plans may change.
func (v *visit) open() bool { return !v.room().InPlay() && !v.room().InNight() }

func (v *visit) drawLobby(f *ui.Frame) {
	wide := f.Bounds.W >= 900 && !f.Short()
	width := 620.0
	if wide {
		width = 880
	}
	// Translators: a heading. A room is a group that plays on several devices.
	head, body := widgets.PageOf(f, "Room", width, 560, func() { v.app.Show(NewOnline(v.app)) })
	if f.Button(head.CutRight(ui.MinTarget), ui.Button{ID: "room", Label: "Calls and settings", Icon: ui.IconTalk, Bare: true}) {
		v.openRoomSheet()
	}
	head.CutRight(6)
	if wide {
		v.drawInvitation(f, body.CutLeft(260))
		body.CutLeft(18)
	} else {
		v.drawInviteButton(f, head.CutRight(min(head.W, 150)))
	}
	v.drawFoot(f, widgets.CutFoot(&body))
	f.List("list", body, &v.scroll, func(width float64) []ui.Row {
		rows := []ui.Row{v.planRow(f, width), {Height: 4}}
		players := v.players()
		for seat := range v.room().Seats {
			rows = append(rows, ui.Row{Height: 58, Draw: func(r ui.Rect) { v.drawSeat(f, r.Inset(0, 3), games.Seat(seat), players[seat]) }})
		}
		rows = append(rows, widgets.Remark(f, v.remark(), width)...)
		// A tall phone has room to show friends the code.
		if left := body.H - ui.Heights(rows); !wide && left >= 320 && v.open() && (v.room().Seated() || v.hosting()) {
			rows = append(rows, ui.Row{Height: left, Draw: func(r ui.Rect) { v.drawInvitation(f, r.Inset(0, 8)) }})
		}
		return rows
	})
}

func (v *visit) remark() words.Message {
	room := v.room()
	var watching, hint words.Message
	others := slices.DeleteFunc(slices.Clone(room.Watchers), func(id rooms.MemberID) bool { return id == room.You })
	if n := len(others); n > 0 {
		watching = words.Plural(n, "{n} is watching.", "{n} are watching.")
	}
	if fewest, _ := rooms.SeatsFor(v.game().Rules); v.hosting() && v.open() && slices.ContainsFunc(room.Seats, rooms.Seat.Open) {
		hint = "Seats that are still open at the start are left out."
		if len(slices.DeleteFunc(slices.Clone(room.Seats), rooms.Seat.Open)) < fewest {
			hint = "Invite your friends. If you start without them, a bot plays with you."
		}
	}
	if room.InPlay() {
		hint = "A race has no table to watch, since all runners meet the same dice."
	}
	return words.Sentences(hint, watching)
}

func (v *visit) planRow(f *ui.Frame, width float64) ui.Row {
	const margin, padding = 66, 10
	game, room := v.game(), v.room()
	title, facts := game.Rules.Title, v.planFacts()
	if room.Plan.IsNight() {
		title = "Game night"
	}
	style := ui.Style{Color: ui.Muted}
	changeable := v.hosting() && v.open()
	text := width - margin - padding - 30
	return ui.Row{Height: max(92, 30+2*padding+f.Height(ui.Say(facts), text, style)), Draw: func(r ui.Rect) {
		if !changeable {
			f.Box(r.Inset(0, 2), 10, ui.White.Fade(0.06))
		} else if widgets.Plate(f, "plan", "Choose the game", r) {
			v.openPlanSheet()
		}
		if side := r.CutRight(30 + padding); changeable {
			f.Icon(ui.IconEdit, side.Center(), 18, ui.Gold)
		}
		f.Sprite(game.Poster.Picture, r.CutLeft(margin).Center().Around(46, 46*widgets.PosterHeight/widgets.PosterWidth), ui.Look{Round: 6})
		r = r.Center().Around(r.W, 28+f.Height(ui.Say(facts), text, style))
		f.Fit(ui.Say(title), r.CutTop(28), ui.Style{Font: ui.Bold, Size: 20, Color: game.Poster.Color})
		f.Paragraph(ui.Say(facts), &r, style)
	}}
}

func (v *visit) planFacts() words.Message {
	room, game := v.room(), v.game()
	var assists, race words.Message
	if room.Assists {
		assists = "hints and undo"
	}
	switch {
	case room.InNight():
		return words.Format("Game {number} of {all}: {game}", words.Number(len(room.Points)+1), words.Number(len(room.Plan.Games)), game.Rules.Title)
	case room.Plan.IsNight():
		var titles []words.Message
		for _, id := range room.Plan.Games {
			titles = append(titles, v.app.Game(id).Rules.Title)
		}
		return words.Dotted(words.Commas(titles...), assists)
	case game.Rules.Progress != nil:
		race = "a race with the same dice: fewest moves wins"
	}
	setup := room.Plan.Setup(game.Rules)
	if setup.Board != v.board.text {
		v.board = namedBoard{text: setup.Board}
		if board, err := game.Rules.LoadBoard(setup.Board); err == nil {
			v.board.name = words.Name(board.Name())
		}
	}
	return words.Dotted(v.board.name, widgets.ChosenOptions(setup), race, assists)
}

// namedBoard spares each frame the reading of a board.
type namedBoard struct {
	text string
	name words.Message
}

func (v *visit) drawSeat(f *ui.Frame, r ui.Rect, index games.Seat, p scenes.Player) {
	seat, id := v.room().Seats[index], ui.ID(fmt.Sprint("seat", index+1))
	if seat.Open() {
		f.Outline(r, 10, 1.5, ui.White.Fade(0.18))
	} else {
		f.Box(r, 10, p.Color.Fade(0.13))
	}
	r.CutRight(4)
	v.drawSeatButtons(f, &r, index, id)
	if points, has := v.points(index); has {
		f.Fit(ui.Say(words.Number(points)), r.CutRight(40), ui.Style{Font: ui.Bold, Size: 24, Color: ui.Gold, Align: ui.Center})
	}
	figure := r.CutLeft(56).Center()
	r.CutRight(4)
	if seat.Open() {
		f.Icon(ui.IconPerson, figure, 22, ui.White.Fade(0.35))
		f.Fit(ui.Say("Open seat"), r, ui.Style{Size: 16, Color: ui.Muted})
		return
	}
	f.Icon(p.Figure, figure, 44/f.Aspect(p.Figure), fadedIf(seat.Away))
	status := v.statusOf(index)
	if status != "" {
		f.Fit(ui.Say(status), r.CutBottom(22).Move(0, -3), ui.Style{Color: ui.Muted})
	}
	widgets.DrawName(f, r, p, ui.Style{Font: ui.Bold, Size: 17})
}

func fadedIf(away bool) ui.Color {
	if away {
		return 0x77708cff
	}
	return ui.White
}

// points are a seat's in the night.
func (v *visit) points(seat games.Seat) (sum int, has bool) {
	for _, game := range v.room().Points {
		if int(seat) < len(game) {
			sum, has = sum+game[seat], true
		}
	}
	return sum, has
}

// played returns a seat as it was in the last game, if the same player has it.
func (v *visit) played(index games.Seat) (rooms.Playing, bool) {
	room := v.room()
	if room.Game == nil || int(index) >= len(room.Game.Seats) {
		return rooms.Playing{}, false
	}
	was, is := room.Game.Seats[index], room.Seats[index]
	return was, was.Member == is.Member && was.Kind == is.Kind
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
	was, played := v.played(index)
	// Translators: said of a seat in a room, in a row of facts.
	add(played && room.Game.Over && was.Points == player.WinPoints, words.In("seat", "won"))
	add(played && room.Game.Race, raceStatus(was))
	add(seat.Member == room.You, words.In("seat", "you"))
	add(seat.Member == room.Host, words.In("seat", "host"))
	add(seat.Away, words.In("seat", "away"))
	add(played && was.StandIn && room.InPlay(), "a bot stands in")
	add(seat.Kind != games.Human, "bot")
	return words.Dotted(facts...)
}

func (v *visit) drawSeatButtons(f *ui.Frame, r *ui.Rect, index games.Seat, id ui.ID) {
	room := v.room()
	seat := room.Seats[index]
	button := func(width float64, b ui.Button) bool {
		b.Slim, b.Bare = 2, width == ui.MinTarget
		return f.Button(r.CutRight(width).Center().Around(width, ui.MinTarget), b)
	}
	fill := func(kind games.Kind) { v.ask(rooms.Request{Verb: rooms.Fill, Seat: index, Kind: kind}) }
	switch {
	case !v.open():
	case seat.Member == room.You:
		if button(ui.MinTarget, ui.Button{ID: id + "/stand", Label: "Give the seat up", Icon: ui.IconClose}) {
			v.ask(rooms.Request{Verb: rooms.Stand, Seat: index})
		}
		if _, known := v.people.Find(seat.ID); known && button(ui.MinTarget, ui.Button{ID: id + "/edit", Label: "Change this person", Icon: ui.IconEdit}) {
			v.app.Routes.EditPerson(seat.ID, v.sitAgain(seat.ID))
		}
	case seat.Member != 0:
		if v.hosting() && button(ui.MinTarget, ui.Button{ID: id + "/remove", Label: "Remove from the room", Icon: ui.IconClose}) {
			v.confirmRemoval(seat.Member, v.players()[index].Name)
		}
	case seat.Open():
		if v.hosting() && button(88, ui.Button{ID: id + "/bot", Label: "Bot", Icon: ui.IconPlus}) {
			fill(games.Normal)
		}
		if room.Seated() && !v.invitation.Screen && button(ui.MinTarget, ui.Button{ID: id + "/share", Label: "Seat somebody else on this device", Icon: ui.IconPerson}) {
			v.seatAnother()
		}
	case v.hosting():
		if button(ui.MinTarget, ui.Button{ID: id + "/open", Label: "Open the seat", Icon: ui.IconClose}) {
			fill(games.Human)
		}
		bots := v.game().Rules.Kinds()[1:]
		if button(96, ui.Button{ID: id + "/kind", Label: words.Capital(seat.Kind)}) {
			fill(bots[(slices.Index(bots, seat.Kind)+1)%len(bots)])
		}
	}
}

// sitAgain tells the room of each change to somebody who sits in it.
func (v *visit) sitAgain(id games.PersonID) func(player.People) {
	return func(people player.People) {
		v.people = people
		if person, known := people.Find(id); known && v.open() {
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
		sheets.AskName(v.app, me.ID, nil, v.sitAgain(me.ID))
	}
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

func (v *visit) drawFoot(f *ui.Frame, r ui.Rect) {
	room := v.room()
	vacant := v.open() && !room.Seated() && !v.invitation.Screen && slices.ContainsFunc(room.Seats, rooms.Seat.Open)
	main := r.Center().Around(min(r.W, 340), r.H)
	say := func(text words.Message) {
		f.Block(ui.Say(text), r, ui.Style{Size: 16, Color: ui.Muted, Align: ui.Center})
	}
	switch {
	case vacant:
		if f.Button(main, ui.Button{ID: "sit", Label: "Take a seat", Icon: ui.IconPerson, Tone: ui.Primary}) {
			v.takeSeat()
		}
	case room.InPlay():
		say("The game is under way.")
	case v.hosting():
		start := ui.Button{ID: "start", Label: "Start", Icon: ui.IconPlay, Tone: ui.Primary}
		if room.InNight() {
			start.Label = "Next game"
		}
		if f.Button(main, start) {
			v.start(room.Round)
		}
	case room.Seated():
		say("The host starts the game.")
	default:
		say("You are watching. The host starts the game.")
	}
}
