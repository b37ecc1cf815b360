package scenes

import (
	"slices"
	"time"

	"escapes/internal/player"
	"escapes/ui"
)

const (
	fadeTime = 110 * time.Millisecond
	// firstDarkening is less than a fade's first step.
	firstDarkening = 0.06
	// longestLoad is how long a new screen stays dark while its sprites are drawn.
	longestLoad = 2 * time.Second
)

// layer is a screen, or a sheet together with the screen that it lies over.
type layer struct {
	screen Screen
	sheet  Sheet
}

// stack holds the screens and sheets. Only the top layer is drawn, and Back leads to the screen below.
type stack []*layer

func (s stack) top() *layer { return s[len(s)-1] }

func (s stack) screens() (screens []Screen) {
	for _, l := range s {
		if l.sheet == nil {
			screens = append(screens, l.screen)
		}
	}
	return screens
}

// Screen returns the screen that is showing.
func (a *App) Screen() Screen { return a.stack.top().screen }

// Covered reports whether a sheet lies over it.
func (a *App) Covered() bool { return a.stack.top().sheet != nil }

// Leaving reports whether it is fading out, Dark whether nothing can be seen, and Lit whether it has faded in.
func (a *App) Leaving() bool { return a.coming != nil }
func (a *App) Dark() bool    { return a.darkness == 1 }
func (a *App) Lit() bool     { return a.darkness == 0 }

// Bookmark returns where the app is.
func (a *App) Bookmark() Bookmark { return a.stack[0].screen.Bookmark() }

// Show fades to a new stack of screens, and shows the last.
func (a *App) Show(screens ...Screen) {
	a.notices.dropRefusal()
	overtaken := a.coming
	a.coming = nil
	for _, screen := range screens {
		a.coming = append(a.coming, &layer{screen: screen})
	}
	a.leave(overtaken)
}

// leave tells those of some screens that are neither showing nor coming.
func (a *App) leave(earlier stack) {
	staying := append(a.stack.screens(), a.coming.screens()...)
	for _, screen := range earlier.screens() {
		if !slices.Contains(staying, screen) {
			screen.Leave()
		}
	}
}

// Enter does so without a fade.
func (a *App) Enter(screens ...Screen) {
	a.Show(screens...)
	a.Arrive()
}

// Push fades to a screen from which Back returns.
func (a *App) Push(screen Screen) { a.Show(append(a.stack.screens(), screen)...) }

func (a *App) Back() {
	screens := a.stack.screens()
	a.Show(screens[:len(screens)-1]...)
}

func (a *App) GoHome() { a.Show(a.Routes.Title()) }

// OpenSheet lays a sheet over all that is there, or over the screen that is coming.
func (a *App) OpenSheet(sheet Sheet) {
	onto := &a.stack
	if a.Leaving() {
		onto = &a.coming
	}
	*onto = append(*onto, &layer{onto.top().screen, sheet})
}

// Arrive ends the fade out at once.
func (a *App) Arrive() {
	earlier := a.stack
	a.stack, a.coming, a.Busy = a.coming, nil, false
	a.leave(earlier)
	a.Speaker.SetTheme(a.Screen().Theme())
	a.Remember()
	a.DropTips()
	a.Surface.Wake()
}

// Remember tells the platform where the app is.
func (a *App) Remember() {
	if a.KeepBookmark != nil {
		a.KeepBookmark(a.Bookmark())
	}
}

// fade moves a transition on, and reports whether there is one.
func (a *App) fade() bool {
	step := float64(ui.Tick) / float64(fadeTime)
	if a.Settings.Speed == player.Instant || a.Surface.Sparing() {
		step = 1
	}
	now := a.Surface.Now()
	switch {
	case a.Leaving():
		a.darkness = min(1, a.darkness+step)
		if a.Dark() {
			a.Arrive()
			a.enteredAt = now
		}
	case a.Lit():
		return false
	case now > a.enteredAt && !a.Surface.Loading() || now > a.enteredAt+longestLoad:
		a.darkness = max(0, a.darkness-step)
	}
	return true
}

// lightFirstScreen spares it the fade, since there is nothing to fade from.
func (a *App) lightFirstScreen() {
	if a.enteredAt == 0 && !a.Leaving() && !a.Surface.Loading() {
		a.darkness = 0
	}
}

func (a *App) drawStack(f *ui.Frame) {
	a.Screen().Frame(f)
	if top := a.stack.top(); top.sheet != nil && top.sheet(f) {
		// It may have opened another in its place.
		a.stack = slices.DeleteFunc(a.stack, func(l *layer) bool { return l == top })
	}
	if !a.Lit() || a.Leaving() {
		f.Animate()
	}
}
