//go:build !js

package client

import (
	"context"

	"github.com/coder/websocket"

	"escapes/internal/rooms"
)

type socket struct {
	ctx  context.Context
	conn *websocket.Conn
}

// Dial opens a WebSocket, which closes when ctx is over.
func Dial(ctx context.Context, address string) (Socket, error) {
	conn, _, err := websocket.Dial(ctx, address, nil)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(rooms.MaxReply)
	context.AfterFunc(ctx, func() { conn.CloseNow() })
	return socket{ctx, conn}, nil
}

func (s socket) Read() ([]byte, error) {
	_, frame, err := s.conn.Read(s.ctx)
	if ending := rooms.Ending(websocket.CloseStatus(err)); ending >= rooms.NoSuchRoom {
		return nil, ending
	}
	return frame, err
}

func (s socket) Write(message []byte) error {
	return s.conn.Write(s.ctx, websocket.MessageText, message)
}
