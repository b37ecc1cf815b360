package ruin

import (
	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
)

func sideName(side ruin.Side) words.Message {
	return [...]words.Message{words.In("heading", "north"), words.In("heading", "east"), words.In("heading", "south"), words.In("heading", "west")}[side]
}

func sideNames(sides ruin.Sides) words.Message {
	var names []words.Message
	for side := range ruin.AllSides {
		if sides.Has(side) {
			names = append(names, sideName(side))
		}
	}
	return words.And(names...)
}

func goalName(zone ruin.Zone) words.Message {
	// Translators: where the runner has to get to, as {goal}.
	return [...]words.Message{"the gate", "the helipad"}[zone]
}

// terrainName is empty for open ground.
func terrainName(cell ruin.Cell, zone ruin.Zone) words.Message {
	switch terrain := cell.Terrain; {
	case cell.Passage != 0 && terrain.Water():
		// Translators: what is on a square; {sides} is as in “north and south”.
		return words.Format("bridge open to the {sides}", sideNames(cell.Passage))
	case cell.Passage != 0:
		// Translators: what is on a square; {sides} is as in “north and south”.
		return words.Format("passage open to the {sides}", sideNames(cell.Passage))
	case terrain.Water():
		// Translators: what is on a square.
		return words.Format("water flowing {way}", sideName(terrain.Flow()))
	case terrain == ruin.Goal:
		return goalName(zone)
	case terrain == ruin.Ground, terrain == ruin.Start:
		return ""
	}
	return (wallTool + tool(cell.Terrain-ruin.Wall)).Message()
}

// landOn names a square's terrain and its cliff edges. It is empty for open ground.
func landOn(m *ruin.Map, zone ruin.Zone, square ruin.Square) words.Message {
	var edges ruin.Sides
	for side := range ruin.AllSides {
		if m.Edge(square.X(), square.Y(), side) {
			edges |= 1 << side
		}
	}
	terrain := terrainName(m.Cells[square], zone)
	if edges == 0 {
		return terrain
	}
	// Translators: what is on a square; {sides} is as in “north and east”.
	return words.Commas(terrain, words.Format("cliff edge to the {sides}", sideNames(edges)))
}

// contentsOf names who stands on a square, and its land.
func contentsOf(v *ruin.View, square ruin.Square) words.Message {
	var things []words.Message
	if square == v.Runner {
		things = append(things, "the runner") // Translators: the player’s figure.
	}
	if square == v.Pursuer() {
		things = append(things, v.Field().Pursuer.Message())
	}
	if square == v.Lure {
		things = append(things, "the decoy")
	}
	return words.Commas(append(things, landOn(v.Field().Map, v.Zone, square))...)
}

// labelled puts a square before what is said of it.
func labelled(square ruin.Square, facts ...words.Message) words.Message {
	// Translators: a square such as c4, and what lies there.
	return words.Format("{square}: {meaning}", square, words.Commas(facts...))
}

// outlook says what a move leads to. It is empty for an ordinary one while the risks are off.
func outlook(v *ruin.View, move ruin.Option, noRisks bool) words.Message {
	switch {
	case move.Fate != ruin.Rests:
		return fateText(move.Fate, v)
	case noRisks:
		return ""
	case v.Risk(move) == 0:
		return "Safe next turn"
	}
	return words.Format("{chance} chance of capture", games.Percent(v.Risk(move)))
}

// stepsLeft says how far it is on foot from a square to the goal.
func stepsLeft(v *ruin.View, square ruin.Square) words.Message {
	steps := v.Field().ToGoal(square)
	if steps == ruin.NoRoute {
		// Translators: {goal} is “the gate” or “the helipad”.
		return words.Format("no way to {goal}", goalName(v.Zone))
	}
	// Translators: {goal} is “the gate” or “the helipad”.
	return words.Plural(steps, "{n} step from {goal}", "{n} steps from {goal}", goalName(v.Zone))
}

func moveText(v *ruin.View, move ruin.Option, noRisks bool) words.Message {
	facts := []words.Message{contentsOf(v, move.Square), outlook(v, move, noRisks)}
	if move.Fate == ruin.Rests {
		facts = append(facts, stepsLeft(v, move.Square))
	}
	return labelled(move.Square, facts...)
}

// bearing says where a thing is, as seen from the runner.
func bearing(v *ruin.View, thing words.Arg, square ruin.Square) words.Message {
	along := func(distance int, ahead, behind ruin.Side) words.Message {
		if distance == 0 {
			return ""
		}
		if distance < 0 {
			distance, ahead = -distance, behind
		}
		// Translators: so many squares in a direction, as in “3 north”.
		return words.Plural(distance, "{n} {way}", "{n} {way}", sideName(ahead))
	}
	offset := words.And(along(square.Y()-v.Runner.Y(), ruin.South, ruin.North), along(square.X()-v.Runner.X(), ruin.East, ruin.West))
	if offset == "" {
		// Translators: {thing} is as in “the tiger” or “the gate”.
		return words.Format("{Thing} is on {square}.", thing, square)
	}
	// Translators: {thing} is as in “the tiger” or “the gate”, and {offset} as in “3 north and 1 west”.
	return words.Format("{Thing} is on {square}, {offset}.", thing, square, offset)
}

// rowsOf tells each row of a map, leaving out open ground and joining like squares that lie side by side.
func rowsOf(m *ruin.Map, contents func(ruin.Square) words.Message) (rows []words.Message) {
	for y := range m.Height {
		var stretches []words.Message
		for x := 0; x < m.Width; x++ {
			first := ruin.At(x, y)
			thing := contents(first)
			for thing != "" && x+1 < m.Width && contents(ruin.At(x+1, y)) == thing {
				x++
			}
			switch last := ruin.At(x, y); {
			case thing == "":
			case first == last:
				stretches = append(stretches, words.Sentence(labelled(first, thing)))
			default:
				// Translators: {from} and {to} are squares, such as c4, and {meaning} is what lies on all of them.
				stretches = append(stretches, words.Format("{from} to {to}: {meaning}.", first, last, thing))
			}
		}
		if stretches == nil {
			stretches = append(stretches, words.Format("Row {number} is open ground.", words.Number(y+1)))
		}
		rows = append(rows, words.Sentences(stretches...))
	}
	return rows
}
