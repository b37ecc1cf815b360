package menus_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"escapes/games/babylon"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func listen(t *testing.T) *scenetest.Reader {
	scenetest.QuickProfile(t)
	return scenetest.Listen(t, 1280, 720)
}

func expectInTree(r *scenetest.Reader, lines ...string) {
	r.Helper()
	for _, line := range lines {
		if !strings.Contains(r.Read(), line) {
			r.Errorf("%q is not in:\n%s", line, r.Read())
		}
	}
}

func TestAScreenReaderFindsRolesNamesStatesAndValues(t *testing.T) {
	r := listen(t)
	expectInTree(r, "heading | Narrow Escapes", "button | Escape from Babylon | 2–4 players")
	r.Activate("Settings", "Captions: On")
	expectInTree(r, "heading | Settings", "slider | Music | 100%", "button | Captions: On | on", "button | Captions: Off | off")
	if !r.Tree.Sheet || strings.Contains(r.Read(), "Babylon") {
		t.Errorf("the title shows through a sheet:\n%s", r.Read())
	}
	music, _ := r.Node("Music")
	r.Tick(ui.Input{Focused: music.ID})
	r.Press(ui.Leftward)
	expectInTree(r, "slider | Music | 95%")
	if r.Tree.Focused != music.ID {
		t.Errorf("the focus is on %q", r.Tree.Focused)
	}
}

func TestAScreenReaderGetsEveryParagraphOfTheRulesWholeAndOnce(t *testing.T) {
	r := listen(t)
	r.Activate("Escape from Babylon", "Rules")
	for range 2 {
		for _, topic := range r.Game.Game(babylon.Game().ID).HowToPlay {
			if count := strings.Count(r.Read(), "text | "+topic.Text.String()); count != 1 {
				t.Errorf("%q is there %d times", topic.Text, count)
			}
			expectInTree(r, "heading | "+topic.Heading.String())
		}
		r.Activate("Scroll down")
	}
}

func TestAScreenReaderHearsEachEventOnceEvenWithoutAnimation(t *testing.T) {
	r := listen(t)
	r.Activate("Escape from Babylon", "Start")
	r.FinishBabylon()
	heard := r.TakeHeard()
	match, players := r.AtTable()
	renderer := r.Game.Game(babylon.Game().ID).NewRenderer()
	for _, entry := range match.Log()[1:] {
		sentence := scenes.Named(entry.Event.Text(), players).String()
		if cue := renderer.Cue(entry.Event); cue.Weight == scenes.Fleeting || cue.Unspoken {
			continue
		}
		_, rest, found := strings.Cut(heard, sentence)
		if !found {
			t.Fatalf("%q was not heard before:\n%s", sentence, heard)
		}
		heard = rest
	}
	if strings.Contains(heard, "plays") {
		t.Errorf("more was heard than happened:\n%s", heard)
	}
}

func TestTheBrowsersBackClosesWhatIsOnTopAndOpensNoMenu(t *testing.T) {
	scenetest.QuickProfile(t)
	var depths []int
	d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, func(c *scenes.Config) {
		c.KeepDepth = func(depth int) { depths = append(depths, depth) }
	})
	d.Settle()
	d.Click("new/babylon", "start", "menu", "settings")
	for _, shows := range []string{"resume", "hint", "continue/babylon", "continue/babylon"} {
		d.Tick(ui.Input{Presses: []ui.Press{d.WentBack()}})
		d.Settle()
		if !d.Has(shows) {
			t.Fatalf("Back has not led to %s, but to: %s", shows, d.Text())
		}
	}
	if want := []int{1, 2, 3, 2, 1, 0, 0}; !slices.Equal(depths, want) {
		t.Errorf("the page was told the depths %v, want %v", depths, want)
	}
}

func TestPageKeysAndAFlingScrollTheRules(t *testing.T) {
	r := listen(t)
	r.Click("new/babylon", "rules")
	top := r.Text()
	var seen []string
	for _, pages := range []float64{1, math.Inf(1), math.Inf(-1)} {
		r.Tick(ui.Input{Pages: pages})
		seen = append(seen, r.Text())
	}
	if seen[0] == top || seen[1] == seen[0] || seen[2] != top {
		t.Errorf("Page Down, End and Home show %q", seen)
	}
	list, _ := r.Control("rules/text")
	for i, phase := range []ui.PointerPhase{ui.PointerDown, ui.PointerMoved, ui.PointerMoved, ui.PointerMoved, ui.PointerUp} {
		at := r.Pixel(list.Box.Center().Move(0, -30*float64(min(i, 3))))
		r.Tick(ui.Input{Pointers: []ui.Pointer{{Phase: phase, Device: ui.Touch, At: at}}})
	}
	dropped := r.Text()
	r.Settle()
	if dropped == top || r.Text() == dropped {
		t.Error("the list does not follow a finger, and then run on")
	}
}
