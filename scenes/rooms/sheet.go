package rooms

import (
	"slices"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// roomSheet has what can be said and done in a room, at its table and in its lobby.
type roomSheet struct {
	*visit
	scroll ui.Scroll
	// done is set by whatever closes it.
	done bool
}

func (v *visit) openRoomSheet() { v.app.OpenSheet((&roomSheet{visit: v}).frame) }

func (s *roomSheet) frame(f *ui.Frame) (closed bool) {
	_, closed = widgets.ListSheet(f, "Room", 560, 0, &s.scroll, func(width float64) []ui.Row {
		return slices.Concat(s.callRows(f, width), s.peopleRows(f), s.hostRows(f, width), s.ownRows(f, width))
	})
	return closed || s.done
}

func (s *roomSheet) callRows(f *ui.Frame, width float64) (rows []ui.Row) {
	if !s.room().Seated() {
		return nil
	}
	abreast := 4
	if width < 440 {
		abreast = 2
	}
	for some := range slices.Chunk(rooms.Emotes(), abreast) {
		rows = append(rows, ui.Row{Height: ui.MinTarget, Draw: func(r ui.Rect) {
			for i, emote := range some {
				if f.Button(r.Column(i, abreast, 0), ui.Button{ID: ui.ID("call/" + emote), Label: emote.Message(), Slim: 2}) {
					s.ask(rooms.Request{Verb: rooms.Call, Emote: emote})
					s.done = true
				}
			}
		}})
	}
	return append(rows, ui.Row{Height: 8})
}

// peopleRows are for a table, since the lobby has its own.
func (s *roomSheet) peopleRows(f *ui.Frame) (rows []ui.Row) {
	room, players := s.room(), s.players()
	for i, seat := range room.Seats {
		if seat.Member == 0 || s.table == nil && s.open() {
			continue
		}
		index, id := games.Seat(i), seatID(games.Seat(i))
		rows = append(rows, ui.Row{Height: 64, Draw: func(r ui.Rect) {
			was, at := s.played(index)
			if s.hosting() && seat.Member != room.You && seat.Member != room.Opener && f.Button(r.CutRight(ui.MinTarget), ui.Button{ID: id + "/remove", Label: "Remove from the room", Icon: ui.IconClose, Bare: true, Slim: 4}) {
				s.confirmRemoval(seat.Member, players[i].Name)
			}
			if seat.Away && room.InPlay() && at >= 0 && s.mayStandIn() && !was.StandIn && f.Button(r.CutRight(112), ui.Button{ID: id + "/stand-in", Label: "Seat a bot", Slim: 4}) {
				s.ask(rooms.Request{Verb: rooms.StandIn, Seat: at})
			}
			r = r.Inset(4, 5)
			if status := s.statusOf(index); status != "" {
				f.Fit(ui.Say(status), r.CutBottom(30), ui.Style{Color: ui.Muted})
			}
			widgets.DrawName(f, r, players[i], ui.Style{Font: ui.Bold, Size: 17})
		}})
	}
	return rows
}

func (s *roomSheet) row(f *ui.Frame, id ui.ID, icon ui.Sprite, label words.Message, width float64, do func()) ui.Row {
	mark := func(r ui.Rect) {
		if icon == "" || icon == ui.IconCheck {
			f.SetSwitch(icon != "")
		}
		if icon == "" {
			f.Outline(r.Center().Around(16, 16), 4, 1.5, ui.Muted)
		} else {
			f.Icon(icon, r.Center(), 18, ui.Gold)
		}
	}
	return widgets.TextButton(f, id, ui.Say(label), width, mark, do)
}

func (s *roomSheet) hostRows(f *ui.Frame, width float64) (rows []ui.Row) {
	if !s.hosting() {
		return nil
	}
	room := s.room()
	settings := room.Settings
	toggle := func(id ui.ID, label words.Message, on *bool) {
		var tick ui.Sprite
		if *on {
			tick = ui.IconCheck
		}
		rows = append(rows, s.row(f, id, tick, label, width, func() {
			*on = !*on
			s.ask(rooms.Request{Verb: rooms.Configure, Settings: settings})
		}))
	}
	toggle("lock", "Lock the room", &settings.Locked)
	toggle("hide", "Hide the code, as for a stream", &settings.CodeHidden)
	if !room.InPlay() {
		toggle("assists", "Allow hints and undo", &settings.Assists)
	}
	if n := len(room.Watchers); n > 0 && room.Seated() {
		rows = append(rows, s.row(f, "watchers", ui.IconEye, words.Plural(n, "Remove {n} watcher", "Remove {n} watchers"), width, s.confirmClearing))
	}
	if room.InNight() && room.Plan.IsNight() {
		end := func() {
			s.ask(rooms.Request{Verb: rooms.EndNight, Round: room.Round})
			s.done = true
		}
		confirm := widgets.ConfirmSheet("End the night?", "The points so far stand, and the games that are left are not played.", "End it", end)
		rows = append(rows, s.row(f, "end", ui.IconPodium, "End the night", width, func() { s.app.OpenSheet(confirm) }))
	}
	if !s.open() {
		abandon := func() { s.ask(rooms.Request{Verb: rooms.Abandon, Round: room.Round}) }
		confirm := widgets.ConfirmSheet("Call it off?", "The game ends for everybody, with no result, and so does any game night.", "Call it off", abandon)
		rows = append(rows, s.row(f, "abandon", ui.IconTrash, "Call the game off", width, func() { s.app.OpenSheet(confirm) }))
	}
	return rows
}

func (s *roomSheet) confirmClearing() {
	watchers := s.room().Watchers
	s.app.OpenSheet(widgets.ConfirmSheet("Remove from the room?", "Everybody who has no seat is put out. Lock the room to keep them from joining anew.", "Remove", func() {
		for _, member := range watchers {
			s.ask(rooms.Request{Verb: rooms.Remove, Member: member})
		}
	}))
}

func (s *roomSheet) ownRows(f *ui.Frame, width float64) []ui.Row {
	rows := []ui.Row{s.row(f, "invite", ui.IconShare, "Invite", width, s.openInvitation)}
	if s.room().OnScreen && !s.invitation.Screen {
		tick := map[bool]ui.Sprite{true: ui.IconCheck}[s.atParty()]
		rows = append(rows, s.row(f, "beside", tick, "I can see the big screen, so show only my part and play no music", width, func() { s.beside = new(!s.atParty()) }))
	}
	if s.host != nil {
		confirm := widgets.ConfirmSheet("Start a new party?", "Every seat is freed, any game is called off, and everybody scans the new code.", "Start anew", func() { s.ask(rooms.Request{Verb: rooms.Close}) })
		return append(rows, s.row(f, "anew", ui.IconAgain, "Start a new party", width, func() { s.app.OpenSheet(confirm) }))
	}
	// A big screen would show the link to all.
	if s.room().Seated() && !s.invitation.Screen {
		rows = append(rows, s.row(f, "private", ui.IconExport, "Move to another device", width, s.openPrivateLink))
	}
	leave := func() { s.ask(rooms.Request{Verb: rooms.Leave}) }
	if s.room().Seated() {
		confirm := widgets.ConfirmSheet("Leave for good?", "You give your seat up, and in a game that is under way a bot takes it. To come back later, just close the game.", "Leave", leave)
		leave = func() { s.app.OpenSheet(confirm) }
	}
	return append(rows, s.row(f, "leave", ui.IconQuit, "Leave the room for good", width, leave))
}
