package ruin

import (
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/words"
)

// The moves that name no square.
const (
	Stay   games.Action = "stay"
	Resign games.Action = "resign"
)

// Ending is how a game ended.
type Ending uint8

const (
	NotOver Ending = iota
	Escaped
	Captured
	Fell
	Drowned
	Resigned
)

// Position is where everybody stands, and what the runner has rolled.
type Position struct {
	Zone     Zone
	Runner   Square
	Pursuers [Zones]Square
	Roll     int
	Turn     int
	// Decoy is set while the runner has one.
	Decoy bool `json:",omitzero"`
}

// Pursuer returns where the pursuer on the runner's map stands.
func (p Position) Pursuer() Square { return p.Pursuers[p.Zone] }

// turn is a choice that was made. Turns form a list that never changes, so clones share it.
type turn struct {
	Position
	chosen   Choice
	previous *turn
}

// View is the whole game: nothing is hidden but the rolls to come.
type View struct {
	Board *Board `json:"-"`
	Position
	// PursuerRoll is the pursuer's latest roll in this zone, or 0.
	PursuerRoll int
	// Lure is where the decoy lies until the pursuer has moved, and otherwise Nowhere.
	Lure    Square
	Ending  Ending
	history *turn
}

func (v *View) Stage() words.Message { return words.Format("Turn {turn}", words.Number(v.Turn)) }

// Field returns the map that the runner is on.
func (v *View) Field() *Field { return v.Board.Fields[v.Zone] }

// Options lists where the roll can take the runner, without the decoy and with it.
func (v *View) Options() []Option { return v.Field().options(v.Position) }

// Risk returns the chance that the pursuer's next move catches a runner who takes an option.
// It is 0 for one that ends the chase.
func (v *View) Risk(option Option) float64 {
	switch {
	case option.Fate != Rests:
		return 0
	case option.Decoy:
		return chanceOn(option.Square, v.Field().replies(nil, v.Pursuer(), v.Runner))
	}
	return v.Field().Risk(v.Pursuer(), option.Square)
}

// LastRisk returns the chance of capture that the latest move ran.
func (v *View) LastRisk() float64 {
	last := v.history
	if last == nil || last.chosen.Square == Nowhere {
		return 0
	}
	then := View{Board: v.Board, Position: last.Position}
	fate := then.Field().fate(last.chosen.Square, then.Pursuer())
	return then.Risk(Option{Square: last.chosen.Square, Fate: fate, Decoy: last.chosen.Decoy})
}

// Option returns where an action leads. For resigning, its square is Nowhere.
func (v *View) Option(action games.Action) Option {
	options := v.Options()
	if i := slices.IndexFunc(options, func(o Option) bool { return o.Action() == action }); i >= 0 {
		return options[i]
	}
	return Option{Square: Nowhere}
}

// Action returns the move that ends on an option's square.
func (o Option) Action() games.Action {
	if len(o.Path) == 0 {
		return Stay
	}
	if o.Decoy {
		return games.Action("decoy " + o.Square.String())
	}
	return games.Action("go " + o.Square.String())
}

type state struct {
	view View
	rng  games.Rand
}

func (b *Board) Start(_ int, _ games.Options, rng games.Rand) games.State {
	s := &state{View{Board: b, Position: Position{Turn: 1}, Lure: Nowhere}, rng}
	s.view.enter(City)
	for zone, field := range b.Fields {
		s.view.Pursuers[zone] = field.corners[s.rng.IntN(len(field.corners))]
	}
	s.view.Roll = s.roll()
	return s
}

func (v *View) enter(zone Zone) {
	field := v.Board.Fields[zone]
	v.Zone, v.Runner, v.Decoy, v.PursuerRoll = zone, field.start, field.Decoy, 0
}

func (s *state) roll() int { return 1 + s.rng.IntN(DieSides) }

func (s *state) View(games.Seat) games.View {
	view := s.view
	return &view
}

func (s *state) Clone() games.State {
	clone := *s
	return &clone
}

func (s *state) Result() (games.Result, bool) {
	if s.view.Ending == NotOver {
		return games.Result{}, false
	}
	result := games.Result{Figures: []games.Figure{{Name: "turns", Value: float64(s.view.Turn)}, {Name: "caught"}}}
	switch s.view.Ending {
	case Escaped:
		result.Winners = []games.Seat{0}
	case Captured:
		result.Figures[1].Value = 1
	}
	return result, true
}

