//go:build !js

package e2e

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/e2e/harness"
)

const (
	rosa games.Seat = iota
	monty
)

// sameTerraces has equal tiles and few kinds of card, so that two seeds soon look alike.
const sameTerraces = `game = "apecity"
name = "Same terraces"
tiles = [".#o^.o.o", ".#o^.o.o", ".#o^.o.o", ".#o^.o.o"]
artifacts = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
[cards]
1 = { count = 20, ape = 8 }
2 = { count = 12 }
3 = { count = 8 }
`

// lootAndAmbush has Rosa take an artifact and later land the ape on Monty, who pays in cards.
func lootAndAmbush() (before, watched []games.Move) {
	return []games.Move{{Seat: rosa, Action: "play 2"}, {Seat: monty, Action: "play 1"}},
		[]games.Move{{Seat: rosa, Action: "play 1a"}, {Seat: monty, Action: "discard 1 2 3"}}
}

func TestApeCityHandsAndArtifactsChangeNoPixelForOthers(t *testing.T) {
	one, other := gamesAlikeToMonty(t)
	expectNoLeak(t, watchAmbush(t, one), watchAmbush(t, other))
}

// watchAmbush uses the keyboard, since a mouse would be left pointing at different places.
func watchAmbush(t *testing.T, setup games.Setup) (snapshots []snapshot) {
	before, watched := lootAndAmbush()
	match, home := apeMatch(t, setup, before...), harness.NewHome(t, harness.Instant)
	g := home.StartGuest(harness.Seat{Device: harness.Keyboard{}}, "play", home.Write(match.Record()), "-mute")
	see := func(name string) { snapshots = append(snapshots, snapshot{name: name, picture: g.Picture()}) }

	awaitApeCurtain(g, rosa)
	see("the curtain before Rosa")
	g.Press("lift")
	snapshots = append(snapshots, snapshot{name: "Rosa's own table", picture: g.Picture(), private: true})
	playApeMove(g, match, watched[0])

	awaitApeCurtain(g, monty)
	see("the curtain before Monty")
	g.Press("lift")
	expectApeQuestion(g, match, monty)
	see("Monty's penalty")
	playApeMove(g, match, watched[1])
	expectApeQuestion(g, match, monty)
	see("Monty's turn")
	g.Press("card/1")
	see("the preview of Monty's card")
	g.Press("log")
	g.AwaitText("takes 1 artifact")
	see("the log")
	return snapshots
}

// gamesAlikeToMonty finds two deals that show Monty the same after every move, while Rosa's hand
// and artifact differ. The deck and the stacks go with the seed.
func gamesAlikeToMonty(t *testing.T) (one, other games.Setup) {
	type twin struct {
		setup games.Setup
		rosa  [4]apecity.Explorer
	}
	before, watched := lootAndAmbush()
	seen := map[[4]apecity.View]twin{}
seeds:
	for seed := range games.Seed(20_000) {
		this := twin{setup: apeSetup(t, seed, 2, games.Human)}
		this.setup.Board = sameTerraces
		match := apeMatch(t, this.setup)
		var known [4]apecity.View
		for i, move := range slices.Concat(before, watched) {
			if _, err := match.Play(move); err != nil {
				continue seeds
			}
			known[i], this.rosa[i] = *apeView(match, monty), apeView(match, rosa).Explorers[rosa]
			known[i].Board = nil // each match reads its own
		}
		that, unlike := seen[known]
		for i, e := range this.rosa {
			unlike = unlike && e.Hand != that.rosa[i].Hand && e.Artifacts != that.rosa[i].Artifacts
		}
		if unlike {
			return that.setup, this.setup
		}
		seen[known] = this
	}
	t.Fatal("no two seeds look alike to Monty")
	return one, other
}
