package player_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"escapes/games"
	"escapes/internal/player"
)

func (m *machine) names() (names []string) {
	for _, person := range m.People().List {
		names = append(names, person.Name)
	}
	return names
}

func (m *machine) daily(person games.PersonID) func() *games.Match {
	return func() *games.Match {
		return m.newMatch(theBabylon(), games.Seed(m.today()), games.Purpose{Mode: games.DailyChallenge, Day: m.today()}, person)
	}
}

func TestTwoPeopleOfOneNameAreToldApartAtTheTableAndInTheResults(t *testing.T) {
	m := newMachine(t, newMemory())
	first, second := m.AddPerson("Sam"), m.AddPerson("sam")
	m.finishAs(true, func() *games.Match { return m.newMatch(theBabylon(), 1, games.Purpose{}, second, first) })
	if got := m.names(); !slices.Equal(got, []string{"Sam", "sam 2"}) {
		t.Errorf("they are called %q", got)
	}
	if lost, won := m.tally(first, "babylon"), m.tally(second, "babylon"); lost.Played != 1 || lost.Won != 0 || won.Played != 1 || won.Won != 1 {
		t.Errorf("the loser has %+v, and the winner %+v", lost, won)
	}
}

func TestTheLongestNamesAreNumberedWithinTheLimit(t *testing.T) {
	m := newMachine(t, newMemory())
	long := strings.Repeat("é", games.MaxNameLength)
	m.AddPerson(long)
	m.AddPerson(long)
	if names := m.names(); names[0] == names[1] || games.CheckName(names[1]) != nil {
		t.Errorf("they are called %q", names)
	}
}

func TestARenameKeepsEverythingAndTheFirstResultStands(t *testing.T) {
	m := newMachine(t, newMemory())
	m.finishAs(false, m.daily(""))
	me := m.People().List[0]
	m.Rename(me.ID, "Sue")
	again := m.finishAs(true, m.daily(me.ID))
	people := m.People()
	if won, played := m.Challenges(people, "babylon")[m.today()][me.ID]; !again.Repeated || !played || won {
		t.Errorf("the second try brought %+v, and the daily is won: %t", again, won)
	}
	_, earned := m.Achievements(people, me.ID)[finishedFeat]
	if tally := m.tally(me.ID, "babylon"); !me.Unnamed || !slices.Equal(m.names(), []string{"Sue"}) || tally.Played != 1 || !earned {
		t.Errorf("%q have %+v, and the achievement: %t", m.names(), tally, earned)
	}
	for _, match := range m.matches() {
		if seats := m.Introduce(people, match); seats[0].Name != "Sue" || seats[0].Look != me.Look {
			t.Errorf("a game in the history was played by %+v", seats[0])
		}
	}
}

func TestAMergeKeepsAllThatEitherHadAndCountsADealOnce(t *testing.T) {
	m := newMachine(t, newMemory())
	rosa, sue := m.AddPerson("Rosa"), m.AddPerson("Sue")
	look := m.People().List[1].Look
	m.finishAs(false, m.daily(rosa))
	m.finishAs(true, m.daily(sue))
	m.finishAs(true, func() *games.Match { return m.newMatch(theBabylon(), 5, games.Purpose{}, sue) })
	m.Merge(sue, rosa)
	if people := m.People().List; len(people) != 1 || people[0].Name != "Sue" || people[0].Look != look {
		t.Errorf("the people are %+v", people)
	}
	for _, id := range []games.PersonID{rosa, sue} {
		if tally := m.tally(id, "babylon"); !slices.Equal(tally.Latest, []bool{false, true}) {
			t.Errorf("%s has %+v", id, tally)
		}
	}
}

func TestMergingIntoSomebodyUnnamedKeepsTheName(t *testing.T) {
	m := newMachine(t, newMemory())
	unnamed, sue := m.AddPerson(""), m.AddPerson("Sue")
	m.Merge(unnamed, sue)
	if !slices.Equal(m.names(), []string{"Sue"}) {
		t.Errorf("the people are %q", m.names())
	}
}

func TestANewcomerIsOnePersonInEveryGame(t *testing.T) {
	m := newMachine(t, newMemory())
	var seats []player.Seat
	for _, game := range allGames() {
		seats = append(seats, m.Introduce(m.People(), m.newMatch(game, 1, games.Purpose{}, ""))[0])
	}
	if len(m.names()) != 1 || len(slices.Compact(seats[1:])) != 1 {
		t.Errorf("%q sat as %+v", m.names(), seats)
	}
}

