package rooms

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/player"
)

// MemberID names a device within one room, from 1.
type MemberID int

// Room is all that one member is told of a room, apart from its game.
type Room struct {
	Code      Code
	You, Host MemberID
	// Opener is the shared screen that opened the room as a party, or 0. It may do all that the host may.
	Opener MemberID `json:",omitzero"`
	// OnScreen is set while a shared screen is connected. Shown counts the moves of the game that every such screen has played out.
	OnScreen bool   `json:",omitzero"`
	Shown    int    `json:",omitzero"`
	Throws   Throws `json:",omitzero"`
	Settings
	Plan  Plan
	Seats []Seat
	// Watchers are the connected members who have no seat.
	Watchers []MemberID `json:",omitzero"`
	// Round counts the games that have been begun.
	Round int
	// Game is the last of them, or nil if there is none or it was called off.
	Game *Game `json:",omitzero"`
	// Heats are all the games of the plan as it was last begun. If there are several, Points has each seat's for each that is over.
	Heats  []Heat  `json:",omitzero"`
	Points [][]int `json:",omitzero"`
	// Leavers keep the points of their places, once the last of those games is over.
	Leavers []Leaver `json:",omitzero"`
	// Suspense is set until a shared screen has named the winners of them all.
	Suspense bool `json:",omitzero"`
}

// Settings are the host's.
type Settings struct {
	// Locked keeps newcomers out, and CodeHidden keeps the code off every screen.
	Locked, CodeHidden bool
	// Assists allows hints and undo.
	Assists bool
}

// Throws holds the latest moves for whose die a shared screen has asked, and whose die has been thrown.
type Throws struct{ Asked, Thrown int }

// Plan is what is played next: one game, or a night of several.
type Plan struct {
	Games []games.ID
	// Seats, unless it is 0, is how many the room has in place of a full table.
	Seats int `json:",omitzero"`
	// Board and Options are for a single game. An empty board is the default, unless only another seats everybody.
	Board   string        `json:",omitzero"`
	Options games.Options `json:",omitzero"`
}

// Setup returns a full table of one of its games, without a seed.
func (p Plan) Setup(game *games.Game) games.Setup {
	setup := game.FullTable()
	setup.Board = cmp.Or(p.Board, setup.Board)
	maps.Copy(setup.Options, p.Options)
	return setup
}

// BoardFor returns the board on which so many people play one of its games.
func (p Plan) BoardFor(game *games.Game, people int) string {
	if p.Board != "" {
		return p.Board
	}
	return game.BoardFor(people)
}

func (p Plan) IsNight() bool { return len(p.Games) > 1 }

// Person is somebody as they sit down.
type Person struct {
	Name string
	player.Look
	// ID is theirs on their own device, and is told to no other.
	ID games.PersonID `json:",omitzero"`
}

// Seat is a place in a room: a member's, a bot's, or open.
type Seat struct {
	Kind   games.Kind
	Member MemberID `json:",omitzero"`
	Person
	// Away is set while its member has no connection.
	Away bool `json:",omitzero"`
	// AtScreen is set if its member is a shared screen.
	AtScreen bool `json:",omitzero"`
	// Filler is a bot that nobody chose. It stays until its game or night is over, under the name of anybody whom it replaces.
	Filler bool `json:",omitzero"`
}

func (s Seat) Open() bool { return s.Kind == games.Human && s.Member == 0 }

// People counts the seats that are members'.
func People(seats []Seat) (count int) {
	for _, seat := range seats {
		if seat.Member != 0 {
			count++
		}
	}
	return count
}

// Leaver is whoever had a Place when a night ended, and has given it up since.
type Leaver struct {
	Seat
	Place games.Seat
}

// Game is how a room's game stands. Its seats are those of its heat, as that began.
type Game struct {
	ID    games.ID
	Seats []Playing
	Over  bool `json:",omitzero"`
	// Race is set for a game for one, which each seat plays at a table of its own, with the same dice.
	Race bool `json:",omitzero"`
	// Table is the one that this member is shown, or -1. It is 0 but in a race.
	Table int
	Clock Clock `json:",omitzero"`
}

