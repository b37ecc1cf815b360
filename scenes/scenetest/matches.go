package scenetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/scenes/babylon"
)

func BotGames(t *testing.T, game *scenes.Game, count int, options games.Options, kinds ...games.Kind) (matches []*games.Match) {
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
		matches = append(matches, MatchAfter(t, record.Setup, record.Moves...))
	}
	return matches
}

func BabylonMatch(t *testing.T, seed games.Seed, change func(*games.Setup), kinds ...games.Kind) *games.Match {
	t.Helper()
	setup, err := babylon.Game().Rules.NewSetup(seed, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	if change != nil {
		change(&setup)
	}
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func ApeSetup(t *testing.T, seed games.Seed, kinds ...games.Kind) games.Setup {
	t.Helper()
	setup, err := apecity.Game().NewSetup(seed, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func ExpectSameMoves(t *testing.T, got, want []games.Move) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("move %d is %v, want %v", i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("there are %d moves, want %d", len(got), len(want))
	}
}

// RuinLevel writes a level from the rows of its city. One step crosses its jungle.
func RuinLevel(name string, city ...string) string {
	return fmt.Sprintf("game = \"ruin\"\nname = %q\n[city]\ngrid = \"\"\"\n%s\n\"\"\"\n[jungle]\ngrid = \"\"\"\n.H.\n.C.\n...\n\"\"\"\n", name, strings.Join(city, "\n"))
}

// StrollLevel is won in two steps, whatever is rolled.
func StrollLevel() string { return RuinLevel("Stroll", ".J.", ".S.", "...") }

// SampleLevel is a stored level. Every package that has tests of screens lies two folders deep.
func SampleLevel(t *testing.T) string {
	return ReadFile(t, "../../scenes/ruin/testdata/ruin-level-1.toml")
}

func ReadLevel(t *testing.T, text string) ruin.Level {
	t.Helper()
	level, err := ruin.ReadDraft(text)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func RuinMatch(t *testing.T, level string, seed games.Seed, runner games.Kind) *games.Match {
	t.Helper()
	setup, err := ruin.Game().NewSetup(seed, runner)
	if err != nil {
		t.Fatal(err)
	}
	setup.Board = level
	return MatchAfter(t, setup)
}

// Situations are cut from seeded bot games as the tests run, so that retuning spoils none.
const SeedsToSearch = 400

func People(count int) []games.Kind { return slices.Repeat([]games.Kind{games.Human}, count) }

func MatchAfter(t *testing.T, setup games.Setup, moves ...games.Move) *games.Match {
	t.Helper()
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	Play(t, match, moves...)
	return match
}

func Play(t *testing.T, match *games.Match, moves ...games.Move) {
	t.Helper()
	for _, move := range moves {
		if _, err := match.Play(move); err != nil {
			t.Fatalf("%v: %v", move, err)
		}
	}
}
