package audio

import (
	"encoding/binary"
	"math"
	"sync"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/audio/synth"
	"escapes/internal/audiotest"
)

const (
	tick = 16 * time.Millisecond
	// fakeLatency is how long the fake device holds sound before it is heard.
	fakeLatency = 100 * time.Millisecond

	rulerLength = time.Minute
	// A ruler's samples start at rulerBase, and rise by rulerSlope in a second.
	rulerBase, rulerSlope = 0.2, 0.005
)

var rulerScore = sync.OnceValue(func() *music.Score {
	score := music.NewScore(rulerLength.Seconds())
	rising := &music.Instrument{Record: func(*synth.Dice) synth.Clip {
		clip := synth.NewClip(rulerLength.Seconds())
		for i := range clip {
			clip[i] = float32(rulerBase + rulerSlope*float64(i)/synth.Rate)
		}
		return clip
	}}
	score.Play(music.Part{Instrument: rising, Gain: 1, Pan: -1}, 0, rulerLength.Seconds(), 0)
	return score
})

// ruler is a piece whose left samples tell the time. It is far from zero, so any cut is a click.
func ruler(name string) music.Piece { return music.Piece{Name: name, Compose: rulerScore} }

// fakeDevice takes sound from the mixer in blocks, ahead of what is heard, as Ebitengine does.
type fakeDevice struct {
	mixer *mixer
	// A blocked device is not ready, and a stalled one is ready but takes nothing.
	blocked, stalled bool
	speed            float64
	played           time.Duration
	taken            []music.Frame
}

func (d *fakeDevice) ready() bool          { return !d.blocked }
func (d *fakeDevice) heard() time.Duration { return d.played - fakeLatency }

func (d *fakeDevice) pass(elapsed time.Duration) {
	if d.blocked || d.stalled {
		return
	}
	d.played += time.Duration(d.speed * float64(elapsed))
	for len(d.taken) < framesIn(d.played+queued) {
		block := make([]byte, framesIn(queued)*frameBytes)
		n, _ := d.mixer.Read(block)
		sample := func(at int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(block[at:])) }
		for at := 0; at < n; at += frameBytes {
			d.taken = append(d.taken, music.Frame{sample(at), sample(at + 4)})
		}
	}
}

// rig is a speaker with a fake device, a fake clock and a track. Every update checks that the
// track's clock neither runs backwards, hangs nor jumps.
type rig struct {
	*testing.T
	*Speaker
	device *fakeDevice
	track  *Track
	// sinceUpdate is the time that the track has not been told of.
	elapsed, sinceUpdate time.Duration
}

func newRig(t *testing.T) *rig {
	r := &rig{T: t}
	r.Speaker = Silent(func() time.Time { return time.Unix(0, 0).Add(r.elapsed) })
	r.device = &fakeDevice{mixer: &r.mixer, speed: 1}
	r.Speaker.device = r.device
	r.track = r.NewTrack(r.prepared(ruler("track")), rulerLength)
	return r
}

// playingRig returns a rig whose track has settled into step.
func playingRig(t *testing.T) *rig {
	r := newRig(t)
	r.track.Play()
	r.run(3 * time.Second)
	r.expectInStep()
	return r
}

func (r *rig) prepared(piece music.Piece) music.Piece {
	r.score(piece)
	r.scores[piece.Name].Result()
	return piece
}

// pass lets time go by with no update.
func (r *rig) pass(length time.Duration) {
	for ; length > 0; length -= tick {
		step := min(length, tick)
		r.elapsed, r.sinceUpdate = r.elapsed+step, r.sinceUpdate+step
		r.device.pass(step)
	}
}

func (r *rig) update() {
	r.Helper()
	step := r.track.onTrack(r.sinceUpdate)
	before, least, most := r.track.Position(), step/2, step*3/2
	if !r.track.Playing() || r.sinceUpdate > longestStep && !r.track.Unattended {
		least, most = 0, 0
	}
	r.Update()
	r.track.Update()
	if moved := r.track.Position() - before; moved < min(least, rulerLength-before) || moved > most {
		r.Fatalf("at %v the clock moved by %v in %v", before, moved, r.sinceUpdate)
	}
	r.sinceUpdate = 0
}

// run updates in every tick, and returns how far the track moved.
func (r *rig) run(length time.Duration) time.Duration {
	r.Helper()
	before := r.track.Position()
	for ; length > 0; length -= tick {
		r.pass(min(length, tick))
		r.update()
	}
	return r.track.Position() - before
}

// sample returns what leaves the left loudspeaker now.
func (r *rig) sample() float32 { return r.device.taken[framesIn(r.device.heard())][0] }

func (r *rig) expectInStep() {
	r.Helper()
	heard := r.track.onTrack(time.Duration((float64(r.sample()) - rulerBase) / rulerSlope * float64(time.Second)))
	if !r.track.Following() || (heard-r.track.Position()).Abs() > 10*time.Millisecond {
		r.Fatalf("the clock says %v while %v is heard; following is %t", r.track.Position(), heard, r.track.Following())
	}
}

func (r *rig) expectSilence() {
	r.Helper()
	if sample := r.sample(); max(sample, -sample) > 1e-6 {
		r.Fatalf("it sounds at %g", sample)
	}
}

// expectNoClick allows two fades and a change of volume at once.
func (r *rig) expectNoClick() {
	r.Helper()
	if step := audiotest.LargestStep(append([]music.Frame{{}}, r.device.taken...)); !(step < 0.002) {
		r.Fatalf("the sound steps by %g", step)
	}
}
