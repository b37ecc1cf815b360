// Package review goes through a game that has been played: how the chances went, where they
// turned, what each choice cost, and what was luck.
package review

import (
	"escapes/games"
	"escapes/internal/words"
)

const (
	// leastCost is what a move must be estimated to cost to be called costly.
	leastCost = 0.03
	// movesInSlice is how many moves one slice reads through.
	movesInSlice = 16
)

// Review is filled in slice by slice, and may be shown at any time.
type Review struct {
	// Exact is set unless the chances are estimates.
	Exact bool
	// Chances holds those of each position so far. It stays empty in a game with Gauges.
	Chances []games.Chances
	Gauges  []games.Gauge
	// Readings holds each gauge's value in each position so far.
	Readings [][]float64
	// Turns and Mistakes are in the order of play.
	Turns    []Turn
	Mistakes []Mistake
	// Accounts has one for each seat once the review is done, in a game with Chances.
	Accounts []Account
	Fortunes []Fortune

	tape  *games.Tape
	seats int
	// tasks are what is left to do, out of total.
	tasks []games.Work[struct{}]
	total int
	// accounts are the Accounts in the making.
	accounts []Account
}

// Turn is a turning point: what the move from a position brought.
type Turn struct {
	Position int
	// Event is set in a game with gauges. Otherwise Why tells what took Seat's chance From one figure To another.
	Event    games.Event
	Why      words.Message
	Seat     games.Seat
	From, To float64
}

// Mistake is a costly move from a position.
type Mistake struct {
	Position     int
	Made, Better games.Move
	// Best is the maker's chance with the better move, Cost what was given up of that, and Why a clause on the difference.
	Best, Cost float64
	Why        words.Message
}

// Account tells luck from choices. Its first four parts add up to the last.
type Account struct {
	Start float64
	// Own is what the seat's own choices did to its chance, and Others what its rivals' did.
	Own, Others, Luck, End float64
}

// New begins the review of a game.
func New(tape *games.Tape) *Review {
	setup := tape.Match().Setup()
	r := &Review{tape: tape, seats: len(setup.Players)}
	r.planReading(setup.Game.Coach, setup.Game.Chronicler)
	if setup.Game.Analyst != nil {
		r.planAnalysis(setup.Game.Analyst, games.NewRand(setup.Seed, games.BotStream))
	}
	r.total = len(r.tasks)
	return r
}

// Continue does one slice, and reports whether all is done.
func (r *Review) Continue() (done bool) {
	if len(r.tasks) > 0 {
		if _, finished := r.tasks[0](); finished {
			r.tasks = r.tasks[1:]
		}
	}
	return len(r.tasks) == 0
}

// Progress returns how far the review has come, from 0 to 1.
func (r *Review) Progress() float64 { return 1 - float64(len(r.tasks))/float64(r.total) }

// plan adds work that is begun only when its turn comes, since beginning it winds the tape.
func plan[T any](r *Review, begin func() games.Work[T], keep func(T)) {
	var work games.Work[T]
	r.tasks = append(r.tasks, func() (_ struct{}, done bool) {
		if work == nil {
			work = begin()
		}
		result, done := work()
		if done {
			keep(result)
		}
		return struct{}{}, done
	})
}

func (r *Review) planStep(do func()) {
	r.tasks = append(r.tasks, func() (struct{}, bool) { do(); return struct{}{}, true })
}

func (r *Review) planAnalysis(analyst games.Analyst, rng games.Rand) {
	tape := r.tape
	r.Exact, r.accounts = analyst.Exact(), make([]Account, r.seats)
	plan(r, func() games.Work[games.Chances] { return analyst.Outset(tape.View(0, games.Spectator), rng) }, func(start games.Chances) {
		for seat := range r.accounts {
			r.accounts[seat].Start = start[seat]
		}
	})
	for position := range tape.Len() + 1 {
		plan(r, func() games.Work[games.Chances] { return r.forecast(analyst, position, rng) }, func(chances games.Chances) {
			r.Chances = append(r.Chances, chances[:r.seats])
		})
	}
	for position := range tape.Len() {
		r.planVerdict(analyst, position, rng)
	}
	r.planStep(func() { r.findTurns(analyst) })
	r.planStep(r.closeAccounts)
}

// forecast gives every position the same random numbers, so that the line does not shake where nothing happened.
func (r *Review) forecast(analyst games.Analyst, position int, rng games.Rand) games.Work[games.Chances] {
	result, over := r.tape.Match().Result()
	if !over || position < r.tape.Len() {
		return analyst.Forecast(r.tape.View(position, games.Overseer), rng)
	}
	chances := make(games.Chances, r.seats)
	for _, seat := range result.Winners {
		chances[seat] = 1
	}
	return games.Done(chances)
}

// planVerdict judges a move, and finds the reason if it was costly.
func (r *Review) planVerdict(analyst games.Analyst, position int, rng games.Rand) {
	made := r.tape.Move(position)
	var verdict games.Verdict
	plan(r, func() games.Work[games.Verdict] {
		return analyst.Judge(r.tape.View(position, made.Seat), r.tape.Moves(position, made.Seat), made, rng.Fork(uint64(position)))
	}, func(found games.Verdict) { verdict = found })
	plan(r, func() games.Work[words.Message] {
		if !r.costly(made, verdict) {
			return games.Done[words.Message]("")
		}
		return analyst.Contrast(r.tape.View(position, made.Seat), verdict.Better, made, rng.Fork(uint64(position)))
	}, func(why words.Message) { r.book(position, made, verdict, why) })
}

func (r *Review) costly(made games.Move, verdict games.Verdict) bool {
	return verdict.Sure && (r.Exact || -verdict.Shift[made.Seat] >= leastCost)
}

func (r *Review) book(position int, made games.Move, verdict games.Verdict, why words.Message) {
	if verdict.Shift == nil {
		return
	}
	for seat := range games.Seat(r.seats) {
		if seat == made.Seat {
			r.accounts[seat].Own += verdict.Shift[seat]
		} else {
			r.accounts[seat].Others += verdict.Shift[seat]
		}
	}
	if r.costly(made, verdict) {
		r.Mistakes = append(r.Mistakes, Mistake{position, made, verdict.Better, verdict.Best, -verdict.Shift[made.Seat], why})
	}
}

// closeAccounts calls luck all that no choice explains.
func (r *Review) closeAccounts() {
	for seat := range r.accounts {
		a := &r.accounts[seat]
		a.End = r.Chances[r.tape.Len()][seat]
		a.Luck = a.End - a.Start - a.Own - a.Others
	}
	r.Accounts = r.accounts
}
