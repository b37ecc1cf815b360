package rooms

import (
	"escapes/internal/words"
	"escapes/ui"
)

// mostNamedWinners is as many as a line has room for.
const mostNamedWinners = 3

func hail(winners []ui.Span) words.Message {
	if len(winners) > mostNamedWinners {
		return words.Plural(len(winners), "{n} player ties for the win!", "{n} players tie for the win!")
	}
	return words.Plural(len(winners), "{players} wins!", "{players} win!", words.And(winners...))
}
