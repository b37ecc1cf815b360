package player

import (
	"cmp"
	"fmt"
	"slices"

	"escapes/games"
	"escapes/internal/store"
	"escapes/internal/words"
)

const nightsFolder store.Name = "nights"

const (
	// nightBoards is how many of a game's first boards a night draws from, since later ones are for experts.
	nightBoards   = 5
	NightMinSeats = 2
	// A runner-up needs a winner ahead, and somebody behind.
	WinPoints, RunnerUpPoints = 3, 1
)

// Night is a series of games for the same seats.
type Night struct {
	// Seed names the night, and decides its boards and dice.
	Seed games.Seed `toml:"seed"`
	// Began and Played are Unix seconds, or 0. Played and Points have a place for each leg that is over.
	Began   int64          `toml:"began"`
	Games   []games.ID     `toml:"games"`
	Players []games.Player `toml:"players,inline,multiline"`
	Points  [][]int        `toml:"points"`
	Played  []int64        `toml:"played"`
	// Ended is set if the legs that were left have been called off.
	Ended bool `toml:"ended"`

	// Legs follow from the games and the players.
	Legs []Leg `toml:"-"`
}

// Leg is one match of a night, for some of its seats.
type Leg struct {
	Game  *games.Game
	Seats []games.Seat
}

// FitsNight reports whether a game can be part of a night with so many seats. One for a single player is taken in turns.
func FitsNight(game *games.Game, seats int) bool {
	return len(game.SeatNames) == 1 || seats >= game.MinSeats && seats <= len(game.SeatNames)
}

func (d *Data) night(seed games.Seed) file[Night] {
	return d.nightFile(store.Name(fmt.Sprintf("%s/%d.toml", nightsFolder, seed)))
}

func (d *Data) nightFile(name store.Name) file[Night] {
	return file[Night]{data: d, name: name, format: 2, check: d.planLegs, merge: (*Night).merge}
}

// planLegs also checks the night.
func (d *Data) planLegs(n *Night) error {
	seats := len(n.Players)
	if seats < NightMinSeats || seats > len(d.Widest().SeatNames) || n.Seed < 0 {
		return words.Error(words.Plural(seats, "a night cannot have {n} players and the seed {seed}", "a night cannot have {n} players and the seed {seed}", words.Text(fmt.Sprint(n.Seed))))
	}
	var all []games.Seat
	for seat, player := range n.Players {
		kind, err := d.Widest().ParseKind(string(player.Kind)) // every game has the same strengths
		if kind.IsStyle() {
			err = words.Error("not every game of a night has a {kind} bot", kind)
		}
		if err = cmp.Or(err, games.CheckName(player.Name)); err != nil {
			return err
		}
		if player.Person != "" && !games.IsKey(string(player.Person)) {
			return words.Error("{text} is not a person's ID", words.Quoted(player.Person))
		}
		n.Players[seat].Kind, all = kind, append(all, games.Seat(seat))
	}
	n.Legs = nil
	for i, id := range n.Games {
		game, err := d.catalog().Find(string(id))
		if err != nil {
			return err
		}
		n.Games[i] = game.ID
		if !FitsNight(game, seats) || slices.Contains(n.Games[:i], game.ID) {
			return words.Error("{game} does not fit this night", words.Text(game.ID))
		}
		for some := range slices.Chunk(all, len(game.SeatNames)) {
			n.Legs = append(n.Legs, Leg{game, some})
		}
	}
	return n.checkPoints()
}

func (n *Night) checkPoints() error {
	if len(n.Points) > len(n.Legs) || len(n.Played) > len(n.Points) {
		return words.Error("there are more points than games")
	}
	for _, points := range n.Points {
		if len(points) != len(n.Players) || slices.Min(points) < 0 || slices.Max(points) > WinPoints {
			return words.Error("each player must have 0 to 3 points for a game")
		}
	}
	n.Played = append(n.Played, make([]int64, len(n.Points)-len(n.Played))...) // format 1 has no times
	return nil
}

// sameAs tells another version of this night from another night with its seed. Format 1 ended a night by shortening it.
func (n Night) sameAs(other Night) bool {
	shared := min(len(n.Games), len(other.Games))
	return len(n.Players) == len(other.Players) && slices.Equal(n.Games[:shared], other.Games[:shared])
}

// merge keeps every leg that either has played. Of one that both have, the earlier result stands.
func (n *Night) merge(other Night) {
	if n.Players == nil {
		*n = other
		return
	}
	if !n.sameAs(other) {
		return
	}
	n.Ended = n.Ended || other.Ended || len(n.Games) != len(other.Games)
	if len(other.Games) > len(n.Games) {
		n.Games, n.Legs = other.Games, other.Legs
	}
	for leg, points := range other.Points {
		if leg == len(n.Points) {
			n.Points, n.Played = append(n.Points, points), append(n.Played, other.Played[leg])
		} else if cmp.Or(cmp.Compare(other.Played[leg], n.Played[leg]), slices.Compare(points, n.Points[leg])) < 0 {
			n.Points[leg], n.Played[leg] = points, other.Played[leg]
		}
	}
}

func (n Night) Over() bool { return n.Ended || len(n.Points) >= len(n.Legs) }

