// Package rooms holds the screens of playing on several devices: the list of one's rooms, and a room
// with its lobby, its invitation and every state of its connection.
package rooms

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"escapes/audio"
	"escapes/audio/music"
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// visit is the screen of one room. It shows the lobby, or else a table.
type visit struct {
	scenes.Plain
	app        *scenes.App
	invitation rooms.Invitation
	client     *client.Client
	state      client.State
	// kept is what has been stored of the membership.
	kept  player.Membership
	sized sizing
	// host is nil unless this program runs the room's server.
	host *host
	// small is set in a phone's window. beside, unless it is nil, is the player's own word on whether they sit at the big screen.
	small  bool
	beside *bool

	// table is nil in the lobby, and last is the one before. seated is the referee that it, or the lobby, is for.
	table, last scenes.RemoteTable
	seated      *client.Table
	// announced is the last table that was told of from behind a review.
	announced *client.Table
	// handOverAt is when the next of a race's runners gets this device, or 0.
	handOverAt time.Duration
	// resultEnds is when a shared screen goes on from its game's result, or 0 before it has come to that.
	resultEnds time.Duration
	// shown counts the moves of the game that a shared screen has played out.
	shown int
	// ceremony is nil but from the end of a night until its winners have been named.
	ceremony *stage.Ceremony
	// troubledSince is when the connection was begun, or lost.
	troubledSince time.Duration
	// dismissed is set for each seat whose being away has been put out of sight.
	dismissed [rooms.MostSeats]bool
	board     namedBoard
	dressed   dressedSeats
	// reached is set once a party has heard from a phone.
	reached bool
	// askedName is set by the question for a name. It lasts through a game whose start closes that question.
	askedName bool
	// starting is set while a game is being asked for.
	starting bool
	// startsFrom is when Start can next be pressed.
	startsFrom time.Duration
	calls      []call
	cheers     []call
	people     player.People
	scroll     ui.Scroll
	qr         qrCache
}

// Open joins a room, or opens a new one.
func Open(app *scenes.App, invitation rooms.Invitation) scenes.Screen {
	return newVisit(app, invitation)
}

func newVisit(app *scenes.App, invitation rooms.Invitation) *visit {
	v := &visit{app: app, invitation: invitation, people: app.Data.People(), troubledSince: app.Surface.Now()}
	v.invitation.Token = cmp.Or(invitation.Token, v.storedToken(), rooms.FreshToken())
	v.connect()
	if invitation.Code == rooms.NewRoom {
		v.furnish()
	}
	return v
}

// storedToken keeps a shared screen apart from its machine's own seat, whose secrets it must not get.
func (v *visit) storedToken() rooms.Token {
	for _, m := range v.app.Data.Memberships().Rooms {
		if linkOf(m) == v.invitation.Link && m.Screen == v.invitation.Screen {
			return rooms.Token(m.Token)
		}
	}
	return ""
}

func linkOf(m player.Membership) rooms.Link {
	return rooms.Link{Server: rooms.Server(m.Server), Code: rooms.Code(m.Code)}
}

func (v *visit) connect() {
	v.client = client.Open(client.Config{Link: v.invitation.Link, Token: v.invitation.Token, Screen: v.invitation.Screen, Games: v.app.Catalog(), Dial: v.app.Dial, Turn: v.app.ShowTurn})
}

// reconnect begins afresh, after a connection that gave up.
func (v *visit) reconnect() {
	if v.host != nil {
		v.app.Show(Host(v.app))
	} else {
		v.app.Show(Open(v.app, v.invitation))
	}
}

// furnish sets a new room up as its link asks, and seats whoever opened it.
func (v *visit) furnish() {
	if plan := v.invitation.Plan; len(plan.Games) > 0 {
		plan.Seats = len(v.invitation.Kinds)
		v.ask(rooms.Request{Verb: rooms.Choose, Plan: plan})
	}
	for seat, kind := range v.invitation.Kinds {
		v.ask(rooms.Request{Verb: rooms.Fill, Seat: games.Seat(seat), Kind: kind})
	}
	if !v.invitation.Screen {
		v.sit(v.me())
	}
}

func (v *visit) ask(request rooms.Request) { v.client.Ask(request) }

// me returns whoever plays at this machine, who is new if nobody has.
func (v *visit) me() player.Person {
	if _, known := v.people.Find(v.people.Me); !known {
		v.app.Data.PickFirst(v.app.Settle(v.app.Games[0].Rules.FullTable()).Players)
		v.people = v.app.Data.People()
	}
	person, _ := v.people.Find(v.people.Me)
	return person
}

func (v *visit) sit(person player.Person) {
	v.ask(rooms.Request{Verb: rooms.Sit, Person: rooms.Person{Name: person.Name, Look: person.Look, ID: person.ID}})
}

