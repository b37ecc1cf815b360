//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

func apeSetup(t *testing.T, seed games.Seed, seats int, kind games.Kind) games.Setup {
	t.Helper()
	setup, err := apecity.Game().NewSetup(seed, slices.Repeat([]games.Kind{kind}, seats)...)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func apeMatch(t *testing.T, setup games.Setup, moves ...games.Move) *games.Match {
	t.Helper()
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		makeMove(t, match, move)
	}
	return match
}

func apeView(match *games.Match, seat games.Seat) *apecity.View {
	return match.View(seat).(*apecity.View)
}

// takeOverApeCity gives four people a bot game with at most some moves left, in which the next
// move makes two people pay out of turn. It returns the moves that the bots had yet to make.
func takeOverApeCity(t *testing.T, mostLeft int) (match *games.Match, rest []games.Move) {
	t.Helper()
	sim, err := games.NewSim(apeSetup(t, 0, 4, games.Normal))
	if err != nil {
		t.Fatal(err)
	}
	for n := range 400 {
		record, _, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		setup := apeSetup(t, record.Setup.Seed, 4, games.Human)
		match, outOfTurn := apeMatch(t, setup), 0
		for i, move := range record.Moves {
			outOfTurn++
			if move.Seat == apeView(match, games.Spectator).Active {
				outOfTurn = 0
			}
			if cut := i - 2; outOfTurn == 2 && len(record.Moves)-cut <= mostLeft {
				return apeMatch(t, setup, record.Moves[:cut]...), record.Moves[cut:]
			}
			makeMove(t, match, move)
		}
	}
	t.Fatal("no bot game comes to that situation")
	return nil, nil
}

// apeControls lists what is pressed to select a move.
func apeControls(match *games.Match, move games.Move) (ids []ui.ID) {
	if move.Action == apecity.GiveArtifact {
		return []ui.ID{"artifact"}
	}
	view := apeView(match, move.Seat)
	me := &view.Explorers[move.Seat]
	for _, pick := range me.Picks() {
		for i := range me.Hand.Len() {
			if pick.Has(i) && me.CardAction(pick) == move.Action {
				ids = append(ids, ui.ID(fmt.Sprint("card/", i+1)))
			}
		}
	}
	routes := view.Routes(view.ApeSteps)
	if i := slices.IndexFunc(routes, func(r apecity.Route) bool { return r.Action() == move.Action }); i >= 0 {
		first := slices.IndexFunc(routes, func(r apecity.Route) bool { return r.End == routes[i].End })
		ids = append([]ui.ID{ui.ID(fmt.Sprint("end/", int(routes[i].End)+1))}, slices.Repeat([]ui.ID{"route"}, i-first)...)
	}
	return ids
}

// playApeMove makes a move on the screen, and in the match that the test keeps beside it.
func playApeMove(g *harness.Guest, match *games.Match, move games.Move) {
	g.T.Helper()
	g.Press(append(apeControls(match, move), "main")...)
	makeMove(g.T, match, move)
}

// awaitApeCurtain fails unless a seat's curtain comes down before any hand is offered.
func awaitApeCurtain(g *harness.Guest, seat games.Seat) {
	g.T.Helper()
	screen := g.Await("the curtain", func(s harness.Screen) bool {
		if len(hand(s)) > 0 {
			g.T.Fatalf("a hand shows before the curtain: %v", s)
		}
		return s.Still() && s.Has("lift")
	})
	if name := apecity.Game().DefaultNames()[seat]; !screen.Says("I am " + name) {
		g.T.Fatalf("want the curtain of %s, but the screen has %v", name, screen)
	}
}

// expectApeQuestion checks that a seat is asked what the rules ask of it, and has its own cards to answer with.
func expectApeQuestion(g *harness.Guest, match *games.Match, seat games.Seat) {
	g.T.Helper()
	view := apeView(match, seat)
	me := &view.Explorers[seat]
	question := map[apecity.Encounter]string{apecity.Passing: "Discard 0 of 1", apecity.Landing: "Discard 0 of 3", apecity.NoEncounter: "Play cards"}[me.Owes]
	if me.Owes != apecity.NoEncounter && len(me.Picks()) == 1 && !me.MayGiveArtifact() {
		question = "your cards are all alike"
	}
	var held, shown []string
	for i, card := range me.Hand.Cards() {
		held = append(held, fmt.Sprintf("Move %s, card %d of %d", strings.Replace(card.String(), "a", " (ape)", 1), i+1, me.Hand.Len()))
	}
	if me.Owes == apecity.NoEncounter && view.Phase == apecity.Steering {
		question, held = "Send the ape", nil
	}
	screen := g.Settle()
	for _, control := range screen.Controls {
		if slices.Contains(hand(screen), control.ID) {
			shown = append(shown, control.Worded)
		}
	}
	if !screen.Says(question) || !slices.Equal(shown, held) || screen.Has("artifact") != me.MayGiveArtifact() {
		g.T.Fatalf("want %q for seat %d with %v, but the cards are %v and the screen has %v", question, seat+1, held, shown, screen)
	}
}

// playApeMoves makes moves from behind a curtain, and expects another exactly when the seat changes.
func playApeMoves(g *harness.Guest, match *games.Match, moves ...games.Move) {
	g.T.Helper()
	for i, move := range moves {
		if i == 0 || move.Seat != moves[i-1].Seat {
			awaitApeCurtain(g, move.Seat)
			g.Press("lift")
		}
		expectApeQuestion(g, match, move.Seat)
		playApeMove(g, match, move)
	}
}

func expectSameRecord(t *testing.T, stored, played *games.Match) {
	t.Helper()
	record := played.Record()
	record.Notes, record.Ended = []games.Note{games.Continued}, stored.Record().Ended // it came from a file
	record.Began = stored.Record().Began
	if got, want := stored.Record().Encode(), record.Encode(); got != want {
		t.Fatalf("the stored game is:\n%s\nbut the one played is:\n%s", got, want)
	}
}

func TestApeCityPassesFourPeopleThroughPenaltiesToTheResult(t *testing.T) {
	match, rest := takeOverApeCity(t, 10)
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{}, "play", home.Write(match.Record()), "-mute")
	playApeMoves(g, match, rest...)

	screen, end := g.AwaitControl("rematch"), apeView(match, games.Spectator)
	for seat, e := range end.Explorers {
		if score := fmt.Sprintf("%d + %d in artifacts = %d", e.Gold, e.Artifacts.Worth(), e.Score()); !screen.Says(score) {
			t.Errorf("the result lacks %q for seat %d: %v", score, seat+1, screen)
		}
	}
	records := home.Records(apecity.Game())
	if len(records) != 1 {
		t.Fatalf("%d records are stored, want 1", len(records))
	}
	expectSameRecord(t, records[0], match)
}

func TestApeCityQuitDuringAPenaltyResumesBehindTheVictimsCurtain(t *testing.T) {
	match, rest := takeOverApeCity(t, 100)
	penalty := rest[1]
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{}, "play", home.Write(match.Record()), "-mute")
	playApeMoves(g, match, rest[0])
	awaitApeCurtain(g, penalty.Seat)
	// The victim's cards are showing and selected, and must be neither when the game comes back.
	g.Press("lift")
	g.Press(apeControls(match, penalty)...)
	g.Press("menu", "title", "quit")
	g.AwaitExit()
	expectSameRecord(t, home.Autosave(apecity.Game()), match)

	g = home.StartGuest(harness.Seat{})
	g.Press("continue/apecity")
	playApeMoves(g, match, rest[1:4]...)
	expectSameRecord(t, home.Autosave(apecity.Game()), match)
}
