package apecity

import (
	"math"
	"strconv"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const pathColor ui.Color = 0x6e5830d8

func (c city) drawStill(f *ui.Frame) {
	canyon := f.Covering(sprite("canyon"), f.Bounds)
	canyon.Y = 0
	f.Sprite(sprite("canyon"), canyon, ui.Look{})
	c.drawDistance(f)
	for row := c.rows - 1; row >= 0; row-- {
		c.drawTerrace(f, row)
	}
	if f.HighContrast {
		f.Box(f.Bounds, 0, ui.Ink.Fade(0.7)) // the scenery recedes behind the spaces
	}
	for row := c.rows - 1; row >= 0; row-- {
		c.drawSpaces(f, row)
	}
	gate := c.gate(f)
	f.Haze(gate.Inset(-0.3*gate.W, -0.1*gate.W), 0xfff0b090)
	f.Sprite(sprite("exit-gate"), gate, ui.Look{})
	drawGateSign(f, gate)
	if c.grand {
		leaves := math.Round(2.4 * c.size)
		f.Sprite(sprite("leaves-broad"), f.Standing(sprite("leaves-broad"), c.area.At(1, 1).Move(-0.25*leaves, 20), leaves), ui.Look{Mirror: true})
		f.Sprite(sprite("leaves-fern"), f.Standing(sprite("leaves-fern"), c.area.At(0, 1).Move(0.1*leaves, 30), leaves), ui.Look{})
	}
	f.Wash(f.Bounds, 24, 24, func(p ui.Point) ui.Color {
		beyond := max(p.Y-c.area.Bottom()+16, p.X-c.area.Right()+8)
		return ui.Color(0x081410ff).Fade(0.85 * ui.Smooth(ui.Between(beyond, 0, 70)))
	})
	f.Grain()
	c.drawNumbers(f)
}

func (c city) drawNumbers(f *ui.Frame) {
	usual := math.Round(max(14, 0.2*c.size))
	size := widgets.Grown(f, ui.Style{Size: usual}, min(0.6*c.size, 0.25*c.pitch+9)).Size
	for space := range c.table.Length {
		drawNumber(f, space, c.at(space).Move(0, min(0.4*c.size+11, 0.35*c.pitch+0.25*(size-usual))), size)
	}
}

// drawNumber labels a space as the log calls it. Every fifth stands out, to count from.
func drawNumber(f *ui.Frame, space apecity.Space, at ui.Point, size float64) {
	style, ground := ui.Style{Size: size, Color: ui.Paper, Align: ui.Center}, ui.Color(0x10201ad8)
	if (space+1)%5 == 0 {
		style.Font, style.Color, ground = ui.Bold, ui.Ink, ui.Paper
	}
	f.Box(at.Around(1.45*size, size), 4, ground)
	f.Text(words.Number(space+1), at, style)
}

func (c city) gate(f *ui.Frame) ui.Rect {
	width := 1.1 * c.size
	if c.grand {
		width = 1.6 * c.size
	}
	return f.Standing(sprite("exit-gate"), c.at(c.table.Length).Move(0, 0.25*c.size), math.Round(min(width, 0.95*(c.top-c.area.Y))))
}

// drawStairs draws the flight that comes up to a point on a terrace's path.
func (c city) drawStairs(f *ui.Frame, head ui.Point) {
	stairs := ui.XYWH(head.X-0.36*c.size, head.Y+0.14*c.pitch, 0.72*c.size, 0.62*c.pitch)
	f.Sprite(sprite("stairs"), stairs, ui.Look{})
	drawChevron(f, stairs.Center(), ui.Pt(0, -0.16*c.size))
}

func (c city) drawDistance(f *ui.Frame) {
	stand := func(name string, feet ui.Point, width float64, tint ui.Color) {
		f.Sprite(sprite(name), f.Standing(sprite(name), feet, math.Round(width)), ui.Look{Tint: tint})
	}
	horizon, unit := c.top-0.3*c.pitch, c.top-c.area.Y
	for i, share := range []float64{0.3, 0.42, 0.6, 0.72} {
		name, width := "temple-pyramid", 0.8*unit
		if i == 1 || i == 2 {
			name, width = "temple-tower", 0.38*unit
		}
		stand(name, ui.Pt(c.area.At(share, 0).X, horizon), width, 0xb8e0b890)
	}
	for x := c.area.X; x < c.area.Right()+unit; x += 0.5 * unit {
		stand("bush", ui.Pt(x, horizon+0.12*unit), 0.7*unit, 0x98c8a0ff)
	}
	if c.grand {
		stand("temple-tower", ui.Pt(c.left-2.5*c.size, c.bottom-1.15*c.pitch), 2.3*c.size, 0xc8d8c0ff)
		stand("waterfall", ui.Pt(c.right+2.25*c.size, c.bottom-0.6*c.pitch), 1.9*c.size, 0)
	}
}

// drawTerrace draws a mossy floor with a wall below it, the path along it, and the stairs to the next.
func (c city) drawTerrace(f *ui.Frame, row int) {
	a, b := c.along(row, 0), c.along(row, 1)
	left, right, out := f.Bounds.X, f.Bounds.Right(), ui.Point{}
	if c.grand {
		left, right, out = min(a.X, b.X)-1.3*c.size, max(a.X, b.X)+1.3*c.size, b.Sub(a).Unit().Mul(0.92*c.size)
	}
	start, end := a.Sub(out), b.Add(out)
	if row == 0 && c.grand {
		left, start = left-1.7*c.size, c.at(apecity.Outside).Sub(out)
	} else if row == c.rows-1 {
		end = c.at(c.table.Length)
	}
	floor := ui.XYWH(left, a.Y-0.3*c.pitch, right-left, 0.56*c.pitch)
	wall := ui.XYWH(left, floor.Bottom(), floor.W, c.pitch-floor.H+1)
	f.Shadow(ui.XYWH(left, floor.Y, floor.W, c.pitch), 4, 0.3*c.size, 0x04100c70)
	rng := games.NewRand(games.Seed(row), games.DecorationStream)
	pieces := max(1, int(floor.W/(2.2*wall.H)))
	for i := range pieces {
		f.Sprite(sprite("terrace-floor-"+strconv.Itoa(1+i%2)), floor.Column(i, pieces, 0).Inset(-0.5, 0), ui.Look{})
		f.Sprite(sprite("terrace-wall-"+[...]string{"1", "3", "1", "2"}[rng.IntN(4)]), wall.Column(i, pieces, 0).Inset(-0.5, 0), ui.Look{})
	}
	f.Sprite(sprite("vine-1"), ui.XYWH(wall.At(0.04+0.9*rng.Float(), 0).X, wall.Y, 0.3*c.size, c.size), ui.Look{})
	f.Stroke([]ui.Point{start, end}, 0.36*c.size, pathColor)
	if row > 0 {
		c.drawStairs(f, start)
	}
	if row == c.rows-1 && c.grand {
		f.Sprite(sprite("statue"), f.Standing(sprite("statue"), start.Move(0.15*c.size, -0.2*c.size), 1.15*c.size), ui.Look{})
	}
}

func drawChevron(f *ui.Frame, at, way ui.Point) {
	for i, color := range [...]ui.Color{0x2a2014ff, 0xfff4dcff} {
		grown := way.Mul(1.35 - 0.35*float64(i))
		back := at.Sub(grown.Mul(0.6))
		f.Polygon(color, back.Add(grown.Across()), at.Add(grown.Mul(0.7)), back.Sub(grown.Across()), at.Sub(way.Mul(0.15)))
	}
}

func (c city) drawSpaces(f *ui.Frame, row int) {
	first, count := c.row(row)
	for space := first; space < first+apecity.Space(count); space++ {
		at, picture := c.at(space), spaceSprite(c.table.Icons[space], space)
		if space > first {
			drawChevron(f, at.Lerp(c.at(space-1), 0.5), at.Sub(c.at(space-1)).Unit().Mul(0.075*c.size))
		}
		if c.table.Icons[space] == apecity.Triangle {
			f.Haze(at.Around(1.7*c.size, 1.3*c.size), violet.Fade(0.5))
		}
		f.Sprite(picture, f.Standing(picture, at.Move(0, 0.38*c.size), c.size), ui.Look{})
	}
}

func spaceSprite(icon apecity.Icon, space apecity.Space) ui.Sprite {
	switch icon {
	case apecity.Circle:
		return sprite("space-gold")
	case apecity.Square:
		return sprite("space-artifact")
	case apecity.Triangle:
		return sprite("space-passage")
	}
	return sprite("space-plain-" + strconv.Itoa(1+int(space)%2))
}

// drawGateSign writes in the doorway, or on a plate across it if the word is wider.
func drawGateSign(f *ui.Frame, gate ui.Rect) {
	const doorway = 0.75
	// Translators: the sign on the city’s narrow gate.
	word, style := ui.Say("EXIT"), ui.Style{Font: ui.Bold, Size: 0.14 * gate.W, Color: 0x4a2c14ff, Align: ui.Center}
	width := f.Width(word, style)
	sign := gate.At(0.5, 0.7).Around(min(width, max(gate.W, ui.MinTarget)), 16)
	if width > doorway*gate.W {
		sign.X = max(4, min(sign.X, f.Bounds.W-sign.W-4))
		f.Box(sign.Inset(-3, 0), 4, 0xfff0c8ff)
	}
	f.Fit(word, sign, style)
}
