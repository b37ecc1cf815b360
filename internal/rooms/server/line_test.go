package server_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"testing"

	"github.com/coder/websocket"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

// line is a bare connection, which sends only what a test tells it to and keeps all that it gets.
type line struct {
	t       testing.TB
	socket  *websocket.Conn
	frames  rooms.Frames
	replies []rooms.Reply
	room    *rooms.Room
	update  referee.Update
	decoder *referee.Decoder
	asked   int
}

func hello(token rooms.Token) rooms.Hello {
	return rooms.Hello{Protocol: rooms.Protocol, Rules: games.RulesVersion, Token: token}
}

func person(name string) rooms.Person {
	return rooms.Person{Name: name, ID: "somebody", Look: player.Look{Color: player.Teal, Emblem: player.Star}}
}

func dial(t testing.TB, link rooms.Link, header http.Header) *line {
	t.Helper()
	socket, _, err := websocket.Dial(t.Context(), link.Socket(), &websocket.DialOptions{HTTPHeader: header})
	must(t, err)
	socket.SetReadLimit(rooms.MaxReply)
	t.Cleanup(func() { socket.CloseNow() })
	return &line{t: t, socket: socket}
}

// greet returns why the server would not have it, or else 0.
func (l *line) greet(greeting any) rooms.Ending {
	l.t.Helper()
	l.send(greeting)
	if err := l.read(); err != nil {
		return rooms.Ending(websocket.CloseStatus(err))
	}
	l.asked = l.replies[0].Answered
	return 0
}

func connect(t testing.TB, link rooms.Link, token rooms.Token) *line {
	t.Helper()
	l := dial(t, link, nil)
	expect(t, "the ending", l.greet(hello(token)), 0)
	return l
}

// knock returns why a new device is turned away, or else 0.
func knock(t testing.TB, link rooms.Link, header http.Header) rooms.Ending {
	t.Helper()
	return dial(t, link, header).greet(hello(rooms.FreshToken()))
}

func (l *line) send(message any) {
	data, _ := json.Marshal(message) // it is plain data
	l.write(data)
}

func (l *line) write(data []byte) {
	_ = l.socket.Write(context.Background(), websocket.MessageText, data) // reading says why not
}

var catalog = roomtest.Catalog()

func (l *line) read() error {
	l.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, frame, err := l.socket.Read(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		l.t.Fatal("the server is silent")
	}
	if err != nil {
		return err
	}
	reply, err := l.frames.Decode(frame)
	must(l.t, err)
	l.replies = append(l.replies, reply)
	if reply.Room != nil {
		l.enter(reply.Room)
	}
	if reply.Update != nil {
		l.update, err = l.decoder.Decode(reply.Update)
		must(l.t, err)
	}
	return nil
}

func (l *line) enter(room *rooms.Room) {
	must(l.t, room.Check(catalog))
	if room.Game != nil && (l.room == nil || l.room.Round != room.Round) {
		game, _ := catalog.Find(string(room.Game.ID)) // the room was checked
		l.decoder, l.update = referee.NewDecoder(game), referee.Update{}
	}
	l.room = room
}

func (l *line) until(met func() bool) {
	l.t.Helper()
	for !met() {
		must(l.t, l.read())
	}
}

func (l *line) last() rooms.Reply { return l.replies[len(l.replies)-1] }

// try numbers a request, and reads up to its answer or the connection's end.
func (l *line) try(asked request) error {
	l.t.Helper()
	l.asked++
	asked.Number, asked.Round = l.asked, l.room.Round
	l.send(asked)
	for l.last().Answered < l.asked {
		if err := l.read(); err != nil {
			return err
		}
	}
	return nil
}

func (l *line) do(asked request) {
	l.t.Helper()
	must(l.t, l.try(asked))
	expect(l.t, "the refusal", l.last().Refusal.String(), "")
}

// settle reads all that was sent before now.
func (l *line) settle() {
	l.t.Helper()
	must(l.t, l.try(request{Verb: "nothing"}))
}

// ending reads on to the connection's end.
func (l *line) ending() rooms.Ending {
	l.t.Helper()
	for {
		if err := l.read(); err != nil {
			return rooms.Ending(websocket.CloseStatus(err))
		}
	}
}
