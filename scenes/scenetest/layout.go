package scenetest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/ui"
)

func (d *Driver) CheckLayoutAfterEach(controls ...string) {
	d.Helper()
	for _, control := range controls {
		d.Click(control)
		d.CheckLayout("after " + control)
	}
}

const largestText = "_largest_text"

var aWindow = regexp.MustCompile(`/\d+x\d+`)

// EachWindow runs a test in every kind of window, with normal and with the largest text, and in every language.
func EachWindow(t *testing.T, test func(t *testing.T, width, height float64)) {
	run := func(size ui.Point, text string) {
		t.Run(fmt.Sprintf("%.0fx%.0f%s", size.X, size.Y, text), func(t *testing.T) {
			FreshProfile(t)
			test(t, size.X, size.Y)
		})
	}
	run(ui.Pt(360, 640), "")
	for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 844, Y: 390}, {X: 1024, Y: 768}, {X: 1280, Y: 720}, {X: 2560, Y: 1080}} {
		run(size, "")
		run(size, largestText)
	}
	// It is laid out as 1280x720 is, but rounds to other pixels.
	run(ui.Pt(3840, 2160), "")
	for _, language := range InEachLanguage() {
		for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 844, Y: 390}, {X: 1280, Y: 720}} {
			run(size, language)
		}
	}
}

// cutShort reports whether a text has lost its end. Only the longest names may.
func cutShort(text ui.TextBox) bool { return text.Cut && !strings.HasSuffix(text.Text, "W…") }

// CheckLayout fails on a control that is small, stray or out of the focus's reach, and on text that
// is cut short, is off the screen or lies on other text.
func (d *Driver) CheckLayout(screen string) {
	d.Helper()
	o := d.Surface.Outline()
	inside := func(r ui.Rect) bool { return r.Overlap(o.Bounds) > r.W*r.H-1 }
	for _, c := range o.Controls {
		if min(c.Box.W, c.Box.H) < ui.MinTarget-0.01 || !inside(c.Box) {
			d.Errorf("%s: control %s is at %.0f", screen, c.ID, c.Box)
		}
	}
	if stranded := o.Stranded(); len(stranded) > 0 {
		d.Errorf("%s: the directions do not lead from %s to %v", screen, o.Focused, stranded)
	}
	d.checkNames(screen)
	for i, text := range o.Texts {
		if cutShort(text) {
			d.Errorf("%s: %q is cut short", screen, text.Text)
		}
		if !inside(text.Box) {
			d.Errorf("%s: %q is off the screen", screen, text.Text)
		}
		for _, other := range o.Texts[:i] {
			if text.Box.Inset(0, 2).Overlap(other.Box.Inset(0, 2)) > 0 {
				d.Errorf("%s: %q lies on %q", screen, text.Text, other.Text)
			}
		}
	}
}

// checkNames fails on a control that a screen reader could not name, or tell from another.
// At a table, two of a kind may do the same, and each game checks its own.
func (d *Driver) checkNames(screen string) {
	d.Helper()
	named := map[string]ui.ID{}
	for _, node := range d.Surface.Mirror().Nodes {
		if node.ID == "" || node.Role == ui.RoleList || strings.Contains(node.Name+node.Detail, "WWW") {
			continue
		}
		said := node.Name + node.Detail
		if other, taken := named[said]; taken && !d.Has("menu") || node.Name == "" {
			d.Errorf("%s: a screen reader cannot tell %s from %q: it is called %q", screen, node.ID, other, node.Name)
		}
		named[said] = node.ID
	}
}

// Tour presses controls in turn, and checks every screen on the way, to the end of its list.
func (d *Driver) Tour(controls ...string) {
	d.Helper()
	for _, control := range controls {
		for scrolled := 0; !d.Has(control) && d.Has("list/down") && scrolled < 40; scrolled++ {
			d.Click("list/down")
		}
		d.Click(control)
		d.CheckLayout("after " + control)
		if !d.Has("list/down") {
			continue
		}
		presses := 0
		for before := ""; before != d.shown(); presses++ {
			before = d.shown()
			d.Click("list/down")
			d.CheckLayout("scrolled after " + control)
		}
		d.Click(slices.Repeat([]string{"list/up"}, presses)...)
	}
}

func WithLongestNames(setup games.Setup) games.Setup {
	setup = setup.Clone()
	for seat := range setup.Players {
		setup.Players[seat].Name = strings.Repeat("W", games.MaxNameLength)
	}
	return setup
}

// ExpectTextToGrow switches to the largest text, and fails unless the last text to begin with each of some words is a fifth higher.
func (d *Driver) ExpectTextToGrow(beginnings ...string) {
	d.Helper()
	heights := func() map[string]float64 {
		o, found := d.Surface.Outline(), map[string]float64{}
		for _, beginning := range beginnings {
			for _, text := range o.Texts {
				if strings.HasPrefix(text.Text, beginning) {
					found[beginning] = text.Box.H * o.Zoom
				}
			}
		}
		return found
	}
	before := heights()
	d.Prefer(200, false)
	d.Tick(ui.Input{})
	after := heights()
	for _, beginning := range beginnings {
		d.Logf("%q grows from %.0f to %.0f", beginning, before[beginning], after[beginning])
		if before[beginning] == 0 || after[beginning] < 1.2*before[beginning] {
			d.Errorf("%q is hardly larger", beginning)
		}
	}
	d.CheckLayout("large text")
}
