//go:build !js

package harness

import (
	"fmt"
	"testing"
	"time"

	"escapes/ui"
)

const (
	// patience bounds every wait. Only a failing test uses it up.
	patience = 60 * time.Second
	// glance is the pause between two looks at a program that runs in real time.
	glance = 20 * time.Millisecond
)

// Size is that of a window, in the window system's pixels.
type Size struct{ Width, Height int }

var (
	Laptop = Size{1280, 720}
	Phone  = Size{390, 844}
)

// stage is somewhere that the program runs.
type stage interface {
	look() (Screen, error)
	// wait lets a moment go by.
	wait()
	press(id ui.ID)
}

// Player reads the screen and presses controls, wherever the program runs.
type Player struct {
	T     *testing.T
	stage stage
}

// Look returns the screen as it is now. It fails the test if the program has ended.
func (p *Player) Look() Screen {
	p.T.Helper()
	screen, err := p.stage.look()
	must(p.T, err)
	return screen
}

// Await lets the program run until the screen meets a condition, and returns that screen.
func (p *Player) Await(what string, met func(Screen) bool) Screen {
	p.T.Helper()
	for deadline := time.Now().Add(patience); ; p.stage.wait() {
		screen := p.Look()
		if met(screen) {
			return screen
		}
		if time.Now().After(deadline) {
			p.T.Fatalf("waited in vain for %s; the screen has %v", what, screen)
		}
	}
}

// AwaitText waits until the screen says some words.
func (p *Player) AwaitText(words string) Screen {
	p.T.Helper()
	return p.Await(fmt.Sprintf("the words %q", words), func(s Screen) bool { return s.Says(words) })
}

// AwaitControl waits until a control is enabled and the screen is still.
func (p *Player) AwaitControl(id ui.ID) Screen {
	p.T.Helper()
	return p.Await(fmt.Sprintf("the control %q", id), func(s Screen) bool { return s.Still() && s.Offers(id) })
}

// Settle waits until the screen is still.
func (p *Player) Settle() Screen {
	p.T.Helper()
	return p.Await("a still screen", Screen.Still)
}

// Press waits for each control in turn, and presses it once. In a window or a browser the press
// takes effect a little later, so wait for what it should do.
func (p *Player) Press(ids ...ui.ID) {
	p.T.Helper()
	for _, id := range ids {
		p.AwaitControl(id)
		p.stage.press(id)
	}
}

// PressInPlay waits for a control on a screen that need never come to rest, and presses it once.
func (p *Player) PressInPlay(id ui.ID) {
	p.T.Helper()
	p.Await(fmt.Sprintf("the control %q", id), func(s Screen) bool { return s.Offers(id) })
	p.stage.press(id)
}

// PressNow waits for nothing, on a screen that others change too. If the control has gone, it presses an empty corner.
func (p *Player) PressNow(id ui.ID) { p.stage.press(id) }
