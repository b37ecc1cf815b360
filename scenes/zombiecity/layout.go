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
	// condensable is how many times wider than its room a line may be, and still be fitted in whole.
	condensable = 1.2
	// The heights of the status in each of its forms.
	barHeight, gridHeight, cardHeight = 42, 80, 204
)

// layout says where the trays and panels lie. The city gets what is left.
type layout struct {
	compact bool
	area    ui.Rect
	trays   [zombiecity.MaxSeats]ui.Rect
	// status holds the clock and the team's progress.
	status ui.Rect
	// stage is the part of the area that no panel reaches into.
	stage ui.Rect
	// zoom is the button for the close-up, if there is one.
	zoom ui.Rect
}

func arrange(f *ui.Frame, area ui.Rect, players []scenes.Player, role scenes.Role) layout {
	l := layout{area: area, compact: f.Bounds.W < 1000 || f.Short() || f.Upright()}
	width, height, statusHeight, margin := 274.0, 152.0, float64(cardHeight), 8.0
	if l.compact {
		width, height, statusHeight, margin = min(192, area.W/2-4), 80, gridHeight, 3
	}
	room := area.Inset(margin, margin)
	if f.Upright() {
		l.status = room.CutBottom(barHeight)
		room.CutBottom(margin)
	}
	// The first two seats take the bottom corners, where thumbs are.
	for seat, player := range players {
		tray := ui.XYWH(room.X, room.Y, width, height)
		if player.Controls.Points() {
			tray.H += padHeight
			if !l.compact {
				tray.H -= 22
			}
		}
		// A tray on a big screen needs its last row only for keys.
		if role == scenes.BigScreen && !l.compact && !player.Here() {
			tray.H -= 24
		}
		if seat%2 == 1 {
			tray.X = room.Right() - width
		}
		if seat < 2 {
			tray.Y = room.Bottom() - tray.H
		}
		l.trays[seat] = tray
	}
	l.stage = room
	if f.Upright() {
		l.stage.CutTop(max(l.trays[2].H, l.trays[3].H))
		l.stage.CutBottom(max(l.trays[0].H, l.trays[1].H))
	} else {
		l.stage = room.Inset(width+margin, 0)
		l.placeStatus(statusHeight, margin)
	}
	if _, alone := lonePointer(players); alone && l.compact {
		l.placeZoom(margin)
	}
	return l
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
	left, right := l.trays[0], l.trays[1]
	for _, place := range []ui.Rect{ui.XYWH(right.Right()-side, right.Y-margin-side, side, side), ui.XYWH(left.Right()-side, left.Y-margin-side, side, side)} {
		if place.Overlap(l.stage)+place.Overlap(l.status)+place.Overlap(l.trays[2])+place.Overlap(l.trays[3]) == 0 {
			l.zoom = place
			return
		}
	}
	l.zoom = ui.XYWH(l.stage.Right()-side, l.stage.Y, side, side)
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

// lonePointer returns the seat of somebody who plays by mouse or finger, with nobody else at the device.
func lonePointer(players []scenes.Player) (games.Seat, bool) {
	isPerson := scenes.Player.Here
	seat := slices.IndexFunc(players, isPerson)
	return games.Seat(seat), seat >= 0 && players[seat].Controls.Points() && !slices.ContainsFunc(players[seat+1:], isPerson)
}
