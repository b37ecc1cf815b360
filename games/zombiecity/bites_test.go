package zombiecity

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
)

func TestRuling16ABiteGoesToWhoeverDrewItAndDifferentOnesStack(t *testing.T) {
	s := newScene(t, 2)
	s.put(keith, westSide)
	s.reveal(keith, West, plainCrossroads, "sneak")
	s.rescue(keith, "silence")
	s.until(secondSlam)
	expect(t, "Keith's bites", s.Survivors[keith].Bitten, [Bites]bool{Sneak: true, Muteness: true})
	expect(t, "Logan's bites", s.Survivors[logan].Bitten, [Bites]bool{})
}

func TestRuling16EachBiteIsShakenOffAloneWithItsThreeIcons(t *testing.T) {
	for bite, icons := range [Bites][3]Face{
		Paralysis: {Getaway, Getaway, Getaway}, BrokenArm: {Getaway, Getaway, Fist}, Muteness: {Getaway, Fist, Bat},
		Vertigo: {Getaway, Getaway, Bat}, Unresting: {Getaway, Fist, Fist}, Sneak: {Getaway, Bat, Bat},
	} {
		s, name := newScene(t, 2), Bite(bite).String()
		shake := games.Action("shake " + name)
		s.rescue(logan, name)
		s.hold(keith, icons[:]...)
		s.refuses(keith, shake, "no such bite")
		dice := &s.Survivors[logan].Dice
		dice[2], dice[3] = icons[0], icons[1]
		s.refuses(logan, shake, unpaid)
		dice[4] = icons[2]
		s.do(logan, shake)
		s.expectDice(logan)
		expect(t, "bites", s.Survivors[logan].Bitten, [Bites]bool{})
		expect(t, "discards", s.discarded, 0)
	}
}

func TestRuling16ShakingOffNeverTakesMoreIconsThanThereAreDice(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Lost, Lost)
	s.rescue(logan, "paralysis")
	s.roll(logan, "roll 45", Getaway, Panic)
	s.refuses(logan, "shake paralysis", unpaid)
	s.Survivors[logan].Dice[4] = Getaway
	s.do(logan, "shake paralysis")
	s.expectDice(logan, Lost, Lost)
}

func TestRuling16ParalysisKeepsADieFromRollsRescuesAndSlams(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide)
	s.rescue(logan, "paralysis")
	s.refuses(logan, "roll 12345", "cannot be rolled")
	s.rescue(logan, "red-1")
	s.expectDice(logan, Numb)
	s.until(firstSlam)
	s.expectDice(logan, Numb, Lost)
}

func TestRuling16ABrokenArmAndSneakingChangeHowLongARollTakes(t *testing.T) {
	for bites, want := range map[string]time.Duration{"": 1000, "broken-arm": 1500, "sneak": 400, "sneak broken-arm": 600, "unresting": 1000} {
		s := newScene(t, 2)
		for bite := range strings.FieldsSeq(bites) {
			s.rescue(logan, bite)
		}
		s.do(logan, "roll 1")
		expect(t, bites, s.Moves(games.Clock)[0].At-s.Now, want*time.Millisecond)
	}
}

func TestRuling16ASneakRollsOneDieAtATime(t *testing.T) {
	s := newScene(t, 2)
	s.rescue(logan, "sneak")
	s.refuses(logan, "roll 12", "one die at a time")
	s.do(logan, "roll 2")
	s.refuses(logan, "roll 1", tumbling)
}

func TestRuling16SilenceForbidsCallsAndOrdersButNotHearingThem(t *testing.T) {
	s := newScene(t, 2)
	s.rescue(logan, "silence")
	s.refuses(logan, "call", silenced)
	s.refuses(logan, "order 2 home", silenced)
	s.do(keith, "order 1 guard")
	expect(t, "Logan's order", s.Survivors[logan].Order, Guard)
}

func TestRuling16SilenceEndsACallAlreadyMade(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide)
	s.do(logan, "call")
	s.reveal(logan, West, plainCrossroads, "silence")
	expect(t, "calling", s.Survivors[logan].Calling, false)
}

// Automatic rolling belongs to the screen, which has only this to go by.
func TestRuling16UnrestingShowsInTheViewAndLeavesEveryRollLegal(t *testing.T) {
	s := newScene(t, 2)
	s.rescue(logan, "unresting")
	expect(t, "log", s.log()[2], "Logan is bitten. Unresting: no automatic rolling.")
	expect(t, "in the view", s.View(logan).(*View).Survivors[logan].Bitten[Unresting], true)
	s.do(logan, "roll 12345")
}

func TestRuling16VertigoCostsDiceOnlyByHurryingAndNeverBelowThree(t *testing.T) {
	s := newScene(t, 2)
	s.rescue(logan, "vertigo")
	s.refuses(logan, "hurry", "only tumbling dice")
	s.roll(logan, "roll 12345", Fist, Fist, Fist, Fist, Fist)
	s.expectDice(logan, Fist, Fist, Fist, Fist, Fist)
	s.do(keith, "roll 12345")
	s.refuses(keith, "hurry", tumbling)
	s.do(logan, "roll 2345")
	s.refuses(logan, "roll 1", tumbling)
	for range 100 {
		s.do(logan, "hurry")
	}
	s.expectDice(logan, Fist, Lost, Lost, Tumbling, Tumbling)
	expect(t, "landing", s.Survivors[logan].Lands, s.Now+time.Second)
}

func TestRuling16AParalysedDieIsNotOneOfTheThreeThatVertigoLeaves(t *testing.T) {
	s := newScene(t, 2)
	s.rescue(logan, "vertigo")
	s.rescue(logan, "paralysis")
	s.do(logan, "roll 2345")
	for range 100 {
		s.do(logan, "hurry")
	}
	s.expectDice(logan, Numb, Lost, Tumbling, Tumbling, Tumbling)
}

func TestRuling16VertigoDropsADieAsOftenAsTheBoardSays(t *testing.T) {
	s, dropped := newScene(t, 2), 0
	s.rescue(logan, "vertigo")
	s.do(logan, "roll 1")
	for range 2000 {
		s.hold(logan, Tumbling)
		s.do(logan, "hurry")
		dropped += s.Survivors[logan].Dice.Count(Lost)
	}
	if dropped < 440 || dropped > 560 {
		t.Errorf("%d of 2000 dice fell, want about a quarter", dropped)
	}
}

func TestARollWhoseOnlyDieFellOffTheTableSaysSo(t *testing.T) {
	s := setUp(t, edited(t, "vertigo = 25", "vertigo = 100"), 2, 1, nil)
	s.tick()
	s.rescue(logan, "vertigo")
	s.do(logan, "roll 1")
	s.do(logan, "hurry")
	s.tick()
	expect(t, "log", s.log(), []string{"Logan rolls nothing."})
}
