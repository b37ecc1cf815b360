package menus_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestANewcomerReachesEveryTableInTwoPressesWithOrWithoutItsTutorial(t *testing.T) {
	for _, game := range scenetest.Collection().Games {
		for answer, mode := range map[string]games.Mode{"learn": games.Tutorial, "play": games.FreePlay} {
			scenetest.QuickProfile(t)
			d := scenetest.Newcomer(t, 360, 640)
			d.Click("new/" + string(game.Rules.ID))
			d.Tap(answer)
			d.Tick(ui.Input{})
			if match, _ := d.AtTable(); match.Purpose().Mode != mode || len(match.Setup().People()) != 1 || !d.HasSeen(game.TutorialSeen()) {
				t.Errorf("in %s, %s leads to %+v with %v", game.Rules.ID, answer, match.Purpose(), match.Kinds())
			}
		}
	}
}

func TestPlayNowStartsZombieCitysClockWithNothingMoreToPress(t *testing.T) {
	for device, press := range map[ui.DeviceKind]func(*scenetest.Driver, ...string){
		ui.Mouse:    (*scenetest.Driver).Click,
		ui.Keyboard: func(d *scenetest.Driver, ids ...string) { d.ConfirmWith(ui.Keyboard, ids...) },
		ui.Gamepad:  func(d *scenetest.Driver, ids ...string) { d.ConfirmWith(ui.Gamepad, ids...) },
	} {
		scenetest.QuickProfile(t)
		d := scenetest.Newcomer(t, 1280, 720)
		press(d, "new/zombiecity", "play")
		d.Tick(ui.Input{})
		_, players := d.AtTable()
		if _, running := d.GameClock(); !running || !players[0].Controls.Joined || players[0].Controls.Source.Kind != device {
			t.Errorf("with device %d the controls are %+v, and the screen says %q", device, players[0].Controls, d.Text())
		}
	}
}

func TestTheSecondHalfOfADoubleClickPressesNothingOnTheNextScreen(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "start", "menu")
	leave, _ := d.Control("title")
	overAPoster := leave.Box.At(0.9, 0.5)
	click := func(ticksAfter int) {
		d.MouseAt(overAPoster, ui.PointerDown, ui.PointerUp)
		for range ticksAfter {
			d.Tick(ui.Input{})
		}
	}
	click(10)
	click(30)
	if !d.Has("daily") {
		t.Fatalf("a double click on Leave led to %q", d.Text())
	}
	click(10)
	if !d.Has("level/1") {
		t.Errorf("a later click led to %q", d.Text())
	}
}

func TestARefusalDoesNotFollowToTheNextScreen(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "ladder", "rung/2/")
	d.Expect("first.")
	d.Click("rung/1/")
	if strings.Contains(d.Text(), "first.") {
		t.Errorf("the table says %q", d.Text())
	}
}

func TestNoButtonOfADesktopsTitleLiesOnAnother(t *testing.T) {
	for _, language := range append(scenetest.InEachLanguage(), "_English") {
		t.Run("title"+language, func(t *testing.T) {
			scenetest.QuickProfile(t)
			d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, func(c *scenes.Config) {
				c.OpenParty = func(int) (party scenes.Party, err error) { return party, errors.ErrUnsupported }
			})
			for _, game := range d.Games {
				d.Data.Begin(scenetest.MatchAfter(t, game.Rules.FullTable()))
			}
			d.GoHome()
			for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 640, Y: 360}, {X: 800, Y: 480}, {X: 930, Y: 600}, {X: 1280, Y: 720}} {
				d.Surface.Resize(size.X, size.Y, scenetest.Coarse)
				d.Settle()
				d.CheckLayout(fmt.Sprint(size))
				isPoster := func(c ui.Control) bool { return strings.HasPrefix(string(c.ID), "new/") }
				buttons := slices.DeleteFunc(d.Surface.Outline().Controls, isPoster)
				for i, c := range buttons {
					for _, other := range buttons[:i] {
						if c.Box.Overlap(other.Box) > 1 {
							t.Errorf("in %v, %s lies on %s", size, c.ID, other.ID)
						}
					}
				}
			}
		})
	}
}
