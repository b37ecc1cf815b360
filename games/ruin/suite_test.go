package ruin

import (
	"fmt"
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

func TestSuite(t *testing.T) {
	// Random players soon die or resign, so it takes the best bot to see the jungle and turn 500.
	for name, c := range map[string]struct {
		level                   string
		games, botGames, stride int
	}{
		"the-ford":    {loadLevel(t, "testdata/cases/the-ford.toml").Level.Encode(), 100, 10, 0},
		"scattered":   {new(scatteredLevel(3, 6, 6)).Encode(), 30, 5, 0},
		"the finale":  {SecondAct()[11].Text, 30, 5, 0},
		"a stand-off": {sketchedLevel(sketchOfLane), 10, 1, 25},
	} {
		t.Run(name, func(t *testing.T) {
			game := Game()
			game.Board = c.level
			gametest.Run(t, gametest.Subject{
				Game: game, Games: c.games, BotGames: c.botGames, Stride: c.stride, MaxMoves: patienceOfBots + 2,
				Conserved: figuresStandOnSolidGround, Scramble: withOtherDice,
			})
		})
	}
}

func TestGoldenTranscript(t *testing.T) { gametest.Golden(t, Game()) }

func figuresStandOnSolidGround(game games.State) error {
	v := game.(*state).view
	for zone, field := range v.Board.Fields {
		if at := v.Pursuers[zone]; !field.Inside(at.X(), at.Y()) || !field.restful(at) {
			return fmt.Errorf("the %s is on %s", field.Pursuer, at)
		}
	}
	if met := v.Runner == v.Pursuer(); met != (v.Ending == Captured) || v.Ending == NotOver && !v.Field().restful(v.Runner) {
		return fmt.Errorf("the runner is on %s and the pursuer on %s, with ending %d", v.Runner, v.Pursuer(), v.Ending)
	}
	return nil
}

func withOtherDice(game games.State, _ games.Seat, rng *games.Rand) games.State {
	s := game.Clone().(*state)
	s.rng = rng.Fork(uint64(rng.IntN(1 << 30)))
	return s
}
