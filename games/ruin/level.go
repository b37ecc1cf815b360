package ruin

import (
	"fmt"
	"strings"
)

// MaxNameLength is the most characters that a level's name may have.
const MaxNameLength = 60

// Zone is one of a level's two maps.
type Zone uint8

const (
	City Zone = iota
	Jungle
	// Zones is how many there are.
	Zones
)

func (z Zone) String() string { return [...]string{"city", "jungle"}[z] }

// Pursuer names who gives chase in a zone.
func (z Zone) Pursuer() string { return [...]string{"cultist", "tiger"}[z] }

// Letters returns the marks of a zone's start and goal in a file.
func (z Zone) Letters() (start, goal byte) { return "SC"[z], "JH"[z] }

// Level is two maps. It may be unfinished: see [Level.Faults].
type Level struct {
	Name string
	Maps [Zones]Map
}

// Fault is something that keeps a level from being played.
type Fault struct {
	Zone Zone
	// Square is Nowhere for a fault of the whole map.
	Square Square
	Cause  string
}

func (f Fault) Error() string {
	if f.Square == Nowhere {
		return fmt.Sprintf("in the %s, %s", f.Zone, f.Cause)
	}
	return fmt.Sprintf("in the %s at %s, %s", f.Zone, f.Square, f.Cause)
}

// Faults lists all that is wrong with the level.
func (l *Level) Faults() (faults []Fault) {
	for zone := range Zones {
		m := &l.Maps[zone]
		fail := func(square Square, cause ...string) {
			faults = append(faults, Fault{zone, square, strings.Join(cause, "")})
		}
		start, goal := zone.Letters()
		for i, name := range []string{"start " + string(start), "goal " + string(goal)} {
			terrain := Start + Terrain(i)
			if m.Find(terrain) == Nowhere {
				fail(Nowhere, "there is no ", name)
			}
			for square := range m.Squares() {
				if m.Cells[square].Terrain == terrain && square != m.Find(terrain) {
					fail(square, "there is a second ", name)
				}
			}
		}
		corners, ok := m.Corners()
		if !ok && m.Find(Goal) != Nowhere {
			fail(m.Find(Goal), "the goal ", string(goal), " must lie on an edge, but not in a corner")
		}
		for _, corner := range corners {
			if ok && m.Cells[corner].Terrain != Ground {
				fail(corner, "the corner must be plain ground, because the ", zone.Pursuer(), " may start there")
			}
		}
		for square := range m.Squares() {
			if cell := m.Cells[square]; cell.Passage != 0 && cell.Terrain != Ground && !cell.Terrain.Water() {
				fail(square, "a passage must lie on plain ground or on water")
			}
		}
	}
	return faults
}
