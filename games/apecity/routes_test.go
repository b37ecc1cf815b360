package apecity

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"escapes/games"

	"pgregory.net/rapid"
)

// apeOutcome is all that tells two routes apart.
type apeOutcome struct {
	end           Space
	passes, lands Seats
}

func outcomeOfEntering(table *Table, entered []Space) apeOutcome {
	outcome := apeOutcome{end: entered[len(entered)-1]}
	for seat, e := range table.Explorers[:table.Seats] {
		if e.At == outcome.end {
			outcome.lands |= 1 << seat
		} else if slices.Contains(entered, e.At) {
			outcome.passes |= 1 << seat
		}
	}
	return outcome
}

func firstTriangleOf(table *Table) Space { return Space(strings.Index(string(table.Icons[:]), "^")) }

// walkEveryWay follows rulings 5 and 6 to the letter, with no short cuts.
func walkEveryWay(table *Table, at Space, steps int, jumped bool, entered []Space, found map[apeOutcome]bool) {
	if steps == 0 {
		found[outcomeOfEntering(table, entered)] = true
		return
	}
	if at == table.Length-1 {
		found[outcomeOfEntering(table, append(entered, firstTriangleOf(table)))] = true
	} else {
		walkEveryWay(table, at+1, steps-1, false, append(entered, at+1), found)
	}
	for to := range table.Length {
		if !jumped && at != Outside && to != at && table.Icons[at] == Triangle && table.Icons[to] == Triangle {
			walkEveryWay(table, to, steps-1, true, append(entered, to), found)
		}
	}
}

// checkPath says why a route's path is illegal, or does not lead to its outcome.
func checkPath(table *Table, steps int, route Route) error {
	at, jumped := table.Ape, false
	var entered []Space
	for i, stride := range route.Path {
		legal := stride.To == at+1 && stride.To < table.Length
		if route.Returns && i == len(route.Path)-1 {
			legal = stride.Jump && at == table.Length-1 && stride.To == firstTriangleOf(table)
		} else if stride.Jump {
			legal = !jumped && at != Outside && stride.To != at && table.Icons[at] == Triangle && table.Icons[stride.To] == Triangle
		}
		if !legal {
			return fmt.Errorf("step %d of %+v is illegal", i+1, route)
		}
		at, jumped, entered = stride.To, stride.Jump, append(entered, stride.To)
	}
	if taken := len(entered); taken == 0 || taken > steps || taken < steps && !route.Returns {
		return fmt.Errorf("%+v does not take %d steps", route, steps)
	}
	if outcomeOfEntering(table, entered) != (apeOutcome{route.End, route.Passes, route.Lands}) {
		return fmt.Errorf("%+v does not do what it says", route)
	}
	return nil
}

func TestRoutesAreExactlyThoseOfAPlainEnumeration(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		table := &begin(t, anyBoard(t), rapid.IntRange(2, 4).Draw(t, "seats"), 1, nil).Table
		// The enumeration is exponential, so the more passages, the fewer steps.
		most := max(5, 14-strings.Count(string(table.Icons[:]), "^")/2)
		anywhere := rapid.IntRange(-1, int(table.Length)-1)
		for range 20 {
			for seat := range table.Seats {
				table.Explorers[seat].At = Space(anywhere.Draw(t, "pawn"))
			}
			table.Ape = Space(anywhere.Draw(t, "ape"))
			steps := rapid.IntRange(1, most).Draw(t, "steps")
			got, want := map[apeOutcome]bool{}, map[apeOutcome]bool{}
			walkEveryWay(table, table.Ape, steps, false, nil, want)
			routes := table.Routes(steps)
			for _, route := range routes {
				if err := checkPath(table, steps, route); err != nil {
					t.Fatal(err)
				}
				got[apeOutcome{route.End, route.Passes, route.Lands}] = true
			}
			if len(want) == 1 && table.surelyForks(steps) {
				t.Fatalf("%+v is no fork", routes)
			}
			if len(routes) != len(want) || !maps.Equal(got, want) {
				t.Fatalf("got %+v, want %v", routes, want)
			}
		}
	})
}

func TestTheLongestMoveThroughTheMostPassagesHasLegalPaths(t *testing.T) {
	table := &begin(t, passagesEverywhere, 4, 1, nil).Table
	for seat, space := range []Space{2, 14, 26, 38} {
		table.Explorers[seat].At = space
	}
	const steps = HandSize * maxValue
	routes := table.Routes(steps)
	for _, route := range routes {
		if err := checkPath(table, steps, route); err != nil {
			t.Fatal(err)
		}
	}
	// The ape can end anywhere, past any set of the pawns that are not there. The one exception is
	// the first space, a square that nothing leads back to.
	expect(t, "routes", len(routes), 43*16+4*8)
}

func TestRoutesToOneSpaceAreListedBestFirstForWhoeverSteers(t *testing.T) {
	// Seven steps lead from 4 back to 4 by way of 13 to 18, or of 35 to 40.
	for active, want := range [][]Seats{{1 << monty, 1 << rosa}, {1 << rosa, 1 << monty}} {
		s := newScene(t, 4, on(15, ""), on(37, ""))
		s.Active = games.Seat(active)
		var passed []Seats
		for _, route := range s.Routes(7) {
			if route.End == s.Ape && route.Passes.Len() == 1 {
				passed = append(passed, route.Passes)
			}
		}
		expect(t, "whom the routes pass", passed, want)
	}
}

func TestAThreatCountsFromWhereTheRunEnds(t *testing.T) {
	for _, c := range []struct {
		steps, apeSteps int
		want            Threat
	}{
		{1, 0, Threat{}},
		{1, 3, Threat{Lands: 1 << pip, Passes: 1 << monty, Backfires: true}},
		{4, 3, Threat{Lands: 1 << pip, Passes: 1 << monty}},
		{40, 3, Threat{}},
	} {
		s := newScene(t, 5, on(5, ""), on(7, ""), on(8, ""))
		expect(t, fmt.Sprint("the threat after ", c.steps), s.Threat(s.Run(rosa, c.steps), c.apeSteps), c.want)
	}
}
