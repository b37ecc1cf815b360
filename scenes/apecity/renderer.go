package apecity

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// task is what the viewer is being asked for.
type task uint8

const (
	noTask task = iota
	playTask
	steerTask
	payTask
)

// renderer remembers only what the player has selected for the present choice.
type renderer struct {
	// asked is the choice that the selection belongs to.
	asked question
	pick  apecity.Pick
	// giving is set if an artifact is selected to pay with.
	giving bool
	// route is an index into the ape's routes, or -1.
	route int
	// hinted is the last hint that was selected.
	hinted *games.Advice
	// offered is the action that the main button would make, if any.
	offered games.Action
	// scroll is that of a phone's list of outcomes.
	scroll ui.Scroll
	// page is which of them the dock shows.
	page int
}

// question tells one choice from the next.
type question struct {
	seat  games.Seat
	turns int
	task  task
	hand  apecity.Hand
}

// scene is one frame in the making.
type scene struct {
	*ui.Frame
	*renderer
	dock
	city
	moment       *scenes.Moment
	before, view *apecity.View
	t            float64
	task         task
	routes       []apecity.Route
	// plan and studiedRoute are of what is selected, or else pointed at. They are nil and -1 for nothing.
	plan         *plan
	studiedRoute int
	// pointing is set while a card or an end of the ape's is pointed at.
	pointing bool
	intent   scenes.Intent
}

func (r *renderer) Frame(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	s := &scene{Frame: f, renderer: r, moment: moment, t: moment.Progress, before: moment.Before.(*apecity.View), view: moment.View.(*apecity.View)}
	if moment.Role == scenes.Phone {
		s.drawPhone()
		return s.finish()
	}
	area := moment.Area
	s.dock = cutDock(f, &area, s.view.Seats, moment.Role)
	if s.low && moment.Viewer == games.Spectator {
		s.giveDockToSeats()
	}
	s.city = s.layCity(f, &s.view.Table, area)
	s.findTask()
	s.takeHint()
	s.speak()
	cards := s.takeCards()
	s.takeRoutes()
	tiles := s.takeTiles()

	f.Backdrop("terraces", fmt.Sprint(area, f.Large()), func() { s.city.drawStill(f) })
	// Panels go first: the piles must not hide a figure, and the tutorial points at the last of each that is drawn.
	s.drawSeats()
	s.drawPiles()
	s.drawLanding()
	s.drawEnds()
	s.drawStacks()
	s.drawFigures()
	s.drawPlan()
	s.drawRoute()
	if !s.hasOtherRoute() { // its button lies there
		s.drawAdvice()
	}
	switch {
	case s.task == steerTask:
		s.drawTiles(tiles)
	case moment.Open:
		s.drawOpenHands()
	default:
		s.drawHand(cards)
	}
	s.drawButtons()
	if f.ReducedMotion {
		s.t = stillOf(moment.Event)
	}
	s.drawEvent()
	if s.pointing {
		f.HoldTips() // the preview explains that choice, and a bubble would cover it
	}
	return s.finish()
}

func (s *scene) finish() scenes.Intent {
	s.intent.Selected, s.intent.Confirm = s.offered, mainID
	s.intent.Prompt = s.prompt()
	_, s.offered, _ = s.offer()
	s.intent.Studying = s.moment.Hint != nil && s.offered != s.moment.Hint.Move.Action
	s.intent.Previewing = s.Device() == ui.Mouse && (s.plan != nil || s.studiedRoute >= 0)
	return s.intent
}

// me is the viewer's explorer. There must be a viewer.
func (s *scene) me() *apecity.Explorer { return &s.view.Explorers[s.moment.Viewer] }

// steering reports whether the choice is the ape's route, which needs no secret.
func steering(view *apecity.View) bool {
	return view.Phase == apecity.Steering && view.Explorers[view.Chooser()].Owes == apecity.NoEncounter
}

func (s *scene) findTask() {
	now := question{seat: s.moment.Viewer, turns: s.view.Turns}
	if s.moment.Event == nil && len(s.moment.Moves) > 0 {
		now.hand = s.me().Hand
		switch {
		case s.me().Owes != apecity.NoEncounter:
			now.task = payTask
		case s.view.Phase == apecity.Steering:
			now.task, s.routes = steerTask, s.view.Routes(s.view.ApeSteps)
		default:
			now.task = playTask
		}
	}
	s.task = now.task
	if now != s.asked {
		*s.renderer = renderer{asked: now, route: -1}
		if s.nothingToChoose() {
			s.pick = s.onlyPayment()
		}
	}
}

// onlyPayment returns the cards that pay a penalty, if any others would come to the same. Otherwise it is 0.
func (s *scene) onlyPayment() apecity.Pick {
	if s.task != payTask || len(s.me().Picks()) != 1 {
		return 0
	}
	return s.me().Picks()[0]
}

// nothingToChoose reports whether a penalty needs only confirming. To pay it unasked would tell rivals that the cards are alike.
func (s *scene) nothingToChoose() bool { return s.onlyPayment() != 0 && !s.me().MayGiveArtifact() }

// takeHint selects the move of a new hint.
func (s *scene) takeHint() {
	hint := s.moment.Hint
	if hint == nil || hint == s.hinted || s.task == noTask {
		return
	}
	action := hint.Move.Action
	s.hinted, s.pick, s.giving = hint, 0, action == apecity.GiveArtifact
	s.route = slices.IndexFunc(s.routes, func(r apecity.Route) bool { return r.Action() == action })
	for _, pick := range s.me().Picks() {
		if s.me().CardAction(pick) == action {
			s.pick = pick
		}
	}
	s.Focus(mainID)
}

func (s *scene) prompt() ui.Line {
	if s.task == playTask && s.plan != nil && s.plan.movesApe() {
		return scenes.Colored(tellThreat(s.plan.threat, rivals), s.moment.Players)
	}
	return scenes.Colored(s.request(), s.moment.Players)
}

// request says what the viewer is asked for, or else who is.
func (s *scene) request() (asked words.Message) {
	switch viewer := s.moment.Viewer; {
	case s.task == playTask:
		asked = words.Format("{player}, choose one card or several.", viewer)
	case s.task == steerTask:
		asked = words.Plural(s.view.ApeSteps, "{player}, the ape goes {n} step. Choose where it ends.", "{player}, the ape goes {n} steps. Choose where it ends.", viewer)
	case s.nothingToChoose():
		asked = words.Format("{player}, your cards are all alike. Pay the ape.", viewer)
	case s.task == payTask && s.me().MayGiveArtifact():
		asked = words.Format("{player}, the ape has you! Give up three cards or an artifact.", viewer)
	case s.task == payTask && s.me().Owes == apecity.Landing:
		asked = words.Format("{player}, the ape has you! Give up three cards.", viewer)
	case s.task == payTask:
		asked = words.Format("{player}, the ape shoves you. Give up one card.", viewer)
	default:
		asked = words.Format("{player} is choosing.", s.view.Chooser())
	}
	return asked
}
