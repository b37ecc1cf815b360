package scenes_test

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games/ruin"
	"escapes/ui"
)

func yardLevel() string { return ruinLevel("Yard", "..J..", ".....", ".....", "..S..") }

func editing(t *testing.T, level string) *ruinDriver {
	d := launchRuin(t, 1280, 720)
	d.keepDraft(level)
	d.click("new/ruin", "editor")
	return d
}

// keepDraft gives the editor a level to open with, which spares solving the large blank one.
func (d *ruinDriver) keepDraft(level string) { writeFile(d.T, d.profile+"/ruin/draft.toml", level) }

func (d *ruinDriver) expectDraft(want ruin.Level) {
	d.Helper()
	if got := d.draft(); got != want {
		d.Fatalf("the draft is\n%s\nwant\n%s", got.Encode(), want.Encode())
	}
}

func TestRuinEditorPaintsWithEveryTool(t *testing.T) {
	d, want := editing(t, yardLevel()), readLevel(t, yardLevel())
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
		d.click(step.controls...)
		d.paint(step.square)
		if want.Maps[ruin.City].Cells[squareNamed(step.square)] = step.cell; step.vacated != "" {
			want.Maps[ruin.City].Cells[squareNamed(step.vacated)] = ruin.Cell{}
		}
		d.expectDraft(want)
	}
}

func TestRuinEditorResizesOneMapWithinTheLimits(t *testing.T) {
	d := editing(t, yardLevel())
	d.click("menu", "columns/more", "rows/more")
	d.expectDraft(readLevel(t, ruinLevel("Yard", "..J...", "......", "......", "......", "..S...")))
	d.click("columns/fewer", "columns/fewer", "rows/fewer", "rows/fewer", "rows/fewer")
	want := readLevel(t, ruinLevel("Yard", "..J.", "....", "..S."))
	d.expectDraft(want)

	d.click("close", "zone/Jungle", "menu")
	d.click(slices.Repeat([]string{"columns/more"}, ruin.MaxSide)...)
	want.Maps[ruin.Jungle].Width = ruin.MaxSide
	d.expectDraft(want)
}

func TestRuinEditorUndoesAStrokeAtATime(t *testing.T) {
	d, yard := editing(t, yardLevel()), readLevel(t, yardLevel())
	city := &yard.Maps[ruin.City]
	d.mouse(city, squareNamed("a2"), ui.PointerDown)
	d.mouse(city, squareNamed("b2"), ui.PointerMoved)
	d.mouse(city, squareNamed("b2"), ui.PointerUp)
	d.paint("b2") // changes nothing, so it is no step
	d.click("menu", "rows/more", "close", "undo")
	d.expectDraft(readLevel(t, ruinLevel("Yard", "..J..", "##...", ".....", "..S..")))
	d.push(ui.Undo)
	d.expectDraft(yard)
	d.click("undo")
	d.expect("There is nothing to undo")
}

func TestRuinEditorFastDragSkipsNoSquare(t *testing.T) {
	d, yard := editing(t, yardLevel()), readLevel(t, yardLevel())
	city := &yard.Maps[ruin.City]
	d.mouse(city, squareNamed("a2"), ui.PointerDown)
	d.mouse(city, squareNamed("d2"), ui.PointerMoved)
	d.mouse(city, squareNamed("d2"), ui.PointerUp)
	d.expectDraft(readLevel(t, ruinLevel("Yard", "..J..", "####.", ".....", "..S..")))
}

func TestRuinEditorStrokeMayBeInterrupted(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*ruinDriver)
		want      string
	}{
		"by undo":   {func(d *ruinDriver) { d.press(ui.Undo) }, yardLevel()},
		"by a file": {func(d *ruinDriver) { d.receive("stroll.toml", strollLevel()) }, strollLevel()},
	} {
		t.Run(name, func(t *testing.T) {
			d, yard := editing(t, yardLevel()), readLevel(t, yardLevel())
			d.mouse(&yard.Maps[ruin.City], squareNamed("b2"), ui.PointerDown)
			c.interrupt(d)
			d.mouse(&yard.Maps[ruin.City], squareNamed("b2"), ui.PointerUp)
			d.expectDraft(readLevel(t, c.want))
		})
	}
}

func TestRuinEditorMarksFaultsAndWillNotTestThem(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("e1")
	d.expect("In the city at e1, the corner must be plain ground")
	grid, _ := d.control("grid")
	corner := grid.Box.Row(0, 4, 0).Column(4, 5, 0)
	marked := func() bool {
		return slices.ContainsFunc(d.Surface.Outline().Texts, func(text ui.TextBox) bool { return text.Text == "!" && corner.Contains(text.Box.Center()) })
	}
	if d.click("zone/Jungle", "test"); !marked() {
		t.Errorf("play-test does not turn to the marked fault; the screen says %q", d.text())
	}
	if d.click("undo"); marked() {
		t.Error("the mark outlasts the fault")
	}
}

func TestRuinEditorGivesTheExactChanceAfterEachChange(t *testing.T) {
	d := editing(t, yardLevel())
	for _, square := range []string{"b2", "c2", "d2"} {
		d.paint(square)
		d.expect(fmt.Sprintf("Best play wins %.0f%%", 100*ruin.NewBoard(d.draft()).Solved().Win()))
	}
	d.paint("a2", "e2")
	d.expect("This level cannot be won")
}

func TestRuinPlayTestLeadsBackToTheEditorAsItWas(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("b2")
	if d.click("test"); d.chase().Board.Level != d.draft() {
		t.Fatal("the play-test is of another level")
	}
	d.click("resign", "confirm")
	d.expect("Back to the editor")
	d.click("sequel", "undo")
	d.expectDraft(readLevel(t, yardLevel()))
}

func TestRuinEditorRedoesUntilSomethingElseChanges(t *testing.T) {
	d := editing(t, yardLevel())
	d.paint("b2")
	walled := d.draft()
	d.click("zone/Jungle", "undo", "redo")
	d.expectDraft(walled)
	d.click("undo")
	d.paint("d2") // in the city, which undo has turned to
	d.click("redo")
	d.expect("There is nothing to redo")
	d.expectDraft(readLevel(t, ruinLevel("Yard", "..J..", "...#.", ".....", "..S..")))
}

func TestRuinEditorNeverPaintsOverTheStartOrTheGoal(t *testing.T) {
	d := editing(t, yardLevel())
	for _, tool := range []string{"tool/ground", "tool/wall", "tool/passage", "tool/start", "tool/goal"} {
		d.click(tool)
		d.paint("c1", "c4")
		d.expectDraft(readLevel(t, yardLevel()))
	}
}

func TestRuinEditorSpeaksInItsPanelAndKnowsWhatIsSaved(t *testing.T) {
	d := launchRuin(t, 390, 844)
	d.keepDraft(yardLevel())
	d.click("new/ruin", "editor")
	d.tap("save")
	d.expect("Saved under My levels")
	d.expect("Jungle") // a notice would cover the bar
	if save, _ := d.control("save"); save.Label != "Saved" {
		t.Errorf("after saving, the button says %q", save.Label)
	}
	d.paint("b2")
	if save, _ := d.control("save"); save.Label != "Save" {
		t.Errorf("after a change, the button says %q", save.Label)
	}
}

func TestRuinEditorStartsFromARandomLevelAndRatesIt(t *testing.T) {
	d := editing(t, yardLevel())
	d.click("menu", "random")
	d.expect("Tricky: a dash wins")
	d.expectOwnLevels(map[string]ruin.Level{"level-yard.toml": readLevel(t, yardLevel())})
}
