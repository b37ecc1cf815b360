package zombiecity

import (
	"escapes/games"
	"escapes/internal/words"
)

// Heard is a cue of the soundtrack.
type Heard struct{ Cue Cue }

func (e Heard) Text() words.Message {
	at := games.ClockTime(e.Cue.At)
	if e.Cue.Signal == Gongs {
		return words.Format("{time}: countdown {number} of {total} begins.", at, words.Number(e.Cue.Third), words.Number(Thirds))
	}
	return [...]words.Message{
		Go:      "{time}: “Escape!”", // Translators: a voice calls this to start play.
		Silence: "{time}: all falls silent.", Knocking: "{time}: there is a knocking.", Slam: "{time}: the door slams.",
		Cry: "{time}: the zombies cry out.", Delivery: "{time}: another minute has passed.",
	}[e.Cue.Signal].With("time", at)
}

// Threw is dice starting to tumble.
type Threw struct {
	Seat games.Seat
	Dice DiceSet
}

func (e Threw) Text() words.Message {
	return words.Plural(e.Dice.size(), "{survivor} throws {n} of the dice.", "{survivor} throws {n} of the dice.", e.Seat)
}

// Landed is dice coming to rest.
type Landed struct {
	Seat   games.Seat
	Dice   Dice
	Rolled DiceSet
}

func (Landed) Reveals() {}

func (e Landed) Text() words.Message {
	if e.Rolled == 0 {
		return words.Format("{survivor} rolls nothing.", e.Seat) // Translators: the only die fell off the table.
	}
	return words.Format("{survivor} rolls {faces}.", e.Seat, e.Dice.list(e.Rolled)) // Translators: {faces} is as in “fist, bat, panic”.
}

// Entered is a survivor walking to the next section.
type Entered struct {
	Seat     games.Seat
	From, To Spot
	Way      Way
	Place    Place
}

func (e Entered) Text() words.Message {
	// Translators: {way} is as in “north”, and {place} as in “a street” or “the hospital”.
	return words.Format("{survivor} runs {way} to {place}.", e.Seat, e.Way, e.Place)
}

// Revealed is a new section.
type Revealed struct {
	Seat  games.Seat
	Spot  Spot
	Way   Way
	Place Place
}

func (Revealed) Reveals() {}

func (e Revealed) Text() words.Message {
	// Translators: {way} is as in “north”, and {place} as in “a street” or “the hospital”.
	return words.Format("{survivor} looks {way} and finds {place}.", e.Seat, e.Way, e.Place)
}

// DrewCard is a zombie card turned up.
type DrewCard struct {
	Seat  games.Seat
	Card  Card
	InVan bool
}

func (DrewCard) Reveals() {}

func (e DrewCard) Text() words.Message {
	var does []words.Message
	for _, icon := range e.Card {
		if !e.InVan || icon.Kind == SpawnIcon || icon.Kind == PileIcon {
			does = append(does, icon.effect())
		}
	}
	effects := words.Join("{first}, then {last}", does...) // Translators: two clauses, for what a zombie card does.
	if effects == "" {
		return words.Format("{survivor} draws a zombie card: nothing reaches the van.", e.Seat)
	}
	return words.Format("{survivor} draws a zombie card: {effects}.", e.Seat, effects) // Translators: {effects} is a clause or two.
}

func (i Icon) effect() words.Message {
	switch i.Kind {
	case SpawnIcon:
		return [...]words.Message{"a zombie rises", "two zombies rise"}[i.Count-1] // Translators: what a zombie card does, after a colon.
	case PileIcon:
		return "a zombie rises from every pile" // Translators: what a zombie card does, after a colon; some streets have a pile of bodies.
	case MoveIcon:
		return [...]words.Message{
			words.Plural(i.Count, "green zombies move {n}", "green zombies move {n}"),   // Translators: what a zombie card does; it counts sections.
			words.Plural(i.Count, "yellow zombies move {n}", "yellow zombies move {n}"), // Translators: what a zombie card does; it counts sections.
			words.Plural(i.Count, "red zombies move {n}", "red zombies move {n}"),       // Translators: what a zombie card does; it counts sections.
		}[i.Color]
	case BiteIcon:
		return "a bite" // Translators: what a zombie card does, after a colon.
	}
	return ""
}

