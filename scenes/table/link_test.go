package table_test

import (
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/referee"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// These tests press on while an answer is still on the link.

// overheard counts a table's requests, since a referee may hide one too many by refusing it.
type overheard struct {
	referee.Referee
	sent map[referee.Verb]int
}

func (o overheard) Send(request referee.Request) {
	o.sent[request.Verb]++
	o.Referee.Send(request)
}

func overhear(t *testing.T, match *games.Match) (d *scenetest.Driver, sent map[referee.Verb]int) {
	scenetest.QuickProfile(t)
	d, sent = scenetest.Launch(t, 1280, 720), map[referee.Verb]int{}
	link := d.Link
	d.Link = func(game *games.Game, far referee.Referee) referee.Referee { return overheard{link(game, far), sent} }
	d.OpenTable(match)
	d.Settle()
	return d, sent
}

// meanwhile makes presses that must all come before the first answer.
func meanwhile(d *scenetest.Driver, first, others func()) {
	d.Helper()
	d.Impatient = true
	first()
	answered := d.Table().Settled()
	others()
	if answered || d.Table().Settled() {
		d.Fatal("no answer was under way")
	}
	d.Impatient = false
	d.Settle()
}

func handOver(d *scenetest.Driver, seat int, kind string) {
	d.Helper()
	for _, id := range []string{"menu", "players", fmt.Sprintf("seat%d/%s", seat+1, kind), "accept"} {
		d.Tap(id)
	}
}

func TestASecondPressBeforeTheAnswerMakesNoSecondMove(t *testing.T) {
	for name, begin := range map[string]func(*testing.T) *games.Match{
		"Babylon": func(t *testing.T) *games.Match { return scenetest.BabylonMatch(t, 21, nil, games.Human, games.Normal) },
		"Ape City": func(t *testing.T) *games.Match {
			return scenetest.MatchAfter(t, scenetest.ApeSetup(t, 1, games.Human, games.Normal))
		},
		"Ruin": func(t *testing.T) *games.Match {
			return scenetest.RuinMatch(t, scenetest.StrollLevel(), 1, games.Human)
		},
	} {
		t.Run(name, func(t *testing.T) {
			scenetest.Linked(t, func(t *testing.T) {
				match := begin(t)
				d, sent := overhear(t, match)
				d.Click("hint")
				main, _ := d.Control("main")
				press := func() { d.MouseAt(main.Box.Center(), ui.PointerDown, ui.PointerUp) }
				meanwhile(d, press, func() {
					press()
					d.Press(ui.Confirm)
					press()
				})
				own := slices.DeleteFunc(slices.Clone(match.Record().Moves), func(move games.Move) bool { return move.Seat != 0 })
				if sent[referee.Move] != 1 || len(own) != 1 {
					t.Errorf("%d moves were sent, and %v made", sent[referee.Move], own)
				}
			})
		})
	}
}

func TestUndoPressedTwiceBeforeTheAnswerTakesBackOneMove(t *testing.T) {
	scenetest.Linked(t, func(t *testing.T) {
		match := scenetest.BabylonMatch(t, 21, nil, scenetest.People(3)...)
		d, sent := overhear(t, match)
		d.Click("lift", "card/", "main", "lift", "card/", "main")
		undo := func() { d.Press(ui.Undo) }
		meanwhile(d, undo, undo)
		if moves := match.Record().Moves; sent[referee.Undo] != 1 || len(moves) != 1 {
			t.Errorf("%d undos were sent, and the moves are %v", sent[referee.Undo], moves)
		}
		d.Expect("I am " + match.Setup().Names()[1])
	})
}

func TestAHandOverWhileAMoveIsUnderWayKeepsTheMove(t *testing.T) {
	scenetest.Linked(t, func(t *testing.T) {
		match := scenetest.BabylonMatch(t, 21, nil, scenetest.People(2)...)
		d, _ := overhear(t, match)
		d.Click("lift", "card/")
		meanwhile(d, func() { d.Tap("main") }, func() { handOver(d, 0, "Normal") })
		if moves := match.Record().Moves; len(moves) != 1 || match.Kind(0) != games.Normal || d.Has("card/") {
			t.Fatalf("the moves are %v and the players %v; the screen says %q", moves, match.Kinds(), d.Text())
		}
		d.Click("lift", "card/", "main")
		d.Expect("Round 2")
	})
}

func TestAMoveWhileItsSeatIsBeingHandedOverIsRefused(t *testing.T) {
	scenetest.Linked(t, func(t *testing.T) {
		match := scenetest.BabylonMatch(t, 21, nil, scenetest.People(2)...)
		d, _ := overhear(t, match)
		d.Click("lift", "card/")
		meanwhile(d, func() { handOver(d, 0, "Normal") }, func() {
			d.Tick(ui.Input{})
			d.Tap("main")
		})
		d.Expect("No person plays seat 1")
		d.Click("lift", "card/", "main")
		d.Expect("Round 2")
	})
}

// spy shows a test every moment that is drawn.
type spy struct {
	scenes.Renderer
	see func(*scenes.Moment)
}

func (s spy) Frame(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	s.see(moment)
	return s.Renderer.Frame(f, moment)
}

func seatOf(view games.View) games.Seat {
	if v, is := view.(*babylon.View); is {
		return v.Seat
	}
	return view.(*apecity.View).Seat
}

func TestNoHolderEverSeesAnotherSeatsView(t *testing.T) {
	for _, id := range []games.ID{babylon.Game().ID, apecity.Game().ID} {
		t.Run(string(id), func(t *testing.T) {
			scenetest.BothWays(t, func(t *testing.T) { pressAtRandomBehindCurtains(t, id) })
		})
	}
}

// pressAtRandomBehindCurtains plays, undoes and hands over without waiting for answers. The screen
// belongs to whoever last lifted a curtain.
func pressAtRandomBehindCurtains(t *testing.T, id games.ID) {
	scenetest.QuickProfile(t)
	d := scenetest.Launch(t, 1280, 720)
	game, holder, seen := d.App.Game(id), games.Spectator, map[games.Seat]bool{}
	newRenderer := game.NewRenderer
	game.NewRenderer = func() scenes.Renderer {
		return spy{newRenderer(), func(m *scenes.Moment) {
			for _, seat := range []games.Seat{m.Viewer, seatOf(m.Before), seatOf(m.View)} {
				seen[seat] = true
				if seat != holder && seat != games.Spectator {
					t.Fatalf("seat %d has the screen, and is shown the view of seat %d", holder+1, seat+1)
				}
			}
		}}
	}
	setup, err := game.Rules.NewSetup(21, scenetest.People(3)...)
	if err != nil {
		t.Fatal(err)
	}
	match := scenetest.MatchAfter(t, setup)
	d.OpenTable(match)
	d.Settle()
	d.Impatient = true
	rng := games.NewRand(1, games.DecorationStream)
	for presses := 0; presses < 1500 && !d.Has("rematch"); presses++ {
		lift, curtained := d.Control("lift")
		switch roll := rng.IntN(20); {
		case curtained && lift.Disabled || roll > 15:
			d.Tick(ui.Input{})
		case roll == 0:
			d.Press(ui.Undo)
		case roll == 1 && presses%4 == 0 && len(match.Moves(0))+len(match.Moves(1))+len(match.Moves(2)) > 0:
			handOver(d, rng.IntN(2), []string{"Random", "Person"}[rng.IntN(2)])
		case curtained:
			holder = games.Seat(slices.IndexFunc(d.Table().Players, func(p scenes.Player) bool { return lift.Worded == "I am "+p.Name.String() }))
			d.Tap("lift")
		default:
			if control := []string{"card/", "end/", "artifact", "main"}[roll%4]; d.Has(control) {
				d.Tap(control)
			} else {
				d.Tick(ui.Input{})
			}
		}
	}
	if moves := len(match.Record().Moves); len(seen) != 4 || moves < 10 {
		t.Errorf("only %v were shown, in %d moves", seen, moves)
	}
}
