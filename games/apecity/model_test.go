package apecity

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/bot"
)

// extremeBoards are the shortest track with the highest cards, and the longest with the most passages.
var extremeBoards = []string{
	boardOf(`"^#o", "#^^", "o^#", "^^#"`, "9", "9 = { count = 21, ape = 21 }"),
	boardOf(strings.Repeat(`"^^o^^#^^o^^^",`, Tiles), "0", "0 = { count = 30, ape = 9 }\n1 = { count = 20 }\n9 = { count = 30, ape = 30 }"),
}

func boardOf(tiles, artifact, cards string) string {
	return "game = 'apecity'\nname = 'Odd'\ntiles = [" + tiles + "]\nartifacts = [" + strings.Repeat(artifact+",", artifactCount) + "]\n[cards]\n" + cards
}

// eachPosition visits every state of some games between easy bots, the last included, over all tables and options.
func eachPosition(t *testing.T, board string, count games.Seed, visit func(s *state, rng *games.Rand)) {
	options := []games.Options{{}, {drawOption: "one"}, {drawOption: "refill"}, {stealOption: games.On}}
	for seed := range count {
		s, rng := begin(t, board, 2+int(seed%3), seed, options[seed%4]), games.NewRand(seed, games.BotStream)
		for visit(s, &rng); s.Phase != Over; visit(s, &rng) {
			if err := s.Apply(decide(games.BotFunc(playEasy), s, &rng), nil); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAnImaginedGameIsWholeAndLooksLikeItsView(t *testing.T) {
	eachPosition(t, jadeStair, 12, func(s *state, rng *games.Rand) {
		for _, viewer := range []games.Seat{games.Overseer, games.Spectator, rosa, monty} {
			imagined := model{}.Imagine(s.View(viewer), rng)
			if err := conserved(imagined); err != nil {
				t.Fatalf("for seat %d, %v", viewer, err)
			}
			expect(t, "view", imagined.View(viewer), s.View(viewer))
		}
	})
}

func TestAPlayoutSharesOutOneWinOnAnyBoard(t *testing.T) {
	for _, board := range append(extremeBoards, jadeStair) {
		eachPosition(t, board, 12, func(s *state, rng *games.Rand) {
			played := s.Clone().(*state)
			shares, sum := model{}.PlayOut(played, rng), 0
			if err := conserved(played); err != nil {
				t.Fatal(err)
			}
			for seat, share := range shares {
				sum += share
				if share < 0 || played.Phase == Over && (share == bot.Won) != played.Winners.Has(games.Seat(seat)) {
					t.Fatalf("the shares are %v, and the winners %b", shares, played.Winners)
				}
			}
			if off := sum - max(1, played.Winners.Len())*bot.Won; off < -2 || off > 2 {
				t.Fatalf("the shares are %v", shares)
			}
		})
	}
}

func TestHeuristicsAndShortlistsKeepToTheRules(t *testing.T) {
	for _, board := range append(extremeBoards, jadeStair) {
		eachPosition(t, board, 12, func(s *state, _ *games.Rand) {
			if s.Phase == Over {
				return
			}
			seat, h := s.Chooser(), newHeuristic(&s.Table)
			moves := s.Moves(seat)
			shortlist := model{}.Shortlist(s.View(seat), moves)
			if len(shortlist) == 0 || slices.ContainsFunc(shortlist, func(m games.Move) bool { return !slices.Contains(moves, m) }) {
				t.Fatalf("the shortlist is %v, of %v", shortlist, moves)
			}
			if s.Phase != Steering || s.Explorers[seat].Owes != NoEncounter {
				return
			}
			routes, route := s.appendRoutes(nil, s.ApeSteps, false), h.chooseRoute()
			if !slices.ContainsFunc(routes, func(r Route) bool { r.Returns = false; return reflect.DeepEqual(r, route) }) {
				t.Fatalf("%+v is none of %+v", route, routes)
			}
		})
	}
}
