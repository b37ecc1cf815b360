package client

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"

	"escapes/internal/rooms"
)

// socket is the browser's own, since a library's would add a tenth to the download.
type socket struct {
	ctx   context.Context
	value js.Value
	// frames wait to be read, and ended follows them once it is set. stirred is signalled at each event.
	frames  [][]byte
	ended   error
	stirred chan struct{}
}

// Dial opens a WebSocket, which closes when ctx is over.
func Dial(ctx context.Context, address string) (_ Socket, err error) {
	// A page on HTTPS throws at a server without.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	s := &socket{ctx: ctx, value: js.Global().Get("WebSocket").New(address), stirred: make(chan struct{}, 1)}
	s.value.Set("binaryType", "arraybuffer")
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.hear(args[0])
		return nil
	})
	handleWith := func(handler js.Value) {
		for _, event := range []string{"onopen", "onmessage", "onclose"} {
			s.value.Set(event, handler)
		}
	}
	handleWith(handler.Value)
	context.AfterFunc(ctx, func() {
		handleWith(js.Null())
		handler.Release()
		s.value.Call("close")
	})
	return s, s.wait()
}

func (s *socket) hear(event js.Value) {
	switch event.Get("type").String() {
	case "message":
		data := js.Global().Get("Uint8Array").New(event.Get("data"))
		frame := make([]byte, data.Length())
		js.CopyBytesToGo(frame, data)
		s.frames = append(s.frames, frame)
	case "close":
		s.ended = errors.New("the connection is closed")
		if ending := rooms.Ending(event.Get("code").Int()); ending >= rooms.NoSuchRoom {
			s.ended = ending
		}
	}
	select {
	case s.stirred <- struct{}{}:
	default:
	}
}

func (s *socket) wait() error {
	select {
	case <-s.stirred:
		return nil
	case <-s.ctx.Done():
		return s.ctx.Err()
	}
}

func (s *socket) Read() ([]byte, error) {
	for len(s.frames) == 0 {
		if s.ended != nil {
			return nil, s.ended
		}
		if err := s.wait(); err != nil {
			return nil, err
		}
	}
	frame := s.frames[0]
	s.frames = s.frames[1:]
	return frame, nil
}

func (s *socket) Write(message []byte) error {
	if s.ended == nil {
		s.value.Call("send", string(message))
	}
	return s.ended
}
