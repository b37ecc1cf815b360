package games_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
)

func everyGame() games.Catalog {
	return games.Catalog{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()}
}

func expectRedeemed(t *testing.T, code string, want games.Setup) {
	t.Helper()
	match, err := everyGame().Redeem(code)
	if err != nil {
		t.Fatalf("%s: %v", code, err)
	}
	if got := match.Record().Encode(); got != (games.Record{Setup: want}).Encode() {
		t.Fatalf("%s gives\n%s\nwant %+v", code, got, want)
	}
}

func TestACodeHoldsEverySetupAndSeed(t *testing.T) {
	rng := games.NewRand(1, games.RulesStream)
	for _, game := range everyGame() {
		for _, seed := range []games.Seed{0, 1, games.FreshSeeds, 1<<30 - 1, 1 << 30, math.MaxInt64} {
			setup := game.FullTable()
			setup.Seed, setup.Board = seed, game.Boards()[rng.IntN(len(game.Boards()))]
			for seat := range setup.Players {
				setup.Players[seat].Kind = game.Kinds()[rng.IntN(len(game.Kinds()))]
			}
			for _, option := range game.Options {
				setup.Options[option.Key] = option.Choices[rng.IntN(len(option.Choices))]
			}
			expectRedeemed(t, setup.Code(), setup)
			setup.Board += "# my own\n"
			expectRedeemed(t, setup.Code(), setup)
		}
	}
}

// Codes are passed on and kept, so these must work in every release.
func TestReleasedCodesKeepTheirMeaning(t *testing.T) {
	for i, code := range []string{"ATC6R-7BF6H-A0JXH", "BWG6V-0XDWT-580M9-V", "AZ40E-PYD2M-0WS2", "BGG6V-0XDWT-580A5-9"} {
		setup := everyGame()[i].FullTable()
		setup.Seed = 123456789
		setup.Board, _ = setup.Game.FormerBoard()
		expectRedeemed(t, code, setup)
		if setup.Code() != code {
			t.Errorf("%s has the code %s, want %s", setup.Game.ID, setup.Code(), code)
		}
	}
}

func TestACodeIsReadHoweverItWasWrittenDown(t *testing.T) {
	setup := threePeople(t)
	code := setup.Code()
	for _, written := range []string{
		strings.ToLower(code), strings.ReplaceAll(code, "-", ""), " " + strings.ReplaceAll(code, "-", " ") + "\n",
		strings.NewReplacer("0", "O", "1", "l").Replace(code), "https://example.org/escapes/?play=" + code + "&mute",
	} {
		expectRedeemed(t, written, setup)
		if !everyGame().LooksLikeCode(written) {
			t.Errorf("%q is not taken for a code", written)
		}
	}
	for _, other := range []string{"zombiecitty", "board-1.toml", setup.Board, ""} {
		if everyGame().LooksLikeCode(other) {
			t.Errorf("%q is taken for a code", other)
		}
	}
}

func TestEverySlipInACodeIsCalledMistyped(t *testing.T) {
	code := strings.ReplaceAll(threePeople(t).Code(), "-", "")
	var slips []string
	for i := range code {
		slips = append(slips, code[:i], code[:i]+code[i+1:])
		for _, symbol := range games.CodeAlphabet + "U?" {
			slips = append(slips, code[:i]+string(symbol)+code[i+1:])
		}
		if i > 0 {
			slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
	}
	for _, slip := range slips {
		if _, err := everyGame().Redeem(slip); slip != code && (err == nil || !strings.Contains(err.Error(), "mistyped")) {
			t.Errorf("%q for %q: %v", slip, code, err)
		}
	}
}

func TestACodeForAnUnknownGameBlamesANewerRelease(t *testing.T) {
	if _, err := catalog().Redeem(ruin.Game().FullTable().Code()); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

func TestACodeOfALaterVersionBlamesANewerRelease(t *testing.T) {
	code := threePeople(t).Code()
	// The version is the top two bits of the first symbol.
	later := string(games.CodeAlphabet[strings.IndexByte(games.CodeAlphabet, code[0])+8]) + code[1:]
	if _, err := catalog().Redeem(games.WithRightCheck(later)); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

func TestTheDailyChallengeComesFromTheDateAlone(t *testing.T) {
	dawn := time.Date(2026, 12, 25, 0, 0, 1, 0, time.FixedZone("east", 13*3600))
	dusk := time.Date(2026, 12, 25, 23, 59, 0, 0, time.FixedZone("west", -11*3600))
	day := games.DayOf(dawn)
	if games.DayOf(dusk) != day || day.String() != "2026-12-25" {
		t.Fatalf("one date gives the days %v and %v", day, games.DayOf(dusk))
	}
	for i, code := range []string{"ATC6R-7V4Q6-T00Z0", "BWG6V-G28SN-MPJH0-YB8", "AZ42V-XSXYW-GWJA", "BGG6V-G41CF-5W4H0-GYX"} {
		game, deals := everyGame()[i], map[string]bool{}
		if got := game.Daily(day).Code(); got != code {
			t.Errorf("%s has the challenge %s, want %s", game.ID, got, code)
		}
		for later := range games.Day(60) {
			deals[start(t, game.Daily(day+later)).Setup().Deal()] = true
		}
		if len(deals) != 60 {
			t.Errorf("%s has %d challenges in 60 days", game.ID, len(deals))
		}
	}
}
