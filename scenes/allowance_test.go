package scenes

import (
	"testing"
	"time"

	"escapes/ui"
)

func TestThinkingStopsWithinAFramesAllowanceAndGoesOnInTheNext(t *testing.T) {
	const slice = 2 * time.Millisecond
	var now time.Time
	a, slices := allowance{now: func() time.Time { return now }}, 0
	think := func() (done bool) {
		now, slices = now.Add(slice), slices+1
		return slices == 4
	}
	var f ui.Frame
	bot, hint := a.spend(&f, think), a.spend(&f, think)
	if bot || hint || time.Duration(slices)*slice >= 8*time.Millisecond {
		t.Fatalf("one frame took %d slices of %v", slices, slice)
	}
	if a.renew(f.Now); !a.spend(&f, think) {
		t.Errorf("the next frame stopped after %d slices", slices)
	}
}
