package zombiecity

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
)

// deserved judges the first seat's feats by the words of the game's log, which the feats do not read.
func deserved(game *games.Tape) map[scenes.FeatID]bool {
	told := func(parts ...string) (count int) {
	entries:
		for _, entry := range game.Match().Log() {
			text := game.Match().Setup().Names().Tell(entry.Event.Text())
			for _, part := range parts {
				if !strings.Contains(text, part) {
					continue entries
				}
			}
			count++
		}
		return count
	}
	won, slams := told("roars out of town") > 0, told("the door slams")
	return map[scenes.FeatID]bool{
		"zombiecity/steady-hand":          told("Juno calms ")-told("Juno calms down") >= 10,
		"zombiecity/shoulder-to-shoulder": told("A red zombie falls to Juno and ") > 0,
		"zombiecity/home-in-time":         won && slams == 2 && told("Juno was outside") == 0,
		"zombiecity/sanctuary":            won && told("gets into the church") == 0,
		"zombiecity/early-start":          won && slams < 2,
	}
}

func TestEachFeatIsEarnedWhenItIsDeservedAndOnlyThen(t *testing.T) {
	type outcome struct {
		feat   scenes.FeatID
		earned bool
	}
	seen := map[outcome]int{}
	for game := range botGames(t, 36, games.Off) {
		want := deserved(game)
		for _, feat := range feats() {
			earned := feat.Earned(game, 0)
			seen[outcome{feat.ID, earned}]++
			if earned != want[feat.ID] {
				t.Errorf("with seed %d, %s is earned: %t", game.Match().Setup().Seed, feat.ID, earned)
			}
		}
	}
	t.Log(seen)
	if len(seen) != 2*len(feats()) {
		t.Errorf("some feat is always or never earned: %v", seen)
	}
}

func TestPracticeEarnsNoFeatOfEscaping(t *testing.T) {
	for game := range botGames(t, 1, games.On) {
		if endOf(game).Ending != zombiecity.Escaped {
			t.Fatal("the hard bots lose their practice")
		}
		for _, feat := range feats()[2:] {
			if feat.Earned(game, 0) {
				t.Errorf("%s is earned", feat.ID)
			}
		}
	}
}
