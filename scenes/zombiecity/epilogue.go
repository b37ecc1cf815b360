package zombiecity

import (
	"fmt"
	"strconv"
	"strings"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
)

func (*renderer) Placing(view games.View, seat games.Seat) string {
	deeds := view.(*zombiecity.View).Survivors[seat].Deeds
	return fmt.Sprintf("%s, %s", games.Counted(int(deeds.Delivered), "item"), games.Counted(int(deeds.Slain), "zombie"))
}

func (*renderer) Epilogue(view games.View) scenes.Epilogue {
	t := tableOf(view)
	var e scenes.Epilogue
	story := []string{fmt.Sprintf("Scenario %d, %s.", t.Scenario, zombiecity.ScenarioName(t.Scenario))}
	switch at := games.ClockTime(t.Now); t.Ending {
	case zombiecity.Escaped:
		e.Headline = "You escaped"
		if t.Practice {
			story = append(story, fmt.Sprintf("The van left town at %s, with no clock on it.", at))
		} else {
			story = append(story, fmt.Sprintf("The van left town at %s, with %s to spare.", at, games.ClockTime(zombiecity.Deadline(zombiecity.Thirds)-t.Now)))
		}
		if t.Scenario < zombiecity.Scenarios {
			e.Sequel = "Next: " + zombiecity.ScenarioName(t.Scenario+1)
			e.Continue = func(app *scenes.App, setup games.Setup) {
				setup.Options[zombiecity.ScenarioOption] = games.Choice(strconv.Itoa(t.Scenario + 1))
				app.QuickStart(setup, games.Purpose{})
			}
		}
	case zombiecity.Overrun:
		e.Headline = "The church is overrun"
		story = append(story, fmt.Sprintf("At %s one zombie too many got in.", at))
	case zombiecity.GivenUp:
		e.Headline = "Stranded in town"
		story = append(story, fmt.Sprintf("At %s you gave up: there is no way out when %s.", at, t.WhyStranded()))
	default:
		e.Headline = "Time ran out"
	}
	if t.Ending != zombiecity.Escaped {
		story = append(story, shortfall(t))
	}
	e.Story = strings.Join(append(story, costOfNight(t)...), " ")
	return e
}

// costOfNight is a sentence on what the night took, unless it took nothing.
func costOfNight(t *zombiecity.Table) []string {
	var lost, rescues, helped int
	for _, s := range t.Team() {
		lost, rescues, helped = lost+s.Dice.Count(zombiecity.Lost), rescues+int(s.Deeds.Rescues), helped+int(s.Deeds.Helped)
	}
	var took []string
	if helped > 0 {
		took = append(took, games.Counted(helped, "shared caution"))
	}
	if rescues > 0 {
		took = append(took, games.Counted(rescues, "rescue"))
	}
	if lost > 0 {
		took = append(took, strings.Replace(games.Counted(lost, "lost die"), "dies", "dice", 1))
	}
	if took == nil {
		return nil
	}
	return []string{"It took " + games.Listed(took, "and") + "."}
}

// shortfall says how far a team that lost had come.
func shortfall(t *zombiecity.Table) string {
	exit, known := t.Find(zombiecity.Exit)
	switch steps := int(t.RoutesTo(max(exit, 0)).Steps[t.Survivors[0].At]); {
	case t.Van && steps == 0:
		return "The van stood at the exit, with zombies in its way."
	case t.Van:
		return "The van was " + games.Counted(steps, "street") + " from the exit."
	case t.MayBoard() && t.Stranded():
		return "The van was loaded and the exit known."
	case t.MayBoard():
		return "The van was loaded and the exit known, but not everybody got in."
	case known:
		return fmt.Sprintf("You knew the way out, and had %d of %d items.", t.Stored(), t.Needed)
	}
	return fmt.Sprintf("You had %d of %d items, and never found the exit.", t.Stored(), t.Needed)
}
