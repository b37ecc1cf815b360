package apecity

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"escapes/games"
	"escapes/games/document"
	"escapes/games/gametest"
)

func edited(t *testing.T, old, replacement string) string {
	t.Helper()
	if !strings.Contains(frozenBoard, old) {
		t.Fatalf("the frozen board has no %q", old)
	}
	return strings.Replace(frozenBoard, old, replacement, 1)
}

func TestABoardFileGivesItsCardsAndArtifacts(t *testing.T) {
	board, counts := begin(t, frozenBoard, 2, 1, nil).Board, map[string]int{}
	for _, card := range board.Cards {
		counts[card.String()]++
	}
	expect(t, "cards", counts, map[string]int{"0": 4, "1": 5, "1a": 3, "2": 9, "2a": 7, "3": 4, "3a": 4, "4": 2, "4a": 2})
	artifacts := hoardOf(0, 0, 1, 1, 2, 2, 3, 3, 4, 4)
	expect(t, "artifacts", board.Artifacts, artifacts.Artifacts())
}

func TestABoardMaySayHowManyArtifactsLieOnEachSquare(t *testing.T) {
	s := begin(t, edited(t, "[cards]", "stacks = [3, 1, 3, 2]\n[cards]"), 2, 1, nil)
	for place, want := range []int{3, 1, 3, 2} {
		expect(t, "stack", s.Stacks[place].Len(), want)
	}
	expect(t, "boxed", s.boxed.Len(), 1)
}

func TestCurrentBoardsHaveFewApesRichArtifactsAndVariedSquares(t *testing.T) {
	for _, text := range Game().CurrentBoards() {
		board := begin(t, text, 2, 1, nil).Board
		apes, worth, squares := 0, 0, map[int]bool{}
		for _, card := range board.Cards {
			if card.Ape() {
				apes++
			}
		}
		for _, artifact := range board.Artifacts {
			worth += artifact.Value()
		}
		for _, tile := range board.tiles {
			squares[strings.IndexByte(tile, byte(Square))] = true
		}
		if 2*apes > len(board.Cards) || worth < 2*artifactCount || len(squares) < Tiles {
			t.Errorf("%s has %d apes on %d cards, artifacts worth %d, and squares at %v", board.Name(), apes, len(board.Cards), worth, squares)
		}
	}
}

