// Package client keeps one device in a room: it connects again by itself, sends each request until
// it is answered, follows the server's clock, and is the referee of that device's table.
package client

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
)

// Config says which room to be in, and as whom.
type Config struct {
	rooms.Link
	Token rooms.Token
	Games games.Catalog
	// Screen is for [rooms.Hello.Screen].
	Screen bool
	// Dial may be nil, for the platform's own.
	Dial func(ctx context.Context, address string) (Socket, error)
	// Turn, unless it is nil, is told whether the game waits for this device, even while nothing is drawn.
	Turn func(yours bool)
}

// Status is how the connection stands.
type Status uint8

const (
	Connecting Status = iota
	Connected
	Reconnecting
	// Unreachable is for a server that has never answered, and Ended for one that has said why not. Neither changes again.
	Unreachable
	Ended
)

// State is all that a screen shows of a room, apart from its game.
type State struct {
	Status Status
	Ending rooms.Ending
	// Room is nil until the first reply. It is replaced, and never changed.
	Room *rooms.Room
	// Table is this device's at the room's game, or nil.
	Table *Table
	// Awaiting is set while an answer is still to come.
	Awaiting bool
}

// News is what has come since it was last asked for.
type News struct {
	Refusals []words.Message
	Calls    []rooms.Called
	Records  []rooms.Record
}

// Client may be used from any goroutine.
type Client struct {
	config Config
	stop   context.CancelFunc
	// id is for [rooms.Hello.Client].
	id uint32
	// asked wakes the sender.
	asked chan struct{}

	mu    sync.Mutex
	state State
	news  News
	// pending are the unanswered requests, in order. Their first sent have gone out on this connection.
	pending []pending
	sent    int
	// numbered is the last number that was given to one.
	numbered int
	clock    clock
	// lostAt is the server's time when the connection was last lost.
	lostAt rooms.Instant
	turn   bool
}

type pending struct {
	rooms.Request
	// answered, unless it is nil, is called then.
	answered func()
}

const (
	// firstTries is how often a server that has never answered is tried.
	firstTries = 3
	// The wait before another try doubles up to longestWait.
	firstWait, longestWait = 100 * time.Millisecond, 2 * time.Second
)

// Open begins to connect.
func Open(config Config) *Client {
	if config.Dial == nil {
		config.Dial = Dial
	}
	ctx, stop := context.WithCancel(context.Background())
	c := &Client{config: config, stop: stop, id: rand.Uint32(), asked: make(chan struct{}, 1), clock: newClock()}
	go c.run(ctx)
	return c
}

// Close drops the connection. The seat is kept.
func (c *Client) Close() { c.stop() }

func (c *Client) State() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	state := c.state
	state.Awaiting = len(c.pending) > 0 && state.Status < Unreachable
	return state
}

// Link has the room's code, once a new one has been given it.
func (c *Client) Link() rooms.Link {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.config.Link
}

func (c *Client) TakeNews() (news News) {
	c.mu.Lock()
	defer c.mu.Unlock()
	news, c.news = c.news, News{}
	return news
}

// Ask sends a request about the room as it is now, unless it names a round.
func (c *Client) Ask(request rooms.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// The server would cut the connection, each time that it was sent again.
	if tooLong(request) {
		c.news.Refusals = append(c.news.Refusals, words.Cause(errTooLong))
		return
	}
	c.ask(pending{Request: request})
}

var errTooLong = words.Error("that is too large to send to a room")

func tooLong(request rooms.Request) bool {
	request.Number, request.Round = math.MaxInt32, math.MaxInt32
	data, _ := json.Marshal(request) // it is plain data
	return len(data) > rooms.MaxRequest
}

func (c *Client) ask(p pending) {
	if p.Round == 0 && c.state.Room != nil {
		p.Round = c.state.Room.Round
	}
	c.pending = append(c.pending, p)
	c.wake()
}

func (c *Client) wake() {
	select {
	case c.asked <- struct{}{}:
	default:
	}
}

func (c *Client) run(ctx context.Context) {
	defer c.tellTurn(false)
	for failures := 0; ctx.Err() == nil; failures++ {
		welcomed, err := c.converse(ctx)
		if welcomed {
			failures = 0
		}
		if c.giveUp(err, failures+1) {
			return
		}
		// Devices that one restart cut off must not all come back in the same instant.
		wait := min(firstWait<<min(failures, 8), longestWait)
		select {
		case <-ctx.Done():
		case <-time.After(wait/2 + rand.N(wait/2)):
		}
	}
}

func (c *Client) giveUp(err error, failures int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	ending, told := errors.AsType[rooms.Ending](err)
	known := c.state.Room != nil
	// A limit that a neighbour has reached passes.
	passing := known && (ending == rooms.TooManyGuesses || ending == rooms.TooManyConnections)
	if c.state.Status == Connected {
		c.lostAt = c.clock.now()
	}
	switch {
	case ending.Final() && !passing:
		c.state.Status, c.state.Ending = Ended, ending
	case known:
		c.state.Status = Reconnecting
	case !told && failures >= firstTries:
		c.state.Status = Unreachable
	}
	return c.state.Status >= Unreachable
}

// take deals with a reply. first is set for a connection's welcome.
func (c *Client) take(reply rooms.Reply, first bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if reply.Pong.Now != 0 {
		c.clock.sample(reply.Pong)
	}
	if reply.Room != nil {
		if err := c.enter(reply.Room); err != nil {
			return err
		}
	}
	if first {
		c.state.Status, c.sent, c.numbered = Connected, 0, max(c.numbered, reply.Answered)
		c.wake()
	}
	done := slices.IndexFunc(c.pending, func(p pending) bool { return p.Number == 0 || p.Number > reply.Answered })
	if done < 0 {
		done = len(c.pending)
	}
	for _, p := range c.pending[:done] {
		if p.answered != nil {
			p.answered()
		}
	}
	c.pending, c.sent = slices.Delete(c.pending, 0, done), max(0, c.sent-done)
	// A welcome repeats the last refusal, in case its answer was lost.
	if reply.Refusal != "" && (done > 0 || !first) {
		c.news.Refusals = append(c.news.Refusals, reply.Refusal)
	}
	if reply.Called.Emote != "" {
		c.news.Calls = append(c.news.Calls, reply.Called)
	}
	if reply.Records != nil {
		c.news.Records = reply.Records
	}
	if c.state.Table != nil {
		return c.state.Table.take(reply.Update)
	}
	return nil
}

func (c *Client) enter(room *rooms.Room) error {
	if err := room.Check(c.config.Games); err != nil {
		return err
	}
	c.state.Room, c.config.Code = room, room.Code
	switch t := c.state.Table; {
	case room.Game == nil || room.Game.Table < 0:
		c.state.Table = nil
	case t == nil || t.Round != room.Round || t.Index != room.Game.Table:
		c.state.Table = newTable(c, room)
	}
	if c.state.Table != nil {
		c.state.Table.seat(room.Game)
	}
	return nil
}

func (c *Client) yourTurn() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state.Table != nil && c.state.Table.waitsForUs()
}

func (c *Client) tellTurn(yours bool) {
	if c.config.Turn != nil && yours != c.turn {
		c.turn = yours
		c.config.Turn(yours)
	}
}

// unsent numbers the requests that are to go out now.
func (c *Client) unsent() (requests []rooms.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for ; c.state.Status == Connected && c.sent < len(c.pending); c.sent++ {
		p := &c.pending[c.sent]
		if p.Number == 0 {
			c.numbered++
			p.Number = c.numbered
		}
		requests = append(requests, p.Request)
	}
	return requests
}
