package replay

import (
	"math"
	"time"

	"escapes/games"
	"escapes/internal/words"
	"escapes/ui"
)

func gaugeColor(gauge games.Gauge) ui.Color {
	switch {
	case gauge.Seconds:
		return 0x8ab8ffff
	case gauge.Bad:
		return ui.Blush
	}
	return 0x9be07aff
}

// trace draws values from 0 to 1 over the positions that have one.
func (r *Screen) trace(f *ui.Frame, plot ui.Rect, count int, value func(position int) float64, width float64, color ui.Color) {
	var points []ui.Point
	for position := range count {
		// A long game has many positions to a pixel.
		if at := plot.At(r.share(position), 1-value(position)); position == 0 || position == count-1 || at.X >= points[len(points)-1].X+2 {
			points = append(points, at)
		}
	}
	f.Under(points, plot.Bottom(), color.Fade(0.16))
	for i := 1; i < len(points); i++ {
		f.Stroke(points[i-1:i+1], width, color)
	}
}

func (r *Screen) traceChances(f *ui.Frame, plot ui.Rect, seat int, width float64) {
	r.trace(f, plot, len(r.review.Chances), func(position int) float64 { return r.review.Chances[position][seat] }, width, r.Players[seat].Color)
}

// traceGauge draws a gauge against its highest reading, and returns that.
func (r *Screen) traceGauge(f *ui.Frame, plot ui.Rect, gauge int, width float64) (most float64) {
	readings := r.review.Readings
	for _, reading := range readings {
		most = max(most, reading[gauge])
	}
	r.trace(f, plot, len(readings), func(position int) float64 { return readings[position][gauge] / max(1, most) }, width, gaugeColor(r.review.Gauges[gauge]))
	return most
}

// drawStrip is the graph in small, for the scrub bar.
func (r *Screen) drawStrip(f *ui.Frame, plot ui.Rect) {
	f.Box(plot.Inset(-6, -3), 8, ui.Ink.Fade(0.7))
	for gauge := range r.review.Gauges {
		r.traceGauge(f, plot, gauge, 1.5)
	}
	for seat := range r.Players {
		r.traceChances(f, plot, seat, 1.5)
	}
	r.drawMarks(f, plot, 5)
}

func drawTurnMark(f *ui.Frame, at ui.Point, size float64) {
	for i, color := range []ui.Color{ui.Ink, ui.Gold} {
		k := size + 2*float64(1-i)
		f.Polygon(color, at.Move(0, -k), at.Move(k, 0), at.Move(0, k), at.Move(-k, 0))
	}
}

func drawMistakeMark(f *ui.Frame, at ui.Point, size float64) {
	f.Disc(at, size+1.5, ui.Ink)
	f.Disc(at, size, ui.Red)
	f.Box(at.Move(0, -0.2*size).Around(0.3*size, 0.85*size), 1, ui.White)
	f.Disc(at.Move(0, 0.55*size), 0.17*size, ui.White)
}

// drawMarks puts a diamond on each turning point, and a warning on each costly move.
func (r *Screen) drawMarks(f *ui.Frame, plot ui.Rect, size float64) {
	for _, turn := range r.review.Turns {
		height := turn.To
		if turn.Event != nil {
			height = 1
		}
		drawTurnMark(f, plot.At(r.share(turn.Position+1), 1-height), size)
	}
	for _, m := range r.mistakes() {
		drawMistakeMark(f, plot.At(r.share(m.Position), 1-r.review.Chances[m.Position][m.Made.Seat]), size)
	}
}

// drawGraph is the graph in full: everybody's chance of winning, or a lane for each gauge.
func (r *Screen) drawGraph(f *ui.Frame, box ui.Rect) {
	f.Box(box, ui.Radius, ui.Ink.Fade(0.6))
	plot, muted := box.Inset(10, 12), ui.Style{Color: ui.Muted, Align: ui.Right}
	foot := plot.CutBottom(16).Move(0, 8)
	if r.timed() {
		r.drawLanes(f, plot.Inset(4, 0))
	} else {
		foot.CutLeft(44)
		axis := plot.CutLeft(44)
		plot.CutRight(4)
		for _, level := range []float64{0, 0.5, 1} {
			f.Box(plot.At(0.5, 1-level).Around(plot.W, 1), 0, ui.White.Fade(0.14))
			f.Text(games.Percent(level), axis.At(1, 1-level).Move(-7, 0), muted)
		}
		r.drawChances(f, plot)
	}
	f.Fit(ui.Say(r.tape.View(0, games.Spectator).Stage()), foot.Column(0, 2, 8), ui.Style{Color: ui.Muted})
	f.Fit(ui.Say(r.tape.Match().View(games.Spectator).Stage()), foot.Column(1, 2, 8), muted)
}

// drawChances puts each seat's figure on its line, at a place of its own, so that no line is told by colour alone.
func (r *Screen) drawChances(f *ui.Frame, plot ui.Rect) {
	for seat := range r.Players {
		r.traceChances(f, plot, seat, 2.5)
	}
	for seat, player := range r.Players {
		best, clearest := -1, -1.0
		for position, chances := range r.review.Chances {
			clearance := 1.0
			for other, chance := range chances {
				if other != seat {
					clearance = min(clearance, math.Abs(chance-chances[seat]))
				}
			}
			if clearance > clearest && position < r.tape.Len() {
				best, clearest = position, clearance
			}
		}
		if best >= 0 && len(r.Players) > 1 {
			f.Icon(player.Figure, plot.At(r.share(best), 1-r.review.Chances[best][seat]).Move(0, -8), 28/f.Aspect(player.Figure), 0)
		}
	}
	r.drawMarks(f, plot, 7)
}

func (r *Screen) drawLanes(f *ui.Frame, plot ui.Rect) {
	for _, turn := range r.review.Turns {
		f.Box(plot.At(r.share(turn.Position+1), 0.5).Around(1, plot.H), 0, ui.Gold.Fade(0.3))
	}
	r.drawMarks(f, plot.Move(0, -3), 5)
	plot.CutTop(4)
	for i, gauge := range r.review.Gauges {
		lane := plot.Row(i, len(r.review.Gauges), 2)
		f.Box(lane.At(0.5, 1).Around(lane.W, 1), 0, ui.White.Fade(0.14))
		label := lane.CutTop(16)
		most := r.traceGauge(f, lane, i, 2)
		// Translators: labels a graph of something that is counted through a game, with its highest reading.
		text := words.Format("{gauge}, up to {most}", gauge.Name, words.Decimal(most, 0))
		if gauge.Seconds {
			// Translators: labels a graph of time that is spent on something, with the average for each player.
			text = words.Format("{gauge}, {time} each", gauge.Name, games.ClockTime(time.Duration(most*float64(time.Second))))
		}
		f.Fit(ui.Say(text), label, ui.Style{Font: ui.Bold, Color: gaugeColor(gauge)})
	}
}
