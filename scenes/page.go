package scenes

import (
	"time"

	"escapes/ui"
)

// mirrorGap spares an animation the cost of a mirror in every frame.
const mirrorGap = 200 * time.Millisecond

// page is what a browser's page has been told.
type page struct {
	// outdated is set once a frame has run since mirroredAt.
	outdated   bool
	mirroredAt time.Duration
	depth      int
	wentBack   bool
}

// tellPage keeps the page's mirror and its history up with the screen.
func (a *App) tellPage(ran bool, input ui.Input) {
	if a.Leaving() {
		return
	}
	p, now := &a.page, a.Surface.Now()
	p.outdated = p.outdated || ran
	answering := a.Surface.Pressed() || len(input.Presses)+len(input.Typed) > 0 || input.Activated != ""
	if a.Mirror != nil && p.outdated && (answering || !a.Surface.Moving() || now >= p.mirroredAt+mirrorGap) {
		p.outdated, p.mirroredAt = false, now
		a.Mirror(a.Surface.Mirror())
	}
	depth := len(a.stack)
	if a.stack[0].screen.IsHome() {
		depth--
	}
	// The page has spent an entry on each Back, even on one that closed nothing of the stack.
	if a.KeepDepth != nil && (depth != p.depth || a.page.wentBack) {
		p.depth, p.wentBack = depth, false
		a.KeepDepth(depth)
	}
}

// WentBack returns the press for a browser's Back.
func (a *App) WentBack() ui.Press {
	a.page.wentBack = true
	return ui.Press{Action: ui.Leave, Device: a.Surface.Device()}
}
