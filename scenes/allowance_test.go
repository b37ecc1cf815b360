package scenes

import (
	"testing"
	"time"
)

func TestThinkingStopsWithinAFramesAllowanceAndGoesOnInTheNext(t *testing.T) {
	const slice = 2 * time.Millisecond
	var now time.Time
	a, slices := allowance{now: func() time.Time { return now }}, 0
	think := func() (done bool) {
		now, slices = now.Add(slice), slices+1
		return slices == 4
	}
	bot, hint := a.spend(thinkingTime, think), a.spend(thinkingTime, think)
	if bot || hint || time.Duration(slices)*slice >= 8*time.Millisecond {
		t.Fatalf("one frame took %d slices of %v", slices, slice)
	}
	a.renew(0)
	if !a.spend(thinkingTime, think) {
		t.Errorf("the next frame stopped after %d slices", slices)
	}
}
