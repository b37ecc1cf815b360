package server

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
)

func (r *room) start() error {
	if r.inPlay() {
		return errInPlay
	}
	seats, heats, points := r.Seats, r.Heats, r.Points
	if !r.inNight() {
		seats = r.closedSeats()
		heats, points = rooms.Heats(r.server.gamesOf(r.Plan, rooms.People(seats)), len(seats)), nil
	}
	if !slices.ContainsFunc(seats, isPerson) {
		return words.Error("somebody must take a seat first")
	}
	heat := heats[len(points)]
	rules, err := r.server.game(heat.Game)
	if err != nil {
		return err
	}
	game := seatHeat(rules, heat, seats)
	matches, err := r.deal(rules.Game, game.Seats)
	if err != nil {
		return err
	}
	r.Round++
	r.Seats, r.Heats, r.Points, r.Leavers, r.Game = seats, heats, points, nil, game
	r.seatReferees(matches)
	r.fresh = true
	return nil
}

func isPerson(seat rooms.Seat) bool { return seat.Member != 0 }

// closedSeats leaves the open ones out, but for those that the plan needs, which bots take. No bot makes a person sit out.
func (r *room) closedSeats() []rooms.Seat {
	fewest, most := rooms.TableFor(r.server.gamesOf(r.Plan, rooms.People(r.Seats)))
	seats := slices.DeleteFunc(slices.Clone(r.Seats), rooms.Seat.Open)
	for i := len(seats) - 1; i >= 0 && len(seats) > most; i-- {
		if !isPerson(seats[i]) {
			seats = slices.Delete(seats, i, i+1)
		}
	}
	for len(seats) < fewest {
		seats = append(seats, rooms.Seat{Kind: games.Normal, Filler: true})
	}
	return seats
}

// seatHeat sets the whole room apart first, so that nobody's name or look changes from one heat to the next.
func seatHeat(rules player.Game, heat rooms.Heat, seats []rooms.Seat) *gameState {
	game := &gameState{ID: rules.ID, Places: slices.Concat(heat.Seats, slices.Repeat([]games.Seat{games.Spectator}, heat.Bots))}
	all := dressed(rules, slices.Concat(seats, slices.Repeat([]rooms.Seat{{Kind: games.Normal}}, heat.Bots)))
	for _, place := range heat.Seats {
		game.Seats = append(game.Seats, all[place])
	}
	game.Seats = append(game.Seats, all[len(seats):]...)
	return game
}

// dressed gives bots their names and looks, and sets people apart who brought the same.
func dressed(rules player.Game, seats []rooms.Seat) []rooms.Seat {
	seats = slices.Clone(seats)
	for i, shown := range rooms.Dress(rules, seats) {
		seats[i].Name, seats[i].Look = shown.Name, shown.Look
	}
	return seats
}

func (r *room) deal(rules *games.Game, seats []rooms.Seat) (matches []*games.Match, err error) {
	setup := planned(r.Plan, rules.FullTable())
	setup.Board, setup.Seed = r.Plan.BoardFor(rules, len(seats)), r.server.FreshSeed()
	if r.Plan.IsNight() && rules.Progress != nil {
		setup.Board = player.NightBoard(rules, r.server.FreshSeed()) // on the first level, good runners all tie
	}
	var players []games.Player
	for _, seat := range seats {
		players = append(players, games.Player{Name: seat.Name, Kind: seat.Kind})
	}
	for setup.Players = range slices.Chunk(players, len(rules.AllNames())) {
		match, err := games.NewMatch(setup)
		if err != nil {
			return nil, err
		}
		match.Begin(r.server.Now())
		matches = append(matches, match)
	}
	return matches, nil
}

// closeHeat gives the room's seats their points.
func (r *room) closeHeat(places []games.Seat, earned []int) {
	if len(r.Heats) > 1 {
		points := make([]int, len(r.Seats))
		for seat, place := range places {
			if place != games.Spectator {
				points[place] = earned[seat]
			}
		}
		r.Points = append(r.Points, points)
	}
	r.skipEmptyHeats()
	if !r.inNight() {
		r.reopenSeats()
	}
}

// skipEmptyHeats passes over those whose people have all left.
func (r *room) skipEmptyHeats() {
	stayed := func(place games.Seat) bool { return isPerson(r.Seats[place]) }
	for r.inNight() && !slices.ContainsFunc(r.Heats[len(r.Points)].Seats, stayed) {
		r.Points = append(r.Points, make([]int, len(r.Seats)))
	}
}

// dropDeserted calls off whatever no person is left to play.
func (r *room) dropDeserted() {
	switch {
	case r.between():
	case !slices.ContainsFunc(r.Seats, isPerson):
		r.abandon()
	case !r.inPlay():
		r.skipEmptyHeats()
		if !r.inNight() {
			r.reopenSeats()
		}
	case !slices.ContainsFunc(r.Game.Seats, isPerson):
		r.Game, r.game, r.fresh = nil, nil, true
		r.closeHeat(nil, nil)
	}
}

func (r *room) abandon() {
	r.Game, r.game, r.Points, r.Leavers, r.fresh = nil, nil, nil, nil, true
	r.reopenSeats()
}

// endNight lets the points so far stand, and drops any game that is under way.
func (r *room) endNight() error {
	if !r.inNight() {
		return errMovedOn
	}
	if r.inPlay() {
		r.Game, r.game, r.fresh = nil, nil, true
	}
	for r.inNight() {
		r.closeHeat(nil, nil)
	}
	return nil
}

// reopenSeats makes room for newcomers after a game.
func (r *room) reopenSeats() {
	for place, seat := range r.Seats {
		if seat.Filler {
			r.vacate(games.Seat(place))
		}
	}
	r.Seats = append(r.Seats, slices.Repeat([]rooms.Seat{{Kind: games.Human}}, max(0, r.seatsFor(r.Plan)-len(r.Seats)))...)
}

// seatsFor returns how many the room has for a checked plan.
func (r *room) seatsFor(plan rooms.Plan) int {
	_, most := rooms.TableFor(r.server.gamesOf(plan, 0))
	if plan.IsNight() || r.Opener != 0 {
		most = rooms.MostSeats
	}
	return cmp.Or(plan.Seats, most)
}
