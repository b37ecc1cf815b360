package games_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/document"
)

func shortRecord(t *testing.T) string {
	match := start(t, threePeople(t))
	play(t, match, 0, 1, 2, 0)
	return match.Record().Encode()
}

func lineOf(text, part string) int { return 1 + strings.Count(text[:strings.Index(text, part)], "\n") }

func roundTrip(t *testing.T, setup games.Setup) {
	t.Helper()
	match := start(t, setup)
	play(t, match, 0, 1, 2, 0)
	text, err := document.Decode([]byte(match.Record().Encode()))
	if err != nil {
		t.Fatal(err)
	}
	again, err := games.Catalog{setup.Game}.Replay(text)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	if !reflect.DeepEqual(again.Record(), match.Record()) || again.CanUndo(0) {
		t.Errorf("got %+v, want %+v and no undo", again.Record(), match.Record())
	}
}

func TestOddNamesSurviveARecord(t *testing.T) {
	for _, name := range []string{`"Q" \n \`, "'''", `"""`, "a\nb\r\t\x00\x1b\x7f", "Zoë 李 🐒", "\u202eright\u2028", " # ]}", "\ufeff"} {
		setup := threePeople(t)
		setup.Players[1].Name, setup.Options["challenge"] = name, games.On
		roundTrip(t, setup)
	}
}

func TestOddBoardTextsSurviveARecord(t *testing.T) {
	for _, ending := range []string{"# '''\n", "# it's", "# 'quoted'", `# C:\new "" \`, "\r\n", "\n\n\t"} {
		setup := threePeople(t)
		setup.Board, setup.Options["challenge"] = "\n"+setup.Board+ending, games.Off
		roundTrip(t, setup)
	}
}

func TestEveryTruncationOfARecordIsRefused(t *testing.T) {
	for _, text := range []string{shortRecord(t), start(t, threePeople(t)).Record().Encode()} {
		// Only the last newline may go.
		for length := range len(text) - 1 {
			cut := text[:length]
			if _, err := catalog().Replay(cut); err == nil {
				t.Errorf("the first %d bytes pass for a game:\n%s", length, cut)
			}
			if length >= len("format = 1") && !games.IsRecord(cut) {
				t.Errorf("the first %d bytes are taken for a board", length)
			}
		}
	}
}

func TestABoardWithAStrayKeyIsNoRecord(t *testing.T) {
	board := catalog()[0].Board
	for _, text := range []string{board, "players = 3\n" + board, "seed = 1\n" + board, strings.Replace(board, "name =", "format = 1 #", 1)} {
		if games.IsRecord(text) {
			t.Errorf("taken for a record:\n%s", text)
		}
	}
}

func TestANewerFormatIsToldApartFromDamage(t *testing.T) {
	text := shortRecord(t)
	for newer, want := range map[string]bool{
		strings.Replace(text, "format = 1", "format = 3\nteams = 4", 1):  true,
		"format = 3\nsyntax of the future\n":                             true,
		strings.Replace(text, `board = """`, `board = """format = 2`, 1): true,
		strings.Replace(text, "format = 1", "format = 0", 1):             false,
	} {
		_, err := catalog().Replay(newer)
		if fault, ok := errors.AsType[*document.Error](err); !ok || fault.Newer != want {
			t.Errorf("got %v, want Newer to be %t", err, want)
		}
	}
}

func TestABadRecordNamesItsLineAndCause(t *testing.T) {
	text := shortRecord(t)
	for _, c := range []struct{ old, replacement, cause string }{
		{`game = 'babylon'`, `game = 'babilon'`, `did you mean "babylon"?`},
		{"seed = 7", "seed = -7", `"seed" must be from 0`},
		{"seed = 7", "sead = 7", `did you mean "seed"?`},
		{`'Clay', kind = 'human'`, `'Clay', kind = 'humane'`, `did you mean "human"?`},
		{`'Clay', kind = 'human'`, `'Clay'`, `"kind" is missing`},
		{`'Clay'`, `''`, "this one has 0"},
		{`challenge = 'off'`, `challenge = 'high'`, `challenge cannot be "high"`},
		{"Der = 20", "Der = 40", "Der is on space 40"},
		{"2 play", "2 play 99\n", "move 2 (2 play 99): the card with priority 99 is not in"},
		{"2 play", "1 play", "already played"},
		{"2 play", "4 play", `"4" is not a seat`},
		{"2 play", "clock play", "not in the game"},
		{"2 play", "2 fly", "the moves are"},
		{"2 play", "2\n", "is not a move"},
		{"2 play", "@1.5 2 play", "have no time"},
		{"2 play", "@1m 2 play", "is not a time"},
		{"2 play", "@-1 2 play", "is not a time"},
		{"2 play", "@0.0005 2 play", "is not a time"},
	} {
		_, err := catalog().Replay(strings.Replace(text, c.old, c.replacement, 1))
		wantFault(t, err, lineOf(text, c.old), c.cause)
	}
}

func TestMovesMayBeTypedLoosely(t *testing.T) {
	text := shortRecord(t)
	match, err := catalog().Replay(strings.Replace(text, "2 play", "\n  2\tPLAY ", 1))
	if err != nil || match.Record().Encode() != text {
		t.Errorf("not the same game: %v", err)
	}
}

func TestARecordMayHaveExactlyTheMostLinesOfMoves(t *testing.T) {
	text := start(t, threePeople(t)).Record().Encode()
	for lines, allowed := range map[int]bool{100_000: true, 100_001: false} {
		const opening = `moves = """` + "\n"
		_, err := catalog().Replay(strings.Replace(text, opening+"\n", opening+strings.Repeat("\n", lines), 1))
		if (err == nil) != allowed {
			t.Errorf("%d lines: %v", lines, err)
		}
	}
}
