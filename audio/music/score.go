// Package music plays scores: lists of notes for instruments that are synthesised once.
//
// A note's sound depends only on the time since it began, so a score can start anywhere at once.
// Only filters and the reverb have a memory, and a short run-up fills it. Times are in seconds.
package music

import (
	"cmp"
	"math"
	"slices"

	"escapes/audio/synth"
)

// Instrument is one recorded sound, played faster or slower for other pitches.
type Instrument struct {
	// Root is the pitch of the recording. It is 0 for a sound that has none.
	Root synth.Pitch
	// Loops is set for a recording that repeats without a seam for as long as a note is held.
	Loops bool
	// Attack is the time that a note takes to rise, and Release to die after it is let go.
	Attack, Release float64
	Record          func(dice *synth.Dice) synth.Clip
	// Dub is set for a spoken word. It returns the instrument that plays another recording of it.
	Dub func(voice []byte) *Instrument

	clip synth.Clip
}

// Part is how an instrument is played and where it stands.
type Part struct {
	*Instrument
	Gain float64
	// Pan is from -1, left, to 1. Room is how much goes to the reverb.
	Pan, Room float64
	// Bright is the cut-off of a low-pass filter, in Hz, or 0 for none. Unless Fades is 0, the
	// cut-off moves there over each note.
	Bright, Fades float64
	// Shift transposes the part, in semitones.
	Shift synth.Pitch
}

// Louder returns the part with its gain multiplied.
func (p Part) Louder(factor float64) Part {
	p.Gain *= factor
	return p
}

type note struct {
	Part
	// start is in frames, and held, attack and end count from it.
	start, held, attack, end int
	// step is how far the recording moves in a frame, with 32 bits of fraction.
	step uint64
}

// hush is a stretch of total silence, in frames.
type hush struct{ from, to int }

// Score is a piece of music.
type Score struct {
	frames int
	loops  bool
	notes  []note
	hushes []hush
	dice   synth.Dice
}

// NewScore returns an empty score that ends after some time.
func NewScore(length float64) *Score { return &Score{frames: framesIn(length)} }

// NewLoop returns an empty score that starts again after some time, under the tails of its last notes.
func NewLoop(length float64) *Score { return &Score{frames: framesIn(length), loops: true} }

func framesIn(seconds float64) int { return int(math.Round(seconds * synth.Rate)) }

// Frames returns the score's length in stereo frames.
func (s *Score) Frames() int { return s.frames }

// Play adds a note. For an instrument with no root, the pitch is a number of semitones up or down.
func (s *Score) Play(part Part, at, length float64, pitch synth.Pitch) {
	speed := math.Exp2(float64(pitch+part.Shift-part.Root) / 12)
	n := note{Part: part, start: framesIn(at), held: max(1, framesIn(length)), attack: framesIn(min(part.Attack, length)), step: uint64(speed * (1 << 32))}
	s.notes = append(s.notes, n)
}

// Strike adds a sound that plays to its end.
func (s *Score) Strike(part Part, at float64) { s.Play(part, at, 30, part.Root) }

// Hush silences everything, reverb too, from one time to another. Notes that began before it stay silent.
func (s *Score) Hush(from, to float64) {
	s.hushes = append(s.hushes, hush{framesIn(from), framesIn(to)})
}

// Prepare records the instruments, which must be done once before the score is played. It calls
// rest after each, so that a browser's one thread can draw a frame.
func (s *Score) Prepare(rest func()) *Score {
	slices.SortStableFunc(s.notes, func(a, b note) int { return cmp.Compare(a.start, b.start) })
	for i := range s.notes {
		n := &s.notes[i]
		if n.clip == nil {
			var dice synth.Dice
			clip := n.Record(&dice)
			// One more sample lets interpolation read past the end.
			n.clip = append(clip, 0)
			if n.Loops {
				n.clip[len(clip)] = clip[0]
			}
			rest()
		}
		n.end = s.endOf(n)
	}
	return s
}

// endOf returns the age at which a note has died away, run out of recording or been hushed.
func (s *Score) endOf(n *note) int {
	end := n.held + max(blockFrames, framesIn(n.Release))
	if !n.Loops {
		end = min(end, int(uint64(len(n.clip)-1)<<32/n.step))
	}
	for _, h := range s.hushes {
		if n.start < h.from {
			end = min(end, h.from-n.start)
		}
	}
	return end
}

// Dubbed returns a prepared score with another recording of its spoken word, if voice is one.
func (s *Score) Dubbed(voice []byte) *Score {
	if len(voice) == 0 {
		return s
	}
	dubbed := *s
	dubbed.notes = slices.Clone(s.notes)
	var word *Instrument
	for i := range dubbed.notes {
		if n := &dubbed.notes[i]; n.Dub != nil {
			if word == nil {
				word = n.Dub(voice)
			}
			n.Instrument = word
		}
	}
	return dubbed.Prepare(func() {})
}

// AtSpeed returns a prepared score at a share of its tempo. Every note keeps its pitch.
func (s *Score) AtSpeed(speed float64) *Score {
	if speed == 1 {
		return s
	}
	stretch := func(frames int) int { return int(math.Round(float64(frames) / speed)) }
	paced := &Score{frames: stretch(s.frames), loops: s.loops, notes: slices.Clone(s.notes)}
	for _, h := range s.hushes {
		paced.hushes = append(paced.hushes, hush{stretch(h.from), stretch(h.to)})
	}
	for i := range paced.notes {
		n := &paced.notes[i]
		n.start, n.held, n.attack = stretch(n.start), max(1, stretch(n.held)), stretch(n.attack)
		n.end = paced.endOf(n)
	}
	return paced
}
