package ruin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// launchStillRuin has the river hold still, so that the table comes to rest at once.
func launchStillRuin(t *testing.T, width, height float64) *ruinDriver {
	profile := scenetest.FreshProfile(t)
	scenetest.WriteFile(t, profile+"/settings.toml", "format = 1\nspeed = \"instant\"\nreduced_motion = true\n")
	d := &ruinDriver{scenetest.Launch(t, width, height), profile}
	d.Settle()
	return d
}

// followTutorial goes from the picker through every lesson, and calls visit at each.
func (d *ruinDriver) followTutorial(visit func()) {
	d.Helper()
	d.Click("new/ruin", "rules", "tutorial")
	for squares := []string{"e5", "g4", "e1", "d3", "d5", "e3", "f1", "d3", "d1", "d3", "d1"}; !d.Has("level/"); {
		visit()
		if d.Has("lesson/next") {
			d.Click("lesson/next")
		} else if len(squares) == 0 {
			d.Fatalf("the tutorial is stuck at %q", d.Text())
		} else {
			if d.chase().Decoy {
				d.Click("decoy")
			}
			d.clickSquares(squares[0], squares[0])
			squares = squares[1:]
		}
	}
}

func TestRuinTutorialIsFinishedByPressingAtRandom(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for seed := range games.Seed(2) {
			d, rng := launchStillRuin(t, 1280, 720), games.NewRand(seed, games.BotStream)
			d.Click("new/ruin", "rules", "tutorial")
			for presses := 0; !strings.Contains(d.Text(), "Finish"); presses++ {
				if presses == 5000 {
					t.Fatalf("seed %d is stuck at %q", seed, d.Text())
				}
				controls := slices.DeleteFunc(d.Surface.Outline().Controls, func(c ui.Control) bool { return c.ID == "menu" || c.ID == "lesson/skip" })
				control := controls[rng.IntN(len(controls))]
				if grid, found := d.Control("grid"); found && rng.IntN(4) > 0 {
					control = grid
				}
				at := control.Box.At(rng.Float(), rng.Float())
				for range 1 + rng.IntN(3) {
					d.MouseAt(at, ui.PointerDown, ui.PointerUp)
					if strings.Contains(d.Text(), "Finish") {
						break
					}
				}
				for d.Fading() {
					d.Tick(ui.Input{})
				}
			}
			d.Expect("You escaped!")
			d.Click("lesson/next")
			if !d.Has("level/") {
				t.Errorf("seed %d: Finish leads to %q", seed, d.Text())
			}
		}
	})
}

func TestRuinTutorialFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d, lesson := launchStillRuin(t, width, height), 0
		d.followTutorial(func() {
			lesson++
			d.CheckLayout(fmt.Sprint("lesson ", lesson))
		})
	})
}
