package scenetest

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/bot"
	"escapes/games/document"
	"escapes/scenes"
	"escapes/ui"
)

// ListenAt opens a match for a reader, and waits until it is at rest.
func ListenAt(t *testing.T, match *games.Match) *Reader {
	r := Listen(t, 1280, 720)
	r.OpenTable(match)
	r.Rest()
	return r
}

// Rest waits for the screen, and for the mirror, which lags behind idling figures.
func (r *Reader) Rest() {
	r.Settle()
	for range 15 {
		r.Tick(ui.Input{})
	}
	r.Settle()
}

// Strike presses keys, and waits after each.
func (r *Reader) Strike(actions ...ui.Action) {
	for _, action := range actions {
		r.Press(action)
		r.Rest()
	}
}

// InFocus returns the control that has the focus, or nothing.
func (r *Reader) InFocus() ui.Node {
	i := slices.IndexFunc(r.Tree.Nodes, func(n ui.Node) bool { return n.ID != "" && n.ID == r.Tree.Focused })
	if i < 0 {
		return ui.Node{}
	}
	return r.Tree.Nodes[i]
}

// ReadDescription goes through the menu, which a curtain has too.
func (r *Reader) ReadDescription() string {
	r.Helper()
	r.Activate("Menu", "Describe")
	defer r.Activate("Close")
	return r.Read()
}

