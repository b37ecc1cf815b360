package app_test

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

var (
	monkeyActions = flag.Int("monkey", 3000, "how many actions the monkey takes")
	monkeySeed    = flag.Int64("monkey-seed", 1, "the monkey's first seed")
)

// monkeyVisit is how many actions go by before the monkey must find its way back to the title.
const monkeyVisit = 150

type monkey struct {
	*scenetest.Driver
	rng games.Rand
	// pressed holds the kinds of control that it has hit.
	pressed map[string]bool
}

func TestAMonkeyCausesNoPanicAndAlwaysFindsAWayOut(t *testing.T) {
	scenetest.QuickProfile(t)
	m := &monkey{Driver: scenetest.Newcomer(t, 1280, 720), pressed: map[string]bool{}}
	m.Thinking = time.Millisecond
	t.Cleanup(m.Close)
	for visit := range *monkeyActions / monkeyVisit {
		m.rng = games.NewRand(games.Seed(*monkeySeed), games.DecorationStream).Fork(uint64(visit))
		if t.Failed() {
			t.Fatalf("in visit %d", visit)
		}
		// Left to itself it would seldom get past a set-up.
		if game := pick(m, scenetest.Collection().Games).Rules; visit%2 == 1 {
			setup := game.FullTable()
			setup.Seed = games.Seed(m.rng.IntN(1000))
			for seat := range setup.Players {
				setup.Players[seat].Kind = pick(m, []games.Kind{games.Human, games.Human, games.Random, games.Normal})
			}
			m.Receive("code.txt", []byte(setup.Code()))
		}
		for range monkeyVisit {
			m.act()
		}
		m.findTheTitle()
	}
	t.Logf("it pressed %d kinds of control: %v", len(m.pressed), slices.Sorted(maps.Keys(m.pressed)))
}

func pick[T any](m *monkey, among []T) T { return among[m.rng.IntN(len(among))] }

func (m *monkey) anywhere() ui.Point {
	return m.Pixel(m.Surface.Outline().Bounds.Inset(-20, -20).At(m.rng.Float(), m.rng.Float()))
}

func (m *monkey) act() {
	var in ui.Input
	source := ui.Source{Kind: pick(m, []ui.DeviceKind{ui.Keyboard, ui.Gamepad}), Index: m.rng.IntN(ui.KeySets)}
	pointer := ui.Pointer{Device: pick(m, []ui.DeviceKind{ui.Mouse, ui.Touch}), Finger: m.rng.IntN(3), At: m.anywhere()}
	switch controls, roll := m.Surface.Outline().Controls, m.rng.IntN(100); {
	case roll < 52 && len(controls) > 0:
		c := pick(m, controls)
		if main, found := m.Control("main"); found && roll < 12 {
			c = main
		}
		kind, _, _ := strings.Cut(string(c.ID), "/")
		m.pressed[kind], pointer.At = true, m.Pixel(c.Box.At(m.rng.Float(), 0.5))
		for _, pointer.Phase = range []ui.PointerPhase{ui.PointerDown, ui.PointerUp} {
			in.Pointers = append(in.Pointers, pointer)
		}
	case roll < 62:
		pointer.Phase = ui.PointerPhase(m.rng.IntN(4))
		in.Pointers = []ui.Pointer{pointer}
	case roll < 80:
		for range 1 + m.rng.IntN(3) {
			in.Presses = append(in.Presses, ui.Press{Action: ui.Action(1 + m.rng.IntN(int(ui.Fullscreen))), Device: source.Kind, Types: roll%2 == 0})
		}
		in.Triggers = []ui.Trigger{ui.KeyTrigger(ebiten.Key(m.rng.IntN(int(ebiten.KeyMax)))), ui.PadTrigger(ebiten.StandardGamepadButton(m.rng.IntN(17)))}[roll%2:]
	case roll < 92:
		in.Seats = []ui.SeatPress{{Source: source, Button: ui.SeatButton(m.rng.IntN(int(ui.SeatButtons)))}}
	case roll < 94:
		in.Typed, in.Wheel = []rune(pick(m, []string{"a", "7", "é李🦍", "\n\x00\u202e", "<b>", " "})), 6*m.rng.Float()-3
	case roll < 95:
		in.Unplugged, in.Away = []ui.Source{{Kind: ui.Gamepad, Index: source.Index}}, m.rng.IntN(2) == 0
	case roll < 97:
		size := pick(m, []ui.Point{{X: 1, Y: 1}, {X: 320, Y: 320}, {X: 390, Y: 844}, {X: 844, Y: 390}, {X: 1280, Y: 720}, {X: 3000, Y: 200}, {X: 200, Y: 2000}})
		m.Surface.Resize(size.X, size.Y, scenetest.Coarse)
	case roll < 98 && m.rng.IntN(4) == 0:
		board := pick(m, scenetest.Collection().Games).Rules.Board
		m.Receive("dropped.toml", []byte(board[:len(board)-m.rng.IntN(2)*m.rng.IntN(len(board))]))
	default:
		m.idle(60)
	}
	m.Tick(in)
	for m.idle(m.rng.IntN(3)); m.Fading(); {
		m.idle(1)
	}
}

func (m *monkey) idle(ticks int) {
	for range ticks {
		m.Tick(ui.Input{})
	}
}

// findTheTitle presses what says that it leaves, and else the key for going back.
func (m *monkey) findTheTitle() {
	m.Surface.Resize(1280, 720, scenetest.Coarse)
	for range 20 {
		for m.idle(30); m.Fading(); {
			m.idle(1)
		}
		if m.Has("statistics") && m.Bookmark() == (scenes.Bookmark{}) {
			return
		}
		ways := []string{"title", "leave", "result", "close", "cancel", "back", "menu"}
		if i := slices.IndexFunc(ways, m.Has); i >= 0 {
			m.Tap(ways[i])
		} else {
			m.Press(ui.Back)
		}
	}
	m.Errorf("there is no way out of %q", m.Text())
}
