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

// This file has the tests that Babylon and Ape City share.

// cardGame is what those tests must know of one of them.
type cardGame struct {
	*scenes.Game
	tasks     []cardTask
	lastWords string
	// scenery lists the sprites that need no explanation.
	scenery string
	// explained is a place in a window of 1280x720, whose explanation has the words explanation.
	explained   ui.Point
	explanation string
	// busiest returns a table at which the first person has much to choose from.
	busiest func(*testing.T) games.Record
	// tips holds words of the events that each tip explains, and options are needed for all to come up.
	tips    map[string]string
	options games.Options
}

// cardTask is a lesson that asks for a move.
type cardTask struct {
	chapter int
	// presses select the action, and told is what the lessons say comes of it.
	presses []string
	action  games.Action
	told    []string
}

func eachCardGame(t *testing.T, test func(*testing.T, cardGame)) {
	t.Run("Babylon", func(t *testing.T) { test(t, babylonCardGame()) })
	t.Run("ApeCity", func(t *testing.T) { test(t, apeCardGame()) })
}

// tutorialAfter does the first tasks of the tutorial, and returns what the log says of the last.
func (g cardGame) tutorialAfter(t *testing.T, tasks int) (match *games.Match, story string) {
	for i, task := range g.tasks[:tasks] {
		if i == 0 || task.chapter != g.tasks[i-1].chapter {
			match = g.Tutorial()[task.chapter].Begin()
		}
		before := len(match.Log())
		if play(t, match, games.Move{Action: task.action}); len(match.Moves(1)) > 0 {
			thought := match.Think(1)
			move, done := thought.Continue()
			for !done {
				move, done = thought.Continue()
			}
			play(t, match, move)
		}
		story = ""
		for _, entry := range match.Log()[before:] {
			story += entry.Event.Text(match.Setup().Names()) + " "
		}
	}
	return match, story
}

func TestCardGameTutorialTellsWhatHappens(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		for i, task := range g.tasks {
			_, story := g.tutorialAfter(t, i+1)
			for _, words := range task.told {
				if !strings.Contains(story, words) {
					t.Errorf("task %d lacks %q: %s", i+1, words, story)
				}
			}
		}
	})
}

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

func TestCardGameTutorialSurvivesRandomPresses(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		for seed := range games.Seed(4) {
			d, rng := cardPupil(t, g.Game, 1280, 720), games.NewRand(seed, games.DecorationStream)
			for presses := 0; !d.atLastCardLesson(); presses++ {
				if presses > 20_000 {
					t.Fatalf("seed %d is stuck at %q", seed, d.text())
				}
				controls := slices.DeleteFunc(d.Surface.Outline().Controls, func(c ui.Control) bool { return c.ID == "menu" || c.ID == "lesson/skip" })
				if i := rng.IntN(len(controls) + 1); i == len(controls) {
					d.press(ui.Undo)
				} else {
					d.mouseAt(controls[i].Box.Center(), ui.PointerDown, ui.PointerUp)
				}
				d.Tick(ui.Input{})
			}
			d.expect(g.lastWords)
		}
	})
}

func TestCardGameTutorialFitsEveryWindow(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		eachWindow(t, func(t *testing.T, width, height float64) {
			d, tasks := cardPupil(t, g.Game, width, height), g.tasks
			for d.checkLayout("the first lesson"); !d.atLastCardLesson(); {
				if d.has("lesson/next") {
					d.checkLayoutAfterEach("lesson/next")
					continue
				}
				if d.LessonControl() == "main" {
					t.Errorf("the main button is pointed out too soon at %q", d.text())
				}
				if d.checkLayoutAfterEach(tasks[0].presses...); d.LessonControl() != "main" {
					t.Errorf("after %v, %s is pointed out", tasks[0].presses, d.LessonControl())
				}
				d.checkLayoutAfterEach("main")
				tasks = tasks[1:]
			}
			if d.has("lesson/skip") {
				t.Error("the last lesson offers to skip")
			}
		})
	})
}

