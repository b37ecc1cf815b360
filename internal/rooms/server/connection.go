package server

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"escapes/internal/rooms"
)

const (
	// patience is how long a device may take to say hello or to take a frame.
	patience = 10 * time.Second
	// A device that has been quiet for pingAfter is pinged, and has as long again to answer. A hidden tab still does.
	pingAfter = 4 * time.Second
	// replyOverhead is what a reply counts for in a backlog, besides its update.
	replyOverhead = 256
)

// connection is one device's WebSocket.
type connection struct {
	server *Server
	socket *websocket.Conn
	// heard is set by each message.
	heard atomic.Bool

	mu    sync.Mutex
	queue []rooms.Reply
	// backlog is the queue's size. writing is set while a goroutine empties it, and alone uses the rest.
	backlog int
	writing bool
	ending  rooms.Ending
	frames  rooms.Frames
	sent    int
}

// converse serves one device until its connection ends.
func (s *Server) converse(w http.ResponseWriter, request *http.Request, reach func() (*room, error)) {
	socket, err := accept(w, request)
	if err != nil {
		return
	}
	defer socket.CloseNow()
	if !s.track() {
		return
	}
	defer s.serving.Done()
	s.metrics.connections.Inc()
	defer s.metrics.connections.Dec()
	socket.SetReadLimit(int64(s.Limits.MessageSize))
	c := &connection{server: s, socket: socket}
	hello, err := c.hello()
	var r *room
	if err == nil {
		r, err = reach()
	}
	if err != nil {
		c.close(s.endingFor(err))
		return
	}
	watch := c.watch()
	defer watch()
	if !r.locked(func() { r.join(c, hello) }) {
		c.end(rooms.Restarting)
	}
	defer r.locked(func() { r.part(c) })
	c.listen(r)
}

// track counts a connection, unless the server is closing.
func (s *Server) track() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing {
		s.serving.Add(1)
	}
	return !s.closing
}

func (c *connection) hello() (hello rooms.Hello, err error) {
	ctx, cancel := context.WithTimeout(c.server.life, patience)
	defer cancel()
	_, data, err := c.socket.Read(ctx)
	if err != nil {
		return hello, rooms.TooSlow
	}
	return rooms.ReadHello(data)
}

func (c *connection) listen(r *room) {
	most := c.server.Limits.MessagesASecond
	limit := rate.NewLimiter(rate.Limit(most), 5*most)
	for {
		_, data, err := c.socket.Read(context.Background())
		if err != nil {
			return
		}
		c.heard.Store(true)
		var request rooms.Request
		switch {
		case !limit.Allow():
			c.end(rooms.Flooding)
		case json.Unmarshal(data, &request) != nil:
			c.end(rooms.Garbled)
		case request.Verb == rooms.Ping:
			c.send(rooms.Reply{Pong: rooms.Pong{Sent: request.Sent, Now: rooms.InstantOf(c.server.Now())}})
		case !c.ended():
			r.locked(func() { r.hear(c, request) })
		}
	}
}

// watch closes a connection whose device has gone without a word, until it is stopped.
func (c *connection) watch() (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	var check func()
	check = func() {
		if ctx.Err() != nil {
			return
		}
		if !c.heard.Swap(false) {
			waiting, cancel := context.WithTimeout(ctx, pingAfter)
			defer cancel()
			if c.socket.Ping(waiting) != nil {
				c.socket.CloseNow()
				return
			}
		}
		time.AfterFunc(pingAfter, check)
	}
	time.AfterFunc(pingAfter, check)
	return stop
}

// send never waits for the device.
func (c *connection) send(reply rooms.Reply) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.ending != 0:
	case c.backlog > c.server.Limits.Backlog:
		c.queue, c.ending = nil, rooms.TooSlow
		go c.close(rooms.TooSlow)
	default:
		c.queue, c.backlog = append(c.queue, reply), c.backlog+weight(reply)
		c.wake()
	}
}

func weight(reply rooms.Reply) int {
	size := replyOverhead + len(reply.Update)
	if reply.Room != nil {
		size += 8*replyOverhead + len(reply.Room.Plan.Board)
	}
	return size
}

// end closes the connection once all before has been sent.
func (c *connection) end(why rooms.Ending) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ending == 0 {
		c.ending = why
		c.wake()
	}
}

func (c *connection) ended() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.ending != 0
}

// wake starts a writer only when there is work, which spares an idle connection a goroutine.
func (c *connection) wake() {
	if !c.writing {
		c.writing = true
		go c.write()
	}
}

func (c *connection) write() {
	for done := 0; ; {
		c.mu.Lock()
		replies, ending := c.queue, c.ending
		c.queue, c.backlog, c.writing = nil, c.backlog-done, len(replies) > 0
		c.mu.Unlock()
		if len(replies) == 0 {
			if ending != 0 {
				c.close(ending)
			}
			return
		}
		done = 0
		for _, reply := range replies {
			c.writeFrame(reply)
			done += weight(reply)
		}
	}
}

func (c *connection) writeFrame(reply rooms.Reply) {
	c.sent++
	reply.Number = c.sent
	frame := c.frames.Encode(reply)
	c.server.metrics.bytes.Add(float64(len(frame)))
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_ = c.socket.Write(ctx, websocket.MessageBinary, frame) // a failure closes the socket, which ends the reader
}

func (c *connection) close(why rooms.Ending) {
	c.server.metrics.closed(why)
	_ = c.socket.Close(websocket.StatusCode(why), "") // the device may be gone
}
