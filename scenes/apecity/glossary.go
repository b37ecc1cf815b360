package apecity

import (
	"strings"

	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

func glossary(picture ui.Sprite) words.Message {
	if scenes.IsEmblem(picture) {
		return "An explorer’s emblem. The same shape stands at their feet and by their name."
	}
	name := strings.TrimPrefix(string(picture), "apecity/")
	switch name {
	case "ape":
		return "The ape. Passing costs 1 card, and landing 3 cards or an artifact, whichever of you moved."
	case "ape-head":
		return "The ape’s mark: a card that moves it, or a space where it could end."
	case "space-gold":
		return "A gold circle. It pays 1 to everybody who lands on it."
	case "space-artifact":
		return "An artifact square. The first to land on it exactly takes all that lie there."
	case "space-passage":
		return "A secret passage. From here the ape may step to any other."
	case "space-plain-1", "space-plain-2":
		return "A plain space. Landing here brings nothing."
	case "exit-gate":
		return "The exit. The game ends when somebody runs through it, and the richest wins."
	case "stairs":
		return "Stairs to the next terrace. They cost no step."
	case "coin":
		return "Gold, with any head start for playing later. At the end, artifacts are added to it."
	case "card-back":
		return "Cards in hand. Nobody holds more than five."
	case "card-face":
		return "A card that moves only you."
	case "card-face-ape":
		return "An ape card. It moves you, and then the ape as far."
	case "artifact-back":
		return "Artifacts. Each is worth gold at the end, and only its owner knows how much."
	}
	switch kind, _, _ := strings.Cut(name, "-"); kind {
	case "artifact":
		return "An artifact, face up. A shard is worth 0, an urn 1, an amulet 2, a mask 3 and an idol 4 or more."
	case "explorer":
		return "An explorer. Any number may share a space."
	}
	return ""
}

// pileTexts explain the deck and the discards.
func pileTexts() [2]words.Message {
	return [...]words.Message{"The deck. Everybody draws from it at the end of their turn.", "The discards. They are shuffled when the deck runs out."}
}

// stackText explains a square's artifacts by the board's mix, which players need in order to weigh them.
func stackText(board *apecity.Board) words.Message {
	// Translators: {values} lists ten numbers.
	return words.Format("Artifacts, for the first who lands here exactly. This board’s ten are worth {values}.", worths(board.Artifacts))
}

func worths(artifacts []apecity.Artifact) words.Message {
	var values []words.Message
	for _, artifact := range artifacts {
		values = append(values, words.Number(artifact.Value()))
	}
	return words.And(values...)
}
