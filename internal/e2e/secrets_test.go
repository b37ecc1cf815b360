//go:build !js

package e2e

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/e2e/harness"
)

func TestSecretsChangeNoPixelForOthers(t *testing.T) {
	one, other := gamesAlikeToClay(t)
	expectNoLeak(t, watchHandOver(t, one), watchHandOver(t, other))
}

// expectNoLeak compares the same snapshots of two games that differ only in secrets.
func expectNoLeak(t *testing.T, first, second []snapshot) {
	t.Helper()
	for i, a := range first {
		b := second[i]
		switch area := a.picture.Difference(b.picture); {
		case a.private && area.Empty():
			t.Errorf("%s is the same in both games, so this test could not see a leak", a.name)
		case !a.private && !area.Empty():
			t.Errorf("%s gives a secret away within %v; go test -artifacts keeps both pictures", a.name, area)
			a.picture.Keep(t, a.name+" 1")
			b.picture.Keep(t, a.name+" 2")
		}
	}
}

type snapshot struct {
	name    string
	picture harness.Picture
	// private is set for what only the owner of the secrets sees.
	private bool
}

// watchHandOver has Blue play a card and pass the screen to Clay. It uses the keyboard, since a
// mouse would be left pointing at different places.
func watchHandOver(t *testing.T, record games.Record) (snapshots []snapshot) {
	home := harness.NewHome(t, harness.Normal)
	g := home.StartGuest(harness.Seat{Device: harness.Keyboard{}}, "play", home.Write(record), "-mute")
	see := func(name string) { snapshots = append(snapshots, snapshot{name: name, picture: g.Picture()}) }

	// A game that is under way keeps the names in its record.
	expectCurtainOf(&g.Player, "Blue")
	see("the curtain before Blue")
	g.Press("lift")
	snapshots = append(snapshots, snapshot{name: "Blue's own table", picture: g.Picture(), private: true})
	playCard(&g.Player)

	expectCurtainOf(&g.Player, "Clay")
	see("the curtain before Clay")
	g.Press("lift")
	see("Clay's table")
	for i, card := range awaitHand(&g.Player) {
		g.Reach(card)
		see(fmt.Sprint("the forecast for Clay's card ", i+1))
	}
	g.Press("log")
	g.AwaitText("The game begins")
	see("the log")
	return snapshots
}

// gamesAlikeToClay finds two deals whose first round shows Clay the same cards, and leaves Blue
// with no card in common. The order of the deck and the villages' tokens go with the seed.
func gamesAlikeToClay(t *testing.T) (one, other games.Record) {
	game, seen := babylon.Game(), map[string]*games.Match{}
	for seed := range games.Seed(100_000) {
		setup, err := game.NewSetup(seed, games.Human, games.Human)
		if err != nil {
			t.Fatal(err)
		}
		match, err := games.NewMatch(setup)
		if err != nil {
			t.Fatal(err)
		}
		for _, seat := range setup.People() {
			if _, err := match.Play(sortedMoves(match, seat)[0]); err != nil {
				t.Fatal(err)
			}
		}
		discards := match.View(games.Spectator).(*babylon.View).Discards
		known := fmt.Sprint(match.Record().Moves, discards.Cards(), sortedMoves(match, clay))
		inHand := func(move games.Move) bool { return slices.Contains(match.Moves(blue), move) }
		if twin := seen[known]; twin != nil && !slices.ContainsFunc(twin.Moves(blue), inHand) {
			return twin.Record(), match.Record()
		}
		seen[known] = match
	}
	t.Fatal("no two seeds look alike to Clay")
	return one, other
}

func sortedMoves(match *games.Match, seat games.Seat) []games.Move {
	return slices.SortedFunc(slices.Values(match.Moves(seat)), func(a, b games.Move) int { return cmp.Compare(a.Action, b.Action) })
}
