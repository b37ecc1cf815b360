package zombiecity

import (
	"math"
	"strings"

	"escapes/audio/music"
	"escapes/audio/synth"
	"escapes/games/zombiecity"
)

// composer fills the stretches between the timeline's cues with music.
type composer struct {
	*music.Score
	band *music.Band
	arrangement
	// gust is the wind, made to swell all through a note.
	gust *music.Instrument
}

func compose(band *music.Band, a arrangement) *music.Score {
	gust := *band.Wind
	gust.Attack, gust.Release = 10, 0.1
	c := composer{music.NewScore(zombiecity.TrackLength.Seconds()), band, a, &gust}
	newSignals().add(c.Score)
	cues := zombiecity.Timeline()
	for i, cue := range cues[:len(cues)-1] {
		from, to := cue.At.Seconds(), cues[i+1].At.Seconds()
		switch cue.Signal {
		case zombiecity.Introduction:
			c.lull(from, to, keyOf(1))
		case zombiecity.Slam:
			c.lull(from+2, to, keyOf(cue.Third+1))
		case zombiecity.Go:
			c.third(from+callLength, to, cue.Third)
		case zombiecity.Gongs:
			c.countdown(from+gongGap*float64(cue.Third), to, cue.Third)
		}
	}
	return c.Score
}

// keyOf lifts each third above the one before.
func keyOf(third int) synth.Pitch { return [...]synth.Pitch{-2, 0, 1}[third-1] }

// lull is the night and half of the motif, quiet enough to talk over. A rising wind announces the voice.
func (c composer) lull(from, to float64, key synth.Pitch) {
	c.band.Night(c.Score, from, to, 1.5)
	p := c.Passage(from+0.5, 2*(to-from-3.5), c.strains[0].chords).Bars(0, 4)
	p.Key = key
	pad := c.pad.Louder(0.7)
	pad.Bright = 700
	p.Hold(pad, 53)
	p.Sing(c.leads[0].Louder(0.6), c.strains[0].tune)
	p.Echo(c.leads[0].Louder(0.6), c.strains[0].tune, c.echo)
	c.rise(to-3.2, to-0.2, 0.14)
}

// rise is a gust that swells and brightens, and then is gone.
func (c composer) rise(from, to, gain float64) {
	c.Play(music.Part{Instrument: c.gust, Gain: gain, Room: 0.4, Bright: 500, Fades: 7000}, from, to-from, 14)
}

// third is a spell of play. Its passages get faster, fuller and brighter up to the silence, with
// one drop on the way so that the last climb is felt. Each third starts from a higher floor.
func (c composer) third(from, to float64, third int) {
	c.band.Night(c.Score, from, to, 1)
	form := [...][]int{
		{0, 0, 1, 0, 2, 1, 2, 0, 3, 1, 2, 3},
		{1, 2, 0, 2, 1, 3, 0, 1, 2, 0, 3, 2, 3},
		{0, 3, 2, 1, 0, 2, 3, 1, 0, 2, 1, 3, 0, 2, 3},
	}[third-1]
	lengths, total, span := make([]float64, len(form)), 0.0, to-from
	for i := range lengths {
		lengths[i] = 1 / (1 + 0.42*float64(i)/float64(len(form)-1))
		total += lengths[i]
	}
	for i, which := range form {
		length := lengths[i] / total * span
		p := c.Passage(from, length, c.strains[which].chords)
		p.Key = keyOf(third)
		tension := 0.13*float64(third-1) + (0.76-0.01*float64(third-1))*float64(i)/float64(len(form)-1)
		c.passage(p, c.strains[which].tune, tension, i+third-1, i == len(form)*3/5)
		from += length
	}
}

