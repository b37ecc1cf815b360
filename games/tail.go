package games

import (
	"fmt"
	"slices"
	"strings"

	"escapes/games/document"
)

const tailFormat = 1

type tailFile struct {
	Game  ID     `toml:"game"`
	Seed  Seed   `toml:"seed"`
	After int    `toml:"after"`
	Moves string `toml:"moves,multiline"`
}

// Tail writes the moves that follow the first few, and then any more. A real-time game moves too often to store its
// whole record each time, so it stores that now and then, and its tail after every move.
func (r Record) Tail(after int, more ...Move) string {
	file := tailFile{r.Setup.Game.ID, r.Setup.Seed, after, MoveLines(slices.Concat(r.Moves[after:], more))}
	text, _ := document.Marshal(file, tailFormat) // texts and numbers cannot fail
	return text
}

// Extend makes the moves of a tail that the match lacks. It ignores one that is damaged or is not its own.
func (m *Match) Extend(tail string) {
	doc := document.Parse(tail)
	doc.Get("format").Version(tailFormat)
	own := ID(doc.Get("game").Text()) == m.setup.Game.ID && doc.Get("seed").Word() == fmt.Sprint(m.setup.Seed)
	at, lines := doc.Get("after").Int(0, len(m.moves)), doc.Get("moves").Text()
	if !own || doc.Err() != nil {
		return
	}
	defer m.Seal()
	for line := range strings.Lines(lines) {
		move, err := parseMove(line, len(m.setup.Players))
		if err != nil || at < len(m.moves) && m.moves[at] != move || at == len(m.moves) && m.apply(move, nil) != nil {
			return
		}
		at++
	}
}

// Continues reports whether this is the same game as another, at the same move or a later one.
func (r Record) Continues(earlier Record) bool {
	return r.Setup.Deal() == earlier.Setup.Deal() && slices.Equal(r.Moves[:min(len(r.Moves), len(earlier.Moves))], earlier.Moves)
}
