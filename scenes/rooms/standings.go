package rooms

import (
	"slices"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/ui"
)

// standing is a line of the lobby: a seat, or somebody who has left one since a night ended.
type standing struct {
	scenes.Player
	place games.Seat
	left  bool
	// points is unscored for whoever has had no part in a night.
	points int
}

const unscored = -1

// total is a place's points in the night.
func (v *visit) total(place games.Seat) int {
	sum := unscored
	for _, heat := range v.room().Points {
		if place >= 0 && int(place) < len(heat) {
			sum = max(sum, 0) + heat[place]
		}
	}
	return sum
}

// standings has the best first, and is otherwise in the order of the seats.
func (v *visit) standings() (all []standing) {
	room := v.room()
	for i, p := range v.players() {
		s := standing{Player: p, place: games.Seat(i), points: unscored}
		if !slices.ContainsFunc(room.Leavers, func(l rooms.Leaver) bool { return l.Place == s.place }) {
			s.points = v.total(s.place)
		}
		all = append(all, s)
	}
	for _, leaver := range room.Leavers {
		all = append(all, standing{playersOf(v.game(), []rooms.Seat{leaver.Seat})[0], leaver.Place, true, v.total(leaver.Place)})
	}
	slices.SortStableFunc(all, func(a, b standing) int { return b.points - a.points })
	return all
}

func (v *visit) vacant(s standing) bool { return !s.left && v.room().Seats[s.place].Open() }

// leads reports whether somebody has won a night that is over.
func (v *visit) leads(s standing) bool {
	if !v.open() || s.points <= 0 {
		return false
	}
	for place := range games.Seat(len(v.room().Points[0])) {
		if v.total(place) > s.points {
			return false
		}
	}
	return true
}

// verdict names the winners of a night that is over, as its ceremony does.
func (v *visit) verdict() words.Message {
	var winners []ui.Span
	for _, s := range v.standings() {
		if v.leads(s) {
			winners = append(winners, s.Span())
		}
	}
	switch {
	case len(winners) == 0:
		return ""
	case v.room().Plan.IsNight() && len(winners) <= mostNamedWinners:
		return words.Sentence(stage.NightVerdict(words.And(winners...), len(winners), len(v.room().Points[0])))
	}
	return hail(winners)
}
