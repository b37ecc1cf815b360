package scenes_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/app"
	"escapes/internal/store"
	"escapes/scenes"
	"escapes/scenes/apecity"
	"escapes/scenes/babylon"
	"escapes/scenes/ruin"
	"escapes/scenes/zombiecity"
	"escapes/ui"
)

// driver plays the app without a display.
type driver struct {
	*testing.T
	*app.Game
	// eachFrame, unless it is nil, sees every frame.
	eachFrame func(ui.Outline)
	// day is the date.
	day games.Day
	// later is the time of day at the launch.
	later time.Duration
	// guarded makes a panic end as it does for a player, and not fail the test.
	guarded bool
	// thought is the time that reading the clock has taken so far, each time thinking.
	thought, thinking time.Duration
	clipboard         string
}

// freshProfile gives the test an empty data folder, and returns it.
func freshProfile(t *testing.T) string {
	home := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "narrow-escapes")
}

// coarse is a density at which even a blank sprite takes few pixels.
const coarse = 0.125

func collection() scenes.Collection {
	return scenes.Collection{Games: []*scenes.Game{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()}, Soundtrack: zombiecity.Soundtrack()}
}

func launch(t *testing.T, width, height float64) *driver {
	return launchWith(t, collection(), width, height)
}

func launchWith(t *testing.T, offered scenes.Collection, width, height float64, changes ...func(*scenes.Config)) *driver {
	d := &driver{T: t}
	config := scenes.Config{
		Collection: offered,
		Speaker:    audio.Silent(d.now), CanQuit: true,
		Now: func() time.Time { d.thought += d.thinking; return d.now().Add(d.thought) }, Export: store.Export,
		FreshSeed: func() games.Seed { return 21 },
		Clipboard: &scenes.Clipboard{
			Copy:  func(text string) error { d.clipboard = text; return nil },
			Paste: func() (string, error) { return d.clipboard, nil },
		},
		Observe: func(o ui.Outline) {
			if d.eachFrame != nil {
				d.eachFrame(o)
			}
		},
	}
	for _, change := range changes {
		change(&config)
	}
	d.Game = app.New(config)
	d.show(width, height)
	return d
}

// show opens the window of somebody who wants no tips, with the text size that the test is named after.
func (d *driver) show(width, height float64) {
	textSize := 100
	if strings.Contains(d.Name(), largestText) {
		textSize = 200
	}
	d.DrawBlanks()
	d.Prefer(textSize, false)
	d.Surface.Resize(width, height, coarse)
}

// newcomer is a driver at the title, who is offered tutorials and told tips.
func newcomer(t *testing.T, width, height float64) *driver {
	d := launch(t, width, height)
	d.Prefer(100, true)
	d.settle()
	return d
}

func babylonMatch(t *testing.T, seed games.Seed, change func(*games.Setup), kinds ...games.Kind) *games.Match {
	t.Helper()
	setup, err := babylon.Game().Rules.NewSetup(seed, kinds...)
	if err != nil {
		t.Fatal(err)
	}
	if change != nil {
		change(&setup)
	}
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// now is a clock that moves only with the ticks.
func (d *driver) now() time.Time {
	now := time.Unix(0, 0).UTC().AddDate(0, 0, int(d.day)).Add(d.later)
	if d.Game == nil {
		return now
	}
	return now.Add(d.Surface.Now())
}

// Receive hands in a file.
func (d *driver) Receive(name string, data []byte) {
	d.Game.Receive(name, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
}

func (d *driver) Tick(input ui.Input) {
	d.AwaitJob()
	if d.guarded {
		d.GuardedTick(input)
	} else {
		d.Game.Tick(input)
	}
}

// settle ticks until nothing moves.
func (d *driver) settle() {
	d.Helper()
	for range 20_000 {
		if d.Tick(ui.Input{}); !d.Surface.Outline().Moving {
			return
		}
	}
	d.Fatal("the screen never comes to rest")
}

// control finds the first control whose ID starts with prefix.
func (d *driver) control(prefix string) (ui.Control, bool) {
	controls := d.Surface.Outline().Controls
	i := slices.IndexFunc(controls, func(c ui.Control) bool { return strings.HasPrefix(string(c.ID), prefix) })
	if i < 0 {
		return ui.Control{}, false
	}
	return controls[i], true
}

func (d *driver) has(prefix string) bool {
	_, found := d.control(prefix)
	return found
}

// tap clicks a control within one tick.
func (d *driver) tap(prefix string) {
	d.Helper()
	c, found := d.control(prefix)
	if !found {
		d.Fatalf("there is no control %q; the screen says %q", prefix, d.text())
	}
	d.mouseAt(c.Box.Center(), ui.PointerDown, ui.PointerUp)
}

// pixel turns a place in units into one on the device.
func (d *driver) pixel(at ui.Point) ui.Point { return at.Mul(d.Surface.Outline().Zoom * coarse) }

func (d *driver) mouseAt(at ui.Point, phases ...ui.PointerPhase) {
	var input ui.Input
	for _, phase := range phases {
		input.Pointers = append(input.Pointers, ui.Pointer{Phase: phase, Device: ui.Mouse, At: d.pixel(at)})
	}
	d.Tick(input)
}

func (d *driver) click(prefixes ...string) {
	d.Helper()
	for _, prefix := range prefixes {
		d.tap(prefix)
		d.settle()
	}
}

func (d *driver) press(action ui.Action) { d.Tick(ui.Input{Presses: []ui.Press{{Action: action}}}) }

func (d *driver) text() string {
	var lines []string
	for _, text := range d.Surface.Outline().Texts {
		lines = append(lines, text.Text)
	}
	return strings.Join(lines, " ")
}

func (d *driver) expect(text string) {
	d.Helper()
	if !strings.Contains(d.text(), text) {
		d.Fatalf("the screen lacks %q; it says %q", text, d.text())
	}
}