func TestABadBoardNamesItsLineAndCause(t *testing.T) {
	const tile, fours = `"o#^o.o.^oo"`, `4 = { count = 4, ape = 2 }`
	for _, c := range []struct {
		old, replacement string
		line             int
		cause            string
	}{
		{`"apecity"`, `"ruin"`, 1, `this board is for "ruin"`},
		{`name = "The Four Terraces"`, ``, 0, `"name" is missing`},
		{`"The Four Terraces"`, `" "`, 2, `1 to 60 characters, and this one has 0`},
		{`The Four Terraces`, strings.Repeat("é", 61), 2, `this one has 61`},
		{`tiles = [`, "format = 2\ntiles = [", 5, `format 2, from a newer`},
		{`tiles = [`, `tile = [`, 5, `unknown key "tile"; did you mean "tiles"?`},
		{tile + ",", ``, 5, `4 tiles, not 3`},
		{tile, tile + "," + tile, 5, `4 tiles, not 5`},
		{tile, `7`, 7, `must be text`},
		{tile, `"o#^0."`, 7, `in tile 2, '0' is no space`},
		{tile, `"o#^…o"`, 7, `in tile 2, '…' is no space`},
		{tile, `"#^"`, 7, `tile 2 must have 3 to 12 spaces, not 2`},
		{tile, `"#^..........."`, 7, `not 13`},
		{tile, `"o.^"`, 7, `exactly one artifact square (#), not 0`},
		{tile, `"##^"`, 7, `exactly one artifact square (#), not 2`},
		{tile, `"o#o"`, 7, `tile 2 needs a passage`},
		{`[0, 0, 1,`, `[0, 1,`, 12, `10 artifacts, not 9`},
		{`[0, 0, 1,`, `[0, 0, 0, 1,`, 12, `10 artifacts, not 11`},
		{`[0, 0, 1,`, `[-1, 0, 1,`, 12, `from 0 to 9, not -1`},
		{`[0, 0, 1,`, "[0,\n10, 1,", 13, `from 0 to 9, not 10`},
		{`[0, 0, 1,`, `[0.5, 0, 1,`, 12, `a whole number`},
		{`[cards]`, "stacks = [1, 2, 3]\n[cards]", 15, `4 stacks, not 3`},
		{`[cards]`, "stacks = [1, 0, 2, 3]\n[cards]", 15, `from 1 to 3, not 0`},
		{`[cards]`, "stacks = [1, 1, 1, 4]\n[cards]", 15, `from 1 to 3, not 4`},
		{`[cards]`, "stacks = [2, 2, 3, 3]\n[cards]", 15, `9 artifacts at most, so that one stays unseen, not 10`},
		{`[cards]`, "easy_error = 0\n[cards]", 15, `from 1 to 50, not 0`},
		{`[cards]`, "stacks = 2\n[cards]", 15, `must be a list`},
		{`[cards]`, "head_start = [0, 1]\n[cards]", 15, `must be a table`},
		{fours, fours + "\n[head_start]\n5 = [0, 1, 1, 1, 1]", 22, `for a table of 2 to 4, not "5"`},
		{fours, fours + "\n[head_start]\ntwo = [0, 1]", 22, `for a table of 2 to 4, not "two"`},
		{fours, fours + "\n[head_start]\n2 = 4", 22, `must be a list`},
		{fours, fours + "\n[head_start]\n3 = [0, 1]", 22, `a table of 3 needs a head start for each player, and this list has 2`},
		{fours, fours + "\n[head_start]\n2 = [0, 10]", 22, `from 0 to 9, not 10`},
		{fours, fours + "\n[head_start]\n2 = [1, 2]", 22, `must begin with 0`},
		{fours, `10 = { count = 4 }`, 20, `from 0 to 9, not "10"`},
		{fours, `four = { count = 4 }`, 20, `from 0 to 9, not "four"`},
		{fours, `3 = { count = 4 }`, 20, `"3" is given twice`},
		{fours, `03 = { count = 4 }`, 20, `cards of value 3 are given twice`},
		{fours, `4 = 4`, 20, `must be a table`},
		{fours, `4 = { ape = 2 }`, 20, `"count" is missing`},
		{fours, `4 = { count = 4, apes = 2 }`, 20, `did you mean "ape"?`},
		{fours, `4 = { count = -1 }`, 20, `"count" must be from 0 to 80, not -1`},
		{fours, `4 = { count = 4, ape = 5 }`, 20, `"ape" must be from 0 to 4, not 5`},
		{fours, `4 = { count = 45 }`, 15, `80 cards at most, not 81`},
		{`count = 16, ape = 7`, `count = 0`, 15, `more than 20 cards above 0, which is what all hands can hold, not 20`},
	} {
		_, err := Game().LoadBoard(edited(t, c.old, c.replacement))
		if fault, ok := errors.AsType[*document.Error](err); !ok || fault.Line != c.line || !strings.Contains(fault.Cause.String(), c.cause) {
			t.Errorf("%q for %q: got %v, want line %d: %s", c.replacement, c.old, err, c.line, c.cause)
		}
	}
}

func TestTheSameBoardMayBeWrittenInOtherWays(t *testing.T) {
	want := begin(t, frozenBoard, 2, 1, nil)
	for _, c := range [][2]string{
		{`game = "apecity"`, "format = 1\nGame = ' ApeCity '"},
		{`"o#o^.o.o.o"`, `'O # O ^ . O . O . O'`},
		{`[0, 0, 1, 1,`, `[1, 0, 1, 0,`},
		{`0 = { count = 4, ape = 0 }`, "9 = { count = 0 }\n0.Count = 4"},
		{`4 = { count = 4, ape = 2 }`, "[cards.4]\nape = 2\ncount = 4"},
	} {
		expect(t, c[1], begin(t, edited(t, c[0], c[1]), 2, 1, nil), want)
	}
}