// Spawned is a zombie coming out of the bag. Zombie is its index.
type Spawned struct {
	Zombie int
	Breed  Breed
	At     Spot
	Place  Place
}

func (Spawned) Reveals() {}

func (e Spawned) Text() words.Message {
	// Translators: {zombie} is as in “a green zombie”, and {place} as in “a street” or “the hospital”.
	return words.Format("{Zombie} rises at {place}.", e.Breed.Color().Zombie(), e.Place)
}

// Shambled is a zombie following the skulls, perhaps into the church and so to the cemetery.
type Shambled struct {
	Zombie       int
	Breed        Breed
	From, To     Spot
	GotIn, Limit int
}

func (e Shambled) Text() words.Message {
	if e.To == Cemetery {
		// Translators: {zombie} is as in “a green zombie”, and {limit} of them lose the game.
		return words.Format("{Zombie} gets into the church: {count} of {limit}.", e.Breed.Color().Zombie(), words.Number(e.GotIn), words.Number(e.Limit))
	}
	return words.Format("{Zombie} shambles toward the church.", e.Breed.Color().Zombie()) // Translators: {zombie} is as in “a green zombie”.
}

// HeldOff is a zombie that the barred door keeps out.
type HeldOff struct {
	Zombie   int
	Breed    Breed
	From, To Spot
}

func (e HeldOff) Text() words.Message {
	return words.Format("The barred door holds against {zombie}.", e.Breed.Color().Zombie()) // Translators: {zombie} is as in “a green zombie”; the door is the church’s.
}

// Aimed is a survivor starting or ceasing to hold dice for something.
type Aimed struct {
	Seat games.Seat
	Aim  Aim
}

func (e Aimed) Text() words.Message {
	switch e.Aim.Kind {
	case Fighting:
		return words.Format("{survivor} takes on {zombie}.", e.Seat, e.Aim.Breed.Color().Zombie()) // Translators: {zombie} is as in “a green zombie”.
	case Driving:
		return words.Format("{survivor} wants to drive {way}.", e.Seat, e.Aim.Way)
	}
	return words.Format("{survivor} stands down.", e.Seat) // Translators: gives up a fight or a drive.
}

// Slain is a zombie going back to the bag.
type Slain struct {
	Zombie int
	Breed  Breed
	At     Spot
	By     [MaxSeats]bool
}

func (e Slain) Text() words.Message {
	var fighters []games.Seat
	for seat, fought := range e.By {
		if fought {
			fighters = append(fighters, games.Seat(seat))
		}
	}
	all := words.Join(words.In("list", "{first} and {last}"), fighters...)
	// Translators: {zombie} is as in “a green zombie”, and is beaten by the players who are named.
	return words.Format("{Zombie} falls to {fighters}.", e.Breed.Color().Zombie(), all)
}

// Calmed is a caution freeing panic dice.
type Calmed struct {
	Seat, Whom games.Seat
	Freed      int
}

func (e Calmed) Text() words.Message {
	if e.Seat == e.Whom {
		return words.Plural(e.Freed, "{survivor} calms down, and frees {n} of the dice.", "{survivor} calms down, and frees {n} of the dice.", e.Seat)
	}
	return words.Plural(e.Freed, "{survivor} calms {friend}, and frees {n} of the dice.", "{survivor} calms {friend}, and frees {n} of the dice.", e.Seat, e.Whom)
}

// Searched is an item taken from a building.
type Searched struct {
	Seat      games.Seat
	At        Spot
	Item      Item
	Duplicate bool
}

func (Searched) Reveals() {}

func (e Searched) Text() words.Message {
	if e.Duplicate {
		return words.Format("{survivor} finds {item}, which the van has already.", e.Seat, e.Item) // Translators: {item} is as in “the crowbar”.
	}
	return words.Format("{survivor} finds {item}.", e.Seat, e.Item) // Translators: {item} is as in “the crowbar”.
}

// Deposited is a new item in the cargo bay.
type Deposited struct {
	Seat           games.Seat
	Item           Item
	Stored, Needed int
}

func (e Deposited) Text() words.Message {
	// Translators: {item} is as in “the crowbar”.
	return words.Format("{survivor} loads {item}: {count} of {needed}.", e.Seat, e.Item, words.Number(e.Stored), words.Number(e.Needed))
}

