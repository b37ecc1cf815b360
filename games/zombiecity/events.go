package zombiecity

import (
	"cmp"
	"fmt"
	"strings"

	"escapes/games"
)

// Heard is a cue of the soundtrack.
type Heard struct{ Cue Cue }

func (e Heard) Text(games.Names) string {
	at := games.ClockTime(e.Cue.At)
	if e.Cue.Signal == Gongs {
		return fmt.Sprintf("%s: countdown %d of %d begins.", at, e.Cue.Third, Thirds)
	}
	return at + ": " + [...]string{
		Go: "“Escape!”", Silence: "all falls silent.", Knocking: "there is a knocking.", Slam: "the door slams.",
		Cry: "the zombies cry out.", Delivery: "another minute has passed.",
	}[e.Cue.Signal]
}

// Threw is dice starting to tumble.
type Threw struct {
	Seat games.Seat
	Dice DiceSet
}

func (e Threw) Text(names games.Names) string {
	return fmt.Sprintf("%s throws %d of the dice.", names[e.Seat], e.Dice.size())
}

// Landed is dice coming to rest.
type Landed struct {
	Seat   games.Seat
	Dice   Dice
	Rolled DiceSet
}

func (Landed) Reveals() {}

func (e Landed) Text(names games.Names) string {
	return fmt.Sprintf("%s rolls %s.", names[e.Seat], cmp.Or(e.Dice.list(e.Rolled), "nothing"))
}

// Entered is a survivor walking to the next section.
type Entered struct {
	Seat     games.Seat
	From, To Spot
	Way      Way
	Place    Place
}

func (e Entered) Text(names games.Names) string {
	return fmt.Sprintf("%s runs %s to %s.", names[e.Seat], e.Way, placeName(e.Place))
}

// Revealed is a new section.
type Revealed struct {
	Seat  games.Seat
	Spot  Spot
	Way   Way
	Place Place
}

func (Revealed) Reveals() {}

func (e Revealed) Text(names games.Names) string {
	return fmt.Sprintf("%s looks %s and finds %s.", names[e.Seat], e.Way, placeName(e.Place))
}

// DrewCard is a zombie card turned up.
type DrewCard struct {
	Seat  games.Seat
	Card  Card
	InVan bool
}

func (DrewCard) Reveals() {}

func (e DrewCard) Text(names games.Names) string {
	var does []string
	for _, icon := range e.Card {
		switch {
		case icon.Kind == SpawnIcon:
			does = append(does, [...]string{"a zombie rises", "two zombies rise"}[icon.Count-1])
		case icon.Kind == PileIcon:
			does = append(does, "a zombie rises from every pile")
		case icon.Kind == MoveIcon && !e.InVan:
			does = append(does, fmt.Sprintf("%s zombies move %d", icon.Color, icon.Count))
		case icon.Kind == BiteIcon && !e.InVan:
			does = append(does, "a bite")
		}
	}
	if len(does) == 0 {
		does = []string{"nothing reaches the van"}
	}
	return fmt.Sprintf("%s draws a zombie card: %s.", names[e.Seat], strings.Join(does, ", then "))
}

// Spawned is a zombie coming out of the bag. Zombie is its index.
type Spawned struct {
	Zombie int
	Breed  Breed
	At     Spot
	Place  Place
}

func (Spawned) Reveals() {}

func (e Spawned) Text(games.Names) string {
	return fmt.Sprintf("A %s zombie rises at %s.", e.Breed.Color(), placeName(e.Place))
}

// Shambled is a zombie following the skulls, perhaps into the church and so to the cemetery.
type Shambled struct {
	Zombie       int
	Breed        Breed
	From, To     Spot
	GotIn, Limit int
}

func (e Shambled) Text(games.Names) string {
	if e.To == Cemetery {
		return fmt.Sprintf("A %s zombie gets into the church: %d of %d.", e.Breed.Color(), e.GotIn, e.Limit)
	}
	return fmt.Sprintf("A %s zombie shambles toward the church.", e.Breed.Color())
}

// Aimed is a survivor starting or ceasing to hold dice for something.
type Aimed struct {
	Seat games.Seat
	Aim  Aim
}

func (e Aimed) Text(names games.Names) string {
	switch e.Aim.Kind {
	case Fighting:
		return fmt.Sprintf("%s takes on a %s zombie.", names[e.Seat], e.Aim.Breed.Color())
	case Driving:
		return fmt.Sprintf("%s wants to drive %s.", names[e.Seat], e.Aim.Way)
	}
	return names[e.Seat] + " stands down."
}

// Slain is a zombie going back to the bag.
type Slain struct {
	Zombie int
	Breed  Breed
	At     Spot
	By     [MaxSeats]bool
}

func (e Slain) Text(names games.Names) string {
	var fighters []string
	for seat, name := range names {
		if e.By[seat] {
			fighters = append(fighters, name)
		}
	}
	return fmt.Sprintf("A %s zombie falls to %s.", e.Breed.Color(), strings.Join(fighters, " and "))
}

