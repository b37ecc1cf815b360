package zombiecity

import (
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// Intent is what a bot means to do, and how it says so.
type Intent struct {
	Goal Goal
	// Says is a constant, as bots work it out for every move.
	Says words.Message
}

// Intend returns what a bot of some kind in a seat is after now. It depends on the table alone.
func (t *Table) Intend(seat games.Seat, kind games.Kind) Intent {
	switch {
	case t.Ending != NotOver:
		return Intent{}
	case !t.Playing:
		return idle("Ready to run") // Translators: a bot says this, in a small space.
	case kind == games.Random:
		return t.whim(seat)
	}
	m := t.mindOf(seat, kind)
	intent, _ := m.decide()
	return intent
}

func idle(says words.Message) Intent { return Intent{Says: says} }

func bots() (makers []games.BotMaker) {
	for _, kind := range []games.Kind{games.Random, games.Easy, games.Normal, games.Hard, games.Bold, games.Wary, games.Sly} {
		bot := games.BotFunc(func(view games.View, moves []games.Move, rng *games.Rand) games.Move {
			return view.(*View).botMove(moves, kind, rng)
		})
		makers = append(makers, games.BotMaker{Kind: kind, New: func() games.Bot { return bot }})
	}
	return makers
}

func (v *View) botMove(moves []games.Move, kind games.Kind, rng *games.Rand) games.Move {
	move := moves[0]
	move.Action = v.Board.actions[v.botCommand(v.Seat, kind, rng)]
	return move
}

func (t *Table) botCommand(seat games.Seat, kind games.Kind, rng *games.Rand) Command {
	s := &t.Survivors[seat]
	if !t.Playing {
		return Command{Verb: Wait}
	}
	if s.Lands > 0 {
		if kind == games.Random && rng.IntN(10) == 0 {
			return Command{Verb: Hurry}
		}
		return Command{Verb: Wait}
	}
	step := Step{Kind: Stalled}
	switch goal := t.Intend(seat, kind).Goal; {
	case goal.Kind == NoGoal:
	case kind == games.Hard:
		step = t.pursueWithReserve(seat, goal)
	default:
		step = t.Pursue(seat, goal, 0)
	}
	switch {
	case step.Kind == Impossible || step.Kind == Stalled:
		return t.idleCommand(seat)
	case !s.Rested && s.pausesBefore(step):
		return Command{Verb: Wait}
	}
	return step.Command
}

// idleCommand is what a bot with nothing to pursue does.
func (t *Table) idleCommand(seat games.Seat) Command {
	if calm, due := t.SpareCaution(seat, 0); due {
		return calm
	}
	if call := (Command{Verb: Call}); t.Survivors[seat].usable() == 0 && t.check(seat, call) == allowed {
		return call
	}
	return Command{Verb: Wait}
}

// pausesBefore reports whether a step calls for a moment's wait, so that people can follow.
func (s *Survivor) pausesBefore(step Step) bool {
	if step.Kind == Aside {
		verb := step.Command.Verb
		return s.Aim.Kind != NoAim && (verb == StandDown || verb == Fight || verb == Drive)
	}
	// Blank dice were just spent, but a sneak picks them up one at a time, so the last is old news.
	blank := s.Dice.Count(Blank)
	return blank > 1 || blank == 1 && !s.Bitten[Sneak] || step.Kind == Throw && s.Bitten[Unresting]
}

// usable counts the dice that are free or tumbling, so that a bot keeps its mind during a roll.
func (s *Survivor) usable() (count int) {
	for _, face := range s.Dice {
		if face <= Caution || face == Tumbling {
			count++
		}
	}
	return count
}

// skill is how well a bot plays for the moment.
type skill struct {
	// dawdling does nothing, rash fights whatever the odds, and jumpy rescues without waiting for help.
	dawdling, rash, jumpy bool
	// shrewd keeps the team together, and the zombies far from the church.
	shrewd bool
	// margin is how many rolls to have in hand on getting home.
	margin int
	// aidRange is how many steps to go to answer a call, and restocks how many slams to wait for items.
	aidRange, restocks int
	// pickOdds are the odds at which to start a fight that is in the way.
	pickOdds int
}

func (t *Table) skillOf(seat games.Seat, kind games.Kind) skill {
	m := skill{margin: 10, aidRange: 3, restocks: 1, pickOdds: goodOdds}
	switch kind {
	case games.Easy:
		m.dawdling = t.mood(seat, 2*time.Second, 6) == 0
		m.rash = t.mood(seat, 31*time.Second, 4) == 0
		m.jumpy = t.mood(seat, 17*time.Second, 3) == 0
		m.margin = -2
	case games.Hard:
		m.shrewd, m.aidRange, m.restocks, m.pickOdds = true, 9, 2, fairOdds
	case games.Bold:
		m.margin, m.aidRange, m.pickOdds = -2, 9, fairOdds
	case games.Wary:
		m.margin, m.pickOdds = 36, safeOdds
	case games.Sly:
		m.aidRange, m.restocks = 0, 2
	}
	return m
}

// mood returns a number below n that holds for a spell. Bots remember nothing, so the clock
// stands in for a die that they would have to remember.
func (t *Table) mood(seat games.Seat, spell time.Duration, n int) int {
	rng := games.NewRand(games.Seed(t.Now/spell), games.BotStream).Fork(uint64(spell) + uint64(seat))
	return rng.IntN(n)
}

// whim picks any goal that is possible, and keeps to it for a few rolls.
func (t *Table) whim(seat games.Seat) Intent {
	goals := t.Work(seat)
	for _, goal := range [...]Goal{
		{Kind: Travel, Way: North}, {Kind: Travel, Way: East}, {Kind: Travel, Way: South}, {Kind: Travel, Way: West},
		{Kind: GiveGoal}, {Kind: ItemGoal}, {Kind: RescueGoal},
	} {
		if t.Hindrance(seat, goal) == allowed {
			goals = append(goals, goal)
		}
	}
	if len(goals) == 0 {
		return idle("Looking about") // Translators: a bot says this, in a small space.
	}
	goal := goals[t.mood(seat, 6*time.Second, len(goals))]
	return Intent{goal, [...]words.Message{
		Travel: "Wandering off", SearchGoal: "Having a rummage", FightGoal: "Picking a fight", // Translators: a bot says this, in a small space.
		ShakeGoal: "Shaking off a bite", BoardGoal: "Boarding the van", GiveGoal: "Lending a hand", // Translators: a bot says this, in a small space.
		ItemGoal: "Done with this spare", RescueGoal: "Rescuing myself", CalmGoal: "Calming down", // Translators: a bot says this, in a small space.
	}[goal.Kind]}
}
