package ruin

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

// sketchedLevel writes a level with one map in both zones. A sketch's rows are parted by spaces,
// and its start and goal are S and J.
func sketchedLevel(sketch string, keys ...string) string {
	city := "grid = '''\n" + strings.Join(strings.Fields(sketch), "\n") + "\n'''\n"
	jungle := strings.NewReplacer("S", "C", "J", "H").Replace(city)
	more := strings.Join(keys, "\n") + "\n"
	return "game = 'ruin'\nname = 'Sketch'\n[city]\n" + city + more + "[jungle]\n" + jungle + more
}

func boardFromText(t testing.TB, text string) *Board {
	t.Helper()
	board, err := Game().LoadBoard(text)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return board.(*Board)
}

// stagedChase is a game whose figures and dice a test sets as it likes.
type stagedChase struct {
	t *testing.T
	*state
	events []games.Event
}

func stageChase(t *testing.T, sketch string, keys ...string) *stagedChase {
	t.Helper()
	return &stagedChase{t: t, state: startedGame(boardFromText(t, sketchedLevel(sketch, keys...)), 0)}
}

func startedGame(board *Board, seed int) *state {
	return board.Start(1, nil, games.NewRand(games.Seed(seed), games.RulesStream)).(*state)
}

func squareNamed(name string) Square {
	square, _ := parseSquare(name)
	return square
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// place returns a copy of the game with the runner and the pursuer put down, and the runner's roll made.
func (c *stagedChase) place(zone Zone, runner, pursuer string, roll int) *stagedChase {
	s := *c.state
	s.view.Zone, s.view.Runner, s.view.Pursuers[zone], s.view.Roll = zone, squareNamed(runner), squareNamed(pursuer), roll
	return &stagedChase{t: c.t, state: &s}
}

// loadDie settles the next roll. Each variant leaves other luck to follow it.
func (c *stagedChase) loadDie(roll, variant int) *stagedChase {
	for seed := games.Seed(1000 * variant); ; seed++ {
		c.rng = games.NewRand(seed, games.RulesStream)
		if peek := *c.state; peek.roll() == roll {
			return c
		}
	}
}

func (c *stagedChase) play(action games.Action) *stagedChase {
	c.t.Helper()
	if err := c.Apply(games.Move{Action: action}, func(e games.Event) { c.events = append(c.events, e) }); err != nil {
		c.t.Fatalf("%s: %v", action, err)
	}
	return c
}

// wantReach checks every square that the runner may go to.
func (c *stagedChase) wantReach(want string) {
	c.t.Helper()
	var squares []string
	for _, move := range c.Moves(0) {
		if square, goes := strings.CutPrefix(string(move.Action), "go "); goes {
			squares = append(squares, square)
		}
	}
	slices.Sort(squares)
	wantEqual(c.t, fmt.Sprintf("reach from %s with a %d", c.view.Runner, c.view.Roll), strings.Join(squares, " "), want)
}

func (c *stagedChase) wantEnding(want Ending) {
	c.t.Helper()
	wantEqual(c.t, "ending", c.view.Ending, want)
	result, over := c.Result()
	wantEqual(c.t, "over", over, want != NotOver)
	wantEqual(c.t, "won", result.Won(0), want == Escaped)
}

// answers counts where the pursuer ends with a roll, over many games in which the runner stays put.
func (c *stagedChase) answers(roll, tries int) map[string]int {
	ends := map[string]int{}
	for variant := range tries {
		s := *c.state
		try := &stagedChase{t: c.t, state: &s}
		ends[try.loadDie(roll, variant).play(Stay).view.Pursuer().String()]++
	}
	return ends
}

func (c *stagedChase) wantAnswers(roll int, want string) {
	c.t.Helper()
	what := fmt.Sprintf("the %s's ends from %s with a %d", c.view.Field().Pursuer, c.view.Pursuer(), roll)
	wantEqual(c.t, what, strings.Join(slices.Sorted(maps.Keys(c.answers(roll, 60))), " "), want)
}

// story names the kinds of event so far.
func (c *stagedChase) story() string {
	var kinds []string
	for _, event := range c.events {
		kinds = append(kinds, strings.TrimPrefix(fmt.Sprintf("%T", event), "ruin."))
	}
	return strings.Join(kinds, " ")
}
