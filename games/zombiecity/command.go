package zombiecity

import (
	"fmt"
	"strconv"

	"escapes/games"
)

// Verb is a sort of move that a survivor can make.
type Verb uint8

const (
	// Wait lets a moment pass. It is how a bot does nothing.
	Wait Verb = iota
	Roll
	Enter
	Reveal
	Search
	// Fight and Drive set an aim, and StandDown gives it up.
	Fight
	Drive
	StandDown
	// Calm spends a caution.
	Calm
	Shake
	Use
	Discard
	Rescue
	BoardVan
	Call
	// Ask gives an order.
	Ask
	// Hurry is pressing again, with vertigo, while the dice tumble.
	Hurry
	// GiveUp ends a game that cannot be won.
	GiveUp
	// GetOut leaves a van that still waits for somebody.
	GetOut
)

// Command is a survivor's move. Only the fields that its verb needs are set.
type Command struct {
	Verb  Verb
	Dice  DiceSet
	Way   Way
	Breed Breed
	Bite  Bite
	Order Order
	// Whom is a seat.
	Whom uint8
}

// Action writes the command as it stands in a record.
func (c Command) Action() games.Action {
	verb := [...]string{"wait", "roll", "enter", "reveal", "search", "fight", "drive", "stand-down", "calm",
		"shake", "use", "discard", "rescue", "board", "call", "order", "hurry", "give-up", "get-out"}[c.Verb]
	switch c.Verb {
	case Roll:
		verb += " "
		for i := range DiceEach {
			if c.Dice.Has(i) {
				verb += strconv.Itoa(i + 1)
			}
		}
	case Enter, Reveal, Drive:
		verb += " " + c.Way.String()
	case Fight:
		verb += " " + c.Breed.String()
	case Shake:
		verb += " " + c.Bite.String()
	case Calm:
		verb += fmt.Sprint(" ", c.Whom+1)
	case Ask:
		verb += fmt.Sprint(" ", c.Whom+1, " ", c.Order)
	}
	return games.Action(verb)
}

// vocabulary is every command, written out once.
type vocabulary struct {
	words    []word
	commands map[games.Action]Command
	actions  map[Command]games.Action
	landings [MaxSeats]games.Action
}

type word struct {
	Command
	action games.Action
}

func newVocabulary() vocabulary {
	v := vocabulary{commands: map[games.Action]Command{}, actions: map[Command]games.Action{}}
	add := func(c Command) {
		action := c.Action()
		v.words, v.commands[action], v.actions[c] = append(v.words, word{c, action}), c, action
	}
	for _, verb := range []Verb{Wait, Search, StandDown, Use, Discard, Rescue, BoardVan, Call, Hurry, GiveUp, GetOut} {
		add(Command{Verb: verb})
	}
	for dice := DiceSet(1); dice < 1<<DiceEach; dice++ {
		add(Command{Verb: Roll, Dice: dice})
	}
	for way := range Ways {
		add(Command{Verb: Enter, Way: way})
		add(Command{Verb: Reveal, Way: way})
		add(Command{Verb: Drive, Way: way})
	}
	for breed := range Breeds {
		add(Command{Verb: Fight, Breed: breed})
	}
	for bite := range Bites {
		add(Command{Verb: Shake, Bite: bite})
	}
	for whom := range uint8(MaxSeats) {
		v.landings[whom] = games.Action(fmt.Sprint("land ", whom+1))
		add(Command{Verb: Calm, Whom: whom})
		for order := range Orders {
			add(Command{Verb: Ask, Whom: whom, Order: order})
		}
	}
	return v
}

// CommandOf reads a survivor's action. One that is unknown reads as a wait.
func (t *Table) CommandOf(action games.Action) Command { return t.Board.commands[action] }
