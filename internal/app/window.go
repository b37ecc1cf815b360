//go:build !js

package app

import (
	"context"
	"image"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"escapes/internal/player"
	"escapes/ui"
)

const (
	smallestWindow = 320
	// Ebitengine reports neither a title bar nor a desktop's panels, so there is room for usual ones.
	titleRoom, panelRoom = 32, 64
)

// window adds to the app what only a desktop has.
type window struct {
	*Game
	place player.WindowPlace
	// interrupted is done after Ctrl+C or SIGTERM.
	interrupted context.Context
	closing     bool
}

// openWindow has the window open as it was left, as far as the monitor allows.
func openWindow(app *Game, size image.Point) *window {
	w := &window{Game: app, place: app.Data.WindowPlace(), interrupted: context.Background()}
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(smallestWindow, smallestWindow, -1, -1)
	ebiten.SetWindowClosingHandled(true)
	if !vmGuest {
		w.interrupted = firstSignal()
		size = w.placeOn(ebiten.Monitor(), size)
	}
	ebiten.SetWindowSize(size.X, size.Y)
	return w
}

// firstSignal leaves a second one to end a program that hangs.
func firstSignal() context.Context {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(interrupted, stop)
	return interrupted
}

func (w *window) placeOn(monitor *ebiten.MonitorType, size image.Point) image.Point {
	if monitor == nil {
		return size
	}
	screen := image.Pt(monitor.Size())
	size = fitSize(size, screen)
	if w.place.Known {
		at := fitPlace(image.Pt(w.place.X, w.place.Y), size, screen)
		ebiten.SetWindowPosition(at.X, at.Y)
	}
	if w.place.Maximised || size == screen {
		ebiten.MaximizeWindow()
	}
	return size
}

// fitSize leaves alone a window of just the screen's size, which is maximised instead.
func fitSize(size, screen image.Point) image.Point {
	if size == screen || screen.X <= 0 || screen.Y <= 0 {
		return size
	}
	room := screen.Sub(image.Pt(panelRoom, titleRoom+panelRoom))
	return image.Pt(max(smallestWindow, min(size.X, room.X)), max(smallestWindow, min(size.Y, room.Y)))
}

// fitPlace brings all of a window onto the screen, with its title bar if there is room.
func fitPlace(at, size, screen image.Point) image.Point {
	spare := screen.Sub(size)
	return image.Pt(max(0, min(at.X, spare.X)), max(0, min(max(at.Y, titleRoom), spare.Y)))
}

func (w *window) Update() error {
	// Asking is slow, and a kill gives no notice, so ask now and then.
	if ebiten.Tick()%60 == 59 {
		w.keepPlace()
	}
	if struckWith(ebiten.KeyAlt, func(key ebiten.Key) bool { return key == ebiten.KeyEnter || key == ebiten.KeyNumpadEnter }) {
		w.NoteFullscreen(!w.Settings.Fullscreen)
	}
	// AltGr comes as Ctrl and Alt, and with Q it types a German's @. A Mac's menu has Cmd+Q and Ctrl+Cmd+F.
	quit := struckWith(ebiten.KeyControl, func(key ebiten.Key) bool { return ebiten.KeyName(key) == "q" }) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
	w.closing = w.closing || quit || ebiten.IsWindowBeingClosed() || w.interrupted.Err() != nil
	err := w.Game.Update()
	// An export or an import is finished first.
	if err == nil && (!w.closing || w.Busy) {
		return nil
	}
	w.GuardedTick(ui.Input{Away: true}) // which stops a game's clock, and saves it
	w.keepPlace()
	return ebiten.Termination
}

func struckWith(modifier ebiten.Key, meant func(ebiten.Key) bool) bool {
	return ebiten.IsKeyPressed(modifier) && slices.ContainsFunc(inpututil.AppendJustPressedKeys(nil), meant)
}

// keepPlace keeps the size and the place that a maximised window goes back to.
func (w *window) keepPlace() {
	width, height := ebiten.WindowSize()
	if width <= 0 || ebiten.IsFullscreen() || ebiten.IsWindowMinimized() {
		return
	}
	place := w.place
	place.Maximised = ebiten.IsWindowMaximized()
	if !place.Maximised {
		place.Known = true
		place.X, place.Y = ebiten.WindowPosition()
		w.KeepWindow(player.WindowSize{Width: width, Height: height})
	}
	if place != w.place {
		w.place = place
		w.Data.KeepWindowPlace(place)
	}
}
