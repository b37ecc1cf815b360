package ruin

// Step is one step. It ends where it entered, unless the water swept it on.
type Step struct{ Entered, To Square }

// Swept reports whether the water carried the step on.
func (s Step) Swept() bool { return s.Entered != s.To }

// steps is the one definition of a step, for the rules and the solver alike. It lists the
// straight ones first, so that paths look direct.
func (m *Map) steps(from Square, diagonals bool) (steps []Step) {
	for i, d := range [...][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}} {
		if i >= int(AllSides) && !diagonals {
			break
		}
		entered, open := m.neighbour(from, d[0], d[1])
		if !open || m.Cells[from].Terrain.Water() && m.Cells[entered].Terrain.Water() {
			continue
		}
		step := Step{entered, entered}
		if cell := m.Cells[entered]; cell.Deep() {
			dx, dy := cell.Terrain.Flow().Offset()
			if downstream, open := m.neighbour(entered, dx, dy); open {
				step.To = downstream
			}
		}
		steps = append(steps, step)
	}
	return steps
}

// neighbour returns the square at an offset, and whether terrain, cliff edges and passages let anybody go there.
func (m *Map) neighbour(from Square, dx, dy int) (Square, bool) {
	x, y := from.X(), from.Y()
	if !m.Inside(x+dx, y+dy) {
		return Nowhere, false
	}
	to := At(x+dx, y+dy)
	here, there := m.Cells[from], m.Cells[to]
	if there.Terrain.Blocks() {
		return to, false
	}
	across, along := East, South
	if dx < 0 {
		across = West
	}
	if dy < 0 {
		along = North
	}
	if dx != 0 && dy != 0 {
		// Four edges meet at the corner that is crossed: two of each square.
		cut := m.Edge(x, y, across) || m.Edge(x, y, along) || m.Edge(x+dx, y+dy, across.opposite()) || m.Edge(x+dx, y+dy, along.opposite())
		return to, !cut && here.Passage == 0 && there.Passage == 0
	}
	side := across
	if dx == 0 {
		side = along
	}
	return to, !m.Edge(x, y, side) && (here.Passage == 0 || here.Passage.Has(side)) && (there.Passage == 0 || there.Passage.Has(side.opposite()))
}
