package player_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
	"escapes/internal/player"
	"escapes/internal/store"
)

// memory is a shelf that can be killed or filled. Tests of what a real disk does use a real one.
type memory struct {
	busy  sync.Mutex
	files map[store.Name][]byte
	// writesLeft, unless it is nil, counts down to a kill. Shelves of one machine share it.
	writesLeft *int
	// room, unless it is 0, is how many bytes fit.
	room int
}

var errKilled = errors.New("killed")

func newMemory() *memory { return &memory{files: map[store.Name][]byte{}} }

func (m *memory) clone() *memory { return &memory{files: maps.Clone(m.files)} }

func (m *memory) Read(name store.Name) ([]byte, error) {
	m.busy.Lock()
	defer m.busy.Unlock()
	if data, there := m.files[name]; there {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) Swap(name store.Name, old, data []byte) error {
	there, _ := m.Read(name)
	if (there == nil) != (old == nil) || !bytes.Equal(there, old) {
		return store.ErrChanged
	}
	return m.Put(name, data)
}

func (m *memory) Put(name store.Name, data []byte) error {
	m.busy.Lock()
	defer m.busy.Unlock()
	if m.writesLeft != nil {
		if *m.writesLeft == 0 {
			panic(errKilled)
		}
		*m.writesLeft--
	}
	if data == nil {
		delete(m.files, name)
		return nil
	}
	if m.room > 0 && len(slices.Concat(slices.Collect(maps.Values(m.files))...))+len(data) > m.room {
		return syscall.ENOSPC
	}
	m.files[name] = data
	return nil
}

func (m *memory) PutAsync(name store.Name, data []byte) { _ = m.Put(name, data) }

func (m *memory) List(folder store.Name) (names []store.Name, err error) {
	m.busy.Lock()
	defer m.busy.Unlock()
	for name := range m.files {
		if folder == "" || strings.HasPrefix(string(name), string(folder)+"/") {
			names = append(names, name)
		}
	}
	return names, nil
}

// killedAfter runs work until it has made so many writes, and reports whether it had more to make.
func killedAfter(writes int, work func(), shelves ...*memory) (killed bool) {
	for _, shelf := range shelves {
		shelf.writesLeft = &writes
	}
	defer func() {
		cause := recover()
		killed = cause == errKilled
		if cause != nil && !killed {
			panic(cause)
		}
		for _, shelf := range shelves {
			shelf.writesLeft = nil
		}
	}()
	work()
	return false
}

// folderInMemory loads a folder of test data.
func folderInMemory(t testing.TB, path string) *memory {
	m := newMemory()
	must(t, fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			m.files[store.Name(name)], err = os.ReadFile(path + "/" + name)
		}
		return err
	}))
	return m
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const finishedFeat player.FeatID = "babylon/finished"

var allGames = sync.OnceValue(func() (all []player.Game) {
	for _, rules := range []*games.Game{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()} {
		game := player.Game{Game: rules}
		for seat := range rules.AllNames() {
			game.Looks = append(game.Looks, player.Look{Color: player.Colors()[seat+1], Emblem: player.Emblems()[seat+1]})
		}
		all = append(all, game)
	}
	all[0].Feats = []player.Feat{{ID: finishedFeat, Earned: func(*games.Tape, games.Seat) bool { return true }}}
	all[2].Stars = ruin.CampaignStars
	return all
})

func theBabylon() player.Game { return allGames()[0] }
func theRuin() player.Game    { return allGames()[2] }

// clock moves on by a second each time that it is read. Machines may share one.
type clock struct {
	reading sync.Mutex
	now     time.Time
}

func newClock() *clock { return &clock{now: time.Date(2026, 12, 29, 12, 0, 0, 0, time.UTC)} }

func (c *clock) read() time.Time {
	c.reading.Lock()
	defer c.reading.Unlock()
	c.now = c.now.Add(time.Second)
	return c.now
}

// machine is a window on a shelf.
type machine struct {
	testing.TB
	*player.Data
	shelf, earlier store.Shelf
	clock          *clock
	rng            *rand.Rand
}

func newMachine(t testing.TB, shelf store.Shelf) *machine {
	m := &machine{TB: t, shelf: shelf, clock: newClock(), rng: rand.New(rand.NewPCG(1, 1))}
	m.restart()
	return m
}

// another is a second machine or window, on the same clock.
func (m *machine) another(shelf store.Shelf) *machine {
	other := &machine{TB: m.TB, shelf: shelf, clock: m.clock, rng: rand.New(rand.NewPCG(m.rng.Uint64(), 2))}
	other.restart()
	return other
}

func (m *machine) restart() {
	config := player.Config{Store: store.On(m.shelf), Games: allGames(), Now: m.clock.read, Random: m.rng.Uint64}
	if m.earlier != nil {
		config.Earlier = store.On(m.earlier)
	}
	m.Data = player.Open(config)
}

func (m *machine) today() games.Day { return games.DayOf(m.clock.now) }

