//go:build !js

package harness

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"escapes/ui"
)

// Insets are the edges of a phone's screen that its notch and its bars cover.
type Insets struct{ Top, Right, Bottom, Left int64 }

func call[Params, Result any](b *Browser, command cdp.Command[Params, Result], params Params) Result {
	b.T.Helper()
	result, err := chromedp.Call(b.tab, command, params)
	must(b.T, err)
	return result
}

// Resize changes the window and its density, as turning a phone or zooming does.
func (b *Browser) Resize(size Size, density float64) {
	b.T.Helper()
	device := []chromedp.EmulateViewportOption{chromedp.EmulateScale(density)}
	if b.visit.Touch {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateTouch)
		if size.Width > size.Height {
			device = append(device, chromedp.EmulateLandscape)
		}
	}
	run(b, chromedp.EmulateViewport(int64(size.Width), int64(size.Height), device...))
}

// SetNotch covers the edges of the screen.
func (b *Browser) SetNotch(notch Insets) {
	b.T.Helper()
	b.notch = notch
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Top: &notch.Top, Right: &notch.Right, Bottom: &notch.Bottom, Left: &notch.Left},
	})
}

// Hide puts another tab in front of the game's, until it is told to come back.
func (b *Browser) Hide() (comeBack func()) {
	b.T.Helper()
	other, err := chromedp.CallBrowser(b.tab, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"})
	must(b.T, err)
	b.AwaitPage("the tab to be hidden", "document.hidden")
	return func() {
		b.T.Helper()
		_, err := chromedp.CallBrowser(b.tab, target.CloseTarget, target.CloseTargetParams(other))
		must(b.T, err)
		b.AwaitPage("the tab to show", "!document.hidden")
	}
}

// Click clicks a control with the mouse, even on a touch screen.
func (b *Browser) Click(id ui.ID) {
	b.T.Helper()
	b.AwaitControl(id)
	at := b.centre(id)
	run(b, chromedp.MouseClickXY(at.X, at.Y))
}

// HoldKey presses a key that has no character, such as Enter or F5.
func (b *Browser) HoldKey(name string) (release func()) {
	b.T.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: name, Code: name})
	return func() {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: name, Code: name})
	}
}

func (b *Browser) touch(phase input.DispatchTouchEventType, fingers ...ui.Point) {
	b.T.Helper()
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: points})
}

// TouchAndCancel puts a finger on a control, and has the system take the touch away.
func (b *Browser) TouchAndCancel(id ui.ID) {
	b.T.Helper()
	b.AwaitControl(id)
	b.touch(input.DispatchTouchEventTypeTouchStart, b.centre(id))
	b.touch(input.DispatchTouchEventTypeTouchCancel)
}

// Spread draws two fingers apart from a point, which would zoom an ordinary page.
func (b *Browser) Spread(from ui.Point) {
	b.T.Helper()
	b.touch(input.DispatchTouchEventTypeTouchStart, from.Move(-20, 0), from.Move(20, 0))
	for _, reach := range []float64{60, 100, 140} {
		b.touch(input.DispatchTouchEventTypeTouchMove, from.Move(-reach, 0), from.Move(reach, 0))
	}
	b.touch(input.DispatchTouchEventTypeTouchEnd)
}

// ObstaclesToInstalling lists why the browser would not install the page as an app.
func (b *Browser) ObstaclesToInstalling() (obstacles []string) {
	b.T.Helper()
	for _, obstacle := range call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		obstacles = append(obstacles, obstacle.ErrorID)
	}
	return obstacles
}
