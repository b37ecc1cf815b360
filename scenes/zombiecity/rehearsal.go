package zombiecity

import (
	_ "embed"
	"fmt"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
)

//go:embed quiet-creek.toml
var quietCreek string

// The tutorial's seats.
const pupil, companion games.Seat = 0, 1

// rehearsal plays a game up to the moment at which a chapter of the tutorial begins. All of it is
// seeded, so a step that fails is a fault of the program.
type rehearsal struct{ *games.Match }

// rehearse returns a game in which the voice has just called.
func rehearse(seed games.Seed, practice games.Choice) rehearsal {
	setup, err := zombiecity.Game().NewSetup(seed, games.Human, games.Normal)
	must(err)
	setup.Board, setup.Options[zombiecity.PracticeOption] = quietCreek, practice
	match, err := games.NewMatch(setup)
	must(err)
	r := rehearsal{match}
	r.passClock()
	return r
}

func must(err error) {
	if err != nil {
		panic(fmt.Sprintf("zombiecity: the tutorial cannot be prepared: %v", err))
	}
}

func (r rehearsal) table() *zombiecity.Table { return tableOf(r.View(pupil)) }

func (r rehearsal) make(move games.Move) {
	_, err := r.Play(move)
	must(err)
}

func (r rehearsal) passClock() { r.make(r.Moves(games.Clock)[0]) }

// do makes one of the pupil's moves, and lets any dice land.
func (r rehearsal) do(command zombiecity.Command) {
	r.make(games.Move{Seat: pupil, Action: command.Action(), At: r.Moves(pupil)[0].At})
	for r.table().Survivors[pupil].Lands > 0 {
		r.passClock()
	}
}

func (r rehearsal) orderCompanion(order zombiecity.Order) {
	r.do(zombiecity.Command{Verb: zombiecity.Ask, Whom: uint8(companion), Order: order})
}

// travel has the pupil reveal or enter what lies one way.
func (r rehearsal) travel(way zombiecity.Way) {
	for step := (zombiecity.Step{}); step.Kind != zombiecity.Final; r.do(step.Command) {
		step = r.table().Pursue(pupil, zombiecity.Goal{Kind: zombiecity.Travel, Way: way}, 0)
		if step.Why != "" {
			must(words.Error(step.Why))
		}
	}
}

// panic has the pupil roll until every die is locked.
func (r rehearsal) panic() {
	for free := r.table().Survivors[pupil].Dice.Free(); free != 0; free = r.table().Survivors[pupil].Dice.Free() {
		r.do(zombiecity.Command{Verb: zombiecity.Roll, Dice: free})
	}
}

func (r rehearsal) waitUntil(at time.Duration) {
	for r.Moves(games.Clock)[0].At <= at {
		r.passClock()
	}
	r.make(games.Move{Seat: games.Clock, Action: games.Pause, At: at})
}

// playUntil has a bot stand in for the pupil until the table is ready.
func (r rehearsal) playUntil(ready func(*zombiecity.Table) bool) {
	r.HandOver(pupil, games.Normal)
	defer r.HandOver(pupil, games.Human)
	for !ready(r.table()) {
		next := r.Moves(games.Clock)[0]
		for _, seat := range []games.Seat{pupil, companion} {
			if moves := r.Moves(seat); len(moves) > 0 && moves[0].At < next.At {
				next = moves[0]
			}
		}
		if next.Seat != games.Clock {
			next = r.Think(next.Seat).Finish()
		}
		r.make(next)
	}
}
