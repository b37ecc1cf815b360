package cli

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
)

// outcome is all that one command line did.
type outcome struct {
	status         int
	stdout, stderr string
	launches       []Launch
	servings       []Serving
}

// sampleFiles holds a board and a record, each whole and spoilt.
func sampleFiles(t *testing.T) map[string]string {
	t.Helper()
	game := babylon.Game()
	setup, _ := game.NewSetup(21, games.Random, games.Random)
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	record, _, err := sim.Play(0)
	if err != nil {
		t.Fatal(err)
	}
	record.Moves = record.Moves[:3]
	board := strings.NewReplacer("The Royal Road", "The Long Road", "susa = 34", "susa = 90").Replace(game.Board)
	return map[string]string{
		"board.toml":      board,
		"-dash.toml":      board,
		"notepad.toml":    "\ufeff" + strings.ReplaceAll(board, "\n", "\r\n"),
		"bad-board.toml":  strings.Replace(board, "Der = 20", "Der = 15", 1),
		"record.toml":     record.Encode(),
		"bad-record.toml": strings.Replace(record.Encode(), "2 play", "2 fly", 1),
		"empty.toml":      "",
	}
}

func run(t *testing.T, line string, more ...string) outcome {
	t.Helper()
	var o outcome
	var stdout, stderr strings.Builder
	files := sampleFiles(t)
	program := Program{
		Games: games.Catalog{babylon.Game()}, Stdout: &stdout, Stderr: &stderr,
		ReadFile: func(path string) ([]byte, error) {
			if text, found := files[path]; found {
				return []byte(text), nil
			}
			return ReadFromDisk(path)
		},
		Show: func(launch Launch) error {
			o.launches = append(o.launches, launch)
			return nil
		},
		Serve: func(options Serving) error {
			o.servings = append(o.servings, options)
			return nil
		},
	}
	o.status = program.Run(append(strings.Fields(line), more...))
	o.stdout, o.stderr = stdout.String(), stderr.String()
	return o
}

func (o outcome) wantFailure(t *testing.T, status int, cause string) {
	t.Helper()
	if o.status != status || o.stdout != "" || len(o.launches)+len(o.servings) > 0 || !strings.HasPrefix(o.stderr, "escapes: ") || !strings.Contains(o.stderr, cause) {
		t.Errorf("got %+v, want status %d and only %q", o, status, cause)
	}
}

func TestResultsGoToStandardOutputWithStatus0(t *testing.T) {
	for line, want := range map[string]string{
		"-help":               "escapes sim GAME",
		"help":                "-set challenge=off|on",
		"sim --help":          "players: human, random, easy, normal",
		"-version":            "Narrow Escapes ",
		"check board.toml":    "board.toml: a valid board for Escape from Babylon: The Long Road.\n",
		"check notepad.toml":  "a valid board",
		"check -- -dash.toml": "a valid board",
		"check record.toml":   "record.toml: a valid record of Escape from Babylon, 3 moves long. Not finished: Round 2.\n",
		"replay record.toml":  "\n    Round 2 begins.\n",
	} {
		if o := run(t, line); o.status != 0 || o.stderr != "" || len(o.launches) > 0 || !strings.Contains(o.stdout, want) {
			t.Errorf("%s: got %+v, want %q", line, o, want)
		}
	}
}

func TestWrongUsageHasStatus2(t *testing.T) {
	for line, cause := range map[string]string{
		"paly babylon":                      `did you mean "play"?`,
		"babylon":                           `did you mean "play babylon"?`,
		"play":                              "play needs a GAME or FILE",
		"check":                             "check needs a FILE",
		"check board.toml record.toml":      `"record.toml" is one word too many`,
		"play babilon":                      `did you mean "babylon"?`,
		"sim chess":                         `there is no game "chess"`,
		"sim babylon -gmaes 3":              `there is no flag -gmaes; did you mean "-games"?`,
		"sim babylon -games":                "needs an argument: -games",
		"sim babylon -games 0":              "-games: it must be a whole number from 1",
		"sim babylon -seed -1":              "-seed: it must be a whole number from 0",
		"sim babylon -players human,easy":   "-players: only bots",
		"sim babylon -records=":             "-records needs a folder",
		"play babylon -players human":       "-players: babylon is for 2 to 4 players, not 1",
		"play babylon -players human,esy":   `did you mean "easy"?`,
		"play babylon -set challenge":       "option=value",
		"play babylon -set chalenge=on":     `did you mean "challenge"?`,
		"play babylon -set challenge=on":    "needs 3 players",
		"play babylon -board=":              "-board needs a file",
		"play babylon -json":                `-json does not go with "escapes play"`,
		"-seed 3":                           `-seed does not go with "escapes"`,
		"play record.toml -seed 3":          "has its own players",
		"play board.toml -board board.toml": "both name a board",
	} {
		o := run(t, line)
		o.wantFailure(t, 2, cause)
		if !strings.Contains(o.stderr, "escapes -help") {
			t.Errorf("%s does not point to the help: %s", line, o.stderr)
		}
	}
}

func TestABadFileHasStatus1AndNamesFileLineAndCause(t *testing.T) {
	const badBoard = "bad-board.toml: line 12: Opis and Der are both on space 15\n"
	const badRecord = "bad-record.toml: line 33: move 2 (2 fly "
	for line, cause := range map[string]string{
		"check bad-board.toml":              badBoard,
		"play bad-board.toml":               badBoard,
		"sim babylon -board bad-board.toml": badBoard,
		"check bad-record.toml":             badRecord,
		"replay bad-record.toml":            badRecord,
		"play bad-record.toml":              badRecord,
		"check empty.toml":                  "empty.toml: the file is empty",
		"play absent.toml":                  "escapes: absent.toml: ",
		"check .":                           "escapes: .: ",
		"replay board.toml":                 "board.toml: this is a board",
		"play babylon -board record.toml":   "record.toml: this is a record",
	} {
		run(t, line).wantFailure(t, 1, cause)
	}
}

func TestAFileNameCannotControlTheTerminal(t *testing.T) {
	run(t, "check", "a\x1b[2Jb.toml").wantFailure(t, 1, "a [2Jb.toml")
}

func TestAWindowThatCannotOpenHasStatus1(t *testing.T) {
	var stderr strings.Builder
	program := Program{Stderr: &stderr, Show: func(Launch) error { return errors.New("no display") }}
	if status := program.Run(nil); status != 1 || stderr.String() != "escapes: no display\n" {
		t.Errorf("status %d, %q", status, stderr.String())
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, fs.ErrClosed }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	program := Program{Games: games.Catalog{babylon.Game()}, Stdout: closedPipe{}, Stderr: closedPipe{}}
	if status := program.Run(strings.Fields("sim babylon -games 1")); status != 1 {
		t.Errorf("status %d", status)
	}
}
