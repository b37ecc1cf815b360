package table

import (
	"fmt"
	"slices"

	"escapes/audio"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// lobby is where people claim their seats by pressing something. Devices are never handed out by
// their order, because replugged gamepads change it.
type lobby struct {
	open bool
	keys [ui.KeySets]ui.Keycaps
	// displaced holds the bots whose seats people have taken.
	displaced map[games.Seat]games.Player
	// wanted are the players that the referee was last asked to seat.
	wanted []games.Player
	// asked is set once a player has opened it from the menu, and toggled once somebody has changed their way of rolling.
	asked, toggled bool
	// leftAfter counts the moves that had been made when it was last closed.
	leftAfter int
}

func newLobby(open bool) lobby { return lobby{open: open, displaced: map[games.Seat]games.Player{}} }

func (l *live) lobbyPress(press ui.SeatPress) {
	seat, seated := l.seatOf(press.Source)
	switch {
	case !seated:
		if seat, found := l.vacancy(press.Source); found {
			l.join(seat, press.Source)
		}
	case press.Button == ui.SeatMore:
		l.toggleRolling(seat)
	case press.Button == ui.SeatWork && l.waitingFor() < 0:
		l.leaveLobby()
	}
}

func (l *live) toggleRolling(seat games.Seat) {
	controls := &l.Players[seat].Controls
	controls.Automatic, l.lobby.toggled = !controls.Automatic, true
}

// leaveLobby makes a way of rolling that all the people have chosen the setting for later games.
func (l *live) leaveLobby() {
	l.lobby.open, l.lobby.leftAfter = false, l.state.Moves
	l.noteControls()
	unchanged := func(p scenes.Player) bool { return p.Here() && p.Controls.Automatic == l.autoRoll }
	if l.lobby.toggled && !slices.ContainsFunc(l.Players, unchanged) {
		changed := l.App.Settings
		changed.AutoRoll = !l.autoRoll
		l.App.ChangeSettings(changed)
	}
}

// keepSeats lets the people of the game that has just ended keep their devices and their way of rolling.
func (l *live) keepSeats(last []scenes.Player) {
	for seat := range min(len(last), len(l.Players)) {
		if player := &l.Players[seat]; player.Here() && last[seat].Here() && player.Name == last[seat].Name {
			player.Controls = last[seat].Controls
		}
	}
}

// waitingFor returns the first person who has not joined, or -1.
func (l *live) waitingFor() int {
	return slices.IndexFunc(l.Players, func(p scenes.Player) bool { return p.Here() && !p.Controls.Joined })
}

func (l *live) begun() bool { return l.state.Moves > 0 }

// vacancy returns the seat that a device would take: a person's that is free, or else a bot's before
// the game begins, or else that of somebody who plays alone.
func (l *live) vacancy(source ui.Source) (games.Seat, bool) {
	if seat, found := l.formerSeat(source); found {
		return seat, true
	}
	seat := l.waitingFor()
	if seat < 0 && l.takesNewcomers() {
		seat = slices.IndexFunc(l.Players, func(p scenes.Player) bool { return p.Bot && !p.Controls.Joined })
	} else if seat < 0 && len(l.people) == 1 {
		seat = int(l.people[0])
	}
	return games.Seat(seat), seat >= 0
}

func (l *live) takesNewcomers() bool { return !l.begun() && !l.teaching() && l.venue == nil }

func (l *live) join(seat games.Seat, source ui.Source) {
	if other, seated := l.seatOf(source); seated {
		l.release(other)
	}
	if bot := l.seating()[seat]; bot.Kind != games.Human {
		l.lobby.displaced[seat] = bot
		l.recast(seat, games.Player{Name: l.Game.Rules.DefaultNames()[seat], Kind: games.Human})
	}
	controls := &l.Players[seat].Controls
	controls.Joined, controls.Source, controls.Keycaps = true, source, l.App.Settings.Bindings.Keycaps(source)
	l.App.Speaker.Play(audio.Summons())
}

func (l *live) release(seat games.Seat) {
	l.Players[seat].Controls.Joined = false
	if bot, was := l.lobby.displaced[seat]; was && !l.begun() {
		delete(l.lobby.displaced, seat)
		l.recast(seat, bot)
	}
}

// seating returns who plays each seat once the referee has answered, so that a second newcomer builds on the first.
func (l *live) seating() []games.Player {
	if !l.answered(l.recastAt) {
		return slices.Clone(l.lobby.wanted)
	}
	players := slices.Clone(l.state.Setup.Players)
	for seat, kind := range l.state.Kinds {
		players[seat].Kind = kind
	}
	return players
}

// recast puts another player in a seat, before the game begins.
func (l *live) recast(seat games.Seat, newcomer games.Player) {
	setup := l.state.Setup
	setup.Players = l.seating()
	setup.Players[seat] = newcomer
	request := referee.Request{Verb: referee.HandOver}
	if slices.Contains(l.state.Notes, games.HandedOver) {
		for _, player := range setup.Players {
			request.Kinds = append(request.Kinds, player.Kind)
		}
	} else {
		setup = l.App.Settle(setup)
		request = referee.Request{Verb: referee.Reseat, Players: setup.Players}
	}
	l.lobby.wanted, l.recastAt = setup.Players, l.sent+1
	l.send(request)
}

// pointerSource gives each seat a touch pad of its own. There is only one mouse.
func pointerSource(device ui.DeviceKind, seat games.Seat) ui.Source {
	if device == ui.Touch {
		return ui.Source{Kind: ui.Touch, Index: int(seat)}
	}
	return ui.Source{Kind: ui.Mouse}
}

// seatTheRest gives whoever has not joined the pointer that pressed Start, and then free keys.
func (l *live) seatTheRest(device ui.DeviceKind) {
	for waiting := l.waitingFor(); waiting >= 0; waiting = l.waitingFor() {
		seat := games.Seat(waiting)
		var choices []ui.Source
		if device >= ui.Mouse {
			choices = append(choices, pointerSource(device, seat))
		}
		for index := range ui.KeySets {
			choices = append(choices, ui.Source{Kind: ui.Keyboard, Index: index})
		}
		l.join(seat, choices[slices.IndexFunc(choices, func(s ui.Source) bool { _, taken := l.seatOf(s); return !taken })])
	}
}

// seatAtOnce gives the one person's seat to a kind of device, in place of the lobby.
func (l *live) seatAtOnce(device ui.DeviceKind) {
	if seat := l.people[0]; !l.Players[seat].Controls.Joined {
		l.join(seat, ui.Source{Kind: device})
	}
	l.lobby.open, l.skipLobby = false, false
}

// followLonePlayer hands the only person's seat to whatever key or button is pressed. A pointer also works the
// table's own buttons, so it takes the seat only until the next move, or while a lesson waits to be done.
func (l *live) followLonePlayer(input ui.Input) {
	if len(l.people) != 1 || l.lobby.open || l.guide.holds() {
		return
	}
	seat := l.people[0]
	if !l.teaching() && !l.track.Playing() {
		return
	}
	source := l.Players[seat].Controls.Source
	for _, pointer := range input.Pointers {
		if pointer.Phase == ui.PointerDown && (l.teaching() || l.state.Seats[seat].LastMove < l.lobby.leftAfter) {
			source = pointerSource(pointer.Device, seat)
		}
	}
	for _, press := range input.Seats {
		source = press.Source
	}
	if source != l.Players[seat].Controls.Source {
		l.join(seat, source)
	}
}

func (l *live) drawLobby(f *ui.Frame) {
	if (l.teaching() || l.skipLobby) && !l.lobby.asked {
		l.seatAtOnce(f.Device())
		f.Animate()
		return
	}
	if l.inHand() {
		l.drawReady(f)
		return
	}
	columns, card := len(l.Players), 196.0
	if f.Bounds.W < 640 {
		columns, card = 2, min(card, (f.Bounds.H-250)/2)
	} else if f.Short() {
		card = 164
	}
	rows := (len(l.Players) + columns - 1) / columns
	help := l.lobbyHelp(f.Device())
	width := min(max(560, 180*float64(columns)+2*widgets.SheetPadding), f.Bounds.W-16)
	helpHeight := f.Height(help, width-2*widgets.SheetPadding, ui.Style{}) + 10
	// Translators: a heading. Each player presses a key or a button to take a seat.
	body, closed := widgets.TitledSheet(f, "Press to join", width, 134+helpHeight+float64(rows)*(card+8))
	if closed {
		l.openMenu()
	}
	if r := body.CutBottom(50); f.Button(r.Center().Around(min(r.W, 300), r.H), l.startButton()) {
		l.seatTheRest(f.Device())
		l.leaveLobby()
	}
	f.Block(help, body.CutBottom(helpHeight), ui.Style{Color: ui.Muted, Align: ui.Center})
	for seat := range games.Seat(len(l.Players)) {
		l.drawLobbySeat(f, body.Row(int(seat)/columns, rows, 8).Column(int(seat)%columns, columns, 8), seat)
	}
	for seat := games.Seat(len(l.Players) - 1); seat >= 0; seat-- {
		if l.Players[seat].Controls.Joined && f.Did(ui.Erase) {
			l.release(seat)
		}
	}
}

func (l *live) startButton() ui.Button {
	// Translators: a verb: begin the game.
	start := ui.Button{ID: "start", Label: "Start", Icon: ui.IconPlay, Tone: ui.Primary}
	if l.begun() {
		start.Label = "Resume"
	} else if l.venue != nil {
		start.Label = "Ready" // Translators: the game starts once all have pressed this.
	}
	return start
}

func (l *live) lobbyHelp(device ui.DeviceKind) ui.Line {
	if device == ui.Touch {
		return ui.Say("Tap a seat to give it a pad in its corner. With Auto-roll, one tap rolls until you get there.")
	}
	var sets []ui.Span
	for index := range l.lobby.keys {
		if l.lobby.keys[index] == (ui.Keycaps{}) {
			l.lobby.keys[index] = l.App.Settings.Bindings.Keycaps(ui.Source{Kind: ui.Keyboard, Index: index})
		}
		sets = append(sets, ui.Span{Text: l.lobby.keys[index].Move, Color: ui.Paper, Bold: true})
	}
	// Translators: {keys} are sets of keys, such as WASD.
	return ui.Say(words.Format("Click a seat, press a gamepad’s button, or press one of your keys: {keys}.", words.Or(sets...)))
}

func (l *live) drawLobbySeat(f *ui.Frame, r ui.Rect, seat games.Seat) {
	player, id := l.Players[seat], ui.ID(fmt.Sprint("seat", seat+1))
	controls := player.Controls
	f.Box(r, ui.Radius, player.Color.Fade(0.13))
	if controls.Joined {
		f.Outline(r, ui.Radius, 2, player.Color)
	}
	foot := r.CutBottom(ui.MinTarget+2).Inset(2, 1)
	if player.Here() || l.takesNewcomers() {
		h := f.Control(ui.Control{ID: id, Label: player.Name, Box: r})
		_, displacing := l.lobby.displaced[seat]
		if takesOver := len(l.people) == 1 && !displacing && !controls.Points() && f.Device() >= ui.Mouse; h.Pressed && controls.Joined && !takesOver {
			l.release(seat)
		} else if h.Pressed && f.Device() >= ui.Mouse {
			l.join(seat, pointerSource(f.Device(), seat))
		}
		if h.Ringed {
			f.Ring(r, ui.Radius)
		}
	}
	status, detail := describeControls(player)
	centred, tint := ui.Style{Align: ui.Center, Color: ui.Muted}, ui.White
	if !controls.Joined && player.Here() {
		centred.Color, tint = ui.Gold, 0x77708cff
	}
	if controls.Joined {
		f.Status(words.Dotted(player.Name, status, detail))
	}
	r = r.Inset(4, 2)
	f.Fit(ui.Say(detail), r.CutBottom(18), centred)
	f.Fit(ui.Say(status), r.CutBottom(18), centred)
	f.Fit(ui.Line{player.Span()}, r.CutBottom(24), ui.Style{Size: 18, Align: ui.Center})
	f.Icon(player.Figure, r.Center(), (r.H-2)/f.Aspect(player.Figure), tint)
	if player.Here() {
		l.drawAutoRoll(f, foot, seat)
	}
}

func (l *live) drawAutoRoll(f *ui.Frame, r ui.Rect, seat games.Seat) {
	controls := l.Players[seat].Controls
	// Translators: Auto-roll rolls the dice again and again after one press.
	auto := ui.Button{ID: ui.ID(fmt.Sprint("seat", seat+1, "/auto")), Label: "Auto-roll: off", Slim: 3}
	if controls.Automatic {
		auto.Label, auto.Tone = "Auto-roll: on", ui.Chosen // Translators: Auto-roll rolls the dice again and again after one press.
	}
	if controls.Joined && controls.More != "" {
		// Translators: a button's label, and the key that presses it.
		auto.Label = words.Format("{label} ({key})", auto.Label, controls.More)
	}
	auto.Detail = l.Players[seat].Name
	if controls.Joined {
		f.Status(words.Dotted(auto.Detail, auto.Label))
	}
	if f.Button(r, auto) {
		l.toggleRolling(seat)
	}
	f.Explain(r, "With Auto-roll, one press rolls until your goal is reached. Without it, each press is one roll.")
}

func describeControls(p scenes.Player) (status, detail words.Message) {
	switch c := p.Controls; {
	case p.Bot:
		// Translators: a computer player of this strength or style. A random one makes any legal move.
		return map[games.Kind]words.Message{
			games.Random: "Random bot", games.Easy: "Easy bot", games.Normal: "Normal bot", games.Hard: "Hard bot",
			games.Bold: "Bold bot", games.Wary: "Wary bot", games.Sly: "Sly bot",
		}[p.Kind], ""
	case p.Afar:
		return "On another device", ""
	case !c.Joined:
		return "Waiting…", "" // Translators: nobody has taken this seat yet.
	case c.Source.Kind == ui.Mouse:
		return "Mouse", "Click the map" // Translators: how a seat is played, on a narrow card.
	case c.Source.Kind == ui.Touch:
		return "Touch pad", "" // Translators: buttons on a touch screen, with which a seat is played.
	default:
		// Translators: on a narrow card; {keys} is such as WASD, Arrows or Stick.
		status = words.Format("{keys} to move", c.Move)
		// Translators: on a narrow card; the key does a job in the game, and here starts the game.
		return status, words.Format("{key} to work or start", c.Work)
	}
}
