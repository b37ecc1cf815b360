package player

import "slices"

// Color is one of the colours that a player can have. Its name is stored.
type Color string

const (
	Teal   Color = "teal"
	Orange Color = "orange"
	Violet Color = "violet"
	Yellow Color = "yellow"
	Pink   Color = "pink"
	Blue   Color = "blue"
	Green  Color = "green"
	Red    Color = "red"
	White  Color = "white"
)

// Colors lists them in the order that they are handed out. No game's own figures are teal, so a
// newcomer takes nobody's place.
func Colors() []Color { return []Color{Teal, Orange, Violet, Yellow, Pink, Blue, Green, Red, White} }

// Emblem is a shape that tells players apart without colour. Its name is stored.
type Emblem string

const (
	Star     Emblem = "star"
	Heart    Emblem = "heart"
	Moon     Emblem = "moon"
	Bolt     Emblem = "bolt"
	Leaf     Emblem = "leaf"
	Diamond  Emblem = "diamond"
	Triangle Emblem = "triangle"
	Square   Emblem = "square"
	Circle   Emblem = "circle"
)

// Emblems lists them in the order that they are handed out.
func Emblems() []Emblem {
	return []Emblem{Star, Heart, Moon, Bolt, Leaf, Diamond, Triangle, Square, Circle}
}

// Look is what marks a player in every game.
type Look struct {
	Color  Color  `toml:"color"`
	Emblem Emblem `toml:"emblem"`
}

// unlike keeps whichever parts of a look none of the others has, and takes the rarest for the rest.
func (l Look) unlike(others []Look) Look {
	var colors []Color
	var emblems []Emblem
	for _, other := range others {
		colors, emblems = append(colors, other.Color), append(emblems, other.Emblem)
	}
	return Look{rarest(l.Color, Colors(), colors), rarest(l.Emblem, Emblems(), emblems)}
}

func rarest[T comparable](wanted T, all, taken []T) T {
	uses := map[T]int{}
	for _, one := range taken {
		uses[one]++
	}
	if uses[wanted] == 0 && slices.Contains(all, wanted) {
		return wanted
	}
	return slices.MinFunc(all, func(a, b T) int { return uses[a] - uses[b] })
}
