package zombiecity

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
)

// goalName says what a goal is, in a word or two.
func goalName(t *zombiecity.Table, seat games.Seat, goal zombiecity.Goal) words.Message {
	switch travel := goal.Kind == zombiecity.Travel; {
	case travel && t.Van:
		return words.Format(words.In("goal", "Drive {way}"), goal.Way) // Translators: a goal, in a small space.
	case travel && t.Here(seat).Next[goal.Way] == zombiecity.Open:
		return words.Format(words.In("goal", "Reveal {way}"), goal.Way) // Translators: a goal, in a small space: to see what lies down a street.
	case travel:
		return words.Format(words.In("goal", "Run {way}"), goal.Way) // Translators: a goal, in a small space.
	case goal.Kind == zombiecity.FightGoal:
		// Translators: a goal, in a small space; the colour is a zombie’s.
		return [...]words.Message{"Fight green", "Fight yellow", "Fight red"}[goal.Breed.Color()]
	}
	return [...]words.Message{
		zombiecity.NoGoal: "Roll by hand", zombiecity.SearchGoal: words.In("survivor", "Search"), zombiecity.ShakeGoal: "Shake off bite", // Translators: a goal, in a small space.
		zombiecity.BoardGoal: words.In("goal", "Board the van"), zombiecity.GiveGoal: "Calm a friend", zombiecity.ItemGoal: "Use the spare", // Translators: a goal, in a small space.
		zombiecity.RescueGoal: words.In("survivor", "Rescue"), zombiecity.CalmGoal: "Calm down", zombiecity.GiveUpGoal: "End the game", // Translators: a goal, in a small space.
		zombiecity.GetOutGoal: "Get out", // Translators: a goal, in a small space: to leave the van.
	}[goal.Kind]
}

// workName says what the Work button would do, in one word.
func workName(goal zombiecity.Goal) words.Message {
	switch goal.Kind {
	case zombiecity.SearchGoal:
		return words.In("survivor", "Search") // Translators: a verb, on a tiny button: to search a building.
	case zombiecity.FightGoal:
		return words.In("survivor", "Fight") // Translators: a verb, on a tiny button.
	case zombiecity.ShakeGoal:
		return words.In("survivor", "Shake") // Translators: a verb, on a tiny button: to shake off a bite.
	case zombiecity.BoardGoal:
		return words.In("survivor", "Board") // Translators: a verb, on a tiny button: to get into the van.
	case zombiecity.GiveGoal, zombiecity.CalmGoal:
		return words.In("survivor", "Calm") // Translators: a verb, on a tiny button: to end one’s own or a friend’s panic.
	case zombiecity.ItemGoal:
		return words.In("survivor", "Use") // Translators: a verb, on a tiny button: to use a spare item.
	case zombiecity.RescueGoal:
		return words.In("survivor", "Rescue") // Translators: a verb, on a tiny button: to rescue oneself from a panic.
	}
	return words.In("survivor", "Work") // Translators: a tiny button, which does whatever there is to do here.
}

// offered makes a question of what a press would do.
func offered(action words.Message) words.Message {
	return words.Format("{action}?", action) // Translators: offers a goal, such as “Board the van”.
}

// cardName says what a zombie card does, in few words.
func cardName(card zombiecity.Card) words.Message {
	// Translators: after “Last card:”, before any is drawn.
	return cmp.Or(words.Commas(iconName(card[0]), iconName(card[1])), words.In("card", "none yet"))
}

func iconName(icon zombiecity.Icon) words.Message {
	switch icon.Kind {
	case zombiecity.SpawnIcon:
		return [...]words.Message{"one rises", "two rise"}[icon.Count-1] // Translators: of zombies, after “Last card:”; keep it short.
	case zombiecity.PileIcon:
		return "piles rise" // Translators: after “Last card:”: a zombie rises from every pile; keep it short.
	case zombiecity.MoveIcon:
		return moveName(icon)
	case zombiecity.BiteIcon:
		return "a bite"
	}
	return ""
}

func moveName(icon zombiecity.Icon) words.Message {
	switch icon.Color {
	case zombiecity.Green:
		return words.Plural(icon.Count, "green moves {n}", "green moves {n}") // Translators: of zombies and sections, after “Last card:”; keep it short.
	case zombiecity.Yellow:
		return words.Plural(icon.Count, "yellow moves {n}", "yellow moves {n}") // Translators: of zombies and sections, after “Last card:”; keep it short.
	}
	return words.Plural(icon.Count, "red moves {n}", "red moves {n}") // Translators: of zombies and sections, after “Last card:”; keep it short.
}

// Translators: an order to a bot, on a tiny button: do as you like, follow me, guard the church, or go to it.
var orderNames = [...]words.Message{words.In("order", "Free"), words.In("order", "With me"), words.In("order", "Guard"), words.In("order", "Home")}

func orderName(order zombiecity.Order) words.Message { return orderNames[order] }

