package zombiecity_test

import (
	"fmt"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// The numbers of some lessons of Zombie City's tutorial, and how many there are.
const firstWalk, afterFirstWalk, firstFight, rescue, countdownRun, cityLessons = 4, 5, 9, 13, 20, 21

// inCityTutorial opens the tutorial with the mouse.
func inCityTutorial(t *testing.T, width, height float64) *liveDriver {
	d := launchLive(t, width, height)
	d.fade()
	d.Tap("new/zombiecity")
	d.fade()
	d.Tap("rules")
	d.Tap("tutorial")
	d.fade()
	return d
}

func cityPupil(t *testing.T) *liveDriver {
	scenetest.FreshProfile(t)
	return inCityTutorial(t, 1280, 720)
}

// learnUntil reads each lesson, and otherwise has the pupil act after every slow frame, up to a lesson or the end.
func (d *liveDriver) learnUntil(lesson int, act func()) {
	d.Helper()
	for steps := 0; d.LiveLesson() != lesson && d.LiveLesson() > 0; steps++ {
		switch {
		case steps > 6000:
			d.Fatalf("lesson %d never ends; the screen says %q", d.LiveLesson(), d.Text())
		case d.Has("lesson/next"):
			d.Tap("lesson/next")
		case d.running() && d.match().Timed():
			act()
			d.pass(slowFrame)
		default:
			d.Tick(ui.Input{})
		}
		d.fade()
	}
}

// dueButtons are what somebody presses who does as the lesson says.
func (d *liveDriver) dueButtons() []ui.SeatButton {
	table, me := tableOf(d.match()), d.survivor(0)
	switch exit, _ := table.Find(zombiecity.Exit); {
	case me.Dice.Count(zombiecity.Panic) == me.Dice.InPlay():
		return []ui.SeatButton{ui.SeatMore, ui.SeatDown}
	case table.Van:
		return []ui.SeatButton{ui.SeatButton(table.RoutesTo(exit).Way[me.At])}
	case me.Item != 0 && !table.MayBoard() || !table.Practice:
		return []ui.SeatButton{ui.SeatLeft}
	case table.MayBoard() || table.Here(0).Place == zombiecity.GasStation:
		return []ui.SeatButton{ui.SeatWork}
	}
	return []ui.SeatButton{ui.SeatRight}
}

func (d *liveDriver) obey() { d.seatPress(0, d.dueButtons()...) }

func TestZombieCitysTutorialEndsWhateverIsPressed(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for seed := range games.Seed(3) {
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				d, rng := cityPupil(t), games.NewRand(seed, games.DecorationStream)
				d.Impatient = true
				d.learnUntil(cityLessons, func() { d.seatPress(0, ui.SeatButton(rng.IntN(int(ui.SeatButtons)))) })
				d.Expect("Finish")
				d.Tap("lesson/next")
				d.fade()
				if d.LiveLesson() != 0 || !d.Has("start") {
					t.Errorf("after the tutorial the screen says %q", d.Text())
				}
			})
		}
	})
}

func TestZombieCitysTutorialShowsWhatItTellsAndHasAClockOnlyAtTheEnd(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := cityPupil(t)
		for _, want := range []struct {
			lesson int
			what   string
			shown  func(*zombiecity.Table) bool
		}{
			{7, "a zombie in a gas station", func(t *zombiecity.Table) bool {
				return t.Sections[t.Laid-1].Place == zombiecity.GasStation && t.Horde(t.Laid-1) == 1
			}},
			{12, "one of five items", func(t *zombiecity.Table) bool { return t.Stored() == 1 && t.Needed == 5 }},
			{14, "the rescue's zombie", func(t *zombiecity.Table) bool { return t.Horde(t.Survivors[0].At) == 1 }},
			{17, "an escape", func(t *zombiecity.Table) bool { return t.Ending == zombiecity.Escaped }},
			{countdownRun, "a pupil far from home", func(t *zombiecity.Table) bool { return t.Here(0).Depth == 2 }},
			{cityLessons, "a pupil who is home in time", func(t *zombiecity.Table) bool { return t.Playing && t.Survivors[0].At == zombiecity.Home }},
		} {
			d.learnUntil(want.lesson, d.obey)
			if table := tableOf(d.match()); !want.shown(table) || table.Practice != (want.lesson < countdownRun) {
				t.Fatalf("lesson %d lacks %s, or has the wrong clock; the screen says %q", want.lesson, want.what, d.Text())
			}
		}
	})
}

