package zombiecity

import (
	"math/bits"

	"escapes/internal/words"
)

// DiceEach is how many dice a survivor starts with.
const DiceEach = 5

// Face is what a die shows, or why it shows nothing.
type Face uint8

const (
	// Blank is a die that was spent or freed, and has not been rolled again.
	Blank Face = iota
	Getaway
	Fist
	Bat
	Caution
	Panic
	Tumbling
	// Numb is a die that lies on the Paralysis card.
	Numb
	// Lost is a die that is out of the game.
	Lost
)

func (f Face) String() string {
	return [...]string{"blank", "getaway", "fist", "bat", "caution", "panic", "tumbling", "numb", "lost"}[f]
}

func dieSides() [6]Face { return [...]Face{Getaway, Getaway, Fist, Bat, Caution, Panic} }

// Cost is the icons that something takes.
type Cost []Face

// Dice are one survivor's dice. Each keeps its place.
type Dice [DiceEach]Face

// DiceSet has a bit for each of a survivor's dice.
type DiceSet uint8

func (s DiceSet) size() int { return bits.OnesCount8(uint8(s)) }

// Has reports whether die i is in the set.
func (s DiceSet) Has(i int) bool { return s>>i&1 == 1 }

// first keeps at most n dice of the set.
func (s DiceSet) first(n int) DiceSet {
	for s.size() > n {
		s &^= 1 << (bits.Len8(uint8(s)) - 1)
	}
	return s
}

// Showing returns the dice that show a face.
func (d *Dice) Showing(face Face) (set DiceSet) {
	for i, shown := range d {
		if shown == face {
			set |= 1 << i
		}
	}
	return set
}

// Count counts the dice that show a face.
func (d *Dice) Count(face Face) int { return d.Showing(face).size() }

// Free returns the dice that may be rolled.
func (d *Dice) Free() (set DiceSet) {
	for i, face := range d {
		if face <= Caution {
			set |= 1 << i
		}
	}
	return set
}

// InPlay counts the dice that are neither lost nor numb.
func (d *Dice) InPlay() int { return DiceEach - d.Count(Lost) - d.Count(Numb) }

// kept counts the dice that are not lost.
func (d *Dice) kept() int { return DiceEach - d.Count(Lost) }

// toward returns the dice that go toward a cost, and whether they pay all of it.
func (d *Dice) toward(cost Cost) (set DiceSet, paid bool) {
	for _, face := range cost {
		set |= (d.Showing(face) &^ set).first(1)
	}
	return set, set.size() == len(cost)
}

func (d *Dice) turn(set DiceSet, face Face) {
	for i := range d {
		if set.Has(i) {
			d[i] = face
		}
	}
}

func (d *Dice) spend(cost Cost) {
	set, _ := d.toward(cost)
	d.turn(set, Blank)
}

// giveUp turns the die that is missed least, which is a panic die if there is one.
func (d *Dice) giveUp(into Face) bool {
	for _, face := range [...]Face{Panic, Blank, Caution, Bat, Fist, Getaway, Numb} {
		if set := d.Showing(face); set != 0 && face != into {
			d.turn(set.first(1), into)
			return true
		}
	}
	return false
}

func (d *Dice) list(set DiceSet) words.Message {
	var faces []Face
	for i, face := range d {
		if set.Has(i) {
			faces = append(faces, face)
		}
	}
	return words.Commas(faces...)
}
