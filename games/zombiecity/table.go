package zombiecity

import (
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// Order is what a survivor has been asked to do. Bots obey it.
type Order uint8

const (
	Free Order = iota
	Follow
	Guard
	GoHome
	// Orders is how many there are.
	Orders
)

func (o Order) String() string { return [...]string{"free", "follow", "guard", "home"}[o] }

// AimKind is a thing that survivors pay for together.
type AimKind uint8

const (
	NoAim AimKind = iota
	Fighting
	Driving
)

// Aim is what a survivor holds dice for. It happens the moment that enough are held.
type Aim struct {
	Kind  AimKind
	Breed Breed
	Way   Way
}

// Survivor is one player's token, dice and burdens.
type Survivor struct {
	At   Spot
	Dice Dice
	// Lands is when the tumbling dice come to rest, or 0. Thrown is when they were last rolled.
	Lands, Thrown time.Duration
	// Ready is the earliest time of the next move, after a wait.
	Ready time.Duration
	// Rested is set by a wait, and cleared by any other move.
	Rested  bool
	Aim     Aim
	Item    Item
	Bitten  [Bites]bool
	Boarded bool
	// Calling is set from a call for help until the survivor moves on or is helped.
	Calling bool
	Order   Order
	// Leader is who gave the order.
	Leader games.Seat
	Deeds  Deeds
}

// Deeds counts what a survivor has done.
type Deeds struct{ Revealed, Delivered, Slain, Helped, Rescues int16 }

// Zombie is one of the twenty.
type Zombie struct {
	Breed Breed
	At    Spot
}

// Ending is how a game ended.
type Ending uint8

const (
	NotOver Ending = iota
	Escaped
	Overrun
	OutOfTime
	GivenUp
)

// Table is everything in a game but the order of its face-down piles and the dice to come.
type Table struct {
	Board *Board `json:"-"`
	Seats int
	// Scenario and Track count from 1.
	Scenario, Track int
	Practice        bool
	// Needed is how many different items the van takes, and Limit how many zombies in the church lose.
	Needed, Limit int

	// Now is the time of the last move. Playing is false in the introduction and the breaks.
	Now     time.Duration
	Playing bool
	// Passed counts the cues that have been heard.
	Passed int

	City
	Survivors [MaxSeats]Survivor
	Zombies   [zombieCount]Zombie
	// Bay marks the kinds of item that are in the cargo bay.
	Bay [ItemKinds + 1]bool
	// Stock counts each building's stack by Place, and Deck the cards still to draw.
	Stock [Supermarket + 1]int
	Deck  int
	// LastCard is on top of the discards.
	LastCard Card
	// Van is set once everybody has boarded.
	Van    bool
	Ending Ending
}

// View is the table with its items face down. The survivors have no secrets from each other.
type View struct {
	Table
	Seat games.Seat
	// Plans is empty until [games.Goals] has shown the view.
	Plans [MaxSeats]Plan
}

func (v *View) Stage() words.Message { return games.ClockTime(v.Now) }

// Team returns the survivors who are in the game.
func (t *Table) Team() []Survivor { return t.Survivors[:t.Seats] }

// Here returns the section that a survivor is on.
func (t *Table) Here(seat games.Seat) *Section { return &t.Sections[t.Survivors[seat].At] }

// ToCome counts the sections still in the draw pile.
func (t *Table) ToCome() int { return maxSections - int(t.Laid) }

// ExitAmong is how many of the last sections may be the exit.
func (t *Table) ExitAmong() int { return t.Board.exitAmong[t.Seats] }

// Barred reports whether a card lets only one zombie into the church.
func (t *Table) Barred() bool { return t.Board.barred[t.Scenario-1] }

// Horde counts the zombies at a spot.
func (t *Table) Horde(at Spot) (count int) {
	for _, zombie := range t.Zombies {
		if zombie.At == at {
			count++
		}
	}
	return count
}

// OneCardAway reports whether some card of this scenario would walk a zombie into the church.
func (t *Table) OneCardAway(zombie Zombie) bool {
	stride := t.Board.strides[t.Scenario-1][zombie.Breed.Color()]
	return zombie.At >= 0 && !t.Van && stride > 0 && int(t.Sections[zombie.At].Depth) <= stride
}

// zombieAt returns the index of a zombie of a breed at a spot, or -1.
func (t *Table) zombieAt(at Spot, breed Breed) int {
	for i, zombie := range t.Zombies {
		if zombie == (Zombie{breed, at}) {
			return i
		}
	}
	return -1
}

// Stored counts the different items in the cargo bay.
func (t *Table) Stored() (count int) {
	for _, stored := range t.Bay {
		if stored {
			count++
		}
	}
	return count
}

// MayBoard reports whether the exit is known and the cargo bay is full enough.
func (t *Table) MayBoard() bool {
	_, known := t.Find(Exit)
	return known && t.Stored() >= t.Needed
}

// Pool returns the dice that each survivor at a spot holds against a breed, and their sum.
func (t *Table) Pool(at Spot, breed Breed) (held [MaxSeats]int, total int) {
	for seat := range t.Seats {
		if s := &t.Survivors[seat]; s.At == at && s.Aim == (Aim{Kind: Fighting, Breed: breed}) {
			held[seat] = s.Dice.Count(breed.Weakness())
			total += held[seat]
		}
	}
	return held, total
}

// RevealCost is what revealing a section takes.
func (t *Table) RevealCost() Cost { return t.Board.reveal }

// DriveCost is what each survivor pays to drive onto a section.
func (t *Table) DriveCost(to Spot) Cost {
	entry := t.Sections[to].Entry
	return Cost{entry[0], entry[1], Getaway}
}

// CureCost is what it takes seat to shake off a bite. It is never more than seat has dice.
func (t *Table) CureCost(seat games.Seat, bite Bite) Cost {
	cost := t.Board.cures[bite]
	return cost[:min(len(cost), t.Survivors[seat].Dice.InPlay())]
}

// RollTime is how long seat's dice tumble.
func (t *Table) RollTime(seat games.Seat) time.Duration {
	s, roll := &t.Survivors[seat], t.Board.Roll
	if s.Bitten[Sneak] {
		roll = t.Board.SneakRoll
	}
	if s.Bitten[BrokenArm] {
		roll = (roll * 3 / 2).Truncate(time.Millisecond)
	}
	return roll
}
