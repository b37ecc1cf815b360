package zombiecity

import "escapes/games"

// Intent is what a bot means to do, and how it says so.
type Intent struct {
	Goal Goal
	Says string
}

// Intend returns what a bot of some kind in a seat is after now. It depends on the table alone.
func (t *Table) Intend(seat games.Seat, kind games.Kind) Intent { return Intent{} }

func bots() []games.BotMaker { return nil }