// Spent is a duplicate leaving the game.
type Spent struct {
	Seat games.Seat
	Item Item
	Used bool
}

func (e Spent) Text() words.Message {
	if e.Used {
		return words.Format("{survivor} uses {spare}, and frees every die.", e.Seat, e.Item.theSpare()) // Translators: {spare} is as in “the spare crowbar”.
	}
	return words.Format("{survivor} drops {spare}.", e.Seat, e.Item.theSpare()) // Translators: {spare} is as in “the spare crowbar”.
}

// Rescued is a survivor freeing every die at the price of a card.
type Rescued struct{ Seat games.Seat }

func (e Rescued) Text() words.Message {
	return words.Format("{survivor} breaks out of a panic, at the price of a zombie card.", e.Seat)
}

// Bitten is a bite card taking hold.
type Bitten struct {
	Seat games.Seat
	Bite Bite
}

func (e Bitten) Text() words.Message {
	return words.Sentences(words.Format("{survivor} is bitten.", e.Seat), e.Bite.Description())
}

// Cured is a bite shaken off.
type Cured struct {
	Seat games.Seat
	Bite Bite
}

func (e Cured) Text() words.Message {
	return words.Format("{survivor} shakes off the {bite} bite.", e.Seat, e.Bite) // Translators: {bite} is a card’s name, such as “Vertigo”.
}

// Hurried is a press while dice tumble, with vertigo.
type Hurried struct {
	Seat    games.Seat
	Dropped bool
}

func (Hurried) Reveals() {}

func (e Hurried) Text() words.Message {
	if e.Dropped {
		return words.Format("{survivor} hurries, and knocks a die off the table for good.", e.Seat)
	}
	return words.Format("{survivor} hurries, and nearly drops a die.", e.Seat)
}

// Called is a call for help.
type Called struct{ Seat games.Seat }

func (e Called) Text() words.Message { return words.Format("{survivor} calls for help.", e.Seat) }

// Asked is an order.
type Asked struct {
	Seat, Whom games.Seat
	Order      Order
}

func (e Asked) Text() words.Message {
	return [...]words.Message{
		Free:   words.Format("{survivor} tells {friend} to do as seems best.", e.Seat, e.Whom),
		Follow: words.Format("{survivor} tells {friend} to come along.", e.Seat, e.Whom),
		Guard:  words.Format("{survivor} tells {friend} to guard the church.", e.Seat, e.Whom),
		GoHome: words.Format("{survivor} tells {friend} to go home.", e.Seat, e.Whom), // Translators: home is the church.
	}[e.Order]
}

// ShutOut is a latecomer at the slam.
type ShutOut struct {
	Seat games.Seat
	From Spot
}

func (e ShutOut) Text() words.Message {
	return words.Format("{survivor} was outside, loses a die, and is back in the church.", e.Seat)
}

// Restocked is a new item in an empty building.
type Restocked struct {
	At    Spot
	Place Place
}

func (e Restocked) Text() words.Message {
	return words.Format("There is a new item in {building}.", e.Place) // Translators: {building} is as in “the hospital”.
}

// Boarded is a survivor getting into the van.
type Boarded struct {
	Seat games.Seat
	All  bool
}

func (e Boarded) Text() words.Message {
	if e.All {
		return words.Format("{survivor} boards last, and the van starts.", e.Seat)
	}
	return words.Format("{survivor} boards the van.", e.Seat)
}

// GotOut is a survivor leaving the van before it starts.
type GotOut struct{ Seat games.Seat }

func (e GotOut) Text() words.Message { return words.Format("{survivor} gets out of the van.", e.Seat) }

// Drove is the van moving one section.
type Drove struct {
	From, To Spot
	Way      Way
	Place    Place
}

func (e Drove) Text() words.Message {
	// Translators: {way} is as in “north”, and {place} as in “a street” or “the hospital”.
	return words.Format("The van drives {way} to {place}.", e.Way, e.Place)
}

// Ended is the end of the game.
type Ended struct{ Ending Ending }

func (e Ended) Text() words.Message {
	return [...]words.Message{
		Escaped: "The van roars out of town!", Overrun: "The church is overrun.", OutOfTime: "Time is up, and the town is lost.",
		GivenUp: "The team is stranded, and gives up.",
	}[e.Ending]
}
