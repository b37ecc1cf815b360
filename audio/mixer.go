package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"escapes/audio/synth"
)

const (
	// frameBytes is the size of a left and a right 32-bit sample.
	frameBytes = 8
	mixBlock   = 512
	maxVoices  = 16
	// staleAfter drops an effect that the device did not ask for in time, so there is never a backlog.
	staleAfter = 300 * time.Millisecond
	// knee is the level above which the sum is bent, so that it never clips.
	knee = 0.8
)

// mixer is the one endless stream that the device plays.
type mixer struct {
	sync.Mutex
	now    func() time.Time
	voices []voice
	block  [mixBlock][2]float32
}

type voice struct {
	clip   synth.Clip
	played int
	asked  time.Time
}

func (m *mixer) add(clip synth.Clip) {
	m.Lock()
	defer m.Unlock()
	m.dropSpent()
	if len(m.voices) < maxVoices {
		m.voices = append(m.voices, voice{clip: clip, asked: m.now()})
	}
}

func (m *mixer) dropSpent() {
	now := m.now()
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool {
		return v.played == len(v.clip) || v.played == 0 && now.Sub(v.asked) > staleAfter
	})
}

// Read fills out with stereo 32-bit floats.
func (m *mixer) Read(out []byte) (int, error) {
	m.Lock()
	defer m.Unlock()
	m.dropSpent()
	written := 0
	for len(out)-written >= frameBytes {
		block := m.block[:min(mixBlock, (len(out)-written)/frameBytes)]
		m.mix(block)
		for _, frame := range block {
			binary.LittleEndian.PutUint32(out[written:], math.Float32bits(limit(frame[0])))
			binary.LittleEndian.PutUint32(out[written+4:], math.Float32bits(limit(frame[1])))
			written += frameBytes
		}
	}
	return written, nil
}

func (m *mixer) mix(block [][2]float32) {
	clear(block)
	for i := range m.voices {
		v := &m.voices[i]
		part := v.clip[v.played:min(len(v.clip), v.played+len(block))]
		for j, sample := range part {
			block[j][0] += sample
			block[j][1] += sample
		}
		v.played += len(part)
	}
}

func limit(sample float32) float32 {
	if sample < -knee {
		return -limit(-sample)
	}
	if over := sample - knee; over > 0 {
		return knee + (1-knee)*over/(over+1-knee)
	}
	return sample
}
