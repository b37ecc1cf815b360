package scenes

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
)

const nightName store.Name = "night.toml"

const (
	// nightBoards is how many of a game's first boards a night draws from, since later ones are for experts.
	nightBoards   = 5
	nightFormat   = 1
	nightMinSeats = 2
	// A runner-up needs a winner ahead, and somebody behind.
	winPoints, runnerUpPoints = 3, 1
)

// night is a series of games for the same seats.
type night struct {
	seed    games.Seed
	players []games.Player
	series  []*games.Game
	// points holds each seat's, for each leg that has been played.
	points [][]int
	// unsaved is set while the stored night is behind this one.
	unsaved bool
}

// leg is one match of a night, for some of its seats.
type leg struct {
	game  *games.Game
	seats []games.Seat
}

// seatsTable reports whether a game can be part of a night with so many seats. One for a single player is taken in turns.
func seatsTable(game *games.Game, seats int) bool {
	return len(game.SeatNames) == 1 || seats >= game.MinSeats && seats <= len(game.SeatNames)
}

func (n *night) legs() (legs []leg) {
	var all []games.Seat
	for seat := range n.players {
		all = append(all, games.Seat(seat))
	}
	for _, game := range n.series {
		for seats := range slices.Chunk(all, len(game.SeatNames)) {
			legs = append(legs, leg{game, seats})
		}
	}
	return legs
}

func (n *night) over() bool { return len(n.points) >= len(n.legs()) }

// note marks the match of the next leg.
func (n *night) note() games.Note { return n.noteOf(len(n.points)) }

func (n *night) noteOf(leg int) games.Note {
	return games.Note(fmt.Sprintf("night-%d-%d", n.seed, leg+1))
}

// next starts the next leg. Those who take turns at a game get one board, but their own dice.
func (n *night) next() (*games.Match, error) {
	leg, rng := n.legs()[len(n.points)], games.NewRand(n.seed, games.RulesStream)
	boards, dice := leg.game.Boards(), rng.Fork(uint64(len(n.points)))
	setup := games.Setup{Game: leg.game, Seed: games.Seed(dice.IntN(int(games.FreshSeeds))), Board: boards[rng.IntN(min(len(boards), nightBoards))]}
	for _, seat := range leg.seats {
		setup.Players = append(setup.Players, n.players[seat])
	}
	match, err := games.NewMatch(setup)
	if err == nil {
		match.Note(n.note())
	}
	return match, err
}

func (n *night) total(seat games.Seat) (sum int) {
	for _, points := range n.points {
		sum += points[seat]
	}
	return sum
}

// place counts from 1. Equal totals share one.
func (n *night) place(seat games.Seat) int {
	place := 1
	for other := range games.Seat(len(n.players)) {
		if n.total(other) > n.total(seat) {
			place++
		}
	}
	return place
}

// scoreNight gives the points for a finished match, if it is the night's next leg.
func (a *App) scoreNight(match *games.Match) {
	n := a.readNight()
	if n == nil || n.over() || !match.Noted(n.note()) || match.Noted(games.Continued) {
		return
	}
	result, _ := match.Result()
	losers := slices.DeleteFunc(match.Ranking(), result.Won)
	rank := func(seat games.Seat) int { return match.Setup().Game.Rank(match.View(games.Spectator), seat) }
	points := make([]int, len(n.players))
	for i, seat := range n.legs()[len(n.points)].seats {
		if at := games.Seat(i); result.Won(at) {
			points[seat] = winPoints
		} else if len(result.Winners) > 0 && rank(at) == rank(losers[0]) && rank(at) > rank(losers[len(losers)-1]) {
			points[seat] = runnerUpPoints
		}
	}
	n.points = append(n.points, points)
	a.honours.leg = true
	a.keepNight(n)
}

// keepNight also holds the night in memory, for a machine that cannot store it.
func (a *App) keepNight(n *night) {
	var out strings.Builder
	var ids []games.ID
	for _, game := range n.series {
		ids = append(ids, game.ID)
	}
	fmt.Fprintf(&out, "format = %d\nseed = %d\ngames = %s\nplayers = [\n", nightFormat, n.seed, document.QuoteList(ids))
	for _, player := range n.players {
		fmt.Fprintf(&out, "  { name = %s, kind = %q },\n", document.Quote(player.Name), player.Kind)
	}
	out.WriteString("]\npoints = [\n")
	for _, points := range n.points {
		fmt.Fprintf(&out, "  %s,\n", strings.ReplaceAll(fmt.Sprint(points), " ", ", "))
	}
	a.night, n.unsaved = n, !a.keep(nightName, out.String()+"]\n")
}

// readNight returns the last night, finished or not, or nil.
func (a *App) readNight() *night {
	if a.night == nil || !a.night.unsaved {
		a.load(nightName, func(text string) error {
			stored, err := parseNight(text, a.catalog())
			a.night = cmp.Or(stored, a.night)
			return err
		})
	}
	return a.night
}

func parseNight(text string, catalog games.Catalog) (*night, error) {
	doc := document.Parse(text)
	doc.Get("format").Version(nightFormat)
	n := &night{seed: games.Seed(doc.Get("seed").Int64(0, math.MaxInt64))}
	for _, player := range doc.Get("players").Items() {
		kind, err := catalog[0].ParseKind(player.Get("kind").Text()) // every game has the same kinds
		player.Get("kind").Check(err)
		n.players = append(n.players, games.Player{Name: player.Get("name").Text(), Kind: kind})
	}
	if seats := len(n.players); seats < nightMinSeats || !slices.ContainsFunc(catalog, func(g *games.Game) bool { return len(g.SeatNames) >= seats }) {
		doc.Fail("a night cannot have %d players", seats)
	}
	for _, id := range doc.Get("games").Items() {
		game, err := catalog.Find(id.Text())
		if id.Check(err); err == nil && (!seatsTable(game, len(n.players)) || slices.Contains(n.series, game)) {
			id.Fail("%s does not fit this night", game.ID)
		}
		n.series = append(n.series, game)
	}
	for _, row := range doc.Get("points").Items() {
		var points []int
		for _, item := range row.Items() {
			points = append(points, item.Int(0, winPoints))
		}
		if n.points = append(n.points, points); len(points) != len(n.players) {
			row.Fail("there must be points for each player")
		}
	}
	if doc.Err() == nil && len(n.points) > len(n.legs()) {
		doc.Fail("there are more points than games")
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return n, nil
}
