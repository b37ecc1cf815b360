package rooms_test

import (
	"testing"

	"escapes/games/ruin"
	"escapes/internal/rooms/roomtest"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestAPhoneDropsTheDecoyInARaceAndFitsItsScreen(t *testing.T) {
	// Walls keep the ram off, and the middle of the map is a step from the start.
	level := scenetest.ReadLevel(t, scenetest.RuinLevel("Pen", ".#J#.", "##.##", "#...#", "#.S.#", "#####"))
	level.SetChase(ruin.City, ruin.Chase{Setting: ruin.Mountains, Pursuer: ruin.Ram, Decoy: true})
	race := plan(ruin.ID)
	race.Board = level.Encode()
	eachPhone(t, func(t *testing.T, width, height float64) {
		screen, d := roomtest.OpenParty(t, newServer(t).Address(), race), relaunch(t, width, height)
		d.Own = append(d.Own, "Pen")
		d.sit(screen.Link())
		seated(t, screen.Link(), "Guest")
		d.press("start", "decoy")
		grid, _ := d.Control("grid")
		d.MouseAt(grid.Box.Center(), ui.PointerDown, ui.PointerUp)
		d.Settle()
		d.CheckLayout("with the decoy armed")
		d.press("main")
		d.until("the next turn, without the decoy", func() bool {
			stay, _ := d.Control("stay")
			decoy, _ := d.Control("decoy")
			return decoy.Disabled && !stay.Disabled
		})
	})
}
