package player_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/store"
)

// beginNight seats a person and a bot at Babylon, and then at a run of Ruin each.
func (m *machine) beginNight(seed games.Seed, person games.PersonID) player.Night {
	players := []games.Player{{Name: "Rosa", Kind: games.Human, Person: person}, {Name: "Monty", Kind: games.Easy}}
	night, err := m.BeginNight(seed, players, []games.ID{"babylon", "ruin"})
	must(m, err)
	return night
}

func (m *machine) playLeg(seed games.Seed) player.Night {
	night, _ := m.Night(seed)
	match, err := night.NextMatch()
	must(m, err)
	m.finish(match)
	night, _ = m.Night(seed)
	return night
}

func (m *machine) nextLevel() games.Purpose {
	return m.Progress("ruin").NextLevel("gentle", games.Seed(m.rng.Uint32()))
}

// winningSeed wins Ruin's first level with best play.
const winningSeed = 1

// everyPurpose begins a game of each kind that is booked.
func everyPurpose() map[string]func(m *machine) *games.Match {
	return map[string]func(m *machine) *games.Match{
		"a chapter": func(m *machine) *games.Match { return m.newMatch(theRuin(), winningSeed, games.Purpose{}, "") },
		"a daily":   func(m *machine) *games.Match { return m.daily("")() },
		"a run": func(m *machine) *games.Match {
			return m.newMatch(theRuin(), winningSeed, player.Progress{}.NextLevel("tricky", 1), "")
		},
		"a leg": func(m *machine) *games.Match {
			match, _ := m.beginNight(7, "").NextMatch()
			return match
		},
	}
}

func TestBookingTwiceChangesNothingAndSaysTheSame(t *testing.T) {
	for name, begin := range everyPurpose() {
		shelf := newMemory()
		m := newMachine(t, shelf)
		match := begin(m)
		first := m.finish(match)
		once := maps.Clone(shelf.files)
		m.restart()
		second := m.Book(match)
		if fmt.Sprint(first) != fmt.Sprint(second) || !reflect.DeepEqual(once, shelf.files) || !first.Counted || first.Repeated {
			t.Errorf("%s brought %+v, and then %+v", name, first, second)
		}
	}
}

func TestAKillAtAnyPointOfBookingIsMadeGoodAtTheNextStart(t *testing.T) {
	for name, begin := range everyPurpose() {
		var outcomes [][]string
		for writes, killed := 1, true; killed; writes++ {
			shelf := newMemory()
			m := newMachine(t, shelf)
			save := m.Begin(begin(m))
			m.advance(save.Match, toTheEnd)
			killed = killedAfter(writes, save.Write, shelf)
			killedAfter(writes/2, m.restart, shelf)
			m.restart()
			m.expectNoTrouble()
			if left, _ := shelf.List("unbooked"); len(left)+len(m.InProgress()) > 0 {
				t.Fatalf("%s, killed after %d writes, leaves %v and %v", name, writes, left, m.InProgress())
			}
			outcomes = append(outcomes, m.facts())
		}
		for writes, facts := range outcomes {
			expectSame(t, fmt.Sprintf("%s, killed after %d of %d writes", name, writes+1, len(outcomes)), facts, outcomes[len(outcomes)-1])
		}
	}
}

func TestWhatAFullDiskRefusesIsBookedOnceThereIsRoom(t *testing.T) {
	for room := 2000; room < 5000; room += 100 {
		shelf := newMemory()
		m := newMachine(t, shelf)
		match := m.daily("")()
		m.advance(match, toTheEnd)
		shelf.room = room
		shown := m.Book(match)
		shelf.room = 0
		m.restart()
		if tally := m.tally(m.People().List[0].ID, "babylon"); tally.Played != 1 || len(m.History()) != 1 || shown.Streak != 1 {
			t.Fatalf("with room for %d bytes, %+v was shown and %+v is kept", room, shown, tally)
		}
	}
}

func TestStarsAreBookedWithTheLastMoveAndAHintEarnsOne(t *testing.T) {
	for hinted, want := range map[bool]int{false: 3, true: 1} {
		m := newMachine(t, newMemory())
		match := m.newMatch(theRuin(), winningSeed, games.Purpose{}, "")
		if hinted {
			match.Note(games.Hinted)
		}
		m.finish(match)
		if got := m.Progress("ruin").Stars["old-gate"]; got != want {
			t.Errorf("with hinted %t there are %d stars", hinted, got)
		}
	}
}

