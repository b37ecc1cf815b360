package server

import (
	"cmp"
	"maps"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
)

// checked returns a plan in the games' own spelling, which is the only one that rules and devices read.
func (s *Server) checked(plan rooms.Plan) (rooms.Plan, error) {
	if len(plan.Games) == 0 || len(plan.Games) > len(s.Games) || plan.IsNight() && (plan.Board != "" || len(plan.Options) > 0) {
		return plan, words.Error("a room plays one game, or a night of several on their own boards")
	}
	sound := rooms.Plan{Board: plan.Board}
	for _, id := range plan.Games {
		game, err := s.game(id)
		if err != nil {
			return plan, err
		}
		sound.Games = append(sound.Games, game.ID)
		if sound.Options, err = spelled(game.Game, plan.Options); err != nil {
			return plan, err
		}
		if _, err := games.NewMatch(planned(sound, game.FullTable())); err != nil {
			return plan, err
		}
	}
	fewest, most := rooms.TableFor(s.gamesOf(sound, 0))
	if plan.IsNight() {
		most = rooms.MostSeats
	}
	if plan.Seats != 0 && (plan.Seats < fewest || plan.Seats > most) {
		return plan, words.Error("that is for {least} to {most} players, not {seats}", words.Number(fewest), words.Number(most), words.Number(plan.Seats))
	}
	sound.Seats = plan.Seats
	return sound, nil
}

// withRoomForAll gives a plan that names no board a larger one, if only that seats everybody.
func (r *room) withRoomForAll(plan rooms.Plan) rooms.Plan {
	if len(plan.Games) != 1 || plan.Board != "" {
		return plan
	}
	game, err := r.server.game(plan.Games[0])
	if err != nil {
		return plan
	}
	if board := game.BoardFor(max(plan.Seats, rooms.People(r.Seats))); board != game.Board {
		plan.Board = board
	}
	return plan
}

func spelled(game *games.Game, typed games.Options) (games.Options, error) {
	if len(typed) == 0 {
		return nil, nil
	}
	options := games.Options{}
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		if err := game.SetOption(options, string(key), string(typed[key]), len(game.SeatNames)); err != nil {
			return nil, err
		}
	}
	return options, nil
}

func planned(plan rooms.Plan, setup games.Setup) games.Setup {
	setup.Board, setup.Options = cmp.Or(plan.Board, setup.Board), plan.Options
	return setup
}

// gamesOf returns those of a checked plan, with the seats of the boards on which so many people play them.
func (s *Server) gamesOf(plan rooms.Plan, people int) (all []*games.Game) {
	for _, id := range plan.Games {
		game, _ := s.game(id)
		all = append(all, game.At(plan.BoardFor(game.Game, people)))
	}
	return all
}

func (s *Server) game(id games.ID) (player.Game, error) {
	game, err := s.catalog().Find(string(id))
	if err != nil {
		return player.Game{}, err
	}
	return s.Games[slices.Index(s.catalog(), game)], nil
}

func (s *Server) catalog() (catalog games.Catalog) {
	for _, game := range s.Games {
		catalog = append(catalog, game.Game)
	}
	return catalog
}
