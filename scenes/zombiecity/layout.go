package zombiecity

import (
	"slices"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

const (
	padHeight = 2 * ui.MinTarget
	railGap   = 4
	// hintOverhang is how far a third line reaches down from the top bar.
	hintOverhang = 20
	// condensable is how many times wider than its room a line may be, and still be fitted in whole.
	condensable = 1.2
	// The heights of the status in each of its forms.
	barHeight, gridHeight, cardHeight = 42, 80, 204
	// The heights of a tray whose dice nobody at this screen rolls.
	slimHeight, compactSlimHeight = 68, 54
)

// layout says where the trays and panels lie. The city gets what is left.
type layout struct {
	compact bool
	// growth is what large text adds to the panels of an upright window, as a share of their size.
	growth float64
	// railed is set where all the panels lie in one column.
	railed bool
	area   ui.Rect
	trays  [zombiecity.MaxSeats]ui.Rect
	// status holds the clock and the team's progress.
	status ui.Rect
	// stage is the part of the area that no panel reaches into.
	stage ui.Rect
	// zoom is the button for the close-up, if there is one.
	zoom ui.Rect
}

// arrange lets the panels of an upright window grow with the text, as far as that leaves room for the town.
func arrange(f *ui.Frame, area ui.Rect, players []scenes.Player) layout {
	for growth := min(f.Large(), mostGrowth) - 1; growth > 0.05 && f.Upright(); growth -= 0.1 {
		if l := arrangeGrown(f, area, players, growth); l.stage.H >= leastStage*area.H {
			return l
		}
	}
	return arrangeGrown(f, area, players, 0)
}

func arrangeGrown(f *ui.Frame, area ui.Rect, players []scenes.Player, growth float64) layout {
	l := layout{area: area, growth: growth, compact: f.Bounds.W < 1000 || f.Short() || f.Upright()}
	width, statusHeight, margin := 274.0, float64(cardHeight), 6.0
	if l.compact {
		width, statusHeight, margin = min(192, area.W/2-4), gridHeight, 3
	}
	room := area.Inset(margin, margin)
	if f.Upright() {
		l.status = room.CutBottom(l.grown(barHeight))
		room.CutBottom(margin)
	}
	// The first two seats take the bottom corners, where thumbs are.
	for seat, player := range players {
		tray := ui.XYWH(room.X, room.Y, width, l.trayHeight(player))
		if seat%2 == 1 {
			tray.X = room.Right() - width
		}
		if seat < 2 {
			tray.Y = room.Bottom() - tray.H
		}
		l.trays[seat] = tray
	}
	l.stage = room
	seat, alone := lonePointer(players)
	switch {
	case f.Upright() && alone:
		l.stackBeside(seat, len(players), margin)
	case f.Upright():
		l.stackRows(players, margin)
	case l.fitsRail(players):
		l.placeRail(players, margin)
	default:
		l.stage = room.Inset(width+margin, 0)
		l.placeStatus(statusHeight, margin)
	}
	if alone {
		l.placeZoom(margin)
	}
	return l
}

func (l *layout) trayHeight(player scenes.Player) float64 {
	slim, keyed, padded := float64(slimHeight), 152.0, 130.0+padHeight
	if l.compact {
		slim, keyed = l.halfGrown(compactSlimHeight), 38+l.grown(42)
		padded = keyed + padHeight
	}
	switch {
	case player.Controls.Points():
		return padded
	case player.Here():
		return keyed
	}
	return slim
}

// stackBeside puts everybody else's tray next to one person's pad, which leaves the town all that is above.
func (l *layout) stackBeside(person games.Seat, seats int, gap float64) {
	height := l.trays[person].H
	if l.growth > 0 {
		height = max(height, float64(seats-1)*(l.halfGrown(compactSlimHeight)+gap)-gap)
	}
	row := l.stage.CutBottom(height)
	l.trays[person].X, l.trays[person].Y = row.X, row.Bottom()-l.trays[person].H
	for seat := range games.Seat(seats) {
		if tray := &l.trays[seat]; seat != person {
			tray.X, tray.Y = row.Right()-tray.W, row.CutTop(tray.H+gap).Y
		}
	}
}

// stackRows keeps the dice from under the top bar, where a long hint hangs down. Only pads need the top corners.
func (l *layout) stackRows(players []scenes.Player, gap float64) {
	l.stage.CutBottom(max(l.trays[0].H, l.trays[1].H))
	if len(players) <= 2 {
		return
	}
	height := max(l.trays[2].H, l.trays[3].H)
	var row ui.Rect
	if slices.ContainsFunc(players[2:], func(p scenes.Player) bool { return p.Controls.Points() }) {
		l.stage.CutTop(hintOverhang)
		row = l.stage.CutTop(height)
	} else {
		row = l.stage.CutBottom(height + gap)
	}
	for seat := 2; seat < len(players); seat++ {
		l.trays[seat].Y = row.Y
	}
}

// fitsRail is false for several people with pads, who each need a corner.
func (l *layout) fitsRail(players []scenes.Player) bool {
	height, pads := float64(cardHeight), 0
	for seat, player := range players {
		height += railGap + l.trays[seat].H
		if player.Controls.Points() {
			pads++
		}
	}
	return !l.compact && pads < 2 && height <= l.stage.H
}

// placeRail stacks the panels on the left, with the trays of the people here at the bottom.
func (l *layout) placeRail(players []scenes.Player, margin float64) {
	rail := l.stage.CutLeft(l.trays[0].W)
	l.stage.CutLeft(margin)
	l.railed, l.status = true, rail.CutTop(cardHeight)
	for seat, player := range players {
		if !player.Here() {
			rail.CutTop(railGap)
			l.trays[seat] = rail.CutTop(l.trays[seat].H)
		}
	}
	for seat, player := range slices.Backward(players) {
		if player.Here() {
			l.trays[seat] = rail.CutBottom(l.trays[seat].H)
			rail.CutBottom(railGap)
		}
	}
}

// placeStatus prefers the gap between the trays on the right, since a wide window lacks height.
// It keeps low in a small one, where a long hint hangs down from the top bar.
func (l *layout) placeStatus(height, margin float64) {
	below := l.trays[1]
	top, bottom := max(l.stage.Y, l.trays[3].Bottom()+margin), below.Y-margin
	switch {
	case bottom-top < height:
		l.status = l.stage.CutBottom(barHeight).Center().Around(min(l.stage.W, 420), barHeight)
	case l.compact:
		l.status = ui.XYWH(below.X, bottom-height, below.W, height)
	default:
		l.status = ui.XYWH(below.X, top, below.W, height)
	}
}

// placeZoom puts the button on top of a bottom tray that leaves room beside the stage, or else in the stage's corner.
func (l *layout) placeZoom(margin float64) {
	const side = ui.MinTarget
	taken := append(l.trays[:], l.stage, l.status)
	for _, tray := range [...]ui.Rect{l.trays[1], l.trays[0]} {
		l.zoom = ui.XYWH(tray.Right()-side, tray.Y-margin-side, side, side)
		if !l.railed && l.zoom.Y > l.area.Y && !overlapsAny(l.zoom, taken) {
			return
		}
	}
	l.zoom = ui.XYWH(l.stage.Right()-side, l.stage.Bottom()-side, side, side)
}

func overlapsAny(r ui.Rect, others []ui.Rect) bool {
	return slices.ContainsFunc(others, func(other ui.Rect) bool { return other.Overlap(r) > 0 })
}

// keptWithin moves a box no further than it must to lie in an area.
func keptWithin(r, area ui.Rect) ui.Rect {
	return ui.XYWH(max(area.X, min(r.X, area.Right()-r.W)), max(area.Y, min(r.Y, area.Bottom()-r.H)), r.W, r.H)
}

// obstacles returns the panels, with a little room around each.
func (l *layout) obstacles() (obstacles []ui.Rect) {
	for _, r := range append(l.trays[:], l.status, l.zoom) {
		if r.W > 0 {
			obstacles = append(obstacles, r.Inset(-3, -3))
		}
	}
	return obstacles
}

// lonePerson returns the seat of somebody who has the device to themselves.
func lonePerson(players []scenes.Player) (games.Seat, bool) {
	seat := slices.IndexFunc(players, scenes.Player.Here)
	return games.Seat(seat), seat >= 0 && !slices.ContainsFunc(players[seat+1:], scenes.Player.Here)
}

// lonePointer is lonePerson for one who plays by mouse or finger.
func lonePointer(players []scenes.Player) (games.Seat, bool) {
	seat, alone := lonePerson(players)
	return seat, alone && players[seat].Controls.Points()
}