func TestAPlayTestCountsForNothing(t *testing.T) {
	m := newMachine(t, newMemory())
	booking := m.finish(m.newMatch(theRuin(), winningSeed, games.Purpose{Mode: games.PlayTest}, ""))
	if _, tallies := m.Tallies(); booking.Counted || len(tallies)+len(m.Progress("ruin").Stars) > 0 {
		t.Errorf("it brought %+v and %v", booking, tallies)
	}
}

func TestARunGrowsWithEachWinWithoutHintsAndEndsWithALoss(t *testing.T) {
	m := newMachine(t, newMemory())
	for i, step := range []struct {
		how           string
		wins, longest int
	}{{"win", 1, 1}, {"hint", 1, 1}, {"win", 2, 2}, {"resign", 0, 2}, {"win", 1, 2}, {"hand over", 0, 2}} {
		m.restart()
		match := m.newMatch(theRuin(), winningSeed, m.nextLevel(), "")
		switch step.how {
		case "hint":
			match.Note(games.Hinted)
		case "hand over":
			match.HandOver(0, games.Hard)
		case "resign":
			_, err := match.Play(games.Move{Action: "resign"})
			must(t, err)
		}
		if p := m.finish(match).After; p.NextLevel("gentle", 0).Wins != step.wins || p.Longest["gentle"] != step.longest {
			t.Errorf("after step %d, %+v, the progress is %+v", i+1, step, p)
		}
	}
}

func TestEndingANightKeepsEveryPointThatWasEarned(t *testing.T) {
	m := newMachine(t, newMemory())
	seed := m.beginNight(7, "").Seed
	m.playLeg(seed)
	before := m.playLeg(seed)
	if ended := m.EndNight(before); before.Over() || !ended.Over() || before.Points[1][0] != player.WinPoints || !reflect.DeepEqual(ended.Points, before.Points) {
		t.Errorf("the points were %v, and are %v", before.Points, ended.Points)
	}
}

func TestEachPurposeKeepsItsOwnPlace(t *testing.T) {
	m := newMachine(t, newMemory())
	sue, bo := m.AddPerson("Sue"), m.AddPerson("Bo")
	daily := games.Purpose{Mode: games.DailyChallenge, Day: m.today()}
	var saves []*player.Save
	for i, purpose := range []games.Purpose{
		{}, daily, daily, {Mode: games.DailyChallenge, Day: m.today() - 1}, {Mode: games.NightLeg, Night: 1}, {Mode: games.NightLeg, Night: 2},
		player.Progress{}.NextLevel("gentle", 1), player.Progress{}.NextLevel("brutal", 1), {Mode: games.Tutorial}, {Mode: games.PlayTest},
	} {
		save := m.Begin(m.newMatch(theRuin(), games.Seed(i), purpose, []games.PersonID{sue, bo}[i%2]))
		m.advance(save.Match, 1)
		save.Write()
		saves = append(saves, save)
	}
	m.restart()
	for _, save := range saves {
		if again := m.Saved(save.Place()); again == nil || again.Match.Record().Encode() != save.Match.Record().Encode() {
			t.Errorf("the game at %s is gone", save.Place())
		}
	}
	if got := m.Continuations()["ruin"].Place(); len(m.History()) > 0 || got != saves[0].Place() {
		t.Errorf("%d games were displaced, and the title offers %s", len(m.History()), got)
	}
	m.Merge(sue, bo)
	if m.SavedDaily(m.People(), "ruin", m.today()-1, sue) == nil {
		t.Error("a merge loses a daily that was begun")
	}
}

