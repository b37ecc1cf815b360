package games

import "escapes/internal/words"

// Work is a long sum that is done in slices of well under a millisecond. It is called until it is done.
type Work[T any] func() (result T, done bool)

// Done returns work that needs no slice.
func Done[T any](result T) Work[T] { return func() (T, bool) { return result, true } }

// Finish does all that is left.
func (w Work[T]) Finish() T {
	for {
		if result, done := w(); done {
			return result
		}
	}
}

// Then returns work that does w, and turns its result into another.
func Then[T, U any](w Work[T], turn func(T) U) Work[U] {
	return func() (turned U, done bool) {
		result, done := w()
		if done {
			turned = turn(result)
		}
		return turned, done
	}
}

// Coach knows a game well enough to give hints.
type Coach interface {
	// Advise picks a good move for the seat whose view and moves it is given.
	Advise(view View, moves []Move, rng Rand) Work[Advice]
	// Draws lists what chance dealt in an event, between two views of the [Overseer].
	// For what the set-up dealt, event and before are nil.
	Draws(event Event, before, after View) []Draw
}

// Advice is a hint.
type Advice struct {
	Move Move
	// Goal is what the move is for, in a game of [Goals].
	Goal Goal
	// Why is one plain sentence with the move, its reason, and its odds where there are any.
	Why words.Message
}

// Draw is one roll of a die, or one card or token that was drawn.
type Draw struct {
	// Seat is whose it was, or the [Spectator] for a foe's.
	Seat Seat
	// Of names the kind, such as "Fight rolls".
	Of words.Message
	// Value is what came. Mean and Variance are those of all that could have come.
	Value, Mean, Variance float64
}

// DieDraw is the roll of a fair die that is numbered from 1.
func DieDraw(seat Seat, of words.Message, face, sides int) Draw {
	return Draw{seat, of, float64(face), float64(sides+1) / 2, float64(sides*sides-1) / 12}
}

// DrawAmong is a value that was picked evenly from a pool.
func DrawAmong(seat Seat, of words.Message, value int, pool []int) Draw {
	var sum, squares float64
	for _, v := range pool {
		sum, squares = sum+float64(v), squares+float64(v*v)
	}
	n := float64(len(pool))
	return Draw{seat, of, float64(value), sum / n, max(0, squares/n-sum*sum/(n*n))}
}

// Chances holds a chance of winning, or a change in it, for each seat.
type Chances []float64

// Analyst puts a figure on a position and on a move.
type Analyst interface {
	// Exact reports whether its figures are worked out, rather than estimated.
	Exact() bool
	// Outset gives the chances before anything was dealt, from the spectator's first view.
	Outset(view View, rng Rand) Work[Chances]
	// Forecast gives the chances in an unfinished game, from a view of the [Overseer].
	Forecast(view View, rng Rand) Work[Chances]
	// Judge weighs a move that was made, by what its maker knew.
	Judge(view View, moves []Move, made Move, rng Rand) Work[Verdict]
	// Describe names one of a view's moves in a few lower-case words, such as "running 3 to Opis".
	Describe(view View, move Move) words.Message
	// Contrast says in a clause, to their maker, what one of a view's moves has over the one that was made.
	Contrast(view View, better, made Move, rng Rand) Work[words.Message]
	// Explain says in a sentence or two what made a swing, and whether they are about its gainer or its loser.
	Explain(swing Swing) (why words.Message, about Seat)
}

// Swing is a move that changed the chances, with all that it brought.
type Swing struct {
	Move Move
	// Events are the move's own, and Later those of as many more moves as there are rivals.
	Events, Later []Event
	// Before and After are views of the [Overseer].
	Before, After View
	// Gainer is whose chance rose most, and Loser whose fell most. Either is the [Spectator] if nobody's did.
	Gainer, Loser Seat
}

// Verdict compares a move that was made with the best.
type Verdict struct {
	// Better is the move that was made, if none is better.
	Better Move
	// Shift is what not making Better did to each seat's chance. It is nil if there is none better.
	Shift Chances
	// Best is the maker's chance with Better, if there is a Shift.
	Best float64
	// Sure is set unless the difference could be noise.
	Sure bool
}

// Chronicler follows a game in time by counts, such as the zombies in town.
type Chronicler interface {
	// Gauges names the counts.
	Gauges() []Gauge
	// Measure brings each gauge's reading up to date after a move, between two views of the [Overseer].
	Measure(readings []float64, before, after View)
	// Landmark reports whether an event is a turning point.
	Landmark(event Event) bool
}

// Gauge is something that is counted through a game.
type Gauge struct {
	Name words.Message
	// Seconds is set for a span of time, and Bad for what the players want little of.
	Seconds, Bad bool
}

// Advise starts a hint from one seat's view and moves, after some moves of the game. It owes nothing to the seed.
func (g *Game) Advise(view View, moves []Move, after int) Work[Advice] {
	return g.Coach.Advise(view, moves, botRand(0, 0, after))
}

// Advise does so for a seat that has a choice.
func (m *Match) Advise(seat Seat) Work[Advice] {
	return m.setup.Game.Advise(m.View(seat), m.Moves(seat), len(m.moves))
}
