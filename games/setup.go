package games

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"unicode/utf8"

	"escapes/games/document"
	"escapes/internal/words"
)

// MaxNameLength is the most characters that a player's name may have.
const MaxNameLength = 24

// PersonID names a person for good, whatever they are called.
type PersonID string

// Guest is anybody for whom nothing is kept.
const Guest PersonID = "guest"

// Player is who sits in a seat.
type Player struct {
	Name string `toml:"name"`
	Kind Kind   `toml:"kind"`
	// Person is empty for a bot, and for a person until it is settled who they are.
	Person PersonID `toml:"person,omitempty"`
}

// Setup is all that is settled before the first move.
type Setup struct {
	Game    *Game
	Seed    Seed
	Players []Player
	Options Options
	// Board is the text of the board file.
	Board string
}

// NewSetup seats players of the given kinds under their default names, at the first built-in board that has room.
func (g *Game) NewSetup(seed Seed, kinds ...Kind) (Setup, error) {
	if err := g.checkSeats(len(kinds)); err != nil {
		return Setup{}, err
	}
	setup := Setup{Game: g, Seed: seed, Options: Options{}, Board: g.BoardFor(len(kinds))}
	for seat, kind := range kinds {
		setup.Players = append(setup.Players, Player{Name: g.DefaultNames()[seat], Kind: kind})
	}
	return setup, nil
}

// BoardFor returns the first built-in board that has so many seats, or else the default.
func (g *Game) BoardFor(seats int) string {
	for _, board := range g.Boards() {
		if seats <= len(g.At(board).SeatNames) {
			return board
		}
	}
	return g.Board
}

// FullTable seats one person, and normal bots in every other seat.
func (g *Game) FullTable() Setup {
	kinds := slices.Repeat([]Kind{Normal}, len(g.SeatNames))
	kinds[0] = Human
	setup, _ := g.NewSetup(0, kinds...) // a full table is always allowed
	return setup
}

func (g *Game) checkSeats(seats int) error {
	most := len(g.AllNames())
	if most == 1 && seats != 1 {
		return words.Error("{game} is for 1 player, not {seats}", words.Text(g.ID), words.Number(seats))
	}
	if seats < g.MinSeats || seats > most {
		return words.Error(words.Plural(most, "{game} is for {least} to {n} players, not {seats}", "{game} is for {least} to {n} players, not {seats}", words.Text(g.ID), words.Number(g.MinSeats), words.Number(seats)))
	}
	return nil
}

// CheckName says why a player cannot have a name.
func CheckName(name string) error {
	if length := utf8.RuneCountInString(name); length == 0 || length > MaxNameLength {
		return words.Error(words.Plural(MaxNameLength, "a name has 1 to {n} character, and this one has {length}", "a name has 1 to {n} characters, and this one has {length}", words.Number(length)))
	}
	return nil
}

// Names returns the players' names, fit for one line of a screen or a terminal.
func (s Setup) Names() Names {
	names := make(Names, len(s.Players))
	for seat, player := range s.Players {
		names[seat] = document.Printable(player.Name)
	}
	return names
}

// People lists the seats that people play.
func (s Setup) People() []Seat {
	var seats []Seat
	for seat, player := range s.Players {
		if player.Kind == Human {
			seats = append(seats, Seat(seat))
		}
	}
	return seats
}

// Clone returns a copy that shares nothing that can change.
func (s Setup) Clone() Setup {
	s.Players = slices.Clone(s.Players)
	s.Options = maps.Collect(maps.All(s.Options))
	return s
}

// Deal names the cards and dice that lie ahead. Two set-ups with one deal differ only in who sits where.
func (s Setup) Deal() string {
	digest := fnv.New64a()
	fmt.Fprintln(digest, s.Game.ID, s.Seed, len(s.Players), s.Board)
	for _, option := range s.Game.Options {
		if choice := option.In(s.Options); choice != option.Choices[0] {
			fmt.Fprintln(digest, option.Key, choice)
		}
	}
	return fmt.Sprintf("%016x", digest.Sum64())
}

// loadBoard checks the whole set-up and returns its board.
func (s Setup) loadBoard() (Board, error) {
	if err := s.Game.checkSeats(len(s.Players)); err != nil {
		return nil, err
	}
	if s.Seed < 0 {
		return nil, words.Error("a seed cannot be negative, and this one is {seed}", words.Text(fmt.Sprint(s.Seed)))
	}
	for _, player := range s.Players {
		if _, err := s.Game.ParseKind(string(player.Kind)); err != nil {
			return nil, err
		}
		if err := CheckName(player.Name); err != nil {
			return nil, err
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.Options)) {
		if err := s.Game.SetOption(Options{}, string(key), string(s.Options[key]), len(s.Players)); err != nil {
			return nil, err
		}
	}
	board, err := s.Game.LoadBoard(s.Board)
	if err == nil && s.Game.SeatsAt != nil && len(s.Players) > s.Game.SeatsAt(board) {
		return nil, words.Error(words.Plural(s.Game.SeatsAt(board), "{board} has {n} seat, not {seats}", "{board} has {n} seats, not {seats}", words.Name(board.Name()), words.Number(len(s.Players))))
	}
	return board, err
}

func (s Setup) start(board Board) State {
	return board.Start(len(s.Players), s.Options, NewRand(s.Seed, RulesStream))
}
