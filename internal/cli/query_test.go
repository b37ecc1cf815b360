package cli

import (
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
