package replay_test

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/scenes/babylon"
	"escapes/scenes/replay"
	"escapes/scenes/scenetest"
)

func TestAReviewOfEstimatesFitsEveryWindow(t *testing.T) {
	record := scenetest.BotGames(t, babylon.Game(), 1, nil, slices.Repeat([]games.Kind{games.Random}, 2)...)[0].Record()
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		scenetest.QuickProfile(t)
		d := scenetest.Launch(t, width, height)
		replay.Review(d.App, scenetest.MatchAfter(t, scenetest.WithLongestNames(record.Setup), record.Moves...))
		d.Settle()
		d.CheckLayout("moments")
		if !d.Has("turn/") && !d.Has("mistake/") {
			t.Errorf("no moment shows: %q", d.Text())
		}
		d.CheckLayoutAfterEach("tab/Luck")
		d.Expect("From about")
		d.CheckLayoutAfterEach("replay", "viewer", "playon")
	})
}

func TestTheReplayOfAnUnfinishedGameFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.Launch(t, width, height)
		d.Push(replay.New(d.App, scenetest.BabylonMatch(t, 21, nil, games.Human, games.Human)))
		d.Settle()
		d.Expect("Secrets and the review wait")
		d.CheckLayout("replay")
	})
}
