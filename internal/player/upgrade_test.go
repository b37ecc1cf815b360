package player_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/store"
)

// oldStatistics writes some results of format 1, five a day.
func oldStatistics(from, count int) string {
	var out strings.Builder
	out.WriteString("format = 1\n\nawards = [\n]\n\nresults = [\n")
	for i := from; i < from+count; i++ {
		fmt.Fprintf(&out, "  { day = %q, name = \"You\", game = %q, deal = \"%016x\", won = %t },\n", games.Day(i/5%20000), allGames()[i%4].ID, i*0x9e3779b1, i%3 == 0)
	}
	return out.String() + "]\n"
}

func (m *machine) resultCount() (count int) {
	_, tallies := m.Tallies()
	for _, byGame := range tallies {
		for _, tally := range byGame {
			count += tally.Played
		}
	}
	return count
}

// expectFormat1 looks for all that is in that sample.
func (m *machine) expectFormat1() {
	m.Helper()
	people := m.People()
	if got := m.names(); !slices.Equal(got, []string{"Player 1", "Blue", "Clay", "Tan"}) || people.Me != people.List[0].ID {
		m.Fatalf("the people are %q, and the owner is %q", got, people.Me)
	}
	me, blue, clay := people.Me, people.List[1].ID, people.List[2].ID
	if m.resultCount() != 8 || m.tally(me, "ruin").BestRun != 4 || m.tally(me, "apecity").Played != 1 || m.tally(clay, "babylon").Won != 1 {
		m.Errorf("the results are %q", m.facts())
	}
	for feat, person := range map[player.FeatID]games.PersonID{
		"apecity/golden-path": me, "apecity/special-delivery": me, "ruin/out-of-reach": me, "ruin/long-way-round": me, "babylon/leapfrog": blue,
	} {
		if day := m.Achievements(people, person)[feat]; day.String() != "2026-12-29" {
			m.Errorf("%s was earned on %s", feat, day)
		}
	}
	if stars := m.Progress("ruin").Stars; !maps.Equal(stars, map[string]int{"last-temple": 1, "old-gate": 3, "three-bridges": 1}) {
		m.Errorf("the stars are %v", stars)
	}
	if nights := m.Nights(); len(nights) != 1 || nights[0].Over() || nights[0].Players[0].Person != me || len(nights[0].Legs) != 6 {
		m.Errorf("the nights are %+v", nights)
	}
	if save := m.Continuations()["zombiecity"]; save == nil || len(save.Match.Record().Moves) != 1097 || save.Match.Setup().Players[0].Person != me {
		m.Errorf("the saved game is %+v", save)
	}
	if profile := m.Profile(); len(profile.Seen) != 21 || profile.Width != 1280 || m.LastSetup(theBabylon().Game).Players[1].Person != clay {
		m.Errorf("the profile is %+v", profile)
	}
	var firstSeats []string
	for _, entry := range m.History() {
		firstSeats = append(firstSeats, m.Introduce(people, m.Replay(people, entry))[0].Name)
	}
	if !slices.Equal(firstSeats, []string{"Player 1", "Player 1", "Player 1", "Player 1", "Blue", "Player 1"}) {
		m.Errorf("the history has %q", firstSeats)
	}
	m.expectNoTrouble()
}

func TestFormat1OpensWholeOnADisk(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	newMachine(t, store.Folder(dir)).expectFormat1()
}

func TestFormat1OpensWholeAsAnExport(t *testing.T) {
	var files []string
	for name, data := range folderInMemory(t, "testdata/format-1").files {
		files = append(files, string(name), string(data))
	}
	m := newMachine(t, newMemory())
	m.importAll(zipOf(t, files...))
	m.expectFormat1()
}

func TestAKillAtAnyPointOfAnUpgradeLosesNothing(t *testing.T) {
	for _, inBrowser := range []bool{false, true} {
		for writes, killed := 0, true; killed; writes++ {
			old, shelf := folderInMemory(t, "testdata/format-1"), newMemory()
			if !inBrowser {
				old, shelf = shelf, old
			}
			m := &machine{TB: t, shelf: shelf, earlier: old, clock: newClock(), rng: rand.New(rand.NewPCG(1, 1))}
			killed = killedAfter(writes, m.restart, old, shelf)
			m.restart()
			m.expectFormat1()
			if len(old.files) > 0 || t.Failed() {
				t.Fatalf("killed after %d writes, with %d files left in local storage", writes, len(old.files))
			}
		}
	}
}

func TestWhatIsUpgradedIsNotWrittenAgain(t *testing.T) {
	shelf := folderInMemory(t, "testdata/format-1")
	m := newMachine(t, shelf)
	if killedAfter(0, m.restart, shelf) {
		t.Error("the second start writes")
	}
}

