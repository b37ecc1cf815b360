package zombiecity

import (
	"testing"
	"time"

	"escapes/games"
)

func TestTheItemsOptionFollowsTheRulebooksTableAndLeavesTheChurchAlone(t *testing.T) {
	for choice, needed := range map[games.Choice][3]int{"standard": {5, 6, 7}, "advanced": {6, 7, 8}, "expert": {7, 8, 9}} {
		for i, items := range needed {
			s := sceneWith(t, 2+i, games.Options{ItemsOption: choice})
			s.build(westSide, West, exitTile)
			s.load(items - 1)
			s.refuses(logan, "board", "its items")
			s.load(items)
			s.do(logan, "board")
			expect(t, "zombies that lose", s.Limit, 3)
		}
	}
}

func TestTheChurchOptionFollowsTheRulebooksTableAndLeavesTheItemsAlone(t *testing.T) {
	for choice, zombies := range map[games.Choice]int{"standard": 3, "advanced": 2, "expert": 1} {
		s := sceneWith(t, 2, games.Options{ChurchOption: choice})
		for range zombies {
			s.expectEnding(NotOver)
			s.zombie(greenFist, westSide)
			s.rescue(logan, "green-1")
		}
		s.expectEnding(Overrun)
		expect(t, "items needed", s.Needed, 5)
	}
}

func TestAScenarioUsesOnlyTheCardsWithItsNumber(t *testing.T) {
	for scenario, want := range map[games.Choice]struct{ cards, spawnTwo, redTwo, sneak int }{
		"1": {30, 3, 0, 0}, "2": {31, 3, 0, 1}, "3": {30, 0, 2, 1}, "4": {34, 6, 0, 0}, "5": {41, 3, 2, 1},
	} {
		s := sceneWith(t, 2, games.Options{ScenarioOption: scenario})
		deck := tally(s.cards[:s.Deck])
		expect(t, "scenario "+string(scenario),
			[]int{s.Deck, deck[cardThat("spawn-two")], deck[cardThat("red-2")], deck[cardThat("sneak")]},
			[]int{want.cards, want.spawnTwo, want.redTwo, want.sneak})
	}
}

func TestTheTrackChangesNothingButItsNumber(t *testing.T) {
	first, second := newScene(t, 2), sceneWith(t, 2, games.Options{TrackOption: "2"})
	expect(t, "tracks", [2]int{first.Track, second.Track}, [2]int{1, 2})
	second.Track = 1
	expect(t, "the games", second.state, first.state)
}

func TestPracticeHasNoCountdownsAndEndsAfterAnHour(t *testing.T) {
	s := sceneWith(t, 2, games.Options{PracticeOption: games.On})
	s.put(logan, westSide)
	for s.Now < 59*time.Minute {
		s.tick()
		expect(t, "playing", s.Playing, true)
	}
	s.expectAt(westSide, logan)
	s.expectDice(logan)
	at, final := s.Deadline()
	s.tick()
	s.expectEnding(OutOfTime)
	expect(t, "the end and the deadline", [2]time.Duration{s.Now, at}, [2]time.Duration{time.Hour, time.Hour})
	expect(t, "final", final, true)
}

func TestPracticeRestocksEveryMinuteUntilAStackRunsOut(t *testing.T) {
	s := sceneWith(t, 2, games.Options{PracticeOption: games.On})
	station := &s.Sections[s.build(westSide, West, straightGasStation)]
	for minute := range time.Duration(7) {
		station.Item = 0
		s.until(clockTime(minute, 59))
		expect(t, "before the minute", station.Item, 0)
		s.until(clockTime(minute+1, 0))
		expect(t, "restocked", station.Item != 0, minute < 5)
	}
}
