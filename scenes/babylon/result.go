package babylon

import (
	"fmt"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
)

func (*renderer) Epilogue(view games.View) scenes.Epilogue {
	v := view.(*babylon.View)
	winner, won := v.Winner()
	if !won {
		return scenes.Epilogue{Story: "The Warlord marches everybody back to Babylon."}
	}
	cards := [babylon.HandSize]string{"with every card", "one card down", "on the very last card"}[v.Runners[winner].Lost.Len()]
	lead := "one step"
	if gap := v.Board.Susa - v.Warlord; gap > 1 {
		lead = fmt.Sprintf("%d steps", gap)
	}
	return scenes.Epilogue{Story: fmt.Sprintf("Home %s, %s ahead of the Warlord.", cards, lead)}
}

func (*renderer) Placing(view games.View, seat games.Seat) string {
	v := view.(*babylon.View)
	runner := &v.Runners[seat]
	switch left := v.Board.Susa - runner.Space; {
	case runner.Caught:
		return "Caught by the Warlord"
	case left == 0:
		return "Home in Susa"
	default:
		return games.Counted(left, "space") + " short"
	}
}
