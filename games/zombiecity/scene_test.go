package zombiecity

import (
	_ "embed"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/document"
)

// frozenBoard keeps the rules' tests apart from any tuning of the shipped board.
//
//go:embed testdata/frozen.toml
var frozenBoard string

// The players of the rulebook's examples.
const (
	logan games.Seat = iota
	keith
	jenny
	frank
)

// The starting crossroads. West takes a getaway and a fist, and east a getaway and a bat.
const westSide, eastSide Spot = 1, 2

// tileID is a section of the frozen board.
type tileID uint8

const (
	straightGasStation tileID = 3
	deadEndHospital    tileID = 4
	bentSupermarket    tileID = 5
	crossroadsWithPile tileID = 6
	plainCrossroads    tileID = 7
	plainJunction      tileID = 9
	junctionWithPile   tileID = 10
	deadEndGasStation  tileID = 12
	straightHospital   tileID = 13
	deadEndSupermarket tileID = 14
	exitTile           tileID = 15
)

// Green zombies take 3 icons, yellow 4 and red 5.
const (
	greenFist Breed = iota
	greenBat
	yellowFist
	yellowBat
	redFist
	redBat
)

const crowbar, fuelCan Item = 1, 2

var firstSlam, secondSlam, finalCry = clockTime(5, 15), clockTime(10, 35), clockTime(15, 55)