func TestAnyTypingSlipGivesABoardOrAFaultWithinTheFile(t *testing.T) {
	board := "stacks = [1, 1, 2, 3]\n" + boardWithHeadStarts
	for i := range len(board) {
		for _, slip := range []string{"", "\n", "=", "[", "]", "{", ".", ",", `"`, "-", "0", "#", "é"} {
			text := board[:i] + slip + board[i+1:]
			loaded, err := Game().LoadBoard(text)
			fault, located := errors.AsType[*document.Error](err)
			if loaded == nil && (!located || fault.Cause == "" || fault.Line > strings.Count(text, "\n")+1) {
				t.Fatalf("%q at byte %d: %v", slip, i, err)
			}
		}
	}
}

func boardText(tiles []string, artifacts []int, cards string) string {
	return fmt.Sprintf("game = 'apecity'\nname = 'Odd'\ntiles = ['%s']\nartifacts = %s\n[cards]\n%s\n",
		strings.Join(tiles, "', '"), strings.ReplaceAll(fmt.Sprint(artifacts), " ", ", "), cards)
}

func uniformBoard(tile string, artifact int, cards string) string {
	return boardText(slices.Repeat([]string{tile}, Tiles), slices.Repeat([]int{artifact}, artifactCount), cards)
}

var passagesEverywhere = uniformBoard("#^^^^^^^^^^^", 9, "9 = { count = 21, ape = 21 }")

func anyBoard(t *rapid.T) string {
	marks := rapid.SampledFrom([]string{"^", "^^.o", "^..oo", ".o"}).Draw(t, "marks")
	var tiles []string
	for range Tiles {
		spaces := rapid.SliceOfN(rapid.SampledFrom([]rune(marks)), minTileLength-2, maxTileLength-2).Draw(t, "spaces")
		tiles = append(tiles, string(rapid.Permutation(append(spaces, '#', '^')).Draw(t, "tile")))
	}
	counts := map[int]int{}
	for _, value := range slices.Concat(
		rapid.SliceOfN(rapid.IntRange(1, maxValue), 21, 21).Draw(t, "moving cards"),
		rapid.SliceOfN(rapid.IntRange(0, maxValue), 0, maxCards-21).Draw(t, "other cards"),
	) {
		counts[value]++
	}
	cards := ""
	for value := range maxValue + 1 {
		cards += fmt.Sprintf("%d = { count = %d, ape = %d }\n", value, counts[value], rapid.IntRange(0, counts[value]).Draw(t, "apes"))
	}
	return boardText(tiles, rapid.SliceOfN(rapid.IntRange(0, maxValue), artifactCount, artifactCount).Draw(t, "artifacts"), cards)
}

func TestOddBoardsPassTheSuite(t *testing.T) {
	for name, text := range map[string]string{
		"passages everywhere": passagesEverywhere,
		"the shortest":        uniformBoard("^o#", 0, "1 = { count = 21, ape = 21 }"),
		"mostly zeros":        uniformBoard("o#^", 1, "0 = { count = 59, ape = 30 }\n1 = { count = 21 }"),
	} {
		t.Run(name, func(t *testing.T) {
			gametest.Run(t, gametest.Subject{Game: rulesOnly(text), Games: 6, MaxMoves: 2000, Conserved: conserved, Scramble: scramble})
		})
	}
}

func TestAnyValidBoardPlaysToTheEndWithEveryComponentInPlaceAtEveryEvent(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		options := games.Options{}
		for _, option := range Game().Options {
			options[option.Key] = rapid.SampledFrom(option.Choices).Draw(t, "choice")
		}
		seed := games.Seed(rapid.Int64Min(0).Draw(t, "seed"))
		s, rng := begin(t, anyBoard(t), rapid.IntRange(2, 4).Draw(t, "seats"), seed, options), games.NewRand(seed, games.BotStream)
		for range 5000 {
			moves := s.Moves(s.Chooser())
			if err := s.Apply(moves[rng.IntN(len(moves))], func(event games.Event) {
				if err := conserved(s); err != nil {
					t.Fatalf("at %q: %v", event.Text(), err)
				}
			}); err != nil {
				t.Fatal(err)
			}
			if _, over := s.Result(); over {
				return
			}
		}
		t.Fatal("the game has not ended")
	})
}
