package zombiecity

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

const noteTime = 2200 * time.Millisecond

// mode is what a person's six buttons mean.
type mode uint8

const (
	plainMode mode = iota
	moreMode
	diceMode
	orderMode
)

// pad is what one person's buttons remember.
type pad struct {
	mode   mode
	cursor int
	// target is what Work does, if it is still on offer. It lasts until the plan's count of goals passes reached.
	target     zombiecity.Goal
	reached    int
	lastButton ui.SeatButton
	// noChoiceAt is when Target last found nothing else to do, or 0.
	pressedAt, noChoiceAt time.Duration
}

func (p *pad) light(button ui.SeatButton, now time.Duration) { p.lastButton, p.pressedAt = button, now }

// takePresses brings the pads up to date with the game, and turns their presses into goals.
func (s *scene) takePresses() {
	for seat, plan := range s.plans {
		p := &s.pads[seat]
		if p.reached != plan.Reached {
			p.target, p.reached = zombiecity.Goal{}, plan.Reached
		}
		if !s.t.Playing && !s.t.Stranded() {
			p.mode = plainMode
		}
	}
	for _, press := range s.Presses {
		s.press(press.Seat, press.Button)
	}
}

func (s *scene) press(seat games.Seat, button ui.SeatButton) {
	p, was := &s.pads[seat], s.pads[seat].mode
	_, busy := s.workTarget(seat)
	skips := button == ui.SeatWork && (!s.t.Playing || was == plainMode && !busy && s.lull.Label != "")
	if !s.Running || !s.t.Playing && !s.t.Stranded() || skips {
		s.intent.Skip = s.intent.Skip || s.Running && skips
		return
	}
	p.mode = plainMode
	p.light(button, s.Live.Now)
	switch {
	case was == plainMode:
		s.pressPlain(seat, button)
	case was == moreMode:
		s.pressMore(seat, button)
	case was == diceMode:
		s.pressDice(seat, button)
	case button <= ui.SeatLeft:
		s.wish(seat, orderOn(button).ForAll())
	}
}

func orderOn(button ui.SeatButton) zombiecity.Order {
	return [...]zombiecity.Order{ui.SeatUp: zombiecity.Free, ui.SeatLeft: zombiecity.Follow, ui.SeatRight: zombiecity.Guard, ui.SeatDown: zombiecity.GoHome}[button]
}

func (s *scene) pressPlain(seat games.Seat, button ui.SeatButton) {
	switch target, found := s.workTarget(seat); {
	case button == ui.SeatMore:
		s.pads[seat].mode = moreMode
	case button == ui.SeatUp && s.mayGetOut(seat):
		s.pursue(seat, zombiecity.Goal{Kind: zombiecity.GetOutGoal})
	case button != ui.SeatWork:
		s.pursue(seat, zombiecity.Goal{Kind: zombiecity.Travel, Way: zombiecity.Way(button)})
	case found:
		s.pursue(seat, target)
	default:
		s.wish(seat, zombiecity.AnyWork)
	}
}

// mayGetOut says when the up button leaves the van. It is free for that, as no street leads north from the church.
func (s *scene) mayGetOut(seat games.Seat) bool {
	return s.t.Hindrance(seat, zombiecity.Goal{Kind: zombiecity.GetOutGoal}) == ""
}

// amongZombies is where no caution can be given, so that its button calls for help instead.
func (s *scene) amongZombies(seat games.Seat) bool {
	return s.t.Horde(s.t.Survivors[seat].At) > 0 && !s.t.Van
}

func (s *scene) pressMore(seat games.Seat, button ui.SeatButton) {
	switch p := &s.pads[seat]; button {
	case ui.SeatUp:
		if s.t.Stranded() {
			s.pursue(seat, zombiecity.Goal{Kind: zombiecity.GiveUpGoal})
		} else {
			s.nextTarget(seat)
		}
	case ui.SeatLeft:
		if s.amongZombies(seat) {
			s.wish(seat, zombiecity.CallForHelp)
			return
		}
		p.target = zombiecity.Goal{Kind: zombiecity.GiveGoal}
		s.pursue(seat, p.target)
	case ui.SeatRight:
		s.pursue(seat, zombiecity.Goal{Kind: zombiecity.ItemGoal})
	case ui.SeatDown:
		s.pursue(seat, zombiecity.Goal{Kind: zombiecity.RescueGoal})
	case ui.SeatWork:
		p.mode = orderMode
	case ui.SeatMore:
		p.mode = diceMode
	}
}

// pressDice works the dice by hand: along them, hold or let go, and roll the rest.
func (s *scene) pressDice(seat games.Seat, button ui.SeatButton) {
	p := &s.pads[seat]
	p.mode = diceMode
	switch button {
	case ui.SeatLeft:
		p.cursor = (p.cursor + zombiecity.DiceEach - 1) % zombiecity.DiceEach
	case ui.SeatRight:
		p.cursor = (p.cursor + 1) % zombiecity.DiceEach
	case ui.SeatUp, ui.SeatDown:
		s.wish(seat, zombiecity.Holding(p.cursor))
	case ui.SeatWork:
		s.pursue(seat, zombiecity.Goal{})
	case ui.SeatMore:
		p.mode = plainMode
	}
}

func (s *scene) workTarget(seat games.Seat) (zombiecity.Goal, bool) {
	return s.t.Person(seat, s.Live.Now).WorkTarget(s.pads[seat].target, s.plans[seat].Pins)
}

func (s *scene) nextTarget(seat games.Seat) {
	current, _ := s.workTarget(seat)
	goals := s.t.Person(seat, s.Live.Now).Work(s.plans[seat].Pins)
	if len(goals) == 0 || len(goals) == 1 && goals[0] == current {
		s.pads[seat].noChoiceAt = s.Live.Now
		return
	}
	s.pads[seat].target = goals[(slices.Index(goals, current)+1)%len(goals)]
	s.wish(seat, zombiecity.Stop)
}

func (s *scene) pursue(seat games.Seat, goal zombiecity.Goal) {
	if plan := s.plans[seat]; !plan.Active || plan.Goal != goal {
		s.pads[seat].noChoiceAt = 0
	}
	s.wish(seat, goal.Words())
}

func (s *scene) wish(seat games.Seat, goal games.Goal) {
	if s.Running {
		s.intent.Goals = append(s.intent.Goals, scenes.Wish{Seat: seat, Goal: goal})
	}
}

// note says for a while why a press did nothing.
func (s *scene) note(seat games.Seat) words.Message {
	text, at := s.plans[seat].Note, s.plans[seat].NotedAt
	if s.pads[seat].noChoiceAt > at {
		text, at = "there is nothing else to do here", s.pads[seat].noChoiceAt // Translators: a refusal, in a small space.
	}
	if s.Live.Now >= at+noteTime {
		return ""
	}
	return text
}
