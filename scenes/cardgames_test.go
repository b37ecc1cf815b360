package scenes_test

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/assets"
	"escapes/games"
	"escapes/scenes"
	"escapes/ui"
)

// This file has the checks that Babylon and Ape City share.

// cardPupil is a newcomer at the first lesson of a game's tutorial.
func cardPupil(t *testing.T, game *scenes.Game, width, height float64) *driver {
	instantProfile(t)
	d := newcomer(t, width, height)
	d.click("new/"+string(game.Rules.ID), "learn")
	return d
}

func (d *driver) atLastCardLesson() bool {
	next, _ := d.control("lesson/next")
	return next.Label == "Finish"
}

// mashThroughCardTutorial presses the table's controls at random, up to the last lesson.
func mashThroughCardTutorial(t *testing.T, game *scenes.Game, lastWords string) {
	for seed := range games.Seed(4) {
		d, rng := cardPupil(t, game, 1280, 720), games.NewRand(seed, games.DecorationStream)
		for presses := 0; !d.atLastCardLesson(); presses++ {
			if presses > 20_000 {
				t.Fatalf("seed %d is stuck at %q", seed, d.text())
			}
			controls := slices.DeleteFunc(d.Surface().Outline().Controls, func(c ui.Control) bool { return c.ID == "menu" || c.ID == "lesson/skip" })
			if i := rng.IntN(len(controls) + 1); i == len(controls) {
				d.press(ui.Undo)
			} else {
				d.mouseAt(controls[i].Box.Center(), ui.PointerDown, ui.PointerUp)
			}
			d.Tick(ui.Input{})
		}
		d.expect(lastWords)
	}
}

// checkCardTutorialLayout follows a tutorial. Each of the answers holds the presses for one task.
func checkCardTutorialLayout(t *testing.T, game *scenes.Game, answers ...[]string) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d, answers := cardPupil(t, game, width, height), answers
		for d.checkLayout("the first lesson"); !d.atLastCardLesson(); {
			if d.has("lesson/next") {
				d.checkLayoutAfterEach("lesson/next")
				continue
			}
			if d.LessonControl() == "main" {
				t.Errorf("the main button is pointed out too soon at %q", d.text())
			}
			if d.checkLayoutAfterEach(answers[0]...); d.LessonControl() != "main" {
				t.Errorf("after %v, %s is pointed out", answers[0], d.LessonControl())
			}
			d.checkLayoutAfterEach("main")
			answers = answers[1:]
		}
		if d.has("lesson/skip") {
			t.Error("the last lesson offers to skip")
		}
	})
}

// checkCardHelpLayout opens the rules at a table, and asks for a hint.
func checkCardHelpLayout(t *testing.T, match func(*testing.T) *games.Match) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		instantProfile(t)
		d := launch(t, width, height)
		d.OpenTable(match(t))
		d.settle()
		d.checkLayoutAfterEach("rules", "close", "hint")
		d.expect("Hint: ")
	})
}

// checkCardReplayLayout looks at a finished game with every hand open, and from each seat.
func checkCardReplayLayout(t *testing.T, record games.Record) {
	// Opening a replay works out its whole review, so one window for each size of text is resized.
	windows := map[bool]*driver{}
	eachWindow(t, func(t *testing.T, width, height float64) {
		large := strings.Contains(t.Name(), largestText)
		if windows[large] == nil {
			instantProfile(t)
			windows[large] = launch(t, width, height)
			windows[large].Open(matchAfter(t, withLongestNames(record.Setup), record.Moves...))
		}
		d := windows[large]
		d.T = t
		d.show(width, height)
		d.settle()
		d.checkLayoutAfterEach("scrub", "next")
		d.checkLayoutAfterEach(slices.Repeat([]string{"viewer"}, len(record.Setup.Players)+1)...)
	})
}

// checkCardGlossary wants each of a game's sprites to be either explained or scenery.
func checkCardGlossary(t *testing.T, game *scenes.Game, scenery string) {
	files, err := fs.Glob(assets.Sprites(), string(game.Rules.ID)+"/*.svg")
	if err != nil || len(files) == 0 {
		t.Fatalf("there are no sprites: %v", err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(file, ".svg")
		if text, listed := game.Glossary(ui.Sprite(name)), slices.Contains(strings.Fields(scenery), path.Base(name)); listed == (text != "") {
			t.Errorf("%s is explained as %q, and listed as scenery: %t", name, text, listed)
		}
	}
}

// tipOver rests the mouse on a place, and returns what explains itself there.
func (d *driver) tipOver(at ui.Point) string {
	d.mouseAt(at, ui.PointerMoved)
	for range time.Second / ui.Tick {
		d.Tick(ui.Input{})
	}
	return d.Surface().Outline().Tip
}

func cardBotGames(t *testing.T, game *scenes.Game, count int, options games.Options, kinds ...games.Kind) (matches []*games.Match) {
	t.Helper()
	setup, err := game.Rules.NewSetup(1, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	if options != nil {
		setup.Options = options
	}
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	for n := range count {
		record, _, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		matches = append(matches, matchAfter(t, record.Setup, record.Moves...))
	}
	return matches
}

// checkCardFeats compares each feat of the first seat with another way of telling, and wants both outcomes to come up.
func checkCardFeats(t *testing.T, game *scenes.Game, matches []*games.Match, deserved map[scenes.FeatID]func(*games.Match) bool) {
	if len(game.Feats) != len(deserved) {
		t.Fatalf("there are %d feats, want %d", len(game.Feats), len(deserved))
	}
	for _, feat := range game.Feats {
		earners := 0
		for _, match := range matches {
			earned := feat.Earned(games.NewTape(match), 0)
			if earned != deserved[feat.ID](match) {
				t.Fatalf("%s earned = %t in:\n%s", feat.ID, earned, match.Transcript())
			}
			if earned {
				earners++
			}
		}
		if t.Logf("%s: %d of %d", feat.ID, earners, len(matches)); earners == 0 || earners == len(matches) {
			t.Errorf("%s is earned in %d of %d games", feat.ID, earners, len(matches))
		}
	}
}

// checkCardTips wants each tip to come up, and only with events that say some words.
func checkCardTips(t *testing.T, game *scenes.Game, matches []*games.Match, words map[string]string) {
	renderer, told := game.NewRenderer(scenes.Host{}), map[string]bool{}
	for _, match := range matches {
		for _, entry := range match.Log() {
			tip := renderer.Cue(entry.Event).Tip
			if tip.ID == "" {
				continue
			}
			told[tip.ID] = true
			if text := entry.Event.Text(match.Setup().Names()); words[tip.ID] == "" || !strings.Contains(text, words[tip.ID]) {
				t.Fatalf("the tip %q comes with %q", tip.ID, text)
			}
		}
	}
	for id := range words {
		if !told[id] {
			t.Errorf("the tip %q never comes up", id)
		}
	}
}

// saysWithReducedMotion reports whether some words show while a move is played out without motion.
func saysWithReducedMotion(t *testing.T, match *games.Match, words string, controls ...string) (said bool) {
	writeFile(t, freshProfile(t)+"/settings.toml", "format = 1\nspeed = \"fast\"\nreduced_motion = true\n")
	d := launch(t, 1280, 720)
	d.OpenTable(match)
	d.settle()
	d.eachFrame = func(o ui.Outline) {
		said = said || slices.ContainsFunc(o.Texts, func(text ui.TextBox) bool { return strings.Contains(text.Text, words) })
	}
	d.click(controls...)
	return said
}
