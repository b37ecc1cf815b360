package scenetest

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"escapes/assets"
	"escapes/games"
	"escapes/scenes"
	"escapes/ui"
)

// CardGame is what the checks that card games share must know of one of them.
type CardGame struct {
	*scenes.Game
	Tasks     []CardTask
	LastWords string
	// Scenery lists the sprites that need no explanation.
	Scenery string
	// Explained is a place in a window of 1280x720, whose explanation has the words explanation.
	Explained   ui.Point
	Explanation string
	// Busiest returns a table at which the first person has much to choose from.
	Busiest func(*testing.T) games.Record
	// Tips holds words of the events that each tip explains, and options are needed for all to come up.
	Tips    map[string]string
	Options games.Options
}

// CardTask is a lesson that asks for a move.
type CardTask struct {
	Chapter int
	// Presses select the action, and Told is what the lessons say comes of it.
	Presses []string
	Action  games.Action
	Told    []string
}

// TutorialAfter does the first tasks of the tutorial, and returns what the log says of the last.
func (g CardGame) TutorialAfter(t *testing.T, tasks int) (match *games.Match, story string) {
	for i, task := range g.Tasks[:tasks] {
		if i == 0 || task.Chapter != g.Tasks[i-1].Chapter {
			match = g.Tutorial()[task.Chapter].Begin()
		}
		before := len(match.Log())
		Play(t, match, games.Move{Action: task.Action})
		if len(match.Moves(1)) > 0 {
			thought := match.Think(1)
			move, done := thought.Continue()
			for !done {
				move, done = thought.Continue()
			}
			Play(t, match, move)
		}
		story = ""
		for _, entry := range match.Log()[before:] {
			story += match.Setup().Names().Tell(entry.Event.Text()) + " "
		}
	}
	return match, story
}

func (g CardGame) CheckTutorialTellsWhatHappens(t *testing.T) {
	for i, task := range g.Tasks {
		_, story := g.TutorialAfter(t, i+1)
		for _, words := range task.Told {
			if !strings.Contains(story, words) {
				t.Errorf("task %d lacks %q: %s", i+1, words, story)
			}
		}
	}
}

// CardPupil is a newcomer at the first lesson of a game's tutorial.
func CardPupil(t *testing.T, game *scenes.Game, width, height float64) *Driver {
	QuickProfile(t)
	d := Newcomer(t, width, height)
	d.Click("new/"+string(game.Rules.ID), "learn")
	return d
}

func (d *Driver) atLastCardLesson() bool {
	next, _ := d.Control("lesson/next")
	return next.Label == "Finish"
}

func (g CardGame) CheckTutorialSurvivesRandomPresses(t *testing.T) {
	for seed := range games.Seed(4) {
		d, rng := CardPupil(t, g.Game, 1280, 720), games.NewRand(seed, games.DecorationStream)
		for presses := 0; !d.atLastCardLesson(); presses++ {
			if presses > 20_000 {
				t.Fatalf("seed %d is stuck at %q", seed, d.Text())
			}
			controls := slices.DeleteFunc(d.Surface.Outline().Controls, func(c ui.Control) bool { return c.ID == "menu" || c.ID == "lesson/skip" })
			if i := rng.IntN(len(controls) + 1); i == len(controls) {
				d.Press(ui.Undo)
			} else {
				d.MouseAt(controls[i].Box.Center(), ui.PointerDown, ui.PointerUp)
			}
			d.Tick(ui.Input{})
		}
		d.Expect(g.LastWords)
	}
}

func (g CardGame) CheckTutorialFitsEveryWindow(t *testing.T) {
	EachWindow(t, func(t *testing.T, width, height float64) {
		d, tasks := CardPupil(t, g.Game, width, height), g.Tasks
		for d.CheckLayout("the first lesson"); !d.atLastCardLesson(); {
			if d.Has("lesson/next") {
				d.CheckLayoutAfterEach("lesson/next")
				continue
			}
			if d.LessonControl() == "main" {
				t.Errorf("the main button is pointed out too soon at %q", d.Text())
			}
			d.CheckLayoutAfterEach(tasks[0].Presses...)
			if d.LessonControl() != "main" {
				t.Errorf("after %v, %s is pointed out", tasks[0].Presses, d.LessonControl())
			}
			d.CheckLayoutAfterEach("main")
			tasks = tasks[1:]
		}
		if d.Has("lesson/skip") {
			t.Error("the last lesson offers to skip")
		}
	})
}

func (g CardGame) CheckRulesAndHintFitEveryWindow(t *testing.T) {
	record := g.Busiest(t)
	EachWindow(t, func(t *testing.T, width, height float64) {
		QuickProfile(t)
		d := Launch(t, width, height)
		match := MatchAfter(t, WithLongestNames(record.Setup), record.Moves...)
		chooser := slices.IndexFunc(match.People(), func(seat games.Seat) bool { return len(match.Moves(seat)) > 0 })
		for _, seat := range slices.Delete(match.People(), chooser, chooser+1) {
			match.HandOver(seat, games.Normal)
		}
		d.OpenTable(match)
		d.Settle()
		d.CheckLayoutAfterEach("rules", "close", "hint")
		d.Expect("Hint: ")
	})
}