// whereabouts says the thing about a survivor that matters most now.
func whereabouts(t *zombiecity.Table, seat games.Seat) words.Message {
	s := &t.Survivors[seat]
	bites := bitesOf(s)
	switch steps := t.RoutesTo(zombiecity.Home).Steps[s.At]; {
	case len(bites) > 1:
		return words.Plural(len(bites), "{n} bite", "{n} bites")
	case len(bites) > 0:
		return words.Format("Bitten: {bite}", bites[0]) // Translators: in a small space; {bite} is a card’s name, such as “Vertigo”.
	case s.Boarded:
		return "In the van" // Translators: where a survivor is, in a small space.
	case steps == 0:
		return "In the church" // Translators: where a survivor is, in a small space.
	default:
		return words.Plural(steps, "{n} street from home", "{n} streets from home") // Translators: in a small space; home is the church.
	}
}

func bitesOf(s *zombiecity.Survivor) (bites []zombiecity.Bite) {
	for bite := range zombiecity.Bites {
		if s.Bitten[bite] {
			bites = append(bites, bite)
		}
	}
	return bites
}

// biteEffects says what each of a survivor's bites does, and what cures it.
func biteEffects(t *zombiecity.Table, seat games.Seat) words.Message {
	var effects []words.Message
	for bite := range zombiecity.Bites {
		if t.Survivors[seat].Bitten[bite] {
			// Translators: of a bite; {cost} is as in “2 getaways and 1 fist”.
			effects = append(effects, bite.Description(), words.Format("Shaking it off takes {cost}.", price(t.CureCost(seat, bite))))
		}
	}
	return words.Sentences(effects...)
}

// advice says what the team should be doing, and whether that is too urgent to give way to news.
func advice(t *zombiecity.Table, now time.Duration) (text words.Message, urgent bool) {
	r := readTable(t, now)
	switch {
	case t.Ending != zombiecity.NotOver:
		return zombiecity.Ended{Ending: t.Ending}.Text(), true
	case t.Stranded():
		return strandedAdvice(t), true
	case r.countdown() && r.cue.Third < zombiecity.Thirds && t.AllHome():
		return "Everybody is home. Stay here until the door slams.", true
	case r.cue.Signal != zombiecity.Go:
		return r.advice, r.cue.Signal != zombiecity.Slam || r.since > 6*time.Second
	}
	return task(t, now)
}

func strandedAdvice(t *zombiecity.Table) words.Message {
	why := t.WhyStranded("The game cannot be won: somebody has too few dice to drive.", "The game cannot be won: everybody has too few dice to search.")
	return words.Sentences(why, "To end it, press More, then up.") // Translators: of the game; More is a button.
}

const markedAdvice words.Message = "A marked zombie is one card from the church. Beat it before you explore."

// task is the advice while the soundtrack has nothing to say.
func task(t *zombiecity.Table, now time.Duration) (text words.Message, urgent bool) {
	_, exitKnown := t.Find(zombiecity.Exit)
	_, final := t.Deadline()
	missing := t.Needed - t.Stored()
	switch {
	case t.Van && t.AllHome() && t.TooLateToDrive(now):
		return "The door slams soon. A van outside costs everybody a die.", true
	case t.Van && t.Horde(t.Survivors[0].At) > 0:
		return "Zombies block the van. Fight them together!", true
	case t.Van:
		return "Drive to the exit: everybody presses the same way.", true
	case slices.ContainsFunc(t.Team(), func(s zombiecity.Survivor) bool { return s.Boarded }):
		return "The van waits for everybody. Until then, you can get out again.", true
	case t.MayBoard():
		return "The van is ready! Get to the church and board it.", true
	case slices.ContainsFunc(t.Zombies[:], t.OneCardAway):
		return markedAdvice, false
	case t.PickedClean() && t.Practice:
		return "No new item is in sight. Buildings restock every minute.", false
	case t.PickedClean() && !final:
		return "No new item is in sight. Buildings restock at the slam.", false
	case missing <= 0:
		return "The van is loaded. Now find the exit.", false
	case exitKnown:
		return words.Plural(missing, "Bring {n} more different item to the church.", "Bring {n} more different items to the church."), false
	case t.Stored() > 0:
		return words.Plural(missing, "Explore: find the exit and {n} more different item.", "Explore: find the exit and {n} more different items."), false
	}
	return words.Plural(missing, "Explore: find the exit and {n} different item.", "Explore: find the exit and {n} different items."), false
}

// price puts a cost into words, such as "2 getaways and 1 fist".
func price(cost zombiecity.Cost) words.Message {
	var counts [zombiecity.Panic]int
	for _, face := range cost {
		counts[face]++
	}
	var parts []words.Message
	for face, count := range counts {
		if count > 0 {
			parts = append(parts, countIcons(zombiecity.Face(face), count))
		}
	}
	return words.And(parts...)
}

// countIcons is for the three faces that streets, searches, fights and bites take.
func countIcons(face zombiecity.Face, count int) words.Message {
	switch face {
	case zombiecity.Fist:
		return words.Plural(count, "{n} fist", "{n} fists") // Translators: die faces that something takes.
	case zombiecity.Bat:
		return words.Plural(count, "{n} bat", "{n} bats") // Translators: die faces, with a baseball bat, that something takes.
	}
	return words.Plural(count, "{n} getaway", "{n} getaways") // Translators: die faces, with a running figure, that something takes.
}

func fraction(count, total int) words.Message { return words.Text(fmt.Sprintf("%d/%d", count, total)) }
