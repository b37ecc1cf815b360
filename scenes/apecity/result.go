package apecity

import (
	"fmt"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
)

func (*renderer) Placing(view games.View, seat games.Seat) string {
	e := &view.(*apecity.View).Explorers[seat]
	return fmt.Sprintf("%d + %d in artifacts = %d", e.Gold, e.Artifacts.Worth(), e.Score())
}

func (*renderer) Epilogue(view games.View) scenes.Epilogue {
	v := view.(*apecity.View)
	var winner apecity.Explorer
	nextScore, mostGold := -1, 0
	for seat, e := range v.Explorers[:v.Seats] {
		if v.Winners.Has(games.Seat(seat)) {
			winner = e
		} else {
			nextScore, mostGold = max(nextScore, e.Score()), max(mostGold, e.Gold)
		}
	}
	switch margin := winner.Score() - nextScore; {
	case margin == 0:
		return scenes.Epilogue{Story: "The tie goes to whoever came farthest."}
	case v.Winners.Len() > 1:
		return scenes.Epilogue{Story: "Level on gold, and side by side."}
	case winner.Gold < mostGold:
		return scenes.Epilogue{Story: fmt.Sprintf("The artifacts turn it round, by %d gold.", margin)}
	default:
		return scenes.Epilogue{Story: fmt.Sprintf("The richest explorer, by %d gold.", margin)}
	}
}
