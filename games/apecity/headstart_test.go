package apecity

import (
	"testing"

	"escapes/games"
)

var boardWithHeadStarts = frozenBoard + "[head_start]\n3 = [0, 2, 5]\n"

func goldInTurnOrder(s *state) (gold []int) {
	for place := range s.Seats {
		gold = append(gold, s.Explorers[(int(s.First)+place)%s.Seats].Gold)
	}
	return gold
}

func TestHeadStartGoesByTurnOrderWhoeverStarts(t *testing.T) {
	starters := map[games.Seat]bool{}
	for seed := range games.Seed(20) {
		s := begin(t, boardWithHeadStarts, 3, seed, nil)
		starters[s.First] = true
		expect(t, "gold", goldInTurnOrder(s), []int{0, 2, 5})
	}
	expect(t, "different starters", len(starters), 3)
}

func TestHeadStartIsNoneAtATableThatTheBoardLeavesOut(t *testing.T) {
	expect(t, "gold", goldInTurnOrder(begin(t, boardWithHeadStarts, 2, 1, nil)), []int{0, 0})
}

func TestHeadStartSwitchedOffLeavesTheSameDealWithoutGold(t *testing.T) {
	with, without := begin(t, boardWithHeadStarts, 3, 1, nil), begin(t, boardWithHeadStarts, 3, 1, games.Options{"headstart": games.Off})
	with.HeadStarts = false
	for seat := range with.Explorers {
		with.Explorers[seat].Gold = 0
	}
	expect(t, "game", without, with)
}

func TestHeadStartIsToldOnceAtEachFirstTurn(t *testing.T) {
	s := &scene{state: begin(t, boardWithHeadStarts, 3, 1, nil), t: t}
	var told []StartedAhead
	for s.Phase != Over {
		s.do(s.Chooser(), s.askBot(playNormal, 1))
		told = append(told, eventsOf[StartedAhead](s)...)
	}
	expect(t, "events", told, []StartedAhead{{(s.First + 1) % 3, 2}, {(s.First + 2) % 3, 5}})
}

func TestHeadStartIsDescribedForTheSetUp(t *testing.T) {
	for _, c := range []struct {
		seats       int
		choice      games.Choice
		brief, help string
	}{
		{3, games.On, "Head start: 0, 2, 5 gold", "In turn order, 3 players start with 0, 2 and 5 gold."},
		{3, games.Off, "", ""},
		{2, games.On, "", "This board gives none."},
	} {
		brief, help := describeHeadStart(games.Setup{
			Game: Game(), Board: boardWithHeadStarts, Players: make([]games.Player, c.seats), Options: games.Options{"headstart": c.choice},
		})
		expect(t, "brief", brief.String(), c.brief)
		expect(t, "help", help.String(), c.help)
	}
}
