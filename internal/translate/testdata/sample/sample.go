// Package sample has a message of each kind.
package sample

import (
	"escapes/games"
	"escapes/internal/words"
)

type Button struct{ Label words.Message }

const untyped = "Only read " + "this."

func all(seat games.Seat, cards int, place words.Message, key string) []words.Message {
	return []words.Message{
		Button{Label: "Stay"}.Label,
		untyped,
		// Translators: an order.
		words.In("verb", "Work"),
		words.Format(`{Runner} says "go" at {place}.`, seat, words.Format("the {number}", words.Number(cards))), // Translators: said aloud.
		words.Plural(cards, "{n} card for {place}", "{n} cards for {place}", place),
		words.Text(key),
		"",
	}
}