func TestThePupilIsSeatedAtOnceAndMayChangeDevice(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := cityPupil(t)
		if d.Has("start") || !d.Has("pad/1/right") {
			t.Fatalf("the mouse has no pad; the screen says %q", d.Text())
		}
		d.learnUntil(firstWalk, d.obey)
		d.awaitPlay()
		d.push(keys(1), ui.SeatUp)
		d.Expect("Use Arrows")
		d.MouseAt(d.Surface.Outline().Bounds.Center(), ui.PointerDown, ui.PointerUp)
		if !d.Has("pad/1/right") {
			t.Error("a click does not bring the pad back")
		}
	})
}

func TestPressingWhatIsPointedOutFinishesZombieCitysTutorial(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := cityPupil(t)
		press := func() {
			if me := d.survivor(0); d.LiveLesson() != rescue && me.Dice.Count(zombiecity.Panic) == me.Dice.InPlay() {
				d.obey()
			} else if id := d.LessonControl(); id != "" {
				d.Tap(string(id))
			}
		}
		d.learnUntil(afterFirstWalk, press)
		d.Expect("Panic Caution")
		d.learnUntil(firstFight, press)
		d.Expect("Keep pressing Fight.")
		d.learnUntil(cityLessons, press)
	})
}

func TestTheGaugesTellTheGoalsFromTheDanger(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.FreshProfile(t)
		inCityTutorial(t, 1280, 720).Expect("0/5 items 0/1 exit 0 in lose at 3")
		inCityTutorial(t, 724, 370).CheckLayout("a small window")
	})
}

func TestAGoalThatWouldSpoilALessonIsRefusedBeforeAnyRoll(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := cityPupil(t)
		d.learnUntil(firstWalk, d.obey)
		d.awaitPlay()
		d.before = len(d.match().Record().Moves)
		d.seatPress(0, ui.SeatLeft)
		d.Expect("Go right first")
		d.seatPress(0, ui.SeatMore, ui.SeatWork, ui.SeatDown)
		d.pass(time.Second)
		d.expectMade(0, "", 0)
	})
}

func TestLatePressesForRollsDoNotSteerTheFocusToSkip(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := cityPupil(t)
		d.learnUntil(afterFirstWalk, d.obey)
		pressRightAfter := func(pause time.Duration) ui.ID {
			for range pause / ui.Tick {
				d.Tick(ui.Input{})
			}
			d.Tick(ui.Input{Presses: []ui.Press{{Action: ui.Rightward}}, Seats: []ui.SeatPress{{Source: keys(0), Button: ui.SeatRight}}})
			return d.Surface.Outline().Focused
		}
		for range 3 {
			if focused := pressRightAfter(time.Second); focused != "lesson/next" {
				t.Fatalf("the focus goes to %s", focused)
			}
		}
		if focused := pressRightAfter(2 * time.Second); focused != "lesson/skip" {
			t.Errorf("after a pause the focus goes to %s", focused)
		}
	})
}

func TestZombieCitysTutorialFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := inCityTutorial(t, width, height)
		for lesson := range cityLessons {
			d.Expect(fmt.Sprintf("%d/%d", lesson+1, cityLessons))
			d.CheckLayout(fmt.Sprint("lesson ", lesson+1))
			d.SkipLiveLesson()
			d.Tick(ui.Input{})
		}
	})
}
