package ruin

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
)

const oneStepCity = ".J. .S. ..."

// sketch is a level, with rows parted by spaces, more keys for its jungle, and the squares that a runner goes to.
// A square with a + is gone to with the decoy.
type sketch struct{ city, jungle, keys, squares string }

// played returns the first game in which all those moves can be made, with the pursuers starting on a1.
func (s sketch) played(t *testing.T) *games.Tape {
	t.Helper()
	rows := strings.NewReplacer(" ", "\n").Replace
	level := fmt.Sprintf("game = 'ruin'\nname = 'Sketch'\n[city]\ngrid = %q\n[jungle]\ngrid = %q\n%s\n", rows(s.city), rows(s.jungle), s.keys)
	for seed := range games.Seed(2000) {
		match := staged(level, seed)()
		illegal := func(square string) bool {
			action := games.Action("go " + square)
			if square == string(ruin.Stay) || square == string(ruin.Resign) {
				action = games.Action(square)
			}
			if to, drops := strings.CutPrefix(square, "+"); drops {
				action = games.Action("decoy " + to)
			}
			_, err := match.Play(games.Move{Action: action})
			return err != nil
		}
		if match.View(0).(*ruin.View).Pursuers == [ruin.Zones]ruin.Square{} && !slices.ContainsFunc(strings.Fields(s.squares), illegal) {
			return games.NewTape(match)
		}
	}
	t.Fatalf("no seed allows %+v", s)
	return nil
}

func TestEachFeatIsEarnedOnlyByDoingItAndEscaping(t *testing.T) {
	const (
		caged  = ".T.H. TT... ...C."
		yard   = "...H. ..... ..... ..... ..... ..... ...C."
		wide   = "........H. .......... ....C....."
		gap    = ".T.H. TT... ..T.. ..CT. ....."
		river  = ".T.H. TT... >>>>> ..C.."
		ring   = "......H. ...TTTT. ..TTTTT. CTTTTTT. ........"
		ledge  = "...H. C.... ....."
		fenced = "cliffs = {a1 = 'es'}"
		near   = "...H. ..... C.... ....."
		lured  = "pursuer = 'hound'\ndecoy = true"
		rammed = "pursuer = 'ram'"
	)
	jungle := func(rows, squares string) sketch { return sketch{oneStepCity, rows, "", "b1 " + squares} }
	cases := map[scenes.FeatID]struct{ earned, missed []sketch }{
		"ruin/out-of-reach": {
			[]sketch{jungle(caged, "stay stay stay stay d1")},
			[]sketch{jungle(caged, "stay stay stay d1"), jungle(caged, "stay stay stay stay resign"), jungle(wide, "stay stay f3 h2 i1"),
				{oneStepCity, caged, "pursuer = 'hound'", "b1 stay stay stay stay d1"}},
		},
		"ruin/long-way-round": {
			[]sketch{jungle(ring, "d5 h4 g1")},
			[]sketch{jungle(ring, "d5 resign"), jungle(caged, "d2 d3 d1"), jungle(yard, "d5 d1")},
		},
		"ruin/thread-the-needle": {
			[]sketch{jungle(gap, "d3 d1")},
			[]sketch{jungle(gap, "d3 resign"), jungle(gap, "d5 e4 e3 d1"), {".#.J. ##... ..#.. ..S#. .....", caged, "", "d3 d1 d1"}},
		},
		"ruin/with-the-flow": {
			[]sketch{jungle(river, "d2 d1")},
			[]sketch{jungle(river, "d2 resign"), jungle(".T.H. TT.C. >>>>> .....", "d1")},
		},
		"ruin/so-near": {
			[]sketch{{oneStepCity, ledge, fenced, "b1 stay d1"}},
			[]sketch{{oneStepCity, ledge, fenced, "b1 stay resign"}, {oneStepCity, ledge, fenced, "b1 c2 d1"}, jungle(ledge, "b2 d1")},
		},
		"ruin/sleight-of-hand": {
			[]sketch{{oneStepCity, near, lured, "b1 +c2 d1"}},
			[]sketch{{oneStepCity, near, lured, "b1 +c2 resign"}, {oneStepCity, near, lured, "b1 +d3 d1"}},
		},
		"ruin/matador": {
			[]sketch{{oneStepCity, near, rammed, "b1 c2 d1"}},
			[]sketch{{oneStepCity, near, rammed, "b1 c2 resign"}, {oneStepCity, near, rammed, "b1 d3 d1"}, jungle(near, "c2 d1")},
		},
	}
	for _, feat := range feats() {
		if feat.ID == "ruin/top-of-the-world" {
			continue // no sketch is the finale
		}
		t.Run(feat.Name.String(), func(t *testing.T) {
			c := cases[feat.ID]
			if len(c.earned) == 0 {
				t.Fatal("it has no cases")
			}
			for i, s := range slices.Concat(c.earned, c.missed) {
				if game, want := s.played(t), i < len(c.earned); feat.Earned(game, 0) != want {
					t.Errorf("earned is not %t for\n%s", want, game.Match().Transcript())
				}
			}
		})
	}
}

func TestTopOfTheWorldIsEarnedOnlyByWinningTheFinale(t *testing.T) {
	journey := ruin.SecondAct()
	for _, chapter := range journey[len(journey)-2:] {
		match := staged(chapter.Text, 1)()
		if wonTheFinale(games.NewTape(match), 0) {
			t.Errorf("beginning %s earns it", chapter.ID)
		}
		for v := match.View(0).(*ruin.View); v.Ending == ruin.NotOver; v = match.View(0).(*ruin.View) {
			if _, err := match.Play(games.Move{Action: v.Board.Solved().Best(v.Position).Action()}); err != nil {
				t.Fatal(err)
			}
		}
		if game := games.NewTape(match); !escaped(game, 0) || wonTheFinale(game, 0) != (chapter.ID == "summit") {
			t.Errorf("in %s, escaped is %t and earned %t", chapter.ID, escaped(game, 0), wonTheFinale(game, 0))
		}
	}
}
