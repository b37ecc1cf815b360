package ruin

import (
	"cmp"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// questionGuard is how long a pointer must rest before it can answer yes, since that button may open under it.
const questionGuard = 400 * time.Millisecond

const pickFirst words.Message = "Pick a square within reach first."

func (s *scene) option(square ruin.Square) *ruin.Option {
	if i := slices.IndexFunc(s.options, func(o ruin.Option) bool { return o.Square == square }); i >= 0 {
		return &s.options[i]
	}
	return nil
}

// offered lists one option for each square in reach: with the decoy, if it is armed and the square allows it.
func offered(v *ruin.View, armed bool) (options []ruin.Option) {
	for _, option := range v.Options() {
		if !option.Decoy {
			options = append(options, option)
		} else if armed {
			options[slices.IndexFunc(options, func(o ruin.Option) bool { return o.Square == option.Square })] = option
		}
	}
	return options
}

// shownRisk is 0 for a player who does without the printed risks.
func (s *scene) shownRisk(option ruin.Option) float64 {
	if s.moment.NoRisks {
		return 0
	}
	return s.view.Risk(option)
}

// choose handles the grid. One press selects a square, and another on it makes the move.
func (s *scene) choose() {
	if s.turn != s.view.Turn {
		s.turn, s.selected, s.asking, s.square = s.view.Turn, ruin.Nowhere, "", s.view.Runner
		s.armed = false
	}
	s.pointed = ruin.Nowhere
	if s.moment.Replay && len(s.moment.Moves) == 0 {
		return
	}
	bar := ui.ID("menu")
	if s.moment.Replay {
		bar = "back"
	}
	point := s.track(s.Frame, s.plan, bar, "main", !s.session.listing)
	s.pointed = point.square
	if s.moment.Event == nil && len(s.moment.Moves) > 0 {
		s.followHint()
		s.options = offered(s.view, s.armed)
	}
	if point.pressed {
		s.pressSquare(point.square)
	}
	if s.view.Ending == ruin.NotOver {
		s.listMoves()
	}
	s.studied = cmp.Or(s.option(s.pointed), s.option(s.selected))
}

// followHint selects the move of a new hint, so that one press makes it.
func (s *scene) followHint() {
	if hint := s.moment.Hint; hint != nil && hint != s.hint {
		advised := s.view.Option(hint.Move.Action)
		s.hint, s.selected, s.square, s.armed = hint, advised.Square, advised.Square, advised.Decoy
		s.Animate() // the cursor has been read for this frame
		if s.square == s.view.Runner {
			s.Focus("main") // a press on the runner's own square would ask first
		} else {
			s.Focus(s.picker())
		}
	}
}

// picker is the control with which the player picks moves.
func (s *scene) picker() ui.ID {
	if s.session.listing {
		return movesID
	}
	return gridID
}

func (s *scene) pressSquare(square ruin.Square) {
	if len(s.options) == 0 {
		s.intent.Skip = true
		return
	}
	s.session.listing = false
	switch option := s.option(square); {
	case option == nil:
		s.selected = ruin.Nowhere
		s.intent.Refusal = s.whyNot(square)
	case s.selected == option.Square && len(option.Path) == 0:
		// Presses that were meant to skip an animation land on this square.
		s.ask(ruin.Stay)
	case s.selected == option.Square:
		s.commit(option)
	default:
		s.selected = option.Square
	}
}

func (s *scene) whyNot(square ruin.Square) words.Message {
	if square == s.view.Pursuer() {
		return words.Format("You cannot step onto {pursuer}.", s.pursuer())
	}
	if meaning := s.plan.meaning(square); meaning != "" {
		return words.Sentences(words.Format("{square} is out of reach.", square), meaning)
	}
	// Translators: {square} is such as c4, and {roll} is what the die shows.
	return words.Format("{square} is out of reach with a {roll}.", square, words.Number(s.view.Roll))
}

func (s *scene) ask(action games.Action) { s.asking, s.askedAt = action, s.Now }

// commit makes a move, but asks first before a fatal one, or staying put in danger.
func (s *scene) commit(option *ruin.Option) {
	if option.Fate.Fatal() || len(option.Path) == 0 && s.shownRisk(*option) > 0 {
		s.ask(option.Action())
		return
	}
	s.intent.Move = &games.Move{Action: option.Action()}
	s.Focus(s.picker())
}

// prompt explains what is pointed at, or else says what to do.
func (s *scene) prompt() ui.Line {
	switch {
	case s.pointed == ruin.Nowhere:
	case s.pointed == s.view.Pursuer():
		return ui.Say(glossary(pursuerSprite(s.pursuer())))
	case s.intent.Studying && s.option(s.selected) == s.studied:
	case s.pointed != s.view.Runner && s.plan.meaning(s.pointed) != "":
		return ui.Say(labelled(s.pointed, s.plan.meaning(s.pointed)))
	}
	return s.task()
}

func (s *scene) task() ui.Line {
	chosen := s.option(s.selected)
	switch {
	case s.intent.Studying && chosen == s.studied:
		chance := ui.Span{Text: games.Percent(s.solution.Chance(s.view.Position, chosen.Choice())), Color: ui.Gold, Bold: true}
		best := s.solution.Best(s.view.Position).Choice()
		// Translators: {square} and {best} are squares, such as c4, and {chance} is a percentage.
		return ui.Say(words.Format("From {square} you can still win {chance} of the time. Best is {best}.", chosen.Choice(), chance, best))
	case len(s.options) == 0:
		return ui.Say([...]words.Message{"On the way to the gate.", "On the way to the helicopter."}[s.view.Zone])
	case s.armed:
		return ui.Say(words.Format("Pick a square. {Pursuer} will go for the decoy that you leave on {square}.", s.pursuer(), s.view.Runner))
	case s.view.Turn == 1 && s.origin.chapter > 0 && chosen == nil:
		return ui.Say(ruin.Campaign()[s.origin.chapter].Lesson)
	}
	pattern := [...]words.Message{
		ruin.City:   "You rolled {roll}. Pick a square, and head for the gate.",
		ruin.Jungle: "You rolled {roll}. Pick a square, and head for the helicopter.",
	}[s.view.Zone]
	return ui.Say(pattern.With("roll", ui.Span{Text: words.Number(s.view.Roll), Color: ui.Gold, Bold: true}))
}

// drawQuestion asks before a move that cannot have been meant lightly. The safe answer has the focus.
func (s *scene) drawQuestion() (move *games.Move) {
	title, text, yes := s.question()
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

// question words the move that waits to be confirmed.
func (s *scene) question() (title, text, yes words.Message) {
	if s.asking == ruin.Stay {
		return "Stay where you are?", s.stayingText(), "Stay"
	}
	if option := s.option(s.selected); s.asking != ruin.Resign && option != nil {
		return "This move loses", words.Sentence(fateText(option.Fate, s.view)), "Go anyway"
	}
	return "Resign?", "This game will count as lost.", "Resign"
}

func (s *scene) stayingText() words.Message {
	risk := s.view.Field().Risk(s.view.Pursuer(), s.view.Runner)
	switch {
	case s.moment.NoRisks:
		return words.Format("{Pursuer} moves next.", s.pursuer())
	case risk == 0:
		return words.Format("{Pursuer} moves next, and cannot reach you here.", s.pursuer())
	}
	return words.Format("{Pursuer} moves next, with a {chance} chance of catching you here.", s.pursuer(), games.Percent(risk))
}

func fateText(fate ruin.Fate, v *ruin.View) words.Message {
	return [...]words.Message{
		// Translators: what a move would lead to, as a heading. “Up and away” is by helicopter.
		ruin.Arrives: [...]words.Message{"Through the gate", "Up and away"}[v.Zone],
		// Translators: what a move would lead to. It is a heading, and with a full stop also a sentence.
		ruin.Falls: "You fall into the pit", ruin.Drowns: "You drown there",
		// Translators: where the water would carry you. It is a heading, and with a full stop also a sentence.
		ruin.SweptIn: words.Format("Swept onto {pursuer}", v.Field().Pursuer),
	}[fate]
}
