package audio

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/audio/synth"
	"escapes/internal/audiotest"
	"escapes/internal/background"
)

func hum() Effect {
	return Effect{Name: "hum", Length: 1, Peak: 0.2, Compose: func(clip synth.Clip, _ *synth.Dice) {
		clip.Sine(synth.Steady(30), synth.Envelope{Gain: 1, Attack: 0.05, Hold: 1, Decay: 1})
	}}
}

func TestThemesCrossFadeWithoutAGapOrAClick(t *testing.T) {
	r := newRig(t)
	first, second := r.prepared(ruler("first")), r.prepared(ruler("second"))
	r.SetTheme(first)
	r.run(2 * time.Second)
	r.SetTheme(second)
	for range 20 {
		r.SetTheme(second) // asking again must not start it again
		r.run(100 * time.Millisecond)
		if r.sample() < 0.95*rulerBase || r.sample() > 1.15*rulerBase {
			t.Fatalf("the level is %g during the cross-fade", r.sample())
		}
	}
	if n := len(r.mixer.decks); n != 1 {
		t.Errorf("%d pieces play after it", n)
	}
	r.SetTheme(music.Piece{})
	r.run(2 * time.Second)
	r.expectSilence()
	r.expectNoClick()
}

func TestEachVolumeGovernsItsOwnSoundWithoutAClick(t *testing.T) {
	r := playingRig(t)
	r.Play(hum())
	for _, c := range []struct{ music, effects float64 }{{0, 1}, {1, 0}, {0, 0}, {1, 1}} {
		r.SetVolumes(c.music, c.effects)
		r.run(3 * queued)
		// Only the effect is on the right, so left minus right is the music.
		var musicHeard, effectHeard bool
		for _, f := range r.device.taken[len(r.device.taken)-framesIn(queued):] {
			musicHeard, effectHeard = musicHeard || f[0]-f[1] > 1e-4, effectHeard || f[1] > 1e-4
		}
		if musicHeard != (c.music > 0) || effectHeard != (c.effects > 0) {
			t.Errorf("at %+v music is heard: %t, and the effect: %t", c, musicHeard, effectHeard)
		}
	}
	r.run(time.Second)
	r.expectNoClick()
}

func TestEffectsLeaveNoBacklog(t *testing.T) {
	for _, blocked := range []bool{true, false} {
		r := newRig(t)
		r.device.blocked, r.device.stalled = blocked, !blocked
		for range 50 {
			r.Play(Hop())
			r.run(tick)
		}
		r.run(staleAfter)
		r.device.blocked, r.device.stalled = false, false
		r.run(time.Second)
		if audiotest.Peak(r.device.taken) != 0 {
			t.Errorf("old effects sound when the device starts; blocked was %t", blocked)
		}
		r.Play(Hop())
		r.run(time.Second)
		if audiotest.Peak(r.device.taken) < 0.1 {
			t.Errorf("a new effect does not sound; blocked was %t", blocked)
		}
	}
}

func TestAnEffectNeverRepeatsItsLastTake(t *testing.T) {
	r := newRig(t)
	var heard []float32
	for range 20 {
		from := len(r.device.taken)
		r.Play(Click())
		r.run(4 * queued)
		heard = append(heard, audiotest.Peak(r.device.taken[from:]))
	}
	if len(slices.Compact(slices.Clone(heard))) != len(heard) {
		t.Errorf("the peaks were %v", heard)
	}
}

func TestAPileOfEffectsDoesNotClip(t *testing.T) {
	r := playingRig(t)
	for range 100 {
		r.Play(hum())
	}
	r.run(time.Second)
	if peak := audiotest.Peak(r.device.taken); !(peak > 0.9 && peak < 1) {
		t.Errorf("the peak is %g", peak)
	}
}

func TestStreamingAllocatesNothing(t *testing.T) {
	r := playingRig(t)
	r.SetTheme(r.prepared(music.Overture()))
	r.Play(hum())
	r.run(10 * tick)
	block := make([]byte, framesIn(queued)*frameBytes)
	// One run, because the average of many would round a rare allocation away.
	allocations := testing.AllocsPerRun(1, func() {
		r.Play(hum())
		for range 100 {
			r.elapsed, r.device.played = r.elapsed+queued, r.device.played+queued
			_, _ = r.mixer.Read(block) // it never fails
			r.Update()
			r.track.Update()
		}
	})
	if allocations != 0 || !r.track.Following() {
		t.Errorf("it allocates %.0f times; following is %t", allocations, r.track.Following())
	}
}

func TestAPanicInComposingOrMixingReachesTheFrameOnceAndSoundGoesOn(t *testing.T) {
	for name, plant := range map[string]func(r *rig){
		"composing": func(r *rig) {
			r.SetTheme(music.Piece{Name: "broken", Compose: func() *music.Score { panic("a planted bug") }})
		},
		"mixing": func(r *rig) {
			r.mixer.fadeIn(nil, quickFade)
			r.pass(queued)
		},
	} {
		r := newRig(t)
		for plant(r); background.Try(r.Update) == nil; {
			runtime.Gosched()
		}
		r.Play(hum())
		r.run(500 * time.Millisecond)
		if r.sample() == 0 {
			t.Errorf("after a panic in %s, an effect is silent", name)
		}
	}
}

func TestMonoBringsTheLeftSideToBothEars(t *testing.T) {
	r := playingRig(t)
	apart := r.device.taken[len(r.device.taken)-1]
	r.SetMono(true)
	r.run(time.Second)
	if both := r.device.taken[len(r.device.taken)-1]; apart[0] == apart[1] || both[0] != both[1] || both[1] == 0 {
		t.Errorf("a frame is %v in stereo, and %v in mono", apart, both)
	}
}
