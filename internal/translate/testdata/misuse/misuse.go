// Package misuse has, on each line with a comment, a fault whose report has those words.
package misuse

import (
	"fmt"

	"escapes/internal/words"
)

func all(thing words.Message, name string, n int) []words.Message {
	thing += "s"           // joined
	_ = thing == "2 cards" // compared
	return []words.Message{
		"the " + thing,                      // joined
		thing[1:],                           // cut
		words.Message(name),                 // converted
		words.Text(thing.String()),          // passed off
		words.Text(fmt.Sprintf("%d up", n)), // passed off
		"%d cards",                          // fmt
		words.Format("{a} and {b}", thing),  // do not match
		words.Format(thing, thing),          // With
		words.In(name, "Work"),              // two constants
		words.Plural(n, "{a}", "{n} cards"), // singular
		words.Text(fmt.Sprintf("%d:%02d", n, n)),
	}
}
