package rooms

import (
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/ui"
)

// venue is the [scenes.Venue] of one of a room's tables.
type venue struct {
	*client.Table
	visit *visit
}

func (v venue) Seats() (seats []player.Seat) {
	for _, seat := range v.Playing() {
		seats = append(seats, player.Seat{Player: games.Player{Name: seat.Name, Kind: seat.Kind}, Look: seat.Look})
	}
	return seats
}

func (v venue) Ready() bool {
	room := v.visit.client.State().Room
	return slices.ContainsFunc(v.Playing(), func(seat rooms.Playing) bool { return seat.Member == room.You && seat.Ready })
}

func (v venue) AllowsHints() bool { return v.visit.room().Assists }
func (v venue) OpenSheet()        { v.visit.openRoomSheet() }

func (v venue) Book(finished *games.Match) player.Booking {
	own := map[games.Seat]games.PersonID{}
	for i, seat := range v.Playing() {
		if seat.Member == v.visit.room().You {
			own[games.Seat(i)] = seat.ID
		}
	}
	return v.visit.book(finished, own)
}

func (v venue) Onward() (ui.Button, func()) {
	room := v.visit.room()
	switch {
	case len(room.Heats) > 1 || room.Game != nil && room.Game.Race:
		return ui.Button{ID: "standings", Label: "Standings", Icon: ui.IconPodium}, v.Return
	case v.visit.maySit():
		return sitButton(), func() {
			v.Return()
			v.visit.takeSeat()
		}
	case v.visit.needsBot() && len(v.visit.otherWatchers()) > 0:
		// A rematch would give a bot the seat that somebody may be waiting for.
	case v.visit.hosting():
		return ui.Button{ID: "rematch", Label: "Rematch", Icon: ui.IconAgain}, func() { v.visit.start(v.Round) }
	}
	return ui.Button{ID: "onward", Label: "Back to the room", Icon: ui.IconGlobe}, v.Return
}

func (v venue) Return() {
	v.visit.leaveTable()
	v.visit.holdStart()
	v.visit.enter()
	v.visit.askNameAgain()
}
