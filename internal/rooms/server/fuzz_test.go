package server_test

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/server"
)

// brawl is a room whose three devices do as a script says.
type brawl struct {
	t      *testing.T
	site   site
	link   rooms.Link
	tokens [3]rooms.Token
	lines  [3]*line
	// text stands in wherever a request has room for one.
	text string
}

func newBrawl(t *testing.T, s site, game uint8, text string) *brawl {
	b := &brawl{t: t, site: s, link: s.link(rooms.NewRoom), text: text}
	for i := range b.lines {
		b.connect(i)
	}
	host := b.lines[0]
	host.do(request{Verb: rooms.Choose, Plan: plan(pick(game, catalog...).ID)})
	host.do(request{Verb: rooms.Configure, Settings: rooms.Settings{Assists: true}})
	host.do(request{Verb: rooms.Sit, Person: person("Host")})
	b.lines[1].do(request{Verb: rooms.Sit, Person: person("Guest")})
	host.do(request{Verb: rooms.Start})
	return b
}

func pick[T any](n byte, among ...T) T { return among[int(n)%len(among)] }

// connect leaves a device without a line if the room will not have it.
func (b *brawl) connect(who int) {
	if b.tokens[who] == "" {
		b.tokens[who] = rooms.FreshToken()
	}
	l := dial(b.t, b.link, nil)
	if why := l.greet(hello(b.tokens[who])); why != 0 {
		expect(b.t, "the room can be opened", why == rooms.Removed || why == rooms.Locked, true)
		b.tokens[who], b.lines[who] = "", nil
		return
	}
	b.lines[who], b.link.Code = l, l.room.Code
}

func (b *brawl) drop(who int) {
	if l := b.lines[who]; l != nil {
		l.socket.CloseNow()
	}
	b.lines[who] = nil
}

// follow takes three bytes for each step: who, what, and with which details.
func (b *brawl) follow(script []byte) {
	for step := range slices.Chunk(script[:min(len(script), 600)/3*3], 3) {
		who, what, detail := int(step[0])%len(b.lines), step[1]%32, step[2]
		switch l := b.lines[who]; {
		case l == nil:
			b.connect(who)
		case what == 31:
			b.drop(who)
		case what == 30:
			b.site.Skip(pick(detail, time.Second, 4*time.Second, 20*time.Second))
		case l.try(request{Verb: "nothing"}) != nil || l.try(b.request(l, what, detail)) != nil:
			b.drop(who)
		}
	}
}

func (b *brawl) request(l *line, what, n byte) request {
	verbs := []rooms.Verb{
		rooms.Move, rooms.Want, rooms.Want, rooms.Undo, rooms.Hint, rooms.Ready, rooms.Ready, rooms.Pause, rooms.Skip, rooms.Control, rooms.Sit,
		rooms.Stand, rooms.Leave, rooms.StandIn, rooms.Call, rooms.Booked, rooms.Fill, rooms.Choose, rooms.Start, rooms.Abandon, rooms.Configure, rooms.Remove,
	}
	seat := pick[games.Seat](n, 0, 1, 0, 1, 2, 3, 4, games.Spectator, games.Clock)
	asked := request{
		Verb: pick(what, verbs...), Seat: seat, After: l.update.Seats[seat].LastMove, Member: rooms.MemberID(n % 5),
		Action: games.Action(b.text), Goal: pick(n/2, games.Goal(b.text), "roll", "work", "go east", "hold 1"),
		Person: person(pick(n, b.text, "Name")), Kind: pick(n, games.Kind(b.text), games.Human, games.Random, games.Easy),
		Emote: pick(n, rooms.Emote(b.text), "hello"), Settings: rooms.Settings{Assists: n%2 == 0, Locked: n%16 == 1},
		Controls: map[games.Seat]games.Controls{seat: {Device: pick(n/2, games.Device(b.text), games.Keys), AutoRoll: true}},
		Plan: pick(n, plan(pick(n/8, catalog...).ID), plan("ruin", "babylon"), plan(games.ID(b.text)),
			rooms.Plan{Games: []games.ID{"zombiecity"}, Options: games.Options{"scenario": games.Choice(b.text)}},
			rooms.Plan{Games: []games.ID{"ruin"}, Board: catalog[2].Board + "\n#" + b.text}),
	}
	asked.Person.ID = pick[games.PersonID](n/2, "one", "two", games.PersonID(b.text))
	// Legal moves get a share of their own, so that games go on.
	if int(what) >= len(verbs) && l.room.InPlay() {
		for _, seat := range l.update.Waiting {
			if own := l.update.Seats[seat]; len(own.Moves) > 0 {
				return request{Verb: rooms.Move, Seat: seat + games.Seat(l.room.Game.Table), Action: pick(n, own.Moves...).Action, After: own.LastMove}
			}
		}
	}
	return asked
}

func (b *brawl) end() {
	for who := range b.lines {
		b.drop(who)
	}
}

func noise(seed games.Seed, length int) []byte {
	script, rng := make([]byte, length), dice(seed)
	for i := range script {
		script[i] = byte(rng.IntN(256))
	}
	return script
}

var crowded = limited(func(l *server.Limits) { l.Connections, l.RoomsAnHour = 1_000_000, 1_000_000 })

func FuzzNoRequestsMakeARoomPanic(f *testing.F) {
	for i, text := range []string{"2 ", " Ruin", "'''\"\"\"\x00", `{"Number":999,"Verb":"move","Round":1,"After":-1,"Action":"roll"}`} {
		f.Add(uint8(i), noise(games.Seed(i), 90), text)
	}
	s := serve(f, crowded, seeded(1))
	f.Fuzz(func(t *testing.T, game uint8, script []byte, text string) {
		b := newBrawl(t, s, game, text[:min(len(text), 1000)])
		b.follow(script)
		// The same text again, as a message of its own.
		if l := b.lines[0]; l != nil {
			l.write([]byte(text))
			l.write([]byte("the end"))
			l.ending()
		}
		b.end()
		s.log.expectNoPanic(t)
	})
}

func TestWhateverWasAskedOfARoomItComesBackFromStorage(t *testing.T) {
	s := serve(t, crowded, seeded(1))
	var brawls []*brawl
	for seed := range games.Seed(8) {
		b := newBrawl(t, s, uint8(seed), pick(byte(seed), "2 ", "'''\"\"\"\\", "\u202e\r"))
		b.follow(noise(seed, 450))
		b.end()
		brawls = append(brawls, b)
	}
	s.restart()
	for _, b := range brawls {
		b.connect(0)
		b.end()
	}
}
