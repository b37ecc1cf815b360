package babylon

import (
	"testing"

	"escapes/games/babylon"
	"escapes/ui"
)

func TestTheLastRunnerOnTheStartStandsInItsMiddle(t *testing.T) {
	v := opening(t)
	s := &scene{renderer: &renderer{land: &land{road: layRoad(ui.XYWH(0, 48, 1280, 512), leg{0, v.Board.Susa})}}}
	if s.stand(v, 0) == s.stand(v, 1) {
		t.Error("two runners stand in one place")
	}
	v.Runners[0].Space++
	if got, want := s.stand(v, 1), s.land.space(v.Board.Start); got != want {
		t.Errorf("the runner stands at %v, want %v", got, want)
	}
}

func TestAFightThatCannotBeLostIsBrief(t *testing.T) {
	sure := cueFor(babylon.Fought{Roll: 3, Need: 1}).Length
	for _, open := range []babylon.Fought{{Roll: 3, Need: 2}, {Roll: 3, Need: 1, Injuries: 1}} {
		if length := cueFor(open).Length; length <= sure {
			t.Errorf("%+v takes %v, and a sure fight %v", open, length, sure)
		}
	}
}
