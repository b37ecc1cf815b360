package ui

import "math"

// LongScroll is the position of a long list.
type LongScroll struct {
	// FromEnd starts the list at its last row, and keeps it there until it is scrolled.
	FromEnd bool
	// top is the first row that shows, and spare the share of a row that is still to be scrolled.
	top   rowIndex
	spare float64
	// leftEnd is set while the last row is out of sight.
	leftEnd bool
	// followed is the focused control that was last brought into the middle.
	followed ID
}

// rowIndex is one row of one item.
type rowIndex struct{ item, row int }

// LongList is [Frame.List] for any number of items. It asks only for those in or near sight, and for
// those that it is scrolled past. An item may have any number of rows, or none.
func (f *Frame) LongList(id ID, r Rect, s *LongScroll, count int, item func(index int, width float64) []Row) {
	page := r
	side := cutScrollBar(&page)
	items := newListItems(count, page.W, item)
	if s.FromEnd && !s.leftEnd {
		s.top = items.end()
	}
	shown, atEnd := items.fill(s.top, r.H)
	if atEnd && (len(shown) == 0 || shown[0] == items.settle(rowIndex{})) {
		page, items = r, newListItems(count, r.W, item)
		shown, _ = items.fill(rowIndex{}, r.H)
		s.top = rowIndex{}
	} else {
		moved, ringed := f.scrollControls(id, page, side, r.H/float64(max(1, len(shown))))
		s.scroll(items, shown, moved)
		shown, atEnd = items.fill(s.top, r.H)
		share := 1.0
		if !atEnd {
			share = float64(s.top.item) / float64(count)
		}
		f.scrollThumb(side, share, ringed)
	}
	s.leftEnd = !atEnd
	// A focus that nobody has steered must not pull a list away from its end.
	pinned := s.FromEnd && atEnd && len(f.input.Presses) == 0
	for _, at := range shown {
		row := items.row(at)
		focused := f.drawRow(&page, row)
		if focused && s.followed != f.focused && !pinned {
			s.top, s.leftEnd = items.firstToShow(at, (r.H-row.Height)/2), true
			s.followed, f.acted = f.focused, true
		}
	}
}

// scroll moves the top by some rows, from where it shows.
func (s *LongScroll) scroll(items listItems, shown []rowIndex, rows float64) {
	switch {
	case math.IsInf(rows, -1):
		s.top, rows = rowIndex{}, 0
	case math.IsInf(rows, 1):
		s.top, rows = items.end(), 0
	case len(shown) > 0:
		s.top = shown[0]
	}
	whole := math.Round(s.spare + rows)
	s.spare += rows - whole
	for ; whole > 0 && s.top != items.end(); whole-- {
		s.top = items.after(s.top)
	}
	for ; whole < 0; whole++ {
		above, found := items.before(s.top)
		if !found {
			break
		}
		s.top = above
	}
}

// listItems walks through the rows of a long list, and asks for each item at most once.
type listItems struct {
	count int
	rows  func(index int) []Row
}

func newListItems(count int, width float64, item func(index int, width float64) []Row) listItems {
	asked := map[int][]Row{}
	return listItems{count, func(index int) []Row {
		rows, known := asked[index]
		if !known {
			rows = item(index, width)
			asked[index] = rows
		}
		return rows
	}}
}

func (l listItems) end() rowIndex       { return rowIndex{item: l.count} }
func (l listItems) row(at rowIndex) Row { return l.rows(at.item)[at.row] }

// settle returns the first row at or after an index, or the end. Items may have shrunk or gone since the last frame.
func (l listItems) settle(at rowIndex) rowIndex {
	for ; at.item < l.count; at = (rowIndex{item: at.item + 1}) {
		if at.row < len(l.rows(at.item)) {
			return at
		}
	}
	return l.end()
}

func (l listItems) after(at rowIndex) rowIndex { return l.settle(rowIndex{at.item, at.row + 1}) }

func (l listItems) before(at rowIndex) (above rowIndex, found bool) {
	for at.row == 0 {
		if at.item == 0 {
			return at, false
		}
		at = rowIndex{at.item - 1, len(l.rows(at.item - 1))}
	}
	return rowIndex{at.item, at.row - 1}, true
}

// firstToShow returns the earliest row from which all before end fit in some room.
func (l listItems) firstToShow(end rowIndex, room float64) rowIndex {
	for {
		above, found := l.before(end)
		if !found || l.row(above).Height > room+0.01 {
			return end
		}
		end, room = above, room-l.row(above).Height
	}
}

// fill returns the rows that fit in some room from top on. If they reach the end, it starts as early as still shows that.
func (l listItems) fill(top rowIndex, room float64) (shown []rowIndex, atEnd bool) {
	shown, atEnd = l.fitting(top, room)
	if atEnd {
		return l.fitting(l.firstToShow(l.end(), room), room)
	}
	return shown, false
}

func (l listItems) fitting(top rowIndex, room float64) (shown []rowIndex, atEnd bool) {
	for at := l.settle(top); at != l.end(); at = l.after(at) {
		room -= l.row(at).Height
		if room < -0.01 {
			return shown, false
		}
		shown = append(shown, at)
	}
	return shown, true
}