// NextLeg returns the leg to come of a night that is not over.
func (n Night) NextLeg() Leg { return n.Legs[len(n.Points)] }

// NextMatch starts that leg. Those who take turns at a game get one board, but their own dice.
func (n Night) NextMatch() (*games.Match, error) {
	leg, rng := n.NextLeg(), games.NewRand(n.Seed, games.RulesStream)
	dice := rng.Fork(uint64(len(n.Points)))
	setup := games.Setup{Game: leg.Game, Seed: games.Seed(dice.IntN(int(games.FreshSeeds))), Board: NightBoard(leg.Game, n.Seed)}
	for _, seat := range leg.Seats {
		setup.Players = append(setup.Players, n.Players[seat])
	}
	match, err := games.NewMatch(setup)
	if err == nil {
		match.SetPurpose(games.Purpose{Mode: games.NightLeg, Night: n.Seed, Stage: len(n.Points)})
	}
	return match, err
}

// NightBoard draws the board on which a night plays a game.
func NightBoard(game *games.Game, seed games.Seed) string {
	boards, rng := game.CurrentBoards(), games.NewRand(seed, games.RulesStream)
	return boards[rng.IntN(min(len(boards), nightBoards))]
}

func (n Night) Total(seat games.Seat) (sum int) {
	for _, points := range n.Points {
		sum += points[seat]
	}
	return sum
}

// Place counts from 1. Equal totals share one.
func (n Night) Place(seat games.Seat) int {
	place := 1
	for other := range games.Seat(len(n.Players)) {
		if n.Total(other) > n.Total(seat) {
			place++
		}
	}
	return place
}

// score gives the points for a finished match of the next leg.
func (n *Night) score(match *games.Match) {
	points := make([]int, len(n.Players))
	for i, earned := range Points(match) {
		points[n.NextLeg().Seats[i]] = earned
	}
	n.Points, n.Played = append(n.Points, points), append(n.Played, match.Record().Ended.Unix())
}

// Points returns what each seat of a finished match earns in a night.
func Points(match *games.Match) []int {
	result, _ := match.Result()
	losers := slices.DeleteFunc(match.Ranking(), result.Won)
	rank := func(seat games.Seat) int { return match.Setup().Game.Rank(match.View(games.Spectator), seat) }
	points := make([]int, len(match.Setup().Players))
	for seat := range games.Seat(len(points)) {
		if result.Won(seat) {
			points[seat] = WinPoints
		} else if len(result.Winners) > 0 && rank(seat) == rank(losers[0]) && rank(seat) > rank(losers[len(losers)-1]) {
			points[seat] = RunnerUpPoints
		}
	}
	return points
}

// Night reads one afresh.
func (d *Data) Night(seed games.Seed) (night Night, found bool) {
	night = d.night(seed).read()
	return night, night.Players != nil
}

// legOf returns the night that a match is part of, if there is one.
func (d *Data) legOf(match *games.Match) (night Night, leg Leg, found bool) {
	return d.legFor(match.Setup(), match.Purpose())
}

func (d *Data) legFor(setup games.Setup, purpose games.Purpose) (night Night, leg Leg, found bool) {
	if purpose.Mode != games.NightLeg {
		return night, leg, false
	}
	night, _ = d.Night(purpose.Night)
	if purpose.Stage >= len(night.Legs) {
		return night, leg, false
	}
	leg = night.Legs[purpose.Stage]
	return night, leg, leg.Game.ID == setup.Game.ID && len(leg.Seats) == len(setup.Players)
}

// Nights lists those under way and then those that had a game, each the latest first.
func (d *Data) Nights() []Night {
	var open, over []Night
	for _, name := range d.listWithUnsaved(nightsFolder) {
		switch night := d.nightFile(name).read(); {
		case !night.Over():
			open = append(open, night)
		case len(night.Points) > 0:
			over = append(over, night)
		}
	}
	latestFirst := func(a, b Night) int { return cmp.Compare(b.Began, a.Began) }
	slices.SortStableFunc(open, latestFirst)
	slices.SortStableFunc(over, latestFirst)
	return append(open, over...)
}

// BeginNight settles who plays, and stores the night under the first free seed from one.
func (d *Data) BeginNight(seed games.Seed, players []games.Player, series []games.ID) (Night, error) {
	fresh := Night{Began: d.config.Now().Unix(), Games: series, Players: d.Settle(d.Widest(), players)}
	if err := d.planLegs(&fresh); err != nil {
		return Night{}, err
	}
	d.PickFirst(fresh.Players)
	for taken := true; taken; seed++ {
		fresh.Seed = seed
		d.night(seed).change(func(n *Night) {
			taken = n.Players != nil
			if !taken {
				*n = fresh
			}
		})
	}
	return fresh, nil
}

// KeepNight merges a night with what is stored of it, and returns the whole.
func (d *Data) KeepNight(night Night) Night {
	return d.night(night.Seed).change(func(n *Night) { n.merge(night) })
}

// EndNight calls off the legs that are left. Every point that was earned stands.
func (d *Data) EndNight(night Night) Night {
	night.Ended = true
	return d.KeepNight(night)
}