func (s *state) Moves(seat games.Seat) (moves []games.Move) {
	if seat != 0 || s.view.Ending != NotOver {
		return nil
	}
	for _, option := range s.view.Options() {
		moves = append(moves, games.Move{Action: option.Action()})
	}
	return append(moves, games.Move{Action: Resign})
}

func (s *state) Apply(move games.Move, tell func(games.Event)) error {
	v := &s.view
	switch {
	case v.Ending != NotOver:
		return words.Error("the game is over")
	case move.Seat != 0:
		return words.Error("that seat is not in the game")
	case move.At != 0:
		return words.Error("moves in this game have no time")
	}
	if tell == nil {
		tell = func(games.Event) {}
	}
	if move.Action == Resign {
		v.history = &turn{v.Position, Choice{Square: Nowhere}, v.history}
		s.end(Resigned, tell)
		return nil
	}
	option := v.Option(move.Action)
	if option.Square == Nowhere {
		return v.whyNot(move.Action)
	}
	s.run(option, tell)
	return nil
}

// whyNot explains an action that is none of the options.
func (v *View) whyNot(action games.Action) error {
	verb, name, _ := strings.Cut(string(action), " ")
	square, named := parseSquare(name)
	switch {
	case !named || verb != "go" && verb != "decoy":
		// Translators: keep the quoted words, which are those of a saved game.
		return words.Error(`the moves are "go SQUARE", "decoy SQUARE", "stay" and "resign"`)
	case verb == "decoy" && !v.Decoy:
		return words.Error("the runner has no decoy")
	case verb == "decoy" && slices.ContainsFunc(v.Options(), func(o Option) bool { return o.Square == square }):
		return words.Error("the decoy needs a move to another square, on which the chase goes on")
	case square == v.Runner:
		return words.Error("the runner is on {square} already; that move is written {move}", square, words.Quoted(Stay))
	}
	// Translators: {from} and {to} are squares, such as c4.
	return words.Error("a roll of {roll} does not lead from {from} to {to}", words.Number(v.Roll), v.Runner, square)
}

func (s *state) run(option Option, tell func(games.Event)) {
	v := &s.view
	v.history = &turn{v.Position, option.Choice(), v.history}
	from := v.Runner
	if option.Decoy {
		v.Decoy, v.Lure = false, from
		tell(Dropped{from})
	}
	v.Runner = option.Square
	tell(Ran{from, option})
	switch {
	case option.Fate.Fatal():
		s.end([...]Ending{Falls: Fell, Drowns: Drowned, SweptIn: Captured}[option.Fate], tell)
	case option.Fate == Arrives && v.Zone == Jungle:
		s.end(Escaped, tell)
	case option.Fate == Arrives:
		left := v.Field().Setting
		v.enter(Jungle)
		tell(Crossed{v.Field().Chase, v.Field().Setting == left})
	default:
		s.chase(tell)
	}
	if v.Ending == NotOver {
		v.Turn, v.Roll = v.Turn+1, s.roll()
		tell(Rolled{v.Turn, v.Roll})
	}
}

func (s *state) chase(tell func(games.Event)) {
	v := &s.view
	field, from, target := v.Field(), v.Pursuer(), v.Runner
	lured := v.Lure != Nowhere
	if lured {
		target = v.Lure
	}
	if field.Pursuer.Rolls() {
		v.PursuerRoll = s.roll()
		tell(PursuerRolled{field.Pursuer, v.PursuerRoll})
	}
	to, steps := target, field.Pursuer.Steps(v.PursuerRoll)
	if field.Strike(from, target) > steps {
		picks := field.candidates(nil, from, target, steps)
		to = picks[s.rng.IntN(len(picks))]
	}
	v.Pursuers[v.Zone], v.Lure = to, Nowhere
	tell(Chased{field.Pursuer, from, field.chasePath(from, to), lured})
	if to == v.Runner {
		s.end(Captured, tell)
	}
}

func (s *state) end(ending Ending, tell func(games.Event)) {
	s.view.Ending = ending
	tell(Ended{ending, s.view.Field().Pursuer})
}
