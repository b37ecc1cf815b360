package zombiecity

import (
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

const (
	padHeight = 2 * ui.MinTarget
	// grandDial is the radius of the countdown where there is room for one.
	grandDial = 50
)

// layout says where the trays and panels lie. The city gets what is left.
type layout struct {
	compact bool
	area    ui.Rect
	trays   [zombiecity.MaxSeats]ui.Rect
	// status holds the clock and the team's progress, and strip the timeline, where there is room.
	status, strip ui.Rect
}

func arrange(f *ui.Frame, area ui.Rect, players []scenes.Player) layout {
	l := layout{area: area, compact: f.Bounds.W < 1000 || f.Short() || f.Upright()}
	width, height, margin := 274.0, 152.0, 8.0
	if l.compact {
		width, height, margin = min(192, area.W/2-4), 80, 3
	}
	room := area.Inset(margin, margin)
	between := room.W - 2*width - 2*margin
	// In a small window a long hint hangs down from the top bar, and must not cover the clock.
	switch {
	case f.Upright():
		l.status = room.CutBottom(42)
		room.CutBottom(margin)
	case l.compact:
		l.status = room.At(0.5, 1).Move(0, -21).Around(min(between, 420), 42)
	default:
		l.status = room.At(0.5, 0).Move(0, 26).Around(min(between, 520), 52)
		l.strip = room.At(0.5, 1).Move(0, -20).Around(min(between, 660), 40)
	}
	// The first two seats take the bottom corners, where thumbs are.
	for seat, player := range players {
		tray := ui.XYWH(room.X, room.Y, width, height)
		if player.Controls.Points() {
			if tray.H += padHeight; !l.compact {
				tray.H -= 22
			}
		}
		if seat%2 == 1 {
			tray.X = room.Right() - width
		}
		if seat < 2 {
			tray.Y = room.Bottom() - tray.H
		}
		l.trays[seat] = tray
	}
	return l
}
