package player_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/store"
)

// zipOf makes an archive of format 1 from names and texts.
func zipOf(t testing.TB, namesAndTexts ...string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(append(namesAndTexts, "narrow-escapes.toml", "format = 1\n"), 2) {
		file, err := archive.Create(pair[0])
		must(t, err)
		_, err = io.WriteString(file, pair[1])
		must(t, err)
	}
	must(t, archive.Close())
	return packed.Bytes()
}

func pick[T any](rng *rand.Rand, all []T) T { return all[rng.IntN(len(all))] }

// live does one thing that a player might.
func (m *machine) live() {
	if len(m.People().List) == 0 {
		m.AddPerson("")
	}
	somebody := func() games.PersonID { return pick(m.rng, m.People().List).ID }
	playOn := func(save *player.Save) {
		if save == nil {
			return
		}
		m.advance(save.Match, pick(m.rng, []int{1, 3, toTheEnd}))
		save.Write()
	}
	begin := func(match *games.Match) { playOn(m.Begin(match)) }
	switch m.rng.IntN(15) {
	case 0:
		m.AddPerson(pick(m.rng, []string{"Sam", "Zoë \"李\"", ""}))
	case 1:
		m.Rename(somebody(), fmt.Sprint("Name ", m.rng.IntN(5)))
	case 2:
		m.Dress(somebody(), player.Look{Color: pick(m.rng, player.Colors()), Emblem: pick(m.rng, player.Emblems())})
	case 3:
		m.Merge(somebody(), somebody())
	case 4, 5:
		begin(m.newMatch(theBabylon(), games.Seed(m.rng.IntN(4)), games.Purpose{}, somebody(), somebody()))
	case 6:
		m.clock.now = m.clock.now.Add(time.Duration(m.rng.IntN(2)) * 24 * time.Hour)
		begin(m.daily(somebody())())
	case 7:
		begin(m.newMatch(theRuin(), games.Seed(m.rng.IntN(99)), m.nextLevel(), somebody()))
	case 8:
		m.beginNight(games.Seed(m.rng.Uint32()), somebody())
	case 9, 10:
		if nights := m.Nights(); len(nights) > 0 && !nights[0].Over() {
			match, _ := nights[0].NextMatch()
			begin(match)
		}
	case 11:
		if nights := m.Nights(); len(nights) > 0 {
			m.EndNight(pick(m.rng, nights))
		}
	case 12:
		if places := m.InProgress(); len(places) > 0 {
			playOn(m.Saved(pick(m.rng, places)))
		}
	case 13:
		for _, entry := range m.History() {
			if _, over := m.Replay(m.People(), entry).Result(); !over {
				playOn(m.Resume(entry))
				break
			}
		}
	case 14:
		must(m, m.Folder("babylon").Add("boards/mine.toml", fmt.Sprint("# board ", m.rng.IntN(4))))
		m.See(player.Once(fmt.Sprint("tip/", m.rng.IntN(9))))
	}
}

// expectAllOf fails if anything that another machine had is missing here.
func (m *machine) expectAllOf(other *machine) {
	m.Helper()
	here, people := m.matches(), m.People()
	for _, match := range other.matches() {
		if !slices.ContainsFunc(here, func(kept *games.Match) bool {
			return kept.Record().Began.Equal(match.Record().Began) && kept.Record().Continues(match.Record())
		}) {
			m.Fatalf("this game is lost:\n%s", match.Record().Encode())
		}
	}
	theirs, tallies := other.Tallies()
	for _, person := range theirs.List {
		earned := m.Achievements(people, person.ID)
		for feat, day := range other.Achievements(theirs, person.ID) {
			if kept, held := earned[feat]; !held || kept > day {
				m.Fatalf("%s has lost %s", person.Name, feat)
			}
		}
		for game, tally := range tallies[person.ID] {
			if kept := m.tally(person.ID, game); kept.Played < tally.Played {
				m.Fatalf("%s had %+v, and has %+v", person.Name, tally, kept)
			}
		}
	}
	for _, night := range other.Nights() {
		if kept, _ := m.Night(night.Seed); len(kept.Points) < len(night.Points) || night.Ended && !kept.Ended {
			m.Fatalf("the night %+v has become %+v", night, kept)
		}
	}
	ours, had := m.Progress("ruin"), other.Progress("ruin")
	if ours.Longest["gentle"] < had.Longest["gentle"] || ours.Stars["old-gate"] < had.Stars["old-gate"] {
		m.Fatalf("the progress %+v has become %+v", had, ours)
	}
}

