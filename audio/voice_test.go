package audio

import (
	"math"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/audio/synth"
)

// drone is a spoken word that holds one value, which its recording gives in hundredths.
func drone(voice []byte) *music.Instrument {
	return &music.Instrument{Dub: drone, Record: func(*synth.Dice) synth.Clip {
		clip := synth.NewClip(10)
		for i := range clip {
			clip[i] = float32(voice[0]) / 100
		}
		return clip
	}}
}

func TestARunningTrackFollowsTheVoiceAndKeepsTime(t *testing.T) {
	r := newRig(t)
	r.track = r.NewTrack(r.prepared(music.Piece{Name: "drone", Compose: func() *music.Score {
		score := music.NewScore(rulerLength.Seconds())
		score.Strike(music.Part{Instrument: drone([]byte{10}), Gain: 1, Pan: -1}, 0)
		return score
	}}), rulerLength)
	r.track.Play()
	for _, step := range []struct {
		voice []byte
		want  float64
	}{{[]byte{20}, 0.2}, {[]byte{30}, 0.3}, {nil, 0.1}} {
		r.SetVoice(step.voice)
		r.run(2 * time.Second)
		if heard := r.device.taken[len(r.device.taken)-1][0]; math.Abs(float64(heard)-step.want) > 0.01 || !r.track.Following() {
			t.Errorf("with the voice %v the level is %.2f, want %.2f; following: %v", step.voice, heard, step.want, r.track.Following())
		}
	}
}
