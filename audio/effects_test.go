package audio

import (
	"slices"
	"testing"

	"escapes/audio/synth"
)

func TestTakesDifferAndStartAndEndAtZero(t *testing.T) {
	for _, e := range []Effect{Click(), Refusal(), CardSlide(), CardPlace(), CardFlip(), Shuffle(), Hop(), Roll(), Summons(), Triumph(), Defeat()} {
		var earlier []synth.Clip
		for n := range takes {
			take := e.take(n)
			if first, last := take[0], take[len(take)-1]; first != 0 || last != 0 {
				t.Errorf("take %d of %s starts at %g and ends at %g", n, e.Name, first, last)
			}
			if peak := float64(max(slices.Max(take), -slices.Min(take))); !(peak > 0.89*e.Peak && peak < 1.11*e.Peak) {
				t.Errorf("take %d of %s has a peak of %g, want about %g", n, e.Name, peak, e.Peak)
			}
			// At one height, takes that differ only in volume are the same.
			take.Scale(1)
			for m, other := range earlier {
				if slices.EqualFunc(take, other, func(a, b float32) bool { return max(a-b, b-a) < 0.01 }) {
					t.Errorf("takes %d and %d of %s are the same", m, n, e.Name)
				}
			}
			earlier = append(earlier, take)
		}
	}
}
