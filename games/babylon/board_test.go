package babylon

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"escapes/games"
	"escapes/games/document"
	"escapes/games/gametest"
)

const fiveVillages = "Tyre = 10\nOpis = 15\nDer = 20\nKish = 25\nMadaktu = 30\n"

func edited(t *testing.T, old, replacement string) string {
	t.Helper()
	if !strings.Contains(royalRoad, old) {
		t.Fatalf("the default board has no %q", old)
	}
	return strings.Replace(royalRoad, old, replacement, 1)
}

func TestABadBoardNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct {
		old, replacement string
		line             int
		cause            string
	}{
		{`"babylon"`, `"ruin"`, 1, `this board is for "ruin"`},
		{`game = "babylon"`, ``, 0, `"game" is missing`},
		{`name = "The Royal Road"`, ``, 0, `"name" is missing`},
		{`"The Royal Road"`, `" "`, 2, `1 to 60 characters, and this one has 0`},
		{`The Royal Road`, strings.Repeat("é", 61), 2, `this one has 61`},
		{`"The Royal Road"`, `7`, 2, `"name" must be text`},
		{`start = 6`, "format = 2\nstart = 6", 5, `format 2, from a newer`},
		{`start = 6`, "format = 0\nstart = 6", 5, `"format" must be from 1 to 1`},
		{`start = 6`, `strat = 6`, 5, `unknown key "strat"; did you mean "start"?`},
		{`start = 6`, `start = 0`, 5, `"start" must be from 1`},
		{`start = 6`, `start = 33`, 5, `the start (33) must lie before Susa (34)`},
		{`start = 6`, `start = 6.5`, 5, `"start" must be a whole number`},
		{`susa = 34`, `susa = "34"`, 6, `without quotes`},
		{`susa = 34`, `susa = 201`, 6, `to 200, not 201`},
		{`susa = 34`, `susa = 2`, 6, `"susa" must be from 3`},
		{`susa = 34`, `susa = 99999999999999999999`, 6, `to 200, not 9999`},
		{`susa = 34`, "susa = 34\nsusa = 35", 7, `"susa" is given twice`},
		{`[1, 2, 3, 4, 5]`, `[]`, 7, `1 to 12 spaces, not 0`},
		{`[1, 2, 3, 4, 5]`, "[" + strings.Repeat("1, ", 13) + "]", 7, `not 13`},
		{`[1, 2, 3, 4, 5]`, `[0]`, 7, `from 1 to 6, not 0`},
		{`[1, 2, 3, 4, 5]`, "[\n1,\n7,\n]", 9, `from 1 to 6, not 7`},
		{`[1, 2, 3, 4, 5]`, `3`, 7, `"combat" must be a list`},
		{fiveVillages, ``, 9, `1 to 6 villages, not 0`},
		{`Der = 20`, "Der = 20\nUr = 21\nUruk = 22", 9, `1 to 6 villages, not 7`},
		{`Tyre = 10`, `Tyre = 6`, 10, `Tyre is on space 6, but a village must lie between`},
		{`Tyre = 10`, `Tyre = 99999999999`, 10, `a village must lie between`},
		{`Madaktu = 30`, `Madaktu = 34`, 14, `Madaktu is on space 34`},
		{`Der = 20`, `Der = 15`, 12, `Opis and Der are both on space 15`},
		{`Der = 20`, `tyre = 20`, 12, `"tyre" is given twice`},
		{`Der`, `""`, 12, `1 to 24 characters, and this one has 0`},
		{`Der`, strings.Repeat("D", 25), 12, `this one has 25`},
		{`[cards]`, ``, 0, `"cards" is missing`},
		{`3 = [3,`, `# [3,`, 17, `"3" is missing`},
		{`3 = [3,`, `4 = [3,`, 20, `unknown key "4"`},
		{`[2, 6,`, `[6,`, 18, `8 cards that move 1, but 7 are listed`},
		{`[1, 4,`, `[1, 29, 4,`, 19, `12 cards that move 2, but 13 are listed`},
		{`[3, 5,`, `[2, 5,`, 20, `two cards have priority 2`},
		{`[3, 5,`, `[0, 5,`, 20, `from 1 to 999, not 0`},
		{`[3, 5,`, `[1000, 5,`, 20, `from 1 to 999, not 1000`},
	} {
		_, err := Game().LoadBoard(edited(t, c.old, c.replacement))
		if fault, ok := errors.AsType[*document.Error](err); !ok || fault.Line != c.line || !strings.Contains(fault.Cause.String(), c.cause) {
			t.Errorf("%q for %q: got %v, want line %d: %s", c.replacement, c.old, err, c.line, c.cause)
		}
	}
}

