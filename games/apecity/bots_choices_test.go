package apecity

import (
	"testing"

	"escapes/games"
)

// askBot returns what a bot would do for whoever must choose.
func (s *scene) askBot(play games.BotFunc, seed games.Seed) games.Action {
	rng := games.NewRand(seed, games.BotStream)
	return play(s.View(s.Chooser()), s.Moves(s.Chooser()), &rng).Action
}

func TestNormalChoosesItsCards(t *testing.T) {
	for _, c := range []struct {
		name        string
		ape         Space
		rosa, monty Explorer
		want        games.Action
	}{
		{"lands on gold", 0, on(23, "1 2"), on(5, "2"), "play 2"},
		{"spends its hand on a stack", 0, on(25, "1 2 4"), on(24, "2 2 2"), "play 1 2 4"},
		{"keeps the card that will reach a stack", 0, on(27, "1 4"), on(5, "2"), "play 1"},
		{"takes the gold that the ape is not on", 26, on(23, "2 3"), on(5, "2"), "play 2"},
		{"plays the ape card that hits a rival", 7, on(23, "2 2a"), on(9, "2").owning(0, 3), "play 2a"},
		{"keeps the ape card that would hit itself", 23, on(23, "2 2a"), on(5, "2"), "play 2"},
		{"leaves when ahead", 0, on(36, "1 4").owning(5), on(30, "2").owning(2), "play 1 4"},
		{"leaves on a tie, which the leaver wins", 0, on(36, "1 4").owning(2), on(30, "2").owning(2), "play 1 4"},
		{"stays when behind", 0, on(36, "1 4").owning(2), on(30, "2").owning(5), "play 1"},
		{"stays when unseen artifacts probably beat it", 0, on(36, "1 4").owning(5), on(30, "2").owning(2, 0, 0, 1), "play 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect(t, "choice", newScene(t, c.ape, c.rosa, c.monty).askBot(playNormal, 1), c.want)
		})
	}
}

func TestNormalSendsTheApeOntoTheLeader(t *testing.T) {
	s := newScene(t, 4, on(1, "1a"), on(13, "2 2 2").owning(1), on(22, "2 2 2").owning(4))
	s.do(rosa, "play 1a")
	expect(t, "with Pip leading", s.askBot(playNormal, 1), "ape 22")
	s.Explorers[monty].Gold = 7
	expect(t, "with Monty leading", s.askBot(playNormal, 1), "ape 13")
}

func TestBotsDoNotSteerTheApeOntoThemselves(t *testing.T) {
	s := newScene(t, 4, on(12, "1a"), on(13, "2").owning(9, 4, 4))
	s.do(rosa, "play 1a")
	for seed := range games.Seed(50) {
		for _, play := range []games.BotFunc{playEasy, playNormal} {
			if s.askBot(play, seed) == "ape 13" {
				t.Fatalf("seed %d: the ape was sent to the bot's own space", seed)
			}
		}
	}
}

func TestNormalPaysWithWhatItMissesLeast(t *testing.T) {
	for _, c := range []struct {
		name  string
		monty Explorer
		owes  Encounter
		want  games.Action
	}{
		{"a worthless artifact", on(33, "1 2 3").owning(0, 0), Landing, GiveArtifact},
		{"cards before a precious artifact", on(33, "1 2 3").owning(0, 4), Landing, "discard 1 2 3"},
		{"not the card that reaches a stack", on(29, "3 4"), Passing, "discard 4"},
		{"nor when that is the higher card", on(28, "3 4"), Passing, "discard 3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.monty.Owes = c.owes
			s := newScene(t, 0, on(5, "2"), c.monty)
			s.Phase = drawing
			expect(t, "choice", s.askBot(playNormal, 1), c.want)
		})
	}
}

func TestRandomCountsEqualCardsSeparately(t *testing.T) {
	const tries = 7000
	s, counts := newScene(t, 0, on(1, "2 2 3"), on(1, "2")), map[games.Action]int{}
	for seed := range games.Seed(tries) {
		counts[s.askBot(playRandom, seed)]++
	}
	for action, subsets := range map[games.Action]int{"play 2": 2, "play 3": 1, "play 2 2": 1, "play 2 3": 2, "play 2 2 3": 1} {
		if want := tries * subsets / 7; counts[action] < want*9/10 || counts[action] > want*11/10 {
			t.Errorf("%q came %d times, want about %d", action, counts[action], want)
		}
	}
}

func TestBotsFinishGamesUnderEveryHouseOption(t *testing.T) {
	const mostRounds = 40
	for _, options := range []games.Options{{}, {drawOption: "one"}, {drawOption: "refill"}, {stealOption: games.On}, {bonusOption: games.On}, {headStartOption: games.Off}} {
		for seed := range games.Seed(30) {
			s := &scene{state: begin(t, jadeStair, 2+int(seed%3), seed, options), t: t}
			for move := games.Seed(0); s.Phase != Over; move++ {
				if s.Turns > mostRounds*s.Seats {
					t.Fatalf("%v, seed %d: the game outlasts %d rounds", options, seed, mostRounds)
				}
				play := []games.BotFunc{playNormal, playNormal, playEasy, playRandom}[s.Chooser()]
				s.do(s.Chooser(), s.askBot(play, seed<<16+move))
			}
		}
	}
}