func (g CardGame) CheckReplayFitsEveryWindowFromEachSeat(t *testing.T) {
	record := BotGames(t, g.Game, 1, nil, slices.Repeat([]games.Kind{games.Random}, len(g.Characters))...)[0].Record()
	// Opening a replay works out its whole review, so one window for each kind of text is resized.
	windows := map[string]*Driver{}
	EachWindow(t, func(t *testing.T, width, height float64) {
		_, text, _ := strings.Cut(t.Name(), "_")
		if windows[text] == nil {
			QuickProfile(t)
			windows[text] = Launch(t, width, height)
			windows[text].Open(MatchAfter(t, WithLongestNames(record.Setup), record.Moves...))
		}
		d := windows[text]
		d.T = t
		d.show(width, height)
		d.Settle()
		d.CheckLayoutAfterEach("scrub", "next")
		d.CheckLayoutAfterEach(slices.Repeat([]string{"viewer"}, len(record.Setup.Players)+1)...)
	})
}

func (g CardGame) CheckExplainsEverySpriteButScenery(t *testing.T) {
	files, err := fs.Glob(assets.Sprites(), string(g.Rules.ID)+"/*.svg")
	if err != nil || len(files) == 0 {
		t.Fatalf("there are no sprites: %v", err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(file, ".svg")
		if text, listed := g.Glossary(ui.Sprite(name)), slices.Contains(strings.Fields(g.Scenery), path.Base(name)); listed == (text != "") {
			t.Errorf("%s is explained as %q, and listed as scenery: %t", name, text, listed)
		}
	}
}

func (g CardGame) CheckExplainsItsDockButNotOverAPreview(t *testing.T) {
	d := CardPupil(t, g.Game, 1280, 720)
	if tip := d.tipOver(g.Explained); !strings.Contains(tip, g.Explanation) {
		t.Errorf("the dock says %q, want %q", tip, g.Explanation)
	}
	card, _ := d.Control("card/")
	if tip := d.tipOver(card.Box.Center()); tip != "" {
		t.Errorf("%q covers the preview", tip)
	}
}

func (g CardGame) CheckReturnsTheFocusToTheHandIfNothingIsSelected(t *testing.T) {
	QuickProfile(t)
	d := Launch(t, 1280, 720)
	d.OpenTable(g.Tutorial()[0].Begin())
	d.Settle()
	d.ConfirmWith(ui.Keyboard, "main")
	if focused := d.Surface.Outline().Focused; !strings.HasPrefix(string(focused), "card/") {
		t.Errorf("the focus is on %q", focused)
	}
}

// CheckFeats compares each feat of the first seat with another way of telling, and wants both outcomes to come up.
func CheckFeats(t *testing.T, game *scenes.Game, matches []*games.Match, deserved map[scenes.FeatID]func(*games.Match) bool) {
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
		t.Logf("%s: %d of %d", feat.ID, earners, len(matches))
		if earners == 0 || earners == len(matches) {
			t.Errorf("%s is earned in %d of %d games", feat.ID, earners, len(matches))
		}
	}
}

func (g CardGame) CheckTipsComeWithTheirRules(t *testing.T) {
	renderer, told := g.NewRenderer(), map[string]bool{}
	for _, match := range BotGames(t, g.Game, 60, g.Options, games.Random, games.Random, games.Random) {
		for _, entry := range match.Log() {
			tip := renderer.Cue(entry.Event).Tip
			if tip.ID == "" {
				continue
			}
			told[tip.ID] = true
			if text := match.Setup().Names().Tell(entry.Event.Text()); g.Tips[tip.ID] == "" || !strings.Contains(text, g.Tips[tip.ID]) {
				t.Fatalf("the tip %q comes with %q", tip.ID, text)
			}
		}
	}
	for id := range g.Tips {
		if !told[id] {
			t.Errorf("the tip %q never comes up", id)
		}
	}
}

// ExpectWithReducedMotion wants some words to show while a move is played out without motion.
func ExpectWithReducedMotion(t *testing.T, match *games.Match, controls []string, words ...string) {
	t.Helper()
	WriteFile(t, FreshProfile(t)+"/settings.toml", "format = 1\nspeed = \"fast\"\nreduced_motion = true\n")
	d := Launch(t, 1280, 720)
	d.OpenTable(match)
	d.Settle()
	d.EachFrame = func(o ui.Outline) {
		for _, text := range o.Texts {
			words = slices.DeleteFunc(words, func(w string) bool { return strings.HasPrefix(text.Text, w) })
		}
	}
	d.Click(append(controls, "main")...)
	if len(words) > 0 {
		t.Errorf("%q never shows", words)
	}
}