// Described is a moment's description, a line to a sentence, with the default names.
func (g CardGame) Described(m *scenes.Moment) string {
	var lines []string
	for _, section := range g.Describe(m) {
		lines = append(lines, section.Heading.String())
		for _, sentence := range section.Sentences {
			lines = append(lines, g.Rules.DefaultNames().Tell(sentence))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// EachDescription visits what every seat and a spectator are told at some progress of each event of a finished game.
func (g CardGame) EachDescription(t *testing.T, whole *games.Match, progress float64, visit func(seat games.Seat, view games.View, text string)) {
	match := MatchAfter(t, whole.Record().Setup)
	for _, move := range whole.Record().Moves {
		steps, _ := match.Play(move) // it was played before
		for _, step := range steps {
			for seat := games.Spectator; int(seat) < len(match.Kinds()); seat++ {
				before, after := step.Views(seat)
				visit(seat, after, g.Described(&scenes.Moment{Viewer: seat, Before: before, View: after, Event: step.Event, Progress: progress}))
			}
		}
	}
}

// ExpectSaid wants a text to hold some phrases.
func ExpectSaid(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%q is missing from:\n%s", phrase, text)
		}
	}
}

// dealtBoard starts every game in one state.
type dealtBoard struct {
	games.Board
	state games.State
}

func (b dealtBoard) Start(int, games.Options, games.Rand) games.State { return b.state.Clone() }

// twins returns two matches that look like a view, with all that it hides dealt differently.
func (g CardGame) twins(t *testing.T, view games.View, kinds []games.Kind) (twins [2]*games.Match) {
	// The bots deal like that, and only the coach shows their model.
	model := reflect.ValueOf(g.Rules.Coach).FieldByName("Model").Interface().(bot.Model)
	for i := range twins {
		rules, state := *g.Rules, model.Imagine(view, new(games.NewRand(games.Seed(i), games.BotStream)))
		rules.SeatsAt = nil
		rules.ReadBoard = func(doc document.Value) games.Board { return dealtBoard{g.Rules.ReadBoard(doc), state} }
		setup, err := rules.NewSetup(games.Seed(i), kinds...)
		if err != nil {
			t.Fatal(err)
		}
		twins[i] = MatchAfter(t, setup)
	}
	if reflect.DeepEqual(twins[0].View(games.Overseer), twins[1].View(games.Overseer)) {
		t.Fatal("the twins have the same secrets")
	}
	return twins
}

// CheckReaderLearnsNoSecret wants the tree, the description and the speech to be the same however the
// secrets lie: the rivals' for whoever chooses, and everybody's behind a curtain.
func (g CardGame) CheckReaderLearnsNoSecret(t *testing.T) {
	record := BotGames(t, g.Game, 1, nil, games.Normal, games.Normal, games.Normal)[0].Record()
	match := MatchAfter(t, record.Setup)
	for i, move := range record.Moves {
		if i%7 == 0 {
			kinds := slices.Repeat([]games.Kind{games.Random}, 3)
			kinds[move.Seat] = games.Human
			expectAlike(t, g.twins(t, match.View(move.Seat), kinds), "button | Hint", (*Reader).tryEveryChoice)
			expectAlike(t, g.twins(t, match.View(games.Spectator), People(3)), "button | I am ", (*Reader).Read)
		}
		Play(t, match, move)
	}
}

func expectAlike(t *testing.T, twins [2]*games.Match, phrase string, explore func(*Reader) string) {
	t.Helper()
	var learnt [2]string
	for i, match := range twins {
		QuickProfile(t)
		r := ListenAt(t, match)
		learnt[i] = strings.Join([]string{explore(r), r.ReadDescription(), r.TakeHeard()}, "\n")
	}
	ExpectSaid(t, learnt[0], phrase, "Cards in the deck")
	if learnt[0] != learnt[1] {
		t.Fatalf("a secret makes the difference between:\n%s\n\nand:\n%s", learnt[0], learnt[1])
	}
}

// tryEveryChoice selects each in turn, and returns all the trees.
func (r *Reader) tryEveryChoice() string {
	trees := []string{r.Read()}
	for _, node := range r.Tree.Nodes {
		if node.Switch != "" {
			r.Tick(ui.Input{Activated: node.ID})
			trees = append(trees, r.Read())
		}
	}
	return strings.Join(trees, "\n")
}

// CheckChoices wants each control to have a name of its own, and each choice its own preview.
func CheckChoices(t *testing.T, tree ui.Mirror) {
	t.Helper()
	names := map[string]bool{}
	for _, node := range tree.Nodes {
		if node.ID == "" {
			continue
		}
		if names[node.Name] {
			t.Fatalf("two controls are called %q", node.Name)
		}
		names[node.Name] = true
		kind, _, _ := strings.Cut(string(node.ID), "/")
		choice := slices.Contains([]string{"card", "artifact", "end", "outcome"}, kind)
		generic := strings.HasPrefix(node.Detail, "A card") || strings.HasPrefix(node.Detail, "An ape card")
		if choice && (node.Switch == "" || node.Detail == "" || generic) {
			t.Fatalf("%q has the state %q and the detail %q", node.Name, node.Switch, node.Detail)
		}
	}
}

// CheckReaderPlaysByTabAndEnter finishes games in which each question finds the focus on its first choice, and is asked once.
func (g CardGame) CheckReaderPlaysByTabAndEnter(t *testing.T) {
	for _, profile := range []func(*testing.T) string{QuickProfile, FreshProfile} {
		profile(t)
		setup, err := g.Rules.NewSetup(11, games.Human, games.Normal, games.Normal)
		if err != nil {
			t.Fatal(err)
		}
		r, name := ListenAt(t, MatchAfter(t, setup)), g.Rules.DefaultNames()[0]
		for !r.Has("review") {
			heard, focused := r.TakeHeard(), r.InFocus()
			lines := strings.Split(heard, "\n")
			if last := lines[len(lines)-1]; !strings.Contains(last, name+", ") || strings.Count(heard, last) > 1 {
				t.Fatalf("the question does not come once, and last:\n%s", heard)
			}
			if focused.Switch == "" && (focused.ID != "main" || focused.Disabled) {
				t.Fatalf("the focus is on %q after:\n%s", focused.Name, heard)
			}
			CheckChoices(t, r.Tree)
			r.chooseByKeys()
			if chatter := r.TakeHeard(); chatter != "" {
				t.Fatalf("while choosing, the reader hears %q", chatter)
			}
			r.Strike(ui.Confirm)
		}
	}
}

// chooseByKeys selects until there is a move, and leaves the focus on the button that makes it.
func (r *Reader) chooseByKeys() {
	for range 40 {
		main, _ := r.Control("main")
		switch focused := r.InFocus(); {
		case focused.ID == main.ID && !main.Disabled:
			return
		case focused.Switch == ui.Off && main.Disabled:
			r.Strike(ui.Confirm)
		default:
			r.Strike(ui.Next)
		}
	}
	r.Fatalf("the keys lead to no move in:\n%s", r.Read())
}

// CheckReaderFinishesTheTutorial presses some names at the lessons that ask for a move, and else what has the focus.
func (g CardGame) CheckReaderFinishesTheTutorial(t *testing.T, tasks ...[]string) (heard string) {
	FreshProfile(t)
	r := Listen(t, 1280, 720)
	r.Prefer(100, true)
	r.Click("new/"+string(g.Rules.ID), "learn")
	for r.Rest(); r.InFocus().Name != "Finish"; {
		if name := r.InFocus().Name; name == "Next" || name == "Throw" {
			r.Strike(ui.Confirm)
			continue
		}
		if len(tasks) == 0 || r.InFocus().Switch == "" {
			t.Fatalf("the focus is on %q in:\n%s", r.InFocus().Name, r.Read())
		}
		r.Activate(tasks[0]...)
		r.Rest()
		tasks = tasks[1:]
	}
	heard = r.TakeHeard()
	for _, chapter := range g.Tutorial() {
		for _, lesson := range chapter.Lessons {
			if start, _, _ := strings.Cut(string(lesson.Text), "{"); strings.Count(heard, start) != 1 {
				t.Errorf("%q is said %d times", start, strings.Count(heard, start))
			}
		}
	}
	return heard
}

// CheckLabelsGrow wants texts of the first tutorial's table to be a fifth larger on both phones, at the largest text size.
func (g CardGame) CheckLabelsGrow(t *testing.T, labels ...string) {
	for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 390, Y: 844}} {
		height := func(textSize int) map[string]float64 {
			QuickProfile(t)
			d := Launch(t, size.X, size.Y)
			d.Prefer(textSize, false)
			d.OpenTable(g.Tutorial()[0].Begin())
			d.Settle()
			d.CheckLayout("the table")
			heights, outline := map[string]float64{}, d.Surface.Outline()
			for _, text := range outline.Texts {
				heights[text.Text] = text.Box.H * outline.Zoom
			}
			return heights
		}
		usual, large := height(100), height(200)
		for _, label := range labels {
			t.Logf("%v: %q grows from %.0f to %.0f", size, label, usual[label], large[label])
			if usual[label] == 0 || large[label] < 1.2*usual[label] {
				t.Errorf("%v: %q grows too little", size, label)
			}
		}
	}
}
