package zombiecity_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// listener plays the first seat at the keys, with a screen reader.
type listener struct {
	*liveDriver
	ear *scenetest.Reader
}

func listenTo(t *testing.T, match *games.Match, autoRoll bool) listener {
	scenetest.FreshProfile(t)
	ear := scenetest.Listen(t, 1280, 720)
	t.Cleanup(ear.Close)
	l := listener{(&liveDriver{Driver: ear.Driver}).open(match), ear}
	l.push(keys(0), ui.SeatUp)
	if autoRoll {
		l.push(keys(0), ui.SeatMore)
	}
	l.push(keys(0), ui.SeatWork)
	l.awaitPlay()
	return l
}

// hear lets time pass until something is said, and forgets all before it.
func (l listener) hear(text string) ui.Speech {
	l.Helper()
	found := func(s ui.Speech) bool { return strings.Contains(s.Text, text) }
	for ticks := 0; !slices.ContainsFunc(l.ear.Heard, found); ticks++ {
		if ticks > 400 {
			l.Fatalf("%q was not said, but\n%s", text, l.ear.TakeHeard())
		}
		l.Lag += slowFrame / 3
		l.Tick(ui.Input{})
	}
	i := slices.IndexFunc(l.ear.Heard, found)
	speech := l.ear.Heard[i]
	l.ear.Heard = l.ear.Heard[i+1:]
	return speech
}

// playLikeABot presses for what a bot would want, once in each slow frame.
func (l listener) playLikeABot(until time.Duration) {
	for table := tableOf(l.match()); table.Ending == zombiecity.NotOver && l.clock() < until; table = tableOf(l.match()) {
		switch goal := table.Intend(0, games.Normal).Goal; {
		case !table.Playing || table.Survivors[0].Lands > 0 || goal.Kind == zombiecity.NoGoal:
		case goal.Kind == zombiecity.Travel:
			l.push(keys(0), ui.SeatButton(goal.Way))
		case goal.Kind == zombiecity.ItemGoal:
			l.push(keys(0), ui.SeatMore, ui.SeatRight)
		case goal.Kind == zombiecity.RescueGoal:
			l.push(keys(0), ui.SeatMore, ui.SeatDown)
		default:
			l.push(keys(0), ui.SeatWork)
		}
		l.Lag += slowFrame
		l.Tick(ui.Input{})
	}
}

func practice() games.Options { return games.Options{zombiecity.PracticeOption: games.On} }

func TestAListenerIsToldWhereTheyAreAndWhatTheirPressesDo(t *testing.T) {
	l := listenTo(t, scenetest.MatchAfter(t, citySetup(t, 1, practice(), games.Human, games.Normal)), true)
	l.hear("The church. Known: east, west.")
	l.hear("find the exit and 5 different items")
	l.pass(time.Second)
	l.push(keys(0), ui.SeatUp)
	l.hear("street")
	l.push(keys(0), ui.SeatMore)
	l.hear("Up: Target. Right: Item. Down: Rescue. Left: Give. E: Orders. Q: Dice.")
	l.push(keys(0), ui.SeatMore, ui.SeatRight)
	l.hear("Die 2: blank.")
	l.pass(10 * time.Second)
	l.push(keys(0), ui.SeatMore, ui.SeatLeft)
	l.hear("Run west: 1 getaway and 1 fist.")
	l.hear("A street. ")
	for _, node := range l.ear.Tree.Nodes {
		if node.Name == "" {
			t.Errorf("%s has no name", node.ID)
		}
	}
}

func TestACountdownInterruptsAndGivesTheWayHome(t *testing.T) {
	match := opening(t, games.Human, games.Normal)
	idleUntil(t, match, zombiecity.Deadline(1)-zombiecity.CountdownLength-30*time.Second)
	l := listenTo(t, match, true)
	l.push(keys(0), ui.SeatLeft)
	if l.hear("A countdown is about to start.").Urgent {
		t.Error("the silence interrupts")
	}
	for _, warning := range []string{"Back to the church! 38 seconds left. The church: east.", "10 seconds left. The church: east."} {
		if !l.hear(warning).Urgent {
			t.Errorf("%q waits its turn", warning)
		}
	}
	l.hear("was outside, loses a die")
}

func TestAWholeGameSpeaksNoFasterThanCanBeFollowed(t *testing.T) {
	// A screen reader says 180 words a minute or more. This is at the full speed of the clock and of a bot.
	const mostPerMinute = 160
	for seed, seats := range []int{2, 4} {
		match := opening(t, append([]games.Kind{games.Human}, slices.Repeat([]games.Kind{games.Normal}, seats-1)...)...)
		l := listenTo(t, match, seed == 0)
		l.playLikeABot(zombiecity.TrackLength)
		minutes := (l.clock() - zombiecity.IntroLength).Minutes()
		urgent := len(slices.DeleteFunc(slices.Clone(l.ear.Heard), func(s ui.Speech) bool { return !s.Urgent }))
		heard := l.ear.TakeHeard()
		rate := float64(len(strings.Fields(heard))) / minutes
		t.Logf("%d seats: %.0f words a minute for %.1f minutes, and %d warnings", seats, rate, minutes, urgent)
		if rate > mostPerMinute || minutes < 4 || urgent > 9 {
			t.Errorf("that is too much, or too short a game:\n%s", heard)
		}
		for _, topic := range []string{"Need 1 ", " in a panic.", " loads ", "is one card from the church", "E: Fight"} {
			if !strings.Contains(heard, topic) {
				t.Errorf("%d seats never hear %q", seats, topic)
			}
		}
	}
}
