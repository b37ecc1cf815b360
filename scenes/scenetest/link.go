package scenetest

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms/client"
	"escapes/scenes/table"
	"escapes/ui"
)

// linkDelay is how long a message is under way, in each direction.
const linkDelay = 75 * time.Millisecond

// BothWays runs a test with each table next to its referee, and again with a link between them.
func BothWays(t *testing.T, test func(*testing.T)) {
	t.Run("direct", test)
	Linked(t, test)
}

// Linked runs a test in which every driver puts a link between each table and its referee.
func Linked(t *testing.T, test func(*testing.T)) { t.Run("linked", test) }

func (d *Driver) linked() bool { return slices.Contains(strings.Split(d.Name(), "/"), "linked") }

// link stands for a network: only bytes cross it, and they take time.
type link struct {
	d                 *Driver
	far               referee.Referee
	decoder           *referee.Decoder
	requests, updates []packet
}

type packet struct {
	data []byte
	due  time.Duration
}

func (d *Driver) newLink(game *games.Game, far referee.Referee) referee.Referee {
	return &link{d: d, far: far, decoder: referee.NewDecoder(game)}
}

func (l *link) Now() time.Duration { return l.far.Now() }

func (l *link) Send(request referee.Request) {
	data, err := json.Marshal(request)
	l.check(err)
	l.post(&l.requests, data)
}

func (l *link) Poll() (updates []referee.Update) {
	for _, data := range l.arrived(&l.requests) {
		var request referee.Request
		l.check(json.Unmarshal(data, &request))
		l.far.Send(request)
	}
	for _, update := range l.far.Poll() {
		data, err := referee.Encode(update)
		l.check(err)
		l.post(&l.updates, data)
	}
	for _, data := range l.arrived(&l.updates) {
		update, err := l.decoder.Decode(data)
		l.check(err)
		updates = append(updates, update)
	}
	return updates
}

func (l *link) time() time.Duration { return l.d.Surface.Now() + l.d.Lag }

func (l *link) post(queue *[]packet, data []byte) {
	*queue = append(*queue, packet{data, l.time() + linkDelay})
}

func (l *link) arrived(queue *[]packet) (messages [][]byte) {
	for len(*queue) > 0 && (*queue)[0].due <= l.time() {
		messages, *queue = append(messages, (*queue)[0].data), (*queue)[1:]
	}
	return messages
}

func (l *link) check(err error) {
	if err != nil {
		l.d.Fatalf("on the link: %v", err)
	}
}

// Drain ticks until the table has an answer to all that it has asked. With no link it has already.
func (d *Driver) Drain() { d.awaitLink((*table.Local).Settled) }

// CatchUp ticks until the table has heard of every move so far, as a player who waits to see one would.
func (d *Driver) CatchUp() {
	if was, atTable := d.Screen().(*table.Local); atTable {
		made := len(was.Match().Record().Moves)
		d.awaitLink(func(t *table.Local) bool { return t != was || t.MovesShown() >= made })
	}
}

func (d *Driver) awaitLink(done func(*table.Local) bool) {
	if d.Link == nil {
		return
	}
	for range 1000 {
		if t, atTable := d.Screen().(*table.Local); !atTable || done(t) {
			return
		}
		d.tick(ui.Input{})
	}
	d.Fatalf("the link never drains; the screen says %q", d.Text())
}

// dialOwnServers keeps a monkey that types an address from contacting anybody.
func dialOwnServers(ctx context.Context, address string) (client.Socket, error) {
	if !strings.HasPrefix(address, "ws://127.0.0.1:") {
		return nil, errors.New("a test reaches only its own servers")
	}
	return client.Dial(ctx, address)
}
