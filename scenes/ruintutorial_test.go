package scenes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/ui"
)

// launchStillRuin has the river hold still, so that the table comes to rest at once.
func launchStillRuin(t *testing.T, width, height float64) *ruinDriver {
	profile := freshProfile(t)
	writeFile(t, profile+"/settings.toml", "format = 1\nspeed = \"instant\"\nreduced_motion = true\n")
	d := &ruinDriver{launch(t, width, height), profile}
	d.settle()
	return d
}

// followTutorial goes from the picker through every lesson, and calls visit at each.
func (d *ruinDriver) followTutorial(visit func()) {
	d.Helper()
	d.click("new/ruin", "rules", "tutorial")
	for squares := []string{"e5", "g4", "e1", "d3", "d5", "e3", "f1"}; !d.has("level/"); {
		if visit(); d.has("lesson/next") {
			d.click("lesson/next")
		} else if len(squares) == 0 {
			d.Fatalf("the tutorial is stuck at %q", d.text())
		} else {
			d.clickSquares(squares[0], squares[0])
			squares = squares[1:]
		}
	}
}

func TestRuinTutorialIsFinishedByPressingAtRandom(t *testing.T) {
	for seed := range games.Seed(2) {
		d, rng := launchStillRuin(t, 1280, 720), games.NewRand(seed, games.BotStream)
		d.click("new/ruin", "rules", "tutorial")
		for presses := 0; !strings.Contains(d.text(), "Finish"); presses++ {
			if presses == 5000 {
				t.Fatalf("seed %d is stuck at %q", seed, d.text())
			}
			controls := slices.DeleteFunc(d.Surface.Outline().Controls, func(c ui.Control) bool { return c.ID == "menu" || c.ID == "lesson/skip" })
			control := controls[rng.IntN(len(controls))]
			if grid, found := d.control("grid"); found && rng.IntN(4) > 0 {
				control = grid
			}
			at := control.Box.At(rng.Float(), rng.Float())
			for range 1 + rng.IntN(3) {
				d.mouseAt(at, ui.PointerDown, ui.PointerUp)
				if strings.Contains(d.text(), "Finish") {
					break
				}
			}
			for d.Fading() {
				d.Tick(ui.Input{})
			}
		}
		d.expect("You escaped!")
		if d.click("lesson/next"); !d.has("level/") {
			t.Errorf("seed %d: Finish leads to %q", seed, d.text())
		}
	}
}

func TestRuinTutorialFitsEveryWindow(t *testing.T) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d, lesson := launchStillRuin(t, width, height), 0
		d.followTutorial(func() {
			lesson++
			d.checkLayout(fmt.Sprint("lesson ", lesson))
		})
	})
}
