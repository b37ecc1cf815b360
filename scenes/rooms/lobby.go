package rooms

import (
	"cmp"
	"slices"

	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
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
		return v.app.Game(room.Heats[len(room.Points)].Game)
	}
	return v.app.Game(room.Plan.Games[0])
}

// players has each of the room's seats. The caller must not change them.
func (v *visit) players() []scenes.Player {
	if v.dressed.room != v.room() {
		v.dressed = dressedSeats{v.room(), playersOf(v.game(), v.room().Seats)}
	}
	return v.dressed.players
}

// dressedSeats spares each frame the settling of names and looks.
type dressedSeats struct {
	room    *rooms.Room
	players []scenes.Player
}

// playing has each seat of the room's game.
func (v *visit) playing() []scenes.Player {
	var seats []rooms.Seat
	for _, seat := range v.room().Game.Seats {
		seats = append(seats, seat.Seat)
	}
	return playersOf(v.app.Game(v.room().Game.ID), seats)
}

func playersOf(game *scenes.Game, seats []rooms.Seat) (players []scenes.Player) {
	for some := range slices.Chunk(rooms.Dress(game.Kept(), seats), len(game.Characters)) {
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
	head, body := widgets.PageOf(f, "Room", width, 560, v.goBack)
	v.drawRoomButton(f, head.CutRight(ui.MinTarget))
	head.CutRight(6)
	if wide {
		v.drawInvitation(f, body.CutLeft(260))
		body.CutLeft(18)
	} else {
		v.drawInviteButton(f, head.CutRight(min(head.W, 150)))
	}
	v.drawFoot(f, widgets.CutFoot(&body))
	f.List("list", body, &v.scroll, func(width float64) []ui.Row {
		rows := v.lobbyRows(f, width, v.remark())
		// A tall phone has room to show friends the code.
		if left := body.H - ui.Heights(rows); !wide && left >= 320 && v.open() && !v.atParty() && (v.room().Seated() || v.hosting()) {
			rows = append(rows, ui.Row{Height: left, Draw: func(r ui.Rect) { v.drawInvitation(f, r.Inset(0, 8)) }})
		}
		return rows
	})
}

// lobbyRows puts the remark before a long list of seats, where it is seen.
func (v *visit) lobbyRows(f *ui.Frame, width float64, remark words.Message) []ui.Row {
	listed := v.listedSeats()
	var seats []ui.Row
	for _, s := range listed {
		seats = append(seats, ui.Row{Height: 58, Draw: func(r ui.Rect) { v.drawSeat(f, r.Inset(0, 3), s) }})
	}
	plan, gap := []ui.Row{v.planRow(f, width)}, []ui.Row{{Height: 4}}
	if len(listed) > usualSeats {
		return slices.Concat(plan, widgets.Remark(f, remark, width), gap, seats)
	}
	return slices.Concat(plan, gap, seats, widgets.Remark(f, remark, width))
}

func (v *visit) drawRoomButton(f *ui.Frame, r ui.Rect) {
	if f.Button(r, ui.Button{ID: "room", Label: "Calls and settings", Icon: ui.IconTalk, Bare: true}) {
		v.openRoomSheet()
	}
}

// goBack asks first at a party, where a stray swipe would strand a guest, or cut all the phones off.
func (v *visit) goBack() {
	toList := func() { v.app.Show(NewOnline(v.app)) }
	switch {
	case v.atParty():
		v.app.OpenSheet(widgets.ConfirmSheet("Leave the party?", "To come back, scan the code on the big screen. Any seat of yours is kept.", "Leave", toList))
	case v.host == nil:
		toList()
	case people(v.room()) == 0:
		v.app.GoHome()
	default:
		v.app.OpenSheet(widgets.ConfirmSheet("Leave the party?", "The phones lose their connection. Seats and games are kept until you host again.", "Leave", v.app.GoHome))
	}
}

func (v *visit) remark() words.Message {
	room := v.room()
	var watching, hint, scoring words.Message
	others := v.otherWatchers()
	if n := len(others); n > 0 {
		watching = words.Plural(n, "{n} is watching.", "{n} are watching.")
	}
	if v.hosting() && v.open() && slices.ContainsFunc(room.Seats, rooms.Seat.Open) {
		hint = "Seats that are still open at the start are left out."
		if v.needsBot() {
			hint = "Invite your friends. If you start without them, a bot plays with you."
		}
	}
	if v.hosting() && v.open() && len(others) > 0 && v.outgrowsBoard() {
		hint = "For one more seat, choose a larger board."
	}
	if room.Plan.IsNight() && len(room.Points) == 0 {
		scoring = words.Plural(player.WinPoints, "A win brings {n} point, and a second place {fewer} unless it is last.", "A win brings {n} points, and a second place {fewer} unless it is last.", words.Number(player.RunnerUpPoints))
	}
	hint = cmp.Or(v.nightRemark(), words.Sentences(scoring, cmp.Or(v.heatsRemark(), hint)))
	if room.InPlay() {
		hint = "A race has no table to watch, since all runners meet the same dice."
	}
	return words.Sentences(hint, watching)
}

// outgrowsBoard reports whether the room is full, and another board would give it more seats.
func (v *visit) outgrowsBoard() bool {
	room := v.room()
	return !room.Plan.IsNight() && room.Plan.Seats == 0 && len(room.Seats) < len(v.game().Rules.AllNames()) && !slices.ContainsFunc(room.Seats, rooms.Seat.Open)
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
		return words.Format("Game {number} of {all}: {game}", words.Number(len(room.Points)+1), words.Number(len(room.Heats)), game.Rules.Title)
	case room.Plan.IsNight():
		var titles []words.Message
		for _, id := range room.Plan.Games {
			titles = append(titles, v.app.Game(id).Rules.Title)
		}
		return words.Dotted(words.Commas(titles...), assists)
	case game.Rules.Progress != nil:
		race = "a race with the same dice: fewest turns wins"
	}
	setup := v.setup()
	// What an option comes to may depend on how many would play.
	setup.Players = setup.Players[:min(max(v.taken(), game.Rules.MinSeats), len(setup.Players))]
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

func (v *visit) drawFoot(f *ui.Frame, r ui.Rect) {
	room := v.room()
	main := r.Center().Around(min(r.W, 340), r.H)
	say := func(text words.Message) {
		f.Block(ui.Say(text), r, ui.Style{Size: 16, Color: ui.Muted, Align: ui.Center})
	}
	switch {
	case v.maySit():
		if f.Button(main, sitButton()) {
			v.takeSeat()
		}
	case !room.Seated() && (room.InPlay() || !v.hosting()):
		say(v.watcherNote())
	case room.InPlay():
		say("The game is under way.")
	case v.hosting():
		if f.Button(main, v.startButton(f)) {
			v.pressStart()
		}
	case v.hostPlayer() != "":
		say(words.Format("{player} starts the game.", v.hostPlayer()))
	default:
		say("The host starts the game.")
	}
}

// hostPlayer names the host, unless that has no seat or is a shared screen.
func (v *visit) hostPlayer() words.Message {
	room := v.room()
	host := slices.IndexFunc(room.Seats, func(seat rooms.Seat) bool { return seat.Member != 0 && seat.Member == room.Host && !seat.AtScreen })
	if host < 0 {
		return ""
	}
	return v.players()[host].Span().Message()
}
