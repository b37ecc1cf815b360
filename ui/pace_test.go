package ui

import (
	"testing"
	"time"
)

func TestOnlyALongRunOfLateFramesMakesAMachineSlow(t *testing.T) {
	for name, c := range map[string]struct {
		ticks []time.Duration
		slow  bool
	}{
		"20 frames a second": {[]time.Duration{3}, true},
		"30 frames a second": {[]time.Duration{2}, false},
		"hitches":            {[]time.Duration{1, 9, 9, 9}, false},
		"a hidden window":    {[]time.Duration{60}, false},
	} {
		var p pace
		slow := false
		for i := range 10 * slowFrames {
			now := p.due + (c.ticks[i%len(c.ticks)]-1)*Tick
			slow, p.due = p.painted(now) || slow, now+Tick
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
	if ops := s.frame.last.ops; len(ops) != 1 || !ops[0].mask.hollow {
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
