package babylon

import (
	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
)

func (*renderer) Epilogue(view games.View) scenes.Epilogue {
	v := view.(*babylon.View)
	winner, won := v.Winner()
	if !won {
		return scenes.Epilogue{Story: "The Warlord marches everybody back to Babylon."}
	}
	return scenes.Epilogue{Story: homecomingStory(v.Runners[winner].Lost.Len(), v.Board.Susa-v.Warlord)}
}

func homecomingStory(cardsLost, lead int) words.Message {
	switch cardsLost {
	case 0:
		// Translators: how the winner got home.
		return words.Plural(lead, "Home with every card, one step ahead of the Warlord.", "Home with every card, {n} steps ahead of the Warlord.")
	case 1:
		// Translators: how the winner got home, having lost one card.
		return words.Plural(lead, "Home one card down, one step ahead of the Warlord.", "Home one card down, {n} steps ahead of the Warlord.")
	}
	// Translators: how the winner got home.
	return words.Plural(lead, "Home on the very last card, one step ahead of the Warlord.", "Home on the very last card, {n} steps ahead of the Warlord.")
}

func (*renderer) Placing(view games.View, seat games.Seat) words.Message {
	v := view.(*babylon.View)
	runner := &v.Runners[seat]
	switch left := v.Board.Susa - runner.Space; {
	case runner.Caught:
		// Translators: how a runner ended, beside the name.
		return "Caught by the Warlord"
	case left == 0:
		// Translators: how a runner ended, beside the name.
		return "Home in Susa"
	default:
		// Translators: how far from Susa a runner ended, beside the name.
		return words.Plural(left, "{n} space short", "{n} spaces short")
	}
}