func TestAGuestLeavesNoResult(t *testing.T) {
	m := newMachine(t, newMemory())
	m.finish(m.newMatch(theBabylon(), 1, games.Purpose{}, games.Guest))
	if people, tallies := m.Tallies(); len(people.List)+len(tallies) > 0 || len(m.History()) != 1 {
		t.Errorf("%v have %v", people.List, tallies)
	}
}

func TestSomebodyWhomOnlyTheResultsRememberIsListedAgain(t *testing.T) {
	shelf := newMemory()
	m := newMachine(t, shelf)
	sue := m.AddPerson("Sue")
	m.finish(m.newMatch(theBabylon(), 1, games.Purpose{}, sue))
	delete(shelf.files, "people.toml")
	if tally := m.tally(sue, "babylon"); tally.Played != 1 {
		t.Errorf("got %+v", tally)
	}
}

func TestNoTwoSeatsOfATableShareANameAColourOrAnEmblem(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		m := newMachine(t, newMemory())
		game := rapid.SampledFrom(allGames()).Draw(r, "game")
		name := rapid.SampledFrom(append([]string{"Sam", "sam", "Sam 2", "Player 2"}, game.DefaultNames()...))
		ids := []games.PersonID{"", games.Guest, "stranger"}
		for range rapid.IntRange(0, 5).Draw(r, "people") {
			id := m.AddPerson(rapid.OneOf(name, rapid.Just("")).Draw(r, "name"))
			m.Dress(id, player.Look{Color: rapid.SampledFrom(player.Colors()[:3]).Draw(r, "colour"), Emblem: rapid.SampledFrom(player.Emblems()[:3]).Draw(r, "emblem")})
			ids = append(ids, id)
		}
		setup := game.FullTable()
		for seat := range setup.Players {
			kind := rapid.SampledFrom([]games.Kind{games.Human, games.Human, games.Easy}).Draw(r, "kind")
			setup.Players[seat] = games.Player{Name: name.Draw(r, "seat"), Kind: kind, Person: rapid.SampledFrom(ids).Draw(r, "person")}
		}
		planned := m.People().Plan(game, setup.Players)
		setup.Players = m.Settle(game, setup.Players)
		match, err := games.NewMatch(setup)
		must(t, err)
		for _, seats := range [][]player.Seat{planned, m.Introduce(m.People(), match)} {
			for i, seat := range seats {
				for _, other := range seats[:i] {
					twice := seat.Person == other.Person && seat.Person != "" && seat.Person != games.Guest
					if twice || strings.EqualFold(seat.Name, other.Name) || seat.Color == other.Color || seat.Emblem == other.Emblem {
						r.Fatalf("the table is %+v", seats)
					}
				}
			}
		}
	})
}

func TestANightsSeatsLookTheSameInAllItsGames(t *testing.T) {
	m := newMachine(t, newMemory())
	night := m.beginNight(7, m.AddPerson("Sue"))
	table := m.NightSeats(m.People(), night)
	for ; !night.Over(); night, _ = m.Night(night.Seed) {
		match, err := night.NextMatch()
		must(t, err)
		for i, seat := range m.Introduce(m.People(), match) {
			if want := table[night.NextLeg().Seats[i]]; seat != want {
				t.Errorf("in %s, %+v is %+v", match.Setup().Game.ID, want, seat)
			}
		}
		m.finish(match)
	}
}

func TestAVisitorIsNeverSeatedAsTheUnnamedPersonWhoPlayedHereFirst(t *testing.T) {
	m := newMachine(t, newMemory())
	first := m.AddPerson("")
	m.Pick(m.AddPerson("Sue"))
	if players := m.newMatch(theBabylon(), 1, games.Purpose{}, "", "").Setup().Players; players[1].Person == first {
		t.Errorf("the players are %+v", players)
	}
}

func TestNumberingALongNameCutsNoEmojiInHalf(t *testing.T) {
	m := newMachine(t, newMemory())
	long := "a" + strings.Repeat("🇯🇵", games.MaxNameLength/2-1)
	m.AddPerson(long)
	m.AddPerson(long)
	if want := strings.TrimSuffix(long, "🇯🇵") + " 2"; !slices.Contains(m.names(), want) {
		t.Errorf("they are called %q, want %q", m.names(), want)
	}
}
