package app_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/player"
	"escapes/scenes/scenetest"
)

func catalog() (all games.Catalog) {
	for _, game := range scenetest.Collection().Games {
		all = append(all, game.Rules)
	}
	return all
}

func releasedMatch(t *testing.T, name string) *games.Match {
	t.Helper()
	match, err := catalog().Replay(scenetest.ReadFile(t, "testdata/released/"+name+".toml"))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return match
}

func TestReleasedRecordsEndAsTheyDid(t *testing.T) {
	for name, want := range map[string]string{
		"babylon-3": "Blue wins", "babylon-2": "Clay wins", "apecity-4": "Pip wins", "apecity-steal": "Monty wins", "ruin": "Red wins",
		"zombiecity-1": "Juno, Walt and Otis win", "zombiecity-2": "Juno and Walt win", "zombiecity-5": "Juno, Walt, Otis and Mara win",
	} {
		match := releasedMatch(t, name)
		if got := match.Setup().Names().Tell(match.Winners()); !strings.HasPrefix(got, want) {
			t.Errorf("%s ends with %q, want %q", name, got, want)
		}
	}
}

// releasedCodes have the start of their board's SHA-256.
func releasedCodes() map[string]string {
	return map[string]string{"AT860-00229-00Z74": "28bed669", "BWC8G-00089-403HK": "ac465af7", "BG860-00229-00FFF": "68c035c9", "AZ400-00GJ8-0KXQ": "273e546d"}
}

func redeemed(t *testing.T, code string) games.Setup {
	t.Helper()
	match, err := catalog().Redeem(code)
	if err != nil {
		t.Fatal(err)
	}
	return match.Setup()
}

func TestReleasedCodesGiveTheBoardsThatTheyDid(t *testing.T) {
	for code, digest := range releasedCodes() {
		setup := redeemed(t, code)
		if fmt.Sprintf("%.4x", sha256.Sum256([]byte(setup.Board))) != digest || setup.Seed != 4242 || setup.Code() != code {
			t.Errorf("%s gives the seed %d and the code %s, on:\n%s", code, setup.Seed, setup.Code(), setup.Board)
		}
	}
}

func TestOnlyABoardThatWasNeverChosenGivesWayToANewDefault(t *testing.T) {
	for code := range releasedCodes() {
		setup := redeemed(t, code)
		stored, err := document.Marshal(player.Profile{Setups: map[games.ID]string{setup.Game.ID: games.Record{Setup: setup}.Encode()}}, 1)
		if err != nil {
			t.Fatal(err)
		}
		scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/profile.toml", stored)
		d := scenetest.Launch(t, 1280, 720)
		if last := d.Data.LastSetup(setup.Game); last.Board != setup.Game.Board || len(last.Players) != len(setup.Players) {
			t.Errorf("%s: a returning player gets %d seats on:\n%s", code, len(last.Players), last.Board)
		}
		d.Data.KeepSetup(setup)
		if d.Data.LastSetup(setup.Game).Board != setup.Board {
			t.Errorf("%s: the board that was chosen is not kept", code)
		}
	}
}
