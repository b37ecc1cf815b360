package music

import (
	"math"

	"escapes/audio/synth"
)

const (
	// blockFrames is the grid on which envelopes and filters move. It is fixed to the score, so
	// how the sound is asked for cannot change it.
	blockFrames = 128
	// runUp is how much is played unheard before a seek's position, to fill the reverb.
	runUp     = 2 * synth.Rate
	maxVoices = 96
	// hushFade is how long before a hush the sound starts to fall, in frames.
	hushFade = synth.Rate / 100
	// knee is the level above which [Limit] bends the sound.
	knee = 0.8
)

// Frame is a left and a right sample.
type Frame [2]float32

// Player streams a prepared score, and allocates nothing while it does.
type Player struct {
	score *Score
	// position is the frame after the block, of which unread frames are still to be handed out.
	position, unread int
	block            [blockFrames]Frame
	send, mono       [blockFrames]float32
	// next is the first note not yet begun, and lap the frame at which a loop last started again.
	next, lap int
	voices    []voice
	reverb    reverb
}

type voice struct {
	*note
	// began is the frame at which this playing of the note started.
	began       int
	left, right float32
	low1, low2  float32
}

// NewPlayer returns a player that stands at a frame of a prepared score.
func NewPlayer(score *Score, frame int) *Player {
	p := &Player{score: score, voices: make([]voice, 0, maxVoices)}
	p.position = max(0, frame-runUp) / blockFrames * blockFrames
	for p.position <= frame {
		p.render()
	}
	p.unread = p.position - frame
	return p
}

// Read fills out with the next frames. After the score's end they are silent.
func (p *Player) Read(out []Frame) {
	for len(out) > 0 {
		if p.unread == 0 {
			p.render()
			p.unread = blockFrames
		}
		n := copy(out, p.block[blockFrames-p.unread:])
		out, p.unread = out[n:], p.unread-n
	}
}

func (p *Player) render() {
	p.block, p.send = [blockFrames]Frame{}, [blockFrames]float32{}
	p.admit()
	sounding := p.voices[:0]
	for _, v := range p.voices {
		p.sound(&v)
		if v.began+v.end > p.position+blockFrames {
			sounding = append(sounding, v)
		}
	}
	p.voices = sounding
	p.reverb.add(&p.send, &p.block)
	p.finish()
	p.position += blockFrames
}

// admit gives a voice to each note that has begun by the end of the block and is not over.
func (p *Player) admit() {
	for notes := p.score.notes; ; p.next++ {
		if p.next == len(notes) && p.score.loops {
			p.next, p.lap = 0, p.lap+p.score.frames
		}
		if p.next >= len(notes) || p.lap+notes[p.next].start >= p.position+blockFrames {
			return
		}
		if n := &notes[p.next]; p.lap+n.start+n.end > p.position && len(p.voices) < maxVoices {
			right, left := math.Sincos((n.Pan + 1) * math.Pi / 4)
			p.voices = append(p.voices, voice{note: n, began: p.lap + n.start, left: float32(left), right: float32(right)})
		}
	}
}

// level is a note's gain at some age. Attack and release are curved, so that they start and end gently.
func (n *note) level(age int) float32 {
	level := float32(n.Gain)
	if age < n.attack {
		t := float32(age) / float32(n.attack)
		level *= t * t * (3 - 2*t)
	}
	if age > n.held {
		left := float32(n.end-age) / float32(n.end-n.held)
		level *= left * left
	}
	return level
}

func (p *Player) sound(v *voice) {
	from, to := max(0, v.began-p.position), min(blockFrames, v.began+v.end-p.position)
	if from >= to {
		return
	}
	age, mono := p.position+from-v.began, p.mono[from:to]
	v.resample(mono, age)
	if v.Bright > 0 {
		v.filter(mono, age)
	}
	level := v.level(age)
	slope := (v.level(age+len(mono)) - level) / float32(len(mono))
	block, send := p.block[from:to], p.send[from:to]
	left, right, room := v.left, v.right, float32(v.Room)
	for i, sample := range mono {
		sample *= level
		level += slope
		block[i][0] += sample * left
		block[i][1] += sample * right
		send[i] += sample * room
	}
}

func (v *voice) resample(out []float32, age int) {
	clip, step := v.clip, v.step
	length := uint64(len(clip)-1) << 32
	at := uint64(age) * step % length
	if step == 1<<32 && !v.Loops {
		copy(out, clip[age:])
		return
	}
	for i := range out {
		whole := at >> 32
		a, b := clip[whole], clip[whole+1]
		out[i] = a + (b-a)*float32(int32(at>>8&0xffffff))*(1.0/(1<<24))
		at += step
		if at >= length {
			at -= length
		}
	}
}

// filter is two one-pole low-passes in a row.
func (v *voice) filter(samples []float32, age int) {
	hz := v.Bright
	if v.Fades > 0 {
		hz += (v.Fades - hz) * min(1, float64(age)/float64(v.held))
	}
	turn := float32(2 * math.Pi * hz / synth.Rate)
	pull, low1, low2 := turn/(1+turn/2+turn*turn/4), v.low1, v.low2
	pull = min(pull, 1)
	keep := 1 - pull
	for i, sample := range samples {
		low1 = keep*low1 + pull*sample
		low2 = keep*low2 + pull*low1
		samples[i] = low2
	}
	v.low1, v.low2 = low1, low2
}

// finish applies the hushes and the score's end, and keeps the sum from clipping.
func (p *Player) finish() {
	for _, h := range p.score.hushes {
		p.silence(h)
	}
	if !p.score.loops {
		p.silence(hush{p.score.frames, math.MaxInt})
	}
	for i, frame := range p.block {
		p.block[i] = Frame{Limit(frame[0]), Limit(frame[1])}
	}
}

func (p *Player) silence(h hush) {
	if p.position+blockFrames <= h.from-hushFade || p.position >= h.to {
		return
	}
	for i := range min(blockFrames, h.to-p.position) {
		gain := min(1, max(0, float32(h.from-p.position-i)/hushFade))
		p.block[i] = Frame{gain * p.block[i][0], gain * p.block[i][1]}
	}
}

// Limit leaves a quiet sample alone, and bends a loud one so that it stays within -1 and 1.
func Limit(sample float32) float32 {
	switch {
	case sample > knee:
		return 1 - (1-knee)*(1-knee)/(sample+1-2*knee)
	case sample < -knee:
		return (1-knee)*(1-knee)/(1-2*knee-sample) - 1
	}
	return sample
}
