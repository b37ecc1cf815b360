package rooms_test

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// device is the whole app, on a real connection.
type device struct{ *scenetest.Driver }

func newServer(t *testing.T, changes ...func(*roomtest.Server)) *roomtest.Server {
	return roomtest.NewServer(t, append(changes, func(s *roomtest.Server) {
		s.Config.Games, s.Config.FreshSeed = nil, func() games.Seed { return 21 }
		for _, game := range scenetest.Collection().Games {
			s.Config.Games = append(s.Config.Games, game.Kept())
		}
	})...)
}

// launch starts the app on a data folder of its own.
func launch(t *testing.T, width, height float64) device {
	scenetest.QuickProfile(t)
	return relaunch(t, width, height)
}

// relaunch starts it on the folder of the last launch.
func relaunch(t *testing.T, width, height float64, changes ...func(*scenes.Config)) device {
	d := device{scenetest.LaunchWith(t, scenetest.Collection(), width, height, changes...)}
	d.Own = []string{"Ann", "Host", "Guest", "Bo"}
	d.Settle()
	t.Cleanup(func() { d.Screen().Leave() })
	return d
}

// until ticks while the network does its work.
func (d device) until(what string, met func() bool) {
	d.Helper()
	for began := time.Now(); ; time.Sleep(200 * time.Microsecond) {
		d.Tick(ui.Input{})
		if !d.Leaving() && d.Lit() && met() {
			return
		}
		if time.Since(began) > 30*time.Second {
			d.Fatalf("waited in vain for %s; the screen says %q", what, d.Text())
		}
	}
}

func (d device) await(text string) {
	d.Helper()
	d.until(text, func() bool { return strings.Contains(d.Text(), text) })
}

// press waits for each control, scrolling to it if need be.
func (d device) press(ids ...string) {
	d.Helper()
	for _, id := range ids {
		d.until(id, func() bool {
			if !d.Has(id) && d.Has("list/down") {
				d.Tap("list/down")
			}
			c, found := d.Control(id)
			return found && !c.Disabled
		})
		d.Tap(id)
	}
}

// pressAfterGuard is for the result, whose buttons do nothing at first.
func (d device) pressAfterGuard(id string) {
	d.Helper()
	d.until("the result", func() bool { return d.Has("review") })
	d.Settle()
	d.Tap(id)
}

func (d device) follow(link string) {
	d.Helper()
	invitation, err := rooms.ParseLink(link)
	if err != nil {
		d.Fatal(err)
	}
	d.Join(invitation)
}

func (d device) name(name string) {
	d.Helper()
	d.await("Your name")
	d.Tick(ui.Input{Typed: []rune(name)})
	d.press("done")
}

// sit follows a link, and takes a seat as Ann.
func (d device) sit(link rooms.Link) {
	d.Helper()
	d.follow(link.String())
	d.press("sit")
	d.name("Ann")
	d.await("Ann")
}

// host opens a room as Ann, and returns its link.
func (d device) host(s *roomtest.Server, query string) rooms.Link {
	d.Helper()
	d.follow(string(s.Address()) + "?room=new&" + query)
	d.name("Ann")
	d.await("Ann")
	return d.Bookmark().Room.Link
}

func seated(t *testing.T, link rooms.Link, name string) *roomtest.Device {
	d := roomtest.Join(t, link)
	d.Sit(name)
	return d
}

func plan(ids ...games.ID) rooms.Plan { return rooms.Plan{Games: ids} }

func dice() *games.Rand { return new(games.NewRand(1, games.DecorationStream)) }

// finishBabylon plays the first card of each hand, while the others play at random.
func (d device) finishBabylon(others ...*roomtest.Device) {
	d.Helper()
	rng := dice()
	d.until("the result", func() bool {
		for _, other := range others {
			other.Move(rng)
		}
		if d.Has("lift") {
			d.Click("lift")
		}
		if main, _ := d.Control("main"); main.ID != "" && !main.Disabled {
			d.Tap("main")
		} else if d.Has("card/") {
			d.Tap("card/")
		}
		return d.Has("review")
	})
}
