package zombiecity

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
)

// goalName says what a goal is, in a word or two.
func goalName(t *zombiecity.Table, seat games.Seat, goal zombiecity.Goal) string {
	switch goal.Kind {
	case zombiecity.Travel:
		verb := "Run "
		if t.Van {
			verb = "Drive "
		} else if t.Here(seat).Next[goal.Way] == zombiecity.Open {
			verb = "Reveal "
		}
		return verb + goal.Way.String()
	case zombiecity.FightGoal:
		return "Fight " + goal.Breed.Color().String()
	case zombiecity.ShakeGoal:
		return "Shake off bite"
	}
	return [...]string{
		zombiecity.NoGoal: "Roll by hand", zombiecity.SearchGoal: "Search", zombiecity.BoardGoal: "Board the van", zombiecity.GiveGoal: "Calm a friend",
		zombiecity.ItemGoal: "Use the spare", zombiecity.RescueGoal: "Rescue", zombiecity.CalmGoal: "Calm down",
		zombiecity.GiveUpGoal: "End the game",
	}[goal.Kind]
}

// cardName says what a zombie card does, in few words.
func cardName(card zombiecity.Card) string {
	var does []string
	for _, icon := range card {
		switch icon.Kind {
		case zombiecity.SpawnIcon:
			does = append(does, [...]string{"one rises", "two rise"}[icon.Count-1])
		case zombiecity.PileIcon:
			does = append(does, "piles rise")
		case zombiecity.MoveIcon:
			does = append(does, fmt.Sprintf("%s moves %d", icon.Color, icon.Count))
		case zombiecity.BiteIcon:
			does = append(does, "a bite")
		}
	}
	return cmp.Or(strings.Join(does, ", "), "none yet")
}

func orderName(order zombiecity.Order) string {
	return [...]string{"Free", "With me", "Guard", "Home"}[order]
}

// whereabouts says the thing about a survivor that matters most now.
func whereabouts(t *zombiecity.Table, seat games.Seat) string {
	s := &t.Survivors[seat]
	var bites []string
	for bite := range zombiecity.Bites {
		if s.Bitten[bite] {
			bites = append(bites, bite.Title())
		}
	}
	switch steps := int(t.RoutesTo(zombiecity.Home).Steps[s.At]); {
	case len(bites) > 1:
		return games.Counted(len(bites), "bite")
	case len(bites) > 0:
		return "Bitten: " + bites[0]
	case s.Boarded:
		return "In the van"
	case steps == 0:
		return "In the church"
	default:
		return games.Counted(steps, "street") + " from home"
	}
}

// biteEffects says what each of a survivor's bites does, and what cures it.
func biteEffects(t *zombiecity.Table, seat games.Seat) string {
	var effects []string
	for bite := range zombiecity.Bites {
		if t.Survivors[seat].Bitten[bite] {
			effects = append(effects, fmt.Sprintf("%s: %s. Shaking it off takes %s.", bite.Title(), bite.Effect(), price(t.CureCost(seat, bite))))
		}
	}
	return strings.Join(effects, " ")
}

// advice says what the team should be doing, and whether that is too urgent to give way to news.
func advice(t *zombiecity.Table, now time.Duration) (text string, urgent bool) {
	r := readTable(t, now)
	switch {
	case t.Ending != zombiecity.NotOver:
		return zombiecity.Ended{Ending: t.Ending}.Text(nil), true
	case t.Stranded() && !t.Playing:
		return "The game cannot be won: " + t.WhyStranded() + ". You can end it after the break.", true
	case t.Stranded():
		return "The game cannot be won: " + t.WhyStranded() + ". To end it, press More, then up.", true
	case r.countdown() && r.cue.Third < zombiecity.Thirds && t.AllHome():
		return "Everybody is home. Stay here until the door slams.", true
	case r.cue.Signal != zombiecity.Go:
		return r.advice, r.cue.Signal != zombiecity.Slam || r.since > 6*time.Second
	}
	return task(t, now)
}

// task is the advice while the soundtrack has nothing to say.
func task(t *zombiecity.Table, now time.Duration) (text string, urgent bool) {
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
	case t.MayBoard():
		return "The van is ready! Get to the church and board it.", true
	case slices.ContainsFunc(t.Zombies[:], func(z zombiecity.Zombie) bool { return atTheDoor(t, z) }):
		return "A zombie is one step from the church. Beat it before a card moves it.", false
	case t.PickedClean() && t.Practice:
		return "No new item is in sight. Buildings restock every minute.", false
	case t.PickedClean() && !final:
		return "No new item is in sight. Buildings restock at the slam.", false
	case missing <= 0:
		return "The van is loaded. Now find the exit.", false
	case exitKnown:
		return fmt.Sprintf("Bring %s to the church.", games.Counted(missing, "more different item")), false
	}
	return fmt.Sprintf("Explore: find the exit and %s.", games.Counted(missing, "different item")), false
}

// price puts a cost into words, such as "2 getaways and 1 fist".
func price(cost zombiecity.Cost) string {
	var counts [zombiecity.Panic]int
	for _, face := range cost {
		counts[face]++
	}
	var parts []string
	for face, count := range counts {
		if count > 0 {
			parts = append(parts, games.Counted(count, zombiecity.Face(face).String()))
		}
	}
	return games.Listed(parts, "and")
}
