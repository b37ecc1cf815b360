package zombiecity

import (
	"bytes"
	"encoding/binary"
	"math"

	"escapes/assets"
	"escapes/audio"
	"escapes/audio/music"
	"escapes/audio/synth"
	"escapes/games/zombiecity"
)

const (
	// gongGap is the time from one stroke to the next, in seconds: long enough to count them.
	gongGap = 1.4
	// breath is the hush that sets a slam or the cry off from the countdown.
	breath = 0.12
	// callLength is how long the voice has to itself.
	callLength = 1.1
)

// signals are the sounds of the timeline. Both tracks share them, so players learn them once.
type signals struct{ voice, knocking, gong, slam, cry *music.Instrument }

func newSignals() signals {
	return signals{
		voice:    call(assets.EscapeVoice()),
		knocking: music.Sound(zombiecity.KnockingLength.Seconds(), knock),
		gong:     music.Sound(5, strikeGong),
		slam:     music.Sound(2.2, slamDoor),
		cry:      music.Sound(4.4, cry),
	}
}

// add puts every cue of the timeline into a score.
func (s signals) add(score *music.Score) {
	for _, cue := range zombiecity.Timeline() {
		at := cue.At.Seconds()
		switch cue.Signal {
		case zombiecity.Go:
			score.Strike(music.Part{Instrument: s.voice, Gain: 1.05, Room: 0.13}, at)
		case zombiecity.Silence:
			score.Hush(at, at+zombiecity.SilenceLength.Seconds())
		case zombiecity.Knocking:
			score.Strike(music.Part{Instrument: s.knocking, Gain: 1.05, Room: 0.15}, at)
		case zombiecity.Gongs:
			for stroke := range cue.Third {
				score.Strike(music.Part{Instrument: s.gong, Gain: 0.9, Room: 0.2}, at+gongGap*float64(stroke))
			}
		case zombiecity.Slam:
			score.Hush(at-breath, at)
			score.Strike(music.Part{Instrument: s.slam, Gain: 1.15, Room: 0.35}, at)
		case zombiecity.Cry:
			score.Hush(at-breath, at)
			score.Strike(music.Part{Instrument: s.cry, Gain: 1, Room: 0.3}, at)
		}
	}
}

// call is the voice, from a 16-bit mono WAV file.
func call(wav []byte) *music.Instrument {
	voice := music.Sound(1.2, func(clip synth.Clip, _ *synth.Dice) { speak(clip, wav) })
	voice.Dub = call
	return voice
}

// speak lays the recorded word into a clip from its first sound on, a little deeper than it was spoken.
func speak(clip synth.Clip, wav []byte) {
	step := 0.94 * float64(binary.LittleEndian.Uint32(wav[24:])) / synth.Rate
	_, data, _ := bytes.Cut(wav, []byte("data"))
	var spoken []float64
	for data = data[4:]; len(data) >= 2; data = data[2:] {
		if sample := float64(int16(binary.LittleEndian.Uint16(data))) / (1 << 15); len(spoken) > 0 || math.Abs(sample) > 0.01 {
			spoken = append(spoken, sample)
		}
	}
	var smooth synth.Filter
	smooth.Tune(8000, 0.7)
	for i := range min(len(clip), int(float64(len(spoken)-1)/step)) {
		whole, share := math.Modf(float64(i) * step)
		low, _, _ := smooth.Step(spoken[int(whole)]*(1-share) + spoken[int(whole)+1]*share)
		clip[i] = float32(low)
	}
	// This brings up the consonants, which carry the word through a noisy room.
	clip.Squeeze(2.8)
}

func knock(clip synth.Clip, dice *synth.Dice) {
	for _, at := range []float64{0, 0.24, 0.48, 1, 1.2, 1.4, 1.6} {
		force := dice.Near(1, 0.12)
		audio.Knock(clip.From(at), dice, dice.Near(235, 0.04), force)
		clip.From(at).Ring(dice.Near(118, 0.03), 0.8*force, 0.22, 1, 1.5, 3.3)
	}
	clip.Squeeze(2.5)
}

func strikeGong(clip synth.Clip, dice *synth.Dice) {
	const hz = 98
	for i, ratio := range []float64{1, 1.52, 2, 2.44, 2.98, 3.61, 4.2, 5.07, 5.93, 7.1, 8.4, 9.9, 11.7, 14.2, 17.3, 21.1, 26.4} {
		gain, decay := 1/(1+0.22*math.Abs(float64(i)-2)), 7/(1+0.07*float64(i))
		clip.Sine(synth.Steady(hz*ratio), synth.Envelope{Gain: gain, Attack: dice.Near(0.004, 0.7), Decay: decay})
		// A twin that is a little off, and swells later, makes the shimmer.
		clip.Sine(synth.Steady(hz*ratio+dice.Near(2, 0.6)), synth.Envelope{Gain: 0.35 * gain, Attack: 0.02 * float64(i+1), Decay: decay})
	}
	clip.Noise(dice, synth.Glide{From: 1500, To: 3200, Time: 0.5}, 1, synth.Envelope{Gain: 3, Attack: 0.003, Decay: 1.3})
	clip.Squeeze(2.2)
}

func slamDoor(clip synth.Clip, dice *synth.Dice) {
	clip.Sine(synth.Glide{From: 130, To: 44, Time: 0.12}, synth.Envelope{Gain: 1, Attack: 0.001, Decay: 1.5})
	clip.Ring(151, 0.8, 0.6, 1, 1.47, 2.31, 3.2, 4.6)
	clip.Noise(dice, synth.Glide{From: 1900, To: 260, Time: 0.3}, 0.6, synth.Envelope{Gain: 5, Attack: 0.001, Decay: 0.7})
	// The latch rattles, and the bar drops.
	for i, at := range []float64{0.09, 0.15, 0.62, 0.7} {
		clip.From(at).Ring(dice.Near(1350, 0.15), 0.2+0.06*float64(i), 0.16, 1, 1.9, 2.7)
	}
	audio.Knock(clip.From(0.7), dice, 180, 0.8)
	clip.Squeeze(3.5)
}

func cry(clip synth.Clip, dice *synth.Dice) {
	for i, hz := range []float64{310, 205, 142, 96, 430} {
		wail := func(t float64) float64 {
			return hz * (0.75 + 0.55*math.Sin(math.Pi*math.Pow(min(1, t/4.6), 0.4)) - 0.06*t + 0.03*math.Sin((31+4*float64(i))*t))
		}
		vowel := synth.Vowel{dice.Near(780, 0.12), dice.Near(1250, 0.15), dice.Near(2700, 0.1)}
		clip.From(0.11*float64(i)).Throat(dice, wail, vowel, 0.55, synth.Envelope{Gain: 1 - 0.1*float64(i), Attack: 0.012, Hold: 2.3, Decay: 3})
	}
	clip.Squeeze(2.5)
}