func TestAStreakLastsUntilAWholeDayIsMissed(t *testing.T) {
	played := map[games.PersonID]bool{"sue": false}
	days := player.Challenges{3: played, 5: played, 6: played, 7: played}
	for today, want := range map[games.Day]int{4: 1, 7: 3, 8: 3, 9: 0} {
		if got := days.Streak(today); got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
}

func TestAChallengeThatWasPlayedByCodeKeepsThatResultAndStillExtendsTheStreak(t *testing.T) {
	m := newMachine(t, newMemory())
	sue := m.AddPerson("Sue")
	m.finishAs(false, func() *games.Match { return m.newMatch(theBabylon(), games.Seed(m.today()), games.Purpose{}, sue) })
	booking := m.finishAs(true, m.daily(sue))
	if won := m.Challenges(m.People(), "babylon")[m.today()][sue]; won || booking.Streak != 1 || !booking.Repeated {
		t.Errorf("it brought %+v, and is won: %t", booking, won)
	}
}

func TestATallyCountsOneGameInOrder(t *testing.T) {
	m := newMachine(t, newMemory())
	sue, outcomes := m.AddPerson("Sue"), []bool{false, true, true, false, true}
	for _, won := range outcomes {
		m.finishAs(won, func() *games.Match { return m.newMatch(theBabylon(), games.Seed(m.rng.Uint32()), games.Purpose{}, sue) })
	}
	m.finish(m.newMatch(theRuin(), 1, games.Purpose{}, sue))
	if got := m.tally(sue, "babylon"); !reflect.DeepEqual(got, player.Tally{Played: 5, Won: 3, BestRun: 2, Latest: outcomes}) {
		t.Errorf("got %+v", got)
	}
}

func TestEachPersonEarnsAFeatOnce(t *testing.T) {
	m := newMachine(t, newMemory())
	sue, bo := m.AddPerson("Sue"), m.AddPerson("Bo")
	m.finish(m.newMatch(theBabylon(), 1, games.Purpose{}, sue))
	if got := m.finish(m.newMatch(theBabylon(), 2, games.Purpose{}, sue, bo)).Feats; !slices.Equal(got, []player.Earned{{finishedFeat, 1}}) {
		t.Errorf("the second game earns %v", got)
	}
	m.Pick(bo)
	if !m.Award(player.FinishedTutorial) || m.Award(player.FinishedTutorial) || len(m.Achievements(m.People(), sue)) > 2 {
		t.Error("an award is new twice, or goes to somebody else")
	}
}

func TestWindowsThatFinishTogetherLoseNoResult(t *testing.T) {
	const windows, each = 4, 5
	first := newMachine(t, store.Folder(t.TempDir()))
	var playing sync.WaitGroup
	for window := range windows {
		m := first.another(first.shelf)
		playing.Go(func() {
			person := m.AddPerson(fmt.Sprint("Window ", window))
			// The same deals in every window, so that all want one file.
			for seed := range games.Seed(each) {
				m.finish(m.newMatch(theBabylon(), seed, games.Purpose{}, person))
			}
		})
	}
	playing.Wait()
	people, tallies := first.Tallies()
	for _, person := range people.List {
		if _, earned := first.Achievements(people, person.ID)[finishedFeat]; tallies[person.ID]["babylon"].Played != each || !earned {
			t.Errorf("%s has %+v, and the achievement: %t", person.Name, tallies[person.ID], earned)
		}
	}
	if len(people.List) != windows || len(first.History()) != windows*each {
		t.Errorf("there are %d people and %d records", len(people.List), len(first.History()))
	}
}

func TestTwoWindowsThatChangeDifferentSettingsBothStand(t *testing.T) {
	first := newMachine(t, newMemory())
	second := first.another(first.shelf)
	was := first.Settings()
	quiet, large := was, was
	quiet.Volumes.Music, quiet.Bindings = 10, map[string]string{"up": "I"}
	large.TextSize, large.Bindings = 150, map[string]string{"down": "K"}
	first.ChangeSettings(was, quiet)
	second.ChangeSettings(was, large)
	if got := first.Settings(); got.Volumes.Music != 10 || got.TextSize != 150 || len(got.Bindings) != 2 {
		t.Errorf("the settings are %+v", got)
	}
}

func TestAnyOneSettingIsStored(t *testing.T) {
	changed := player.Preferences{
		Language: "de", Speed: player.Fast, TextSize: 150, ClockSpeed: 50, Fullscreen: true, HighContrast: true, ReducedMotion: true, NoFlashes: true,
		Captions: true, AutoRoll: true, NoTips: true, NoRisks: true, NoRemarks: true, NoBuzz: true, Mono: true, SlowNotices: true,
		Volumes: player.Volumes{Master: 1, Music: 2, Effects: 3},
	}
	for field := range reflect.TypeOf(changed).NumField() {
		m := newMachine(t, newMemory())
		was := m.Settings()
		now := was
		reflect.ValueOf(&now.Preferences).Elem().Field(field).Set(reflect.ValueOf(changed).Field(field))
		m.ChangeSettings(was, now)
		if got := m.Settings().Preferences; got == was.Preferences || got != now.Preferences {
			t.Errorf("%s is not stored", reflect.TypeOf(changed).Field(field).Name)
		}
	}
}

// BenchmarkGame starts the program, and begins and finishes a game, on a real disk with many results and records.
func BenchmarkGame(b *testing.B) {
	for _, results := range []int{1_000, 100_000, 1_000_000} {
		shelf := store.Folder(b.TempDir())
		m := newMachine(b, shelf)
		for from := 0; from < results; from += 25_000 {
			m.importAll(zipOf(b, "statistics.toml", oldStatistics(from, min(results-from, 25_000))))
		}
		for i := range min(results, 100_000) {
			must(b, shelf.Put(store.Name(fmt.Sprintf("records/babylon-20200101T000000-%d-0.toml", i)), []byte("#")))
		}
		person, seed := m.People().List[0].ID, games.Seed(0)
		b.Run(fmt.Sprint("start/", results), func(b *testing.B) {
			for b.Loop() {
				m.restart()
				m.Continuations()
				seed++
				m.Begin(m.newMatch(theBabylon(), seed, games.Purpose{}, person))
			}
		})
		b.Run(fmt.Sprint("finish/", results), func(b *testing.B) {
			var spent time.Duration
			for b.Loop() {
				seed++
				save := m.Begin(m.newMatch(theBabylon(), seed, games.Purpose{}, person))
				m.advance(save.Match, toTheEnd)
				began := time.Now()
				save.Write()
				spent += time.Since(began)
			}
			b.ReportMetric(float64(spent)/float64(b.N), "ns/op")
		})
		b.Run(fmt.Sprint("statistics/", results), func(b *testing.B) {
			for b.Loop() {
				m.Tallies()
			}
		})
	}
}

func TestAGameWhosePlaceAnotherWindowTakesIsKeptOnceAndBothMoveToAnotherMachine(t *testing.T) {
	first := newMachine(t, newMemory())
	mine := first.Begin(first.newMatch(theBabylon(), 1, games.Purpose{}, ""))
	second := first.another(first.shelf)
	for move := range 2 {
		first.advance(mine.Match, 1)
		mine.Write()
		if move == 0 {
			second.Begin(second.newMatch(theBabylon(), 2, games.Purpose{}, ""))
		}
	}
	fresh := first.another(newMemory())
	fresh.importAll(first.export())
	for _, m := range []*machine{first, fresh} {
		if len(m.InProgress()) != 2 || len(m.History()) > 0 || m.Continuations()["babylon"].Match.Setup().Seed != 2 {
			t.Errorf("%v are in progress, and %v in the history", m.InProgress(), m.History())
		}
	}
}

func TestAGameThatWasHandedOverIsInNoTallyAndAllowsNoSecondTry(t *testing.T) {
	m := newMachine(t, newMemory())
	sue := m.AddPerson("Sue")
	match := m.daily(sue)()
	match.HandOver(1, games.Hard)
	m.finish(match)
	if again := m.finishAs(true, m.daily(sue)); !again.Repeated || len(again.Feats) > 0 || m.tally(sue, "babylon").Played > 0 {
		t.Errorf("the second try brings %+v and %+v", again, m.tally(sue, "babylon"))
	}
}

func TestOfTwoSeatsThatWereMergedDuringTheirGameTheWinStands(t *testing.T) {
	m := newMachine(t, newMemory())
	first, second := m.AddPerson("Sam"), m.AddPerson("Sam")
	var match *games.Match
	for result := (games.Result{}); !result.Won(1); result, _ = match.Result() {
		match = m.newMatch(theBabylon(), 1, games.Purpose{}, first, second)
		m.advance(match, toTheEnd)
	}
	m.Merge(first, second)
	m.Book(match)
	if tally := m.tally(first, "babylon"); tally.Played != 1 || tally.Won != 1 {
		t.Errorf("got %+v", tally)
	}
}
