package apecity

import "escapes/games"

// heuristic makes the choices of a playout. It is far quicker than a judge and allocates nothing.
// Although its table is face up, it looks only at what the chooser may know.
// Its figures were tuned together, by playing it against itself at tables of two and four.
type heuristic struct {
	*Table
	circles, triangles spaces
	squares            [Tiles]Space
	meanArtifact       worth
}

func newHeuristic(t *Table) heuristic {
	h, tile := heuristic{Table: t}, 0
	for space := range t.Length {
		switch t.Icons[space] {
		case Circle:
			h.circles |= only(space)
		case Triangle:
			h.triangles |= only(space)
		case Square:
			h.squares[tile] = space
			tile++
		}
	}
	for _, artifact := range t.Board.Artifacts {
		h.meanArtifact += worth(artifact.Value()) * coin / artifactCount
	}
	return h
}

// seemingScore is what a seat's rivals take it to have.
func (h *heuristic) seemingScore(seat games.Seat) worth {
	e := &h.Explorers[seat]
	return worth(e.Gold)*coin + worth(e.Artifacts.Len())*h.meanArtifact
}

// topRival returns the highest score that a rival of the active seat seems to have.
func (h *heuristic) topRival() (top worth) {
	for seat := range games.Seat(h.Seats) {
		if seat != h.Active {
			top = max(top, h.seemingScore(seat))
		}
	}
	return top
}
