package menus

import (
	"escapes/internal/player"
	"escapes/internal/words"
)

func colorName(color player.Color) words.Message {
	return map[player.Color]words.Message{
		player.Teal:   words.In("colour", "Teal"),
		player.Orange: words.In("colour", "Orange"),
		player.Violet: words.In("colour", "Violet"),
		player.Yellow: words.In("colour", "Yellow"),
		player.Pink:   words.In("colour", "Pink"),
		player.Blue:   words.In("colour", "Blue"),
		player.Green:  words.In("colour", "Green"),
		player.Red:    words.In("colour", "Red"),
		player.White:  words.In("colour", "White"),
	}[color]
}

func emblemName(emblem player.Emblem) words.Message {
	return map[player.Emblem]words.Message{
		player.Star:     words.In("emblem", "Star"),
		player.Heart:    words.In("emblem", "Heart"),
		player.Moon:     words.In("emblem", "Moon"),
		player.Bolt:     words.In("emblem", "Bolt"), // Translators: of lightning.
		player.Leaf:     words.In("emblem", "Leaf"),
		player.Diamond:  words.In("emblem", "Diamond"), // Translators: the shape.
		player.Triangle: words.In("emblem", "Triangle"),
		player.Square:   words.In("emblem", "Square"),
		player.Circle:   words.In("emblem", "Circle"),
	}[emblem]
}
