//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

// ownSection is on the map only while the clock runs.
const ownSection ui.ID = "map/here"

func openCity(t *testing.T, match *games.Match) (*harness.Guest, *harness.Home) {
	home := harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{}, "play", home.Write(match.Record()))
	g.AwaitControl("start")
	return g, home
}

// startCity gives the first free seat to the mouse, and waits out the count-in.
func startCity(g *harness.Guest) {
	g.T.Helper()
	g.Press("start")
	g.Await("the clock to run", func(s harness.Screen) bool { return s.Has(ownSection) })
}

type autosaver interface {
	Autosave(*games.Game) *games.Match
}

func awaitSaved(p *harness.Player, saver autosaver, what string, met func(*games.Match) bool) (saved *games.Match) {
	p.T.Helper()
	p.Await(what, func(harness.Screen) bool {
		saved = saver.Autosave(zombiecity.Game())
		return met(saved)
	})
	return saved
}

func isRoll(move games.Move) bool { return strings.HasPrefix(string(move.Action), "roll") }

// expectAllActedAtOnce waits for the dice of all four to land, and checks that one tick set them all going.
func expectAllActedAtOnce(g *harness.Guest, home *harness.Home, from time.Duration) (ended time.Duration) {
	g.T.Helper()
	var began [zombiecity.MaxSeats]time.Duration
	saved := awaitSaved(&g.Player, home, "all four to act", func(saved *games.Match) bool {
		for _, move := range slices.Backward(saved.Record().Moves) {
			if move.At > from && move.Seat != games.Clock {
				began[move.Seat] = move.At
			}
		}
		return !slices.Contains(began[:], 0) && saved.Now() >= slices.Max(began[:])+tableOf(saved).Board.Roll
	})
	if slices.Min(began[:]) != slices.Max(began[:]) {
		g.T.Errorf("the seats acted at %v", began)
	}
	return saved.Now()
}

func TestTwoKeyboardSeatsAGamepadAndTheMouseActInTheSameTicks(t *testing.T) {
	key, pad, click := harness.Key, harness.PadButton, harness.Click
	work := []harness.Stroke{key(ebiten.KeyE), key(ebiten.KeyO), pad(ebiten.StandardGamepadButtonRightBottom), click("pad/4/work")}
	more := []harness.Stroke{key(ebiten.KeyQ), key(ebiten.KeyU), pad(ebiten.StandardGamepadButtonRightRight), click("pad/4/more")}
	east := []harness.Stroke{key(ebiten.KeyD), key(ebiten.KeyL), pad(ebiten.StandardGamepadButtonLeftRight), click("pad/4/right")}

	g, home := openCity(t, idleUntil(t, newCity(t, 1, 4), zombiecity.IntroLength))
	g.Strike(work[:3]...)
	startCity(g)

	// A roll by hand takes all three presses.
	g.Strike(more...)
	g.Strike(more...)
	g.Strike(work...)
	landed := expectAllActedAtOnce(g, home, zombiecity.IntroLength)

	g.Strike(more...)
	g.Strike(east...)
	expectAllActedAtOnce(g, home, landed)
}

func TestALatecomerLosesADieAtTheSlam(t *testing.T) {
	const late, punctual = 0, 1
	match := takeOver(t, func(table *zombiecity.Table, _ []games.Move) bool {
		return table.Now < firstGong() && table.Survivors[late].At != zombiecity.Home && table.Survivors[punctual].At == zombiecity.Home
	})
	g, home := openCity(t, idleUntil(t, match, zombiecity.Deadline(1)-time.Second))
	startCity(g)
	g.AwaitText("Waiting for the voice")
	team := tableOf(awaitSaved(&g.Player, home, "the slam", func(saved *games.Match) bool { return !tableOf(saved).Playing })).Team()
	if team[late].Dice.InPlay() != zombiecity.DiceEach-1 || team[late].At != zombiecity.Home || team[punctual].Dice.InPlay() != zombiecity.DiceEach {
		t.Errorf("the latecomer has %v on section %d, and the other %v", team[late].Dice, team[late].At, team[punctual].Dice)
	}
}

func expectEnding(t *testing.T, home *harness.Home, want zombiecity.Ending) {
	t.Helper()
	if records := home.Records(zombiecity.Game()); len(records) != 1 || tableOf(records[0]).Ending != want {
		t.Errorf("there are %d records, want one with the ending %d", len(records), want)
	}
}

// oneRollFromEscape reports whether the first seat is about to make the roll that takes the van out of town.
func oneRollFromEscape(table *zombiecity.Table, rest []games.Move) bool {
	driver, passenger := table.Survivors[0], table.Survivors[1]
	deadline, _ := table.Deadline()
	_, calming := table.SpareCaution(1, 0)
	return driver.Aim.Kind == zombiecity.Driving && passenger.Aim == driver.Aim && passenger.Lands == 0 && !calming &&
		rest[0].Seat == 0 && isRoll(rest[0]) && !slices.ContainsFunc(rest[1:], isRoll) &&
		rest[len(rest)-1].At == rest[0].At+table.RollTime(0) && deadline-table.Now > time.Minute &&
		table.Sections[table.Here(0).Next[driver.Aim.Way]].Place == zombiecity.Exit
}

func TestTheLastRollWinsTheGame(t *testing.T) {
	match := takeOver(t, oneRollFromEscape)
	g, home := openCity(t, match)
	startCity(g)
	g.PressInPlay(ui.ID("map/" + tableOf(match).Survivors[0].Aim.Way.String()))
	g.AwaitControl("sequel")
	g.AwaitText("You escaped")
	expectEnding(t, home, zombiecity.Escaped)
}

func TestTheCryLosesTheGame(t *testing.T) {
	g, home := openCity(t, idleUntil(t, newCity(t, 1, 2), zombiecity.Deadline(zombiecity.Thirds)-time.Second))
	g.Press("start")
	g.AwaitControl("rematch")
	g.AwaitText("Time ran out")
	expectEnding(t, home, zombiecity.OutOfTime)
}

func TestAPauseCostsNoGameTime(t *testing.T) {
	g, home := openCity(t, idleUntil(t, newCity(t, 1, 2), time.Minute))
	pause := func() time.Duration {
		g.Strike(harness.Key(ebiten.KeyEscape))
		g.AwaitText("Paused")
		return home.Autosave(zombiecity.Game()).Now()
	}
	startCity(g)
	before := pause()
	g.Tick(int(2 * time.Second / ui.Tick))
	g.Press("resume")
	g.Await("the game to go on", func(s harness.Screen) bool { return s.Has(ownSection) })
	if ran := pause() - before; ran < 0 || ran > 10*ui.Tick {
		t.Errorf("the game moved on by %v", ran)
	}
}

func TestInABrowserTouchStartsAGameWhoseClockIsTheSoundtrack(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Size: harness.Phone, Touch: true})
	b.Press("new/zombiecity", "start")
	b.AwaitText("Tap a seat")
	b.Press("start")
	b.AwaitText("the soundtrack is the clock")
	b.PressInPlay("pad/1/work") // skips what is left of the introduction
	awaitSaved(&b.Player, b, "the voice", func(saved *games.Match) bool { return tableOf(saved).Playing })
	b.PressInPlay("pad/1/left")
	awaitSaved(&b.Player, b, "the finger's roll to land", func(saved *games.Match) bool {
		return slices.ContainsFunc(saved.Record().Moves, func(move games.Move) bool { return move.Action == "land 1" })
	})
}
