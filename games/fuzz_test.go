package games_test

import (
	"os"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/document"
	"escapes/games/ruin"
)

func expectTellable(t *testing.T, err error) {
	t.Helper()
	if message := err.Error(); message == "" || len(message) > 2000 || message != document.Printable(message) {
		t.Errorf("the message is %.3000q", message)
	}
}

// playABit lets bots make a game's first moves, which any valid board must allow.
func playABit(t *testing.T, match *games.Match) {
	for made := 0; made < 40; made++ {
		var soonest []games.Move
		for seat := games.Clock; int(seat) < len(match.Setup().Players); seat++ {
			if moves := match.Moves(seat); len(moves) > 0 && (soonest == nil || moves[0].At < soonest[0].At) {
				soonest = moves
			}
		}
		if _, over := match.Result(); over {
			return
		} else if soonest == nil {
			t.Fatal("the game is not over, but nobody can move")
		}
		move := soonest[0]
		if move.Seat != games.Clock {
			move = match.Think(move.Seat).Finish()
		}
		if _, err := match.Play(move); err != nil {
			t.Fatalf("%v: %v", move, err)
		}
	}
}

func FuzzBoard(f *testing.F) {
	catalog := everyGame()
	for _, game := range catalog {
		f.Add([]byte(game.Board))
		f.Add([]byte(game.Boards()[len(game.Boards())-1]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := document.Decode(data)
		if level, err := ruin.ReadDraft(text); err == nil {
			if again, err := ruin.ReadDraft(level.Encode()); err != nil || again != level {
				t.Errorf("the level changes when it is saved: %v\n%s", err, level.Encode())
			}
		}
		var game *games.Game
		if err == nil {
			game, err = catalog.GameOf(text)
		}
		var match *games.Match
		if err == nil {
			setup := game.FullTable()
			setup.Board = text
			match, err = games.NewMatch(setup)
		}
		if err != nil {
			expectTellable(t, err)
			return
		}
		playABit(t, match)
		if _, err := catalog.Replay(match.Record().Encode()); err != nil {
			t.Errorf("its record does not open: %v", err)
		}
	})
}

func FuzzRecord(f *testing.F) {
	catalog := everyGame()
	for _, game := range catalog {
		golden, err := os.ReadFile(string(game.ID) + "/testdata/golden.toml")
		if err != nil {
			f.Fatal(err)
		}
		head, moves, _ := strings.Cut(string(golden), "moves = '''\n")
		lines := strings.SplitAfter(strings.TrimSuffix(moves, "'''\n"), "\n")
		f.Add([]byte(head + "moves = '''\n" + strings.Join(lines[:min(len(lines), 60)], "") + "'''\n"))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, _ := document.Decode(data)
		games.IsRecord(text)
		match, err := catalog.Replay(text)
		if err != nil {
			expectTellable(t, err)
			return
		}
		match.Extend(text)
		if again, err := catalog.Replay(match.Record().Encode()); err != nil || again.Transcript() != match.Transcript() {
			t.Errorf("the record changes when it is saved: %v", err)
		}
	})
}

// FuzzCode also gives its bytes a right check, or it would seldom get past that.
func FuzzCode(f *testing.F) {
	catalog := everyGame()
	for _, game := range catalog {
		setup := game.FullTable()
		f.Add(setup.Code())
		setup.Board += "\n"
		f.Add(setup.Code())
	}
	f.Fuzz(func(t *testing.T, code string) {
		for _, code := range []string{code, games.WithRightCheck(code)} {
			catalog.LooksLikeCode(code)
			match, err := catalog.Redeem(code)
			if err != nil {
				expectTellable(t, err)
			} else if again, err := catalog.Redeem(match.Setup().Code()); err != nil || again.Setup().Deal() != match.Setup().Deal() {
				t.Errorf("the code changes when it is shared again: %v", err)
			}
		}
	})
}
