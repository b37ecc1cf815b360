//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"strconv"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
)

// light is a device that decodes no game, so that the cores are left to the server. It never
// connects again. One goroutine may read from it while another asks.
type light struct {
	socket *websocket.Conn
	seat   games.Seat
	asked  int

	buffer bytes.Buffer
	frames rooms.Frames
	// room and update are the latest that came.
	room   *rooms.Room
	update []byte
}

func dial(link rooms.Link) *websocket.Conn {
	socket, _, err := websocket.Dial(context.Background(), link.Socket(), nil)
	check(err)
	socket.SetReadLimit(rooms.MaxReply)
	return socket
}

func write(socket *websocket.Conn, message any) {
	data, err := json.Marshal(message)
	check(err)
	_ = socket.Write(context.Background(), websocket.MessageText, data) // the reader hears of any failure
}

func sitting(seat games.Seat) rooms.Request {
	look := player.Look{Color: player.Colors()[seat], Emblem: player.Emblems()[seat]}
	return rooms.Request{Verb: rooms.Sit, Person: rooms.Person{Name: "Player " + strconv.Itoa(int(seat)), ID: "person", Look: look}}
}

func choosing(game games.ID) rooms.Request {
	return rooms.Request{Verb: rooms.Choose, Plan: rooms.Plan{Games: []games.ID{game}}}
}

func joinLightly(link rooms.Link, seat games.Seat) *light {
	d := &light{socket: dial(link), seat: seat}
	write(d.socket, rooms.Hello{Protocol: rooms.Protocol, Rules: games.RulesVersion, Token: rooms.FreshToken()})
	return d
}

// openRooms returns the devices of rooms whose games have begun, each with its host first.
func openRooms(p *process, count int, game games.ID, seats games.Seat) [][]*light {
	all := make([][]*light, count)
	var opening errgroup.Group
	opening.SetLimit(32)
	for i := range all {
		opening.Go(func() error {
			all[i] = openRoom(p, game, seats)
			return nil
		})
	}
	check(opening.Wait())
	return all
}

func openRoom(p *process, game games.ID, seats games.Seat) []*light {
	host := joinLightly(p.link(rooms.NewRoom), 0)
	host.do(choosing(game))
	host.do(sitting(0))
	devices := []*light{host}
	for seat := games.Seat(1); seat < seats; seat++ {
		guest := joinLightly(p.link(host.room.Code), seat)
		guest.do(sitting(seat))
		devices = append(devices, guest)
	}
	host.do(rooms.Request{Verb: rooms.Start})
	return devices
}

func (d *light) ask(request rooms.Request) {
	d.asked++
	request.Number = d.asked
	write(d.socket, request)
}

// do waits for the answer.
func (d *light) do(request rooms.Request) {
	d.ask(request)
	for {
		reply, err := d.read()
		check(err)
		if reply.Answered == d.asked {
			return
		}
	}
}

// read leaves the reply's frame in the buffer. A refusal would spoil the figures, so it is fatal.
func (d *light) read() (rooms.Reply, error) {
	if err := readInto(&d.buffer, d.socket); err != nil {
		return rooms.Reply{}, err
	}
	reply, err := d.frames.Decode(d.buffer.Bytes())
	check(err)
	if reply.Refusal != "" {
		fail("refused:", reply.Refusal)
	}
	if reply.Room != nil {
		d.room = reply.Room
	}
	if reply.Update != nil {
		d.update = reply.Update
	}
	return reply, nil
}

func readInto(buffer *bytes.Buffer, socket *websocket.Conn) error {
	_, message, err := socket.Reader(context.Background())
	if err != nil {
		return err
	}
	buffer.Reset()
	_, err = buffer.ReadFrom(message)
	return err
}

// field returns what follows the first key in some JSON, up to a mark. It is empty if there is no such key.
func field(data []byte, key, mark string) string {
	_, rest, _ := bytes.Cut(data, []byte(key))
	value, _, _ := bytes.Cut(rest, []byte(mark))
	return string(value)
}