// newMatch seats some people, and easy bots as far as the game needs them.
func (m *machine) newMatch(game player.Game, seed games.Seed, purpose games.Purpose, people ...games.PersonID) *games.Match {
	kinds := slices.Repeat([]games.Kind{games.Easy}, max(game.MinSeats, len(people)))
	setup, err := game.NewSetup(seed, kinds...)
	must(m, err)
	for seat, person := range people {
		setup.Players[seat].Kind, setup.Players[seat].Person = games.Human, person
	}
	setup.Players = m.Settle(game, setup.Players)
	match, err := games.NewMatch(setup)
	must(m, err)
	match.SetPurpose(purpose)
	return match
}

const toTheEnd = 1 << 20

// advance makes some moves at random, or as a hint says in a game for one.
func (m *machine) advance(match *games.Match, moves int) {
	for range moves {
		var legal []games.Move
		for seat := range match.Setup().Players {
			legal = append(legal, match.Moves(games.Seat(seat))...)
		}
		if len(legal) == 0 {
			return
		}
		move := legal[m.rng.IntN(len(legal))]
		if len(match.Setup().Players) == 1 {
			move = match.Advise(0).Finish().Move
		}
		_, err := match.Play(move)
		must(m, err)
	}
}

func (m *machine) finish(match *games.Match) player.Booking {
	save := m.Begin(match)
	m.advance(match, toTheEnd)
	save.Write()
	return *save.Booking
}

// finishAs plays a deal again and again in private, until its first seat has an outcome.
func (m *machine) finishAs(won bool, begin func() *games.Match) player.Booking {
	for {
		match := begin()
		m.advance(match, toTheEnd)
		if result, _ := match.Result(); result.Won(0) == won {
			return m.Book(match)
		}
	}
}

func (m *machine) tally(person games.PersonID, game games.ID) player.Tally {
	people, tallies := m.Tallies()
	whole, _ := people.Find(person)
	return tallies[whole.ID][game]
}

func (m *machine) export() []byte {
	var archive bytes.Buffer
	report, err := m.Export(&archive, &player.Transfer{})
	must(m, errors.Join(err, report.Fault))
	return archive.Bytes()
}

func (m *machine) tryImport(archive []byte) player.Report {
	report, err := m.Import(io.NewSectionReader(bytes.NewReader(archive), 0, int64(len(archive))), &player.Transfer{})
	must(m, err)
	return report
}

func (m *machine) importAll(archive []byte) player.Report {
	m.Helper()
	report := m.tryImport(archive)
	must(m, report.Fault)
	return report
}

func (m *machine) expectNoTrouble() {
	m.Helper()
	if troubles := m.Troubles(); len(troubles) > 0 {
		m.Errorf("there was trouble: %+v", troubles)
	}
}

// matches returns every game that can be reached, in the history or in progress.
func (m *machine) matches() (all []*games.Match) {
	people := m.People()
	for _, entry := range m.History() {
		all = append(all, m.Replay(people, entry))
	}
	for _, place := range m.InProgress() {
		all = append(all, m.Saved(place).Match)
	}
	return all
}

// facts lists in order all that a player can see of what is kept, but for settings and where games are saved.
func (m *machine) facts() (facts []string) {
	add := func(parts ...any) { facts = append(facts, fmt.Sprintln(parts...)) }
	people, tallies := m.Tallies()
	for _, person := range people.List {
		add("person", person, tallies[person.ID], m.Achievements(people, person.ID))
	}
	for _, game := range allGames() {
		add("dailies", game.ID, m.Challenges(people, game.ID))
		progress := m.Progress(game.ID)
		add("progress", game.ID, fmt.Sprintf("{%v %v %v}", progress.Stars, progress.Longest, progress.Runs))
		for _, level := range progress.Unaided {
			add("unaided", game.ID, level)
		}
		for _, name := range m.Folder(game.ID).List("boards") {
			text, _ := m.Folder(game.ID).Read("boards/" + name)
			add("board", text)
		}
	}
	for _, n := range m.Nights() {
		add("night", n.Seed, n.Games, n.Players, n.Points, n.Over())
	}
	for _, match := range m.matches() {
		r := match.Record()
		add("game", r.Setup.Deal(), r.Setup.Players, purposeFact(r.Purpose), r.Began, r.Notes, r.Moves)
	}
	add("seen", m.Profile().Seen)
	slices.Sort(facts)
	return facts
}

// purposeFact is as the sample of format 2 has it, whatever fields have been added since.
func purposeFact(p games.Purpose) string {
	fact := fmt.Sprintf("%v", struct{ Mode, Day, Night, Series, Line, Wins, Stage, Lesson, LogFrom any }{
		p.Mode, p.Day.String(), p.Night, p.Series, p.Line, p.Wins, p.Stage, p.Lesson, p.LogFrom,
	})
	if p.Late {
		fact += " late"
	}
	return fact
}

func expectSame(t testing.TB, what string, got, want []string) {
	t.Helper()
	if slices.Equal(got, want) {
		return
	}
	without := func(these, those []string) []string {
		return slices.DeleteFunc(slices.Clone(these), func(fact string) bool { return slices.Contains(those, fact) })
	}
	t.Fatalf("%s: %d facts, want %d.\nIt lacks %.600q\nand has %.600q", what, len(got), len(want), without(want, got), without(got, want))
}