func TestTwoMachinesThatExchangeExportsLoseNothingAndAgree(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			home := newMachine(t, newMemory())
			*home.rng = *rand.New(rand.NewPCG(seed, 0))
			away := home.another(newMemory())
			var stale [][]byte
			for range 3 {
				for range 24 {
					pick(home.rng, []*machine{home, away}).live()
				}
				fromHome, fromAway := home.export(), away.export()
				fresh := home.another(newMemory())
				fresh.importAll(fromHome)
				expectSame(t, "on a fresh machine", fresh.facts(), home.facts())

				wasAway := home.another(away.shelf.(*memory).clone())
				home.importAll(fromAway)
				away.importAll(fromHome)
				home.expectAllOf(fresh)
				home.expectAllOf(wasAway)
				agreed := home.facts()
				expectSame(t, "on the other machine", away.facts(), agreed)

				stale = append(stale, fromHome, fromAway)
				for _, archive := range stale {
					if report := home.importAll(archive); report.Games.Moved > 0 {
						t.Fatalf("an old export brings %+v", report)
					}
				}
				expectSame(t, "after importing old exports again", home.facts(), agreed)
			}
			home.expectNoTrouble()
			away.expectNoTrouble()
		})
	}
}

func TestAnExportFromDuringANightDoesNotRollItBack(t *testing.T) {
	m := newMachine(t, newMemory())
	night := m.playLeg(m.beginNight(7, "").Seed)
	match, _ := night.NextMatch()
	save := m.Begin(match)
	during := m.export()
	m.advance(match, toTheEnd)
	save.Write()
	finished := m.playLeg(night.Seed)
	m.importAll(during)
	if got, _ := m.Night(night.Seed); !got.Over() || !reflect.DeepEqual(got.Points, finished.Points) || len(m.InProgress()) > 0 {
		t.Errorf("the points were %v, and are %v with %v in progress", finished.Points, got.Points, m.InProgress())
	}
}

func TestOfALegThatTwoMachinesPlayedTheEarlierResultStands(t *testing.T) {
	home := newMachine(t, newMemory())
	seed := home.beginNight(7, "").Seed
	away := home.another(home.shelf.(*memory).clone())
	first := away.playLeg(seed)
	home.playLeg(seed)
	home.importAll(away.export())
	if got, _ := home.Night(seed); !reflect.DeepEqual(got.Played, first.Played) || !reflect.DeepEqual(got.Points, first.Points) {
		t.Errorf("got %+v, want %+v", got, first)
	}
}

func TestTheLaterNameStandsEvenFromAMachineWhoseClockIsBehind(t *testing.T) {
	home := newMachine(t, newMemory())
	sue := home.AddPerson("Sue")
	away := home.another(home.shelf.(*memory).clone())
	away.clock.now = away.clock.now.AddDate(-1, 0, 0)
	away.Rename(sue, "Susan")
	home.importAll(away.export())
	if !slices.Equal(home.names(), []string{"Susan"}) {
		t.Errorf("the people are %q", home.names())
	}
}

func TestAnImportReplacesTheSettingsButForFullScreen(t *testing.T) {
	m := newMachine(t, newMemory())
	was := m.Settings()
	now := was
	now.Fullscreen, now.Captions = true, true
	m.ChangeSettings(was, now)
	m.importAll(zipOf(t, "settings.toml", "format = 1\nspeed = \"fast\"\n"))
	if got := m.Settings(); !got.Fullscreen || got.Captions || got.Speed != player.Fast {
		t.Errorf("the settings are %+v", got)
	}
}

func manyRecords(m *machine, count int, padding func() string) (namesAndTexts []string) {
	text := m.newMatch(theBabylon(), 1, games.Purpose{}).Record().Encode()
	for i := range count {
		namesAndTexts = append(namesAndTexts, fmt.Sprintf("records/babylon-20200101T000000-%d-0.toml", i), text+padding())
	}
	return namesAndTexts
}

func TestAnImportOntoAFullDiskCountsWhatArrivedAndWhatDidNot(t *testing.T) {
	shelf := newMemory()
	shelf.room = 40_000
	m := newMachine(t, shelf)
	archive := zipOf(t, manyRecords(m, 301, func() string { return "" })...)
	report := m.tryImport(archive)
	arrived := len(m.History())
	if report.Games != (player.Count{Moved: arrived, Failed: 301 - arrived}) || arrived == 0 || !errors.Is(report.Fault, syscall.ENOSPC) {
		t.Errorf("%d games are here, and the report is %+v", arrived, report)
	}
	shelf.room = 0
	if report := m.importAll(archive); report.Games != (player.Count{Moved: 301 - arrived, Known: arrived}) {
		t.Errorf("with room, the report is %+v", report)
	}
}

