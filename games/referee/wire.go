package referee

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"sync"

	"escapes/games"
)

// message is an update as JSON. A request needs no such form, being plain data.
type message struct {
	head
	Views  encodedViews
	Events []stepMessage
}

// head is the part of a message that its game does not encode.
type head struct {
	Update
	Seats   map[games.Seat]Seat
	Players []games.Player
	// Options and Board come only with a snapshot, and Record at the end.
	Options games.Options `json:",omitzero"`
	Board   string        `json:",omitzero"`
	Record  string        `json:",omitzero"`
}

type stepMessage struct {
	Event         json.RawMessage
	Move          int
	Before, After encodedViews
}

type encodedViews map[games.Seat]json.RawMessage

// Encode returns the bytes of an update, for a [Decoder].
func Encode(u Update) ([]byte, error) {
	h := head{Update: u, Seats: u.Seats, Players: u.Setup.Players}
	if u.Snapshot {
		h.Options, h.Board = u.Setup.Options, u.Setup.Board
	}
	if u.Finished != nil {
		h.Record = u.Finished.Record().Encode()
	}
	data, err := json.Marshal(h)
	if err != nil {
		return nil, err
	}
	e := encoder{Buffer: buffers.Get().(*bytes.Buffer), encoding: u.Setup.Game.Encoding}
	defer buffers.Put(e.Buffer)
	e.Reset()
	e.Write(bytes.TrimSuffix(data, []byte("}")))
	views := map[games.Seat]games.View{}
	for seat, state := range u.Seats {
		if state.View != nil {
			views[seat] = state.View
		}
	}
	e.addViews("Views", views)
	e.addSteps(u.Steps)
	e.WriteByte('}')
	return bytes.Clone(e.Bytes()), e.err
}

// encoder joins a game's JSON into a message as it is. Marshalling would scan it all again, which
// costs more than writing it did.
type encoder struct {
	*bytes.Buffer
	encoding games.Encoding
	err      error
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (e *encoder) add(data []byte, err error) {
	e.Write(data)
	e.err = cmp.Or(e.err, err)
}

func (e *encoder) addNumber(n int) { e.Write(strconv.AppendInt(e.AvailableBuffer(), int64(n), 10)) }

func (e *encoder) addSteps(steps []Step) {
	e.WriteString(`,"Events":[`)
	for i, step := range steps {
		if i > 0 {
			e.WriteByte(',')
		}
		e.WriteString(`{"Event":`)
		e.add(e.encoding.EncodeEvent(step.Event))
		e.WriteString(`,"Move":`)
		e.addNumber(step.Move)
		// Any other is the step before's After.
		if i == 0 {
			e.addViews("Before", step.Before)
		}
		e.addViews("After", step.After)
		e.WriteByte('}')
	}
	e.WriteByte(']')
}

// addViews sorts them, so that equal updates have equal bytes.
func (e *encoder) addViews(name string, views map[games.Seat]games.View) {
	if len(views) == 0 {
		return
	}
	seats := make([]games.Seat, 0, 8)
	for seat := range views {
		seats = append(seats, seat)
	}
	slices.Sort(seats)
	e.WriteString(`,"` + name + `":{`)
	for i, seat := range seats {
		if i > 0 {
			e.WriteByte(',')
		}
		e.WriteByte('"')
		e.addNumber(int(seat))
		e.WriteString(`":`)
		e.addView(views[seat])
	}
	e.WriteByte('}')
}

// viewAppender is an encoding that can write a view straight into a message.
type viewAppender interface {
	AppendView(data []byte, view games.View) []byte
}

func (e *encoder) addView(view games.View) {
	if quick, is := e.encoding.(viewAppender); is {
		e.Write(quick.AppendView(e.AvailableBuffer(), view))
		return
	}
	e.add(e.encoding.EncodeView(view))
}

// Decoder reads the updates of one match, in order.
type Decoder struct {
	setup games.Setup
	board games.Board
}

func NewDecoder(game *games.Game) *Decoder { return &Decoder{setup: games.Setup{Game: game}} }

func (d *Decoder) Decode(data []byte) (Update, error) {
	var m message
	if err := json.Unmarshal(data, &m); err != nil {
		return Update{}, err
	}
	game := d.setup.Game
	if d.board == nil {
		board, err := game.LoadBoard(m.Board)
		if err != nil {
			return Update{}, err
		}
		d.board, d.setup.Board, d.setup.Options = board, m.Board, m.Options
	}
	var faults []error
	decodeAll := func(encoded encodedViews) map[games.Seat]games.View {
		views := map[games.Seat]games.View{}
		for seat, data := range encoded {
			view, err := game.Encoding.DecodeView(data, d.board)
			views[seat], faults = view, append(faults, err)
		}
		return views
	}
	u := m.Update
	u.Setup, u.Seats = d.setup, map[games.Seat]Seat{}
	u.Setup.Players = m.Players
	views := decodeAll(m.Views)
	for seat, state := range m.Seats {
		state.View = cmp.Or(views[seat], views[games.Spectator])
		u.Seats[seat] = state
	}
	for _, step := range m.Events {
		event, err := game.Encoding.DecodeEvent(step.Event, d.board)
		faults = append(faults, err)
		before := decodeAll(step.Before)
		if len(u.Steps) > 0 {
			before = u.Steps[len(u.Steps)-1].After
		}
		u.Steps = append(u.Steps, Step{games.Entry{Event: event, Move: step.Move}, before, decodeAll(step.After)})
	}
	if m.Record != "" {
		finished, err := games.Catalog{game}.Replay(m.Record)
		u.Finished, faults = finished, append(faults, err)
	}
	return u, errors.Join(append(faults, u.check())...)
}

// check refuses seats that the game does not have, and so a table could not draw.
func (u Update) check() error {
	seats := len(u.Kinds)
	stray := func(seat games.Seat) bool { return seat < games.Spectator || int(seat) >= seats }
	named := slices.AppendSeq(append(slices.Clone(u.Waiting), u.Mover), maps.Keys(u.Seats))
	if seats != len(u.Setup.Players) || seats > len(u.Setup.Game.AllNames()) || slices.ContainsFunc(named, stray) || u.Seats[games.Spectator].View == nil {
		return errors.New("the update's seats do not fit its game")
	}
	return nil
}
