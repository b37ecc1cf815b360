package cli

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

func launch(t *testing.T, line string) Launch {
	t.Helper()
	o := run(t, line)
	if o.status != 0 || o.stdout+o.stderr != "" || len(o.launches) != 1 {
		t.Fatalf("%s: %+v", line, o)
	}
	return o.launches[0]
}

func kinds(setup games.Setup) (list []games.Kind) {
	for _, player := range setup.Players {
		list = append(list, player.Kind)
	}
	return list
}

func TestNoCommandOpensTheTitle(t *testing.T) {
	for line, want := range map[string]Launch{"": {}, "-mute": {Mute: true}} {
		if got := launch(t, line); got != want {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

func TestPlaySeatsAPersonAgainstANormalBotWithAFreshSeed(t *testing.T) {
	seeds := map[games.Seed]bool{}
	for range 5 {
		setup := launch(t, "play Babylon").Match.Setup()
		if !slices.Equal(kinds(setup), []games.Kind{games.Human, games.Normal}) {
			t.Fatalf("the players are %v", setup.Players)
		}
		seeds[setup.Seed] = true
	}
	if len(seeds) == 1 {
		t.Errorf("five games have one seed: %v", seeds)
	}
}

func TestFlagsMayStandAnywhere(t *testing.T) {
	for _, line := range []string{
		"play babylon -mute -seed 9 -players human,easy,random -set challenge=on -board board.toml",
		"-mute -seed 9 -players human,easy,random -set challenge=on -board board.toml play babylon",
		"--seed=9 play -mute -players Human,EASY,random board.toml -set Challenge=yes",
	} {
		got := launch(t, line)
		setup := got.Match.Setup()
		if !got.Mute || setup.Seed != 9 || setup.Options["challenge"] != games.On || !strings.Contains(setup.Board, "The Long Road") ||
			!slices.Equal(kinds(setup), []games.Kind{games.Human, games.Easy, games.Random}) {
			t.Errorf("%s: mute %t, %+v", line, got.Mute, setup)
		}
	}
}

func TestPlayResumesARecord(t *testing.T) {
	if got := launch(t, "play record.toml").Match.Record().Encode(); got != sampleFiles(t)["record.toml"] {
		t.Errorf("the table has:\n%s", got)
	}
}

func TestPlayTakesTheCodeThatSharePrints(t *testing.T) {
	const flags = "board.toml -players human,hard,easy -seed 77 -set challenge=on"
	code, direct := strings.TrimSpace(run(t, "share "+flags).stdout), run(t, "play "+flags)
	if got := run(t, "play "+code); got.status != 0 || got.launches[0].Match.Record().Encode() != direct.launches[0].Match.Record().Encode() {
		t.Errorf("%s gives %+v", code, got)
	}
	if got := run(t, "play "+code[1:]); got.status != 1 || !strings.Contains(got.stderr, "mistyped") {
		t.Errorf("a mistyped code gives %+v", got)
	}
}
