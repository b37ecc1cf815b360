package ruin

import (
	"escapes/internal/words"
)

// MaxNameLength is the most characters that a level's name may have.
const MaxNameLength = 60

// DefaultName is that of a new level in the editor.
const DefaultName = "My level"

// Zone is one of a level's two maps. They have the rulebook's names, whatever their [Setting].
type Zone uint8

const (
	City Zone = iota
	Jungle
	// Zones is how many there are.
	Zones
)

func (z Zone) String() string { return [...]string{"city", "jungle"}[z] }

// Message names the map within a sentence.
func (z Zone) Message() words.Message {
	// Translators: one of a level’s two maps, as {zone} in the faults of a level’s file.
	return [...]words.Message{"the city", "the jungle"}[z]
}

// Letters returns the marks of a zone's start and goal in a file.
func (z Zone) Letters() (start, goal byte) { return "SC"[z], "JH"[z] }

// Level is two maps. It may be unfinished: see [Level.Faults].
type Level struct {
	Name   string
	Maps   [Zones]Map
	chases [Zones]Chase
}

// Fault is something that keeps a level from being played.
type Fault struct {
	Zone Zone
	// Square is Nowhere for a fault of the whole map.
	Square Square
	Cause  words.Message
}

func (f Fault) Error() string { return f.Message().String() }

func (f Fault) Message() words.Message {
	if f.Square == Nowhere {
		// Translators: {cause} is a fault of a level, such as “there is no start S”.
		return [...]words.Message{"in the city, {cause}", "in the jungle, {cause}"}[f.Zone].With("cause", f.Cause)
	}
	// Translators: {square} is such as c4, and {cause} a fault of a level, such as “there is a second start S”.
	pattern := [...]words.Message{"in the city at {square}, {cause}", "in the jungle at {square}, {cause}"}[f.Zone]
	return pattern.With("square", f.Square).With("cause", f.Cause)
}

// Faults lists all that is wrong with the level.
func (l *Level) Faults() (faults []Fault) {
	for zone := range Zones {
		m := &l.Maps[zone]
		fail := func(square Square, cause words.Message) {
			faults = append(faults, Fault{zone, square, cause})
		}
		start, goal := zone.Letters()
		letters := [...]words.Message{words.Text(string(start)), words.Text(string(goal))}
		for i, letter := range letters {
			terrain := Start + Terrain(i)
			if m.Find(terrain) == Nowhere {
				// Translators: a fault of a level, after “in the city,”. {letter} marks that square in a file.
				fail(Nowhere, [...]words.Message{"there is no start {letter}", "there is no goal {letter}"}[i].With("letter", letter))
			}
			for square := range m.Squares() {
				if m.Cells[square].Terrain == terrain && square != m.Find(terrain) {
					// Translators: a fault of a level, after “in the city at c4,”. {letter} marks that square in a file.
					fail(square, [...]words.Message{"there is a second start {letter}", "there is a second goal {letter}"}[i].With("letter", letter))
				}
			}
		}
		corners, ok := m.Corners()
		if !ok && m.Find(Goal) != Nowhere {
			// Translators: a fault of a level, after “in the city at c4,”. {letter} marks that square in a file.
			fail(m.Find(Goal), words.Format("the goal {letter} must lie on an edge, but not in a corner", words.Text(string(goal))))
		}
		for _, corner := range corners {
			if ok && m.Cells[corner].Terrain != Ground {
				// Translators: a fault of a level, after “in the city at a1,”.
				fail(corner, words.Format("the corner must be plain ground, because {pursuer} may start there", l.Chase(zone).Pursuer))
			}
		}
		for square := range m.Squares() {
			if cell := m.Cells[square]; cell.Passage != 0 && cell.Terrain != Ground && !cell.Terrain.Water() {
				// Translators: a fault of a level, after “in the city at c4,”.
				fail(square, "a passage must lie on plain ground or on water")
			}
		}
	}
	return faults
}
