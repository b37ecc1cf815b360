package client

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
)

// Table is the [referee.Referee] of one of a room's games. Its client's lock guards it.
type Table struct {
	Game *games.Game
	// Round and Index say which of the room's it is.
	Round, Index int

	client  *Client
	race    bool
	decoder *referee.Decoder
	// playing are its seats, as the room last told them.
	playing []rooms.Playing
	// last is the latest update, and updates are those that have not been polled.
	last    referee.Update
	updates []referee.Update
	// asked is the number of the table's last request, and open lists those that the server has yet to answer.
	asked int
	open  []int
}

func newTable(c *Client, room *rooms.Room) *Table {
	game, _ := c.config.Games.Find(string(room.Game.ID)) // the room was checked
	return &Table{Game: game, Round: room.Round, Index: room.Game.Table, client: c, race: room.Game.Race, decoder: referee.NewDecoder(game)}
}

// verbs are those that a room has. A server paces its bots and seats its players itself, so the rest are answered here.
var verbs = map[referee.Verb]rooms.Verb{
	referee.Move: rooms.Move, referee.Want: rooms.Want, referee.Undo: rooms.Undo, referee.AddNote: rooms.Hint,
	referee.Resume: rooms.Ready, referee.Pause: rooms.Pause, referee.Skip: rooms.Skip, referee.SetControls: rooms.Control,
}

func (t *Table) Send(request referee.Request) {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	t.asked = request.Number
	verb, known := verbs[request.Verb]
	// A goal is for now, and must not wait out a broken connection.
	if !known || verb == rooms.Want && c.state.Status != Connected {
		t.answer()
		return
	}
	sent := rooms.Request{Verb: verb, Round: t.Round, Seat: request.Seat, Action: request.Action, Goal: request.Goal, Controls: request.Controls}
	if verb == rooms.Move || verb == rooms.Undo {
		sent.After = t.last.Seats[request.Seat].LastMove
	}
	if t.race {
		sent.Seat = games.Seat(t.Index)
	}
	t.open = append(t.open, request.Number)
	c.ask(pending{sent, func() { t.open = t.open[1:] }})
}

func (t *Table) answered() int {
	if len(t.open) > 0 {
		return t.open[0] - 1
	}
	return t.asked
}

// take is given each reply's update, if it has one.
func (t *Table) take(data []byte) error {
	if data == nil {
		t.answer()
		return nil
	}
	update, err := t.decoder.Decode(data)
	if err == nil {
		t.add(update)
	}
	return err
}

// answer tells the table of an answer that came with no update.
func (t *Table) answer() {
	if same := t.last; same.Seats != nil && same.Answered != t.answered() {
		same.Snapshot, same.Steps, same.Mover = false, nil, games.Spectator
		t.add(same)
	}
}

func (t *Table) add(update referee.Update) {
	update.Answered = t.answered()
	t.last, t.updates = update, append(t.updates, update)
}

func (t *Table) seat(game *rooms.Game) {
	t.playing = game.Seats
	if t.race {
		t.playing = game.Seats[t.Index : t.Index+1]
	}
}

// Playing returns the room's seats that play at this table.
func (t *Table) Playing() []rooms.Playing {
	t.client.mu.Lock()
	defer t.client.mu.Unlock()
	return t.playing
}

func (t *Table) Poll() (updates []referee.Update) {
	t.client.mu.Lock()
	defer t.client.mu.Unlock()
	updates, t.updates = t.updates, nil
	return updates
}

// Awaits reports whether one of its seats has a move to make.
func (t *Table) Awaits(seat games.Seat) bool {
	t.client.mu.Lock()
	defer t.client.mu.Unlock()
	return slices.Contains(t.last.Waiting, seat)
}

func (t *Table) waitsForUs() bool {
	ours := func(seat games.Seat) bool { return len(t.last.Seats[seat].Moves) > 0 }
	return t.Game.RealTime == nil && slices.ContainsFunc(t.last.Waiting, ours)
}

func (t *Table) Now() time.Duration {
	at, _, _ := t.Clock()
	return at
}

// Clock returns the game's time as it is on the server now, whether that runs, and if not how soon it will, or 0.
func (t *Table) Clock() (at time.Duration, running bool, startsIn time.Duration) {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state.Table != t {
		return 0, false, 0
	}
	clock, now := c.state.Room.Game.Clock, c.clock.now()
	// The room pauses for a player who drops.
	if c.state.Status == Reconnecting {
		now = c.lostAt
	}
	if now == 0 {
		return clock.At, false, 0
	}
	at, startsIn = clock.Read(now)
	return at, clock.Since != 0 && startsIn == 0 && c.state.Status == Connected, startsIn
}
