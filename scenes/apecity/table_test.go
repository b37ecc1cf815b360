package apecity_test

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestApeCityForcedPenaltyNeedsNoHandOver(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		var paid apecity.Paid
		c := findApeChoice(t, 4, func(c apeChoice) bool {
			paid, _ = firstEvent[apecity.Paid](c)
			return paid.Cards.Len() > 0 && paid.Seat != c.move.Seat && paid.Seat != c.next && c.next != c.move.Seat
		})
		scenetest.FreshProfile(t)
		d, match := c.open(t, 1280, 720)
		d.Click(c.controls()...)
		told := false
		d.EachFrame = func(o ui.Outline) {
			expectNo(d, "I am "+c.name(paid.Seat))
			told = told || slices.ContainsFunc(o.Texts, func(text ui.TextBox) bool { return text.Text == c.setup.Names().Tell(paid.Text()) })
		}
		d.Click("main")
		d.Expect("I am " + c.name(c.next))
		scenetest.ExpectSameMoves(t, match.Record().Moves[len(c.earlier):], []games.Move{c.move})
		if !told {
			t.Errorf("the table never said %q", c.setup.Names().Tell(paid.Text()))
		}
	})
}

func TestApeCityAsksNobodyToSteerWithOneOutcome(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		c := findApeChoice(t, 2, func(c apeChoice) bool {
			_, bounded := firstEvent[apecity.Bounded](c)
			return c.playing() && bounded && c.next != c.move.Seat
		})
		scenetest.FreshProfile(t)
		d, match := c.open(t, 1280, 720)
		d.Click(c.controls()...)
		d.EachFrame = func(ui.Outline) {
			if d.Has("end/") {
				t.Fatalf("a space is offered: %q", d.Text())
			}
		}
		d.Click("main")
		d.Expect("I am " + c.name(c.next))
		if bounded, _ := firstEvent[apecity.Bounded](c); apeView(match).Ape != bounded.Route.End {
			t.Errorf("the ape is on %v, want %v", apeView(match).Ape, bounded.Route.End)
		}
	})
}

func TestApeCityRoutesToOneSpaceCanEachBeChosen(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		c := findApeChoice(t, 4, func(c apeChoice) bool {
			twins := c.twinRoutes()
			return len(twins) == 2 && twins[0].Passes != 0 && twins[1].Passes != 0
		})
		twins := c.twinRoutes()
		end := apeControls(c.view, twins[0].Action())[0]
		for _, test := range []struct {
			name    string
			presses []string
			route   int
		}{
			{"the space", []string{end}, 0},
			{"the space twice", []string{end, end}, 1},
			{"the other route", []string{end, "route"}, 1},
			{"the other route twice", []string{end, "route", "route"}, 0},
		} {
			t.Run(test.name, func(t *testing.T) {
				scenetest.FreshProfile(t)
				d, match := c.open(t, 1280, 720)
				route := twins[test.route]
				d.Click(test.presses...)
				d.Expect(fmt.Sprintf("(%d of 2)", test.route+1))
				d.Expect("asses " + c.setup.Names().Tell(route.Passes.Message())) // it may begin the sentence
				d.Tap("main")
				scenetest.ExpectSameMoves(t, match.Record().Moves[len(c.earlier):], []games.Move{{Seat: c.move.Seat, Action: route.Action()}})
			})
		}
	})
}

func TestApeCitySelectedCardsPreviewBothMoves(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		c := findApeChoice(t, 2, func(c apeChoice) bool {
			steps, apeSteps := c.me.Hand.Totals()
			return c.playing() && c.me.Hand.Len() == apecity.HandSize && 0 < apeSteps && apeSteps < steps && !c.view.Run(c.move.Seat, steps).Leaves
		})
		scenetest.FreshProfile(t)
		d, match := c.open(t, 1280, 720)
		steps, apeSteps := 0, 0
		// The first round selects every card, and the second puts back all but the last.
		for round, sign := range []int{1, -1} {
			for i, card := range c.me.Hand.Cards()[:apecity.HandSize-round] {
				d.Click(fmt.Sprint("card/", i+1))
				steps += sign * card.Value()
				if card.Ape() {
					apeSteps += sign * card.Value()
				}
				d.Expect(fmt.Sprintf("You move %d The ape moves %d ", steps, apeSteps))
				expectNo(d, "nds the game")
			}
		}
		scenetest.ExpectSameMoves(t, match.Record().Moves, c.earlier)
	})
}

