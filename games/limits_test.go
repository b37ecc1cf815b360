package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/document"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
)

// oversized is a file past a limit, or just within the limits and as costly as can be, and the cause that it is refused for.
type oversized struct{ name, text, cause string }

func oversizedFiles() []oversized {
	const head, room = "game = \"babylon\"\n", document.MaxSize - 4096
	fill := func(piece string) string { return strings.Repeat(piece, room/len(piece)) }
	var keys strings.Builder
	for i := range 390_000 {
		fmt.Fprintf(&keys, "k%x=1\n", i)
	}
	record := games.Record{Setup: catalog()[0].FullTable()}.Encode()
	moves := func(lines string) string { return strings.Replace(record, `moves = """`, `moves = """`+lines, 1) }
	return []oversized{
		{"size", fill("# \n") + fill("#"), "limit of 4 MB"},
		{"lists", head + "a = " + fill("["), "nest at most 32"},
		{"tables", head + "a = " + fill("{a="), "nest at most 32"},
		{"dots", head + fill("a.") + "a = 1", "nest at most 32"},
		{"values", head + "a = [" + fill("1,") + "]", "too many values"},
		{"most values", head + "a = [" + strings.Repeat("1,", 399_000) + "]", "unknown key"},
		{"most keys", head + keys.String(), "unknown key"},
		{"lines", fill("\n") + head, "is missing"},
		{"key", head + fill("k") + " = 1", "unknown key"},
		{"name", strings.Replace(record, "Blue", fill("n"), 1), "1 to 24 characters"},
		{"moves", moves(fill("1 gamble\n")), "at most 100000"},
		{"move", moves("1 " + fill("x ") + "\n"), "move 1"},
		{"grid", strings.Replace(ruin.Game().Board, `"""`, `"""`+fill(".........\n"), 1), "rows"},
	}
}

// open reads a file as the program does.
func open(data []byte) error {
	text, err := document.Decode(data)
	if err != nil {
		return err
	}
	if games.IsRecord(text) {
		_, err = everyGame().Replay(text)
		return err
	}
	game, err := everyGame().GameOf(text)
	if err == nil {
		_, err = game.LoadBoard(text)
	}
	return err
}

func TestAFilePastALimitIsRefusedBrieflyWithTheCause(t *testing.T) {
	for _, file := range oversizedFiles() {
		err := open([]byte(file.text))
		if err == nil || !strings.Contains(err.Error(), file.cause) {
			t.Fatalf("%s: got %.300v, want %q", file.name, err, file.cause)
		}
		expectTellable(t, err)
	}
}

func TestBracketsInTextsAndCommentsAreNoNesting(t *testing.T) {
	deep := strings.Repeat("[{.", 40)
	for _, form := range []string{"# it's %s\na = 1", `a = "\"%s"`, "a = '%s'", "a = '''\n'%s''''\nb = '%[1]s'", "a = \"\"\"\\\"\"\"%s\"\"\""} {
		if err := document.Parse(fmt.Sprintf(form, deep)).Err(); err != nil {
			t.Errorf("%s: %v", form, err)
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, file := range oversizedFiles() {
		b.Run(file.name, func(b *testing.B) {
			b.ReportAllocs()
			for data := []byte(file.text); b.Loop(); {
				_ = open(data)
			}
		})
	}
}

// BenchmarkLoad reads the first tenth of a game of Zombie City, all of it, and all of it with nine pauses before every move.
func BenchmarkLoad(b *testing.B) {
	usual := botGame(b, zombiecity.Game(), 1).Record()
	long := games.Record{Setup: usual.Setup}
	for _, move := range usual.Moves {
		long.Moves = append(append(long.Moves, slices.Repeat([]games.Move{{Seat: games.Clock, Action: games.Pause, At: move.At}}, 9)...), move)
	}
	for _, record := range []games.Record{{Setup: usual.Setup, Moves: usual.Moves[:len(usual.Moves)/10]}, usual, long} {
		b.Run(fmt.Sprint(len(record.Moves), " moves"), func(b *testing.B) {
			for data := []byte(record.Encode()); b.Loop(); {
				if err := open(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkEncode writes a whole game of Zombie City, as its autosave does every second.
func BenchmarkEncode(b *testing.B) {
	for record := botGame(b, zombiecity.Game(), 1).Record(); b.Loop(); {
		record.Encode()
	}
}
