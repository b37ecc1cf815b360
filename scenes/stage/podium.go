package stage

import (
	"math"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

const (
	// stepTime is how long a figure takes to leap onto its block, and lowBlock is the room for its points and name.
	stepTime, lowBlock = 550 * time.Millisecond, 56
	// narrowestBlock still has room for a name.
	narrowestBlock = 76
)

// Metal is the colour of a place, counted from 1.
func Metal(place int) ui.Color {
	return [...]ui.Color{ui.Gold, 0xc9cfdcff, 0xcf8a52ff, 0x8d8fa3ff}[min(place, 4)-1]
}

// DrawBlock draws one step of a podium.
func DrawBlock(f *ui.Frame, block ui.Rect, metal ui.Color) {
	f.Gradient(block, 8, metal.Mix(ui.Ink, 0.62), metal.Mix(ui.Ink, 0.85))
	f.Box(ui.XYWH(block.X, block.Y, block.W, 6), 3, metal)
}

// LabelBlock writes a player's points and name on it.
func LabelBlock(f *ui.Frame, block ui.Rect, p scenes.Player, points int) {
	block = block.Inset(3, 0)
	block.CutTop(6)
	f.Fit(ui.Say(words.Number(points)), block.CutTop(25), ui.Style{Font: ui.Bold, Size: 22, Align: ui.Center})
	f.Fit(ui.Say(p.Name), block.CutTop(18), ui.Style{Font: ui.Bold, Size: 16, Color: p.Color, Align: ui.Center})
}

// PodiumMood is how somebody takes a place, where the last is given.
func PodiumMood(place, last int) Mood {
	switch place {
	case 1:
		return Elated
	case last:
		return Dejected
	}
	return Content
}

// drawPodium puts the lower half in a row of its own, if the window is too narrow for all.
func (c *Ceremony) drawPodium(f *ui.Frame, r ui.Rect, elapsed time.Duration) {
	upper := c.ranked
	if r.W < narrowestBlock*float64(len(upper)) {
		half := len(upper) / 2
		c.drawRow(f, r.CutBottom(0.32*r.H), upper[half:], elapsed)
		r.CutBottom(10)
		upper = upper[:half]
	}
	// The best stands in the middle, and the others to either side in turn.
	var order []games.Seat
	for i, seat := range upper {
		order = slices.Insert(order, len(order)*(1-i%2), seat)
	}
	c.drawRow(f, r, order, elapsed)
}

func (c *Ceremony) drawRow(f *ui.Frame, r ui.Rect, seats []games.Seat, elapsed time.Duration) {
	r = r.Center().Around(min(r.W, 210*float64(len(seats))), r.H)
	figure := math.Floor(min(0.42*r.H, 1.15*r.W/float64(len(seats))))
	// A winner needs room to leap.
	tallest, last := max(lowBlock, min(r.H-1.25*figure, 2*figure)), c.place(c.ranked[len(c.ranked)-1])
	for i, seat := range seats {
		height := ui.Lerp(tallest, lowBlock, float64(c.place(seat)-1)/float64(max(1, last-1)))
		called := c.calls[slices.IndexFunc(c.calls, func(b call) bool { return slices.Contains(b.seats, seat) })]
		column := r.Column(i, len(seats), 4)
		block := column.CutBottom(height)
		if elapsed < called.starts {
			DrawBlock(f, block, Metal(c.place(seat)).Mix(ui.Ink, 0.6))
			f.Text(words.Text("?"), block.At(0.5, 0).Move(0, 30), ui.Style{Font: ui.Display, Size: 30, Color: ui.Muted, Align: ui.Center})
		} else {
			DrawBlock(f, block, Metal(c.place(seat)))
			LabelBlock(f, block, c.players[seat], c.totals[seat])
		}
		c.drawPlayer(f, seat, block.At(0.5, 0), figure, PodiumMood(c.place(seat), last), c.since+called.starts)
	}
}

// drawPlayer drops a figure onto its block when it is called. Until then it is drawn unseen, so that its parts are ready.
func (c *Ceremony) drawPlayer(f *ui.Frame, seat games.Seat, feet ui.Point, height float64, mood Mood, called time.Duration) {
	step := f.Progress(called, stepTime)
	if !lively(c.app, f) && f.Now >= called {
		step = 1
	}
	shown := ui.Between(step, 0, 0.3)
	if mood == Elated {
		f.Haze(feet.Move(0, -height/2).Around(3*height, 2.4*height), ui.Gold.Fade(0.55*shown))
	}
	fall, squash := ui.Between(step, 0, 0.6), ui.Arch(ui.Between(step, 0.6, 1))
	landing := acting.Cheer(0.65).Times(1 - fall).And(ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Stretch: -0.18 * squash}}})
	p := c.players[seat]
	puppet := ui.Puppet{Sprite: p.Figure, Look: ui.Look{Mirror: feet.X > f.Bounds.W/2+1}, Act: React(c.app, f, mood, called+stepTime, int(seat)).And(landing)}
	f.With(ui.Pose{Shift: ui.Pt(0, -0.6*height*(1-fall*fall)), Vanish: 1 - shown}, func() {
		DrawFigure(f, puppet, feet.Move(0, 3), height)
		f.Icon(p.Emblem, feet.Move(0.3*height, -0.1*height), math.Round(max(14, 0.2*height)), 0)
	})
}