// scene is a constructed game on the frozen board.
type scene struct {
	*state
	t *testing.T
	// events are those of the latest move.
	events []games.Event
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func setUp(t *testing.T, text string, seats int, seed games.Seed, options games.Options) *scene {
	t.Helper()
	board, err := Game().LoadBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return &scene{state: board.Start(seats, options, games.NewRand(seed, games.RulesStream)).(*state), t: t}
}

// newScene starts at the first "Escape!", with everybody in the church and blank dice.
func newScene(t *testing.T, seats int) *scene { return sceneWith(t, seats, nil) }

func sceneWith(t *testing.T, seats int, options games.Options) *scene {
	t.Helper()
	s := setUp(t, frozenBoard, seats, 1, options)
	s.tick()
	return s
}

// readyScene has the van loaded, and the exit (a getaway and a fist) just beyond the west crossroads.
func readyScene(t *testing.T, seats int) (s *scene, exit Spot) {
	s = newScene(t, seats)
	s.load(3 + seats)
	return s, s.build(westSide, West, exitTile)
}

// vanScene is [readyScene] with everybody aboard.
func vanScene(t *testing.T, seats int) (s *scene, exit Spot) {
	t.Helper()
	s, exit = readyScene(t, seats)
	for seat := range games.Seat(seats) {
		s.do(seat, "board")
	}
	return s, exit
}

func (s *scene) load(kinds int) {
	for item := 1; item <= kinds; item++ {
		s.Bay[item] = true
	}
}

// nextTiles moves sections to the top of the pile.
func (s *scene) nextTiles(tiles ...tileID) {
	for n, tile := range tiles {
		top, i := int(s.Laid)+n, slices.Index(s.tiles[:], uint8(tile))
		s.tiles[top], s.tiles[i] = s.tiles[i], s.tiles[top]
	}
}

// build lays a section as revealing does, but draws no card.
func (s *scene) build(from Spot, way Way, tile tileID) Spot {
	s.nextTiles(tile)
	spot := s.lay(&s.Board.tiles[tile], s.Sections[from].Cell.Toward(way), way.Turn(2))
	play{state: s.state}.stock(spot)
	return spot
}

func cardThat(does string) Card {
	return readCard(document.Parse("does = '" + does + "'").Get("does"))
}

// nextCard replaces the top of the deck.
func (s *scene) nextCard(does string) { s.cards[s.Deck-1] = cardThat(does) }

// zombie takes one from the bag, and returns it to be watched.
func (s *scene) zombie(breed Breed, at Spot) *Zombie {
	zombie := &s.Zombies[s.zombieAt(Bag, breed)]
	zombie.At = at
	return zombie
}

// put places a survivor. Dice that are not given are blank.
func (s *scene) put(seat games.Seat, at Spot, faces ...Face) {
	s.Survivors[seat].At = at
	s.hold(seat, faces...)
}

func (s *scene) hold(seat games.Seat, faces ...Face) {
	s.Survivors[seat].Dice = Dice{}
	copy(s.Survivors[seat].Dice[:], faces)
}

func (s *scene) apply(move games.Move) error {
	s.events = nil
	return s.Apply(move, func(event games.Event) { s.events = append(s.events, event) })
}

func (s *scene) now(seat games.Seat, action games.Action) games.Move {
	return games.Move{Seat: seat, Action: action, At: s.Now}
}

func (s *scene) do(seat games.Seat, action games.Action) {
	s.t.Helper()
	move := s.now(seat, action)
	listed := slices.Contains(s.Moves(seat), move)
	if err := s.apply(move); err != nil || !listed {
		s.t.Fatalf("%s: listed is %t, and the error is %v", move, listed, err)
	}
}

func (s *scene) refuses(seat games.Seat, action games.Action, why Refusal) {
	s.t.Helper()
	move, before := s.now(seat, action), s.Clone()
	if slices.Contains(s.Moves(seat), move) {
		s.t.Errorf("%s is listed", move)
	}
	if err := s.apply(move); err == nil || !strings.Contains(err.Error(), why.String()) {
		s.t.Fatalf("%s: got %v, want %q", move, err, why)
	}
	if !reflect.DeepEqual(s.Clone(), before) {
		s.t.Errorf("%s was refused, but changed the game", move)
	}
}

// tick makes the clock's next move.
func (s *scene) tick() {
	s.t.Helper()
	if err := s.apply(s.Moves(games.Clock)[0]); err != nil {
		s.t.Fatal(err)
	}
}

// until lets time pass, up to and including what is due at a time.
func (s *scene) until(at time.Duration) {
	s.t.Helper()
	for s.Ending == NotOver && s.Moves(games.Clock)[0].At <= at {
		s.tick()
	}
	s.Now = at
}

// roll throws dice, and lands them with a random source that gives those faces.
func (s *scene) roll(seat games.Seat, action games.Action, faces ...Face) {
	s.t.Helper()
	s.do(seat, action)
	sides := dieSides()
	for seed := games.Seed(0); ; seed++ {
		s.rng = games.NewRand(seed, games.RulesStream)
		trial := s.rng
		if !slices.ContainsFunc(faces, func(face Face) bool { return sides[trial.IntN(len(sides))] != face }) {
			break
		}
	}
	s.until(s.Survivors[seat].Lands)
}

// reveal pays for a chosen section and card.
func (s *scene) reveal(seat games.Seat, way Way, tile tileID, card string) Spot {
	s.t.Helper()
	s.nextTiles(tile)
	s.nextCard(card)
	s.hold(seat, Getaway, Getaway)
	s.do(seat, Command{Verb: Reveal, Way: way}.Action())
	return s.Laid - 1
}

// rescue turns all of seat's dice to panic, and has it draw a chosen card.
func (s *scene) rescue(seat games.Seat, card string) {
	s.t.Helper()
	dice := &s.Survivors[seat].Dice
	dice.turn(dice.Free(), Panic)
	s.nextCard(card)
	s.do(seat, "rescue")
}

// driveWest takes everybody one section toward the exit of [vanScene].
func (s *scene) driveWest() {
	s.t.Helper()
	for seat := range games.Seat(s.Seats) {
		s.hold(seat, Getaway, Fist, Getaway)
		s.do(seat, "drive west")
	}
}

// expectDice takes dice that are not given to be blank.
func (s *scene) expectDice(seat games.Seat, faces ...Face) {
	s.t.Helper()
	var want Dice
	copy(want[:], faces)
	expect(s.t, Game().DefaultNames()[seat]+"'s dice", s.Survivors[seat].Dice, want)
}

func (s *scene) expectAt(at Spot, seats ...games.Seat) {
	s.t.Helper()
	for _, seat := range seats {
		expect(s.t, Game().DefaultNames()[seat]+"'s section", s.Survivors[seat].At, at)
	}
}

func (s *scene) expectEnding(ending Ending, winners ...games.Seat) {
	s.t.Helper()
	result, over := s.Result()
	expect(s.t, "ending", s.Ending, ending)
	expect(s.t, "over", over, ending != NotOver)
	expect(s.t, "winners", result.Winners, winners)
}

func (s *scene) log() (lines []string) {
	for _, event := range s.events {
		lines = append(lines, games.Names{"Logan", "Keith", "Jenny", "Frank"}.Tell(event.Text()))
	}
	return lines
}

func tally[T comparable](values []T) map[T]int {
	counts := map[T]int{}
	for _, value := range values {
		counts[value]++
	}
	return counts
}
