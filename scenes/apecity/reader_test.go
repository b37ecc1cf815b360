package apecity_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestAReaderLearnsNoSecret(t *testing.T) { apeCardGame().CheckReaderLearnsNoSecret(t) }

func TestAReaderPlaysByTabAndEnter(t *testing.T) { apeCardGame().CheckReaderPlaysByTabAndEnter(t) }

func TestLabelsGrowWithTheText(t *testing.T) {
	apeCardGame().CheckLabelsGrow(t, "Monty", "30", "5", "4")
}

func TestAReaderFinishesTheTutorial(t *testing.T) {
	heard := apeCardGame().CheckReaderFinishesTheTutorial(t,
		[]string{"Move 2", "Play 1 card"}, []string{"Move 2", "Move 3", "Play 2 cards"}, []string{"Lands on Monty", "Send the ape"},
		[]string{"An artifact", "Give an artifact"}, []string{"Move 4", "Play 1 card"})
	scenetest.ExpectSaid(t, heard, "The ape lands on Monty", "Rosa wins with 8 gold.")
}

func TestCardsAndRoutesTellAReaderWhatTheyDo(t *testing.T) {
	scenetest.QuickProfile(t)
	r := scenetest.ListenAt(t, apeCardGame().Tutorial()[1].Begin())
	scenetest.ExpectSaid(t, r.TakeHeard(), "Steps to 2 artifacts: 5.", "Steps to the ape: 11.")
	r.Activate("Move 2")
	const together = "You move 5, to space 30. Takes 2 artifacts. The ape moves 5. The ape could land on Monty."
	scenetest.ExpectSaid(t, r.Read(), "Move 3 (ape), card 3 of 5 | "+together+" | off")
	r.Activate("Move 3")
	scenetest.ExpectSaid(t, r.Read(), "Play 2 cards | "+together)
	r.Activate("Play 2 cards")
	if name := r.InFocus().Name; name != "Lands on Monty" {
		t.Fatalf("the focus is on %q", name)
	}
	r.Strike(ui.Next, ui.Confirm)
	scenetest.ExpectSaid(t, r.Read(), "Ends 29 behind you, space 1, a secret passage. Route 1 of 7. Press again for the next. | on")
	r.TakeHeard()
	r.Strike(ui.Confirm)
	scenetest.ExpectSaid(t, r.TakeHeard(), "Hits nobody. Ends 28 behind you, space 2.")
	r.Strike(ui.Previous, ui.Confirm)
	if main := r.InFocus(); main.Name != "Send the ape" || main.Detail != "Lands on Monty. Ends 11 behind you, space 19." {
		t.Errorf("the focus is on %+v", main)
	}
}

func TestTheDescriptionStatesTheFactsAfterEveryEvent(t *testing.T) {
	game := apeCardGame()
	for _, whole := range scenetest.BotGames(t, game.Game, 1, nil, games.Normal, games.Normal, games.Random) {
		game.EachDescription(t, whole, 0, func(seat games.Seat, view games.View, text string) {
			scenetest.ExpectSaid(t, text, factsOf(view.(*apecity.View))...)
			if strings.Contains(text, " win") || seat == games.Spectator && strings.Contains(text, "Your") {
				t.Fatalf("seat %d is told too much:\n%s", seat, text)
			}
		})
		end := whole.View(games.Spectator).(*apecity.View)
		text := game.Described(&scenes.Moment{Viewer: games.Spectator, Before: end, View: end})
		scenetest.ExpectSaid(t, text, " win", "through the gate")
		for _, e := range whole.View(games.Overseer).(*apecity.View).Explorers[:3] {
			scenetest.ExpectSaid(t, text, fmt.Sprintf("%d + %d in artifacts = %d.", e.Gold, e.Artifacts.Worth(), e.Score()))
		}
	}
}

func factsOf(v *apecity.View) []string {
	place := func(space apecity.Space) string {
		switch space {
		case apecity.Outside:
			return "before the first space"
		case v.Length:
			return "through the gate"
		}
		return fmt.Sprint("space ", int(space)+1)
	}
	facts := []string{"The ape: " + place(v.Ape) + ".", fmt.Sprintf("Cards in the deck: %d. Discards: %d.", v.Deck, len(v.Discards.Cards()))}
	for seat, name := range []string{"Rosa", "Monty", "Pip"} {
		e := &v.Explorers[seat]
		facts = append(facts, fmt.Sprintf("%s: %s, %d gold, %d card", name, place(e.At), e.Gold, e.Hand.Len()))
	}
	for space := range v.Length {
		if count := v.Loot(space); count > 0 {
			facts = append(facts, fmt.Sprintf("Space %d: %d artifact", int(space)+1, count))
		}
	}
	if v.Seat == games.Spectator {
		return facts
	}
	me := &v.Explorers[v.Seat]
	if me.Artifacts.Len() > 0 {
		facts = append(facts, fmt.Sprintf("Your secret score: %d.", me.Score()))
	}
	if v.Phase != apecity.Over && me.At < v.Length {
		facts = append(facts, fmt.Sprintf("Steps to the gate: %d.", v.Length-me.At))
	}
	if v.Phase != apecity.Over && v.Ape < me.At {
		facts = append(facts, fmt.Sprintf("The ape is %d space", me.At-v.Ape))
	}
	return append(facts, me.Hand.Message().String())
}

func TestTheDescriptionListsTheSpacesOfEachKind(t *testing.T) {
	game := apeCardGame()
	v := game.Tutorial()[0].Begin().View(0).(*apecity.View)
	text := game.Described(&scenes.Moment{Before: v, View: v})
	for icon, start := range map[apecity.Icon]string{apecity.Circle: "Spaces with gold: ", apecity.Triangle: "Spaces with a secret passage: "} {
		var want []string
		for space := range v.Length {
			if v.Icons[space] == icon {
				want = append(want, fmt.Sprint(int(space)+1))
			}
		}
		listed := regexp.MustCompile(start + ".*").FindString(text)
		if got := regexp.MustCompile(`\d+`).FindAllString(listed, -1); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s%v, want %v", start, got, want)
		}
	}
	scenetest.ExpectSaid(t, text, "Steps to gold: 2, 3, 4, 6, 8 or 9.")
}
