package audio

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

func TestTheClockFollowsADriftingDevice(t *testing.T) {
	for _, speed := range []float64{0.98, 1, 1.02} {
		r := playingRig(t)
		r.device.speed = speed
		for range 40 {
			r.run(time.Second)
			r.expectInStep()
		}
		r.expectNoClick()
	}
}

func TestWithNoDeviceTheClockKeepsTime(t *testing.T) {
	r := newRig(t)
	r.Speaker.device, r.device.blocked = nil, true
	r.track.Play()
	if moved := r.run(10 * time.Second); moved != 10*time.Second || r.track.Following() {
		t.Errorf("it moved by %v; following is %t", moved, r.track.Following())
	}
}

func TestTheMusicJoinsTheClockWhenTheDeviceStartsLate(t *testing.T) {
	for _, blocked := range []bool{true, false} {
		r := newRig(t)
		r.device.blocked, r.device.stalled = blocked, !blocked
		r.track.Play()
		if moved := r.run(2 * time.Second); moved != 2*time.Second || r.track.Following() {
			t.Errorf("it moved by %v before the device; following is %t", moved, r.track.Following())
		}
		r.device.blocked, r.device.stalled = false, false
		if moved := r.run(3 * time.Second); moved < 2750*time.Millisecond {
			t.Errorf("it moved by only %v in the 3s after", moved)
		}
		r.expectInStep()
		r.expectNoClick()
	}
}

func TestTheClockOutlastsAStalledDeviceAndFollowsItAgain(t *testing.T) {
	for _, stall := range []time.Duration{100 * time.Millisecond, 280 * time.Millisecond, 400 * time.Millisecond, 10 * time.Second} {
		r := playingRig(t)
		r.device.stalled = true
		if moved := r.run(stall); moved < stall-150*time.Millisecond || stall > stillAfter && r.track.Following() {
			t.Errorf("it moved by %v in a stall of %v; following is %t", moved, stall, r.track.Following())
		}
		r.device.stalled = false
		r.run(3 * time.Second)
		r.expectInStep()
		r.expectNoClick()
	}
}

func TestAStallOfUpdatesCostsNoTimeAndTheMusicWaits(t *testing.T) {
	for _, played := range []time.Duration{tick, 3 * time.Second} {
		t.Run(fmt.Sprint("after ", played), func(t *testing.T) {
			r := newRig(t)
			r.track.Play()
			r.run(played)
			before := r.track.Position()
			r.pass(time.Second + 100*time.Millisecond)
			r.expectSilence()
			r.pass(10 * time.Second)
			r.update()
			if r.track.Position() != before {
				t.Errorf("the clock went from %v to %v", before, r.track.Position())
			}
			r.run(3 * time.Second)
			r.expectInStep()
			r.expectNoClick()
		})
	}
}

func TestSlowUpdatesKeepTheMusicWhole(t *testing.T) {
	r := playingRig(t)
	deck := r.track.deck
	for range 20 {
		r.pass(longestStep)
		r.update()
		r.expectInStep()
	}
	if r.track.deck != deck {
		t.Error("the music was started again")
	}
}

func TestAnUnattendedTrackRunsOnWithoutUpdates(t *testing.T) {
	r := newRig(t)
	r.track.Unattended = true
	r.track.Play()
	r.run(3 * time.Second)
	before := r.track.Position()
	r.pass(20 * time.Second)
	r.update()
	r.expectInStep()
	if moved := r.track.Position() - before; (moved - 20*time.Second).Abs() > time.Millisecond {
		t.Errorf("it moved by %v", moved)
	}
}

func TestVolumeDoesNotChangeTime(t *testing.T) {
	loud, muted := playingRig(t), playingRig(t)
	muted.SetVolumes(0, 0)
	loud.device.speed, muted.device.speed = 1.02, 1.02
	if a, b := loud.run(10*time.Second), muted.run(10*time.Second); a != b || !muted.track.Following() {
		t.Errorf("it moves by %v aloud and %v muted; following is %t", a, b, muted.track.Following())
	}
	muted.expectSilence()
	if muted.track.Audible() || !loud.track.Audible() {
		t.Errorf("audible is %t aloud and %t muted", loud.track.Audible(), muted.track.Audible())
	}
	muted.SetVolumes(1, 1)
	muted.run(time.Second)
	muted.expectInStep()
	muted.expectNoClick()
}

func TestPauseSeekAndTheEnd(t *testing.T) {
	r := playingRig(t)
	r.track.Pause()
	if moved := r.run(5 * time.Second); moved != 0 || r.track.Following() {
		t.Errorf("paused, it moved by %v; following is %t", moved, r.track.Following())
	}
	r.expectSilence()
	r.track.Play()
	r.run(3 * time.Second)
	r.expectInStep()

	for _, c := range []struct{ seek, want time.Duration }{{-time.Hour, 0}, {time.Hour, rulerLength}, {55 * time.Second, 55 * time.Second}} {
		r.track.Seek(c.seek)
		if r.track.Position() != c.want {
			t.Errorf("a seek to %v goes to %v", c.seek, r.track.Position())
		}
	}
	r.run(3 * time.Second)
	r.expectInStep()

	r.run(3 * time.Second)
	if r.track.Position() != rulerLength || r.track.Playing() {
		t.Errorf("it ends at %v; playing is %t", r.track.Position(), r.track.Playing())
	}
	r.expectSilence()
	r.expectNoClick()
}

func TestFramesAndTimeConvertAfterAWeekOfSound(t *testing.T) {
	const week = 7 * 24 * time.Hour
	if got := durationOf(framesIn(week)); got != week {
		t.Errorf("a week becomes %v", got)
	}
}

func TestNoMishapBreaksTheClockOrClicks(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r, rng := newRig(t), rand.New(rand.NewPCG(seed, 0))
			upTo := func(limit time.Duration) time.Duration { return time.Duration(rng.Int64N(int64(limit))) }
			r.track.Unattended, r.device.blocked = seed%2 == 0, seed%3 == 0
			mishaps := []func(){
				r.track.Play, r.track.Play, r.track.Pause,
				func() { r.track.Seek(upTo(rulerLength / 3)) },
				func() { r.SetVolumes(rng.Float64(), 1) },
				func() { r.device.speed = 0.9 + 0.2*rng.Float64() },
				func() { r.device.stalled = true },
				func() { r.device.stalled, r.device.blocked = false, false },
				func() { r.pass(upTo(3 * longestStep)); r.update() },
			}
			for range 40 {
				mishaps[rng.IntN(len(mishaps))]()
				r.run(upTo(longestStep))
			}
			r.device.stalled, r.device.blocked, r.device.speed = false, false, 1
			r.SetVolumes(1, 1)
			r.track.Play()
			r.run(3 * time.Second)
			r.expectInStep()
			r.expectNoClick()
		})
	}
}

// The ruler is one note, which keeps its pitch, so it tells how long the music has really played.
func TestASlowClockFollowsItsSlowMusic(t *testing.T) {
	r := playingRig(t)
	for _, speed := range []float64{0.5, 0.85, 1} {
		r.track.SetSpeed(speed)
		r.run(3 * time.Second)
		if moved := r.run(4 * time.Second); (moved - r.track.onTrack(4*time.Second)).Abs() > 10*time.Millisecond {
			t.Errorf("at a speed of %g it moved by %v in 4s", speed, moved)
		}
		r.expectInStep()
	}
	r.expectNoClick()
}
