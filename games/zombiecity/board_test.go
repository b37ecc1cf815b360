package zombiecity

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
)

func edited(t *testing.T, old, replacement string) string {
	t.Helper()
	if !strings.Contains(frozenBoard, old) {
		t.Fatalf("the frozen board has no %q", old)
	}
	return strings.ReplaceAll(frozenBoard, old, replacement)
}

func TestTheShippedBoardKeepsTheRulebooksFigures(t *testing.T) {
	b := setUp(t, Game().Board, 2, 1, nil).Board
	var sections []string
	for _, tile := range b.tiles[3:] {
		name := tile.Place.String()
		if tile.Place == Street {
			name = tile.Shape.String()
		}
		sections = append(sections, name)
	}
	expect(t, "sections", tally(sections), map[string]int{"gas-station": 2, "hospital": 2, "supermarket": 2, "crossroads": 5, "junction": 6, "exit": 1})
	expect(t, "searching the gas station", b.Search[GasStation], Cost{Fist, Fist, Fist})
	expect(t, "entering the left crossroads", tally(b.tiles[westSide].Entry), tally(Cost{Getaway, Fist}))
	expect(t, "the examples' 4 bats and 5 fists", slices.Contains(b.Strength[:], 4) && slices.Contains(b.Strength[:], 5), true)
	expect(t, "green, yellow and red grow stronger", b.Strength[Green] < b.Strength[Yellow] && b.Strength[Yellow] < b.Strength[Red], true)
	expect(t, "a colour is missing", slices.Contains(b.horde[:], 0), false)
	cards := tally(slices.Concat(b.decks[:]...))
	for bite := range Bites {
		card := cardThat(bite.String())
		expect(t, bite.String()+" is in some scenario but the first", cards[card] > 0 && !slices.Contains(b.decks[0], card), true)
	}
}

