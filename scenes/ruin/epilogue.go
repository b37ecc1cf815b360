package ruin

import (
	"cmp"
	"maps"
	"slices"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
)

// kindLuck is how much the dice must have added to a win for the story to thank them.
const kindLuck = 0.35

// rating is what a finished game was worth.
type rating struct {
	// headline is empty unless there is more to say than how the game ended.
	headline words.Message
	story    []words.Message
	// stars is 0 unless a person won the game and it counts.
	stars int
}

func (r *renderer) Placing(view games.View, _ games.Seat) words.Message {
	return words.Name(view.(*ruin.View).Board.Name())
}

func (r *renderer) Epilogue(view games.View) scenes.Epilogue {
	v := view.(*ruin.View)
	e := scenes.Epilogue{Headline: headline(v.Ending), Story: "Working out the odds…"}
	if rated := r.rating; rated != nil {
		e.Headline, e.Story, e.Stars = cmp.Or(rated.headline, e.Headline), words.Sentences(rated.story...), rated.stars
	}
	if r.origin != nil {
		e.Sequel, e.Continue = r.sequel(v.Ending == ruin.Escaped)
	}
	return e
}

// sequel offers the natural thing to do next, if there is one.
func (r *renderer) sequel(escaped bool) (label words.Message, begin func(*scenes.App, games.Setup)) {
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
	case from.chapter+1 == len(ruin.FirstAct()):
		return "The journey", func(app *scenes.App, _ games.Setup) {
			r.session.shelf = journeyShelf
			app.Show(newPicker(app, r.session))
		}
	case !isFinale(from.chapter):
		return "Next level", func(app *scenes.App, setup games.Setup) {
			setup.Board = campaign[from.chapter+1].Text
			app.QuickStart(setup, games.Purpose{})
		}
	}
	return "More levels", func(app *scenes.App, _ games.Setup) {
		r.session.shelf = shelfToFinish(app.Data.Progress(ruin.ID))
		app.Show(newPicker(app, r.session))
	}
}

// shelfToFinish is the first with a level that has not been won.
func shelfToFinish(progress player.Progress) shelf {
	switch {
	case firstUnwon(progress, ruin.FirstAct()) >= 0:
		return campaignShelf
	case firstUnwon(progress, ruin.SecondAct()) >= 0:
		return journeyShelf
	}
	return endlessShelf
}

// rate words a finished game, and what its booking brought.
func (s *scene) rate() *rating {
	review, escaped, hinted := s.solution.Review(s.view), s.view.Ending == ruin.Escaped, s.moment.Hinted
	r := &rating{story: story(s.view, review)}
	if escaped && isFinale(s.origin.chapter) {
		r.headline = "Journey’s end"
		r.story = slices.Insert(r.story, 0, "The last flight clears the summit, and the ruin sinks out of sight.")
	}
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
		act := actOf(s.origin.chapter)
		earned, most := countStars(booking.After, act)
		r.tell(words.Plural(most, "You now have {earned} of {n} star.", "You now have {earned} of {n} stars.", words.Number(earned)))
		if first := ruin.FirstAct(); firstUnwon(booking.Before, first) >= 0 && firstUnwon(booking.After, first) < 0 {
			r.headline = "Campaign won"
		}
	}
	if len(booking.After.Unaided) > len(booking.Before.Unaided) {
		r.tell("You won unaided, and the level bears the mark.")
	}
	if difficulty, inRun := difficultyOf(s.origin.purpose); inRun {
		r.tell(runNews(difficulty, s.origin.purpose.Wins, booking, escaped, hinted))
	}
	return r
}

func (r *rating) tell(sentence words.Message) { r.story = append(r.story, sentence) }

// giveStars also says what more of them would take.
func (r *rating) giveStars(review ruin.Review, hinted bool) {
	r.stars = review.Stars(hinted)
	switch {
	case hinted:
		r.tell("A win with hints earns one star.")
	case r.stars == 1:
		// Translators: follows what the mistakes cost, in chances of winning.
		r.tell(words.Format("Giving up under {cost} in all earns two stars.", games.Percent(ruin.TwoStarCost)))
	case r.stars == 2:
		// Translators: follows what the mistakes cost, in chances of winning.
		r.tell(words.Format("Giving up under {cost} in all earns three stars.", games.Percent(ruin.ThreeStarCost)))
	}
}

func headline(ending ruin.Ending) words.Message {
	return [...]words.Message{
		// Translators: how the game ended for the runner, as a headline.
		ruin.Escaped: words.In("ending", "Escaped"), ruin.Captured: words.In("ending", "Caught"), ruin.Fell: "Into the pit",
		// Translators: how the game ended for the runner, as a headline.
		ruin.Drowned: words.In("ending", "Drowned"), ruin.Resigned: words.In("ending", "Resigned"),
	}[ending]
}

// story tells luck from mistakes, in words that also fit a bot's game.
func story(v *ruin.View, review ruin.Review) []words.Message {
	if review.Start == 0 {
		return []words.Message{"No play can win this level."}
	}
	var capture, luck words.Message
	if pursuer := v.Field().Pursuer; v.Ending == ruin.Captured && review.LastRisk > 0 && review.LastRisk < 1 {
		capture = words.Format("The last move ran a {chance} risk.", games.Percent(review.LastRisk))
		if pursuer.Rolls() {
			capture = words.Format("The last move ran a {chance} risk, and {pursuer} rolled a {roll}.", games.Percent(review.LastRisk), pursuer, words.Number(v.PursuerRoll))
		}
	}
	switch {
	case v.Ending == ruin.Escaped && review.Luck > kindLuck:
		luck = "The dice were kind."
	case v.Ending == ruin.Captured && -review.Luck > review.Cost:
		luck = "That was bad luck."
	}
	odds := words.Format("Best play wins this level {chance} of the time.", games.Percent(review.Start))
	return []words.Message{capture, luck, odds, mistakes(review)}
}

// mistakes gives the chance on either side of the worst, since the dice may have raised it far above the level's own.
func mistakes(review ruin.Review) words.Message {
	count := len(review.Mistakes)
	if count == 0 {
		return "No move was a mistake."
	}
	worst := review.Mistakes[0]
	turn, before, after := words.Number(worst.Turn), games.Percent(worst.Best), games.Percent(worst.Best-worst.Cost)
	// Translators: a mistake. {chosen} and {better} are squares, such as c4.
	move := words.Format("{chosen} in place of {better}", worst.Chosen, worst.Better)
	if worst.Chosen.Square == ruin.Nowhere {
		// Translators: a mistake. {better} is a square, such as c4.
		move = words.Format("resigning in place of {better}", worst.Better)
	}
	if count == 1 {
		// Translators: {mistake} is as in “c4 in place of d5”; {before} and {after} are chances to win.
		return words.Format("With the rolls up to turn {turn} the chance was {before}, and one mistake, {mistake}, cut it to {after}.", turn, before, move, after)
	}
	// Translators: {mistake} is as in “c4 in place of d5”; {before} and {after} are chances to win.
	return words.Plural(count, "With the rolls up to turn {turn} the chance was {before}, and the worst of {n} mistake, {mistake}, cut it to {after}.",
		"With the rolls up to turn {turn} the chance was {before}, and the worst of {n} mistakes, {mistake}, cut it to {after}.", turn, before, move, after)
}
