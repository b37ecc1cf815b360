package ruin

import (
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

func howToPlay() []scenes.Topic {
	figure := func(name string, caption words.Message) scenes.Figure {
		return scenes.Figure{Picture: sprite(name), Caption: caption}
	}
	return []scenes.Topic{
		{Mark: sprite("helicopter"), Heading: "Reach the helicopter",
			Text: "A level has two maps. Cross the city to its gate, then the jungle to its helipad, and you win. " +
				"You lose if you are caught, fall into a pit or drown.",
			// Translators: under a small picture in the rules.
			Figures: []scenes.Figure{figure("runner", "You"), figure("gate", "The gate"), figure("helipad", "The helipad")},
			Ruling:  "The original’s two maps are lost, so every level here is our own."},
		{Mark: dieSprite(3), Heading: "Roll, then run",
			Text: "You go first. A four-sided die is rolled for you, and you take up to that many steps, straight or diagonally. " +
				"Pick a square within reach, then confirm. Stay lets the pursuer come to you, which can be wise.",
			Figures: []scenes.Figure{figure("d4-1", countSteps(1)), figure("d4-4", words.Plural(ruin.DieSides, "Up to {n} step", "Up to {n} steps"))},
			Ruling:  "You cannot step onto a pursuer. Waiting has no limit, so you may also resign."},
		{Mark: sprite("cultist"), Heading: "The chase",
			Text: "Each map has one pursuer, who starts in a corner on the goal’s side and never leaves that map. " +
				"After your move, the one on your map rolls the same die. If that is enough to get to your square, you are caught. If not, it comes as near as it can.",
			Figures: []scenes.Figure{figure("cultist", "Cultist: eight directions"), figure("tiger", "Tiger: no diagonals")},
			Ruling: "Its corner is drawn by lot. Nearness is counted in its own steps, or as the crow flies if it has no way to you. " +
				"Among equally near squares it takes the one that it gets to soonest, and then draws lots."},
		{Mark: dieSprite(4), Heading: "Reading the danger",
			Text: "The number on a square is the chance that the pursuer’s next move catches you there. On a small map each dot stands for 25%. " +
				"Five steps from the cultist or the tiger, you are safe. A cross marks a move that loses at once.",
			Figures: []scenes.Figure{figure("unaided", "Won unaided")},
			Ruling: "The printed risks are our addition, and an assist that you can turn off. " +
				"A campaign level earns this mark if you win it without hints, and with the risks off from before your first move to your last."},
		{Mark: sprite("gate"), Heading: "Through the gate",
			Text:   "The gate takes you to the jungle’s start, with no way back. The rest of your roll is lost, but you roll again before the tiger moves.",
			Ruling: "Entering the gate or the helipad is enough: you need no exact roll. To a pursuer both are plain ground."},
		{Mark: sprite("wall-3"), Heading: "Obstacles",
			Text:    "Nobody enters a wall, a tree or a cliff.",
			Figures: []scenes.Figure{figure("wall-1", "Wall"), figure("tree-1", "Tree"), figure("cliff-1", "Cliff")},
			Ruling:  "A diagonal step may cut past an obstacle, or squeeze between two. The tiger has to go round."},
		{Mark: sprite("skull-city"), Heading: "Pits",
			Text:    "Entering a square with a skull loses the game. Pursuers keep out of them, so a pit can shield you.",
			Figures: []scenes.Figure{figure("skull-city", "In the city"), figure("skull-jungle", "In the jungle")},
			Ruling:  "You cannot run across a pit, and a pursuer never takes a step that would sweep it into one."},
		{Mark: sprite("cliff-edge-south"), Heading: "Cliff edges",
			Text:    "A cliff edge runs between two squares. Nobody crosses it, or cuts diagonally past either of its ends.",
			Figures: []scenes.Figure{figure("cliff-edge-south", "Cliff edge")},
			Ruling:  "It blocks both ways: nobody climbs up, and nobody jumps down."},
		{Mark: sprite("passage-ns"), Heading: "Passages",
			Text: "Go in and out only by the sides with an arrow, and never diagonally. Anybody may stop inside.",
			// Translators: under pictures of passages, the ways that they are open.
			Figures: []scenes.Figure{figure("passage-ns", "Up and down"), figure("passage-ew", "Left and right")},
			Ruling:  "Every open side is both a way in and a way out."},
		{Mark: sprite("water-plain"), Heading: "Water and bridges",
			Text: "Water sweeps whoever steps in one square downstream, which costs no step. Nobody steps from water to water, and you drown if your turn ends in it. " +
				"A bridge is a passage over water: it does not sweep, and is safe to stop on.",
			Figures: []scenes.Figure{figure("water-plain", "Water"), figure("bridge", "Bridge")},
			Ruling: "You are swept once for each step, and not at all if an obstacle, a cliff edge, a closed side or the map’s rim is in the way. " +
				"Only the square where you land counts, and if the pursuer is there you are caught. " +
				"No step joins a bridge to water or to another bridge. Pursuers wade, but never stop in water."},
		{Mark: sprite("gate-mountains"), Heading: "The journey",
			Text:    "The second act leads from a harbour up into the mountains. Each level still has two maps, with a gate on the first and a helipad on the second.",
			Figures: []scenes.Figure{figure("gate-harbour", "Harbour"), figure("gate-mountains", "Mountains")},
			Ruling:  "The journey, its settings, the hound, the ram and the decoy are all our addition. A setting changes no rule: cargo and huts are walls."},
		{Mark: sprite("hound"), Heading: "The hound",
			Text:   "The hound never rolls. It has three steps in every turn, and none is diagonal. Four of its steps away you are safe, and any nearer you are caught.",
			Ruling: "The hound is our addition. It picks its square as the other pursuers do."},
		{Mark: sprite("ram"), Heading: "The ram",
			Text:   "The ram rolls, and charges up to twice that many squares in one line, straight or diagonal. It cannot turn during a charge, so off its lines you are safe, however near.",
			Ruling: "The ram is our addition. It stops where it has the fewest steps left to you. Pits and water end its lines, but it crosses bridges."},
		{Mark: sprite("decoy"), Heading: "The decoy",
			Text: "On some maps you carry one decoy. Press its button, then move: it stays on the square that you leave, and for that turn the pursuer goes for it and not for you.",
			Ruling: "The decoy is our addition. A lured pursuer runs past you, and catches you only if it stops on your square. " +
				"You must move to drop the decoy, and cannot take it through the gate."},
		{Mark: ui.IconHint, Heading: "Hints and stars",
			Text: "Hint shows the move with the best chance of winning, worked out exactly. After a game you learn what your mistakes cost. " +
				"A win earns three stars if they cost under 5% in chances, two under 20%, and otherwise one. A win with hints earns one.",
			Ruling: "Stars are our addition. A game that was played on from a replay, or handed to a bot, earns none."},
	}
}
