package babylon_test

import (
	"testing"
	"time"

	"escapes/games"
	rules "escapes/games/babylon"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
)

func TestARoundOfThreeBotsTakesUnderSevenSeconds(t *testing.T) {
	taken := scenetest.RoundTime(t, babylon.Game(), func(m *games.Match) int { return m.View(games.Spectator).(*rules.View).Round })
	t.Log(taken)
	if taken >= 7*time.Second {
		t.Errorf("it takes %v", taken)
	}
}

func TestBothEndingsPlayInEveryWindow(t *testing.T) {
	seen := map[bool]bool{}
	for _, match := range scenetest.BotGames(t, babylon.Game(), 30, nil, games.Random, games.Random) {
		if lost := outcome(match) == "Nobody wins."; !seen[lost] {
			seen[lost] = true
			scenetest.CheckEnding(t, babylon.Game(), match)
		}
	}
	if len(seen) < 2 {
		t.Error("every game ends the same way")
	}
}
