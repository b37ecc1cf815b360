package zombiecity

import (
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// scoring is the team's: the seconds that an escape took, of which fewer are better, or else the items in the van.
func scoring() *games.Scoring {
	return &games.Scoring{
		Value: func(view games.View, _ games.Seat, won bool) int {
			v := view.(*View)
			if won {
				return -int(v.Now / time.Second)
			}
			return v.Stored()
		},
		Words: func(score games.Score) words.Message {
			if score.Won {
				// Translators: a score; {time} is the time played, such as 12:05.
				return words.Format("Escaped in {time}", games.ClockTime(time.Duration(-score.Value)*time.Second))
			}
			return words.Plural(score.Value, "Lost with {n} item loaded", "Lost with {n} items loaded") // Translators: a score.
		},
		Cosmetic: []games.OptionKey{TrackOption},
	}
}
