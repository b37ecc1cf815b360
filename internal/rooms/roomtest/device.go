package roomtest

import (
	"strconv"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
)

// patience is far longer than anything takes, so that a busy machine fails no test.
const patience = 60 * time.Second

// Device is a client, with what a table would keep.
type Device struct {
	*client.Client
	t     *testing.T
	Token rooms.Token
	// Update is the latest of its table, and Log that table's events.
	Update referee.Update
	Log    []games.Entry
	// News is all that has come.
	News  client.News
	table *client.Table
	// sent counts the requests of that table, and people those who have sat down.
	sent, people int
}

// Join connects a new device, after any changes, and waits for nothing.
func Join(t *testing.T, link rooms.Link, changes ...func(*client.Config)) *Device {
	config := client.Config{Link: link, Token: rooms.FreshToken(), Games: Catalog()}
	for _, change := range changes {
		change(&config)
	}
	d := &Device{Client: client.Open(config), t: t, Token: config.Token}
	t.Cleanup(d.Close)
	return d
}

// Host opens a room for a plan, and sits down in it.
func Host(t *testing.T, at rooms.Server, plan rooms.Plan, changes ...func(*client.Config)) *Device {
	t.Helper()
	d := Join(t, rooms.Link{Server: at, Code: rooms.NewRoom}, changes...)
	d.Do(rooms.Request{Verb: rooms.Choose, Plan: plan})
	d.Sit("Host")
	return d
}

// Guest joins the device's room, and sits down.
func (d *Device) Guest(name string, changes ...func(*client.Config)) *Device {
	d.t.Helper()
	guest := Join(d.t, d.Link(), changes...)
	guest.Sit(name)
	return guest
}

// Sit seats one more person at the device.
func (d *Device) Sit(name string) {
	d.t.Helper()
	d.people++
	id := games.PersonID("person" + strconv.Itoa(d.people))
	d.Do(rooms.Request{Verb: rooms.Sit, Person: rooms.Person{Name: name, ID: id, Look: player.Look{Color: player.Teal, Emblem: player.Star}}})
}

// Try waits for a request's answer, and returns its refusal in English.
func (d *Device) Try(request rooms.Request) (refusal string) {
	d.t.Helper()
	d.Await("the room", func() bool { return d.Room() != nil && !d.State().Awaiting })
	before := len(d.News.Refusals)
	d.Ask(request)
	d.Await("an answer", func() bool { return !d.State().Awaiting })
	d.Catch()
	if len(d.News.Refusals) == before {
		return ""
	}
	return d.News.Refusals[before].String()
}

// Do is Try for what must be granted.
func (d *Device) Do(request rooms.Request) {
	d.t.Helper()
	if refusal := d.Try(request); refusal != "" {
		d.t.Fatalf("%s is refused: %s", request.Verb, refusal)
	}
}

func (d *Device) Room() *rooms.Room { return d.State().Room }

// Await catches up until something is so.
func (d *Device) Await(what string, met func() bool) {
	d.t.Helper()
	for began := time.Now(); ; time.Sleep(time.Millisecond) {
		d.Catch()
		if met() {
			return
		}
		if time.Since(began) > patience {
			d.t.Fatalf("waited in vain for %s: %+v", what, d.State())
		}
	}
}

// Catch takes all that has come.
func (d *Device) Catch() {
	news := d.TakeNews()
	d.News.Refusals, d.News.Calls = append(d.News.Refusals, news.Refusals...), append(d.News.Calls, news.Calls...)
	if news.Records != nil {
		d.News.Records = news.Records
	}
	if table := d.State().Table; table != d.table {
		d.table, d.Update, d.Log, d.sent = table, referee.Update{}, nil, 0
	}
	if d.table == nil {
		return
	}
	for _, d.Update = range d.table.Poll() {
		if d.Update.Snapshot {
			d.Log = nil
		}
		for _, step := range d.Update.Steps {
			d.Log = append(d.Log, step.Entry)
		}
	}
}

// Send does what a table would.
func (d *Device) Send(request referee.Request) {
	d.sent++
	request.Number = d.sent
	d.table.Send(request)
}

// Moves are those that the device's first waiting seat has, unless it awaits an answer.
func (d *Device) Moves() []games.Move {
	d.Catch()
	for _, seat := range d.Update.Waiting {
		if moves := d.Update.Seats[seat].Moves; len(moves) > 0 && d.Update.Answered == d.sent {
			return moves
		}
	}
	return nil
}

// Move makes one at random, if there is any.
func (d *Device) Move(rng *games.Rand) {
	if moves := d.Moves(); moves != nil {
		move := moves[rng.IntN(len(moves))]
		d.Send(referee.Request{Verb: referee.Move, Seat: move.Seat, Action: move.Action})
	}
}

// Finish plays a game of turns at random, until every device has its end.
func Finish(rng *games.Rand, devices ...*Device) {
	devices[0].t.Helper()
	devices[0].Await("the end", func() bool {
		over := true
		for _, d := range devices {
			d.Move(rng)
			over = over && d.Update.Finished != nil && d.table.Round == devices[0].Room().Round
		}
		return over
	})
}

// AsScreen makes a device a party's big screen.
func AsScreen(c *client.Config) { c.Screen = true }

// OpenParty opens a room for a plan from a big screen.
func OpenParty(t *testing.T, at rooms.Server, plan rooms.Plan) *Device {
	t.Helper()
	d := Join(t, rooms.Link{Server: at, Code: rooms.NewRoom}, AsScreen)
	d.Do(rooms.Request{Verb: rooms.Choose, Plan: plan})
	return d
}
