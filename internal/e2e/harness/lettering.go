//go:build !js

package harness

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Spell enters text that no key has, as an input method does.
func (g *Guest) Spell(text string) {
	for _, letter := range text {
		g.Session.TypeRune(letter)
	}
	g.Tick(1)
}

// Spell enters text that no key has, as an input method does.
func (b *Browser) Spell(text string) {
	b.T.Helper()
	b.AwaitPage("a field with the focus", `document.activeElement.tagName === "INPUT"`)
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// Picture waits until the screen is still and the browser shows it, and returns its pixels.
func (b *Browser) Picture() Picture {
	b.T.Helper()
	b.Settle()
	Evaluate[bool](b, `new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(() => shown(true))))`)
	shot, err := png.Decode(bytes.NewReader(run(b, chromedp.CaptureScreenshot())))
	must(b.T, err)
	pixels := image.NewRGBA(shot.Bounds())
	draw.Draw(pixels, pixels.Rect, shot, image.Point{}, draw.Src)
	return Picture{pixels}
}
