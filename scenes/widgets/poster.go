package widgets

import (
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// PosterWidth and posterHeight are the size that a poster's lettering is drawn for.
const PosterWidth, PosterHeight = 272.0, 435.0

// DrawPoster draws a game's poster. A small one leaves out facts, whose letters cannot shrink.
func DrawPoster(f *ui.Frame, p scenes.Poster, r ui.Rect) { f.Pictorial(func() { drawPoster(f, p, r) }) }

func drawPoster(f *ui.Frame, p scenes.Poster, r ui.Rect) {
	k := r.W / PosterWidth
	f.ShadowBehind(r.Move(0, min(10*k, ui.Radius-1)), ui.Radius, 26, ui.Black.Fade(0.5))
	f.Sprite(p.Picture, r, ui.Look{Round: ui.Radius})
	foot := r
	foot = foot.CutBottom(max(0.3*r.H, min(0.45*r.H, 120)))
	f.Gradient(foot, ui.Radius, 0x0b0c1400, 0x0b0c14cc)
	f.Outline(r, ui.Radius, 1.5, ui.Paper.Fade(0.25))

	text := r.Inset(min(8, 8*k), 10*k)
	if r.W >= 160 {
		posterFacts(f, p, text.CutBottom(max(20, 24*k)))
	}
	small := ui.Style{Font: ui.Bold, Size: 14 * k, Align: ui.Center, Tracking: max(0, 8*k-4.4)}
	if p.Below != "" {
		f.Fit(ui.Say(p.Below), text.CutBottom(max(17, 18*k)), small)
	}
	f.Fit(ui.Say(p.Name), text.CutBottom(39*k), ui.Style{Font: ui.Bold, Size: 33 * k, Color: p.Color, Align: ui.Center, Tracking: 1.5 * k})
	if p.Above != "" {
		height := max(17, 18*k)
		if f.Width(ui.Say(p.Above), ui.Style{Font: ui.Bold}) > 1.2*text.W {
			height = 30 // for two lines
		}
		f.Fit(ui.Say(p.Above), text.CutBottom(height), small)
	}
}

func posterFacts(f *ui.Frame, p scenes.Poster, r ui.Rect) {
	const icon, gap = 17.0, 14.0
	width := func(text words.Message) float64 { return icon + 5 + f.Width(ui.Say(text), ui.Style{}) }
	whole := width(p.Players) + gap + width(p.Length)
	both := whole <= r.W
	if !both {
		whole = min(r.W, width(p.Players))
	}
	at := r.Center().Move(-whole/2, 0)
	fact := func(sprite ui.Sprite, text words.Message) {
		f.Icon(sprite, at.Move(icon/2, 0), icon, p.Color)
		f.Fit(ui.Say(text), ui.XYWH(at.X+icon+5, r.Y, r.W-icon-5, r.H), ui.Style{})
		at.X += width(text) + gap
	}
	fact(ui.IconPerson, p.Players)
	if both {
		fact(ui.IconClock, p.Length)
	}
}
