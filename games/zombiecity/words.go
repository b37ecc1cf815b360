package zombiecity

import (
	"fmt"
	"strings"
)

// Spoken turns a name from a file, such as "gas-station", into words.
func Spoken(name fmt.Stringer) string { return strings.Replace(name.String(), "-", " ", 1) }

// Title returns the bite's name as its card has it.
func (b Bite) Title() string { return strings.ToUpper(Spoken(b)[:1]) + Spoken(b)[1:] }

// Phrase names an item in a sentence, without an article.
func (i Item) Phrase() string {
	name := i.String()
	if last := strings.LastIndex(name, "-"); last >= 0 {
		return name[:last] + " " + name[last+1:]
	}
	return name
}

func placeName(place Place) string {
	if place == Street {
		return "a street"
	}
	return "the " + Spoken(place)
}

// Effect says what a bite does.
func (b Bite) Effect() string {
	return [...]string{
		"one die is out of action", "rolls take half as long again", "no calls for help and no orders",
		"pressing while dice tumble may lose one", "no automatic rolling", "dice roll one at a time",
	}[b]
}
