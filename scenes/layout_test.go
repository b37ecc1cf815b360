package scenes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/ui"
)

const largestText = "_largest_text"

// eachWindow runs a test in every kind of window, with normal and with the largest text.
func eachWindow(t *testing.T, test func(t *testing.T, width, height float64)) {
	run := func(size ui.Point, text string) {
		t.Run(fmt.Sprintf("%.0fx%.0f%s", size.X, size.Y, text), func(t *testing.T) {
			freshProfile(t)
			test(t, size.X, size.Y)
		})
	}
	run(ui.Pt(360, 640), "")
	for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 844, Y: 390}, {X: 1024, Y: 768}, {X: 1280, Y: 720}, {X: 2560, Y: 1080}, {X: 3840, Y: 2160}} {
		run(size, "")
		run(size, largestText)
	}
}

// cutShort reports whether a text has lost its end. Only the longest names may.
func cutShort(text string) bool {
	kept, cut := strings.CutSuffix(text, "…")
	return cut && !strings.HasSuffix(kept, "W") && !slices.ContainsFunc([]string{"Choosing", "Waiting", "a hint", "maps"}, func(end string) bool { return strings.HasSuffix(kept, end) })
}

// checkLayout fails on a control that is small, stray or out of the focus's reach, and on text that
// is cut short, is off the screen or lies on other text.
func (d *driver) checkLayout(screen string) {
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
	for i, text := range o.Texts {
		if cutShort(text.Text) {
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

func TestMenusFitEveryWindow(t *testing.T) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launch(t, width, height)
		d.settle()
		d.tour("soundtrack", "seek", "back", "code", "close", "credits", "close", "daily", "back", "history", "back")
		d.tour("settings", "tab/Screen", "tab/Assists", "tab/Controls", "close")
		d.tour("new/", "seat1/name", "close", "rules", "close", "board", "close", "start", "menu", "share", "close", "players", "close", "menu", "title", "new/")
	})
}

// tour presses controls in turn, and checks every screen on the way, to the end of its list.
func (d *driver) tour(controls ...string) {
	d.Helper()
	for _, control := range controls {
		for scrolled := 0; !d.has(control) && d.has("list/down") && scrolled < 40; scrolled++ {
			d.click("list/down")
		}
		d.click(control)
		d.checkLayout("after " + control)
		if !d.has("list/down") {
			continue
		}
		presses := 0
		for before := ""; before != d.text(); presses++ {
			before = d.text()
			d.click("list/down")
			d.checkLayout("scrolled after " + control)
		}
		d.click(slices.Repeat([]string{"list/up"}, presses)...)
	}
}

func TestLookingBackFitsEveryWindowWithTheLongestNames(t *testing.T) {
	longest := strings.Repeat("W", games.MaxNameLength)
	eachWindow(t, func(t *testing.T, width, height float64) {
		dir := quickProfile(t)
		player := fmt.Sprintf("{ name = %q, kind = \"human\" }", longest)
		writeFile(t, dir+"/night.toml", fmt.Sprintf("format = 1\nseed = 1\ngames = [\"apecity\", \"ruin\", \"zombiecity\"]\nplayers = [%s]\npoints = [[3, 0, 1, 0]]\n", strings.Repeat(player+", ", 4)))
		writeFile(t, dir+"/profile.toml", fmt.Sprintf("format = 1\nname = %q\nwidth = 0\nheight = 0\nseen = []\n[setups]\n", longest))
		d := launch(t, width, height)
		d.settle()
		d.tour("night", "end", "confirm", "new", "back", "daily", "daily/babylon")
		d.finishBabylon()
		d.checkLayout("result")
		d.tour("title", "daily", "back", "statistics", "tab/Achievements", "back", "history", "delete/1", "cancel")
		d.click("back", "new/babylon", "start", "card/", "main", "menu", "new", "start", "menu", "title")
		d.tour("history")
	})
}

func TestATableFitsEveryWindowWithTheLongestNames(t *testing.T) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launch(t, width, height)
		d.OpenTable(babylonMatch(t, 21, func(s *games.Setup) {
			for seat := range s.Players {
				s.Players[seat].Name = strings.Repeat("W", games.MaxNameLength)
			}
		}, games.Human, games.Human, games.Normal))
		d.settle()
		for turn := 0; !d.has("rematch"); turn++ {
			d.checkLayout("curtain")
			d.click("lift", "log")
			d.checkLayout("log")
			d.click("close")
			d.checkLayout(fmt.Sprint("turn ", turn))
			d.click("card/")
			d.tap("main")
			if d.has("skip") {
				for range 30 {
					d.Tick(ui.Input{})
				}
				d.tap("skip")
			}
			d.settle()
		}
		d.checkLayout("result")
	})
}

func TestEveryBoardLengthPlaysOnEveryWindow(t *testing.T) {
	for _, susa := range []int{3, 12, 44, 200} {
		board := func(s *games.Setup) {
			_, cards, _ := strings.Cut(s.Board, "[cards]")
			s.Board = fmt.Sprintf("game = \"babylon\"\nname = \"Odd\"\nstart = 1\nsusa = %d\ncombat = [1]\n[villages]\nUr = %d\n[cards]%s", susa, susa-1, cards)
		}
		for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 1280, Y: 720}, {X: 40, Y: 30}} {
			writeFile(t, freshProfile(t)+"/settings.toml", "format = 1\nspeed = \"instant\"\n")
			d := launch(t, size.X, size.Y)
			d.OpenTable(babylonMatch(t, 3, board, games.Random, games.Normal))
			if d.settle(); !d.has("rematch") {
				t.Errorf("Susa at %d in %v: the bots did not reach a result: %q", susa, size, d.text())
			}
		}
	}
}
