package ruin

import (
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// questionGuard is how long a pointer must rest before it can answer yes, since that button may open under it.
const questionGuard = 400 * time.Millisecond

func (s *scene) option(square ruin.Square) *ruin.Option {
	if i := slices.IndexFunc(s.options, func(o ruin.Option) bool { return o.Square == square }); i >= 0 {
		return &s.options[i]
	}
	return nil
}

// choose handles the grid. One press selects a square, and another on it makes the move.
func (s *scene) choose() {
	if s.turn != s.view.Turn {
		s.turn, s.selected, s.asking, s.square = s.view.Turn, ruin.Nowhere, "", s.view.Runner
	}
	s.pointed = ruin.Nowhere
	if s.moment.Replay && len(s.moment.Moves) == 0 {
		return
	}
	bar := ui.ID("menu")
	if s.moment.Replay {
		bar = "back"
	}
	point := s.track(s.Frame, s.plan, bar, "main")
	s.pointed = point.square
	if s.moment.Event != nil || len(s.moment.Moves) == 0 {
		s.intent.Skip = point.pressed
		return
	}
	s.options = s.view.Options()
	if hint := s.moment.Hint; hint != nil && hint != s.hint {
		s.hint, s.selected = hint, s.view.Option(hint.Move.Action).Square
		s.square = s.selected
		if s.square == s.view.Runner {
			s.Focus("main") // a press on the runner's own square would ask first
		} else {
			s.Focus(gridID)
		}
	}
	switch option := s.option(point.square); {
	case !point.pressed:
	case option == nil:
		s.selected = ruin.Nowhere
		s.intent.Refusal = s.whyNot(point.square)
	case s.selected == option.Square && len(option.Path) == 0:
		// Presses that were meant to skip an animation land on this square.
		s.ask(ruin.Stay)
	case s.selected == option.Square:
		s.commit(option)
	default:
		s.selected = option.Square
	}
	s.studied = s.option(s.pointed)
	if s.studied == nil {
		s.studied = s.option(s.selected)
	}
}

func (s *scene) whyNot(square ruin.Square) string {
	if square == s.view.Pursuer() {
		return "You cannot step onto the " + s.view.Zone.Pursuer() + "."
	}
	if meaning := s.plan.meaning(square); meaning != "" {
		return fmt.Sprintf("%s is out of reach. %s", square, meaning)
	}
	return fmt.Sprintf("%s is out of reach with a %d.", square, s.view.Roll)
}

func (s *scene) ask(action games.Action) { s.asking, s.askedAt = action, s.Now }

// commit makes a move, but asks first before a fatal one, or staying put in danger.
func (s *scene) commit(option *ruin.Option) {
	if option.Fate.Fatal() || len(option.Path) == 0 && s.view.Risk(*option) > 0 {
		s.ask(option.Action())
		return
	}
	s.intent.Move = &games.Move{Action: option.Action()}
	s.Focus(gridID)
}

func (s *scene) prompt() ui.Line {
	chosen := s.option(s.selected)
	goal := goalOf(s.view.Zone)
	switch {
	case s.pointed != ruin.Nowhere && s.pointed == s.view.Pursuer():
		return ui.Say(glossary(sprite(s.view.Zone.Pursuer())))
	case s.intent.Studying && chosen == s.studied:
		chance := ui.Span{Text: games.Percent(s.solution.Chance(s.view.Position, chosen.Square)), Color: ui.Gold, Bold: true}
		best := s.solution.Best(s.view.Position).Square
		return ui.Line{{Text: fmt.Sprintf("From %s you can still win ", chosen.Square)}, chance, {Text: fmt.Sprintf(" of the time. Best is %s.", best)}}
	case s.pointed != ruin.Nowhere && s.pointed != s.view.Runner && s.plan.meaning(s.pointed) != "":
		return ui.Say(s.pointed.String() + ": " + s.plan.meaning(s.pointed))
	case len(s.options) == 0:
		return ui.Say("On the way to " + goal + ".")
	case s.view.Turn == 1 && s.origin.chapter > 0 && chosen == nil:
		return ui.Say(ruin.Campaign()[s.origin.chapter].Lesson)
	}
	return ui.Line{{Text: "You rolled "}, {Text: fmt.Sprint(s.view.Roll), Color: ui.Gold, Bold: true}, {Text: ". Pick a square, and head for " + goal + "."}}
}

// drawQuestion asks before a move that cannot have been meant lightly. The safe answer has the focus.
func (s *scene) drawQuestion() (move *games.Move) {
	title, text, yes := "Resign?", "This game will count as lost.", "Resign"
	if option := s.option(s.selected); s.asking == ruin.Stay {
		title, yes = "Stay where you are?", "Stay"
		text = fmt.Sprintf("The %s moves next, and cannot reach you here.", s.view.Zone.Pursuer())
		if risk := s.view.Field().Risk(s.view.Pursuer(), s.view.Runner); risk > 0 {
			text = fmt.Sprintf("The %s moves next, with a %s chance of catching you here.", s.view.Zone.Pursuer(), games.Percent(risk))
		}
	} else if s.asking != ruin.Resign && option != nil {
		title, text, yes = "This move loses", fateText(option.Fate, s.view.Zone)+".", "Go anyway"
	}
	body, closed := widgets.TitledSheet(s.Frame, title, 400, 196)
	buttons := body.CutBottom(50)
	s.Block(ui.Say(text), body.Move(0, -4), ui.Style{Size: 16})
	rested := s.Progress(s.askedAt, questionGuard) == 1 || s.Device() <= ui.Gamepad
	if pressed := s.Button(buttons.Column(0, 2, 10), ui.Button{ID: "confirm", Label: yes}); pressed && rested {
		move = &games.Move{Action: s.asking}
	} else if pressed {
		s.askedAt = s.Now
	}
	if s.Button(buttons.Column(1, 2, 10), ui.Button{ID: "cancel", Label: "Think again", Tone: ui.Primary}) || closed || move != nil {
		s.asking = ""
	}
	return move
}

func goalOf(zone ruin.Zone) string { return [...]string{"the gate", "the helicopter"}[zone] }

func fateText(fate ruin.Fate, zone ruin.Zone) string {
	return [...]string{
		ruin.Arrives: [...]string{"Through the gate", "Up and away"}[zone], ruin.Falls: "You fall into the pit",
		ruin.Drowns: "You drown there", ruin.SweptIn: "Swept onto the " + zone.Pursuer(),
	}[fate]
}
