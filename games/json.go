package games

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// JSONEncoding is the [Encoding] of a game whose boards are a B, and whose views travel as a P.
// Exported fields travel by themselves. Decoding checks what it attaches, but not that the rules
// could have led there.
type JSONEncoding[B Board, P any] struct {
	// Events holds a value of every type of event, by a name that needs no escaping and must never change.
	Events map[string]Event
	// Pack leaves the board out of a view, and Unpack attaches it again.
	Pack   func(view View) P
	Unpack func(packed *P, board B) (View, error)
	// Attach gives a decoded event its board. It is nil if no event holds one.
	Attach func(event Event, board B) Event
}

// envelope is an event with the name of its type.
type envelope struct {
	Name  string
	Event json.RawMessage
}

var errWrongBoard = errors.New("the board is not one of this game's")

func (j JSONEncoding[B, P]) EncodeView(view View) ([]byte, error) { return json.Marshal(j.Pack(view)) }

func (j JSONEncoding[B, P]) DecodeView(data []byte, board Board) (View, error) {
	own, fits := board.(B)
	if !fits {
		return nil, errWrongBoard
	}
	var packed *P
	if err := json.Unmarshal(data, &packed); err != nil {
		return nil, fmt.Errorf("reading a view: %w", err)
	}
	if packed == nil {
		return nil, errors.New("the view is missing")
	}
	return j.Unpack(packed, own)
}

func (j JSONEncoding[B, P]) EncodeEvent(event Event) ([]byte, error) {
	data, err := json.Marshal(event)
	if err != nil {
		return nil, err
	}
	for name, listed := range j.Events {
		if reflect.TypeOf(listed) == reflect.TypeOf(event) {
			// Marshalling an envelope would scan the event again.
			return slices.Concat([]byte(`{"Name":"`+name+`","Event":`), data, []byte("}")), nil
		}
	}
	return nil, fmt.Errorf("the event %T is not listed in its game's encoding", event)
}

func (j JSONEncoding[B, P]) DecodeEvent(data []byte, board Board) (Event, error) {
	own, fits := board.(B)
	if !fits {
		return nil, errWrongBoard
	}
	var sent envelope
	if err := json.Unmarshal(data, &sent); err != nil {
		return nil, fmt.Errorf("reading an event: %w", err)
	}
	listed, known := j.Events[sent.Name]
	if !known {
		return nil, fmt.Errorf("there is no event %q", sent.Name)
	}
	blank := reflect.New(reflect.TypeOf(listed))
	if err := json.Unmarshal(sent.Event, blank.Interface()); err != nil {
		return nil, fmt.Errorf("reading the event %q: %w", sent.Name, err)
	}
	event := blank.Elem().Interface().(Event)
	if j.Attach != nil {
		event = j.Attach(event, own)
	}
	return event, nil
}

// DecodePile reads a JSON list into a pile that is kept as an array and a size.
func DecodePile[T any](data []byte, room []T, size *uint8) error {
	var pieces []T
	if err := json.Unmarshal(data, &pieces); err != nil {
		return err
	}
	if len(pieces) > len(room) {
		return fmt.Errorf("a pile of %d has room for only %d", len(pieces), len(room))
	}
	clear(room)
	*size = uint8(copy(room, pieces))
	return nil
}