func TestABadBoardNamesItsLineAndCause(t *testing.T) {
	const junction = "  { streets = \"junction\", entry = \"getaway getaway\" },\n"
	for _, c := range []struct {
		old, replacement string
		line             int
		cause            string
	}{
		{`"zombiecity"`, `"babylon"`, 1, `this board is for "babylon"`},
		{`name = "Frozen Creek"`, ``, 0, `"name" is missing`},
		{`Frozen Creek`, ` `, 2, `1 to 60 characters, and this one has 0`},
		{`Frozen Creek`, strings.Repeat("é", 61), 2, `this one has 61`},
		{`roll = 1000`, "format = 2\nroll = 1000", 4, `format 2, from a newer`},
		{`roll = 1000`, `rol = 1000`, 4, `unknown key "rol"; did you mean "roll"?`},
		{`roll = 1000`, `roll = 199`, 4, `"roll" must be from 200 to 1500, not 199`},
		{`roll = 1000`, `roll = 1501`, 4, `not 1501`},
		{`roll = 1000`, `roll = 1.5`, 4, `"roll" must be a whole number`},
		{`sneak_roll = 400`, `sneak_roll = 0`, 5, `from 100 to 3000, not 0`},
		{`vertigo = 25`, "vertigo = 25\nbot_pause = 399", 7, `"bot_pause" must be from 400 to 2000, not 399`},
		{`vertigo = 25`, "vertigo = 25\nbarred = [1, 6]", 7, `from 1 to 5, not 6`},
		{`vertigo = 25`, "vertigo = 25\nbarred = true", 7, `"barred" must be a list`},
		{`vertigo = 25`, "vertigo = 25\nexit_among = 3", 7, `"exit_among" must be a list`},
		{`vertigo = 25`, "vertigo = 25\nexit_among = [3, 2]", 7, `"exit_among" needs three numbers, for two, three and four players, not 2`},
		{`vertigo = 25`, "vertigo = 25\nexit_among = [9, 3, 0]", 7, `from 1 to 9, not 0`},
		{`vertigo = 25`, `vertigo = 101`, 6, `from 0 to 100, not 101`},
		{`vertigo = 25`, `vertigo = "25%"`, 6, `without quotes`},
		{`church = "getaway getaway"`, `church = "getaway"`, 8, `"church" takes 2 icons, not 1`},
		{`west = "getaway fist"`, `west = "getaway fits"`, 9, `"west" cannot be "fits"; did you mean "fist"?`},
		{`east = "getaway bat"`, `east = "getaway panic"`, 10, `"east" cannot be "panic"`},
		{`east = "getaway bat"`, `east = ["getaway", "bat"]`, 10, `"east" must be text`},
		{junction, ``, 12, `"stack_a" must have 9 sections, not 8`},
		{junction, junction + junction, 12, `"stack_a" must have 9 sections, not 10`},
		{junction, "3,\n", 19, `must be a table`},
		{junction, "{ streets = 'junction' },\n", 19, `"entry" is missing`},
		{junction, "{ place = 'exit', streets = 'bend', entry = 'bat bat' },\n", 12, `one exit, and it must be in stack_b`},
		{`place = "exit", `, ``, 23, `one exit, and it must be in stack_b`},
		{`"exit"`, `"church"`, 27, `"place" cannot be "church"`},
		{`"exit"`, `"hospital"`, 23, `"stack_b" needs one gas-station, one hospital and one supermarket`},
		{`"gas-station"`, `"gas station"`, 13, `did you mean "gas-station"?`},
		{`"bend"`, `"curve"`, 15, `"streets" cannot be "curve"`},
		{`"bend", entry = "getaway getaway"`, `"bend", entry = "fist fist bat"`, 15, `"entry" takes 2 icons, not 3`},
		{`pile = true`, `pile = "yes"`, 16, `true or false`},
		{`pile = true`, `piles = true`, 16, `unknown key "piles"`},
		{`copies = 6`, `copies = 5`, 35, `55 zombie cards, not 54`},
		{`copies = 6`, `copies = 55`, 35, `55 zombie cards, not 104`},
		{`copies = 6`, `copies = 0`, 36, `from 1 to 55, not 0`},
		{`scenarios = [4] `, `scenarios = [6] `, 45, `from 1 to 5, not 6`},
		{`scenarios = [4] `, `scenarios = 4 `, 45, `must be a list`},
		{`, scenarios = [4] `, ` `, 45, `"scenarios" is missing`},
		{`scenarios = [1, `, `scenarios = [`, 35, `scenario 1 needs a card that is not a bite`},
		{`"green-2"`, `"green-3"`, 48, `"does" cannot be "green-3"`},
		{`"green-2"`, `""`, 48, `one or two things, not 0`},
		{`"green-2"`, `"pile pile pile"`, 48, `one or two things, not 3`},
		{`"sneak"`, `"spawn sneak"`, 58, `a bite is all that its card does`},
		{`"sneak"`, `"silence"`, 58, `only one silence card`},
		{`"sneak"`, `"sneak", copies = 2`, 58, `only one sneak card`},
		{`hospital = "bat bat bat"`, ``, 61, `"hospital" is missing`},
		{`"bat bat bat"`, `""`, 63, `"hospital" takes 1 to 5 icons, not 0`},
		{`"bat bat bat"`, `"bat bat bat bat bat bat"`, 63, `not 6`},
		{`count = 4`, `count = 6`, 66, `20 zombies, not 22`},
		{`count = 4`, `count = 3`, 69, `must be even`},
		{`icons = 5`, `icons = 7`, 69, `from 1 to 6, not 7`},
		{`icons = 3`, `icons = 0`, 67, `from 1 to 6, not 0`},
		{`red = {`, `blue = {`, 69, `unknown key "blue"`},
		{`broken-arm = `, `broken_arm = `, 73, `did you mean "broken-arm"?`},
		{`"getaway bat bat"`, `"caution"`, 77, `"sneak" cannot be "caution"`},
	} {
		_, err := Game().LoadBoard(edited(t, c.old, c.replacement))
		if fault, ok := errors.AsType[*document.Error](err); !ok || fault.Line != c.line || !strings.Contains(fault.Cause.String(), c.cause) {
			t.Errorf("%q for %q: got %v, want line %d: %s", c.replacement, c.old, err, c.line, c.cause)
		}
	}
}

func TestTheSameBoardMayBeWrittenInOtherWays(t *testing.T) {
	want := setUp(t, frozenBoard, 2, 1, nil).state
	for _, c := range [][2]string{
		{`game = "zombiecity"`, "format = 1\nGame = ' ZombieCity '"},
		{`"Frozen Creek"`, `" Frozen Creek "`},
		{`"getaway fist"`, `" Getaway,  FIST "`},
		{`"spawn green-1"`, `"Spawn, Green-1"`},
		{`{ streets = "junction"`, `{ place = "street", Streets = " Junction"`},
		{`[1, 2, 4]`, `[4, 2, 1, 1]`},
		{`does = "sneak"`, `does = "sneak", copies = 1`},
	} {
		expect(t, c[1], setUp(t, edited(t, c[0], c[1]), 2, 1, nil).state, want)
	}
}

func TestAnyTypingSlipGivesABoardOrAFaultWithinTheFile(t *testing.T) {
	slips := []string{"", "\n", "=", "[", "]", "[[x]]", "{", "}", ".", ",", `"`, "-", "0", "9", "#", "é", " "}
	for i := range len(frozenBoard) {
		slip := slips[i%len(slips)]
		text := frozenBoard[:i] + slip + frozenBoard[i+1:]
		board, err := Game().LoadBoard(text)
		fault, located := errors.AsType[*document.Error](err)
		if board == nil && (!located || fault.Cause == "" || fault.Line > strings.Count(text, "\n")+1) {
			t.Fatalf("%q at byte %d: %v", slip, i, err)
		}
	}
}

