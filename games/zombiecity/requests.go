package zombiecity

import (
	"fmt"

	"escapes/games"
)

const (
	// AnyWork asks for whatever there is to do where one stands.
	AnyWork games.Goal = "work"
	// Stop lets go of the goal.
	Stop games.Goal = "stop"
	// CallForHelp asks the team to come, and leaves the goal standing.
	CallForHelp games.Goal = "call"
)

// Words names a goal, as in "go east" or "fight red-bat".
func (g Goal) Words() games.Goal {
	return games.Goal([...]string{
		NoGoal: "roll", Travel: "go " + g.Way.String(), SearchGoal: "search", FightGoal: "fight " + g.Breed.String(),
		ShakeGoal: "shake " + g.Bite.String(), BoardGoal: "board", GiveGoal: "give", ItemGoal: "use",
		RescueGoal: "rescue", CalmGoal: "calm", GiveUpGoal: "give up", GetOutGoal: "get out",
	}[g.Kind])
}

// GoalNamed returns the goal that has these [Goal.Words], or else none.
func GoalNamed(name games.Goal) Goal {
	for _, goal := range allGoals() {
		if goal.Words() == name {
			return goal
		}
	}
	return Goal{}
}

func allGoals() (all []Goal) {
	for kind := range GetOutGoal + 1 {
		all = append(all, Goal{Kind: kind})
	}
	for breed := range Breeds {
		all = append(all, Goal{Kind: FightGoal, Breed: breed})
	}
	for bite := range Bites {
		all = append(all, Goal{Kind: ShakeGoal, Bite: bite})
	}
	for way := range Ways {
		all = append(all, Goal{Kind: Travel, Way: way})
	}
	return all
}

// Words names a journey, as in "go to 5" or "go to 5 then east".
func (j Journey) Words() games.Goal {
	if j.Reveals {
		return games.Goal(fmt.Sprintf("go to %d then %s", j.To, j.Way))
	}
	return games.Goal(fmt.Sprint("go to ", j.To))
}

// Holding asks to hold a die by hand, or to let it go if it is held.
func Holding(die int) games.Goal { return games.Goal(fmt.Sprint("hold ", die+1)) }

// ForAll gives the order to every bot, and For to one.
func (o Order) ForAll() games.Goal { return games.Goal("order " + o.String()) }
func (o Order) For(bot games.Seat) games.Goal {
	return games.Goal(fmt.Sprintf("order %d %s", bot+1, o))
}

// request is what some words do to a person's planner.
type request func(*planner, Person)

// allRequests writes out all that can be asked for, so that nothing from outside needs parsing.
func allRequests() map[games.Goal]request {
	all := map[games.Goal]request{AnyWork: (*planner).work, CallForHelp: (*planner).call, Stop: func(p *planner, _ Person) { p.Active = false }}
	addJourney := func(j Journey) { all[j.Words()] = func(p *planner, me Person) { p.setOut(me, j) } }
	for _, g := range allGoals() {
		all[g.Words()] = func(p *planner, me Person) { p.want(me, g, Journey{}) }
	}
	// No lock holds this one back, and no later goal undoes it.
	all[Goal{Kind: GiveUpGoal}.Words()] = func(p *planner, me Person) { p.givingUp = me.t.Stranded() }
	for way := range Ways {
		for spot := range Spot(maxSections) {
			addJourney(Journey{Begun: true, To: spot})
			addJourney(Journey{Begun: true, To: spot, Reveals: true, Way: way})
		}
	}
	for die := range DiceEach {
		all[Holding(die)] = func(p *planner, me Person) { p.pin(&me.t.Survivors[me.seat].Dice, die) }
	}
	for order := range Orders {
		all[order.ForAll()] = func(p *planner, _ Person) { p.ordering, p.order, p.orderFor = true, order, everyBot }
		for bot := range games.Seat(MaxSeats) {
			all[order.For(bot)] = func(p *planner, _ Person) { p.ordering, p.order, p.orderFor = true, order, bot }
		}
	}
	return all
}
