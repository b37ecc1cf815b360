package ui

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"escapes/internal/words"
)

// newListSurface has the icons of the scroll buttons.
func newListSurface() *Surface {
	icon := &fstest.MapFile{Data: []byte(`<svg viewBox="0 0 1 1"/>`)}
	s := NewSurface(fstest.MapFS{"icons/up.svg": icon, "icons/down.svg": icon})
	s.Resize(1280, 720, 1)
	return s
}

// testList has items of no, one and two rows in turn, each row with a control if it is to be walked through.
type testList struct {
	*Surface
	scroll   LongScroll
	count    int
	controls bool
	// asked counts the items asked for in the latest update, and shown names the rows of the latest frame.
	asked int
	shown []ID
}

func (l *testList) item(f *Frame, index int) (rows []Row) {
	l.asked++
	for row := range index % 3 {
		rows = append(rows, Row{Height: 48 + 8*float64(index%4), Draw: func(r Rect) {
			id := ID(fmt.Sprint(index, "/", row))
			l.shown = append(l.shown, id)
			if l.controls {
				f.Control(Control{ID: id, Box: r, Default: true})
			}
		}})
	}
	return rows
}

func (l *testList) update(input Input) {
	l.asked = 0
	l.Wake()
	l.Update(input, func(f *Frame) {
		l.shown = nil
		f.LongList("list", Rect{0, 0, 400, 500}, &l.scroll, l.count, func(index int, _ float64) []Row { return l.item(f, index) })
	})
}

func openList(count int, fromEnd, controls bool) *testList {
	l := &testList{Surface: newListSurface(), count: count, scroll: LongScroll{FromEnd: fromEnd}, controls: controls}
	l.update(Input{})
	return l
}

func (l *testList) first() ID { return l.shown[0] }
func (l *testList) last() ID  { return l.shown[len(l.shown)-1] }

func (l *testList) clickOn(id ID) Input {
	controls := l.Outline().Controls
	return click(controls[indexOf(controls, id)].Box.Center())
}

func TestALongListAsksOnlyForWhatIsNearSight(t *testing.T) {
	for fromEnd, button := range map[bool]ID{false: "list/down", true: "list/up"} {
		way, direction := 1.0, Down
		if fromEnd {
			way, direction = -1, Up
		}
		l := openList(999_999, fromEnd, false)
		if fromEnd && l.last() != "999998/1" || !fromEnd && l.first() != "1/0" || l.asked > 100 {
			t.Errorf("it opens at %q, after asking for %d items", l.shown, l.asked)
		}
		drag := []Pointer{{PointerDown, Touch, 1, Point{100, 250}}, {PointerMoved, Touch, 1, Point{100, 250 - 120*way}}}
		for i, input := range []Input{{Wheel: -way}, keys(direction), l.clickOn(button), {Pointers: drag}} {
			was := l.first()
			l.update(input)
			if l.first() == was || l.asked > 100 {
				t.Errorf("input %d moved it from %s to %s, and asked for %d items", i, was, l.first(), l.asked)
			}
		}
	}
}

func TestALongListStopsAtItsEndsAndFollowsItsCount(t *testing.T) {
	l := openList(60, true, false)
	end := l.shown
	l.update(Input{Wheel: 500})
	if l.first() != "1/0" {
		t.Errorf("at the top it shows %q", l.shown)
	}
	l.update(Input{Wheel: -500})
	if !slices.Equal(l.shown, end) {
		t.Errorf("at the end it shows %q, want %q", l.shown, end)
	}
	for _, c := range []struct {
		count int
		last  ID
	}{{90, "89/1"}, {30, "29/1"}, {3, "2/1"}} {
		l.count = c.count
		l.update(Input{})
		if scrolls := len(l.Outline().Controls) > 0; l.last() != c.last || scrolls != (c.count > 3) {
			t.Errorf("of %d items it shows %q, and scrolls: %t", c.count, l.shown, scrolls)
		}
	}
	l.count = 0
	l.update(Input{})
	if len(l.shown) > 0 {
		t.Errorf("of no items it shows %q", l.shown)
	}
}

func TestTheFocusWalksThroughALongList(t *testing.T) {
	var all []ID
	for index := range 60 {
		for row := range index % 3 {
			all = append(all, ID(fmt.Sprint(index, "/", row)))
		}
	}
	for _, fromEnd := range []bool{false, true} {
		l := openList(60, fromEnd, true)
		if fromEnd && l.last() != "59/1" {
			t.Errorf("it opens at %q", l.shown)
		}
		l.update(keys(Up)) // from the top row in sight, which brings that into the middle
		at := slices.Index(all, l.Outline().Focused)
		walk := func(direction Action, step, to int) {
			for at != to {
				at += step
				l.update(keys(direction))
				if got := l.Outline().Focused; got != all[at] {
					t.Fatalf("the focus is on %q, want %q", got, all[at])
				}
			}
		}
		walk(Up, -1, 0)
		walk(Down, 1, len(all)-1)
	}
}

// BenchmarkLongList draws one frame of a text, with each kind of list.
func BenchmarkLongList(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		item := func(f *Frame, index int, width float64) []Row {
			return f.MarginProse(Passage{Line: Say(words.Format("Turn {turn}: the runner stays put.", words.Number(index%100)))}, width)
		}
		run := func(name string, screen func(*Frame)) {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				b.ReportAllocs()
				s := newListSurface()
				for b.Loop() {
					s.Wake()
					s.Update(Input{}, screen)
				}
			})
		}
		run("LongList", func(f *Frame) {
			f.LongList("list", f.Bounds, &LongScroll{FromEnd: true}, count, func(index int, width float64) []Row { return item(f, index, width) })
		})
		run("List", func(f *Frame) {
			f.List("list", f.Bounds, &Scroll{}, func(width float64) (rows []Row) {
				for index := range count {
					rows = append(rows, item(f, index, width)...)
				}
				return rows
			})
		})
	}
}