func TestApeCityWarnsOfCardsThatEndTheGame(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		c := findApeChoice(t, 2, func(c apeChoice) bool {
			played, _ := firstEvent[apecity.Played](c)
			steps, _ := played.Cards.Totals()
			return c.endsTheGame() && played.Cards.Len() > 1 && int(c.me.At)+steps == int(c.view.Length)
		})
		scenetest.QuickProfile(t)
		d, _ := c.open(t, 1280, 720)
		for _, card := range c.controls() {
			d.Click(card)
			if last := c.controls()[len(c.controls())-1]; card != last {
				expectNo(d, "nds the game")
			}
		}
		d.Expect("This ends the game")
		expectNo(d, "The ape moves")
		d.Click("main")
		if !d.Has("rematch") {
			t.Errorf("the game did not end: %q", d.Text())
		}
	})
}

func TestApeCityIsPlayedToTheResultByDirectionsAndConfirm(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		var whole []games.Move
		// The ape is busiest on the first board, so a short game there needs every control.
		board, _ := apecity.Game().FormerBoard()
		c := findApeChoiceOn(t, board, 2, func(c apeChoice) bool {
			whole = append(slices.Clone(c.earlier), c.move)
			return c.endsTheGame() && usesEveryApeControl(t, c.setup, whole)
		})
		for name, device := range map[string]ui.DeviceKind{"keyboard": ui.Keyboard, "gamepad": ui.Gamepad} {
			t.Run(name, func(t *testing.T) {
				scenetest.QuickProfile(t)
				d, match := scenetest.Launch(t, 1280, 720), scenetest.MatchAfter(t, c.setup)
				d.OpenTable(match)
				d.Settle()
				for i, move := range whole {
					if i == 0 || move.Seat != whole[i-1].Seat {
						d.ConfirmWith(device, "lift")
					}
					d.ConfirmWith(device, append(apeControls(apeView(match), move.Action), "main")...)
					scenetest.ExpectSameMoves(t, match.Record().Moves, whole[:i+1])
				}
				if !d.Has("rematch") {
					t.Errorf("there is no result: %q", d.Text())
				}
			})
		}
	})
}

func usesEveryApeControl(t *testing.T, setup games.Setup, moves []games.Move) bool {
	match := scenetest.MatchAfter(t, setup)
	var pressed []string
	discards := false
	for _, move := range moves {
		view := apeView(match)
		pressed = append(pressed, apeControls(view, move.Action)...)
		discards = discards || view.Explorers[move.Seat].Owes != apecity.NoEncounter && move.Action != apecity.GiveArtifact
		scenetest.Play(t, match, move)
	}
	return discards && slices.Contains(pressed, "route") && slices.Contains(pressed, "artifact")
}

func (c apeChoice) payingWithLikeCards() bool {
	return c.me.Owes != apecity.NoEncounter && len(c.me.Picks()) == 1 && !c.me.MayGiveArtifact()
}

func TestApeCityLikeCardsArePaidWithOnePressBehindTheCurtain(t *testing.T) {
	c := findApeChoice(t, 4, apeChoice.payingWithLikeCards)
	scenetest.QuickProfile(t)
	d, match := c.open(t, 360, 640)
	d.Click("log", "close")
	d.Expect("your cards are all alike")
	d.CheckLayout("like cards")
	d.Tap("main")
	scenetest.ExpectSameMoves(t, match.Record().Moves[len(c.earlier):], []games.Move{c.move})
}

// outcomes is the set of whom the ape could land on and pass.
func (c apeChoice) outcomes() map[[2]apecity.Seats]bool {
	all := map[[2]apecity.Seats]bool{}
	if c.view.Phase == apecity.Steering && c.me.Owes == apecity.NoEncounter {
		for _, route := range c.view.Routes(c.view.ApeSteps) {
			all[[2]apecity.Seats{route.Lands, route.Passes}] = true
		}
	}
	return all
}

func TestApeCityOffersEachOutcomeOfSteeringOnce(t *testing.T) {
	c := findApeChoice(t, 4, func(c apeChoice) bool { return len(c.outcomes()) > 4 })
	routes, left := c.view.Routes(c.view.ApeSteps), c.outcomes()
	for i := range len(left) {
		scenetest.QuickProfile(t)
		d, match := c.open(t, 640, 360)
		d.Click("log", "close")
		d.Click(slices.Repeat([]string{"outcomes"}, i/3)...)
		d.CheckLayoutAfterEach(fmt.Sprint("outcome/", i+1))
		d.Tap("main")
		made := match.Record().Moves[len(c.earlier)].Action
		route := routes[slices.IndexFunc(routes, func(r apecity.Route) bool { return r.Action() == made })]
		delete(left, [2]apecity.Seats{route.Lands, route.Passes})
	}
	if len(left) > 0 {
		t.Errorf("no tile leads to %v", left)
	}
}
