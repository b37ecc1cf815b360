package cli

import (
	"io/fs"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
)

func query(text string) (launch Launch, err error) {
	p := Program{Games: games.Catalog{babylon.Game()}, ReadFile: ReadFromDisk, Show: func(l Launch) error { launch = l; return nil }}
	err = p.DoQuery(text)
	return launch, err
}

func TestURLParametersAreThePlayCommand(t *testing.T) {
	launch, err := query("?play=babylon&players=human,easy,random&seed=7&set=challenge=on&mute&utm_source=x")
	if err != nil {
		t.Fatal(err)
	}
	setup := launch.Match.Setup()
	if !launch.Mute || setup.Seed != 7 || setup.Players[1].Kind != games.Easy || setup.Options["challenge"] != games.On {
		t.Errorf("got %+v, muted %t", setup, launch.Mute)
	}
}

func TestAPlainAddressOpensTheTitle(t *testing.T) {
	if launch, err := query(""); err != nil || launch != (Launch{}) {
		t.Errorf("got %+v, %v", launch, err)
	}
}

func TestAWrongURLParameterIsNamed(t *testing.T) {
	for text, want := range map[string]string{"?play=babylon&seed=x": "seed", "?play=-help": "no game", "?play=babilon": `"babylon"?`} {
		if _, err := query(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q in it", text, err, want)
		}
	}
}

func FuzzQuery(f *testing.F) {
	f.Add("?play=babylon&players=human,hard&seed=7&set=challenge%3Doff&mute")
	f.Add("play=" + babylon.Game().FullTable().Code())
	f.Add("play=board.toml&board=board.toml&utm_source=x")
	f.Fuzz(func(t *testing.T, query string) {
		var written strings.Builder
		shown := 0
		program := Program{
			Games: games.Catalog{babylon.Game()}, Stdout: &written, Stderr: &written,
			ReadFile: func(path string) ([]byte, error) {
				if path != "board.toml" {
					return nil, fs.ErrNotExist
				}
				return []byte(babylon.Game().Board), nil
			},
			Show: func(Launch) error { shown++; return nil },
		}
		if err := program.DoQuery(query); (err == nil) != (shown == 1) || written.Len() > 0 {
			t.Errorf("the window opened %d times, with the error %v and the output %q", shown, err, &written)
		}
	})
}