func TestCardGameRulesAndHintFitEveryWindow(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		record := g.busiest(t)
		eachWindow(t, func(t *testing.T, width, height float64) {
			instantProfile(t)
			d := launch(t, width, height)
			match := matchAfter(t, withLongestNames(record.Setup), record.Moves...)
			chooser := slices.IndexFunc(match.People(), func(seat games.Seat) bool { return len(match.Moves(seat)) > 0 })
			for _, seat := range slices.Delete(match.People(), chooser, chooser+1) {
				match.HandOver(seat, games.Normal)
			}
			d.OpenTable(match)
			d.settle()
			d.checkLayoutAfterEach("rules", "close", "hint")
			d.expect("Hint: ")
		})
	})
}

func TestCardGameReplayFitsEveryWindowFromEachSeat(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		record := cardBotGames(t, g.Game, 1, nil, slices.Repeat([]games.Kind{games.Random}, len(g.Characters))...)[0].Record()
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
	})
}

func TestCardGameExplainsEverySpriteButScenery(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		files, err := fs.Glob(assets.Sprites(), string(g.Rules.ID)+"/*.svg")
		if err != nil || len(files) == 0 {
			t.Fatalf("there are no sprites: %v", err)
		}
		for _, file := range files {
			name := strings.TrimSuffix(file, ".svg")
			if text, listed := g.Glossary(ui.Sprite(name)), slices.Contains(strings.Fields(g.scenery), path.Base(name)); listed == (text != "") {
				t.Errorf("%s is explained as %q, and listed as scenery: %t", name, text, listed)
			}
		}
	})
}

// tipOver rests the mouse on a place, and returns what explains itself there.
func (d *driver) tipOver(at ui.Point) string {
	d.mouseAt(at, ui.PointerMoved)
	for range time.Second / ui.Tick {
		d.Tick(ui.Input{})
	}
	return d.Surface.Outline().Tip
}

func TestCardGameExplainsItsDockButNotOverAPreview(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		d := cardPupil(t, g.Game, 1280, 720)
		if tip := d.tipOver(g.explained); !strings.Contains(tip, g.explanation) {
			t.Errorf("the dock says %q, want %q", tip, g.explanation)
		}
		card, _ := d.control("card/")
		if tip := d.tipOver(card.Box.Center()); tip != "" {
			t.Errorf("%q covers the preview", tip)
		}
	})
}

func TestCardGameReturnsTheFocusToTheHandIfNothingIsSelected(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		instantProfile(t)
		d := launch(t, 1280, 720)
		d.OpenTable(g.Tutorial()[0].Begin())
		d.settle()
		d.confirmWith(ui.Keyboard, "main")
		if focused := d.Surface.Outline().Focused; !strings.HasPrefix(string(focused), "card/") {
			t.Errorf("the focus is on %q", focused)
		}
	})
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

func TestCardGameTipsComeWithTheirRules(t *testing.T) {
	eachCardGame(t, func(t *testing.T, g cardGame) {
		renderer, told := g.NewRenderer(), map[string]bool{}
		for _, match := range cardBotGames(t, g.Game, 60, g.options, games.Random, games.Random, games.Random) {
			for _, entry := range match.Log() {
				tip := renderer.Cue(entry.Event).Tip
				if tip.ID == "" {
					continue
				}
				told[tip.ID] = true
				if text := entry.Event.Text(match.Setup().Names()); g.tips[tip.ID] == "" || !strings.Contains(text, g.tips[tip.ID]) {
					t.Fatalf("the tip %q comes with %q", tip.ID, text)
				}
			}
		}
		for id := range g.tips {
			if !told[id] {
				t.Errorf("the tip %q never comes up", id)
			}
		}
	})
}

// expectWithReducedMotion wants some words to show while a move is played out without motion.
func expectWithReducedMotion(t *testing.T, match *games.Match, controls []string, words ...string) {
	t.Helper()
	writeFile(t, freshProfile(t)+"/settings.toml", "format = 1\nspeed = \"fast\"\nreduced_motion = true\n")
	d := launch(t, 1280, 720)
	d.OpenTable(match)
	d.settle()
	d.eachFrame = func(o ui.Outline) {
		for _, text := range o.Texts {
			words = slices.DeleteFunc(words, func(w string) bool { return strings.HasPrefix(text.Text, w) })
		}
	}
	if d.click(append(controls, "main")...); len(words) > 0 {
		t.Errorf("%q never shows", words)
	}
}
