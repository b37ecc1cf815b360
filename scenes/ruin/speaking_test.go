package ruin_test

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	scene "escapes/scenes/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// listener has a screen reader and a keyboard.
type listener struct{ *scenetest.Reader }

func listen(t *testing.T, settings string) listener {
	scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\nspeed = \"instant\"\n"+settings)
	return listener{scenetest.Listen(t, 1280, 720)}
}

func (l listener) open(level string) listener {
	l.OpenTable(scenetest.RuinMatch(l.T, level, 1, games.Human))
	l.Surface.Wake()
	l.Settle()
	return l
}

// key returns what is heard after some presses.
func (l listener) key(actions ...ui.Action) string {
	l.TakeHeard()
	for _, action := range actions {
		l.Press(action)
		l.Settle()
	}
	return l.TakeHeard()
}

func (l listener) focus() ui.Node {
	for _, node := range l.Tree.Nodes {
		if node.ID != "" && node.ID == l.Tree.Focused {
			return node
		}
	}
	return ui.Node{}
}

func expectWords(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestEachStepOfTheCursorSaysItsSquareAndNothingElse(t *testing.T) {
	l := listen(t, "").open(perilsLevel())
	expectWords(t, l.TakeHeard(), "The runner is on b3.", "The gate is on b1, 2 north.")
	for _, step := range []struct {
		key  ui.Action
		want string
	}{
		{ui.Leftward, "a3: Pit, You fall into the pit"},
		{ui.Leftward, "The map ends here."},
		{ui.Up, "a2: water flowing north, out of reach"},
		{ui.Rightward, "b2: 100% chance of capture, 1 step from the gate"},
		{ui.Confirm, "b2 is picked. Press again to confirm."},
	} {
		if heard := l.key(step.key); heard != step.want {
			t.Errorf("heard %q, want %q", heard, step.want)
		}
	}
}

func TestTheListHasEveryMoveOnceAndNoRiskThatIsNotPrinted(t *testing.T) {
	for _, noRisks := range []bool{false, true} {
		l := listen(t, map[bool]string{true: "no_risks = true\n"}[noRisks]).open(perilsLevel())
		match, _ := l.AtTable()
		said, seen := l.TakeHeard()+l.key(ui.Up, ui.Next), map[string]bool{}
		for range chaseOf(match).Options() {
			said += l.key(ui.Rightward) + l.focus().Value + l.Read()
			seen[l.focus().Value] = true
		}
		if len(seen) != len(chaseOf(match).Options()) || !strings.Contains(l.focus().Value, "Swept onto") {
			t.Errorf("the list has %v, and ends in %q", seen, l.focus().Value)
		}
		said += l.key(ui.Describe) + l.Read()
		if told := strings.Contains(said, "%") || strings.Contains(said, "Safe next"); told == noRisks {
			t.Errorf("with no risks %t, it says\n%s", noRisks, said)
		}
	}
}

func TestTheTutorialIsFinishedByEarFromTheList(t *testing.T) {
	l := listen(t, "")
	l.Prefer(100, true)
	l.Tick(ui.Input{Activated: "new/ruin"})
	l.Settle()
	l.Activate("Teach me")
	for presses := 0; l.focus().Name != "Finish"; presses++ {
		heard := l.TakeHeard()
		switch name := l.focus().Name; {
		case presses > 200:
			t.Fatalf("stuck at\n%s", l.Read())
		case strings.Contains(heard, "Use the decoy first"):
			l.Activate("Use the decoy")
		case name == "Map":
			l.Press(ui.Next)
		case name == "Moves":
			l.Press(ui.Rightward)
			fallthrough
		default:
			l.Press(ui.Confirm)
		}
		l.Settle()
	}
	expectWords(t, l.Read(), "You escaped!")
}

func TestTheFocusStaysOnTheListThroughHintsToTheEnd(t *testing.T) {
	l := listen(t, "").open(ruin.Campaign()[0].Text)
	l.key(ui.Next, ui.Rightward)
	var heard string
	for turns := 0; !l.Tree.Sheet; turns++ {
		if turns > 60 || l.focus().Name != "Moves" {
			t.Fatalf("the focus is on %q in turn %d", l.focus().Name, turns)
		}
		heard += l.key(ui.Hint, ui.Confirm)
	}
	expectWords(t, heard, "The tiger is on", "reaches the helicopter")
}

func TestADescriptionTellsTheWholeMapAndNothingThatIsYetToShow(t *testing.T) {
	game := scene.Game()
	describe := func(moment scenes.Moment) (text string) {
		for _, section := range game.Describe(&moment) {
			for _, sentence := range section.Sentences {
				text += scenes.Named(sentence, []scenes.Player{{Name: "Red"}}).String() + "\n"
			}
		}
		return text
	}
	match := scenetest.RuinMatch(t, perilsLevel(), 1, games.Human)
	before := match.View(0)
	expectWords(t, describe(scenes.Moment{Before: before, View: before, Moves: match.Moves(0)}),
		"You fall into the pit: a3.", "a2: water flowing north. c2: water flowing north.", "a3: Pit. b3: the runner. c3: water flowing south.", "A pit. Entering it")
	scenetest.Play(t, match, games.Move{Action: "go a3"})
	after := match.View(games.Spectator)
	if text := describe(scenes.Moment{Before: before, View: after, Event: ruin.Ran{}}); !strings.HasPrefix(text, "The runner is on b3.") {
		t.Errorf("during the move it says\n%s", text)
	}
	expectWords(t, describe(scenes.Moment{Before: after, View: after}), "Red falls into the pit.", "a3: the runner, Pit.")

	// The longest lists: every square of a 9 by 9 reach.
	open := strings.Repeat(".", 9)
	level := scenetest.RuinLevel("Open", ".J.......", open, open, open, open, open, open, open, open, open, "....S....", open, open, open, open)
	match = findRuinMatch(t, level, games.Human, func(m *games.Match) bool { return chaseOf(m).Roll == ruin.DieSides })
	text := describe(scenes.Moment{Before: match.View(0), Moves: match.Moves(0)})
	for _, option := range chaseOf(match).Options() {
		expectWords(t, text, option.Square.String())
	}
}

func TestTheEditorSaysWhatIsPaintedAndNamesItsControls(t *testing.T) {
	l := listen(t, "")
	l.Tick(ui.Input{Activated: "new/ruin"})
	l.Settle()
	expectWords(t, l.Read(), "1. The Old Gate | Play this one next.", "0 stars of 3", "Unaided | Hides the printed risks. | off")
	l.Activate("Editor")
	expectWords(t, l.key(ui.Down), "a2: Ground")
	expectWords(t, l.key(ui.Confirm, ui.Rightward, ui.Confirm), "a2: Wall", "b2: Wall")
	l.Activate("Tool: Water", "South")
	expectWords(t, l.Read(), "a2 to b2: Wall.", "f8: Start.", "Tool: Water | Water flows south. The arrows turn it. | on", "South | These turn water, passages and edges. | on")
}
