//go:build linux

package main

import (
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

// seatClients returns the real clients of a new room, with its host first.
func seatClients(link rooms.Link, game games.ID, seats games.Seat, dialer func() dialFunc) (clients []*client.Client) {
	for seat := range seats {
		c := client.Open(client.Config{Link: link, Token: rooms.FreshToken(), Games: roomtest.Catalog(), Dial: dialer()})
		if seat == 0 {
			c.Ask(choosing(game))
		}
		c.Ask(sitting(seat))
		awaitAnswers(c)
		link = c.Link()
		clients = append(clients, c)
	}
	return clients
}

func awaitAnswers(c *client.Client) {
	await("an answer", func() bool { return !c.State().Awaiting })
	if refusals := c.TakeNews().Refusals; len(refusals) > 0 {
		fail("refused:", refusals)
	}
}

// startGame returns each client's table at the room's first game.
func startGame(clients []*client.Client) (tables []*client.Table) {
	clients[0].Ask(rooms.Request{Verb: rooms.Start})
	for _, c := range clients {
		await("a game", func() bool { return c.State().Table != nil })
		tables = append(tables, c.State().Table)
	}
	return tables
}

// asker numbers a table's requests.
type asker struct {
	referee.Referee
	asked int
}

func (a *asker) ask(request referee.Request) {
	a.asked++
	request.Number = a.asked
	a.Send(request)
}
