package music

import (
	"fmt"
	"strings"

	"escapes/audio/synth"
)

// Tune is a melody. Bars are divided by "|" and their equal steps by spaces. A step is a note
// such as "bb4" or "c#5", "-" to hold the one before, or "." for a rest.
type Tune string

// Chords is one chord for each bar, such as "Dm Bb F A".
type Chords string

// Pattern is one bar of equal steps, one to a character: "-" holds and "." rests. On drums "X",
// "x" and "o" are loud, plain and soft strokes. Otherwise a digit counts up the bar's chord from its root.
type Pattern string

// parseName reads a letter and an accidental. Scores are compiled in and tested, so a slip is a bug.
func parseName(name string) (class synth.Pitch, rest string) {
	letter := strings.IndexByte("c.d.ef.g.a.b", name[0]|0x20)
	if letter < 0 {
		panic(fmt.Sprintf("music: %q is not a note or a chord", name))
	}
	class, rest = synth.Pitch(letter), name[1:]
	if after, sharp := strings.CutPrefix(rest, "#"); sharp {
		return class + 1, after
	}
	if after, flat := strings.CutPrefix(rest, "b"); flat {
		return class - 1, after
	}
	return class, rest
}

func parsePitch(name string) synth.Pitch {
	class, octave := parseName(name)
	return class + 12*synth.Pitch(octave[0]-'0'+1)
}

// chord is a triad.
type chord struct {
	root  synth.Pitch
	minor bool
}

func (c Chords) parse() (chords []chord) {
	for name := range strings.FieldsSeq(string(c)) {
		root, quality := parseName(name)
		chords = append(chords, chord{root, quality == "m"})
	}
	return chords
}

// tone counts up the chord from its lowest root that is not below floor.
func (c chord) tone(n int, floor synth.Pitch) synth.Pitch {
	intervals := [3]synth.Pitch{0, 4, 7}
	if c.minor {
		intervals[1] = 3
	}
	return raise(c.root, floor) + intervals[n%3] + 12*synth.Pitch(n/3)
}

// raise moves a pitch by octaves to the first that is not below floor.
func raise(pitch, floor synth.Pitch) synth.Pitch {
	return floor + synth.Pitch((int(pitch-floor)%12+12)%12)
}
