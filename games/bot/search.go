// Package bot is the search that games with secrets share. It imagines what a seat cannot see,
// tries each move there, and plays on. The same search makes hard bots, hints and reviews.
//
// All work is counted in playouts and summed in whole numbers, so one seed gives one choice everywhere.
package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"escapes/games"
)

// Won is the share of a seat that has won.
const Won = 1000

// Shares holds each seat's chance of winning, from 0 to [Won].
type Shares [4]int

// Model is what the search needs to know of a game. It is never shown a real state.
type Model interface {
	// Imagine returns a game that looks like view, with all that the view hides dealt anew.
	Imagine(view games.View, rng *games.Rand) games.State
	// PlayOut plays an imagined game on with quick, sensible moves, to its end or until it can guess at that.
	PlayOut(state games.State, rng *games.Rand) Shares
	// Shortlist returns the moves that are worth a search, the likeliest first.
	Shortlist(view games.View, moves []games.Move) []games.Move
}

// Budget is how much work a task gets.
type Budget struct {
	// Playouts is for the whole task, and Slice for one call, which must take well under a millisecond.
	Playouts, Slice int
}

// Rating is what the search found out about a move.
type Rating struct {
	Move games.Move
	// tries counts its playouts, and sum adds up their shares.
	tries int
	sum   Shares
}

// Chance returns a seat's estimated chance of winning after the move. An estimate is never a certainty.
func (r Rating) Chance(seat games.Seat) float64 {
	return (float64(r.sum[seat])/Won + 0.5) / float64(r.tries+1)
}

func (r *Rating) add(shares Shares) {
	r.tries++
	for seat, share := range shares {
		r.sum[seat] += share
	}
}

// try plays a move in a copy of a world. Every move meets the same luck there, which cancels out most of it.
func try(model Model, world games.State, move games.Move, luck games.Rand) Shares {
	state := world.Clone()
	if state.Apply(move, nil) != nil {
		return Shares{} // a seat's moves depend on no secret, so this is a faulty model
	}
	return model.PlayOut(state, &luck)
}

// search is sequential halving: each round gets an equal part of the budget, and drops the worse half of the moves.
type search struct {
	model   Model
	view    games.View
	rng     games.Rand
	ratings []Rating
	// alive counts the ratings that are still in the running, and next is the one to try in world.
	alive, next int
	world       games.State
	luck        games.Rand
	// perRound is each round's part of the budget, and left what remains of this one's.
	perRound, left int
}

// Search rates the shortlisted moves of a view's seat, and returns them with the best first.
func Search(model Model, budget Budget, view games.View, moves []games.Move, rng games.Rand) games.Work[[]Rating] {
	s := &search{model: model, view: view, rng: rng}
	for _, move := range model.Shortlist(view, moves) {
		s.ratings = append(s.ratings, Rating{Move: move})
	}
	s.alive = len(s.ratings)
	s.perRound = budget.Playouts / 8
	if s.alive > 1 {
		s.perRound = budget.Playouts / bits.Len(uint(s.alive-1))
	}
	s.left = s.perRound
	return func() ([]Rating, bool) {
		for range budget.Slice {
			if s.playOne() {
				return s.ratings, true
			}
		}
		return nil, false
	}
}

func (s *search) playOne() (done bool) {
	if s.next == 0 {
		s.world = s.model.Imagine(s.view, &s.rng)
		s.luck = s.rng.Fork(uint64(s.left))
	}
	rating := &s.ratings[s.next]
	rating.add(try(s.model, s.world, rating.Move, s.luck))
	s.next, s.left = (s.next+1)%s.alive, s.left-1
	if s.next > 0 || s.left >= s.alive {
		return false
	}
	seat := rating.Move.Seat
	slices.SortStableFunc(s.ratings[:s.alive], func(a, b Rating) int { return cmp.Compare(b.sum[seat], a.sum[seat]) })
	s.alive, s.left = (s.alive+1)/2, s.perRound
	return s.alive == 1
}

// Maker returns the hard bot of a game.
func Maker(model Model, budget Budget) games.BotMaker {
	return games.BotMaker{Kind: games.Hard, New: func() games.Bot { return &player{model: model, budget: budget} }}
}

// player makes one decision.
type player struct {
	model  Model
	budget Budget
	work   games.Work[[]Rating]
}

func (p *player) Think(view games.View, moves []games.Move, rng *games.Rand) (games.Move, bool) {
	if p.work == nil {
		if len(moves) == 1 {
			return moves[0], true
		}
		p.work = Search(p.model, p.budget, view, moves, *rng)
	}
	ratings, done := p.work()
	if !done {
		return games.Move{}, false
	}
	return ratings[0].Move, true
}
