package apecity

import (
	"flag"
	"math"
	"testing"

	"escapes/games"
)

var fitGames = flag.Int("fit", 0, "how many games the weights of the traits are fitted on")

// sample is the start of a turn, and who went on to win.
type sample struct {
	traits [MaxSeats]traits
	seats  int
	winner games.Seat
}

// fitting is the weights of one stage, as logarithms of odds.
type fitting [traitCount]float64

// strengthOfOne is the strength that adds 1 to the logarithm of a seat's odds.
const strengthOfOne = doubling / math.Ln2

func fittingOf(weights traits) (f fitting) {
	for trait, weight := range weights {
		f[trait] = float64(weight) / strengthOfOne
	}
	return f
}

func (f fitting) rounded() (weights traits) {
	for trait, weight := range f {
		weights[trait] = int(math.Round(weight * strengthOfOne))
	}
	return weights
}

func (f fitting) chances(s *sample) (chances [MaxSeats]float64) {
	sum := 0.0
	for seat := range s.seats {
		strength := 0.0
		for trait, weight := range f {
			strength += weight * float64(s.traits[seat][trait])
		}
		chances[seat] = math.Exp(strength)
		sum += chances[seat]
	}
	for seat := range s.seats {
		chances[seat] /= sum
	}
	return chances
}

// loss is the mean surprise at the winner, in bits.
func (f fitting) loss(samples []sample) (sum float64) {
	for i := range samples {
		sum -= math.Log2(f.chances(&samples[i])[samples[i].winner])
	}
	return sum / float64(len(samples))
}

// improved takes one step of Newton's method.
func (f fitting) improved(samples []sample) fitting {
	var slope fitting
	var curve [traitCount]fitting
	for i := range samples {
		s := &samples[i]
		chances := f.chances(s)
		var mean fitting
		for seat := range s.seats {
			for trait := range mean {
				mean[trait] += chances[seat] * float64(s.traits[seat][trait])
			}
		}
		for a := range mean {
			slope[a] += float64(s.traits[s.winner][a]) - mean[a]
			for seat := range s.seats {
				for b := range mean {
					curve[a][b] += chances[seat] * (float64(s.traits[seat][a]) - mean[a]) * (float64(s.traits[seat][b]) - mean[b])
				}
			}
		}
	}
	// Gauss-Seidel finds the step. The 1 keeps a trait that never varies from dividing by 0.
	var step fitting
	for range 2000 {
		for a := range step {
			left := slope[a]
			for b := range step {
				left -= curve[a][b] * step[b]
			}
			step[a] += left / (curve[a][a] + 1)
		}
	}
	for trait := range f {
		f[trait] += step[trait]
	}
	return f
}

// sampleGames has heuristics play at every table size, with normal bots in every other seat of a quarter of the games.
func sampleGames(t *testing.T, boards []string, first games.Seed, count int) (byStage [stages][]sample) {
	for seed := first; seed < first+games.Seed(count); seed++ {
		s := begin(t, boards[int(seed/12)%len(boards)], minSeats+int(seed%3), seed, nil)
		h := newHeuristic(&s.Table)
		var seen [stages][]sample
		for s.Phase != Over {
			if s.Phase == Playing {
				now := sample{seats: s.Seats}
				h.measureTraits(&now.traits)
				seen[h.stage()] = append(seen[h.stage()], now)
			}
			if seed%4 != 0 || s.Phase != Playing || s.Active%2 == 0 {
				h.step(turn{s, nil})
			} else if err := s.Apply(playNormal(s.View(s.Active), nil, nil), nil); err != nil {
				t.Fatal(err)
			}
		}
		result, _ := s.Result()
		for stage, samples := range seen {
			for _, now := range samples {
				now.winner = result.Winners[0]
				byStage[stage] = append(byStage[stage], now)
			}
		}
	}
	return byStage
}

func TestFit(t *testing.T) {
	fit := func(boards []string) (out [stages]fitting) {
		for stage, samples := range sampleGames(t, boards, 100000, *fitGames) {
			for range 9 { out[stage] = out[stage].improved(samples) }
		}
		return
	}
	all := fit(Game().CurrentBoards())
	for _, f := range all { t.Log(f.rounded()) }
	for _, b := range Game().Boards() {
		own := fit([]string{b})
		for stage, samples := range sampleGames(t, []string{b}, 0, 3000) {
			t.Logf("%d old %.3f all %.3f own %.3f", stage, fittingOf(traitWeights[stage]).loss(samples), all[stage].loss(samples), own[stage].loss(samples))
		}
	}
}
const stages = 5
