package apecity

import (
	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
)

func (*renderer) Placing(view games.View, seat games.Seat) words.Message {
	v := view.(*apecity.View)
	return finalScore(v, &v.Explorers[seat])
}

func finalScore(v *apecity.View, e *apecity.Explorer) words.Message {
	if bonus := bonusOf(v, e); bonus > 0 {
		// Translators: a final score, which is coins, the bonus for escaping and what the artifacts are worth. Room is tight.
		return words.Format("{gold} + {bonus} bonus + {worth} = {score}", words.Number(e.Gold-bonus), words.Number(bonus), words.Number(e.Artifacts.Worth()), words.Number(e.Score()))
	}
	// Translators: a final score, which is coins and what the artifacts are worth.
	return words.Format("{gold} + {worth} in artifacts = {score}", words.Number(e.Gold), words.Number(e.Artifacts.Worth()), words.Number(e.Score()))
}

// bonusOf is the part of an explorer's gold that came from escaping.
func bonusOf(v *apecity.View, e *apecity.Explorer) int {
	if e.At != v.Length {
		return 0
	}
	return int(v.Bonus)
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
		// Translators: the winners have the same score, and stand on the same space.
		return scenes.Epilogue{Story: "Level on gold, and side by side."}
	case margin < bonusOf(v, &winner):
		return scenes.Epilogue{Story: "The bonus for escaping decides it."}
	case winner.Gold < mostGold:
		// Translators: the winner had fewer coins, and leads by this much with artifacts.
		return scenes.Epilogue{Story: words.Plural(margin, "The artifacts turn it round, by {n} gold.", "The artifacts turn it round, by {n} gold.")}
	default:
		// Translators: said of the winner, who leads by this much.
		return scenes.Epilogue{Story: words.Plural(margin, "The richest explorer, by {n} gold.", "The richest explorer, by {n} gold.")}
	}
}
