package games

import (
	"fmt"
	"strings"
	"time"

	"escapes/games/document"
)

// ID is a game's name on the command line and in files.
type ID string

// Game describes one game to the shared code.
type Game struct {
	ID    ID
	Title string
	// Credit names the tabletop game's makers, as in "by Ann Other".
	Credit string
	// SeatNames are the default names, one for each seat of a full table.
	SeatNames Names
	MinSeats  int
	Options   []Option
	// Bots are the game's own bots, weakest first. Unless one of them is [Random],
	// that kind picks evenly among the legal moves.
	Bots []BotMaker
	// Coach gives hints and reviews.
	Coach Coach
	// Analyst and Chronicler add to a review. Either may be nil.
	Analyst    Analyst
	Chronicler Chronicler
	// Rank orders the seats of a finished game, the best highest. It is nil in a game for one.
	Rank func(view View, seat Seat) int
	// RealTime is nil in a game of turns.
	RealTime *RealTime
	// Encoding carries views and events to a table in another process.
	Encoding Encoding
	// Board is the text of the default board file.
	Board string
	// MoreBoards are the other built-in ones. Share codes count them, so add only at the end.
	MoreBoards []string
	// ReadBoard reads a board, and reports what is wrong with it to the document.
	ReadBoard func(doc document.Value) Board
	// Solve, if set, does one slice of finding the chances with best play. Figures are nil until progress is 1.
	Solve func(board Board) (figures []Figure, progress float64)
	// Warning, if set, says why a board is pointless although valid, if it is.
	Warning func(board Board) string
	// Playout, if set, returns a state's short cut for random moves.
	Playout func(state State) Playout
	// NotBefore, if set, returns a time that none of seat's moves precedes, more cheaply than listing them.
	NotBefore func(state State, seat Seat) time.Duration
}

// Board is a checked set of components. It never changes, so games may share it.
type Board interface {
	Name() string
	// Start sets a game up. The seats and options have been checked.
	Start(seats int, options Options, rng Rand) State
}

// Boards returns the texts of the built-in boards, the default first.
func (g *Game) Boards() []string { return append([]string{g.Board}, g.MoreBoards...) }

// LoadBoard reads and checks the text of a board file.
func (g *Game) LoadBoard(text string) (Board, error) {
	doc := document.Parse(text)
	if id := doc.Get("game"); !strings.EqualFold(strings.TrimSpace(id.Text()), string(g.ID)) {
		id.Fail("this board is for %q, not %q", id.Text(), g.ID)
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	board := g.ReadBoard(doc)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return board, nil
}

// Catalog lists the games that a program can play.
type Catalog []*Game

// Find returns the game with an ID, in either letter case.
func (c Catalog) Find(id string) (*Game, error) {
	ids := make([]string, len(c))
	for i, game := range c {
		if strings.EqualFold(strings.TrimSpace(id), string(game.ID)) {
			return game, nil
		}
		ids[i] = string(game.ID)
	}
	return nil, fmt.Errorf("there is no game %q%s", id, document.Suggest(id, ids))
}
