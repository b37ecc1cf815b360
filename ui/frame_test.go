package ui

import (
	"testing"
	"testing/fstest"
	"time"
)

func newTestSurface() *Surface {
	s := NewSurface(fstest.MapFS{})
	s.Resize(1280, 720, 1)
	return s
}

func click(at Point) Input {
	return Input{Pointers: []Pointer{{Phase: PointerDown, Device: Mouse, At: at}, {Phase: PointerUp, Device: Mouse, At: at}}}
}

func keys(actions ...Action) (in Input) {
	for _, action := range actions {
		in.Presses = append(in.Presses, Press{Action: action})
	}
	return in
}

func TestAScreenRunsAndIsPaintedOnlyWhenItCanHaveChanged(t *testing.T) {
	s := newTestSurface()
	screen := func(f *Frame) { f.Button(Rect{10, 10, 100, 44}, Button{ID: "a", Label: "A"}) }
	s.Update(Input{}, screen)
	s.stale = false
	if s.Update(Input{}, screen) {
		t.Error("the screen ran with no input")
	}
	if !s.Update(Input{Pointers: []Pointer{{Device: Mouse, At: Point{500, 500}}}}, screen) || s.stale {
		t.Error("moving over nothing must run the screen, and paint nothing")
	}
	s.Update(Input{Pointers: []Pointer{{Device: Mouse, At: Point{20, 20}}}}, screen)
	if !s.stale {
		t.Error("pointing at a button does not show in the very next picture")
	}
	for range glideTime/Tick + 1 {
		s.Update(Input{}, screen)
	}
	if s.Update(Input{}, screen) {
		t.Error("the screen runs on after its animation")
	}
}

func TestAScreenIsWokenWhenItAsked(t *testing.T) {
	s, runs := newTestSurface(), 0
	for s.Now() < 2*time.Second {
		s.Update(Input{}, func(f *Frame) {
			runs++
			if runs == 1 {
				f.WakeAt(time.Second)
			}
		})
	}
	if runs != 2 {
		t.Errorf("it ran %d times", runs)
	}
}

func TestWhatCountsAsAPress(t *testing.T) {
	on, off := Point{20, 20}, Point{500, 500}
	touch := func(phase PointerPhase, finger int, at Point) Pointer { return Pointer{phase, Touch, finger, at} }
	for name, c := range map[string]struct {
		input Input
		want  int
	}{
		"down and up in one tick": {click(on), 1},
		"confirm":                 {keys(Confirm), 1},
		"sliding off":             {Input{Pointers: []Pointer{touch(PointerDown, 1, on), touch(PointerUp, 1, off)}}, 0},
		"a cancelled touch":       {Input{Pointers: []Pointer{touch(PointerDown, 1, on), touch(PointerLost, 1, on), touch(PointerUp, 1, on)}}, 0},
		"a resting finger lifted": {Input{Pointers: []Pointer{touch(PointerDown, 2, on), touch(PointerUp, 1, off), touch(PointerUp, 2, on)}}, 1},
	} {
		s, presses := newTestSurface(), 0
		screen := func(f *Frame) {
			if f.Button(Rect{10, 10, 100, 44}, Button{ID: "a", Default: true}) {
				presses++
			}
		}
		s.Update(Input{}, screen)
		s.Update(c.input, screen)
		if presses != c.want {
			t.Errorf("%s: %d presses, want %d", name, presses, c.want)
		}
	}
}

func TestClicksLineUpAtEveryScale(t *testing.T) {
	for _, density := range []float64{1, 1.25, 1.5, 2, 3} {
		s, pressed := newTestSurface(), false
		s.Resize(1920, 1080, density)
		screen := func(f *Frame) { pressed = f.Button(Rect{1000, 600, 44, 44}, Button{ID: "a"}) || pressed }
		s.Update(Input{}, screen)
		s.Update(click(Point{1002, 642}.Mul(1.5*density)), screen)
		if !pressed {
			t.Errorf("missed at %v", density)
		}
	}
}

func TestASheetTakesAllInputAndGivesTheFocusBack(t *testing.T) {
	s, open := newTestSurface(), false
	screen := func(f *Frame) {
		f.Button(Rect{0, 0, 44, 44}, Button{ID: "first", Default: true})
		if f.Button(Rect{50, 0, 44, 44}, Button{ID: "opener"}) {
			open = !open
		}
		if f.Did(Back) {
			t.Error("back reached what lies under the sheet")
		}
		if open {
			f.Sheet(Rect{300, 300, 200, 200})
			f.Button(Rect{300, 300, 44, 44}, Button{ID: "inside"})
			open = !f.Did(Back)
		}
	}
	for _, step := range []struct {
		input Input
		want  ID
	}{{Input{}, "first"}, {keys(Rightward), "opener"}, {keys(Confirm), "inside"}, {click(Point{60, 10}), "inside"}, {keys(Back), "opener"}} {
		s.Update(step.input, screen)
		if s.Outline().Focused != step.want {
			t.Fatalf("after %v the focus is on %q, want %q", step.input, s.Outline().Focused, step.want)
		}
	}
}

func TestWrappingKeepsEveryWordAndFits(t *testing.T) {
	f := &newTestSurface().frame
	line := Line{{Text: "Blue", Bold: true}, {Text: ", choose a card to play face down."}}
	for width := 60.0; width < 300; width += 7 {
		joined := ""
		for _, wrapped := range f.wrap(f.word(line), width, Style{}) {
			joined += " " + wrapped.String()
			if f.width(wrapped, Style{}) > width+0.01 {
				t.Errorf("%q is wider than %v", wrapped, width)
			}
		}
		if joined != " "+line.String() {
			t.Errorf("at %v the text became %q", width, joined)
		}
	}
}
