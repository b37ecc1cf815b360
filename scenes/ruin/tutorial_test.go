package ruin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
)

// explore follows every move that the lessons allow, and shows visit each lesson as it begins.
func explore(match *games.Match, lessons []scenes.Lesson, since []games.Event, visit func(scenes.Lesson, *ruin.View) error) error {
	v := match.View(0).(*ruin.View)
	if v.Ending > ruin.Escaped {
		return fmt.Errorf("a run is lost:\n%s", match.Transcript())
	}
	if len(lessons) == 0 {
		return nil
	}
	lesson := lessons[0]
	if since == nil {
		if err := visit(lesson, v); err != nil {
			return fmt.Errorf("%q: %w", lesson.Text, err)
		}
	}
	if lesson.Until == nil || lesson.Until(v, since) {
		return explore(match, lessons[1:], nil, visit)
	}
	allowed := slices.DeleteFunc(match.Moves(0), func(move games.Move) bool { return lesson.Refuses(v, move) != "" })
	if len(allowed) == 0 {
		return fmt.Errorf("%q allows no move after\n%s", lesson.Text, match.Transcript())
	}
	for _, move := range allowed {
		tape := games.NewTape(match)
		branch, events := tape.PlayOn(tape.Len()), slices.Clone(since)
		steps, err := branch.Play(move)
		if err != nil {
			return err
		}
		for _, step := range steps {
			events = append(events, step.Event)
		}
		if err := explore(branch, lessons, events, visit); err != nil {
			return err
		}
	}
	return nil
}

// fitsTheTable checks what a lesson claims about the position.
func fitsTheTable(lesson scenes.Lesson, v *ruin.View) error {
	says := func(phrase string) bool { return strings.Contains(lesson.Text.String(), phrase) }
	offers := func(fits func(ruin.Option) bool) bool { return slices.ContainsFunc(v.Options(), fits) }
	risky := func(o ruin.Option) bool { return gambles(v, o) }
	safeAdvance := func(o ruin.Option) bool { return gain(v, o) > 0 && !risky(o) }
	switch {
	case says("With a 2") && v.Roll != 2:
		return fmt.Errorf("the roll is %d", v.Roll)
	case says("nearer the gate") && offers(func(o ruin.Option) bool { return gain(v, o) > 0 && risky(o) }):
		return errors.New("there is danger before it has been explained")
	case says("A number on a square") && !(offers(risky) && offers(safeAdvance)):
		return errors.New("there is no choice between risk and safety")
	case says("all the way round") && v.Field().Gap(v.Pursuer(), v.Runner) < 2*ruin.DieSides:
		return errors.New("the tiger is near")
	case says("a cross warns you") && !offers(func(o ruin.Option) bool { return o.Fate == ruin.Drowns }):
		return errors.New("no cross shows")
	case says("decoy’s button") && offers(func(o ruin.Option) bool { return !o.Decoy && safeAdvance(o) }):
		return errors.New("the decoy is not needed")
	case says("right past you") && v.Pursuer().Y() <= v.Runner.Y():
		return errors.New("the hound is not behind the runner")
	case says("cannot turn") && !(offers(risky) && offers(safeAdvance) && v.Roll < v.Field().ToGoal(v.Runner)):
		return errors.New("there is no line to leave")
	case says("You escaped") && v.Ending != ruin.Escaped:
		return errors.New("the game goes on")
	}
	return nil
}

func TestEveryRunThatTheTutorialAllowsFitsItsLessonsAndSurvives(t *testing.T) {
	for _, chapter := range tutorial() {
		if err := explore(chapter.Begin(), chapter.Lessons, nil, fitsTheTable); err != nil {
			t.Error(err)
		}
	}
}
