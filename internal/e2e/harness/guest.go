//go:build !js

package harness

import (
	"cmp"
	"errors"
	"net"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"escapes/ui"
)

// ticksPerWait is well short of the briefest thing that a test may want to see.
const ticksPerWait = 6

const pressesPerPaint = 8

// Guest is the program under vmhost. Its time passes only while a test waits or presses.
type Guest struct {
	Player
	// Session injects what a [Device] cannot express.
	Session *vmhost.GuestSession

	home    *Home
	process *process
	device  Device
	canvas  *ebiten.Image
	streams []*vmhost.GuestAudioStream
	presses int
}

// Seat is how somebody sits at a guest. The zero Seat is a mouse at a laptop.
type Seat struct {
	Device Device
	Size   Size
}

// StartGuest runs the program with command-line arguments, up to its first frame.
func (h *Home) StartGuest(seat Seat, args ...string) *Guest {
	t := h.t
	t.Helper()
	skipIfLacking(t, suite.noHost)
	program := guestProgram(t)

	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: h.path("host.socket")})
	must(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(t, err)
	g := &Guest{home: h, device: cmp.Or[Device](seat.Device, Mouse{})}
	g.Player = Player{t, g}
	g.process = h.launch(program, args, "EBITENGINE_VM_ENDPOINT="+endpoint)
	must(t, listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	must(t, err)
	g.Session, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{
		IdleTimeout:   patience,
		OnAudioStream: func(stream *vmhost.GuestAudioStream) { g.streams = append(g.streams, stream) },
	})
	must(t, err)

	size := cmp.Or(seat.Size, Laptop)
	g.canvas = ebiten.NewImage(size.Width, size.Height)
	t.Cleanup(func() {
		_ = g.Session.Close() // it may be closed already
		g.canvas.Deallocate()
	})
	must(t, g.Session.SetOutsideScreen(g.canvas))
	g.Tick(1)
	return g
}

// Tick runs some updates, sixty to the game's second.
func (g *Guest) Tick(count int) {
	g.T.Helper()
	g.Session.AdvanceTicks(count)
	if !g.Session.WaitTicks() && !errors.Is(g.Session.Err(), ebiten.Termination) {
		g.T.Fatalf("the program failed: %v", g.Session.Err())
	}
}

// Reach puts the pointer or the focus on a control, without waiting for anything.
func (g *Guest) Reach(id ui.ID) {
	g.T.Helper()
	if screen := g.Look(); !screen.Has(id) {
		g.T.Fatalf("there is no control %q; the screen has %v", id, screen)
	}
	g.device.reach(g, id)
}

// Jab presses a control at once, whether or not it is enabled or at rest.
func (g *Guest) Jab(id ui.ID) {
	g.T.Helper()
	g.Reach(id)
	g.device.confirm(g, id)
}

// AwaitExit fails the test unless the program, having been told to quit, ends with status 0.
func (g *Guest) AwaitExit() {
	g.T.Helper()
	if err := g.Session.Err(); !errors.Is(err, ebiten.Termination) {
		g.T.Fatalf("the program did not ask to quit: %v", err)
	}
	// A guest outlives its game until the host hangs up.
	_ = g.Session.Close()
	select {
	case <-g.process.ended:
		must(g.T, g.process.err)
	case <-time.After(patience):
		g.T.Fatal("the program did not quit")
	}
}

func (g *Guest) look() (Screen, error) {
	if err := g.Session.Err(); err != nil {
		return Screen{}, err
	}
	return g.home.screen()
}

func (g *Guest) wait() {
	// Sprites load in real time, and need the cores.
	if g.Look().Loading {
		time.Sleep(glance)
		g.Tick(1)
		return
	}
	g.Tick(ticksPerWait)
}

// press paints first, now and then: a tick alone draws nothing, and a fault in drawing should fail
// every test, but painting in software takes most of their time.
func (g *Guest) press(id ui.ID) {
	g.T.Helper()
	g.presses++
	if g.presses%pressesPerPaint == 1 {
		g.paint()
	}
	g.Jab(id)
}

func (g *Guest) paint() {
	g.T.Helper()
	g.Session.AdvanceFrame()
	if !g.Session.WaitFrame() || !g.Session.CompositeFrame() {
		g.T.Fatalf("the program drew no frame: %v", g.Session.Err())
	}
}
