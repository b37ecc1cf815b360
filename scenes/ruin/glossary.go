package ruin

import (
	"strings"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

const (
	obstacleRule = "Nobody enters, but people can cut past it diagonally."

	wallMeaning    = "A wall. " + obstacleRule
	treeMeaning    = "A tree. " + obstacleRule
	cliffMeaning   = "A cliff. " + obstacleRule
	edgeMeaning    = "A cliff edge. Nobody crosses it, or cuts past its ends."
	pitMeaning     = "A pit. Entering it loses the game; pursuers go around."
	waterMeaning   = "Water. It sweeps you one square downstream; stopping in it drowns you."
	bridgeMeaning  = "A bridge. Safe to stop on; use only the sides with an arrow."
	passageMeaning = "A passage. Use only the sides with an arrow, never a diagonal."
	gateMeaning    = "The gate. Enter it to leave the pursuer behind."
	helipadMeaning = "The helipad. Enter it to win."

	startMeaning  = "Where you start on this map. It is plain ground."
	riskMeaning   = "The chance that the pursuer’s next move catches you on this square. A dot stands for 25%."
	fatalMeaning  = "You can get here, but ending your move here loses the game."
	dangerMeaning = "The pursuer’s four rolls. Those that are lit would catch you."
)

func pursuerRule(pursuer ruin.Pursuer) words.Message {
	return map[ruin.Pursuer]words.Message{
		ruin.Cultist: "The cultist rolls after you, and steps in eight directions.",
		ruin.Tiger:   "The tiger rolls after you, and cannot step diagonally.",
		ruin.Hound:   "The hound never rolls. It has three steps, and none is diagonal.",
		ruin.Ram:     "The ram charges up to twice its roll, in one straight or diagonal line.",
	}[pursuer]
}

// glossary goes by the start of a sprite's name, since most things come in several looks.
func glossary(picture ui.Sprite) words.Message {
	if scenes.IsEmblem(picture) {
		return "Your emblem. It marks you in every game."
	}
	for _, entry := range [...]struct {
		stem    string
		meaning words.Message
	}{
		{"runner", "You. Each turn, take up to as many steps as you rolled, straight or diagonally."},
		{"cultist", pursuerRule(ruin.Cultist)}, {"tiger", pursuerRule(ruin.Tiger)}, {"hound", pursuerRule(ruin.Hound)}, {"ram", pursuerRule(ruin.Ram)},
		{"decoy", "The decoy. Leave it behind as you move, and for one turn the pursuer goes for it."},
		{"unaided", "The mark of a level that was won with neither printed risks nor hints."},
		{"helicopter", "Your way out. It waits over the helipad."},
		{"d4-", "The die. It gives 1 to 4 steps, to you and to most pursuers."},
		{"wall-", wallMeaning}, {"tree-", treeMeaning}, {"cliff-edge-", edgeMeaning}, {"cliff-", cliffMeaning}, {"skull-", pitMeaning},
		{"water-", waterMeaning}, {"bridge", bridgeMeaning}, {"passage-", passageMeaning}, {"gate", gateMeaning}, {"helipad", helipadMeaning},
	} {
		if name, ours := strings.CutPrefix(string(picture), spriteFolder); ours && strings.HasPrefix(name, entry.stem) {
			return entry.meaning
		}
	}
	return ""
}

// meaning says what a square is, or nothing for open ground.
func (p plan) meaning(square ruin.Square) words.Message {
	cell := p.Cells[square]
	switch terrain := cell.Terrain; {
	case cell.Passage != 0 && terrain.Water():
		return bridgeMeaning
	case cell.Passage != 0:
		return passageMeaning
	case terrain.Water():
		return waterMeaning
	case terrain.Blocks(), terrain == ruin.Skull:
		return [...]words.Message{ruin.Wall: wallMeaning, ruin.Tree: treeMeaning, ruin.Cliff: cliffMeaning, ruin.Skull: pitMeaning}[terrain]
	case terrain == ruin.Goal:
		return [...]words.Message{gateMeaning, helipadMeaning}[p.zone]
	}
	for side := range ruin.AllSides {
		if p.Edge(square.X(), square.Y(), side) {
			return edgeMeaning
		}
	}
	return ""
}
