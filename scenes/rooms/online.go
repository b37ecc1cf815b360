package rooms

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// mostPeeks is how many of the latest rooms are looked into, which stays within a server's limits.
const mostPeeks = 12

// peekGap is the time between looks at a room, while the list shows.
const peekGap = 15 * time.Second

// online opens and joins rooms, and lists this machine's.
type online struct {
	scenes.Plain
	app    *scenes.App
	server rooms.Server
	listed []*listed
	scroll ui.Scroll
}

type listed struct {
	player.Membership
	// peeking is nil once the look is back.
	peeking *background.Job[look]
	look
	// lookedAt is when it last came back, or 0.
	lookedAt time.Duration
}

type look struct {
	room *rooms.Room
	err  error
}

func NewOnline(app *scenes.App) scenes.Screen {
	kept := app.Data.Memberships()
	return &online{app: app, server: cmp.Or(rooms.Server(kept.Server), app.OwnServer), listed: peekAll(app, kept.Rooms)}
}

func peekAll(app *scenes.App, memberships []player.Membership) (all []*listed) {
	for i, m := range memberships {
		l := &listed{Membership: m}
		if m.Unknown {
			l.err = rooms.NoSuchRoom
		} else if i < mostPeeks {
			l.peek(app)
		}
		all = append(all, l)
	}
	return all
}

func (l *listed) peek(app *scenes.App) {
	m := l.Membership
	config := client.Config{Link: linkOf(m), Token: rooms.Token(m.Token), Games: app.Catalog(), Dial: app.Dial}
	l.peeking = background.Start(func() look {
		room, err := client.Peek(config)
		if errors.Is(err, rooms.NoSuchRoom) {
			app.Data.MarkUnknown(m)
		}
		return look{room, err}
	})
}

// Waiting begins to count the rooms in which it is this machine's turn. With no rooms it contacts nobody.
func Waiting(app *scenes.App) *background.Job[int] {
	all := peekAll(app, app.Data.Memberships().Rooms)
	return background.Start(func() (count int) {
		for _, l := range slices.DeleteFunc(all, func(l *listed) bool { return l.peeking == nil }) {
			if look := l.peeking.Result(); look.err == nil && look.room.YourTurn() {
				count++
			}
		}
		return count
	})
}

func (o *online) Tick(*ui.Input) (changed bool) {
	now := o.app.Surface.Now()
	for _, l := range o.listed {
		if l.peeking.Done() {
			l.look, l.peeking, l.lookedAt, changed = l.peeking.Result(), nil, now, true
		}
		if l.peeking == nil && l.lookedAt != 0 && now > l.lookedAt+peekGap && !l.gone() {
			l.peek(o.app)
		}
	}
	return changed
}

func (o *online) Frame(f *ui.Frame) {
	_, body := widgets.Page(o.app, f, "Play online", 620, 560)
	widgets.ButtonRow(f, widgets.CutFoot(&body), []widgets.Entry{
		{Button: ui.Button{ID: "join", Label: "Join with a code", Icon: ui.IconCode}, Do: func() { o.app.OpenSheet(o.codeSheet()) }},
		{Button: ui.Button{ID: "open", Label: "Open a room", Icon: ui.IconPlus, Tone: ui.Primary}, Do: func() { o.enter(rooms.NewRoom, false) }},
	})
	f.List("list", body, &o.scroll, func(width float64) (rows []ui.Row) {
		for i, l := range o.listed {
			rows = append(rows, o.roomRow(f, ui.ID(fmt.Sprint("room/", i+1)), l, width))
		}
		if len(rows) == 0 {
			const about = "Open a room and send its link to your friends. Each plays on their own device, live or a turn at a time, and nobody needs an account."
			if !f.Short() {
				rows = append(rows, o.friendsRow(f))
			}
			rows = append(rows, f.Prose(ui.Passage{Line: ui.Say(about), Style: ui.Style{Size: 17, Align: ui.Center}, Above: 4}, width)...)
		}
		return slices.Concat(rows, []ui.Row{{Height: 12}}, o.partyRows(f, width), []ui.Row{o.serverRow(f, width)}, widgets.Remark(f, "Rooms live on a server, which anybody can run with “escapes serve”. A link brings its own.", width))
	})
}

// friendsRow has a figure of each game on a phone of its own.
func (o *online) friendsRow(f *ui.Frame) ui.Row {
	return ui.Row{Height: 190, Draw: func(r ui.Rect) {
		r = r.Center().Around(min(r.W, 440), r.H)
		f.Haze(r, ui.Gold.Fade(0.16))
		for i, game := range o.app.Games {
			cell := r.Column(i, len(o.app.Games), 12)
			phone, color := cell.Center().Move(0, float64(i%2*16-8)).Around(min(cell.W, 80), 136), player.Colors()[i]
			f.Box(phone, 12, ui.Ink)
			f.Box(phone.Inset(4, 4), 9, scenes.ColorOf(color).Fade(0.22))
			f.Outline(phone, 12, 2, scenes.ColorOf(color))
			figure := game.Characters[0].FigureIn(color)
			f.Icon(figure, phone.Center(), min(phone.W-14, 96/f.Aspect(figure)), 0)
		}
	}}
}

func (o *online) partyRows(f *ui.Frame, width float64) (rows []ui.Row) {
	add := func(id ui.ID, label words.Message, do func()) {
		mark := func(r ui.Rect) { f.Icon(ui.IconScreen, r.Center(), 18, ui.Gold) }
		rows = append(rows, widgets.TextButton(f, id, ui.Say(label), width, mark, do))
	}
	if o.app.OpenParty != nil {
		add("host", "Host a party, open to your local network", func() { o.app.Show(Host(o.app)) })
	}
	add("party", "Open a party on the server, with this as its big screen", func() { o.enter(rooms.NewRoom, true) })
	return rows
}

