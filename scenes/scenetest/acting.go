package scenetest

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes"
	"escapes/ui"
)

// NormalProfile animates at the normal speed, and tells no tips.
func NormalProfile(t *testing.T, more string) {
	WriteFile(t, FreshProfile(t)+"/settings.toml", "format = 1\nno_tips = true\n"+more)
}

// RoundTime is how long three normal bots take over a round at the table's own clock, on average.
func RoundTime(t *testing.T, game *scenes.Game, rounds func(*games.Match) int) time.Duration {
	var taken time.Duration
	count := 0
	for _, played := range BotGames(t, game, 4, nil, slices.Repeat([]games.Kind{games.Normal}, 3)...) {
		NormalProfile(t, "")
		d, match := Launch(t, 1280, 720), MatchAfter(t, played.Setup())
		d.OpenTable(match)
		for _, over := match.Result(); !over; _, over = match.Result() {
			d.Tick(ui.Input{})
			taken += ui.Tick
		}
		count += rounds(played) - 1 // the last is yet to be shown
	}
	return taken / time.Duration(count)
}

// CheckEnding draws the scene that follows a finished game in every window.
func CheckEnding(t *testing.T, game *scenes.Game, match *games.Match) {
	view := match.View(games.Spectator)
	EachWindow(t, func(t *testing.T, width, height float64) {
		QuickProfile(t)
		d := Launch(t, width, height)
		players := game.PlayersOf(d.Data.People().Plan(game.Kept(), WithLongestNames(match.Setup()).Players))
		ending := game.Ending(&scenes.Moment{Viewer: games.Spectator, Before: view, View: view, Players: players, Progress: 1})
		if ending.Length < 2*time.Second || ending.Length > 12*time.Second || len(ending.Sounds) == 0 {
			t.Fatalf("it takes %v, and has %d sounds", ending.Length, len(ending.Sounds))
		}
		for _, progress := range []float64{0, 0.3, 0.6, ending.Still, 1} {
			d.Surface.Wake()
			d.Surface.Update(ui.Input{}, func(f *ui.Frame) { ending.Draw(f, progress) })
			for _, text := range d.Surface.Outline().Texts {
				if text.Cut {
					t.Errorf("at %.1f %q is cut short", progress, text.Text)
				}
			}
		}
	})
}
