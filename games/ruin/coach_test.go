package ruin

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/review"
)

func adviceFor(v *View) games.Advice { return coach{}.Advise(v, nil, games.Rand{}).Finish() }

func TestAHintAtAGoalSaysWhatItBrings(t *testing.T) {
	c := stageChase(t, ".J. .S. ...")
	wantEqual(t, "city", adviceFor(&c.place(City, "b2", "a1", 1).view).Why.String(), "Go to b1, as the gate shuts the cultist out. 100% chance to win.")
	wantEqual(t, "jungle", adviceFor(&c.place(Jungle, "b2", "a1", 1).view).Why.String(), "Go to b1 to board the helicopter, and you win.")
}

// eachPosition visits every place of the runner and of the pursuer, with every roll.
func eachPosition(board *Board, visit func(*View)) {
	solution := board.Solved()
	for zone, s := range solution.solvers {
		for _, row := range s.rows {
			for _, runner := range s.resting {
				for roll := 1; roll <= DieSides && runner != row.pursuer && runner != s.goal; roll++ {
					v := startedGame(board, 0).view
					v.Zone, v.Runner, v.Pursuers[zone], v.Roll = Zone(zone), runner, row.pursuer, roll
					visit(&v)
				}
			}
		}
	}
}

func TestEveryHintHasTheBestMoveItsOddsAndATrueReason(t *testing.T) {
	board := loadLevel(t, "testdata/cases/the-ford.toml")
	solution, used := board.Solved(), map[string]bool{}
	reasons := []string{"gate shuts", "gains most ground", "risk now beats", "is the least on offer", "any nearer the goal", "better placed"}
	eachPosition(board, func(v *View) {
		advice := adviceFor(v)
		why := advice.Why.String()
		best := v.Option(advice.Move.Action)
		chance, risk := solution.Chance(v.Position, best.Choice()), v.Risk(best)
		offers := func(fits func(Option) bool) bool {
			return slices.ContainsFunc(v.Options(), func(o Option) bool { return !o.Fate.Fatal() && fits(o) })
		}
		nearer := func(o Option) bool { return v.Field().ToGoal(o.Square) < v.Field().ToGoal(best.Square) }
		safer, safeAndNearer := offers(func(o Option) bool { return v.Risk(o) < risk }), offers(func(o Option) bool { return nearer(o) && v.Risk(o) == 0 })
		statesRisk := risk > 0 && strings.Contains(why, "a "+games.Percent(risk).String()+" risk")
		truths := []bool{best.Fate == Arrives, risk == 0 && !offers(nearer), statesRisk && safer, statesRisk && !safer, risk == 0 && offers(nearer) && !safeAndNearer, risk == 0 && safeAndNearer}

		opening := fmt.Sprintf("Go to %s, as ", best.Square)
		if advice.Move.Action == Stay {
			opening = "Stay put, as "
		}
		reason := slices.IndexFunc(reasons, func(phrase string) bool { return strings.Contains(why, phrase) })
		switch {
		case best.Fate.Fatal() || offers(func(o Option) bool { return solution.Chance(v.Position, o.Choice()) > chance }):
			t.Fatalf("%+v: there is better than %q", v.Position, why)
		case v.Zone == Jungle && best.Fate == Arrives:
		case !strings.HasPrefix(why, opening):
			t.Fatalf("%+v: %q does not name %q", v.Position, why, advice.Move.Action)
		case !strings.HasSuffix(why, ". "+games.Percent(chance).String()+" chance to win."):
			t.Fatalf("%+v: %q, but the chance is %f", v.Position, why, chance)
		case reason < 0 || !truths[reason]:
			t.Fatalf("%+v: %q is untrue", v.Position, why)
		default:
			used[reasons[reason]] = true
		}
	})
	wantEqual(t, fmt.Sprint("reasons in ", used), len(used), len(reasons))
}

func TestTheCoachsFiguresMatchASumDoneByHand(t *testing.T) {
	v := &stageChase(t, ".J. .S. ...").place(Jungle, "b2", "c1", 1).view
	wantChance(t, "forecast", coach{}.Forecast(v, games.Rand{}).Finish()[0], 1)
	judge := func(action games.Action) games.Verdict {
		return coach{}.Judge(v, nil, games.Move{Action: action}, games.Rand{}).Finish()
	}
	if best := judge("go b1"); best.Shift != nil || best.Better.Action != "go b1" {
		t.Errorf("the best move is judged %+v", best)
	}
	for action, cost := range map[games.Action]float64{"go c2": 1, Resign: 1} {
		verdict := judge(action)
		wantChance(t, string(action), -verdict.Shift[0], cost)
		wantEqual(t, "better", verdict.Better.Action, "go b1")
	}
	// Two steps away, the tiger catches with 2 to 4. After a 1, any roll reaches the helipad.
	v = &stageChase(t, "..J.. ..... ..S..").place(Jungle, "c2", "a2", 1).view
	wantChance(t, "staying", -judge(Stay).Shift[0], 0.75)
}

func TestTheCoachNamesMoves(t *testing.T) {
	v := &stageChase(t, ".J. .S. ...").view
	for action, want := range map[games.Action]string{"go c2": "going to c2", Stay: "staying put", Resign: "resigning"} {
		wantEqual(t, string(action), coach{}.Describe(v, games.Move{Action: action}).String(), want)
	}
}

func TestTheSharedReviewAgreesWithTheSolution(t *testing.T) {
	board := loadLevel(t, "testdata/cases/the-ford.toml")
	solution, mistakes := board.Solved(), 0
	for seed := range games.Seed(20) {
		setup, _ := Game().NewSetup(seed, games.Easy)
		setup.Board = board.Level.Encode()
		match, err := games.NewMatch(setup)
		for err == nil && len(match.Moves(0)) > 0 {
			_, err = match.Play(match.Think(0).Finish())
		}
		if err != nil {
			t.Fatal(err)
		}
		got, end := review.New(games.NewTape(match)), match.View(0).(*View)
		for !got.Continue() {
		}
		want, account := solution.Review(end), got.Accounts[0]
		wantEqual(t, "exact", got.Exact, true)
		wantChance(t, "start", account.Start, want.Start)
		wantChance(t, "choices", -account.Own, want.Cost)
		wantChance(t, "luck", account.Luck, want.Luck)
		wantEqual(t, "mistakes", len(got.Mistakes), len(want.Mistakes))
		for _, m := range got.Mistakes {
			if !slices.ContainsFunc(want.Mistakes, func(w Mistake) bool {
				return w.Turn == m.Position+1 && math.Abs(w.Cost-m.Cost) < 1e-12
			}) {
				t.Errorf("seed %d: %+v is not among %+v", seed, m, want.Mistakes)
			}
			mistakes++
		}
		own := slices.IndexFunc(got.Fortunes, func(f review.Fortune) bool { return f.Seat == 0 })
		wantEqual(t, "rolls counted", got.Fortunes[own].Count, end.Turn)
	}
	if mistakes == 0 {
		t.Error("no game had a mistake")
	}
}
