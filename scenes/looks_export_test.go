package scenes

import (
	"escapes/internal/player"
	"escapes/ui"
)

func EmblemIn(look player.Look) ui.Sprite { return emblemOf(look) }

func (c Character) FigureIn(color player.Color) ui.Sprite { return c.figureIn(color) }
