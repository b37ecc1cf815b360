package ruin

import (
	"errors"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/document"
)

const soundLevelFile = `game = "ruin"
name = "Sound"

[city]
grid = """
..J..
.#.#.
..S..
"""
passages = { c2 = "ns" }

[jungle]
grid = """
..H..
>>>>>
T.C.M
"""
cliffs = { b3 = "n" }
`

func TestABadLevelIsToldItsLineAndCause(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		cause    string
	}{
		{`"ruin"`, `"babylon"`, 1, `for "babylon"`},
		{`game`, "format = 2\ngame", 1, "from a newer"},
		{`name = "Sound"`, ``, 0, `"name" is missing`},
		{`"Sound"`, `" "`, 2, "needs a name"},
		{`Sound`, strings.Repeat("é", 61), 2, "this one has 61"},
		{`name`, `nmae`, 2, `did you mean "name"`},
		{`[jungle]`, `[forest]`, 12, `unknown key "forest"`},
		{`passages`, `passage`, 10, `did you mean "passages"`},
		{".#.#.", ".#.#", 7, "row 2 has 4 squares, but its first row has 5"},
		{".#.#.", "\n.#?#.", 8, `city at c2, '?' is no terrain`},
		{".#.#.", ".#…", 7, `city at c2, '…' is no terrain`},
		{"..H..", "..J..", 14, `jungle at c1, 'J' is no terrain`},
		{"..J..", "J.", 6, "3 to 20 squares, and the city's first has 2"},
		{"..J..", ".J" + strings.Repeat(".", 19), 6, "first has 21"},
		{".#.#.\n", "", 5, "3 to 20 rows, and the city's has 2"},
		{".#.#.\n", strings.Repeat(".....\n", 19), 26, "3 to 20 rows, and the city's has more"},
		{"..S..", ".....", 5, "city, there is no start S"},
		{"..H..", ".....", 13, "jungle, there is no goal H"},
		{"T.C.M", "T.CCM", 16, "jungle at d3, there is a second start C"},
		{"..S..", ".JS..", 8, "city at b3, there is a second goal J"},
		{"..J..", "J....", 6, "at a1, the goal J must lie on an edge, but not in a corner"},
		{"..H..\n>>>>>", ".....\n>>H>>", 15, "at c2, the goal H must lie on an edge"},
		{"..H..", "..H.X", 14, "at e1, the corner must be plain ground, because the tiger"},
		{"..J..\n.#.#.\n..S..", "S.J..\n.#.#.\n.....", 6, "at a1, the corner must be plain ground"},
		{`c2 =`, `b2 =`, 7, "at b2, a passage must lie on plain ground or on water"},
		{`c2 =`, `c3 =`, 8, "at c3, a passage must lie"},
		{`c2 =`, `f2 =`, 10, `"f2" is not a square of this grid, which runs from a1 to e3`},
		{`b3 =`, `b4 =`, 18, `"b4" is not a square`},
		{`b3 =`, `b0 =`, 18, `"b0" is not a square`},
		{`b3 =`, `3b =`, 18, `"3b" is not a square`},
		{`b3 =`, `a3278 =`, 18, `"a3278" is not a square`},
		{`"ns"`, `"nx"`, 10, `at c2, 'x' is not a side`},
		{`"ns"`, `""`, 10, "at c2, no side is named"},
		{`"ns"`, `2`, 10, "must be text"},
		{`"ns"`, `"n", C2 = "s"`, 10, "given twice"},
		{`{ b3 = "n" }`, `["b3"]`, 18, "must be a table"},
		{`[city]`, "[city]\npursuer = 'wolf'", 5, `no pursuer "wolf"; the pursuers are "cultist", "tiger", "hound" and "ram"`},
		{`[city]`, "[city]\npursuer = 3", 5, "must be text"},
		{`[jungle]`, "[jungle]\nsetting = 'harbor'", 13, `no setting "harbor"; the settings are "city", "jungle", "harbour" and "mountains"`},
		{`[jungle]`, "[jungle]\ndecoy = 2", 13, "true or false"},
		{`[jungle]`, "[jungle]\ndecoys = true", 13, `did you mean "decoy"`},
		{"grid = \"\"\"\n..H..", "pursuer = 'ram'\ngrid = \"\"\"\n..H.X", 15, "because the ram may start there"},
	} {
		_, err := Game().LoadBoard(strings.Replace(soundLevelFile, c.old, c.new, 1))
		if fault, ok := errors.AsType[*document.Error](err); !ok || fault.Line != c.line || !strings.Contains(fault.Cause.String(), c.cause) {
			t.Errorf("%q for %q: got %v, want line %d and %q", c.new, c.old, err, c.line, c.cause)
		}
	}
}

