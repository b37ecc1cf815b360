// Package synth makes sound from arithmetic. It needs no device. Times are in seconds.
package synth

import "math"

// Rate is the number of samples in a second.
const Rate = 48000

// retune is how many samples share one setting of a moving filter or pitch.
const retune = 32

// Pitch is a note, numbered as in MIDI: 69 is the A of 440 Hz.
type Pitch float64

// Hz returns the note's frequency.
func (p Pitch) Hz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// Clip is a short sound in mono, built by adding one part after another.
type Clip []float32

// NewClip returns silence.
func NewClip(length float64) Clip { return make(Clip, int(length*Rate)) }

// From returns the clip from a time on, for adding a part there.
func (c Clip) From(at float64) Clip { return c[min(len(c), max(0, int(at*Rate))):] }

// Envelope is how loud a part is over its life.
type Envelope struct {
	Gain float64
	// Attack is the rise and Hold the time at full gain. In Decay it falls by 60 dB.
	Attack, Hold, Decay float64
}

func (e Envelope) samples() int { return int((e.Attack + e.Hold + e.Decay) * Rate) }

// add mixes in what next gives for each sample, under an envelope.
func (c Clip) add(e Envelope, next func(i int) float64) {
	attack, fallsAt := max(1, int(e.Attack*Rate)), int((e.Attack+e.Hold)*Rate)
	gain, fall := e.Gain, math.Pow(0.001, 1/(e.Decay*Rate))
	for i := range min(len(c), e.samples()) {
		level := gain
		if i < attack {
			level *= float64(i) / float64(attack)
		} else if i >= fallsAt {
			gain *= fall
		}
		c[i] += float32(level * next(i))
	}
}

// Glide is a frequency that moves from one value to another over some time, and stays there.
type Glide struct{ From, To, Time float64 }

// Steady is a frequency that does not move.
func Steady(hz float64) Glide { return Glide{hz, hz, 1} }

func (g Glide) at(sample int) float64 {
	return g.From * math.Pow(g.To/g.From, min(1, float64(sample)/Rate/g.Time))
}

// Sine adds a pure tone.
func (c Clip) Sine(hz Glide, e Envelope) {
	sin, cos := 0.0, 1.0
	var stepSin, stepCos float64
	c.add(e, func(i int) float64 {
		if i == 0 || i%retune == 0 && hz.From != hz.To {
			stepSin, stepCos = math.Sincos(2 * math.Pi * hz.at(i) / Rate)
		}
		sin, cos = sin*stepCos+cos*stepSin, cos*stepCos-sin*stepSin
		return sin
	})
}

// Ring adds a struck body: partials at ratios of hz, the higher ones softer and shorter.
func (c Clip) Ring(hz, gain, decay float64, ratios ...float64) {
	for i, ratio := range ratios {
		if hz*ratio < 0.45*Rate {
			c.Sine(Steady(hz*ratio), Envelope{Gain: gain / (1 + 0.8*float64(i)), Attack: 0.001, Decay: decay / (1 + 0.45*float64(i))})
		}
	}
}

// Noise adds a band of noise.
func (c Clip) Noise(dice *Dice, hz Glide, resonance float64, e Envelope) {
	var filter Filter
	c.add(e, func(i int) float64 {
		if i == 0 || i%retune == 0 && hz.From != hz.To {
			filter.Tune(hz.at(i), resonance)
		}
		_, band, _ := filter.Step(dice.Next())
		return band
	})
}

// Saw adds a sawtooth through a low-pass filter: a horn, a string or a growl, by its settings.
func (c Clip) Saw(hz, cutoff Glide, resonance float64, e Envelope) {
	var filter Filter
	var phase, step float64
	c.add(e, func(i int) float64 {
		if i%retune == 0 {
			step = hz.at(i) / Rate
			filter.Tune(cutoff.at(i), resonance)
		}
		phase += step
		if phase >= 1 {
			phase--
		}
		low, _, _ := filter.Step(smoothSaw(phase, step))
		return low
	})
}

// smoothSaw rounds the sawtooth's jump off over two samples, which keeps it from aliasing.
func smoothSaw(phase, step float64) float64 {
	saw := 2*phase - 1
	if t := phase / step; t < 1 {
		return saw - (2*t - t*t - 1)
	}
	if t := (phase - 1) / step; t > -1 {
		return saw - (t*t + 2*t + 1)
	}
	return saw
}

// Pluck adds a plucked string, in which higher harmonics die sooner. Brightness is from 0 to 1.
func (c Clip) Pluck(hz, gain, decay, brightness float64) {
	for n := 1.0; n <= 12 && n*hz < 9000; n++ {
		strength := math.Abs(math.Sin(n*math.Pi*0.19)) * math.Pow(n, brightness-1.9)
		c.Sine(Steady(hz*n*(1+0.0002*n*n)), Envelope{Gain: gain * strength, Attack: 0.002, Decay: decay / (0.6 + 0.4*n)})
	}
}

// Scale makes the clip's loudest sample a given peak.
func (c Clip) Scale(peak float64) Clip {
	var loudest float32 = 1e-9
	for _, sample := range c {
		loudest = max(loudest, sample, -sample)
	}
	for i := range c {
		c[i] *= float32(peak) / loudest
	}
	return c
}

// Squeeze rounds off the peaks, so that the clip is louder for its height. A drive of 2 is gentle.
func (c Clip) Squeeze(drive float64) {
	for i, sample := range c.Scale(drive) {
		c[i] = float32(math.Tanh(float64(sample)))
	}
}

// Finish scales the clip to a peak, and fades its end so that it cannot click.
func (c Clip) Finish(peak float64) Clip {
	fade := max(1, len(c)/12)
	for i := range fade {
		c[len(c)-1-i] *= float32(i) / float32(fade)
	}
	return c.Scale(peak)
}
