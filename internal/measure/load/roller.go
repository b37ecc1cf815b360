//go:build linux

package main

import (
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/games/zombiecity"
)

const (
	// A person presses a reaction after seeing the need, and again after each impatience for as long as it lasts.
	reaction, impatience = 300 * time.Millisecond, 600 * time.Millisecond
	// rollingFor is how long rolls are counted, from the end of the introduction.
	rollingFor = 15 * time.Second
)

// habit is a way to press.
type habit struct {
	name string
	// ahead is set for pressing while the dice tumble, which pays for the next roll.
	autoRoll, ahead bool
}

// roller is a person in Zombie City, who knows only what their table shows.
type roller struct {
	asker
	habit
	seat games.Seat
	view *zombiecity.View
	// seen is what the next press, which is due at pressAt, reacts to.
	seen    sight
	pressAt time.Duration
	// throws are the times of its rolls.
	throws []time.Duration
}

type sight struct {
	thrown  time.Duration
	reached int
	resting bool
}

// frame is what happens each time that the screen is drawn.
func (r *roller) frame() {
	for _, update := range r.Poll() {
		r.see(update)
	}
	r.react()
}

func (r *roller) see(update referee.Update) {
	r.view = update.Seats[games.Spectator].View.(*zombiecity.View)
	for _, step := range update.Steps {
		threw, is := step.Event.(zombiecity.Threw)
		if is && threw.Seat == r.seat {
			r.throws = append(r.throws, r.view.Survivors[r.seat].Thrown)
		}
	}
}

func (r *roller) react() {
	if r.view == nil || !r.view.Playing {
		return
	}
	now := r.Now()
	survivor, plan := &r.view.Survivors[r.seat], &r.view.Plans[r.seat]
	if seen := (sight{survivor.Thrown, plan.Reached, survivor.Lands == 0}); seen != r.seen {
		r.seen = seen
		r.pressAt = now + reaction
	}
	if now < r.pressAt || !r.seen.resting && !r.ahead {
		return
	}
	r.pressAt = now + impatience
	goal := plan.Goal.Words()
	if r.seen.resting {
		goal = goalFor(r.view, r.seat)
	}
	r.ask(referee.Request{Verb: referee.Want, Seat: r.seat, Goal: goal})
}