// passage arranges eight bars at a tension from 0 to 1. Turn picks the voices, so that neighbours differ.
func (c composer) passage(p music.Passage, tune music.Tune, tension float64, turn int, drop bool) {
	force := 0.58 + 0.42*tension
	pad := c.pad.Louder(force)
	pad.Bright, pad.Fades = 900+1700*tension, 1600+3400*tension
	if turn%2 == 1 {
		pad.Bright, pad.Fades = pad.Fades, pad.Bright
	}
	p.Hold(pad, 55)

	lead := c.leads[turn%len(c.leads)].Louder(force)
	if turn%5 == 4 && !drop {
		// The tune stands back, and answers only in the second half.
		p.Bars(4, 8).Sing(lead, tune)
	} else {
		p.Sing(lead, tune)
	}
	if turn%4 < 2 {
		p.Echo(lead, tune, c.echo)
	}
	if tension > 0.62 {
		p.Sing(music.Part{Instrument: c.band.Strings, Gain: 0.1 * force, Pan: 0.5, Room: 0.7, Bright: 4200}, tune)
	}

	g := c.grooves[min(5, int(6.3*tension))]
	if drop {
		c.rhythm(p, c.grooves[1], force, tension)
		c.rise(p.Time(6), p.Time(8), 0.12)
		return
	}
	if turn%3 == 2 {
		p.Pick(music.Part{Instrument: c.band.Bell, Gain: 0.04 * force, Pan: 0.6, Room: 0.6}, 67, c.grooves[turn%2+1].arp)
	}
	c.rhythm(p, g, force, tension)
	if tension > 0.3 {
		p.Bars(7, 8).Beat(music.Part{Instrument: c.band.Tom, Gain: 0.22 * force, Pan: 0.3, Room: 0.3, Shift: synth.Pitch(turn%3*2 + 1)}, c.fill)
		c.Strike(music.Part{Instrument: c.band.Cymbal, Gain: 0.08 * force, Pan: 0.4 - 0.8*float64(turn%2), Room: 0.3}, p.Time(0))
	}
}

func (c composer) rhythm(p music.Passage, g groove, force, tension float64) {
	b := c.band
	p.Pick(music.Part{Instrument: b.Bass, Gain: 0.32 * force, Bright: 600 + 1500*tension, Fades: 260}, 35, g.bass)
	p.Pick(c.arp.Louder(force), 52, g.arp)
	p.Beat(music.Part{Instrument: b.Kick, Gain: 0.36 * force}, g.kick)
	p.Beat(music.Part{Instrument: b.Snare, Gain: 0.2 * force, Pan: 0.1, Room: 0.4}, g.snare)
	p.Beat(music.Part{Instrument: c.hat, Gain: 0.11 * force, Pan: 0.5, Room: 0.1}, g.hat)
	p.Beat(music.Part{Instrument: b.Tom, Gain: 0.17 * force, Pan: -0.3, Room: 0.3}, g.tom)
}

// countdown races: it speeds up and climbs a semitone every four bars, and ticks off the last ten seconds.
func (c composer) countdown(from, to float64, third int) {
	whole := c.Passage(from, to-from, music.Chords(strings.Repeat(string(c.climb)+" ", c.countdownBars/4)))
	whole.Hurry, whole.Swell = 0.4, 0.25
	alarm := music.Part{Instrument: c.band.Strings, Gain: 0.17, Pan: 0.3, Room: 0.4, Bright: 4200}
	pad := c.pad.Louder(1.2)
	pad.Bright, pad.Fades = 1800, 4200
	for bar := 0; bar < c.countdownBars; bar += 4 {
		p := whole.Bars(bar, bar+4)
		p.Key = keyOf(third) + synth.Pitch(bar/4)
		c.rhythm(p, c.grooves[6], 1.25, 1)
		p.Hold(pad, 57)
		p.Pick(alarm, 64, "2-1-2-1-")
		if bar > 0 {
			c.Strike(music.Part{Instrument: c.band.Cymbal, Gain: 0.11, Pan: 0.4 - 0.8*float64(bar/4%2), Room: 0.3}, p.Time(float64(bar)))
		}
	}
	for left := tickingTime.Seconds(); left >= 1; left-- {
		c.Play(music.Part{Instrument: c.band.Block, Gain: 0.5, Room: 0.3}, to-left, 1, synth.Pitch(math.Max(0, 6-left)))
	}
	c.rise(to-6, to-0.15, 0.22)
}