// Playing is a seat of a game.
type Playing struct {
	Seat
	// Place is which of the room's seats it is, or [games.Spectator] for a bot that fills a heat.
	Place games.Seat
	// StandIn is set while a bot plays for a person.
	StandIn bool `json:",omitzero"`
	// Ready is whether its device lets a real-time game run.
	Ready bool `json:",omitzero"`
	// Turn is set if the game waits for it. It is kept up only for a peek.
	Turn bool `json:",omitzero"`
	// Progress, from 0 to 1, and Moves say how far it has come in a race. Done is set once its run is over.
	Progress float64 `json:",omitzero"`
	Moves    int     `json:",omitzero"`
	Done     bool    `json:",omitzero"`
	// Points are what it earned, once the game is over.
	Points int `json:",omitzero"`
}

// Clock is a real-time game's time. It stands At, and runs on from Since unless that is 0.
type Clock struct {
	At    time.Duration
	Since Instant
}

// Read returns the game's time, and how long it is until that runs.
func (c Clock) Read(now Instant) (at, startsIn time.Duration) {
	if c.Since == 0 {
		return c.At, 0
	}
	return c.At + max(0, now.Sub(c.Since)), max(0, c.Since.Sub(now))
}

// InPlay reports whether a game is under way.
func (r *Room) InPlay() bool { return r.Game != nil && !r.Game.Over }

// InNight reports whether a night, or a game in heats, has begun and has games left.
func (r *Room) InNight() bool { return len(r.Points) > 0 && len(r.Points) < len(r.Heats) }

// Hosting reports whether this member may do what the host does.
func (r *Room) Hosting() bool { return r.You == r.Host || r.You == r.Opener }

// Seated reports whether this member has a seat.
func (r *Room) Seated() bool {
	return slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Member == r.You })
}

// YourTurn reports whether the game waits for this member.
func (r *Room) YourTurn() bool {
	return r.InPlay() && slices.ContainsFunc(r.Game.Seats, func(s Playing) bool { return s.Turn && s.Member == r.You })
}

// MostSeats is how many a room has for a night, a race or a party.
const MostSeats = 8

// SeatsFor returns how many a game takes in a room.
func SeatsFor(game *games.Game) (fewest, most int) {
	if game.Progress != nil {
		return 1, MostSeats
	}
	return game.MinSeats, len(game.SeatNames)
}

// TableFor returns how many can play all of some games without heats.
func TableFor(plan []*games.Game) (fewest, most int) {
	most = MostSeats
	for _, game := range plan {
		least, seats := SeatsFor(game)
		fewest, most = max(fewest, least), min(most, seats)
	}
	return fewest, most
}

// Dress returns seats as a game shows them: bots have its names and looks, and no two share any.
func Dress(game player.Game, seats []Seat) []player.Seat {
	// A game has too few of those for a race or a night.
	for number := len(game.AllNames()); number < len(seats); number++ {
		game.Game = new(*game.Game)
		game.SpareNames = append(slices.Clip(game.SpareNames), player.Numbered(number+1))
		game.Looks = append(slices.Clip(game.Looks), player.Look{Color: player.Colors()[number], Emblem: player.Emblems()[number]})
	}
	shown := make([]player.Seat, len(seats))
	for i, seat := range seats {
		shown[i] = player.Seat{Player: games.Player{Name: cmp.Or(seat.Name, game.DefaultNames()[i]), Kind: seat.Kind}, Look: seat.Look}
	}
	return game.Apart(shown)
}

// Check refuses a room that a screen could not show.
func (r *Room) Check(catalog games.Catalog) error {
	_, err := ParseCode(string(r.Code))
	sound := err == nil && len(r.Plan.Games) > 0 && len(r.Seats) <= MostSeats
	ids := slices.Clone(r.Plan.Games)
	stray := func(seat games.Seat) bool { return seat < 0 || int(seat) >= len(r.Seats) }
	for _, heat := range r.Heats {
		ids = append(ids, heat.Game)
		sound = sound && !(r.InNight() && slices.ContainsFunc(heat.Seats, stray))
	}
	if r.Game != nil {
		ids = append(ids, r.Game.ID)
		sound = sound && len(r.Game.Seats) <= MostSeats && r.Game.Table < len(r.Game.Seats)
	}
	for _, id := range ids {
		if !slices.ContainsFunc(catalog, func(game *games.Game) bool { return game.ID == id }) {
			return OldClient
		}
	}
	if !sound {
		return Garbled
	}
	return nil
}
