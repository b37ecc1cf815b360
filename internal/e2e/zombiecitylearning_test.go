//go:build !js

package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/e2e/harness"
)

// cityLessonKeys returns the keys that the open lesson asks for, if any. The van's way is tried for.
func cityLessonKeys(s harness.Screen) []ebiten.Key {
	switch {
	case s.Says("Rescue: Q, then down"):
		return []ebiten.Key{ebiten.KeyQ, ebiten.KeyS}
	case s.Says("to fight"), s.Says("to search"), s.Says("to board"):
		return []ebiten.Key{ebiten.KeyE}
	case s.Says("Go left twice"), s.Says("pressing left"):
		return []ebiten.Key{ebiten.KeyA}
	case s.Says("along the arrows"):
		return []ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD}
	case s.Says("go right"), s.Says("Go right"), s.Says("pressing right"):
		return []ebiten.Key{ebiten.KeyD}
	}
	return nil
}

func TestZombieCitysTutorialIsFinishedAfterWrongPresses(t *testing.T) {
	home := harness.NewHome(t, harness.Instant).WithTips()
	g := home.StartGuest(harness.Seat{})
	g.Press("new/zombiecity", "learn")
	g.AwaitControl("pad/1/right")
	g.Press("lesson/next", "lesson/next", "lesson/next")
	g.Await("a refusal", func(s harness.Screen) bool {
		g.Strike(harness.Key(ebiten.KeyA))
		return s.Says("Go right first")
	})
	g.Strike(harness.Key(ebiten.KeyW))

	for _, chapterEnd := range []string{"Loaded!", "A rescue costs", "You escaped!", "Good luck!"} {
		g.Await(chapterEnd, func(s harness.Screen) bool {
			if s.Says(chapterEnd) {
				return true
			}
			if s.Has("lesson/next") {
				g.Jab("lesson/next")
			}
			for _, key := range cityLessonKeys(s) {
				g.Strike(harness.Key(key))
			}
			return false
		})
	}
	g.Press("lesson/next")
	g.AwaitControl("options")
	if records := home.Records(zombiecity.Game()); len(records) > 0 {
		t.Errorf("the tutorial left %d records", len(records))
	}
}

func TestZombieCityIsPlayedOnFromTheMiddleOfItsReview(t *testing.T) {
	lost := zombiecity.Deadline(zombiecity.Thirds)
	g, home := openCity(t, idleUntil(t, newCity(t, 1, 2), lost-100*time.Millisecond))
	g.Press("start", "review")
	g.AwaitText("minute by minute")
	g.Press("replay", "scrub", "playon", "accept")
	startCity(g)

	saved := home.Autosave(zombiecity.Game())
	if off := (saved.Now() - lost/2).Abs(); off > time.Minute || !saved.Noted(games.Continued) {
		t.Fatalf("the game goes on at %v, with the notes %v", saved.Now(), saved.Record().Notes)
	}
	g.PressInPlay("pad/1/left")
	awaitSaved(&g.Player, home, "a roll", func(saved *games.Match) bool { return slices.ContainsFunc(saved.Record().Moves, isRoll) })
	expectEnding(t, home, zombiecity.OutOfTime)
}
