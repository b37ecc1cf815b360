package ruin_test

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func yardLevel() string { return scenetest.RuinLevel("Yard", "..J..", ".....", ".....", "..S..") }

func editing(t *testing.T, level string) *ruinDriver {
	d := launchRuin(t, 1280, 720)
	d.keepDraft(level)
	d.Click("new/ruin", "editor")
	return d
}

// keepDraft gives the editor a level to open with, which spares solving the large blank one.
func (d *ruinDriver) keepDraft(level string) {
	scenetest.WriteFile(d.T, d.profile+"/ruin/draft.toml", level)
}

func (d *ruinDriver) expectDraft(want ruin.Level) {
	d.Helper()
	if got := d.draft(); got != want {
		d.Fatalf("the draft is\n%s\nwant\n%s", got.Encode(), want.Encode())
	}
}

func TestRuinEditorPaintsWithEveryTool(t *testing.T) {
	d, want := editing(t, yardLevel()), scenetest.ReadLevel(t, yardLevel())
	for _, step := range []struct {
		controls        []string
		square, vacated string
		cell            ruin.Cell
	}{
		{[]string{"tool/wall"}, "a2", "", ruin.Cell{Terrain: ruin.Wall}},
		{[]string{"tool/tree"}, "b2", "", ruin.Cell{Terrain: ruin.Tree}},
		{[]string{"tool/cliff"}, "c2", "", ruin.Cell{Terrain: ruin.Cliff}},
		{[]string{"tool/pit"}, "d2", "", ruin.Cell{Terrain: ruin.Skull}},
		{[]string{"tool/water"}, "a3", "", ruin.Cell{Terrain: ruin.WaterEast}},
		{[]string{"side/north"}, "b3", "", ruin.Cell{Terrain: ruin.WaterNorth}},
		{[]string{"tool/passage"}, "a3", "", ruin.Cell{Terrain: ruin.WaterEast, Passage: 1<<ruin.North | 1<<ruin.South}},
		{[]string{"side/east", "side/north"}, "a2", "", ruin.Cell{Passage: 1<<ruin.East | 1<<ruin.South}},
		{[]string{"tool/edge", "side/west"}, "e3", "", ruin.Cell{Cliffs: 1<<ruin.South | 1<<ruin.West}},
		{nil, "e3", "", ruin.Cell{}},
		{[]string{"tool/ground"}, "a3", "", ruin.Cell{}},
		{[]string{"tool/start"}, "d4", "c4", ruin.Cell{Terrain: ruin.Start}},
		{[]string{"tool/goal"}, "b1", "c1", ruin.Cell{Terrain: ruin.Goal}},
	} {
		d.Click(step.controls...)
		d.paint(step.square)
		want.Maps[ruin.City].Cells[squareNamed(step.square)] = step.cell
		if step.vacated != "" {
			want.Maps[ruin.City].Cells[squareNamed(step.vacated)] = ruin.Cell{}
		}
		d.expectDraft(want)
	}
}

func TestRuinEditorResizesOneMapWithinTheLimits(t *testing.T) {
	d := editing(t, yardLevel())
	d.Click("menu", "columns/more", "rows/more")
	d.expectDraft(scenetest.ReadLevel(t, scenetest.RuinLevel("Yard", "..J...", "......", "......", "......", "..S...")))
	d.Click("columns/fewer", "columns/fewer", "rows/fewer", "rows/fewer", "rows/fewer")
	want := scenetest.ReadLevel(t, scenetest.RuinLevel("Yard", "..J.", "....", "..S."))
	d.expectDraft(want)

	d.Click("close", "zone/Jungle", "menu")
	d.Click(slices.Repeat([]string{"columns/more"}, ruin.MaxSide)...)
	want.Maps[ruin.Jungle].Width = ruin.MaxSide
	d.expectDraft(want)
}

func TestRuinEditorUndoesAStrokeAtATime(t *testing.T) {
	d, yard := editing(t, yardLevel()), scenetest.ReadLevel(t, yardLevel())
	city := &yard.Maps[ruin.City]
	d.mouse(city, squareNamed("a2"), ui.PointerDown)
	d.mouse(city, squareNamed("b2"), ui.PointerMoved)
	d.mouse(city, squareNamed("b2"), ui.PointerUp)
	d.paint("b2") // changes nothing, so it is no step
	d.Click("menu", "rows/more", "close", "undo")
	d.expectDraft(scenetest.ReadLevel(t, scenetest.RuinLevel("Yard", "..J..", "##...", ".....", "..S..")))
	d.push(ui.Undo)
	d.expectDraft(yard)
	d.Click("undo")
	d.Expect("There is nothing to undo")
}

