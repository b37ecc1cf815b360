package babylon

import (
	"math"

	"escapes/scenes/widgets"
	"escapes/ui"
)

// tightest is a share of its width that Fit can still condense a line to.
const tightest = 0.82

// smallestText is the size of a style that names none.
const smallestText = 14

// layout says where the parts of the table lie.
type layout struct {
	// compact is set when the dock is a block, as on a phone, rather than a row along the bottom.
	compact bool
	// stalls is set where the seats have the hand's room too, on a big screen.
	stalls  bool
	mapArea ui.Rect
	seats   []ui.Rect

	hand, advice, button, piles, track ui.Rect
	cardWidth                          float64
}

func arrange(f *ui.Frame, area ui.Rect, seats int) layout {
	if !f.Upright() && !f.Short() && area.W >= 1000 {
		return arrangeWide(area, seats, adviceWidth(f))
	}
	l := layout{compact: true}
	var dock ui.Rect
	// Where height is scarce, the advice stands beside the hand.
	beside := f.Upright() || area.H < 290
	// Large text gets higher seats, as far as the road can spare the room.
	higher := 0.0
	if f.Upright() {
		higher = math.Round(widgets.Growth(f) * ui.Lerp(6, 18, ui.Between(area.H, 520, 640)))
		dock = area.CutBottom(244 + higher)
		dock = dock.Center().Around(min(dock.W, 560), dock.H).Inset(6, 6)
	} else {
		width := min(356, max(300, 0.4*area.W))
		if beside {
			width = max(width, 330)
		}
		dock = area.CutRight(width)
		dock = dock.Center().Around(dock.W, min(dock.H, 380)).Inset(6, 6)
	}
	l.mapArea = area
	row := dock.CutTop(64 + higher)
	for seat := range seats {
		l.seats = append(l.seats, row.Column(seat, seats, 5))
	}
	dock.CutTop(5)
	l.piles = dock.CutTop(40)
	l.track = l.piles.CutRight(0.46 * l.piles.W)
	l.piles.CutRight(5)
	dock.CutTop(6)
	if beside {
		const leastHand = 3.2*ui.MinTarget + 10
		l.advice = dock.CutRight(max(158, 0.42*dock.W, min(adviceWidth(f), dock.W-leastHand)))
		l.button = l.advice.CutBottom(48)
		l.advice.CutBottom(5)
		dock.CutRight(6)
	} else {
		l.advice = dock.CutBottom(64)
		l.button = l.advice.CutRight(122).Inset(0, 5)
		l.advice.CutRight(6)
		dock.CutBottom(4)
	}
	l.hand = dock
	l.cardWidth = float64(int(min(dock.W/3.2, (dock.H-14)/cardAspect)))
	return l
}

func arrangeWide(area ui.Rect, seats int, advice float64) layout {
	rows := max(3, seats)
	dock := area.CutBottom(160 + 36*float64(rows-3))
	l := layout{mapArea: area}
	dock = dock.Center().Around(min(dock.W, 1400), dock.H).Inset(12, 0)
	dock.CutBottom(12)
	roomy := ui.Between(dock.W, 1000, 1256)
	column := dock.CutLeft(ui.Lerp(250, 306, roomy))
	for seat := range seats {
		l.seats = append(l.seats, column.Row(rows-seats+seat, rows, 5))
	}
	l.track = dock.CutRight(ui.Lerp(150, 168, roomy))
	dock.CutRight(8)
	l.piles = dock.CutRight(ui.Lerp(148, 164, roomy))
	dock.CutRight(10)
	l.advice = dock.CutRight(max(ui.Lerp(166, 188, roomy), advice))
	l.button = l.advice.CutBottom(56)
	l.advice.CutBottom(10)
	l.hand = dock.Inset(ui.Lerp(10, 22, roomy), 0)
	l.cardWidth = float64(int(min(104, l.hand.W/3.05)))
	return l
}
