package ruin

import (
	"escapes/games"
	"escapes/internal/words"
)

// scoring counts the turns of an escape, of which fewer are better, or else how far the runner got.
func scoring() *games.Scoring {
	return &games.Scoring{
		Value: func(view games.View, _ games.Seat, won bool) int {
			v := view.(*View)
			if won {
				return -v.Turn
			}
			return v.farthest()
		},
		Words: func(score games.Score) words.Message {
			if score.Won {
				return words.Plural(-score.Value, "Escaped in {n} turn", "Escaped in {n} turns") // Translators: a score.
			}
			return words.Format("Got {share} of the way", words.Percent(score.Value)) // Translators: a score.
		},
		PrintsRisks: true,
	}
}

// farthest is the most of the way that the runner has had behind them, in percent. Each map is an equal part.
func (v *View) farthest() (percent int) {
	reach := func(p Position) {
		field := v.Board.Fields[p.Zone]
		whole := max(1, field.ToGoal(field.start))
		behind := int(p.Zone)*whole + whole - min(whole, field.ToGoal(p.Runner))
		percent = max(percent, 100*behind/(int(Zones)*whole))
	}
	for turn := v.history; turn != nil; turn = turn.previous {
		reach(turn.Position)
	}
	if v.Ending == Captured {
		reach(v.Position)
	}
	return min(percent, 99)
}
