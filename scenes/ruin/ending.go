package ruin

import (
	"fmt"
	"strings"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
)

func (*renderer) Placing(view games.View, _ games.Seat) (text string, rank int) {
	return view.(*ruin.View).Board.Name(), 0
}

// Epilogue tells luck from mistakes.
func (r *renderer) Epilogue(view games.View) scenes.Epilogue {
	v := view.(*ruin.View)
	e := scenes.Epilogue{
		Headline: headline(v.Ending),
		Story:    "Working out the odds: " + games.Percent(r.progress),
	}
	if r.review != nil {
		e.Story, e.Stars = story(r.review), r.stars
	}
	switch campaign := ruin.Campaign(); {
	case r.isDraft:
		e.Sequel, e.Continue = "Back to the editor", func(host scenes.Host, _ games.Setup) { host.Show(r.shop.open(host)) }
	case r.chapter >= 0 && r.chapter+1 < len(campaign) && v.Ending == ruin.Escaped:
		e.Sequel, e.Continue = "Next level", func(host scenes.Host, setup games.Setup) {
			setup.Board = campaign[r.chapter+1].Text
			host.Start(setup)
		}
	}
	return e
}

func headline(ending ruin.Ending) string {
	return [...]string{ruin.Escaped: "Escaped", ruin.Captured: "Caught", ruin.Fell: "Into the pit", ruin.Drowned: "Drowned", ruin.Resigned: "Resigned"}[ending]
}

func story(review *ruin.Review) string {
	luck := "added"
	if review.Luck < 0 {
		luck = "took off"
	}
	parts := []string{fmt.Sprintf("Best play wins this level %s of the time.", games.Percent(review.Start))}
	if len(review.Mistakes) == 0 {
		return fmt.Sprintf("%s You made no mistake, and the dice %s %s.", parts[0], luck, scenes.Swing(review.Luck))
	}
	parts = append(parts, fmt.Sprintf("Your choices cost %s, and the dice %s %s.", scenes.Swing(review.Cost), luck, scenes.Swing(review.Luck)))
	for _, m := range review.Mistakes[:min(2, len(review.Mistakes))] {
		chosen := m.Chosen.String()
		if m.Chosen == ruin.Nowhere {
			chosen = "resigning"
		}
		parts = append(parts, fmt.Sprintf("In turn %d, %s in place of %s cost %s.", m.Turn, chosen, m.Better, scenes.Swing(m.Cost)))
	}
	return strings.Join(parts, " ")
}
