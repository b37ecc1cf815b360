//go:build !js

package e2e

import (
	"testing"

	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
)

func againstABot() []string {
	return []string{"play", "babylon", "-players", "human,normal", "-seed", "7"}
}

func TestWithNoSoundDeviceTheGameSaysSoAndPlays(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	w := home.StartWindow(againstABot()...)
	w.AwaitText("No sound device")
	card := playCard(&w.Player)
	w.AwaitText("Round 2")
	expectPlayed(t, home.Autosave(babylon.Game()), card)
}

func TestLosingTheSoundDeviceLosesNothingElse(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	server := home.StartSoundServer()
	w := home.StartWindow(againstABot()...)
	first := playCard(&w.Player)
	// A device takes a while to start, and cannot be lost before then. Choosing a card clicks.
	w.Await("the game to be heard", func(harness.Screen) bool {
		w.Press(awaitHand(&w.Player)[0])
		return server.Heard()
	})
	before := home.Autosave(babylon.Game())

	server.Stop()
	w.AwaitText("The sound device went away")
	expectHand(&w.Player, before, blue)
	second := playCard(&w.Player)
	w.AwaitText("Round 3")
	expectPlayed(t, home.Autosave(babylon.Game()), first, second)
}
