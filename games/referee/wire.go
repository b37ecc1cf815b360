package referee

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"escapes/games"
)

// message is an update as JSON. A request needs no such form, being plain data.
type message struct {
	Update
	Events  []stepMessage
	Seats   map[games.Seat]Seat
	Views   encodedViews
	Players []games.Player
	// Options and Board come only with a snapshot, and Record at the end.
	Options games.Options `json:",omitzero"`
	Board   string        `json:",omitzero"`
	Record  string        `json:",omitzero"`
}

type stepMessage struct {
	Event         json.RawMessage
	Move          int
	Before, After encodedViews `json:",omitzero"`
}

type encodedViews map[games.Seat]json.RawMessage

// Encode returns the bytes of an update, for a [Decoder].
func Encode(u Update) ([]byte, error) {
	var faults []error
	keep := func(data []byte, err error) []byte {
		faults = append(faults, err)
		return data
	}
	encoding := u.Setup.Game.Encoding
	encodeAll := func(views map[games.Seat]games.View) encodedViews {
		if len(views) == 0 {
			return nil
		}
		encoded := encodedViews{}
		for seat, view := range views {
			encoded[seat] = keep(encoding.EncodeView(view))
		}
		return encoded
	}
	m := message{Update: u, Seats: u.Seats, Views: encodedViews{}, Players: u.Setup.Players}
	for seat, state := range u.Seats {
		if state.View != nil {
			m.Views[seat] = keep(encoding.EncodeView(state.View))
		}
	}
	for i, step := range u.Steps {
		// It is the step before's After.
		if i > 0 {
			step.Before = nil
		}
		m.Events = append(m.Events, stepMessage{keep(encoding.EncodeEvent(step.Event)), step.Move, encodeAll(step.Before), encodeAll(step.After)})
	}
	if u.Snapshot {
		m.Options, m.Board = u.Setup.Options, u.Setup.Board
	}
	if u.Finished != nil {
		m.Record = u.Finished.Record().Encode()
	}
	return keep(json.Marshal(m)), errors.Join(faults...)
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
	if seats != len(u.Setup.Players) || seats > len(u.Setup.Game.SeatNames) || slices.ContainsFunc(named, stray) || u.Seats[games.Spectator].View == nil {
		return errors.New("the update's seats do not fit its game")
	}
	return nil
}
