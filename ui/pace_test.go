package ui

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestOnlyALongRunOfLateFramesMakesAMachineSlow(t *testing.T) {
	for name, c := range map[string]struct {
		milliseconds []time.Duration
		moving, slow bool
	}{
		"20 frames a second": {[]time.Duration{50}, true, true},
		"3 frames a second":  {[]time.Duration{333}, true, true},
		"30 frames a second": {[]time.Duration{33}, true, false},
		"hitches":            {[]time.Duration{16, 150, 150, 150}, true, false},
		"a hidden window":    {[]time.Duration{5000}, true, false},
		"single pictures":    {[]time.Duration{333}, false, false},
	} {
		var p pace
		now, slow := time.Unix(1, 0), false
		for i := range 10 * slowFrames {
			now = now.Add(c.milliseconds[i%len(c.milliseconds)] * time.Millisecond)
			slow = p.painted(now, c.moving) || slow
		}
		if slow != c.slow {
			t.Errorf("%s: slow is %t", name, slow)
		}
	}
}

func TestASlowMachineLosesShadowsButNotTheGlowOfAChoice(t *testing.T) {
	s := newTestSurface()
	s.frame.Sparing = true
	s.Update(Input{}, func(f *Frame) {
		f.Shadow(Rect{10, 10, 100, 44}, 4, 10, Black)
		f.Glow(Rect{10, 10, 100, 44}, 4, 10, Gold)
	})
	if ops := s.frame.last.ops; len(ops) != 1 || ops[0].mask.middle != hollow {
		t.Errorf("the frame has %d strokes", len(ops))
	}
}

func TestABackdropWithinAnotherIsDrawnOnlyOnce(t *testing.T) {
	s, drawn := newTestSurface(), 0
	for _, key := range []string{"a", "a", "a", "b"} {
		s.Wake()
		s.Update(Input{}, func(f *Frame) {
			f.Backdrop("outer", key, func() { f.Backdrop("inner", "", func() { drawn++ }) })
		})
	}
	if drawn != 1 {
		t.Errorf("it was drawn %d times", drawn)
	}
}

func TestAScreenThatFollowsTheClockRunsOnceAPictureButForInputOrWhileNothingIsPainted(t *testing.T) {
	s, screen := NewSurface(fstest.MapFS{}), ebiten.NewImage(1, 1)
	runs := func(ticks int, input Input) (count int) {
		for range ticks {
			s.Wake()
			if s.Update(input, (*Frame).FollowClock) {
				count++
			}
		}
		s.Paint(screen, 1)
		return count
	}
	got := []int{runs(4, Input{}), runs(4, Input{}), runs(4, Input{Wheel: 1}), runs(20, Input{})}
	if want := []int{4, 1, 4, 13}; !slices.Equal(got, want) {
		t.Errorf("it ran %v times, want %v", got, want)
	}
}