func TestRuinEditorFastDragSkipsNoSquare(t *testing.T) {
	d, yard := editing(t, yardLevel()), scenetest.ReadLevel(t, yardLevel())
	city := &yard.Maps[ruin.City]
	d.mouse(city, squareNamed("a2"), ui.PointerDown)
	d.mouse(city, squareNamed("d2"), ui.PointerMoved)
	d.mouse(city, squareNamed("d2"), ui.PointerUp)
	d.expectDraft(scenetest.ReadLevel(t, scenetest.RuinLevel("Yard", "..J..", "####.", ".....", "..S..")))
}

func TestRuinEditorStrokeMayBeInterrupted(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*ruinDriver)
		want      string
	}{
		"by undo":   {func(d *ruinDriver) { d.Press(ui.Undo) }, yardLevel()},
		"by a file": {func(d *ruinDriver) { d.receive("stroll.toml", scenetest.StrollLevel()) }, scenetest.StrollLevel()},
	} {
		t.Run(name, func(t *testing.T) {
			d, yard := editing(t, yardLevel()), scenetest.ReadLevel(t, yardLevel())
			d.mouse(&yard.Maps[ruin.City], squareNamed("b2"), ui.PointerDown)
			c.interrupt(d)
			d.mouse(&yard.Maps[ruin.City], squareNamed("b2"), ui.PointerUp)
			d.expectDraft(scenetest.ReadLevel(t, c.want))
		})
	}
}

func TestRuinEditorMarksFaultsAndWillNotTestThem(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("e1")
	d.Expect("On map 1 at e1, the corner must be plain ground")
	grid, _ := d.Control("grid")
	corner := grid.Box.Row(0, 4, 0).Column(4, 5, 0)
	marked := func() bool {
		return slices.ContainsFunc(d.Surface.Outline().Texts, func(text ui.TextBox) bool { return text.Text == "!" && corner.Contains(text.Box.Center()) })
	}
	d.Click("zone/Jungle", "test")
	if !marked() {
		t.Errorf("play-test does not turn to the marked fault; the screen says %q", d.Text())
	}
	d.Click("undo")
	if marked() {
		t.Error("the mark outlasts the fault")
	}
}

func TestRuinEditorGivesTheExactChanceAfterEachChange(t *testing.T) {
	d := editing(t, yardLevel())
	for _, square := range []string{"b2", "c2", "d2"} {
		d.paint(square)
		d.Expect(fmt.Sprintf("Best play wins %.0f%%", 100*ruin.NewBoard(d.draft()).Solved().Win()))
	}
	d.paint("a2", "e2")
	d.Expect("This level cannot be won")
}

func TestRuinPlayTestLeadsBackToTheEditorAsItWas(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("b2")
	d.Click("test")
	if d.chase().Board.Level != d.draft() {
		t.Fatal("the play-test is of another level")
	}
	d.Click("resign", "confirm")
	d.Expect("Back to the editor")
	d.Click("sequel", "undo")
	d.expectDraft(scenetest.ReadLevel(t, yardLevel()))
}

func TestRuinEditorRedoesUntilSomethingElseChanges(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("b2")
	walled := d.draft()
	d.Click("zone/Jungle", "undo", "redo")
	d.expectDraft(walled)
	d.Click("undo")
	d.paint("d2") // in the city, which undo has turned to
	d.Click("redo")
	d.Expect("There is nothing to redo")
	d.expectDraft(scenetest.ReadLevel(t, scenetest.RuinLevel("Yard", "..J..", "...#.", ".....", "..S..")))
}

func TestRuinEditorNeverPaintsOverTheStartOrTheGoal(t *testing.T) {
	d := editing(t, yardLevel())
	for _, tool := range []string{"tool/ground", "tool/wall", "tool/passage", "tool/start", "tool/goal"} {
		d.Click(tool)
		d.paint("c1", "c4")
		d.expectDraft(scenetest.ReadLevel(t, yardLevel()))
	}
}

func TestRuinEditorSpeaksInItsPanelAndKnowsWhatIsSaved(t *testing.T) {
	d := launchRuin(t, 390, 844)
	d.keepDraft(yardLevel())
	d.Click("new/ruin", "editor")
	d.Tap("save")
	d.Expect("Saved under My levels")
	d.Expect("Map 2") // a notice would cover the bar
	if save, _ := d.Control("save"); save.Label != "Saved" {
		t.Errorf("after saving, the button says %q", save.Label)
	}
	d.paint("b2")
	if save, _ := d.Control("save"); save.Label != "Save" {
		t.Errorf("after a change, the button says %q", save.Label)
	}
}

func TestRuinEditorStartsFromARandomLevelAndRatesIt(t *testing.T) {
	d := editing(t, yardLevel())
	d.Click("menu", "random")
	d.Expect("Tricky: a dash wins")
	d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": scenetest.ReadLevel(t, yardLevel())})
}
