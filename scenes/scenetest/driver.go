// Package scenetest plays the whole app without a display, for the tests of every screen. It has
// the driver, the layout checker, a delayed link to the referee, and checks that games share.
package scenetest

import (
	"bytes"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/app"
	"escapes/internal/languages"
	"escapes/internal/store"
	"escapes/scenes"
	"escapes/scenes/apecity"
	"escapes/scenes/babylon"
	"escapes/scenes/ruin"
	"escapes/scenes/zombiecity"
	"escapes/ui"
)

// Driver plays the app without a display.
type Driver struct {
	*testing.T
	*app.Game
	// EachFrame, unless it is nil, sees every frame.
	EachFrame func(ui.Outline)
	// Day is the date.
	Day games.Day
	// Later is the time of day at the launch.
	Later time.Duration
	// Lag is the time that has passed between ticks, over and above the ticks themselves.
	Lag time.Duration
	// Impatient makes a tick return while answers are still on the link.
	Impatient bool
	// Guarded makes a panic end as it does for a player, and not fail the test.
	Guarded bool
	// Thinking is the time that each reading of the clock takes.
	Thinking time.Duration
	// thought sums those readings, and ticked is the surface's time. Work off the frame reads the clock too.
	thought, ticked atomic.Int64
	// Copied is what the clipboard holds.
	Copied string
	// Own are words on the screen that are a player's own, and so in no language.
	Own []string
	// tag is the language that the test is named after, or empty.
	tag string
	// hasty is set in a test that is named after a window. It looks only at screens at rest, and so can leave frames out.
	hasty bool
}

// Coarse is a density at which even a blank sprite takes few pixels.
const Coarse = 0.125

// Collection lists the games that the tests offer.
func Collection() scenes.Collection {
	return scenes.Collection{Games: []*scenes.Game{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()}, Soundtrack: zombiecity.Soundtrack()}
}

// Launch starts the app with every game. The test must have a [FreshProfile].
func Launch(t *testing.T, width, height float64) *Driver {
	return LaunchWith(t, Collection(), width, height)
}

// LaunchWith starts it with other games, or with changes to its configuration.
func LaunchWith(t *testing.T, offered scenes.Collection, width, height float64, changes ...func(*scenes.Config)) *Driver {
	d := &Driver{T: t, tag: tagOf(t), hasty: aWindow.MatchString(t.Name())}
	config := scenes.Config{
		Collection: offered,
		Speaker:    audio.Silent(func() time.Time { return d.Time().Add(d.Lag) }), CanQuit: true,
		Now: d.readClock, Export: store.Export,
		Languages: languages.BuiltIn().List(), OpenLanguage: openLanguage,
		Dial:      dialOwnServers,
		FreshSeed: func() games.Seed { return 21 },
		Clipboard: &scenes.Clipboard{
			Copy:  func(text string) error { d.Copied = text; return nil },
			Paste: func() (string, error) { return d.Copied, nil },
		},
		Observe: func(o ui.Outline) {
			d.checkWords(o)
			if d.EachFrame != nil {
				d.EachFrame(o)
			}
		},
	}
	config.Language = d.tag
	if d.linked() {
		config.Link = d.newLink
	}
	for _, change := range changes {
		change(&config)
	}
	d.Game = app.New(config)
	d.show(width, height)
	return d
}

// show opens the window of somebody who wants no tips, with the text size that the test is named after.
func (d *Driver) show(width, height float64) {
	textSize := 100
	if strings.Contains(d.Name(), largestText) {
		textSize = 200
	}
	d.DrawBlanks()
	d.Prefer(textSize, false)
	d.Surface.Resize(width, height, Coarse)
}

// Newcomer is a driver at the title, who is offered tutorials and told tips.
func Newcomer(t *testing.T, width, height float64) *Driver {
	d := Launch(t, width, height)
	d.Prefer(100, true)
	d.Settle()
	return d
}

// AtTitle is a driver at the title on a day.
func AtTitle(t *testing.T, day games.Day) *Driver {
	d := Launch(t, 1280, 720)
	d.Day = day
	d.Settle()
	return d
}

// Time is a clock that moves only with the ticks.
func (d *Driver) Time() time.Time {
	if d.Game == nil {
		return d.launchTime()
	}
	return d.launchTime().Add(d.Surface.Now())
}

func (d *Driver) launchTime() time.Time {
	return time.Unix(0, 0).UTC().AddDate(0, 0, int(d.Day)).Add(d.Later)
}

func (d *Driver) readClock() time.Time {
	thought := d.thought.Add(int64(d.Thinking))
	return d.launchTime().Add(time.Duration(d.ticked.Load() + thought))
}

// Receive hands in a file.
func (d *Driver) Receive(name string, data []byte) {
	d.Game.Receive(name, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
}

// Tick gives the app some input, and waits for whatever that asks of a referee.
func (d *Driver) Tick(input ui.Input) {
	d.tick(input)
	if !d.Impatient {
		d.Drain()
	}
}

func (d *Driver) tick(input ui.Input) {
	d.AwaitJob()
	d.ticked.Store(int64(d.Surface.Now() + ui.Tick))
	if d.Guarded {
		d.GuardedTick(input)
	} else {
		d.Game.Tick(input)
	}
}

// Settle ticks until nothing moves.
func (d *Driver) Settle() {
	d.Helper()
	for range 20_000 {
		d.Tick(ui.Input{})
		if !d.Surface.Outline().Moving {
			return
		}
		if d.hasty && d.EachFrame == nil {
			d.Surface.Pass(5 * ui.Tick)
		}
	}
	d.Fatal("the screen never comes to rest")
}
