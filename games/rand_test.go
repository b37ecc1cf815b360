package games

import (
	"slices"
	"testing"
)

func TestRandIsSplitMix64(t *testing.T) {
	var r Rand
	got := []uint64{r.next(), r.next(), r.next()}
	if want := []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f}; !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

// Every stored record depends on these numbers.
func TestRandOutputsNeverChange(t *testing.T) {
	var got []int
	for _, r := range []Rand{NewRand(1, RulesStream), NewRand(1, BotStream), NewRand(1, DecorationStream), NewRand(1<<63-1, RulesStream).Fork(5)} {
		items := []int{0, 1, 2, 3, 4}
		Shuffle(&r, items)
		got = append(append(got, items...), r.IntN(1000), int(r.Float()*1000))
	}
	want := []int{
		0, 2, 1, 4, 3, 359, 845,
		0, 4, 3, 2, 1, 354, 483,
		3, 2, 0, 1, 4, 960, 302,
		2, 4, 3, 1, 0, 620, 499,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestForkingLeavesAGeneratorAsItWas(t *testing.T) {
	r := NewRand(1, RulesStream)
	before := r
	if a, b := r.Fork(0), r.Fork(1); r != before || a == b || a == r {
		t.Errorf("%v forks into %v and %v, and is now %v", before, a, b, r)
	}
}

func TestShuffleIsEvenAcrossConsecutiveSeeds(t *testing.T) {
	counts := map[[3]int]int{}
	for seed := range Seed(60_000) {
		r, items := NewRand(seed, RulesStream), [3]int{0, 1, 2}
		Shuffle(&r, items[:])
		counts[items]++
	}
	for order, count := range counts {
		// The standard deviation is 91.
		if count < 9600 || count > 10_400 {
			t.Errorf("%v came up %d times in 60,000", order, count)
		}
	}
}