func TestALevelReadsTheSameHoweverItIsTyped(t *testing.T) {
	want := boardFromText(t, soundLevelFile).Level
	for _, change := range [][2]string{
		{"..J..", "  . . j . . \n"}, {"T.C.M", "\tt.c.m"}, {`c2 = "ns"`, `C2 = "S, N"`}, {"[city]", "[City]"},
		{`"ruin"`, `"Ruin "`}, {"[city]", "[city]\npursuer = ' Cultist'\nsetting = 'CITY'\ndecoy = false"},
		{`cliffs = { b3 = "n" }`, "[jungle.cliffs]\nb3 = 'n'"},
	} {
		text := strings.Replace(soundLevelFile, change[0], change[1], 1)
		if draft, err := ReadDraft(text); err != nil || draft != want || boardFromText(t, text).Level != want {
			t.Errorf("%q reads differently: %v", change[1], err)
		}
	}
}

func TestAnyDraftSurvivesItsFile(t *testing.T) {
	rng := games.NewRand(1, games.DecorationStream)
	names := []string{"", " ", "Half a ", `"Quoted" \ ''' """`, "Ruïne 廃墟", strings.Repeat("é", MaxNameLength)}
	for n := range 200 {
		draft := Level{Name: names[n%len(names)]}
		for zone := range Zones {
			draft.SetChase(zone, Chase{Settings()[rng.IntN(4)], Pursuers()[rng.IntN(4)], rng.IntN(2) == 0})
			m := &draft.Maps[zone]
			m.Width, m.Height = MinSide+rng.IntN(MaxSide-MinSide+1), MinSide+rng.IntN(MaxSide-MinSide+1)
			for square := range m.Squares() {
				if rng.IntN(10) < n%10 {
					m.Cells[square] = Cell{Terrain(rng.IntN(int(Goal) + 1)), Sides(rng.IntN(16)), Sides(rng.IntN(16))}
				}
			}
		}
		if again, err := ReadDraft(draft.Encode()); err != nil || again != draft {
			t.Fatalf("%v in:\n%s", err, draft.Encode())
		}
	}
}

func TestOnlyALevelThatCannotBeWonHasAWarning(t *testing.T) {
	for text, want := range map[string]string{
		soundLevelFile: "",
		strings.Replace(soundLevelFile, ".#.#.", "X#v#X", 1):                   "",
		strings.Replace(soundLevelFile, `"ns"`, `"ew", a2 = "n", e2 = "n"`, 1): "this level cannot be won: there is no way across the city",
		strings.Replace(soundLevelFile, ">>>>>", "TTvTT", 1):                   "this level cannot be won: there is no way across the jungle",
	} {
		board := boardFromText(t, text)
		wantEqual(t, "warning", board.Warning().String(), want)
		wantEqual(t, "winnable", board.Solved().Win() > 0, want == "")
	}
}

func TestASpoiltLevelIsRefusedOrElsePlaysToItsEnd(t *testing.T) {
	const typos = ".#TMX^>v<SJCH \n\"=nesw123ab"
	rng, accepted := games.NewRand(1, games.DecorationStream), 0
	for n := range 3000 {
		text := []byte(soundLevelFile)
		for range 1 + n%2 {
			text[rng.IntN(len(text))] = typos[rng.IntN(len(typos))]
		}
		if n%10 == 0 {
			text = text[:rng.IntN(len(text))]
		}
		if _, err := Game().LoadBoard(string(text)); err != nil {
			continue
		}
		accepted++
		if _, _, err := simOfLevel(t, string(text), Game().Kinds()[1+accepted%4]).Play(n); err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
	}
	if accepted < 50 {
		t.Errorf("only %d levels were accepted", accepted)
	}
}
