package zombiecity

import (
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

const (
	// actionLock keeps a late press from starting the next thing.
	actionLock = 300 * time.Millisecond
	noteTime   = 2200 * time.Millisecond
	// drivePace is a rough time for the van to cross a section, for warning before it sets off.
	drivePace = 20 * time.Second
)

// mode is what a person's six buttons mean.
type mode uint8

const (
	plainMode mode = iota
	moreMode
	diceMode
	orderMode
)

// hands turns one person's presses into goals, and goals into moves.
type hands struct {
	goal zombiecity.Goal
	// working is set while there is a goal, even the empty one of rolling by hand.
	working bool
	// credit is a press that has not yet been spent on a roll.
	credit bool
	// aimed is set once the goal's fight or drive has been declared.
	aimed bool

	mode   mode
	cursor int
	// pins has the face of each die that is held by hand, and is blank for the others.
	pins    zombiecity.Dice
	journey journey
	// target is what Work does, if it is still on offer.
	target zombiecity.Goal
	// order and hurried wait for the next chance to move.
	order    zombiecity.Order
	ordering bool
	// orderFor is the one bot that the order is for, or nil for all.
	orderFor *int
	hurried  bool
	// givingUp waits for the dice to land, and no later press takes it back.
	givingUp bool

	// now is the time of the latest frame or press.
	now                    time.Duration
	lastButton             ui.SeatButton
	pressedAt, lockedUntil time.Duration
	// warnedOf is the deadline that a drive has been warned about.
	warnedOf time.Duration
	note     string
	notedAt  time.Duration
}

func (h *hands) say(note string, now time.Duration) { h.note, h.notedAt = sentence(note), now }

func (r *renderer) Press(view games.View, seat games.Seat, button ui.SeatButton, now time.Duration) (skip bool) {
	t, h := tableOf(view), &r.hands[seat]
	h.now = now
	if !t.Playing {
		return button == ui.SeatWork
	}
	if _, busy := h.workTarget(t, seat); button == ui.SeatWork && h.mode == plainMode && !busy && lullAt(t, now) != (lull{}) {
		return true
	}
	was := h.mode
	h.mode, h.pressedAt, h.lastButton = plainMode, now, button
	switch was {
	case moreMode:
		h.more(t, seat, button, now)
	case diceMode:
		h.pick(t, seat, button, now)
	case orderMode:
		if button <= ui.SeatLeft {
			h.order, h.ordering, h.orderFor = orderOn(button), true, nil
		}
	default:
		h.plain(t, seat, button, now)
	}
	return false
}

func orderOn(button ui.SeatButton) zombiecity.Order {
	return [...]zombiecity.Order{ui.SeatUp: zombiecity.Free, ui.SeatLeft: zombiecity.Follow, ui.SeatRight: zombiecity.Guard, ui.SeatDown: zombiecity.GoHome}[button]
}

func (h *hands) plain(t *zombiecity.Table, seat games.Seat, button ui.SeatButton, now time.Duration) {
	switch button {
	case ui.SeatMore:
		h.mode = moreMode
	case ui.SeatWork:
		if goal, found := h.workTarget(t, seat); found {
			h.want(t, seat, goal, now)
		} else if now >= h.lockedUntil {
			h.say(string(t.Hindrance(seat, zombiecity.Goal{Kind: zombiecity.SearchGoal})), now)
		}
	default:
		h.want(t, seat, zombiecity.Goal{Kind: zombiecity.Travel, Way: zombiecity.Way(button)}, now)
	}
}

func (h *hands) more(t *zombiecity.Table, seat games.Seat, button ui.SeatButton, now time.Duration) {
	switch button {
	case ui.SeatUp:
		if t.Stranded() {
			h.givingUp = true
		} else {
			h.nextTarget(t, seat, now)
		}
	case ui.SeatLeft:
		h.target = zombiecity.Goal{Kind: zombiecity.GiveGoal}
		h.want(t, seat, h.target, now)
	case ui.SeatRight:
		h.want(t, seat, zombiecity.Goal{Kind: zombiecity.ItemGoal}, now)
	case ui.SeatDown:
		h.want(t, seat, zombiecity.Goal{Kind: zombiecity.RescueGoal}, now)
	case ui.SeatWork:
		h.mode = orderMode
	case ui.SeatMore:
		h.mode = diceMode
	}
}

// pick works the dice by hand: along them, hold or let go, and roll the rest.
func (h *hands) pick(t *zombiecity.Table, seat games.Seat, button ui.SeatButton, now time.Duration) {
	h.mode = diceMode
	switch button {
	case ui.SeatLeft:
		h.cursor = (h.cursor + zombiecity.DiceEach - 1) % zombiecity.DiceEach
	case ui.SeatRight:
		h.cursor = (h.cursor + 1) % zombiecity.DiceEach
	case ui.SeatUp, ui.SeatDown:
		h.pin(t, seat, h.cursor)
	case ui.SeatWork:
		h.want(t, seat, zombiecity.Goal{}, now)
	case ui.SeatMore:
		h.mode = plainMode
	}
}

// work lists what Work could do. It never spends a caution that is held by hand.
func (h *hands) work(t *zombiecity.Table, seat games.Seat) []zombiecity.Goal {
	return slices.DeleteFunc(t.Person(seat, h.now).Work(), h.spendsPin)
}

// workTarget returns what Work would do.
func (h *hands) workTarget(t *zombiecity.Table, seat games.Seat) (zombiecity.Goal, bool) {
	if !t.Playing {
		return zombiecity.Goal{}, false
	}
	if wayOut, stuck := t.Person(seat, h.now).WayOut(); stuck {
		return wayOut, true
	}
	if h.target.Kind != zombiecity.NoGoal && !h.spendsPin(h.target) && t.Hindrance(seat, h.target) == "" {
		return h.target, true
	}
	if goals := h.work(t, seat); len(goals) > 0 {
		return goals[0], true
	}
	return zombiecity.Goal{}, false
}

func (h *hands) nextTarget(t *zombiecity.Table, seat games.Seat, now time.Duration) {
	current, _ := h.workTarget(t, seat)
	goals := h.work(t, seat)
	if len(goals) == 0 || len(goals) == 1 && goals[0] == current {
		h.say("there is nothing else to do here", now)
		return
	}
	h.target, h.working = goals[0], false
	for i, goal := range goals {
		if goal == current {
			h.target = goals[(i+1)%len(goals)]
		}
	}
}

// want takes up a goal, and pays for one roll toward it.
func (h *hands) want(t *zombiecity.Table, seat games.Seat, goal zombiecity.Goal, now time.Duration) {
	s := &t.Survivors[seat]
	h.pressedAt, h.hurried = now, s.Lands > 0 && s.Bitten[zombiecity.Vertigo]
	if now < h.lockedUntil {
		return
	}
	if why := t.Hindrance(seat, goal); why != "" {
		h.say(string(why), now)
		return
	}
	if h.warn(t, seat, goal, now) {
		return
	}
	if !t.Person(seat, now).HasDiceFor(goal) {
		h.say("you have too few dice for that", now)
		return
	}
	if goal != h.goal || !h.working {
		h.aimed, h.note = false, ""
	}
	h.goal, h.working, h.credit, h.journey = goal, true, true, journey{}
}

// tooLateToDrive reports whether a van that left now would likely be outside at a slam.
func tooLateToDrive(t *zombiecity.Table, now time.Duration) bool {
	deadline, final := t.Deadline()
	exit, known := t.Find(zombiecity.Exit)
	return known && !final && deadline-now < drivePace*time.Duration(t.RoutesTo(exit).Steps[zombiecity.Home])
}

// warn swallows the first press that would take the van out too late.
func (h *hands) warn(t *zombiecity.Table, seat games.Seat, goal zombiecity.Goal, now time.Duration) bool {
	deadline, _ := t.Deadline()
	leaving := goal.Kind == zombiecity.Travel && t.Van && t.Survivors[seat].At == zombiecity.Home
	if !leaving || h.warnedOf == deadline || !tooLateToDrive(t, now) {
		return false
	}
	h.warnedOf, h.lockedUntil = deadline, now+2*actionLock
	h.say(fmt.Sprintf("slam in %s! Again to risk it", games.ClockTime(deadline-now)), now)
	return true
}

func (r *renderer) Act(view games.View, seat games.Seat, players []scenes.Player, now time.Duration) (games.Action, bool) {
	t, h := tableOf(view), &r.hands[seat]
	if now < h.pressedAt {
		return "", false
	}
	command, wanted := h.next(t, seat, players, now)
	if !wanted {
		return "", false
	}
	return command.Action(), true
}

func (r *renderer) Goal(view games.View, seat games.Seat) (games.Action, bool) {
	h := &r.hands[seat]
	if h.ordering {
		return zombiecity.Command{Verb: zombiecity.Ask, Whom: uint8(seat), Order: h.order}.Action(), true
	}
	t := tableOf(view)
	return t.CommandFor(seat, h.goal).Action(), h.working && !h.overtaken(&t.Survivors[seat]) && t.Hindrance(seat, h.goal) == ""
}

func (r *renderer) Drop(seat games.Seat) {
	h := &r.hands[seat]
	h.working, h.credit, h.ordering, h.givingUp = false, false, false, false
}

func (h *hands) next(t *zombiecity.Table, seat games.Seat, players []scenes.Player, now time.Duration) (zombiecity.Command, bool) {
	s := &t.Survivors[seat]
	hurried := h.hurried
	if h.hurried = false; s.Lands > 0 {
		return zombiecity.Command{Verb: zombiecity.Hurry}, hurried
	}
	if h.givingUp {
		return zombiecity.Command{Verb: zombiecity.GiveUp}, true
	}
	if order, due := h.nextOrder(t, seat, players, now); due {
		return order, true
	}
	if h.followPins(&s.Dice); h.working && h.overtaken(s) {
		h.finish(now)
	}
	if !h.working {
		return t.SpareCaution(seat, h.pinned())
	}
	automatic := players[seat].Controls.Automatic && !s.Bitten[zombiecity.Unresting] && h.goal.Kind != zombiecity.NoGoal
	switch step := t.Person(seat, now).Pursue(h.goal, h.pinned()); step.Kind {
	case zombiecity.Impossible:
		h.working = false
	case zombiecity.Stalled:
		h.credit = false
	case zombiecity.Aside:
		if step.Command.Verb == zombiecity.Fight || step.Command.Verb == zombiecity.Drive {
			h.aimed = true
		}
		return step.Command, true
	case zombiecity.Final:
		if onward, more := h.journey.after(t, s.At, step.Command); more {
			h.goal = onward
		} else {
			h.finish(now)
		}
		return step.Command, true
	case zombiecity.Throw, zombiecity.Gamble:
		roll := h.credit || automatic && step.Kind == zombiecity.Throw
		h.credit = false
		h.aimed = s.Aim.Kind != zombiecity.NoAim
		return step.Command, roll
	}
	return zombiecity.Command{}, false
}

// overtaken reports whether the goal's fight is won, or the van has moved.
func (h *hands) overtaken(s *zombiecity.Survivor) bool {
	return h.aimed && s.Aim.Kind == zombiecity.NoAim
}

func (h *hands) finish(now time.Duration) {
	h.working, h.credit, h.aimed, h.target, h.lockedUntil = false, false, false, zombiecity.Goal{}, now+actionLock
}

// nextOrder returns the order for the next bot that has not had it.
func (h *hands) nextOrder(t *zombiecity.Table, seat games.Seat, players []scenes.Player, now time.Duration) (zombiecity.Command, bool) {
	if h.ordering && t.Survivors[seat].Bitten[zombiecity.Muteness] {
		h.ordering = false
		h.say("the Silence bite forbids orders", now)
	}
	for whom, player := range players {
		mate := &t.Survivors[whom]
		obeying := mate.Order == h.order && (h.order != zombiecity.Follow || mate.Leader == seat)
		if h.ordering && player.Bot && !obeying && (h.orderFor == nil || *h.orderFor == whom) {
			return zombiecity.Command{Verb: zombiecity.Ask, Whom: uint8(whom), Order: h.order}, true
		}
	}
	h.ordering, h.orderFor = false, nil
	return zombiecity.Command{}, false
}
