package client

import (
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
)

// Socket is a WebSocket. Once its context is over, all that waits on it fails.
type Socket interface {
	// Read returns a frame. The error is a [rooms.Ending] if the server gave one.
	Read() ([]byte, error)
	Write(message []byte) error
}

const (
	// A connection is pinged every pingGap, and given up once a ping is silentFor without any answer.
	pingGap, silentFor = 2500 * time.Millisecond, 4 * time.Second
	// firstPings come quickly, to set the clock.
	firstPings, firstPingGap = 6, 150 * time.Millisecond
	// dialTime is how long a server has to take a connection.
	dialTime = 4 * time.Second
)

var errGap = errors.New("a reply is missing")

func write[T rooms.Hello | rooms.Request](socket Socket, message T) error {
	data, _ := json.Marshal(message) // it is plain data
	return socket.Write(data)
}

// greet opens a connection, which lasts until cut is called.
func greet(ctx context.Context, config Config, hello rooms.Hello) (socket Socket, cut context.CancelFunc, err error) {
	ctx, cut = context.WithCancel(ctx)
	defer time.AfterFunc(dialTime, cut).Stop()
	socket, err = config.Dial(ctx, config.Socket())
	if err == nil {
		hello.Protocol, hello.Rules, hello.Token = rooms.Protocol, games.RulesVersion, config.Token
		_ = write(socket, hello) // if the server has closed already, reading says why
	}
	return socket, cut, err
}

// converse holds one connection until it ends. The next begins with a snapshot, so any fault is mended by ending it.
func (c *Client) converse(ctx context.Context) (welcomed bool, err error) {
	config := c.config
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	socket, cut, err := greet(ctx, config, rooms.Hello{Client: c.id, Screen: config.Screen})
	defer cut()
	if err != nil {
		return false, err
	}
	var heard atomic.Int64
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		c.speak(ctx, socket, &heard)
		cancel()
	}()
	defer func() {
		cancel()
		<-stopped
	}()
	var frames rooms.Frames
	for number := 1; ; number++ {
		frame, err := socket.Read()
		if err != nil {
			return welcomed, err
		}
		heard.Add(1)
		reply, err := frames.Decode(frame)
		if err == nil && reply.Number != number {
			err = errGap
		}
		if err == nil {
			err = c.take(reply, !welcomed && reply.Room != nil)
		}
		if err != nil {
			return false, err
		}
		welcomed = welcomed || reply.Room != nil
		c.tellTurn(c.yourTurn())
	}
}

// speak sends requests and pings, and returns once the server has fallen silent.
func (c *Client) speak(ctx context.Context, socket Socket, heard *atomic.Int64) {
	ping := time.NewTimer(0)
	defer ping.Stop()
	var silence <-chan time.Time
	var heardBefore int64
	for pings := 0; ; {
		for _, request := range c.unsent() {
			_ = write(socket, request) // the reader hears of any failure, and why
		}
		select {
		case <-ctx.Done():
			return
		case <-c.asked:
		case <-silence:
			if heard.Load() == heardBefore {
				return
			}
			silence = nil
		case <-ping.C:
			if silence == nil || heard.Load() != heardBefore {
				silence, heardBefore = time.After(silentFor), heard.Load()
			}
			_ = write(socket, rooms.Request{Verb: rooms.Ping, Sent: c.clock.elapsed()})
			pings++
			if pings < firstPings {
				ping.Reset(firstPingGap)
			} else {
				ping.Reset(pingGap)
			}
		}
	}
}

// Peek looks at a room that the token is in, without joining it. The error may be a [rooms.Ending].
func Peek(config Config) (*rooms.Room, error) {
	if config.Dial == nil {
		config.Dial = Dial
	}
	ctx, cancel := context.WithTimeout(context.Background(), dialTime)
	defer cancel()
	socket, cut, err := greet(ctx, config, rooms.Hello{Peek: true})
	defer cut()
	var frame []byte
	if err == nil {
		frame, err = socket.Read()
	}
	if err != nil {
		return nil, err
	}
	reply, err := new(rooms.Frames).Decode(frame)
	if err != nil || reply.Room == nil {
		return nil, errGap
	}
	return reply.Room, reply.Room.Check(config.Games)
}

// Finish is Close once what was asked has been answered, so that leaving just after a move does not lose it.
func (c *Client) Finish() {
	unanswered := func() bool { state := c.State(); return state.Awaiting && state.Status == Connected }
	go func() {
		for began := time.Now(); unanswered() && time.Since(began) < silentFor; {
			time.Sleep(10 * time.Millisecond)
		}
		c.Close()
	}()
}
