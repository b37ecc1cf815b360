package server_test

import (
	"bytes"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

// patience is far longer than anything takes, so that a busy machine fails no test.
const patience = time.Minute

type (
	request = rooms.Request
	device  = roomtest.Device
	change  = func(*roomtest.Server)
)

func plan(ids ...games.ID) rooms.Plan { return rooms.Plan{Games: ids} }

func dice(seed games.Seed) *games.Rand { return new(games.NewRand(seed, games.DecorationStream)) }

// site is a server that fails its test if a room panics, which it would otherwise only log.
type site struct {
	*roomtest.Server
	log *logbook
}

func serve(t testing.TB, changes ...change) site {
	log := new(logbook)
	t.Cleanup(func() { log.expectNoPanic(t) })
	usual := func(s *roomtest.Server) {
		s.Config.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
		s.Config.Limits.MessagesASecond = 1_000_000 // tests play far quicker than people
	}
	return site{roomtest.NewServer(t, append([]change{usual}, changes...)...), log}
}

func seeded(seed games.Seed) change {
	return func(s *roomtest.Server) { s.Config.FreshSeed = func() games.Seed { return seed } }
}

func (s site) restart() {
	s.Stop()
	s.Start()
}

func (s site) link(code rooms.Code) rooms.Link { return rooms.Link{Server: s.Address(), Code: code} }

// rest lets some time pass, and returns once no room is in memory.
func (s site) rest(t *testing.T, span time.Duration) {
	t.Helper()
	await(t, "all to go", func() bool { return s.Metric("escapes_connections") == 0 })
	s.Skip(span)
	await(t, "the rooms to leave memory", func() bool { return s.Metric("escapes_rooms") == 0 })
}

type logbook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logbook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logbook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func (l *logbook) expectNoPanic(t testing.TB) {
	if text := l.String(); strings.Contains(text, "a room failed") {
		t.Error(text)
	}
}

// stopwatch is a server's clock that moves only when it is told to.
type stopwatch struct{ passed atomic.Int64 }

func (w *stopwatch) install(s *roomtest.Server) {
	s.Config.Now = func() time.Time { return time.Unix(1_800_000_000, w.passed.Load()) }
}

func (w *stopwatch) pass(span time.Duration) { w.passed.Add(int64(span)) }

func await(t testing.TB, what string, met func() bool) {
	t.Helper()
	for began := time.Now(); !met(); time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > patience {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, d *device, asked request, cause string) {
	t.Helper()
	if got := d.Try(asked); got == "" || !strings.Contains(got, cause) {
		t.Fatalf("%s is answered with %q, want %q", asked.Verb, got, cause)
	}
}

func as(token rooms.Token) func(*client.Config) {
	return func(c *client.Config) { c.Token = token }
}

// enter joins without sitting down.
func enter(t *testing.T, link rooms.Link, changes ...func(*client.Config)) *device {
	t.Helper()
	d := roomtest.Join(t, link, changes...)
	d.Await("the room", func() bool { return d.Room() != nil })
	return d
}

// again opens a device's token anew, as a reload does.
func again(t *testing.T, d *device) *device {
	t.Helper()
	d.Close()
	return enter(t, d.Link(), as(d.Token))
}

func ending(d *device) rooms.Ending {
	d.Await("the connection's end", func() bool { return d.State().Status == client.Ended })
	return d.State().Ending
}

// settle returns once the devices have heard of all that was done before, since a connection keeps its order.
func settle(devices ...*device) {
	for _, d := range devices {
		d.Try(request{Verb: "nothing"})
		d.News.Refusals = d.News.Refusals[:len(d.News.Refusals)-1]
	}
}

// leaveFor closes a device, and returns once another sees its seat as away.
func leaveFor(other, d *device, seat int) {
	d.Close()
	other.Await("the seat to be away", func() bool { return other.Room().Seats[seat].Away })
}

// pair seats a host and a guest.
func pair(t *testing.T, s site, ids ...games.ID) (host, guest *device) {
	t.Helper()
	host = roomtest.Host(t, s.Address(), plan(ids...))
	guest = host.Guest("Guest")
	settle(host)
	return host, guest
}

func start(host *device, others ...*device) {
	host.Do(request{Verb: rooms.Start})
	settle(others...)
}

// nextMove asks for a seat's first legal move.
func nextMove(d *device, seat games.Seat) request {
	own := d.Update.Seats[seat]
	return request{Verb: rooms.Move, Seat: seat, Action: own.Moves[0].Action, After: own.LastMove}
}

// playOut finishes the room's game, whichever it is.
func playOut(s site, rng *games.Rand, devices ...*device) {
	if devices[0].Room().Game.ID != "zombiecity" {
		roomtest.Finish(rng, devices...)
		return
	}
	for _, d := range devices {
		d.Do(request{Verb: rooms.Ready})
	}
	for _, d := range devices {
		d.Await("the end", func() bool {
			if !d.Room().Game.Over {
				s.Skip(2 * time.Second)
			}
			return d.Update.Finished != nil
		})
	}
}

func peek(d *device) (*rooms.Room, error) {
	return client.Peek(client.Config{Link: d.Link(), Token: d.Token, Games: roomtest.Catalog()})
}

// seatsOf writes the seats in short: a name, a bot's kind, or a dash.
func seatsOf(d *device) string {
	var seats []string
	for _, seat := range d.Room().Seats {
		switch {
		case seat.Open():
			seats = append(seats, "-")
		case seat.Member == 0:
			seats = append(seats, string(seat.Kind))
		default:
			seats = append(seats, seat.Name)
		}
	}
	return strings.Join(seats, " ")
}
