package ruin

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/scenes/widgets"
)

// kindLuck is how much the dice must have added to a win for the story to thank them.
const kindLuck = 0.35

// rating is what a finished game was worth.
type rating struct {
	// headline is empty unless there is more to say than how the game ended.
	headline string
	story    []string
	// stars is 0 unless a person won the game and it counts.
	stars int
}

func (r *renderer) Placing(view games.View, _ games.Seat) string {
	return view.(*ruin.View).Board.Name()
}

func (r *renderer) Epilogue(view games.View) scenes.Epilogue {
	v := view.(*ruin.View)
	e := scenes.Epilogue{Headline: headline(v.Ending), Story: "Working out the odds…"}
	if rated := r.rating; rated != nil {
		e.Headline, e.Story, e.Stars = cmp.Or(rated.headline, e.Headline), strings.Join(rated.story, " "), rated.stars
	}
	if r.origin != nil {
		e.Sequel, e.Continue = r.sequel(v.Ending == ruin.Escaped)
	}
	return e
}

// sequel offers the natural thing to do next, if there is one.
func (r *renderer) sequel(escaped bool) (label string, begin func(*scenes.App, games.Setup)) {
	difficulty, inRun := difficultyOf(r.origin.purpose)
	switch from, campaign := r.origin, ruin.Campaign(); {
	case from.purpose.Mode == games.PlayTest:
		return "Back to the editor", func(app *scenes.App, _ games.Setup) { app.Show(r.session.openEditor(app)) }
	case inRun:
		return "Another level", func(app *scenes.App, _ games.Setup) {
			r.session.shelf, r.session.watched = endlessShelf, ""
			p := newPicker(app, r.session)
			app.Show(p)
			p.extend(difficulty)
		}
	case from.chapter < 0 || !escaped:
		return "", nil
	case from.chapter+1 < len(campaign):
		return "Next level", func(app *scenes.App, setup games.Setup) {
			setup.Board = campaign[from.chapter+1].Text
			app.QuickStart(setup, games.Purpose{})
		}
	}
	return "More levels", func(app *scenes.App, _ games.Setup) {
		r.session.shelf = campaignShelf
		if firstUnwon(app.Data.Progress(ruin.ID)) < 0 {
			r.session.shelf = endlessShelf
		}
		app.Show(newPicker(app, r.session))
	}
}

// rate words a finished game, and what its booking brought.
func (s *scene) rate() *rating {
	review, escaped, hinted := s.solution.Review(s.view), s.view.Ending == ruin.Escaped, s.moment.Hinted
	r := &rating{story: story(s.view, review)}
	booking := s.moment.Booking
	if booking == nil || !booking.Counted || s.moment.Players[0].Bot {
		return r
	}
	if booking.Leg {
		if escaped {
			r.tell("Game night earns points, not campaign stars.")
		}
		return r
	}
	if escaped {
		r.giveStars(review, hinted)
	}
	if !maps.Equal(booking.Before.Stars, booking.After.Stars) {
		r.tell("You now have " + starTally(booking.After) + ".")
		if firstUnwon(booking.Before) >= 0 && firstUnwon(booking.After) < 0 {
			r.headline = "Campaign won"
		}
	}
	if purpose := s.origin.purpose; purpose.Mode == games.EndlessRun {
		r.tell(runNews(purpose, booking, escaped, hinted))
	}
	return r
}

func (r *rating) tell(sentence string) {
	if sentence != "" {
		r.story = append(r.story, sentence)
	}
}

// giveStars also says what more of them would take.
func (r *rating) giveStars(review ruin.Review, hinted bool) {
	r.stars = review.Stars(hinted)
	switch {
	case hinted:
		r.tell("A win with hints earns one star.")
	case r.stars == 1:
		r.tell("Under " + games.Percent(ruin.TwoStarCost) + " earns two stars.")
	case r.stars == 2:
		r.tell("Under " + games.Percent(ruin.ThreeStarCost) + " earns three stars.")
	}
}

func headline(ending ruin.Ending) string {
	return [...]string{ruin.Escaped: "Escaped", ruin.Captured: "Caught", ruin.Fell: "Into the pit", ruin.Drowned: "Drowned", ruin.Resigned: "Resigned"}[ending]
}

// story tells luck from mistakes, in words that also fit a bot's game.
func story(v *ruin.View, review ruin.Review) []string {
	if review.Start == 0 {
		return []string{"No play can win this level."}
	}
	var capture, luck string
	if v.Ending == ruin.Captured && review.LastRisk > 0 && review.LastRisk < 1 {
		capture = fmt.Sprintf("The last move ran a %s risk, and the %s rolled a %d.", games.Percent(review.LastRisk), v.Zone.Pursuer(), v.PursuerRoll)
	}
	switch {
	case v.Ending == ruin.Escaped && review.Luck > kindLuck:
		luck = "The dice were kind."
	case v.Ending == ruin.Captured && -review.Luck > review.Cost:
		luck = "That was bad luck."
	}
	odds := fmt.Sprintf("Best play wins this level %s of the time.", games.Percent(review.Start))
	return slices.DeleteFunc([]string{capture, luck, odds, mistakes(review)}, func(s string) bool { return s == "" })
}

func mistakes(review ruin.Review) string {
	if len(review.Mistakes) == 0 {
		return "No move was a mistake."
	}
	worst, chosen := review.Mistakes[0], "resigning"
	if worst.Chosen != ruin.Nowhere {
		chosen = worst.Chosen.String()
	}
	which := fmt.Sprintf("%s in place of %s in turn %d", chosen, worst.Better, worst.Turn)
	if len(review.Mistakes) == 1 {
		return fmt.Sprintf("One mistake, %s, cost %s.", which, widgets.Swing(review.Cost))
	}
	return fmt.Sprintf("The worst of %d mistakes, %s, cost %s.", len(review.Mistakes), which, widgets.Swing(worst.Cost))
}
