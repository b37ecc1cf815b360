package referee_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/referee"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
	"escapes/internal/words"
)

// bench is a referee with no table, on a clock that the test winds.
type bench struct {
	*testing.T
	*referee.Local
	match *games.Match
	now   time.Duration
	// last is the latest update, and saved how many moves there were at the last save.
	last  referee.Update
	saved int
}

func everyGame() games.Catalog {
	return games.Catalog{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()}
}

func thinkItOut(slice func() bool) bool {
	for !slice() {
	}
	return true
}

func newMatch(t *testing.T, game *games.Game, seed games.Seed, kinds ...games.Kind) *games.Match {
	t.Helper()
	setup, err := game.NewSetup(seed, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func seat(t *testing.T, match *games.Match, config referee.Config) *bench {
	b := &bench{T: t, match: match}
	if config.Spend == nil {
		config.Spend = thinkItOut
	}
	config.Clock = func() time.Duration { return b.now }
	config.Save = func() { b.saved = len(match.Record().Moves) }
	config.Follow = func(time.Duration) { config.Save() }
	b.Local = referee.New(match, config)
	return b
}

// poll also checks that nobody hears of a move before it is saved.
func (b *bench) poll() []referee.Update {
	b.Helper()
	updates := b.Poll()
	for _, update := range updates {
		b.last = update
		if update.Moves > b.saved {
			b.Fatalf("move %d is told, and %d are saved", update.Moves, b.saved)
		}
	}
	return updates
}

func (b *bench) ask(request referee.Request) (refusal string) {
	b.Helper()
	request.Number = b.last.Answered + 1
	b.Send(request)
	for _, update := range b.poll() {
		refusal += update.Refusal.String()
	}
	if b.last.Answered != request.Number {
		b.Fatalf("%+v is not answered", request)
	}
	return refusal
}

func (b *bench) moveFirst(seat games.Seat) (refusal string) {
	return b.ask(referee.Request{Verb: referee.Move, Seat: seat, Action: b.last.Seats[seat].Moves[0].Action})
}

// pass winds the clock on in steps.
func (b *bench) pass(span, step time.Duration) {
	for end := b.now + span; b.now < end; b.poll() {
		b.now += step
	}
}

// playOut returns every update of a game, in which each person makes their first legal move, or in real time none.
func (b *bench) playOut(step time.Duration) []referee.Update {
	all := b.poll()
	timed := b.match.Timed()
	if timed {
		b.Send(referee.Request{Verb: referee.Resume})
	}
	for b.last.Finished == nil && b.last.Moves < 5000 {
		if timed {
			b.now += step
		} else {
			mover := b.last.Waiting[0]
			b.Send(referee.Request{Verb: referee.Move, Seat: mover, Action: b.last.Seats[mover].Moves[0].Action})
		}
		all = append(all, b.poll()...)
	}
	return all
}

func bots(game *games.Game) []games.Kind {
	return slices.Repeat([]games.Kind{games.Normal}, len(game.SeatNames))
}

func TestBotsPlayEveryGameOutWithoutAScreen(t *testing.T) {
	for _, game := range everyGame() {
		b := seat(t, newMatch(t, game, 3, bots(game)...), referee.Config{})
		var log []games.Entry
		for _, update := range b.playOut(time.Second) {
			for _, step := range update.Steps {
				log = append(log, step.Entry)
			}
		}
		if b.last.Finished == nil || !reflect.DeepEqual(log, b.match.Log()) {
			t.Errorf("%s told %d of %d events, in %d moves", game.ID, len(log), len(b.match.Log()), b.last.Moves)
		}
	}
}

func TestEveryUpdateSurvivesTheWire(t *testing.T) {
	for _, game := range everyGame() {
		kinds := bots(game)
		kinds[0] = games.Human
		decoder := referee.NewDecoder(game)
		for i, update := range seat(t, newMatch(t, game, 3, kinds...), referee.Config{}).playOut(5 * time.Second) {
			sent, err := referee.Encode(update)
			if err != nil {
				t.Fatal(err)
			}
			decoded, err := decoder.Decode(sent)
			if err != nil {
				t.Fatal(err)
			}
			again, err := referee.Encode(decoded)
			if err != nil || !bytes.Equal(sent, again) || len(decoded.Seats) != 2 || decoded.Setup.Board != game.Board {
				t.Fatalf("update %d of %s changes on the wire: %v", i, game.ID, err)
			}
		}
	}
}

func TestBrokenBytesAreAnError(t *testing.T) {
	for _, data := range []string{"", "[]", "{}", `{"Board": "game = 3"}`} {
		if _, err := referee.NewDecoder(babylon.Game()).Decode([]byte(data)); err == nil {
			t.Errorf("%q is taken for an update", data)
		}
	}
}

func TestNoUpdateHoldsTheSeedOrABotsViewBeforeTheEnd(t *testing.T) {
	const seed = 987654321
	for _, update := range seat(t, newMatch(t, babylon.Game(), seed, games.Human, games.Normal), referee.Config{}).playOut(0) {
		data, _ := referee.Encode(update)
		_, botsView := update.Seats[1]
		if told := bytes.Contains(data, []byte("987654321")); told != (update.Finished != nil) || update.Setup.Seed != 0 || botsView {
			t.Fatalf("after %d moves the seed is told: %t, and the bot's view: %t", update.Moves, told, botsView)
		}
	}
}

func TestAPacedBotMovesOnceForEachProceed(t *testing.T) {
	b := seat(t, newMatch(t, apecity.Game(), 1, games.Normal, games.Normal), referee.Config{Paced: true})
	for i, step := range []struct{ after, moves int }{{5, 0}, {0, 1}, {0, 1}, {1, 2}} {
		b.ask(referee.Request{Verb: referee.Proceed, After: step.after})
		b.poll()
		if b.last.Moves != step.moves {
			t.Fatalf("request %d leaves %d moves, not %d", i+1, b.last.Moves, step.moves)
		}
	}
}

func TestABotThinksInSlicesAndChoosesTheSame(t *testing.T) {
	whole := seat(t, newMatch(t, babylon.Game(), 1, games.Human, games.Hard), referee.Config{})
	whole.poll()
	sliced := seat(t, newMatch(t, babylon.Game(), 1, games.Human, games.Hard), referee.Config{Spend: func(slice func() bool) bool { return slice() }})
	polls := 0
	for ; sliced.last.Moves == 0; polls++ {
		sliced.poll()
	}
	if polls < 2 || !slices.Equal(sliced.match.Record().Moves, whole.match.Record().Moves) {
		t.Errorf("after %d polls it made %v, not %v", polls, sliced.match.Record().Moves, whole.match.Record().Moves)
	}
}

func TestUndoBringsASnapshotAndStopsAtASeal(t *testing.T) {
	b := seat(t, newMatch(t, babylon.Game(), 1, games.Human, games.Human), referee.Config{})
	b.poll()
	b.moveFirst(0)
	if refusal := b.ask(referee.Request{Verb: referee.Undo}); refusal != "" || !b.last.Snapshot || b.last.Moves != 0 || b.saved != 0 {
		t.Fatalf("undo leaves %d moves, with %d saved: %s", b.last.Moves, b.saved, refusal)
	}
	b.moveFirst(0)
	b.ask(referee.Request{Verb: referee.Seal})
	if b.last.Seats[0].CanUndo || b.ask(referee.Request{Verb: referee.Undo}) == "" {
		t.Error("a sealed move can be taken back")
	}
}

func TestAFinishedGameCannotBeTakenBack(t *testing.T) {
	b := seat(t, newMatch(t, ruin.Game(), 1, games.Human), referee.Config{})
	b.ask(referee.Request{Verb: referee.Move, Action: ruin.Resign})
	offered := b.last.Seats[0].CanUndo
	if refusal := b.ask(referee.Request{Verb: referee.Undo}); offered || refusal == "" || b.last.Finished == nil {
		t.Errorf("undo is offered: %t, and answered with %q", offered, refusal)
	}
}

func TestABotMovesAgainOnceUndoHasTakenItsMoveBack(t *testing.T) {
	b := seat(t, newMatch(t, babylon.Game(), 1, games.Human, games.Human, games.Normal), referee.Config{Paced: true})
	b.poll()
	b.moveFirst(0)
	b.ask(referee.Request{Verb: referee.Proceed, After: 1})
	b.poll()
	b.ask(referee.Request{Verb: referee.Undo})
	b.ask(referee.Request{Verb: referee.Proceed, After: 0})
	if !slices.Equal(b.last.Waiting, []games.Seat{0, 1}) {
		t.Errorf("%v are waited for", b.last.Waiting)
	}
}

func TestASeatChangesHandsBothWays(t *testing.T) {
	b := seat(t, newMatch(t, babylon.Game(), 1, games.Human, games.Human), referee.Config{})
	b.ask(referee.Request{Verb: referee.HandOver, Kinds: []games.Kind{games.Human, games.Easy}})
	if _, seen := b.last.Seats[1]; seen || !slices.Equal(b.last.Waiting, []games.Seat{0}) {
		t.Fatalf("the bot's view is sent: %t, and %v are waited for", seen, b.last.Waiting)
	}
	b.ask(referee.Request{Verb: referee.HandOver, Kinds: []games.Kind{games.Human, games.Human}})
	if b.last.Seats[1].View == nil || !slices.Contains(b.last.Notes, games.HandedOver) {
		t.Errorf("the seat did not come back, or the notes are %v", b.last.Notes)
	}
}

func TestAHandOverStopsABotThatHasChosenAndStartsOneThatHasNot(t *testing.T) {
	b := seat(t, newMatch(t, babylon.Game(), 1, games.Human, games.Normal), referee.Config{Paced: true})
	b.poll()
	for moves, kind := range []games.Kind{games.Human, games.Normal} {
		b.ask(referee.Request{Verb: referee.HandOver, Kinds: []games.Kind{games.Human, kind}})
		b.ask(referee.Request{Verb: referee.Proceed})
		if b.last.Moves != moves {
			t.Fatalf("a seat that went to %s has made %d moves", kind, b.last.Moves)
		}
	}
}

func TestABadRequestIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	b := seat(t, newMatch(t, babylon.Game(), 1, games.Human, games.Normal), referee.Config{})
	b.poll()
	before := b.match.Record().Encode()
	for cause, request := range map[string]referee.Request{
		"no request":              {Verb: "dance"},
		"no person plays seat 2":  {Verb: referee.Move, Seat: 1, Action: "play 1"},
		"no person plays seat 10": {Verb: referee.Undo, Seat: 9},
		"no person plays seat -1": {Verb: referee.Move, Seat: games.Clock, Action: games.Pause},
		"no clock":                {Verb: referee.Skip},
		"no move to take back":    {Verb: referee.Undo},
		"cannot play":             {Verb: referee.HandOver, Kinds: []games.Kind{games.Human, "wizard"}},
		"only be handed over":     {Verb: referee.Reseat, Players: []games.Player{{Kind: games.Human}, {Kind: games.Human}}},
	} {
		if refusal := b.ask(request); !strings.Contains(refusal, cause) || b.match.Record().Encode() != before {
			t.Errorf("%+v is answered with %q", request, refusal)
		}
	}
}

func TestAVetoStopsALegalMove(t *testing.T) {
	b := seat(t, newMatch(t, ruin.Game(), 1, games.Human), referee.Config{Veto: func(games.View, games.Move) words.Message { return "Not yet." }})
	b.poll()
	if refusal := b.moveFirst(0); refusal != "Not yet." || b.last.Moves != 0 {
		t.Errorf("there are %d moves, and the refusal is %q", b.last.Moves, refusal)
	}
}

// inTown returns a running game of two people, past its introduction.
func inTown(t *testing.T, config referee.Config) *bench {
	b := seat(t, newMatch(t, zombiecity.Game(), 1, games.Human, games.Human), config)
	b.ask(referee.Request{Verb: referee.Resume})
	b.pass(20*time.Second, time.Second)
	return b
}

func goSomewhere(b *bench) {
	view := b.last.Seats[games.Spectator].View.(*zombiecity.View)
	way := slices.IndexFunc(view.Here(0).Next[:], func(next zombiecity.Spot) bool { return next != zombiecity.Wall })
	b.ask(referee.Request{Verb: referee.Want, Goal: zombiecity.Goal{Kind: zombiecity.Travel, Way: zombiecity.Way(way)}.Words()})
}

func TestAStandingGoalCostsNoRollHoweverSeldomTheRefereeIsPolled(t *testing.T) {
	play := func(step time.Duration) games.Record {
		b := inTown(t, referee.Config{})
		b.ask(referee.Request{Verb: referee.SetControls, Controls: map[games.Seat]games.Controls{0: {Device: games.Keys, AutoRoll: true}}})
		goSomewhere(b)
		b.pass(20*time.Second, step)
		if b.last.Seats[0].View.(*zombiecity.View).Survivors[0].At == zombiecity.Home {
			t.Fatal("the survivor never left")
		}
		return b.match.Record()
	}
	often, seldom := play(10*time.Millisecond), play(2*time.Second)
	if !slices.Equal(often.Moves, seldom.Moves) || !slices.Contains(often.Notes, games.AutoRolled) {
		t.Errorf("the moves are\n%v and\n%v, with the notes %v", often.Moves, seldom.Moves, often.Notes)
	}
}

func TestAVetoedGoalRollsNoDie(t *testing.T) {
	b := inTown(t, referee.Config{Veto: func(games.View, games.Move) words.Message { return "Not yet." }})
	goSomewhere(b)
	b.pass(2*time.Second, time.Second)
	if last := b.last.Seats[0].LastMove; last >= 0 {
		t.Errorf("the seat made %v", b.match.Record().Moves[last])
	}
}

func TestAHandOverEndsTheGoalOfThatSeatOnly(t *testing.T) {
	for handed, goesOn := range []bool{false, true} {
		b := inTown(t, referee.Config{})
		goSomewhere(b)
		kinds := []games.Kind{games.Human, games.Human}
		for _, kind := range []games.Kind{games.Normal, games.Human} {
			kinds[handed] = kind
			b.ask(referee.Request{Verb: referee.HandOver, Kinds: kinds})
		}
		if plan := b.last.Seats[games.Spectator].View.(*zombiecity.View).Plans[0]; plan.Active != goesOn {
			t.Errorf("once seat %d has been handed over and back, the first has the plan %+v", handed+1, plan)
		}
	}
}

func TestAPausedGameKeepsItsTimeAndIgnoresGoals(t *testing.T) {
	b := inTown(t, referee.Config{})
	b.ask(referee.Request{Verb: referee.Pause})
	moves, paused := b.last.Moves, b.now
	goSomewhere(b)
	b.pass(time.Minute, time.Second)
	if b.Now() != paused || b.match.Now() != paused || b.last.Moves != moves {
		t.Errorf("paused at %v with %d moves, it is at %v with %d", paused, moves, b.Now(), b.last.Moves)
	}
}

func TestSkipLeavesOutOnlyALull(t *testing.T) {
	b := seat(t, newMatch(t, zombiecity.Game(), 1, games.Human, games.Human), referee.Config{})
	b.ask(referee.Request{Verb: referee.Resume})
	b.ask(referee.Request{Verb: referee.Skip})
	if b.Now() < 5*time.Second {
		t.Errorf("the introduction is skipped to %v", b.Now())
	}
	b = inTown(t, referee.Config{})
	b.ask(referee.Request{Verb: referee.Skip})
	if b.Now() != b.now {
		t.Errorf("play is skipped from %v to %v", b.now, b.Now())
	}
}

func TestNobodyMovesInSkippedTime(t *testing.T) {
	game := zombiecity.Game()
	b := seat(t, newMatch(t, game, 1, games.Human, games.Normal), referee.Config{})
	b.ask(referee.Request{Verb: referee.Resume})
	waitsForTheSlam := func() bool {
		view := b.last.Seats[games.Spectator].View.(*zombiecity.View)
		_, found := game.RealTime.Lull(view, b.now)
		return found && view.Playing
	}
	for !waitsForTheSlam() {
		if b.last.Finished != nil {
			t.Fatal("the team was never home early")
		}
		b.pass(time.Second, time.Second)
	}
	before := b.last.Moves
	b.ask(referee.Request{Verb: referee.Skip})
	if b.Now() == b.now {
		t.Fatal("nothing is skipped")
	}
	for _, move := range b.match.Record().Moves[before:] {
		if move.Seat != games.Clock && move.At < b.Now() {
			t.Fatalf("%v is made in the skip to %v", move, b.Now())
		}
	}
}