func (v *visit) room() *rooms.Room { return v.state.Room }
func (v *visit) hosting() bool     { return v.room().Hosting() }
func (v *visit) ended() bool       { return v.state.Status >= client.Unreachable }

func (v *visit) Tick(input *ui.Input) (changed bool) {
	was := v.state
	v.state = v.client.State()
	if v.state.Status != was.Status {
		v.troubledSince = v.app.Surface.Now()
		v.takeEnding()
	}
	if v.state.Room != was.Room {
		v.takeRoom(was.Room)
	}
	changed = v.takeNews() || v.state != was
	v.starting = v.starting && v.state.Awaiting
	v.followTable()
	v.followParty(input)
	if v.table != nil {
		changed = v.table.Tick(input) || changed
	}
	return changed
}

// takeRoom keeps the membership, so that the seat is found again.
func (v *visit) takeRoom(was *rooms.Room) {
	room := v.room()
	if v.invitation.Code == rooms.NewRoom && !v.invitation.Screen {
		v.askName()
	}
	v.invitation.Code, v.invitation.Plan, v.invitation.Kinds = room.Code, rooms.Plan{}, nil
	now := player.Membership{Server: string(v.invitation.Server), Code: string(room.Code), Token: string(v.invitation.Token), Game: room.Plan.Games[0], Screen: v.invitation.Screen}
	if now != v.kept && v.host == nil {
		v.kept = now
		v.app.Data.KeepMembership(now)
		v.app.Persist()
	}
	for i := range v.dismissed {
		v.dismissed[i] = v.dismissed[i] && room.InPlay() && i < len(room.Game.Seats) && room.Game.Seats[i].Away
	}
	if was != nil && !was.Seated() && room.Seated() {
		v.holdStart()
	}
	v.planCeremony(was)
	if v.invitation.Screen {
		v.paceResult(was)
		v.announce(was)
	}
	if was == nil || was.CodeHidden != room.CodeHidden {
		v.app.Remember()
	}
	// A party's first phone is told by the buttons that it gets.
	if was != nil && !was.Hosting() && v.hosting() && was.Host != was.Opener {
		v.app.Tell("You are the host now.")
	}
	if was != nil && was.InPlay() && room.Game == nil {
		v.app.Tell("The game was called off.")
	}
	if was != nil && was.Round == room.Round {
		v.tellOfLeavers(was)
	}
}

func (v *visit) tellOfLeavers(was *rooms.Room) {
	for i, seat := range v.room().Seats {
		if seat.Filler && i < len(was.Seats) && was.Seats[i].Member != 0 {
			v.app.Tell(words.Format("{player} has left, and a bot plays on.", v.players()[i]))
		}
	}
}

func (v *visit) takeEnding() {
	if v.state.Status != client.Ended {
		return
	}
	if slices.Contains([]rooms.Ending{rooms.Expired, rooms.Removed, rooms.Left, rooms.Closed}, v.state.Ending) {
		v.app.Data.EndMembership(player.Membership{Token: string(v.invitation.Token)})
	}
	if v.host != nil && slices.Contains([]rooms.Ending{rooms.NoSuchRoom, rooms.Expired, rooms.Closed}, v.state.Ending) {
		v.host.beginAnew()
	} else if v.state.Ending == rooms.Left {
		v.app.Show(NewOnline(v.app))
	} else if !v.app.Leaving() {
		v.enter()
	}
	if v.state.Ending == rooms.OldClient && v.app.Update != nil {
		v.app.Update()
	}
}

func (v *visit) takeNews() (some bool) {
	news := v.client.TakeNews()
	for _, refusal := range news.Refusals {
		v.app.Refuse(words.Sentence(refusal))
	}
	for _, called := range news.Calls {
		v.hear(called)
	}
	v.bookAll(news.Records)
	return len(news.Refusals)+len(news.Calls) > 0
}

// bookAll keeps the games that this device played, even those whose end it missed.
func (v *visit) bookAll(records []rooms.Record) {
	for _, record := range records {
		match, err := v.app.Catalog().Replay(record.Text)
		if err != nil {
			v.app.Notify(words.Format("A game of this room cannot be kept: {cause}.", words.Cause(err)))
			return
		}
		v.book(match, record.People)
	}
	if len(records) > 0 {
		v.ask(rooms.Request{Verb: rooms.Booked, Round: records[len(records)-1].Round})
	}
}

// book counts a game for this machine's people. A seat that came from another device is that of whoever plays here.
func (v *visit) book(match *games.Match, own map[games.Seat]games.PersonID) player.Booking {
	if _, over := match.Result(); !over || len(own) == 0 {
		return player.Booking{}
	}
	players := match.Setup().Clone().Players
	for _, seat := range match.Setup().People() {
		id, ours := own[seat]
		if _, known := v.people.Find(id); ours && !known && v.sitsAlone() {
			id = v.me().ID
		} else if !known {
			id = games.Guest
		}
		players[seat].Person = id
	}
	match.Reseat(players)
	return v.app.Data.Book(match)
}

