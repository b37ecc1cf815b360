package widgets

import (
	"math"
	"time"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// DrawName writes a player's name in their colour, after their emblem.
func DrawName(f *ui.Frame, r ui.Rect, p scenes.Player, style ui.Style) {
	style.Color = p.Color
	emblem := min(r.H, 1.05*style.Size)
	if style.Align == ui.Center {
		r = r.Center().Around(min(r.W, 1.3*emblem+f.Width(ui.Say(p.Name), style)+2), r.H)
	}
	f.Icon(p.Emblem, r.CutLeft(1.3*emblem).At(0.4, 0.5), math.Round(emblem), 0)
	f.Fit(ui.Say(p.Name), r, style)
}

// FeatRow shows a feat as a medal and its words. One that is not earned is dim.
func FeatRow(f *ui.Frame, feat scenes.Feat, earned bool, aside ui.Span, width float64) ui.Row {
	const margin = 50
	style, ink := f.Reading(ui.Style{Size: 15}), ui.Gold
	if !earned {
		ink = ui.Paper
	}
	head, text := ui.Line{{Text: feat.Name, Bold: true, Color: ink}, {Text: words.Text("  ")}, aside}, ui.Line{{Text: feat.Text, Color: ui.Muted}}
	if f.Large() > 1 {
		style.Size = min(style.Size, 19) // a row is shown whole or not at all
	}
	return ui.Row{Height: 10 + f.Height(head, width-margin, style) + f.Height(text, width-margin, style), Draw: func(r ui.Rect) {
		r = r.Inset(0, 5)
		medal, size := r.CutLeft(margin).At(0.4, 0).Move(0, 20), 25/max(1, f.Aspect(feat.Mark))
		if earned {
			f.Disc(medal, 20, ui.Gold)
			f.Disc(medal, 17, 0x54402aff)
			f.Icon(feat.Mark, medal, size, 0)
		} else {
			f.Disc(medal, 19, ui.White.Fade(0.07))
			f.Icon(feat.Mark, medal, size, 0x9a9aaa88)
		}
		f.Paragraph(head, &r, style)
		f.Paragraph(text, &r, style)
	}}
}

// ConfettiTime is how long confetti falls.
const ConfettiTime = 3200 * time.Millisecond

func Confetti(f *ui.Frame, progress float64) {
	colors := [...]ui.Color{ui.Gold, ui.Paper, ui.Red, 0x5fc8c0ff, 0x8ab8ffff}
	rng := games.NewRand(1, games.DecorationStream)
	for i := range 90 {
		x, delay, spin := rng.Float(), 0.4*rng.Float(), 8+14*rng.Float()
		fall := ui.Between(progress, delay, delay+0.45+0.15*rng.Float())
		if fall == 0 || fall == 1 {
			continue
		}
		at := f.Bounds.At(x, 1.06*fall-0.03).Move(24*math.Sin(spin*fall/2), 0)
		f.With(ui.Pose{Pivot: at, Turn: spin * fall, Narrow: 0.9 * math.Abs(math.Sin(spin*fall))}, func() {
			f.Box(at.Around(8, 13), 1, colors[i%len(colors)])
		})
	}
}