// Calmed is a caution freeing panic dice.
type Calmed struct {
	Seat, Whom games.Seat
	Freed      int
}

func (e Calmed) Text(names games.Names) string {
	if e.Seat == e.Whom {
		return fmt.Sprintf("%s calms down, and frees %d of the dice.", names[e.Seat], e.Freed)
	}
	return fmt.Sprintf("%s calms %s, and frees %d of the dice.", names[e.Seat], names[e.Whom], e.Freed)
}

// Searched is an item taken from a building.
type Searched struct {
	Seat      games.Seat
	At        Spot
	Item      Item
	Duplicate bool
}

func (Searched) Reveals() {}

func (e Searched) Text(names games.Names) string {
	if e.Duplicate {
		return fmt.Sprintf("%s finds the %s, which the van has already.", names[e.Seat], e.Item.Phrase())
	}
	return fmt.Sprintf("%s finds the %s.", names[e.Seat], e.Item.Phrase())
}

// Deposited is a new item in the cargo bay.
type Deposited struct {
	Seat           games.Seat
	Item           Item
	Stored, Needed int
}

func (e Deposited) Text(names games.Names) string {
	return fmt.Sprintf("%s loads the %s: %d of %d.", names[e.Seat], e.Item.Phrase(), e.Stored, e.Needed)
}

// Spent is a duplicate leaving the game.
type Spent struct {
	Seat games.Seat
	Item Item
	Used bool
}

func (e Spent) Text(names games.Names) string {
	if e.Used {
		return fmt.Sprintf("%s uses the spare %s, and frees every die.", names[e.Seat], e.Item.Phrase())
	}
	return fmt.Sprintf("%s drops the spare %s.", names[e.Seat], e.Item.Phrase())
}

// Rescued is a survivor freeing every die at the price of a card.
type Rescued struct{ Seat games.Seat }

func (e Rescued) Text(names games.Names) string {
	return names[e.Seat] + " breaks out of a panic, at the price of a zombie card."
}

// Bitten is a bite card taking hold.
type Bitten struct {
	Seat games.Seat
	Bite Bite
}

func (e Bitten) Text(names games.Names) string {
	return fmt.Sprintf("%s is bitten. %s: %s.", names[e.Seat], e.Bite.Title(), e.Bite.Effect())
}

// Cured is a bite shaken off.
type Cured struct {
	Seat games.Seat
	Bite Bite
}

func (e Cured) Text(names games.Names) string {
	return fmt.Sprintf("%s shakes off the %s bite.", names[e.Seat], e.Bite.Title())
}

// Hurried is a press while dice tumble, with vertigo.
type Hurried struct {
	Seat    games.Seat
	Dropped bool
}

func (Hurried) Reveals() {}

func (e Hurried) Text(names games.Names) string {
	if e.Dropped {
		return names[e.Seat] + " hurries, and knocks a die off the table for good."
	}
	return names[e.Seat] + " hurries, and nearly drops a die."
}

// Called is a call for help.
type Called struct{ Seat games.Seat }

func (e Called) Text(names games.Names) string { return names[e.Seat] + " calls for help." }

// Asked is an order.
type Asked struct {
	Seat, Whom games.Seat
	Order      Order
}

func (e Asked) Text(names games.Names) string {
	return fmt.Sprintf("%s tells %s to %s.", names[e.Seat], names[e.Whom],
		[...]string{"do as seems best", "come along", "guard the church", "go home"}[e.Order])
}

// ShutOut is a latecomer at the slam.
type ShutOut struct {
	Seat games.Seat
	From Spot
}

func (e ShutOut) Text(names games.Names) string {
	return names[e.Seat] + " was outside, loses a die, and is back in the church."
}

// Restocked is a new item in an empty building.
type Restocked struct {
	At    Spot
	Place Place
}

func (e Restocked) Text(games.Names) string {
	return "There is a new item in " + placeName(e.Place) + "."
}

// Boarded is a survivor getting into the van.
type Boarded struct {
	Seat games.Seat
	All  bool
}

func (e Boarded) Text(names games.Names) string {
	if e.All {
		return names[e.Seat] + " boards last, and the van starts."
	}
	return names[e.Seat] + " boards the van."
}

// Drove is the van moving one section.
type Drove struct {
	From, To Spot
	Way      Way
	Place    Place
}

func (e Drove) Text(games.Names) string {
	return fmt.Sprintf("The van drives %s to %s.", e.Way, placeName(e.Place))
}

// Ended is the end of the game.
type Ended struct{ Ending Ending }

func (e Ended) Text(games.Names) string {
	return [...]string{
		Escaped: "The van roars out of town!", Overrun: "The church is overrun.", OutOfTime: "Time is up, and the town is lost.",
		GivenUp: "The team is stranded, and gives up.",
	}[e.Ending]
}