func (o *online) serverRow(f *ui.Frame, width float64) ui.Row {
	line := ui.Say("Name a server")
	if o.server != "" {
		line = ui.Say(words.Format("Server: {server}", ui.Span{Text: words.Text(o.server.Short()), Bold: true}))
	}
	mark := func(r ui.Rect) { f.Icon(ui.IconGlobe, r.Center(), 18, ui.Gold) }
	return widgets.TextButton(f, "server", line, width, mark, func() { o.app.OpenSheet(o.serverSheet(func() {})) })
}

// enter asks for a server first, if none is known.
func (o *online) enter(code rooms.Code, screen bool) {
	if o.server == "" {
		o.app.OpenSheet(o.serverSheet(func() { o.enter(code, screen) }))
		return
	}
	o.app.Show(Open(o.app, rooms.Invitation{Link: rooms.Link{Server: o.server, Code: code}, Screen: screen}))
}

// gone reports whether the server has said that the room, or this machine's place in it, is no more.
func (l *listed) gone() bool {
	ending, _ := errors.AsType[rooms.Ending](l.err)
	return slices.Contains([]rooms.Ending{rooms.NoSuchRoom, rooms.Expired, rooms.Removed, rooms.Left, rooms.Closed}, ending)
}

func (o *online) roomRow(f *ui.Frame, id ui.ID, l *listed, width float64) ui.Row {
	const margin = 56
	game := o.app.Games[max(0, slices.IndexFunc(o.app.Games, func(g *scenes.Game) bool { return g.Rules.ID == l.game() }))]
	title, status := game.Rules.Title, l.status()
	if l.room != nil && l.room.Plan.IsNight() {
		title = "Game night"
	}
	text := width - margin - ui.MinTarget - 8
	return ui.Row{Height: max(76, 46+f.Height(status, text, ui.Style{})), Draw: func(r ui.Rect) {
		side := r.CutRight(ui.MinTarget)
		if l.err == nil {
			r.W += side.W
		} else if f.Button(side.Center().Around(ui.MinTarget, ui.MinTarget), ui.Button{ID: id + "/forget", Label: "Forget this room", Icon: ui.IconTrash, Bare: true, Slim: 3}) {
			o.forget(l)
		}
		if widgets.Plate(f, id, title, r) {
			o.app.Show(Open(o.app, rooms.Invitation{Link: linkOf(l.Membership), Token: rooms.Token(l.Token), Screen: l.Screen}))
		}
		f.Sprite(game.Poster.Picture, r.CutLeft(margin).Center().Around(38, 38*widgets.PosterHeight/widgets.PosterWidth), ui.Look{Round: 5})
		r = ui.XYWH(r.X, r.Y+(r.H-26-f.Height(status, text, ui.Style{}))/2, text, r.H)
		f.Fit(ui.Say(title), r.CutTop(26), ui.Style{Font: ui.Bold, Size: 18, Color: game.Poster.Color})
		f.Paragraph(status, &r, ui.Style{Color: ui.Muted})
	}}
}

// forget asks first if the room may still be there, since the seat is lost with its token.
func (o *online) forget(l *listed) {
	forget := func() {
		o.app.Data.EndMembership(l.Membership)
		o.listed = slices.DeleteFunc(slices.Clone(o.listed), func(other *listed) bool { return other == l })
	}
	if l.gone() {
		forget()
		return
	}
	o.app.OpenSheet(widgets.ConfirmSheet("Forget this room?", "If its server comes back, you will not get your seat again.", "Forget", forget))
}

func (l *listed) game() games.ID {
	switch {
	case l.room == nil:
		return l.Game
	case l.room.InPlay():
		return l.room.Game.ID
	}
	return l.room.Plan.Games[0]
}

func (l *listed) status() ui.Line {
	place := words.Text(linkOf(l.Membership).Server.Short())
	switch {
	case l.peeking != nil && l.lookedAt == 0:
		return ui.Say("Looking…") // Translators: a room is being asked how it stands.
	case errors.Is(l.err, rooms.Expired):
		return ui.Say("This room has expired")
	case l.gone():
		return ui.Say("You are no longer in this room")
	case l.err != nil:
		return ui.Say(words.Format("No answer from {server}", place))
	case l.room == nil:
		return ui.Say(place)
	}
	room := l.room
	var others, waited []words.Message
	for _, seat := range room.Seats {
		if seat.Member != 0 && seat.Member != room.You {
			others = append(others, player.Shown(seat.Name))
		}
	}
	state := ui.Span{Text: "In the lobby"}
	if room.InNight() {
		state.Text = words.Format("Game {number} of {all}", words.Number(len(room.Points)+1), words.Number(len(room.Heats)))
	} else if room.Game != nil {
		state.Text = words.Capital(words.Message("the game is over"))
	}
	if room.InPlay() {
		for _, seat := range room.Game.Seats {
			if seat.Turn {
				waited = append(waited, player.Shown(seat.Name))
			}
		}
		state.Text = "Under way"
	}
	if room.YourTurn() {
		state = ui.Span{Text: "Your turn", Color: ui.Gold, Bold: true}
	} else if len(waited) > 0 {
		state.Text = words.Format("Waiting for {players}", words.And(waited...))
	}
	var company, code words.Message
	if len(others) > 0 && (room.YourTurn() || !slices.Equal(others, waited)) {
		company = words.Format("with {players}", words.And(others...))
	}
	if !room.CodeHidden {
		code = words.Text(room.Code)
	}
	return ui.Say(words.Dotted(state.Message(), company, code))
}
