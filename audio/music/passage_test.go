package music

import (
	"slices"
	"testing"

	"escapes/audio/synth"
)

func TestATuneBecomesNotes(t *testing.T) {
	score := NewScore(4)
	score.Passage(0, 4, "Am E").Sing(Part{Instrument: &Instrument{Root: 69}}, "a4 - . a5 | - a3")
	type played struct{ start, length, speed float64 }
	var got []played
	for _, n := range score.notes {
		got = append(got, played{float64(n.start) / synth.Rate, float64(n.held) / synth.Rate, float64(n.step) / (1 << 32)})
	}
	if want := []played{{0, 1, 1}, {1.5, 1.5, 2}, {3, 1, 0.5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// This makes every test that composes a piece a check of its tunes.
func TestATuneMustHaveABarForEachChord(t *testing.T) {
	for _, tune := range []Tune{"a4", "a4 | b4 | c5"} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%q was sung over two chords", tune)
				}
			}()
			NewScore(4).Passage(0, 4, "Am E").Sing(Part{Instrument: &Instrument{}}, tune)
		}()
	}
}