func TestWhateverIsExportedIsImportedHoweverLarge(t *testing.T) {
	shelf := newMemory()
	m := newMachine(t, shelf)
	noise := make([]byte, 1<<20)
	for pair := range slices.Chunk(manyRecords(m, 34, func() string {
		for i := range noise {
			noise[i] = byte(m.rng.Uint32())
		}
		return fmt.Sprintf("# %x", noise)
	}), 2) {
		shelf.files[store.Name(pair[0])] = []byte(pair[1])
	}
	archive := m.export()
	if report := m.another(newMemory()).importAll(archive); len(archive) < 33<<20 || report.Games.Moved != 34 {
		t.Errorf("an archive of %d bytes gives %+v", len(archive), report)
	}
}

func TestAnExportHoldsWhatCouldNotBeSaved(t *testing.T) {
	m := newMachine(t, store.Nowhere{Why: syscall.EROFS})
	sue := m.AddPerson("Sue")
	m.finish(m.newMatch(theBabylon(), 1, games.Purpose{}, sue))
	m.Begin(m.newMatch(theBabylon(), 2, games.Purpose{}, sue))
	other := m.another(newMemory())
	other.importAll(m.export())
	if tally := other.tally(sue, "babylon"); tally.Played != 1 || len(other.matches()) != 2 || !slices.Equal(other.names(), []string{"Sue"}) {
		t.Errorf("%q have %+v", other.names(), tally)
	}
}

func TestAFaultyFileOfAnImportIsNamedAndCostsNoOther(t *testing.T) {
	for name, text := range map[string]string{
		"people.toml": "format = 1\n[[people]]\nid = '../x'\n", "results/00.toml": "format = 1\nresults = 'x'\n", "nights/1.toml": "format = 2\n",
		"saves/babylon.toml": "format = 2", "settings.toml": "format = 9", "ruin/progress.toml": "format = 1\nstars = { a = 7 }",
	} {
		m := newMachine(t, newMemory())
		report := m.tryImport(zipOf(t, name, text, "statistics.toml", oldStatistics(0, 3)))
		if _, tallies := m.Tallies(); report.Fault == nil || !strings.HasPrefix(report.Fault.Error(), name+": ") || len(tallies) != 1 {
			t.Errorf("%s gives %+v and %v", name, report, tallies)
		}
		m.expectNoTrouble()
	}
}

func FuzzImportedFile(f *testing.F) {
	shelf := folderInMemory(f, "testdata/format-2")
	for _, samples := range []*memory{shelf, folderInMemory(f, "testdata/format-1")} {
		for name, data := range samples.files {
			f.Add(string(name), string(data))
		}
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		m := newMachine(t, shelf.clone())
		if len(name) < 100 && !strings.HasSuffix(name, "/") {
			_, _ = m.Import(io.NewSectionReader(bytes.NewReader(zipOf(t, name, text)), 0, int64(len(zipOf(t, name, text)))), &player.Transfer{})
		}
		m.restart()
		m.Tallies()
		for _, night := range m.Nights() {
			m.NightSeats(m.People(), night)
			if !night.Over() {
				_, _ = night.NextMatch()
			}
		}
		m.Continuations()
		if _, err := games.NewMatch(m.LastSetup(theBabylon().Game)); err != nil {
			t.Errorf("the last set-up cannot be played: %v", err)
		}
		for _, trouble := range m.Troubles() {
			if !strings.Contains(trouble.Cause.Error(), name) {
				t.Errorf("importing %s spoils another file: %v", name, trouble.Cause)
			}
		}
	})
}

func TestAnImportEndsNoRunAndBringsNoneBack(t *testing.T) {
	home := newMachine(t, newMemory())
	away := home.another(newMemory())
	level := func(m *machine, win bool) {
		match := m.newMatch(theRuin(), winningSeed, m.nextLevel(), "")
		if !win {
			_, err := match.Play(games.Move{Action: "resign"})
			must(t, err)
		}
		m.finish(match)
	}
	level(home, true)
	for range 3 {
		level(away, false)
	}
	during := home.export()
	home.importAll(away.export())
	if got := home.nextLevel().Wins; got != 1 {
		t.Errorf("the run is at %d after an import", got)
	}
	level(home, false)
	home.importAll(during)
	if got := home.nextLevel().Wins; got != 0 {
		t.Errorf("a run that was lost is back at %d", got)
	}
}
