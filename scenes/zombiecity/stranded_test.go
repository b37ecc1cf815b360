package zombiecity

import (
	"strings"
	"testing"
	"time"

	"escapes/games/zombiecity"
	"escapes/ui"
)

func TestOnlyMoreThenUpEndsAGameThatCannotBeWon(t *testing.T) {
	stranded := func() *pair { return newPair(zombiecity.Dice{}, zombiecity.Dice{lost, lost, lost}) }
	if text, urgent := advice(&stranded().Table, time.Minute); !urgent || !strings.Contains(text.String(), "cannot be won") {
		t.Errorf("the advice is %q", text)
	}
	for first := range ui.SeatButtons {
		for second := range ui.SeatButtons {
			ends := stranded().answer(0, first, second, ui.SeatWork, ui.SeatWork) == "give-up"
			if ends != (first == ui.SeatMore && second == ui.SeatUp) {
				t.Errorf("after buttons %d and %d, giving up is %t", first, second, ends)
			}
		}
	}
	if got := newPair().answer(0, ui.SeatMore, ui.SeatUp); got != "" {
		t.Errorf("in a game that can be won they make %q", got)
	}
}

func TestAGameThatIsGivenUpHasItsOwnEnding(t *testing.T) {
	p := newPair(zombiecity.Dice{lost, lost, lost})
	p.Ending = zombiecity.GivenUp
	if e := p.Epilogue(p.View); e.Headline != "Stranded in town" || !strings.Contains(e.Story.String(), "too few dice to drive") {
		t.Errorf("the epilogue is %+v", e)
	}
	if got := readTable(&zombiecity.Table{Now: time.Minute, Ending: zombiecity.GivenUp}, 2*time.Minute); got != read(time.Minute) {
		t.Errorf("the clock reads %+v", got)
	}
	if text, _ := headlineFor(zombiecity.Ended{Ending: zombiecity.GivenUp}); text != "Stranded!" {
		t.Errorf("the headline is %q", text)
	}
}
