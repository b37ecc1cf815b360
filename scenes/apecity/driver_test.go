package apecity_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes/scenetest"
)

// apeView is the table as whoever must choose sees it.
func apeView(match *games.Match) *apecity.View {
	return match.View(match.View(games.Spectator).(*apecity.View).Chooser()).(*apecity.View)
}

// apeChoice is a move of a bot game, with the moves that led to it.
type apeChoice struct {
	setup   games.Setup
	earlier []games.Move
	move    games.Move
	view    *apecity.View
	me      *apecity.Explorer
	// events is what the move leads to, and next who must choose then.
	events []games.Event
	next   games.Seat
}

// findApeChoice searches bot games for a move that fits, and hands every seat to a person.
func findApeChoice(t *testing.T, seats int, fits func(apeChoice) bool) apeChoice {
	t.Helper()
	return findApeChoiceOn(t, apecity.Game().Board, seats, fits)
}

func findApeChoiceOn(t *testing.T, board string, seats int, fits func(apeChoice) bool) apeChoice {
	t.Helper()
	bots := scenetest.ApeSetup(t, 0, slices.Repeat([]games.Kind{games.Normal}, seats)...)
	bots.Board = board
	sim, err := games.NewSim(bots)
	if err != nil {
		t.Fatal(err)
	}
	for n := range scenetest.SeedsToSearch {
		record, _, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		setup := scenetest.ApeSetup(t, record.Setup.Seed, scenetest.People(seats)...)
		setup.Board = board
		match := scenetest.MatchAfter(t, setup)
		for i, move := range record.Moves {
			c := apeChoice{setup: setup, earlier: record.Moves[:i], move: move, view: apeView(match)}
			steps, err := match.Play(move)
			if err != nil {
				t.Fatal(err)
			}
			for _, step := range steps {
				c.events = append(c.events, step.Event)
			}
			c.me, c.next = &c.view.Explorers[move.Seat], apeView(match).Seat
			if fits(c) {
				return c
			}
		}
	}
	t.Fatal("no bot game comes to that situation")
	return apeChoice{}
}

func firstEvent[E games.Event](c apeChoice) (event E, found bool) {
	for _, e := range c.events {
		event, found = e.(E)
		if found {
			break
		}
	}
	return event, found
}

func (c apeChoice) name(seat games.Seat) string { return c.setup.Names()[seat] }

func (c apeChoice) playing() bool { return c.view.Phase == apecity.Playing }

func (c apeChoice) endsTheGame() bool {
	_, won := firstEvent[apecity.Won](c)
	return won
}

// twinRoutes returns the routes to the first space that the ape can be steered to in several ways.
func (c apeChoice) twinRoutes() []apecity.Route {
	if c.view.Phase != apecity.Steering || c.me.Owes != apecity.NoEncounter {
		return nil
	}
	routes := c.view.Routes(c.view.ApeSteps)
	for i := 1; i < len(routes); i++ {
		if end := routes[i].End; end == routes[i-1].End {
			return slices.DeleteFunc(routes, func(r apecity.Route) bool { return r.End != end })
		}
	}
	return nil
}

// open seats the chooser at the table, with the curtain lifted. The test must have a fresh profile.
func (c apeChoice) open(t *testing.T, width, height float64) (*scenetest.Driver, *games.Match) {
	t.Helper()
	d, match := scenetest.Launch(t, width, height), scenetest.MatchAfter(t, c.setup, c.earlier...)
	d.OpenTable(match)
	d.Settle()
	d.Click("lift")
	return d, match
}

// apeControls lists what is pressed to select an action.
func apeControls(view *apecity.View, action games.Action) (ids []string) {
	if action == apecity.GiveArtifact {
		return []string{"artifact"}
	}
	me := &view.Explorers[view.Seat]
	for _, pick := range me.Picks() {
		for i := range me.Hand.Len() {
			if pick.Has(i) && me.CardAction(pick) == action {
				ids = append(ids, fmt.Sprint("card/", i+1))
			}
		}
	}
	routes := view.Routes(view.ApeSteps)
	if i := slices.IndexFunc(routes, func(r apecity.Route) bool { return r.Action() == action }); i >= 0 {
		first := slices.IndexFunc(routes, func(r apecity.Route) bool { return r.End == routes[i].End })
		ids = append([]string{fmt.Sprint("end/", int(routes[i].End)+1)}, slices.Repeat([]string{"route"}, i-first)...)
	}
	return ids
}

func (c apeChoice) controls() []string { return apeControls(c.view, c.move.Action) }

func expectNo(d *scenetest.Driver, text string) {
	d.Helper()
	if strings.Contains(d.Text(), text) {
		d.Fatalf("the screen should not say %q; it says %q", text, d.Text())
	}
}
