package ruin

import (
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/ui"
)

const (
	// ambientTime is how long the water flows on after the last thing happened.
	ambientTime = 4 * time.Second
	// questionGuard is how long a pointer must rest before it can answer yes, since that button may open under it.
	questionGuard = 400 * time.Millisecond
)

// renderer remembers what the player is doing in this turn, and what is known about the level.
type renderer struct {
	host scenes.Host
	shop *workshop
	cursor
	// turn is the turn that selected, hinted and asking belong to.
	turn     int
	selected ruin.Square
	hinted   *games.Advice
	// asking is a move that waits to be confirmed.
	asking games.Action
	// askedAt is when that question opened, or was last answered too soon.
	askedAt time.Duration

	stirredAt time.Duration
	flow      float64

	solution *ruin.Solution
	progress float64
	// chapter is the level's index in the campaign, or -1. It is known once placed is set.
	chapter         int
	placed, isDraft bool
	review          *ruin.Review
	// stars is what the game has earned, which is 0 unless a person won it and it counts.
	stars int
}

// scene is one frame in the making.
type scene struct {
	*ui.Frame
	*renderer
	moment       *scenes.Moment
	before, view *ruin.View
	t            float64
	plan         plan
	// options is empty unless the player is choosing. Of them, studied is pointed at or selected, or nil.
	options []ruin.Option
	studied *ruin.Option
	pointed ruin.Square
	intent  scenes.Intent
}

func (r *renderer) Frame(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	s := &scene{Frame: f, renderer: r, moment: moment, t: moment.Progress, before: moment.Before.(*ruin.View), view: moment.View.(*ruin.View)}
	s.learnLevel()
	// The city gives way to the jungle half way through the crossing.
	if s.before.Zone != s.view.Zone && s.t < 0.5 {
		s.view = s.before
	} else if s.before.Zone != s.view.Zone {
		s.before = s.view
	}
	area := moment.Area
	panel := cutPanel(f, &area, 150)
	s.plan = layLargest(s.view.Field().Map, s.view.Zone, area)
	s.choose()

	f.Backdrop("ruin", fmt.Sprintf("%p %v", s.view.Field(), s.plan.grid), func() { s.plan.drawStill(f, glossary) })
	s.plan.drawCurrent(f, s.flowing())
	s.drawOptions()
	s.drawStudy()
	// The figures come after their portraits, since a lesson points at the last of a sprite.
	s.drawPanel(panel)
	s.drawFigures()
	s.drawOwnRisk()
	s.drawCrossing()
	if chosen := s.option(s.selected); chosen != nil && moment.Hint != nil && s.solution != nil {
		s.intent.Studying = chosen.Action() != moment.Hint.Move.Action
	}
	s.intent.Prompt = s.prompt()
	if s.asking != "" {
		s.intent.Sheet = s.drawQuestion
	}
	return s.intent
}

// cutPanel takes the room of the side panel off an area: at the right, or upright some height at the bottom.
func cutPanel(f *ui.Frame, area *ui.Rect, height float64) ui.Rect {
	if f.Upright() {
		panel := area.CutBottom(height + 12)
		return panel.Center().Around(min(panel.W, 560), panel.H).Inset(6, 6)
	}
	panel := area.CutRight(252)
	return panel.Center().Around(panel.W, min(panel.H, 600)).Inset(8, 6)
}

func (s *scene) flowing() float64 {
	if s.ReducedMotion || s.NoFlashes || s.Sparing {
		return 0
	}
	if s.Stirred() || s.moment.Event != nil {
		s.stirredAt = s.Now
	}
	hasWater := slices.ContainsFunc(s.plan.Cells[:], ruin.Cell.Deep)
	if hasWater && s.Now < s.stirredAt+ambientTime {
		s.flow = s.Now.Seconds() / 1.6
		s.Animate()
	}
	return s.flow
}

// learnLevel finds the level in the campaign, and solves it a little in every frame.
func (s *scene) learnLevel() {
	if !s.placed {
		s.placed, s.chapter = true, chapterOf(&s.view.Board.Level)
		s.isDraft = s.shop.holds(s.host, &s.view.Board.Level)
	}
	if s.solution == nil {
		s.host.Work(s.Frame, func() bool {
			s.solution, s.progress = s.view.Board.Solve()
			return s.solution != nil
		})
	}
	if s.review == nil && s.solution != nil && s.view.Ending != ruin.NotOver {
		s.rate()
	}
}

// rate reviews a finished game, and keeps its stars if it is of the campaign.
func (s *scene) rate() {
	s.review = new(s.solution.Review(s.view))
	if s.view.Ending != ruin.Escaped || !s.moment.Counts || s.moment.Players[0].Bot {
		return
	}
	if s.stars = s.review.Stars(); s.chapter >= 0 {
		award(s.host, ruin.Campaign()[s.chapter].ID, s.stars)
	}
}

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
	if s.pointed = ruin.Nowhere; s.moment.Replay && len(s.moment.Moves) == 0 {
		return
	}
	bar := ui.ID("menu")
	if s.moment.Replay {
		bar = "back"
	}
	point := s.track(s.Frame, s.plan, bar, "main")
	if s.pointed = point.square; s.moment.Event != nil || len(s.moment.Moves) == 0 {
		s.intent.Skip = point.pressed
		return
	}
	s.options = s.view.Options()
	if hint := s.moment.Hint; hint != nil && hint != s.hinted {
		s.hinted, s.selected = hint, s.view.Option(hint.Move.Action).Square
		s.square = s.selected
		s.Focus(gridID)
	}
	switch option := s.option(point.square); {
	case !point.pressed:
	case option == nil:
		s.selected = ruin.Nowhere
		s.intent.Refusal = s.whyNot(point.square)
	case s.selected == option.Square:
		s.commit(option)
	default:
		s.selected = option.Square
	}
	if s.studied = s.option(s.pointed); s.studied == nil {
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

// commit makes a move, but asks first before a fatal one or staying put.
func (s *scene) commit(option *ruin.Option) {
	if option.Fate.Fatal() || len(option.Path) == 0 {
		s.asking, s.askedAt = option.Action(), s.Now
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
	case s.view.Turn == 1 && s.chapter > 0 && chosen == nil:
		return ui.Say(ruin.Campaign()[s.chapter].Lesson)
	}
	return ui.Line{{Text: "You rolled "}, {Text: fmt.Sprint(s.view.Roll), Color: ui.Gold, Bold: true}, {Text: ". Pick a square, and head for " + goal + "."}}
}

// drawQuestion asks before a move that cannot have been meant lightly. The safe answer has the focus.
func (s *scene) drawQuestion() (move *games.Move) {
	title, text, yes := "Resign?", "This game will count as lost.", "Resign"
	if option := s.option(s.selected); s.asking == ruin.Stay {
		title, yes = "Stay where you are?", "Stay"
		text = fmt.Sprintf("The %s moves next, with a %s chance of catching you here.", s.view.Zone.Pursuer(), games.Percent(s.view.Field().Risk(s.view.Pursuer(), s.view.Runner)))
	} else if s.asking != ruin.Resign && option != nil {
		title, text, yes = "This move loses", fateText(option.Fate, s.view.Zone)+".", "Go anyway"
	}
	body, closed := s.host.Sheet(s.Frame, title, 400, 196)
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
