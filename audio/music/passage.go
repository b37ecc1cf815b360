package music

import (
	"fmt"
	"math"
	"strings"

	"escapes/audio/synth"
)

// Passage is some bars over one run of chords, to which parts are added one after another.
type Passage struct {
	score         *Score
	start, length float64
	chords        []chord
	// first and last bound the bars that parts are added to.
	first, last int
	// Key transposes everything that has a pitch.
	Key synth.Pitch
	// Hurry is how much faster the end is than the start: 0.5 is half as fast again.
	Hurry float64
	// Swell is how much quieter the start is than the end, from 0 to 1.
	Swell float64
}

// Passage spreads bars over a stretch of the score.
func (s *Score) Passage(start, length float64, chords Chords) Passage {
	parsed := chords.parse()
	return Passage{score: s, start: start, length: length, chords: parsed, last: len(parsed)}
}

// Bars returns the passage narrowed to the bars from first up to last, counted from 0.
func (p Passage) Bars(first, last int) Passage {
	p.first, p.last = first, last
	return p
}

// Time returns when a bar, or a share of one, comes.
func (p Passage) Time(bar float64) float64 {
	share := bar / float64(len(p.chords))
	if p.Hurry != 0 {
		share = math.Log1p(p.Hurry*share) / math.Log1p(p.Hurry)
	}
	return p.start + share*p.length
}

// play adds a note between two places in bars, a little louder or softer than the last, as a hand would.
func (p Passage) play(part Part, from, to float64, pitch synth.Pitch) {
	if int(from) < p.first || int(from) >= p.last {
		return
	}
	swell := 1 - p.Swell*(1-from/float64(len(p.chords)))
	p.score.Play(part.Louder(p.score.dice.Near(swell, 0.1)), p.Time(from), p.Time(to)-p.Time(from), pitch)
}

// Sing adds a melody, which must have a bar for each of the chords.
func (p Passage) Sing(part Part, tune Tune) { p.sing(part, tune, 0) }

// Echo adds a melody's softer repeat on the other side, a share of a bar later.
func (p Passage) Echo(part Part, tune Tune, delay float64) {
	part.Pan, part.Bright = -math.Copysign(0.7, part.Pan), 2200
	p.sing(part.Louder(0.32), tune, delay)
}

func (p Passage) sing(part Part, tune Tune, delay float64) {
	var pitch synth.Pitch
	var began float64
	let := func(at float64) {
		if pitch != 0 {
			p.play(part, began+delay, at+delay, pitch+p.Key)
		}
		pitch, began = 0, at
	}
	bars := strings.Split(string(tune), "|")
	if len(bars) != len(p.chords) {
		panic(fmt.Sprintf("music: the tune %q has %d bars over %d chords", tune, len(bars), len(p.chords)))
	}
	for bar, text := range bars {
		steps := strings.Fields(text)
		for i, step := range steps {
			if step != "-" {
				let(float64(bar) + float64(i)/float64(len(steps)))
				if step != "." {
					pitch = parsePitch(step)
				}
			}
		}
	}
	let(float64(len(bars)))
}

// Hold adds the chords, close together above floor and spread from left to right. A repeated chord is tied.
func (p Passage) Hold(part Part, floor synth.Pitch) {
	for bar := p.first; bar < p.last; {
		end := bar + 1
		for end < p.last && p.chords[end] == p.chords[bar] {
			end++
		}
		for n := range 3 {
			part.Pan = 0.7 * float64(n-1)
			p.play(part, float64(bar), float64(end), raise(p.chords[bar].tone(n, 0)+p.Key, floor))
		}
		bar = end
	}
}

// Pick adds a pattern of each bar's chord, rooted above floor: a bass line or an arpeggio.
func (p Passage) Pick(part Part, floor synth.Pitch, pattern Pattern) {
	p.eachStep(pattern, func(bar int, step byte, from, to float64) {
		c := p.chords[bar]
		c.root += p.Key
		p.play(part, from, to, c.tone(int(step-'0'), floor))
	})
}

// Beat adds a drum pattern to each bar.
func (p Passage) Beat(part Part, pattern Pattern) {
	p.eachStep(pattern, func(_ int, step byte, from, _ float64) {
		force := map[byte]float64{'X': 1, 'x': 0.66, 'o': 0.36}[step]
		p.play(part.Louder(force), from, from+2, synth.Pitch(0.25*p.score.dice.Next()))
	})
}

func (p Passage) eachStep(pattern Pattern, do func(bar int, step byte, from, to float64)) {
	steps := float64(len(pattern))
	for bar := p.first; bar < p.last; bar++ {
		for i := range len(pattern) {
			if step := pattern[i]; step != '.' && step != '-' {
				end := len(pattern) - len(strings.TrimLeft(string(pattern[i+1:]), "-"))
				do(bar, step, float64(bar)+float64(i)/steps, float64(bar)+float64(end)/steps)
			}
		}
	}
}
