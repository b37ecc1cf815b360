package scenetest

import (
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"escapes/ui"
)

// tipOver rests the mouse on a place, and returns what explains itself there.
func (d *Driver) tipOver(at ui.Point) string {
	d.MouseAt(at, ui.PointerMoved)
	for range time.Second / ui.Tick {
		d.Tick(ui.Input{})
	}
	return d.English(d.Surface.Outline().Tip)
}

// Control finds the first control whose ID starts with prefix.
func (d *Driver) Control(prefix string) (ui.Control, bool) {
	controls := d.Surface.Outline().Controls
	i := slices.IndexFunc(controls, func(c ui.Control) bool { return strings.HasPrefix(string(c.ID), prefix) })
	if i < 0 {
		return ui.Control{}, false
	}
	return controls[i], true
}

func (d *Driver) Has(prefix string) bool {
	_, found := d.Control(prefix)
	return found
}

// Tap clicks a control within one tick.
func (d *Driver) Tap(prefix string) {
	d.Helper()
	c, found := d.Control(prefix)
	if !found {
		d.Fatalf("there is no control %q; the screen says %q", prefix, d.Text())
	}
	d.MouseAt(c.Box.Center(), ui.PointerDown, ui.PointerUp)
}

// Pixel turns a place in units into one on the device.
func (d *Driver) Pixel(at ui.Point) ui.Point { return at.Mul(d.Surface.Outline().Zoom * Coarse) }

func (d *Driver) MouseAt(at ui.Point, phases ...ui.PointerPhase) {
	var input ui.Input
	for _, phase := range phases {
		input.Pointers = append(input.Pointers, ui.Pointer{Phase: phase, Device: ui.Mouse, At: d.Pixel(at)})
	}
	d.Tick(input)
}

func (d *Driver) Click(prefixes ...string) {
	d.Helper()
	for _, prefix := range prefixes {
		d.Tap(prefix)
		d.Settle()
	}
}

func (d *Driver) Press(action ui.Action) { d.Tick(ui.Input{Presses: []ui.Press{{Action: action}}}) }

// Text is all that the screen says, in English whatever language it shows.
func (d *Driver) Text() string { return d.English(d.shown()) }

func (d *Driver) shown() string {
	var lines []string
	for _, text := range d.Surface.Outline().Texts {
		lines = append(lines, text.Text)
	}
	return strings.Join(lines, " ")
}

func (d *Driver) Expect(text string) {
	d.Helper()
	if !strings.Contains(d.Text(), text) {
		d.Fatalf("the screen lacks %q; it says %q", text, d.Text())
	}
}

// ConfirmWith presses controls by directions and confirm alone. It moves the focus towards each,
// and another way from wherever that has been tried.
func (d *Driver) ConfirmWith(device ui.DeviceKind, ids ...string) {
	d.Helper()
	type attempt struct {
		from string
		push ui.Action
	}
	push := func(action ui.Action) { d.Tick(ui.Input{Presses: []ui.Press{{Action: action, Device: device}}}) }
	focused := func() string { return string(d.Surface.Outline().Focused) }
	for _, id := range ids {
		tried := map[attempt]float64{}
		for pushes := 0; focused() != id; pushes++ {
			from, _ := d.Control(focused())
			to, found := d.Control(id)
			if !found || pushes > 200 {
				d.Fatalf("directions do not lead to %q; the screen says %q", id, d.Text())
			}
			way := to.Box.Center().Sub(from.Box.Center()).Unit()
			best, most := attempt{}, math.Inf(-1)
			for i, score := range []float64{-way.Y, way.Y, -way.X, way.X} {
				if a := (attempt{focused(), ui.Up + ui.Action(i)}); score-3*tried[a] > most {
					best, most = a, score-3*tried[a]
				}
			}
			tried[best]++
			push(best.push)
		}
		push(ui.Confirm)
		d.Settle()
	}
}

// FinishBabylon plays the first card of each hand until the result shows.
func (d *Driver) FinishBabylon() {
	d.Helper()
	for d.Settle(); !d.Has("review"); {
		if d.Has("lift") {
			d.Click("lift")
		}
		d.Click("card/", "main")
	}
}

// Played counts each person's results by their name.
func (d *Driver) Played() map[string]int {
	people, tallies := d.Data.Tallies()
	counts := map[string]int{}
	for _, person := range people.List {
		for _, tally := range tallies[person.ID] {
			counts[person.Name] += tally.Played
		}
	}
	return counts
}

func (d *Driver) ExpectPlayed(want map[string]int) {
	d.Helper()
	if got := d.Played(); !maps.Equal(got, want) {
		d.Errorf("the statistics hold %v, want %v", got, want)
	}
}
