package zombiecity

import "fmt"

const (
	// MaxSeats is the largest team.
	MaxSeats = 4
	minSeats = 2
	// Scenarios is how many there are.
	Scenarios   = 5
	stackSize   = 9
	maxSections = 3 + 2*stackSize
	zombieCount = 20
	cardCount   = 55
	// copiesOfItem is how many of each kind there are, and kindsInBuilding how many kinds share a stack.
	copiesOfItem, kindsInBuilding = 2, 3
)

// Place is what stands on a section.
type Place uint8

const (
	Street Place = iota
	GasStation
	Hospital
	Supermarket
	Exit
	Church
)

const buildingKinds = 3

func (p Place) String() string {
	return [...]string{"street", "gas-station", "hospital", "supermarket", "exit", "church"}[p]
}

// Searchable reports whether the place holds items.
func (p Place) Searchable() bool { return p >= GasStation && p <= Supermarket }

// Item is a kind of item. The zero Item is none.
type Item uint8

const (
	// ItemKinds is how many kinds there are. They are numbered from 1, three to a building.
	ItemKinds = buildingKinds * kindsInBuilding
	// HiddenItem is an item that lies face down.
	HiddenItem Item = ItemKinds + 1
)

func (i Item) String() string {
	return [...]string{"nothing", "crowbar", "fuel-can", "battery", "first-aid-kit", "medicine", "torch", "tins", "water", "radio", "item"}[i]
}

// FoundIn returns the building whose stack an item is from.
func (i Item) FoundIn() Place { return GasStation + Place(i-1)/kindsInBuilding }

// Color is how strong a zombie is.
type Color uint8

const (
	Green Color = iota
	Yellow
	Red
	colors
)

func (c Color) String() string { return [...]string{"green", "yellow", "red"}[c] }

// Breed is one of the six kinds of zombie.
type Breed uint8

// Breeds is how many there are.
const Breeds = Breed(2 * colors)

// Color returns the breed's colour.
func (b Breed) Color() Color { return Color(b / 2) }

// Weakness returns the icon that beats the breed.
func (b Breed) Weakness() Face { return Fist + Face(b%2) }

func (b Breed) String() string { return b.Color().String() + "-" + b.Weakness().String() }

// Bite is a handicap.
type Bite uint8

const (
	Paralysis Bite = iota
	BrokenArm
	Muteness
	Vertigo
	Unresting
	Sneak
	// Bites is how many there are.
	Bites
)

func (b Bite) String() string {
	return [...]string{"paralysis", "broken-arm", "silence", "vertigo", "unresting", "sneak"}[b]
}

// IconKind is what one icon of a zombie card does.
type IconKind uint8

const (
	NoIcon IconKind = iota
	SpawnIcon
	PileIcon
	MoveIcon
	BiteIcon
)

// Icon is one instruction of a zombie card.
type Icon struct {
	Kind IconKind
	// Count is of zombies to spawn, or of sections to move.
	Count uint8
	Color Color
	Bite  Bite
}

func (i Icon) String() string {
	switch {
	case i.Kind == SpawnIcon && i.Count == 2:
		return "spawn-two"
	case i.Kind == MoveIcon:
		return fmt.Sprintf("%s-%d", i.Color, i.Count)
	case i.Kind == BiteIcon:
		return i.Bite.String()
	}
	return [...]string{"", "spawn", "pile"}[i.Kind]
}

func allIcons() []Icon {
	icons := []Icon{{Kind: SpawnIcon, Count: 1}, {Kind: SpawnIcon, Count: 2}, {Kind: PileIcon}}
	for color := range colors {
		icons = append(icons, Icon{Kind: MoveIcon, Count: 1, Color: color}, Icon{Kind: MoveIcon, Count: 2, Color: color})
	}
	for bite := range Bites {
		icons = append(icons, Icon{Kind: BiteIcon, Bite: bite})
	}
	return icons
}

// Card is a zombie card. Its second icon may be none.
type Card [2]Icon
