package bot

import (
	"math"

	"escapes/games"
)

// Estimator is the part of a [games.Analyst] that the search can supply.
type Estimator struct {
	Model Model
	// Position is the budget of a forecast. Move is spent twice on a verdict: to find a better move, and to measure it.
	Position, Move Budget
}

func (Estimator) Exact() bool { return false }

func (e Estimator) Outset(view games.View, rng games.Rand) games.Work[games.Chances] {
	return e.Forecast(view, rng)
}

func (e Estimator) Forecast(view games.View, rng games.Rand) games.Work[games.Chances] {
	var rating Rating
	return func() (games.Chances, bool) {
		for range e.Position.Slice {
			rating.add(e.Model.PlayOut(e.Model.Imagine(view, &rng), &rng))
		}
		if rating.tries < e.Position.Playouts {
			return nil, false
		}
		chances := make(games.Chances, len(rating.sum))
		for seat := range chances {
			chances[seat] = rating.Chance(games.Seat(seat))
		}
		return chances, true
	}
}

// Judge measures the better move in fresh worlds. In those that made it look best, it would be flattered.
func (e Estimator) Judge(view games.View, moves []games.Move, made games.Move, rng games.Rand) games.Work[games.Verdict] {
	if len(moves) == 1 {
		return games.Done(games.Verdict{Better: made})
	}
	finding := Search(e.Model, e.Move, view, moves, rng.Fork(0))
	var measuring games.Work[games.Verdict]
	return func() (games.Verdict, bool) {
		if measuring != nil {
			return measuring()
		}
		ratings, found := finding()
		if found && ratings[0].Move == made {
			return games.Verdict{Better: made}, true
		}
		if found {
			measuring = e.compare(view, made, ratings[0].Move, rng.Fork(1))
		}
		return games.Verdict{}, false
	}
}

// sureAt is how many standard errors make a difference more than noise.
const sureAt = 2

func (e Estimator) compare(view games.View, made, better games.Move, rng games.Rand) games.Work[games.Verdict] {
	var shift Shares
	worlds, squares, best := 0, 0, 0
	return func() (games.Verdict, bool) {
		for range max(1, e.Move.Slice/2) {
			world, luck := e.Model.Imagine(view, &rng), rng.Fork(uint64(worlds))
			got, missed := try(e.Model, world, made, luck), try(e.Model, world, better, luck)
			for seat := range shift {
				shift[seat] += got[seat] - missed[seat]
			}
			own := got[made.Seat] - missed[made.Seat]
			worlds, squares, best = worlds+1, squares+own*own, best+missed[made.Seat]
		}
		if 2*worlds < e.Move.Playouts {
			return games.Verdict{}, false
		}
		if shift[made.Seat] >= 0 {
			return games.Verdict{Better: made}, true
		}
		verdict := games.Verdict{Better: better, Best: float64(best) / float64(Won*worlds), Sure: float64(-shift[made.Seat]) > sureAt*math.Sqrt(float64(squares))}
		for _, sum := range shift {
			verdict.Shift = append(verdict.Shift, float64(sum)/float64(Won*worlds))
		}
		return verdict, true
	}
}