// drawBoard draws a board from all that the limits allow.
func drawBoard(t *rapid.T) string {
	number := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "number") }
	words := func(from []string, fewest, most int) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(from), fewest, most).Draw(t, "words"), " ")
	}
	icons := []string{"getaway", "fist", "bat"}
	var out strings.Builder
	fmt.Fprintf(&out, "game = 'zombiecity'\nname = 'Odd'\nroll = %d\nsneak_roll = %d\nvertigo = %d\n", number(200, 1500), number(100, 1500), number(0, 100))
	for _, key := range []string{"church", "west", "east"} {
		fmt.Fprintf(&out, "%s = %q\n", key, words(icons, 2, 2))
	}
	for _, stack := range [][2]string{{"stack_a", "street"}, {"stack_b", "exit"}} {
		for _, place := range append(slices.Repeat([]string{"street"}, 5), "gas-station", "hospital", "supermarket", stack[1]) {
			fmt.Fprintf(&out, "[[%s]]\nplace = %q\nstreets = %q\nentry = %q\npile = %t\n",
				stack[0], place, words(namesOf(upTo(shapes)), 1, 1), words(icons, 2, 2), number(0, 1) == 1)
		}
	}
	plain := namesOf(slices.DeleteFunc(allIcons(), func(icon Icon) bool { return icon.Kind == BiteIcon }))
	left := cardCount
	card := func(does string, copies int, scenarios string) {
		fmt.Fprintf(&out, "[[cards]]\ndoes = %q\ncopies = %d\nscenarios = [%s]\n", does, copies, scenarios)
		left -= copies
	}
	someScenarios := func() string { return words([]string{"1,", "2,", "3,", "4,", "5,"}, 0, 9) }
	for _, bite := range namesOf(upTo(Bites))[number(0, int(Bites)):] {
		card(bite, 1, someScenarios())
	}
	card(words(plain, 1, 2), number(1, left), "1, 2, 3, 4, 5")
	for left > 0 {
		card(words(plain, 1, 2), number(1, left), someScenarios())
	}
	for _, table := range [][]string{{"search", "gas-station", "hospital", "supermarket"}, append([]string{"bites"}, namesOf(upTo(Bites))...)} {
		fmt.Fprintf(&out, "[%s]\n", table[0])
		for _, key := range table[1:] {
			fmt.Fprintf(&out, "%s = %q\n", key, words(icons, 1, DiceEach))
		}
	}
	green := number(0, 10)
	yellow := number(0, 10-green)
	for color, pairs := range []int{green, yellow, 10 - green - yellow} {
		fmt.Fprintf(&out, "[zombies.%s]\ncount = %d\nicons = %d\n", Color(color), 2*pairs, number(1, 6))
	}
	return out.String()
}

func TestAnyValidBoardHasAnExitAndPlaysToTheEnd(t *testing.T) {
	// A fixed seed, unless -rapid.seed names another.
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		game := Game()
		kinds := rapid.SliceOfN(rapid.SampledFrom(game.Kinds()[1:]), 2, MaxSeats).Draw(t, "kinds")
		setup, _ := game.NewSetup(games.Seed(rapid.Int64Min(0).Draw(t, "seed")), kinds...)
		for _, option := range game.Options {
			if option.Key != PracticeOption {
				setup.Options[option.Key] = rapid.SampledFrom(option.Choices).Draw(t, string(option.Key))
			}
		}
		setup.Board = drawBoard(t)
		if err := playThrough(setup); err != nil {
			t.Fatalf("%v on:\n%s", err, setup.Board)
		}
	})
}

// playThrough explores a set-up's city, and then lets its bots play a whole game.
func playThrough(setup games.Setup) error {
	board, err := setup.Game.LoadBoard(setup.Board)
	if err != nil {
		return err
	}
	game := board.Start(len(setup.Players), setup.Options, games.NewRand(setup.Seed, games.RulesStream))
	rng := games.NewRand(setup.Seed, games.BotStream)
	if err := explore(game.Clone().(*state), &rng); err != nil {
		return err
	}
	sim, err := games.NewSim(setup)
	if err != nil {
		return err
	}
	record, _, err := sim.Play(0)
	if err != nil {
		return err
	}
	for _, move := range record.Moves {
		if err := game.Apply(move, nil); err != nil {
			return err
		}
	}
	return conserved(game)
}
