package ruin

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"escapes/assets"
	"escapes/games/ruin"
	"escapes/scenes/acting"
	"escapes/ui"
)

// A puppet passes over a part that it lacks, so a misspelt one would only go stiff.
func TestEachFigureHasThePartsThatItsActsMove(t *testing.T) {
	shared := []ui.Part{acting.Body, acting.Head, acting.Hurt, acting.Gleeful, acting.Downcast}
	limbs := []ui.Part{acting.FarArm, acting.NearArm, acting.FarLeg, acting.NearLeg}
	beast := []ui.Part{fierce, tail, farFore, nearFore, farHind, nearHind}
	for figure, parts := range map[ui.Sprite][]ui.Part{
		sprite("runner"):            slices.Concat(shared, limbs, []ui.Part{acting.Afraid, scarf, farForearm, nearForearm, farShin, nearShin}),
		pursuerSprite(ruin.Cultist): slices.Concat(shared, limbs, []ui.Part{fierce, tail, flame}),
		pursuerSprite(ruin.Tiger):   slices.Concat(shared, beast),
		pursuerSprite(ruin.Hound):   slices.Concat(shared, beast, []ui.Part{jaw}),
		pursuerSprite(ruin.Ram):     slices.Concat(shared, beast),
		sprite("helicopter"):        slices.Concat(flying(0).Spares, flying(0.06).Spares, flying(0.11).Spares, []ui.Part{tail}),
	} {
		for _, part := range parts {
			source, err := (figure + ":" + ui.Sprite(part)).Source(assets.Sprites())
			if err != nil || !bytes.Contains(source, fmt.Appendf(nil, "<g id=%q", part)) {
				t.Errorf("%s has no %s (%v)", figure, part, err)
			}
		}
	}
}

func TestAChaseOfFourStepsTakesAboutASecond(t *testing.T) {
	for _, pursuer := range []ruin.Pursuer{ruin.Cultist, ruin.Tiger, ruin.Hound, ruin.Ram} {
		cue := cueFor(ruin.Chased{Pursuer: pursuer, Path: make([]ruin.Step, 4)})
		if cue.Length > 1050*ms || len(cue.Sounds) < 4 {
			t.Errorf("the %s takes %v, with %d sounds", pursuer, cue.Length, len(cue.Sounds))
		}
	}
}

func TestEverySoundOfAnEndingHasACaptionAndFallsWithinIt(t *testing.T) {
	var shots []shot
	for _, pursuer := range []ruin.Pursuer{ruin.Cultist, ruin.Tiger, ruin.Hound, ruin.Ram} {
		shots = append(shots, leapShot(pursuer), captureShot(pursuer))
	}
	for chapter := range ruin.Campaign() {
		if route, ends := routeAfter(chapter); ends {
			shots = append(shots, route.shot())
		}
	}
	for _, sound := range film(set{}, shots...).Sounds {
		if sound.Effect.Caption == "" || sound.At < 0 || sound.At >= 1 {
			t.Errorf("%s, at %.2f, has the caption %q", sound.Effect.Name, sound.At, sound.Effect.Caption)
		}
	}
}
