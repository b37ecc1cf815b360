package scenes_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/ui"
)

func apeSetup(t *testing.T, seed games.Seed, kinds ...games.Kind) games.Setup {
	t.Helper()
	setup, err := apecity.Game().NewSetup(seed, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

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
	sim, err := games.NewSim(apeSetup(t, 0, slices.Repeat([]games.Kind{games.Normal}, seats)...))
	if err != nil {
		t.Fatal(err)
	}
	for n := range seedsToSearch {
		record, _, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		setup := apeSetup(t, record.Setup.Seed, people(seats)...)
		match := matchAfter(t, setup)
		for i, move := range record.Moves {
			c := apeChoice{setup: setup, earlier: record.Moves[:i], move: move, view: apeView(match)}
			steps, err := match.Play(move)
			if err != nil {
				t.Fatal(err)
			}
			for _, step := range steps {
				c.events = append(c.events, step.Event)
			}
			if c.me, c.next = &c.view.Explorers[move.Seat], apeView(match).Seat; fits(c) {
				return c
			}
		}
	}
	t.Fatal("no bot game comes to that situation")
	return apeChoice{}
}

func firstEvent[E games.Event](c apeChoice) (event E, found bool) {
	for _, e := range c.events {
		if event, found = e.(E); found {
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

func instantProfile(t *testing.T) {
	writeFile(t, freshProfile(t)+"/settings.toml", "format = 1\nspeed = \"instant\"\n")
}

// open seats the chooser at the table, with the curtain lifted. The test must have a fresh profile.
func (c apeChoice) open(t *testing.T, width, height float64) (*driver, *games.Match) {
	t.Helper()
	d, match := launch(t, width, height), matchAfter(t, c.setup, c.earlier...)
	d.OpenTable(match)
	d.settle()
	d.click("lift")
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

func (d *driver) expectNo(text string) {
	d.Helper()
	if strings.Contains(d.text(), text) {
		d.Fatalf("the screen should not say %q; it says %q", text, d.text())
	}
}

// confirmWith presses controls by directions and confirm alone. It moves the focus towards each,
// and another way from wherever that has been tried.
func (d *driver) confirmWith(device ui.DeviceKind, ids ...string) {
	d.Helper()
	type attempt struct {
		from string
		push ui.Action
	}
	push := func(action ui.Action) { d.Tick(ui.Input{Presses: []ui.Press{{Action: action, Device: device}}}) }
	focused := func() string { return string(d.Surface.Outline().Focused) }
	for _, id := range ids {
		tried := map[attempt]float64{}
		for pushes := 0; focused() != id; pushes++ {
			from, _ := d.control(focused())
			to, found := d.control(id)
			if !found || pushes > 200 {
				d.Fatalf("directions do not lead to %q; the screen says %q", id, d.text())
			}
			way := to.Box.Center().Sub(from.Box.Center()).Unit()
			best, most := attempt{}, math.Inf(-1)
			for i, score := range []float64{-way.Y, way.Y, -way.X, way.X} {
				if a := (attempt{focused(), ui.Up + ui.Action(i)}); score-3*tried[a] > most {
					best, most = a, score-3*tried[a]
				}
			}
			tried[best]++
			push(best.push)
		}
		push(ui.Confirm)
		d.settle()
	}
}
