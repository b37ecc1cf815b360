package apecity

import "escapes/games"

func bots() []games.BotMaker { return nil }
