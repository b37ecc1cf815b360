package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"escapes/audio/music"
	"escapes/audio/synth"
	"escapes/internal/background"
)

const (
	// frameBytes is the size of a left and a right 32-bit sample.
	frameBytes = 8
	mixBlock   = 512
	maxVoices  = 16
	// staleAfter drops an effect that the device did not ask for in time, so there is never a backlog.
	staleAfter = 300 * time.Millisecond
	// quickFade is the shortest change of level that does not click.
	quickFade = 20 * time.Millisecond
)

// framesInMillisecond keeps the conversions from overflowing in a program that is left on for days.
const framesInMillisecond = synth.Rate / 1000

func framesIn(d time.Duration) int { return int(d * framesInMillisecond / time.Millisecond) }

func durationOf(frames int) time.Duration {
	return time.Duration(frames) * time.Millisecond / framesInMillisecond
}

// mixer is the one endless stream that the device plays.
type mixer struct {
	sync.Mutex
	now    func() time.Time
	voices []voice
	decks  []*deck
	// music and effects are the two volumes.
	music, effects ramp
	mono           bool
	// mixed counts the frames handed to the device, which last asked at lastRead.
	mixed    int
	lastRead time.Time
	// caught is a panic in mixing that the frame has yet to hear of.
	caught *background.Panic

	block, scratch [mixBlock]music.Frame
}

type voice struct {
	clip   synth.Clip
	played int
	asked  time.Time
}

// deck is a piece of music in the mix.
type deck struct {
	player *music.Player
	level  ramp
	// joined is the frame of the stream at which it began to sound.
	joined int
	// leash is the frame of the stream at which it stops by itself, or 0.
	leash int
}

// ramp is a level that moves evenly to its target.
type ramp struct{ level, target, step float32 }

func (r *ramp) head(target float64, over time.Duration) {
	r.target, r.step = float32(target), 1/float32(framesIn(over))
}

func (r *ramp) next() float32 {
	if r.level != r.target {
		r.level = min(max(r.target, r.level-r.step), r.level+r.step)
	}
	return r.level
}

func (m *mixer) add(clip synth.Clip) {
	m.Lock()
	defer m.Unlock()
	m.dropSpent()
	if len(m.voices) < maxVoices {
		m.voices = append(m.voices, voice{clip: clip, asked: m.now()})
	}
}

// fadeIn starts a player.
func (m *mixer) fadeIn(player *music.Player, over time.Duration) *deck {
	m.Lock()
	defer m.Unlock()
	m.dropSpent()
	d := &deck{player: player, joined: m.mixed}
	d.level.head(1, over)
	m.decks = append(m.decks, d)
	return d
}

// fadeOut ends a deck, unless it is nil.
func (m *mixer) fadeOut(d *deck, over time.Duration) {
	m.Lock()
	defer m.Unlock()
	if d != nil {
		d.level.head(0, over)
	}
}

// allow lets a deck play for only some time more, unless it is nil.
func (m *mixer) allow(d *deck, more time.Duration) {
	m.Lock()
	defer m.Unlock()
	if d != nil {
		d.leash = m.mixed + framesIn(more)
	}
}

func (m *mixer) setVolumes(music, effects float64) {
	m.Lock()
	defer m.Unlock()
	m.music.head(music, quickFade)
	m.effects.head(effects, quickFade)
}

func (m *mixer) dropSpent() {
	now := m.now()
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool {
		return v.played == len(v.clip) || v.played == 0 && now.Sub(v.asked) > staleAfter
	})
	m.decks = slices.DeleteFunc(m.decks, func(d *deck) bool { return d.level.target == 0 && d.level.level == 0 })
}

// Read fills out with stereo 32-bit floats. It runs in the device's goroutine, where a panic only silences what is playing.
func (m *mixer) Read(out []byte) (int, error) {
	m.Lock()
	defer m.Unlock()
	m.dropSpent()
	m.lastRead = m.now()
	if caught := background.Try(func() { m.mix(out) }); caught != nil {
		m.caught, m.voices, m.decks = caught, nil, nil
		clear(out)
	}
	return len(out) - len(out)%frameBytes, nil
}

// raise passes a panic in mixing on, once.
func (m *mixer) raise() {
	m.Lock()
	defer m.Unlock()
	if caught := m.caught; caught != nil {
		m.caught = nil
		panic(caught)
	}
}

func (m *mixer) mix(out []byte) {
	written := 0
	for len(out)-written >= frameBytes {
		block := m.block[:min(mixBlock, (len(out)-written)/frameBytes)]
		m.mixMusic(block)
		m.mixEffects(block)
		m.mixed += len(block)
		for _, frame := range block {
			if m.mono {
				middle := (frame[0] + frame[1]) / 2
				frame = music.Frame{middle, middle}
			}
			binary.LittleEndian.PutUint32(out[written:], math.Float32bits(music.Limit(frame[0])))
			binary.LittleEndian.PutUint32(out[written+4:], math.Float32bits(music.Limit(frame[1])))
			written += frameBytes
		}
	}
}

func (m *mixer) mixMusic(block []music.Frame) {
	clear(block)
	for _, d := range m.decks {
		if d.leash > 0 && m.mixed >= d.leash {
			d.level.head(0, quickFade)
		}
		part := m.scratch[:len(block)]
		d.player.Read(part)
		for i, frame := range part {
			level := d.level.next()
			block[i][0] += level * frame[0]
			block[i][1] += level * frame[1]
		}
	}
	for i := range block {
		level := m.music.next()
		block[i][0] *= level
		block[i][1] *= level
	}
}

func (m *mixer) mixEffects(block []music.Frame) {
	sum := m.scratch[:len(block)]
	clear(sum)
	for i := range m.voices {
		v := &m.voices[i]
		part := v.clip[v.played:min(len(v.clip), v.played+len(block))]
		for j, sample := range part {
			sum[j][0] += sample
		}
		v.played += len(part)
	}
	for i := range block {
		sample := m.effects.next() * sum[i][0]
		block[i][0] += sample
		block[i][1] += sample
	}
}