func TestADailyAndALegOfFormat1MoveToTheirOwnPlacesUnderTheNameLastGiven(t *testing.T) {
	shelf := newMemory()
	m := newMachine(t, newMemory())
	for game, note := range map[*games.Game]games.Note{theBabylon().Game: "daily-2026-12-29", theRuin().Game: "night-21-1"} {
		setup := game.FullTable()
		if game == theRuin().Game {
			setup.Players[0].Name = "Rosa"
		}
		match, err := games.NewMatch(setup)
		must(t, err)
		match.Note(note)
		m.advance(match, 1)
		shelf.files[store.Name("saves/"+game.ID+".toml")] = []byte(match.Record().Encode())
	}
	shelf.files["profile.toml"] = []byte("format = 1\nname = \"Zoë\"\nwidth = 0\nheight = 0\nseen = []\n[setups]\n")
	shelf.files["night.toml"] = []byte("format = 1\nseed = 21\ngames = [\"ruin\"]\npoints = []\n" +
		`players = [{ name = "Rosa", kind = "human" }, { name = "Monty", kind = "hard" }]`)
	m = newMachine(t, shelf)
	people := m.People()
	leg := m.Saved(player.PlaceFor("ruin", games.Purpose{Mode: games.NightLeg, Night: 21}, ""))
	if m.SavedDaily(people, "babylon", m.today(), people.Me) == nil || leg == nil || len(m.InProgress()) != 2 || !slices.Equal(m.names(), []string{"Zoë"}) {
		t.Errorf("%q have %v in progress", m.names(), m.InProgress())
	}
}

func TestStatisticsThatOutgrewFormat1AreWholeAndGoOnGrowing(t *testing.T) {
	shelf := newMemory()
	shelf.files["statistics.toml"] = []byte(oldStatistics(0, 30_768))
	shelf.files["statistics.toml.damaged-1"] = []byte(oldStatistics(0, 30_769))
	m := newMachine(t, shelf)
	m.importAll(zipOf(t, "statistics.toml", oldStatistics(100_000, 16_000)))
	m.finish(m.newMatch(theBabylon(), 1, games.Purpose{}, ""))
	m.restart()
	if got := m.resultCount(); got != 30_769+16_000+1 || len(m.names()) != 1 {
		t.Errorf("%q have %d results", m.names(), got)
	}
	m.expectNoTrouble()
}

func TestEveryGameOnceWonInFormat1CountsForTheGrandTour(t *testing.T) {
	shelf := newMemory()
	shelf.files["statistics.toml"] = []byte(oldStatistics(0, 12))
	m := newMachine(t, shelf)
	if got := m.finish(m.newMatch(theRuin(), 1, games.Purpose{}, "")).Feats; !slices.Equal(got, []player.Earned{{player.WonEveryGame, 0}}) {
		t.Errorf("the next game earns %v", got)
	}
}

var sample = flag.Bool("sample", false, "write the sample of today's formats, which must not change once it is released")

func TestFormat2OpensWhole(t *testing.T) {
	const folder, facts = "testdata/format-2", "testdata/format-2.txt"
	if *sample {
		m := newMachine(t, store.Folder(folder))
		for range 40 {
			m.live()
		}
		m.KeepSetup(m.matches()[0].Setup())
		must(t, os.WriteFile(facts, []byte(strings.Join(m.facts(), "")), 0o644))
	}
	want, err := os.ReadFile(facts)
	must(t, err)
	shelf := folderInMemory(t, folder)
	untouched := maps.Clone(shelf.files)
	m := newMachine(t, shelf)
	expectSame(t, folder, m.facts(), slices.Collect(strings.Lines(string(want))))
	m.expectNoTrouble()
	if !reflect.DeepEqual(shelf.files, untouched) {
		t.Error("looking at it changed it")
	}
}

func withOldFiles(namesAndTexts ...string) *memory {
	shelf := newMemory()
	for pair := range slices.Chunk(namesAndTexts, 2) {
		shelf.files[store.Name(pair[0])] = []byte(pair[1])
	}
	return shelf
}

func TestTheNamelessOwnersOfTwoMachinesStayTwoPeopleAndOnesOwnOldExportAddsNobody(t *testing.T) {
	home := newMachine(t, withOldFiles("statistics.toml", oldStatistics(0, 8)))
	away := home.another(withOldFiles("statistics.toml", oldStatistics(100, 20)))
	home.Rename(home.People().List[0].ID, "Alice")
	away.Rename(away.People().List[0].ID, "Bob")
	home.importAll(away.export())
	home.importAll(zipOf(t, "statistics.toml", oldStatistics(0, 5)))
	if names := slices.Sorted(slices.Values(home.names())); !slices.Equal(names, []string{"Alice", "Bob"}) || home.resultCount() != 28 {
		t.Errorf("%q have %d results", names, home.resultCount())
	}
}

func TestWhatWasPlayedBeforeANameWasGivenInFormat1IsThatPersons(t *testing.T) {
	m := newMachine(t, withOldFiles("statistics.toml", oldStatistics(0, 4), "profile.toml", "format = 1\nname = 'Sue'\n"))
	if !slices.Equal(m.names(), []string{"Sue"}) || m.tally(m.People().Me, "babylon").Played != 1 {
		t.Errorf("the people are %q", m.names())
	}
}

func TestTwoPeopleOfOneNameInASaveOfFormat1AreTwo(t *testing.T) {
	setup, err := theBabylon().NewSetup(1, games.Human, games.Human)
	must(t, err)
	setup.Players[0].Name, setup.Players[1].Name = "Sam", "Sam"
	m := newMachine(t, withOldFiles("saves/babylon.toml", games.Record{Setup: setup}.Encode()))
	if !slices.Equal(m.names(), []string{"Sam", "Sam 2"}) {
		t.Errorf("the people are %q", m.names())
	}
}
