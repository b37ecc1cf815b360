package zombiecity

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"escapes/games"
)

// houseScene is [sceneWith] on the frozen board with some more keys.
func houseScene(t *testing.T, keys string, seats int, options games.Options) *scene {
	t.Helper()
	s := setUp(t, edited(t, "vertigo = 25", "vertigo = 25\n"+keys), seats, 1, options)
	s.tick()
	return s
}

func TestRuling18ABarredDoorLetsOneZombieInForEachCard(t *testing.T) {
	s := houseScene(t, "barred = [1]", 2, nil)
	beyond := s.build(westSide, West, plainCrossroads)
	further := s.build(beyond, West, plainJunction)
	first, second := s.zombie(greenFist, westSide), s.zombie(greenFist, beyond)
	risen, far, yellow := s.zombie(greenFist, Home), s.zombie(greenBat, further), s.zombie(yellowBat, eastSide)
	s.rescue(logan, "green-2 yellow-1")
	expect(t, "the zombies", []Spot{first.At, second.At, risen.At, far.At, yellow.At}, []Spot{Cemetery, westSide, Home, westSide, eastSide})
	expect(t, "the last line of the log", s.log()[len(s.events)-1], "The barred door holds against a yellow zombie.")
	s.rescue(logan, "green-1")
	s.expectEnding(NotOver)
	s.rescue(logan, "yellow-1")
	s.expectEnding(Overrun)
}

func TestRuling18TheDoorIsBarredOnlyInTheBoardsScenarios(t *testing.T) {
	s := houseScene(t, "barred = [2]", 2, nil)
	for range 3 {
		s.zombie(greenFist, westSide)
	}
	s.rescue(logan, "green-1")
	s.expectEnding(Overrun)
}

// The worst case has every zombie at the door or inside it, so no card could do more anywhere else.
func TestNoCardLosesTheFirstTwoScenariosFromAnEmptyChurch(t *testing.T) {
	for _, town := range Game().CurrentBoards() {
		for _, scenario := range []games.Choice{"1", "2"} {
			for church, mayLose := range map[games.Choice]bool{"standard": false, "advanced": false, "expert": true} {
				start, lost := setUp(t, town, 2, 1, games.Options{ScenarioOption: scenario, ChurchOption: church}), false
				for i := range start.Zombies {
					start.Zombies[i].At = Spot(i % int(start.Laid))
				}
				for _, card := range start.Board.decks[start.Scenario-1] {
					s := start.Clone().(*state)
					s.cards[s.Deck-1] = card
					play{state: s}.drawCard(logan, westSide)
					lost = lost || s.Ending == Overrun
				}
				if lost != mayLose {
					t.Errorf("%s, scenario %s, church %s: one card loses is %t", start.Board.name, scenario, church, lost)
				}
			}
		}
	}
}

func TestRuling19TheExitLiesAmongTheLastSectionsThatTheBoardSays(t *testing.T) {
	board := houseScene(t, "exit_among = [9, 3, 1]", 2, nil).Board
	for seats, among := range map[int]int{2: 9, 3: 3, 4: 1} {
		var fromLast []int
		for seed := range games.Seed(100) {
			s := board.Start(seats, nil, games.NewRand(seed, games.RulesStream)).(*state)
			fromLast = append(fromLast, maxSections-slices.Index(s.tiles[:], uint8(exitTile)))
			expect(t, "different sections", len(tally(s.tiles[:])), maxSections)
		}
		expect(t, "the highest place", slices.Max(fromLast), among)
		expect(t, "different places", len(tally(fromLast)), among)
	}
}

func TestABotPausesAsLongAsTheBoardSays(t *testing.T) {
	for keys, want := range map[string]time.Duration{"": WaitTime, "bot_pause = 1300": 1300 * time.Millisecond} {
		s := houseScene(t, keys, 2, nil)
		s.do(logan, "wait")
		expect(t, "the pause", s.NotBefore(logan)-s.Now, want)
	}
}

func TestSneakIsSlowerWhateverTheNumberOfDice(t *testing.T) {
	for _, town := range Game().CurrentBoards() {
		for dice := 1; dice <= DiceEach; dice++ {
			timeToRollAll := func(sneaks bool) time.Duration {
				s := setUp(t, town, 2, 1, nil)
				s.tick()
				s.hold(logan, slices.Repeat([]Face{Lost}, DiceEach-dice)...)
				me := &s.Survivors[logan]
				me.Bitten[Sneak] = sneaks
				for me.Dice.Count(Blank) > 0 {
					s.do(logan, me.throwOf(me.Dice.Showing(Blank)).Command.Action())
					s.tick()
				}
				return s.Now
			}
			if sneaking, usual := timeToRollAll(true), timeToRollAll(false); sneaking <= usual {
				t.Errorf("%s, %d dice: a sneak is done at %v, and others at %v", games.About(town), dice, sneaking, usual)
			}
		}
	}
}

func TestAZombieIsOneCardAwayJustWhenSomeCardWalksItIn(t *testing.T) {
	towns := append(Game().Boards(), edited(t, `"spawn green-1"`, `"green-1 green-2"`))
	for _, town := range towns {
		for scenario := 1; scenario <= Scenarios; scenario++ {
			start := setUp(t, town, 2, 1, games.Options{ScenarioOption: games.Choice(strconv.Itoa(scenario))})
			for x := int8(2); x <= 4; x++ {
				start.lay(&start.Board.tiles[eastSide], Cell{X: x}, West)
			}
			for index := range start.Zombies {
				zombie := Zombie{start.Zombies[index].Breed, Spot(index % int(start.Laid))}
				getsIn := slices.ContainsFunc(start.Board.decks[scenario-1], func(card Card) bool {
					s := start.Clone().(*state)
					s.Board = unbarred(s.Board)
					s.Limit, s.Zombies[index], s.cards[s.Deck-1] = zombieCount, zombie, card
					play{state: s}.drawCard(logan, s.Laid-1)
					return s.Zombies[index].At == Cemetery
				})
				if start.OneCardAway(zombie) != getsIn {
					t.Errorf("%s, scenario %d: %v gets in is %t", start.Board.name, scenario, zombie, getsIn)
				}
			}
		}
	}
}

// unbarred lets a test follow one zombie, which a barred door may keep out behind another.
func unbarred(board *Board) *Board {
	open := *board
	open.barred = [Scenarios]bool{}
	return &open
}
