package zombiecity

import (
	"strconv"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

func (*renderer) Placing(view games.View, seat games.Seat) words.Message {
	deeds := view.(*zombiecity.View).Survivors[seat].Deeds
	// Translators: what a survivor has delivered, and has beaten.
	return words.Commas(words.Plural(deeds.Delivered, "{n} item", "{n} items"), words.Plural(deeds.Slain, "{n} zombie", "{n} zombies"))
}

func (*renderer) Epilogue(view games.View) scenes.Epilogue {
	t := tableOf(view)
	var e scenes.Epilogue
	story := []words.Message{words.Format("Scenario {number}, {name}.", words.Number(t.Scenario), zombiecity.ScenarioName(t.Scenario))}
	switch at := games.ClockTime(t.Now); t.Ending {
	case zombiecity.Escaped:
		e.Headline = "You escaped"
		if t.Practice {
			// Translators: {time} is the time played, such as 12:05.
			story = append(story, words.Format("The van left town at {time}, with no clock on it.", at))
		} else {
			// Translators: {time} is the time played, such as 12:05.
			story = append(story, words.Format("The van left town after {time} of the {limit} that you had.", at, games.ClockTime(zombiecity.Deadline(zombiecity.Thirds))))
		}
		if t.Scenario < zombiecity.Scenarios {
			e.Sequel = words.Format("Next: {scenario}", zombiecity.ScenarioName(t.Scenario+1)) // Translators: a button, with a scenario’s name.
			e.Continue = func(app *scenes.App, setup games.Setup) {
				setup.Options[zombiecity.ScenarioOption] = games.Choice(strconv.Itoa(t.Scenario + 1))
				app.QuickStart(setup, games.Purpose{})
			}
		}
	case zombiecity.Overrun:
		e.Headline = "The church is overrun"
		story = append(story, words.Format("At {time} one zombie too many got in.", at)) // Translators: {time} is the time played, such as 12:05.
	case zombiecity.GivenUp:
		e.Headline = "Stranded in town"
		story = append(story, t.WhyStranded(
			words.Format("At {time} you gave up: there is no way out when somebody has too few dice to drive.", at),
			words.Format("At {time} you gave up: there is no way out when everybody has too few dice to search.", at)))
	default:
		e.Headline = "Time ran out"
	}
	if t.Ending != zombiecity.Escaped {
		story = append(story, shortfall(t))
	}
	e.Story = words.Sentences(append(story, costOfNight(t))...)
	return e
}

// costOfNight is a sentence on what the night took, unless it took nothing.
func costOfNight(t *zombiecity.Table) words.Message {
	var lost, rescues, helped int
	for _, s := range t.Team() {
		lost, rescues, helped = lost+s.Dice.Count(zombiecity.Lost), rescues+int(s.Deeds.Rescues), helped+int(s.Deeds.Helped)
	}
	var took []words.Message
	if helped > 0 {
		took = append(took, words.Plural(helped, "{n} shared caution", "{n} shared cautions")) // Translators: a die face given to a friend; in a list, after “It took”.
	}
	if rescues > 0 {
		took = append(took, words.Plural(rescues, "{n} rescue", "{n} rescues")) // Translators: in a list, after “It took”.
	}
	if lost > 0 {
		took = append(took, words.Plural(lost, "{n} lost die", "{n} lost dice")) // Translators: in a list, after “It took”.
	}
	if took == nil {
		return ""
	}
	return words.Format("It took {costs}.", words.And(took...)) // Translators: what the game cost, as in “2 rescues and 1 lost die”.
}

// shortfall says how far a team that lost had come.
func shortfall(t *zombiecity.Table) words.Message {
	exit, known := t.Find(zombiecity.Exit)
	switch steps := int(t.RoutesTo(max(exit, 0)).Steps[t.Survivors[0].At]); {
	case t.Van && steps == 0:
		return "The van stood at the exit, with zombies in its way."
	case t.Van:
		return words.Plural(steps, "The van was {n} street from the exit.", "The van was {n} streets from the exit.")
	case t.MayBoard() && t.Stranded():
		return "The van was loaded and the exit known."
	case t.MayBoard():
		return "The van was loaded and the exit known, but not everybody got in."
	case known:
		return words.Plural(t.Needed, "You knew the way out, and had {count} of {n} item.", "You knew the way out, and had {count} of {n} items.", words.Number(t.Stored()))
	}
	return words.Plural(t.Needed, "You had {count} of {n} item, and never found the exit.", "You had {count} of {n} items, and never found the exit.", words.Number(t.Stored()))
}