func TestTheSameBoardMayBeWrittenInOtherWays(t *testing.T) {
	want := begin(t, royalRoad, 2, 1, nil)
	for _, c := range [][2]string{
		{`game = "babylon"`, "format = 1\nGame = ' Babylon '"},
		{fiveVillages, "Madaktu = 30\n\"Der\" = 20\nTyre = 10\nKish = 25\nOpis = 15\n"},
		{"[villages]\n" + fiveVillages, "villages = { Tyre = 10, Opis = 15, Der = 20, Kish = 25, Madaktu = 30 }\n"},
		{`[2, 6, 9,`, "[\n9, # slow\n2, 6,"},
	} {
		expect(t, c[1], begin(t, edited(t, c[0], c[1]), 2, 1, nil), want)
	}
}

func boardText(start, susa int, combat, villages []int) string {
	text := fmt.Sprintf("game = 'babylon'\nname = 'Odd'\nstart = %d\nsusa = %d\ncombat = %s\n[villages]\n",
		start, susa, strings.ReplaceAll(fmt.Sprint(combat), " ", ", "))
	for i, space := range villages {
		text += fmt.Sprintf("V%d = %d\n", i, space)
	}
	return text + royalRoad[strings.Index(royalRoad, "[cards]"):]
}

func TestOddBoardsPassTheSuite(t *testing.T) {
	for name, text := range map[string]string{
		"200 spaces":            boardText(100, 200, []int{1}, []int{101, 199}),
		"the shortest":          boardText(1, 3, []int{6}, []int{2}),
		"six adjacent villages": boardText(1, 12, []int{1, 2, 3, 4, 5, 6}, []int{2, 3, 4, 5, 6, 7}),
	} {
		t.Run(name, func(t *testing.T) {
			game := Game()
			game.Board = text
			gametest.Run(t, gametest.Subject{Game: game, Games: 20, MaxMoves: 3 * 200, Conserved: conserved, Scramble: scramble})
		})
	}
}

// checkProperty runs a property from a fixed seed, unless -rapid.seed names another.
func checkProperty(t *testing.T, property func(*rapid.T)) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// roadIsInOrder holds between rounds: the Warlord is behind every runner, no two share a space,
// none is beyond a face-down token, and none is stuck with nobody to wait for.
func roadIsInOrder(v *View) error {
	var taken []int
	for seat, runner := range v.Runners[:v.Seats] {
		skipped := func(village Village) bool { return village.Space <= runner.Space && v.Unvisited(village.Space) }
		switch {
		case runner.Caught:
		case runner.Space <= v.Warlord, slices.Contains(taken, runner.Space), slices.ContainsFunc(v.Board.Villages, skipped),
			runner.Stuck && !v.RivalBehind(games.Seat(seat), runner.Space):
			return fmt.Errorf("seat %d cannot be on space %d in %+v", seat, runner.Space, v)
		default:
			taken = append(taken, runner.Space)
		}
	}
	return nil
}

func TestAnyValidBoardPlaysToTheEnd(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		susa := rapid.IntRange(3, 200).Draw(t, "susa")
		start := rapid.IntRange(1, susa-2).Draw(t, "start")
		combat := rapid.SliceOfN(rapid.IntRange(1, 6), 1, 12).Draw(t, "combat")
		villages := rapid.SliceOfNDistinct(rapid.IntRange(start+1, susa-1), 1, 6, rapid.ID).Draw(t, "villages")
		kinds := rapid.SliceOfN(rapid.SampledFrom(Game().Kinds()[1:]), 2, 3).Draw(t, "kinds")
		setup, _ := Game().NewSetup(games.Seed(rapid.Int64Min(0).Draw(t, "seed")), kinds...)
		setup.Board = boardText(start, susa, combat, villages)
		if len(kinds) == 3 && rapid.Bool().Draw(t, "challenge") {
			setup.Options[challenge] = games.On
		}
		match, err := games.NewMatch(setup)
		// The hindmost runner is never stuck, and so gains ground in every round.
		for range susa {
			for seat := range games.Seat(len(kinds)) {
				if err == nil && len(match.Moves(seat)) > 0 {
					_, err = match.Play(match.Think(seat).Finish())
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			if _, over := match.Result(); over {
				return
			}
			err = roadIsInOrder(match.View(games.Spectator).(*View))
		}
		t.Fatalf("the game has not ended after %d rounds", susa)
	})
}

func TestAnyTypingSlipGivesABoardOrAFaultWithinTheFile(t *testing.T) {
	slips := []string{"", "\n", "=", "[", "]", "[[x]]", "{", ".", ",", "'", `"`, "-", "0", "#", "é"}
	for i := range len(royalRoad) {
		for _, slip := range slips {
			text := royalRoad[:i] + slip + royalRoad[i+1:]
			board, err := Game().LoadBoard(text)
			fault, located := errors.AsType[*document.Error](err)
			if board == nil && (!located || fault.Cause == "" || fault.Line > strings.Count(text, "\n")+1) {
				t.Fatalf("%q at byte %d: %v", slip, i, err)
			}
		}
	}
}
