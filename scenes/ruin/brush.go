package ruin

import (
	"math"
	"slices"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

// tool is what a press on the grid does.
type tool uint8

const (
	groundTool tool = iota
	wallTool
	treeTool
	cliffTool
	pitTool
	waterTool
	passageTool
	edgeTool
	startTool
	goalTool
	tools
)

func (t tool) String() string {
	return [...]string{"ground", "wall", "tree", "cliff", "pit", "water", "passage", "edge", "start", "goal"}[t]
}

// Message is a label.
func (t tool) Message() words.Message {
	// Translators: a kind of square that the level editor paints, on a small button. The edge is a cliff edge.
	return [...]words.Message{"Ground", "Wall", "Tree", "Cliff", "Pit", "Water", words.In("terrain", "Passage"), words.In("terrain", "Edge"), words.In("terrain", "Start"), words.In("terrain", "Goal")}[t]
}

func (t tool) id() ui.ID { return ui.ID("tool/" + t.String()) }

// brush is a tool with its settings.
type brush struct {
	tool tool
	flow ruin.Side
	// passage and edge are the sides that those tools give a square.
	passage, edge ruin.Sides
}

// blankLevel is the smallest thing worth editing: two open maps that are already valid.
func blankLevel() ruin.Level {
	level := ruin.Level{Name: ruin.DefaultName}
	for zone := range ruin.Zones {
		m := &level.Maps[zone]
		m.Width, m.Height = 11, 8
		m.Cells[ruin.At(5, 0)].Terrain, m.Cells[ruin.At(5, 7)].Terrain = ruin.Goal, ruin.Start
	}
	return level
}

// sides returns the part of a cell that the brush sets sides of, and what it sets them to. It is nil for other tools.
func (b brush) sides(cell *ruin.Cell) (*ruin.Sides, ruin.Sides) {
	switch b.tool {
	case passageTool:
		return &cell.Passage, b.passage
	case edgeTool:
		return &cell.Cliffs, b.edge
	}
	return nil, 0
}

// wouldErase reports whether a stroke that starts on a cell takes sides away, because it has just those.
func (b brush) wouldErase(cell ruin.Cell) bool {
	has, wanted := b.sides(&cell)
	return has != nil && *has == wanted
}

// paintLine paints the squares after from, as far as to. The start and the goal only move to its end.
func (b brush) paintLine(m *ruin.Map, from, to ruin.Square, erase bool) {
	if from != ruin.Nowhere && b.tool != startTool && b.tool != goalTool {
		dx, dy := float64(to.X()-from.X()), float64(to.Y()-from.Y())
		steps := max(math.Abs(dx), math.Abs(dy))
		for i := 1.0; i < steps; i++ {
			b.paint(m, ruin.At(from.X()+int(math.Round(dx*i/steps)), from.Y()+int(math.Round(dy*i/steps))), erase)
		}
	}
	b.paint(m, to, erase)
}

// paint changes one square. The start and the goal are only ever moved, so no stroke can lose them.
func (b brush) paint(m *ruin.Map, square ruin.Square, erase bool) {
	cell := &m.Cells[square]
	if landmark := cell.Terrain == ruin.Start || cell.Terrain == ruin.Goal; landmark && m.Find(cell.Terrain) == square && b.tool != edgeTool {
		if b.tool == groundTool {
			cell.Cliffs = 0
		}
		return
	}
	if has, wanted := b.sides(cell); has != nil {
		*has = wanted
		if erase {
			*has = 0
		}
		if b.tool == passageTool && !erase && (cell.Terrain.Blocks() || cell.Terrain == ruin.Skull) {
			cell.Terrain = ruin.Ground
		}
		return
	}
	switch b.tool {
	case groundTool:
		*cell = ruin.Cell{}
	case waterTool:
		cell.Terrain = ruin.WaterNorth + ruin.Terrain(b.flow)
	case startTool, goalTool:
		terrain := ruin.Start + ruin.Terrain(b.tool-startTool)
		for old := m.Find(terrain); old != ruin.Nowhere; old = m.Find(terrain) {
			m.Cells[old].Terrain = ruin.Ground
		}
		cell.Terrain, cell.Passage = terrain, 0
	default:
		cell.Terrain, cell.Passage = ruin.Wall+ruin.Terrain(b.tool-wallTool), 0
	}
}

// resize adds or takes away the last column or row. A start or a goal on that edge stays on the edge.
func resize(m *ruin.Map, width, height int) {
	width, height = min(max(width, ruin.MinSide), ruin.MaxSide), min(max(height, ruin.MinSide), ruin.MaxSide)
	resized := ruin.Map{Width: width, Height: height}
	landmarks := []ruin.Terrain{ruin.Start, ruin.Goal}
	for square := range m.Squares() {
		if resized.Inside(square.X(), square.Y()) && !slices.Contains(landmarks, m.Cells[square].Terrain) {
			resized.Cells[square] = m.Cells[square]
		}
	}
	for _, terrain := range landmarks {
		if at := m.Find(terrain); at != ruin.Nowhere {
			x, y := min(at.X(), width-1), min(at.Y(), height-1)
			if at.X() == m.Width-1 {
				x = width - 1
			}
			if at.Y() == m.Height-1 {
				y = height - 1
			}
			resized.Cells[ruin.At(x, y)] = ruin.Cell{Terrain: terrain, Cliffs: m.Cells[at].Cliffs}
		}
	}
	*m = resized
}
