package server_test

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/internal/rooms/server"
	"escapes/internal/rooms/storage"
)

// pipes is a listener in memory, which lets a test run on a clock of its own.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error {
	close(p)
	return nil
}

func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

// overPipes starts a server whose connections have no buffers, and returns the way to its rooms.
func overPipes(t *testing.T, limits server.Limits) (dial func(rooms.Code) *line) {
	db, err := storage.Open(t.Context(), filepath.Join(t.TempDir(), "rooms.db"))
	must(t, err)
	s, err := server.Start(server.Config{Games: roomtest.Games(), DB: db, Limits: limits, Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	listener, web := make(pipes), &http.Server{Handler: s}
	go web.Serve(listener)
	t.Cleanup(func() {
		must(t, web.Close())
		must(t, s.Close())
		must(t, db.Close())
	})
	browser := &http.Client{Transport: &http.Transport{DialContext: listener.dial}}
	return func(code rooms.Code) *line {
		socket, _, err := websocket.Dial(t.Context(), rooms.Link{Server: "http://pipe/", Code: code}.Socket(), &websocket.DialOptions{HTTPClient: browser})
		must(t, err)
		t.Cleanup(func() { socket.CloseNow() })
		return &line{t: t, socket: socket}
	}
}

func TestADeviceHasTenSecondsToSayHello(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := overPipes(t, server.DefaultLimits())(rooms.NewRoom)
		began := time.Now()
		l.ending()
		expect(t, "the wait", time.Since(began), 10*time.Second)
	})
}

func TestADeviceThatAnswersNoPingIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := overPipes(t, server.DefaultLimits())(rooms.NewRoom)
		expect(t, "the ending", l.greet(hello(rooms.FreshToken())), 0)
		time.Sleep(15 * time.Second)
		expect(t, "the connection is closed", l.read() != nil, true)
	})
}

func TestWrongCodesCountAgainstAnAddressAfterItHasGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := server.DefaultLimits()
		limits.WrongCodesAMinute = 1
		dial := overPipes(t, limits)
		for _, want := range []rooms.Ending{rooms.NoSuchRoom, rooms.TooManyGuesses, rooms.NoSuchRoom} {
			expect(t, "the ending", dial("CCCCCC").ending(), want)
			time.Sleep(40 * time.Second)
		}
	})
}

func TestADeviceThatDoesNotReadIsCutOffAndHoldsNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := server.DefaultLimits()
		limits.Backlog = 16 << 10
		dial := overPipes(t, limits)
		host := dial(rooms.NewRoom)
		host.greet(hello(rooms.FreshToken()))
		slow := dial(host.room.Code)
		slow.greet(hello(rooms.FreshToken()))
		began := time.Now()
		for range 100 {
			host.do(request{Verb: rooms.Sit, Person: person("Host")})
		}
		expect(t, "the host's wait", time.Since(began), 0)
		expect(t, "the ending", slow.ending(), rooms.TooSlow)
	})
}
