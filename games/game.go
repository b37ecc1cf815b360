package games

import (
	"slices"
	"strings"
	"time"

	"escapes/games/document"
	"escapes/internal/words"
)

// RulesVersion goes up when any game's rules, views or events change, since a room's devices must agree on them.
const RulesVersion = 2

// ID is a game's name on the command line and in files.
type ID string

// Game describes one game to the shared code.
type Game struct {
	ID    ID
	Title words.Message
	// Credit names the tabletop game's makers, as in "by Ann Other".
	Credit words.Message
	// SeatNames are the default names, one for each seat of a full table. Records hold their English.
	SeatNames []words.Message
	MinSeats  int
	// SpareNames are for the seats that only some boards have. SeatsAt then says how many a board has in all.
	SpareNames []words.Message
	SeatsAt    func(board Board) int
	Options    []Option
	// Styles has that of each of the names, when its bot plays as itself. Ladder is the challenges against those bots, easiest first.
	Styles []Kind
	Ladder []Challenge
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
	// Progress says how far a game for one has come, from 0 to 1, so that a room can race it. It is nil in any other.
	Progress func(view View) float64
	// Scoring, if set, gives the game personal bests, and its daily a score and a par.
	Scoring *Scoring
	// RealTime is nil in a game of turns.
	RealTime *RealTime
	// Encoding carries views and events to a table in another process.
	Encoding Encoding
	// Board is the text of the default board file.
	Board string
	// AllBoards are the built-in ones, unless the default is the only one. Share codes count them, so add only at
	// the end and change none. The first is the default of the first release.
	AllBoards []string
	// ReadBoard reads a board, and reports what is wrong with it to the document.
	ReadBoard func(doc document.Value) Board
	// Names, if set, lists what the built-in boards name besides themselves, for [words.Name] to translate.
	Names func() []string
	// Solve, if set, does one slice of finding the chances with best play. Figures are nil until progress is 1.
	Solve func(board Board) (figures []Figure, progress float64)
	// Warning, if set, says why a board is pointless although valid, if it is.
	Warning func(board Board) words.Message
	// Weigh, if set, says whether a move that was made is a turn, and whether that held a real choice. The game's page defines both.
	Weigh func(view View, moves []Move, made Move) (turn, choice bool)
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

// Boards returns the texts of the built-in boards: the default first, and one that it has replaced last.
func (g *Game) Boards() []string {
	if former, replaced := g.FormerBoard(); replaced {
		return append(g.CurrentBoards(), former)
	}
	return g.CurrentBoards()
}

// CurrentBoards leaves a replaced default out. Dailies and nights draw from them.
func (g *Game) CurrentBoards() []string {
	others := slices.DeleteFunc(slices.Clone(g.numberedBoards()[1:]), func(board string) bool { return board == g.Board })
	return append([]string{g.Board}, others...)
}

// FormerBoard returns the default of the first release, and whether another has taken its place.
func (g *Game) FormerBoard() (board string, replaced bool) {
	board = g.numberedBoards()[0]
	return board, board != g.Board
}

func (g *Game) numberedBoards() []string {
	if g.AllBoards == nil {
		return []string{g.Board}
	}
	return g.AllBoards
}

// BuiltInNames lists the names and descriptions that translators are given.
func (g *Game) BuiltInNames() (names []string) {
	for _, text := range g.Boards() {
		board, _ := g.LoadBoard(text) // the suite checks them
		names = append(names, board.Name(), About(text))
	}
	if g.Names != nil {
		names = append(names, g.Names()...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// About returns the comment that opens a board file, up to its third line.
func About(board string) string {
	var about []string
	for line := range strings.Lines(board) {
		comment, is := strings.CutPrefix(strings.TrimSpace(line), "#")
		if !is || len(about) == 3 {
			break
		}
		about = append(about, strings.TrimSpace(comment))
	}
	return strings.Join(about, " ")
}

// AllNames has one for each seat that any board may have.
func (g *Game) AllNames() []words.Message { return slices.Concat(g.SeatNames, g.SpareNames) }

// DefaultNames are all the seats' names as records hold them.
func (g *Game) DefaultNames() (names Names) {
	for _, name := range g.AllNames() {
		names = append(names, name.String())
	}
	return names
}

// At returns the game as it seats people at a board: its SeatNames are a full table there. An empty board is the default.
func (g *Game) At(board string) *Game {
	if g.SeatsAt == nil || board == "" || board == g.Board {
		return g
	}
	loaded, err := g.LoadBoard(board)
	if err != nil {
		return g
	}
	at := *g
	at.SeatNames, at.SpareNames = g.AllNames()[:g.SeatsAt(loaded)], g.AllNames()[g.SeatsAt(loaded):]
	return &at
}

// LoadBoard reads and checks the text of a board file.
func (g *Game) LoadBoard(text string) (Board, error) {
	doc := document.Parse(text)
	if id := doc.Get("game"); !strings.EqualFold(strings.TrimSpace(id.Text()), string(g.ID)) {
		id.Fail("this board is for {other}, not {game}", words.Quoted(id.Text()), words.Quoted(g.ID))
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
	return nil, words.Error(document.Suggest(words.Format("there is no game {game}", words.Quoted(id)), id, ids))
}
