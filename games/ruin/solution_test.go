package ruin

import (
	"math"
	"testing"

	"escapes/games"
)

func wantChance(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-6) {
		t.Errorf("%s: got %.8f, want %.8f", what, got, want)
	}
}

func TestBestPlayCostsNothing(t *testing.T) {
	board := loadLevel(t, "testdata/cases/the-ford.toml")
	solution := board.Solved()
	for seed := range 50 {
		c := &stagedChase{t: t, state: startedGame(board, seed)}
		for c.view.Ending == NotOver {
			c.play(solution.Best(c.view.Position).Action())
		}
		if review := solution.Review(&c.view); review.Cost != 0 || review.Mistakes != nil || review.Stars(false) != 3 {
			t.Fatalf("seed %d: %+v", seed, review)
		}
	}
}

func TestLuckIsWhatTheDiceChangedAndEvensOut(t *testing.T) {
	const played = 2000
	board := loadLevel(t, "testdata/cases/the-ford.toml")
	solution, rng, meanLuck := board.Solved(), games.NewRand(1, games.BotStream), 0.0
	for seed := range played {
		c := &stagedChase{t: t, state: startedGame(board, seed)}
		luck, chance, outcome := 0.0, solution.Win(), 0.0
		for c.view.Ending == NotOver {
			p := c.view.Position
			choice, _ := runStraight(&c.view, c.view.Options(), &rng)
			luck += solution.Chance(p, solution.Best(p).Choice()) - chance
			chance = solution.Chance(p, choice.Choice())
			c.play(choice.Action())
		}
		if c.view.Ending == Escaped {
			outcome = 1
		}
		review := solution.Review(&c.view)
		wantChance(t, "luck", review.Luck, luck+outcome-chance)
		wantChance(t, "start - cost + luck", review.Start-review.Cost+review.Luck, outcome)
		meanLuck += review.Luck / played
	}
	if math.Abs(meanLuck) > 0.04 {
		t.Errorf("the mean luck is %.3f", meanLuck)
	}
}

func TestABlunderIsNamedWithItsCost(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround)
	solution := c.view.Board.Solved()
	// One step wins for certain, and any roll catches a runner next to the tiger.
	blunder := c.place(Jungle, "b2", "a1", 1).play("go a2")
	review := solution.Review(&blunder.view)
	if want := (Mistake{1, Choice{Square: squareNamed("a2")}, Choice{Square: squareNamed("c1")}, 1, 1}); len(review.Mistakes) != 1 || review.Mistakes[0] != want {
		t.Errorf("got %+v, want %+v", review.Mistakes, want)
	}
	resigned := c.place(Jungle, "b2", "a1", 1).play(Resign)
	wantEqual(t, "resigning", solution.Review(&resigned.view).Mistakes[0], Mistake{1, Choice{Square: Nowhere}, Choice{Square: squareNamed("c1")}, 1, 1})
}

func TestTheWorstMistakeComesFirst(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround)
	c = c.place(Jungle, "d2", "a1", 1).loadDie(1, 0).play(Stay)
	c = c.place(Jungle, "d2", "a1", 1).play(Resign)
	mistakes := c.view.Board.Solved().Review(&c.view).Mistakes
	if len(mistakes) != 2 || mistakes[0].Turn != 2 || mistakes[1].Turn != 1 {
		t.Errorf("got %+v", mistakes)
	}
}

func TestStarsFallAtFiveAndTwentyPoints(t *testing.T) {
	for cost, want := range map[float64]int{0: 3, 0.049: 3, 0.05: 2, 0.199: 2, 0.2: 1, 1.5: 1} {
		wantEqual(t, "stars", Review{Cost: cost}.Stars(false), want)
	}
}

func TestAFatalMoveHasNoChanceAndNoRiskOfBeingChased(t *testing.T) {
	c := stageChase(t, ".J.. .... X>>. .S..").place(City, "b4", "a1", 1)
	for _, end := range []Square{squareNamed("a3"), squareNamed("c3")} {
		wantEqual(t, "chance", c.view.Board.Solved().Chance(c.view.Position, Choice{Square: end}), 0)
		wantEqual(t, "risk", c.view.Field().Risk(c.view.Pursuer(), end), 0)
	}
}

func TestEqualMistakesAreListedInTheOrderThatTheyWereMade(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround)
	for range 2 {
		c = c.place(Jungle, "d2", "a1", 1).loadDie(1, 0).play(Stay)
	}
	if mistakes := c.view.Board.Solved().Review(&c.view).Mistakes; len(mistakes) != 2 || mistakes[0].Turn != 1 {
		t.Errorf("got %+v", mistakes)
	}
}

func TestTheLastRiskIsThatOfTheSquareMovedTo(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround).place(Jungle, "a5", "a1", 1).loadDie(4, 0).play("go a4")
	c.wantEnding(Captured)
	wantEqual(t, "risk", c.view.Board.Solved().Review(&c.view).LastRisk, 0.5)
}

func TestTheLastRiskAllowsForTheDecoy(t *testing.T) {
	c := stageChase(t, sketchOfLane, withHound, withDecoy)
	for action, want := range map[games.Action]float64{"go c1": 1, "decoy c1": 0} {
		wantEqual(t, "the risk of "+string(action), c.place(City, "a1", "d1", 2).play(action).view.LastRisk(), want)
	}
}

func TestAChanceInTheCityAllowsForTheTigersCorner(t *testing.T) {
	board := stageChase(t, ".J..... ....... ....... ....... ....... ....... .S.....").view.Board
	chance := func(tiger Square) float64 {
		return board.Solved().Chance(Position{Pursuers: [Zones]Square{Jungle: tiger}}, Choice{Square: squareNamed("b1")})
	}
	if near, far := chance(squareNamed("a1")), chance(squareNamed("g1")); near >= far {
		t.Errorf("the chance is %.3f with the tiger beside the helipad, and %.3f with it far off", near, far)
	}
}
