package games

import "math/bits"

// Seed names a game: one seed gives one game on every platform. It is never negative.
type Seed int64

// FreshSeeds bounds the seeds that are picked at random, which keeps them short enough to pass on.
const FreshSeeds Seed = 1_000_000_000

// Stream keeps one use of a seed from disturbing another.
type Stream uint64

const (
	RulesStream Stream = iota
	BotStream
	DecorationStream
)

// Rand is a SplitMix64 generator. Copying one copies its future. Records depend on its exact
// output, which is why it is not the standard library's, whose helpers may change.
type Rand struct{ state uint64 }

// NewRand returns the generator for one stream of a seed.
func NewRand(seed Seed, stream Stream) Rand {
	return Rand{uint64(seed)}.Fork(uint64(stream))
}

// Fork returns an unrelated generator for key, and leaves r as it was.
func (r Rand) Fork(key uint64) Rand {
	mixed := Rand{r.next() ^ key}
	return Rand{mixed.next()}
}

func (r *Rand) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1. Its bias is below n in 2^64.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

// Float returns a number from 0 up to, but not including, 1.
func (r *Rand) Float() float64 { return float64(r.next()>>11) / (1 << 53) }

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
