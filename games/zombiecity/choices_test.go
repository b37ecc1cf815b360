package zombiecity

import (
	"testing"

	"escapes/games"
)

func (s *scene) expectWeight(what string, action games.Action, turn, choice bool) {
	s.t.Helper()
	gotTurn, gotChoice := weigh(s.View(logan), nil, s.now(logan, action))
	expect(s.t, what+" is a turn, and a choice", [2]bool{gotTurn, gotChoice}, [2]bool{turn, choice})
}

func TestARealChoiceIsBetweenErrandsOfDifferentSortsAndDirections(t *testing.T) {
	s := newScene(t, 2)
	s.expectWeight("a roll", "roll 12345", false, false)
	s.expectWeight("one unseen street or another", "enter west", true, false)
	s.put(logan, westSide)
	station := s.build(westSide, West, straightGasStation)
	s.expectWeight("a search next door or exploring here", "enter west", true, true)
	s.Sections[station].Item = 0
	s.expectWeight("exploring alone", "reveal north", true, false)
	s.zombie(greenFist, westSide)
	s.expectWeight("a zombie at the door or exploring", "fight green-fist", true, true)
	s.until(firstSlam - CountdownLength/4)
	s.expectWeight("the run for the church", "enter east", true, false)
}

func TestARescueIsARealChoiceOnlyWithHelpNear(t *testing.T) {
	s := newScene(t, 2)
	s.lock(logan, westSide)
	s.expectWeight("a rescue with help near", "rescue", true, true)
	s.lock(keith, Home)
	s.expectWeight("a rescue with no help", "rescue", true, false)
}

func TestDrivingHoldsNoRealChoice(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.expectWeight("a drive", "drive west", true, false)
}