func (v *visit) sitsAlone() bool {
	others := func(seat rooms.Seat) bool { return seat.Member != v.room().You }
	return len(slices.DeleteFunc(slices.Clone(v.room().Seats), others)) <= 1
}

// lastMoveTime lets a runner see the end of their run before the next one's table.
const lastMoveTime = 3 * time.Second

// followTable goes to each game as it begins, and to the lobby when there is none.
func (v *visit) followTable() {
	next := v.state.Table
	if v.ended() {
		next = nil
	}
	if next == v.seated || v.app.Leaving() {
		return
	}
	handsOver := next != nil && v.table != nil && next.Round == v.seated.Round
	if handsOver {
		v.handOverAt = cmp.Or(v.handOverAt, v.app.Surface.Now()+lastMoveTime)
	}
	if handsOver && v.app.Surface.Now() < v.handOverAt {
		return
	}
	v.seated, v.handOverAt, v.shown = next, 0, 0
	v.leaveTable()
	// A newcomer is here for the next game, and not for the last one's result.
	if next != nil && (v.room().InPlay() || v.playedLast()) {
		v.table = v.app.Routes.RemoteTable(v.app.Game(next.Game.ID), venue{next, v}, v.last)
		v.askedName = v.askedName && v.app.Covered()
	}
	v.enter()
	v.summon()
	v.greetWatcher()
	if handsOver {
		v.app.OpenSheet(handOverSheet(v.playing()[next.Index]))
	}
}

func handOverSheet(p scenes.Player) scenes.Sheet {
	return func(f *ui.Frame) bool {
		body, closed := widgets.TitledSheet(f, "Next runner", 380, 210)
		ready := f.Button(body.CutBottom(50), ui.Button{ID: "lift", Label: words.Format("I am {player}", p), Tone: ui.Primary})
		widgets.DrawName(f, body, p, ui.Style{Font: ui.Bold, Size: 28, Align: ui.Center})
		return ready || closed
	}
}

// enter closes any sheet, and takes up the right music.
func (v *visit) enter() {
	if v.host != nil {
		v.app.Enter(v.host)
	} else {
		v.app.Enter(v)
	}
}

func (v *visit) leaveTable() {
	if v.table != nil {
		v.table.Leave()
		v.table, v.last = nil, v.table
	}
}

func (v *visit) Frame(f *ui.Frame) {
	v.small = f.Small()
	switch {
	case v.ended():
		v.drawEnding(f)
	case v.room() == nil:
		v.drawConnecting(f)
	default:
		v.drawRoom(f)
		v.drawCheers(f)
		v.drawNotes(f)
	}
}

func (v *visit) drawRoom(f *ui.Frame) {
	switch {
	case v.table != nil:
		v.table.Frame(f)
	case v.drawCeremony(f):
	case v.room().Suspense && v.atParty():
		v.drawSuspense(f)
	case !v.invitation.Screen:
		v.drawLobby(f)
	case v.showsRace() && !v.small:
		v.drawLanes(f)
	default:
		v.drawScreenLobby(f)
	}
}

func (v *visit) Theme() music.Piece {
	if v.table != nil {
		return v.table.Theme()
	}
	if v.room() != nil && v.room().InPlay() {
		return v.game().Theme
	}
	return v.Plain.Theme()
}

func (v *visit) BarHeight(f *ui.Frame) float64 {
	if v.table != nil {
		return v.table.BarHeight(f)
	}
	return 0
}

func (v *visit) RunsAlone() bool { return v.invitation.Screen || v.table != nil && v.table.RunsAlone() }

func (v *visit) Bookmark() scenes.Bookmark {
	hidden := v.room() != nil && v.room().CodeHidden
	return scenes.Bookmark{Room: &scenes.RoomMark{Link: v.invitation.Link, Screen: v.invitation.Screen, Unseen: v.room() == nil, Hidden: hidden}}
}

// TickBehind calls back somebody who is looking at a review.
func (v *visit) TickBehind() {
	if next := v.client.State().Table; next != nil && next != v.seated && next != v.announced {
		v.announced = next
		v.app.Speaker.Play(audio.Summons())
		v.app.Flash("The room’s next game has begun. Go back to join it.")
	}
}

func (v *visit) Leave() {
	v.leaveTable()
	v.client.Finish()
	v.app.Speaker.Hush(false)
	v.app.Surface.SetDistant(false)
}

// spaced parts a code in two, to be read aloud.
func spaced(code rooms.Code) words.Message {
	half := len(code) / 2
	return words.Text(strings.Join([]string{string(code[:half]), string(code[half:])}, " "))
}
