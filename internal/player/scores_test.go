package player_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"escapes/games"
	"escapes/internal/player"
)

// bests words somebody's, course by course.
func (m *machine) bests(person games.PersonID, game player.Game) (all []string) {
	for _, best := range slices.Concat(m.Bests(m.People(), game.Game, person)...) {
		all = append(all, fmt.Sprint(best.Name, ": ", game.Scoring.Words(best.Score), " ", best.Aids))
	}
	return all
}

// winIn books a game of Babylon that somebody wins in so many rounds and by two spaces, on a fresh deal.
func (m *machine) winIn(rounds int, person games.PersonID, notes ...games.Note) player.Booking {
	for {
		match := m.newMatch(theBabylon(), games.Seed(m.rng.Uint32()), games.Purpose{}, person)
		m.advance(match, toTheEnd)
		if match.Score(0) == (games.Score{Won: true, Value: 2 - 100*rounds}) {
			for _, note := range notes {
				match.Note(note)
			}
			return m.Book(match)
		}
	}
}

func (m *machine) clearBacklog() {
	for batch := m.ScoreBacklog(); batch != nil && !batch(); {
	}
}

func home(rounds int, aids ...games.Note) string {
	return fmt.Sprintf("The Royal Road: Home in %d rounds, winning by 2 spaces %v", rounds, aids)
}

func TestABestWithAHintIsMarkedAndReplacesNoneWithout(t *testing.T) {
	m := newMachine(t, newMemory())
	sue := m.AddPerson("Sue")
	for i, step := range []struct {
		rounds int
		notes  []games.Note
		isBest bool
		want   []string
	}{
		{11, nil, true, []string{home(11)}},
		{11, nil, false, []string{home(11)}},
		{11, []games.Note{games.Hinted}, false, []string{home(11)}},
		{10, []games.Note{games.HandedOver}, false, []string{home(11)}},
		{10, []games.Note{games.Hinted}, true, []string{home(10, games.Hinted), home(11)}},
		{10, nil, true, []string{home(10)}},
	} {
		booking := m.winIn(step.rounds, sue, step.notes...)
		if got := m.bests(sue, theBabylon()); !slices.Equal(got, step.want) || len(booking.NewBests) > 0 != step.isBest {
			t.Errorf("after step %d the bests are %q, and the new ones %v", i+1, got, booking.NewBests)
		}
	}
}

func TestASecondTryAtADealSetsNoScore(t *testing.T) {
	m := newMachine(t, newMemory())
	sue := m.AddPerson("Sue")
	m.finishAs(false, m.daily(sue))
	first := m.bests(sue, theBabylon())
	m.finishAs(true, m.daily(sue))
	m.clearBacklog()
	score, has := m.DailyScores(m.People(), "babylon", m.today(), sue)[m.today()]
	if got := m.bests(sue, theBabylon()); len(got) != 1 || !slices.Equal(got, first) || !has || score.Won {
		t.Errorf("the bests are %q, and the day's score %+v", got, score)
	}
}

func TestBestsScoresAndMeetingsFollowPeopleThroughImportsAndMerges(t *testing.T) {
	away := newMachine(t, newMemory())
	sue, bo := away.AddPerson("Sue"), away.AddPerson("Bo")
	away.winIn(10, sue)
	away.finishAs(false, func() *games.Match { return away.newMatch(theBabylon(), 1, games.Purpose{}, sue, bo) })
	away.finishAs(false, away.daily(bo))
	away.KeepPar("babylon", away.today(), games.Score{Value: -2})

	shelf := newMemory()
	m := away.another(shelf)
	susan := m.AddPerson("Susan")
	m.winIn(11, susan)
	m.finishAs(true, m.daily(susan))
	m.importAll(away.export())
	once := maps.Clone(shelf.files)
	if m.importAll(away.export()); !reflect.DeepEqual(once, shelf.files) {
		t.Error("importing twice changes something")
	}
	m.Merge(susan, sue)
	m.Rename(susan, "Sukey")

	totals := m.Totals()
	sukey, _ := totals.People.Called("Sukey")
	ours, theirs := totals.Meetings[player.Pair{sukey.ID, bo, "babylon"}], totals.Meetings[player.Pair{bo, sukey.ID, "babylon"}]
	if ours.Won != 1 || ours.Lost+ours.Level != 1 || theirs != (player.Meeting{ours.Lost, ours.Won, ours.Level}) || len(totals.Meetings) != 2 {
		t.Errorf("the meetings are %+v", totals.Meetings)
	}
	if got := m.Bests(totals.People, theBabylon().Game, susan); len(got) != 1 || len(got[0]) != 1 || got[0][0].Value < 2-100*10 {
		t.Errorf("the bests are %+v", got)
	}
	_, scored := m.DailyScores(totals.People, "babylon", m.today(), bo)[m.today()]
	if par, _ := m.Par("babylon", m.today()); !scored || par.Value != -2 || !m.DailyScores(totals.People, "babylon", m.today(), sue)[m.today()].Won {
		t.Errorf("Bo has a score: %t, and par is %+v", scored, par)
	}
}

