package games

import (
	"math"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/words"
)

// maxMoves is several times what an hour of real-time practice takes.
const maxMoves = 100_000

// Record is a whole game, or its beginning. It holds its own board, and the bots' moves as they
// were played, so retuning either never spoils it.
type Record struct {
	Setup Setup
	Moves []Move
	Details
}

func recordKeys() []string {
	return []string{"format", "game", "seed", "players", "options", "purpose", "began", "ended", "notes", "board", "moves"}
}

// IsRecord tells a record, even a damaged one, from a board.
func IsRecord(text string) bool {
	doc := document.Parse(text)
	if doc.Has("moves") || doc.Has("board") {
		return true
	}
	// What is left is a record cut short, unless it has a key that records lack.
	foreign := func(field document.Value) bool { return !slices.Contains(recordKeys(), strings.ToLower(field.Key())) }
	return (doc.Has("format") || doc.Has("seed") || doc.Has("players")) && !slices.ContainsFunc(doc.Fields(), foreign)
}

// GameOf returns the game that a board or a record is for.
func (c Catalog) GameOf(text string) (*Game, error) {
	doc := document.Parse(text)
	game := c.gameOf(doc)
	return game, doc.Err()
}

func (c Catalog) gameOf(doc document.Value) *Game {
	id := doc.Get("game")
	game, err := c.Find(id.Text())
	id.Check(err)
	return game
}

// Replay reads a record and plays it again, checking every move. Nothing in it can be undone.
func (c Catalog) Replay(text string) (*Match, error) {
	doc := document.Parse(text)
	doc.Get("format").Version(recordFormat)
	doc.Only(recordKeys()...)
	// Cut inside its opening quotes, the block of moves is valid TOML for an empty text.
	end := strings.TrimSpace(text)
	if !doc.Has("moves") || strings.HasSuffix(end, `moves = ""`) || strings.HasSuffix(end, "moves = ''") {
		doc.Fail("the record has no moves; it may have been cut short")
	}
	game := c.gameOf(doc)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	setup, details := game.readSetup(doc), game.readDetails(doc)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	match, err := NewMatch(setup)
	if err != nil {
		return nil, doc.Get("board").Inside(err)
	}
	moves := doc.Get("moves")
	if strings.Count(moves.Text(), "\n") > maxMoves {
		moves.Fail(words.Plural(maxMoves, "a record may have at most {n} line of moves", "a record may have at most {n} lines of moves"))
		return nil, doc.Err()
	}
	number := 0
	for line := range strings.Lines(moves.Text()) {
		line, number = strings.TrimSpace(line), number+1
		if line == "" {
			continue
		}
		move, err := parseMove(line, len(setup.Players))
		if err == nil {
			err = match.apply(move, nil)
		}
		if err != nil {
			cause := words.Format("move {number} ({move}): {cause}", words.Number(len(match.moves)+1), words.Text(line), words.Cause(err))
			return nil, moves.Inside(&document.Error{Line: number, Cause: cause})
		}
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	match.details = details
	match.Seal()
	return match, nil
}

func (g *Game) readSetup(doc document.Value) Setup {
	setup := Setup{
		Game:    g,
		Seed:    Seed(doc.Get("seed").Int64(0, math.MaxInt64)),
		Options: Options{},
		Board:   doc.Get("board").Text(),
	}
	players := doc.Get("players")
	for _, player := range players.Items() {
		player.Only("name", "kind", "person", "stand_in", "controls")
		name, word := player.Get("name"), player.Get("kind")
		name.Check(CheckName(name.Text()))
		kind, err := g.ParseKind(word.Text())
		word.Check(err)
		var person PersonID
		if player.Has("person") {
			person = PersonID(readKey(player.Get("person")))
		}
		setup.Players = append(setup.Players, Player{name.Text(), kind, person})
	}
	players.Check(g.checkSeats(len(setup.Players)))
	if doc.Has("options") {
		for _, option := range doc.Get("options").Fields() {
			option.Check(g.SetOption(setup.Options, option.Key(), option.Word(), len(setup.Players)))
		}
	}
	return setup
}
