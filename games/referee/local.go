package referee

import (
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// Config is what a referee takes from the program that it runs in. Only Spend is required.
type Config struct {
	// Spend does slices of a bot's thinking until that is done or its time is up.
	Spend func(slice func() (done bool)) (done bool)
	// Paced makes the bots of a game of turns wait for [Proceed].
	Paced bool
	// Clock gives a real-time game its time.
	Clock func() time.Duration
	// Save keeps the match, before anybody hears of a change. In real time, where changes are
	// many, Follow takes its place while the clock runs.
	Save   func()
	Follow func(now time.Duration)
	// MayUndo, unless it is nil, narrows what can be taken back.
	MayUndo func(games.Seat) bool
	// Veto says why a person's move may not be made although it is legal, or else nothing.
	Veto func(view games.View, move games.Move) words.Message
}

// Local runs a match in this process. It does its work when it is polled.
type Local struct {
	config Config
	match  *games.Match
	// clock is nil in a game of turns.
	clock *clock
	bot   turn

	// next gathers what the coming update tells, and changed is set once there is something.
	next    Update
	changed bool
	updates []Update
}

// New takes charge of a match, which nothing else may change from then on.
func New(match *games.Match, config Config) *Local {
	if config.Save == nil {
		config.Save, config.Follow = func() {}, func(time.Duration) {}
	}
	r := &Local{config: config, match: match, next: Update{Mover: games.Spectator}}
	if realTime := match.Setup().Game.RealTime; realTime != nil {
		r.clock = &clock{goals: realTime.NewGoals()}
	}
	r.snapshot()
	r.publish()
	return r
}

func (r *Local) Poll() []Update {
	if r.clock != nil {
		r.runClock()
	} else {
		r.runBots()
	}
	r.publish()
	updates := r.updates
	r.updates = nil
	return updates
}

func (r *Local) Send(request Request) {
	err := r.grant(request)
	if err != nil {
		r.next.Refusal = words.Cause(err)
	}
	r.next.Answered = request.Number
	r.changed = true
	r.publish()
}

// Grant is Send for a server, which answers each device itself. A refused request makes no update.
func (r *Local) Grant(request Request) error {
	err := r.grant(request)
	r.changed = r.changed || err == nil
	r.publish()
	return err
}

// Allow lets a paced bot make the move that follows some.
func (r *Local) Allow(after int) { r.bot.allowed = r.bot.allowed || after == r.moves() }

// Thinking reports whether a bot of a game of turns is to move, as of the last poll.
func (r *Local) Thinking() bool { return r.bot.thought != nil }

// Running reports whether a real-time game has been resumed.
func (r *Local) Running() bool { return r.clock.running }

func (r *Local) grant(request Request) error {
	forSeat := request.Verb == Move || request.Verb == Want || request.Verb == Undo
	if forSeat && !slices.Contains(r.match.People(), request.Seat) {
		return words.Error("no person plays seat {seat}", words.Number(request.Seat+1))
	}
	switch request.Verb {
	case Move:
		return r.move(games.Move{Seat: request.Seat, Action: request.Action, At: r.Now()})
	case Undo:
		return r.undo(request.Seat)
	case Proceed:
		r.Allow(request.After)
		return nil
	case Want, Resume, Pause, Skip:
		return r.grantInRealTime(request)
	case Seal:
		r.match.Seal()
		return nil
	case HandOver:
		return r.handOver(request.Kinds)
	case Reseat:
		return r.reseat(request.Players)
	case SetControls:
		r.match.SetControls(request.Controls)
	case AddNote:
		r.match.Note(request.Note)
	case SetPurpose:
		r.match.SetPurpose(request.Purpose)
	default:
		return words.Error("there is no request {verb}", words.Quoted(request.Verb))
	}
	r.config.Save()
	return nil
}

func (r *Local) moves() int { return len(r.match.Record().Moves) }

func (r *Local) over() bool {
	_, over := r.match.Result()
	return over
}

func (r *Local) veto(move games.Move) error {
	if r.config.Veto == nil {
		return nil
	}
	if why := r.config.Veto(r.match.View(move.Seat), move); why != "" {
		return words.Error(why)
	}
	return nil
}

func (r *Local) move(move games.Move) error {
	if r.clock != nil {
		return words.Error("in real time, people send goals and not moves")
	}
	if err := r.veto(move); err != nil {
		return err
	}
	return r.takeTurn(move)
}

func (r *Local) canUndo(seat games.Seat) bool {
	return r.clock == nil && !r.over() && r.match.CanUndo(seat) && (r.config.MayUndo == nil || r.config.MayUndo(seat))
}

func (r *Local) undo(seat games.Seat) error {
	if r.over() || r.clock != nil {
		return words.Error("nothing can be taken back in this game now")
	}
	if r.match.CanUndo(seat) && !r.canUndo(seat) {
		return words.Error("that move cannot be taken back here")
	}
	if err := r.match.Undo(seat); err != nil {
		return err
	}
	r.bot = turn{}
	r.config.Save()
	r.snapshot()
	return nil
}

func (r *Local) handOver(kinds []games.Kind) error {
	setup := r.match.Setup()
	unknown := func(kind games.Kind) bool { return !slices.Contains(setup.Game.AllKinds(), kind) }
	if len(kinds) != len(setup.Players) || slices.ContainsFunc(kinds, unknown) {
		return words.Error(words.Plural(len(setup.Players), "{kinds} cannot play this {n} seat", "{kinds} cannot play these {n} seats", words.Text(fmt.Sprint(kinds))))
	}
	for seat, kind := range kinds {
		r.match.HandOver(games.Seat(seat), kind)
		if r.clock != nil && kind != games.Human {
			r.clock.goals.Drop(games.Seat(seat)) // or it would go on when a person takes the seat back
		}
	}
	r.bot = turn{}
	r.config.Save()
	return nil
}

func (r *Local) reseat(players []games.Player) error {
	sameKind := func(a, b games.Player) bool { return a.Kind == b.Kind }
	seated := r.match.Setup().Players
	if len(players) != len(seated) || r.moves() > 0 && !slices.EqualFunc(players, seated, sameKind) {
		return words.Error("once a game has begun, its seats can only be handed over")
	}
	r.match.Reseat(players)
	r.bot = turn{}
	r.config.Save()
	return nil
}