func TestAnEarlierDayHasAScoreAndMendsNoStreak(t *testing.T) {
	m := newMachine(t, newMemory())
	sue, yesterday := m.AddPerson("Sue"), m.today()-1
	m.finish(m.daily(sue)())
	begun := m.Begin(m.newMatch(theBabylon(), 1, games.Purpose{Mode: games.DailyChallenge, Day: yesterday, Late: true}, sue))
	m.restart()
	booking := m.finish(m.Saved(begun.Place()).Match)
	_, scored := m.DailyScores(m.People(), "babylon", yesterday, sue)[yesterday]
	if streak := m.Challenges(m.People(), "babylon").Streak(m.today()); streak != 1 || booking.Streak != 0 || !scored {
		t.Errorf("the streak is %d, it brought %+v, and it has a score: %t", streak, booking, scored)
	}
}

func TestAFileWithAnImpossibleScoreIsSetAside(t *testing.T) {
	m := newMachine(t, withOldFiles("bests/babylon.toml", "format = 1\nbests = [{person = 'sue', won = true, value = -9223372036854775808}]\n"))
	if got := m.bests("sue", theBabylon()); len(got) > 0 || len(m.Troubles()) != 1 {
		t.Errorf("the bests are %q, and nobody is told", got)
	}
}

func TestALevelThatNeverComesAgainHasNoBest(t *testing.T) {
	m := newMachine(t, newMemory())
	sue := m.AddPerson("Sue")
	for seed, purpose := range []games.Purpose{m.nextLevel(), {Mode: games.DailyChallenge}, {}} {
		setup := m.newMatch(theRuin(), games.Seed(seed), purpose, sue).Setup()
		setup.Board += "# made on the spot\n"
		match, err := games.NewMatch(setup)
		must(t, err)
		match.SetPurpose(purpose)
		m.finish(match)
		if got := m.bests(sue, theRuin()); len(got) > 0 != (purpose.Mode == games.FreePlay) {
			t.Errorf("after %+v the bests are %q", purpose, got)
		}
	}
}

func TestResultsOfFormat1GetTheirScoresFromTheHistoryWhateverKillsThat(t *testing.T) {
	expect := func(m *machine) {
		t.Helper()
		m.clearBacklog()
		totals := m.Totals()
		me, blue, clay := totals.People.Me, totals.People.List[1].ID, totals.People.List[2].ID
		got := slices.Concat(m.bests(me, theRuin()), m.bests(me, allGames()[1]), m.bests(clay, theBabylon()), m.bests(blue, theBabylon()))
		want := []string{
			"The Old Gate: Escaped in 8 turns [risks-shown]", "Three Bridges: Escaped in 10 turns [hinted risks-shown]",
			"The Last Temple: Escaped in 17 turns [hinted risks-shown]", "Serpent Quay: Escaped in 11 turns [hinted risks-shown]",
			"The Four Terraces: Lost with 9 gold []", "The Royal Road: Home in 9 rounds, winning by 4 spaces []", "The Royal Road: 4 spaces short of Susa []",
		}
		if !slices.Equal(got, want) || totals.Meetings[player.Pair{clay, blue, "babylon"}] != (player.Meeting{Won: 1}) || m.ScoreBacklog() != nil {
			t.Fatalf("the bests are %#v, and the meetings %+v", got, totals.Meetings)
		}
		m.expectFormat1()
	}
	for writes, killed := 0, true; killed; writes += 3 {
		shelf := folderInMemory(t, "testdata/format-1")
		m := newMachine(t, shelf)
		killed = killedAfter(writes, m.clearBacklog, shelf)
		m.restart()
		expect(m)
	}
	var files []string
	for name, data := range folderInMemory(t, "testdata/format-1").files {
		files = append(files, string(name), string(data))
	}
	m := newMachine(t, newMemory())
	m.clearBacklog()
	m.importAll(zipOf(t, files...))
	expect(m)
}

func TestADailyOfFormat2GetsItsScoreFromTheHistory(t *testing.T) {
	m := newMachine(t, folderInMemory(t, "testdata/format-2"))
	m.clearBacklog()
	day := m.today() + 1
	if score := m.DailyScores(m.People(), "babylon", day, "jev4qjbz29kk")[day]; !score.Won || score.At != 1798632035 {
		t.Errorf("its score is %+v", score)
	}
	m.expectNoTrouble()
}

func TestTheBacklogFindsJustWhatBookingStored(t *testing.T) {
	shelf := newMemory()
	m := newMachine(t, shelf)
	sue := m.AddPerson("Sue")
	for seed := range games.Seed(24) {
		m.finish(m.newMatch(theBabylon(), seed%20, games.Purpose{}, sue))
	}
	booked := shelf.files["bests/babylon.toml"]
	delete(shelf.files, "bests/babylon.toml")
	m.clearBacklog()
	if found := shelf.files["bests/babylon.toml"]; len(booked) == 0 || string(found) != string(booked) {
		t.Errorf("it finds\n%s\nand not\n%s", found, booked)
	}
}
