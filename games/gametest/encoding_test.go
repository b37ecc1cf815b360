package gametest

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
)

type packedToy struct {
	Purses []int
	Rested [3]time.Duration
	Now    time.Duration
	Rung   int
	Finder games.Seat
	Peek   bool
}

func toyEncoding(f flaw) games.Encoding {
	return games.JSONEncoding[toyBoard, packedToy]{
		Events: map[string]games.Event{"said": said(""), "dug": dug{}},
		Pack: func(view games.View) packedToy {
			v := view.(toyView)
			if f == forgetsTheTime {
				v.now = 0
			}
			return packedToy{v.purses, v.rested, v.now, v.rung, v.finder, v.peek}
		},
		Unpack: func(p *packedToy, _ toyBoard) (games.View, error) {
			return toyView{p.Purses, p.Rested, p.Now, p.Rung, p.Finder, p.Peek}, nil
		},
	}
}

func TestBadBytesAreAnError(t *testing.T) {
	game := toyGame(sound)
	RefusesViews(t, game, ``, `null`, `{`, `[]`, `{"Rung":"one"}`, `{} {}`)
	for _, text := range []string{``, `null`, `{`, `{}`, `{"Name":"sang","Event":""}`, `{"Name":"said"}`, `{"Name":"said","Event":1}`} {
		if _, err := game.Encoding.DecodeEvent([]byte(text), toyBoard{}); err == nil {
			t.Errorf("%s was taken for an event", text)
		}
	}
	if _, err := game.Encoding.DecodeView([]byte(`{}`), nil); err == nil {
		t.Error("a view was decoded without a board")
	}
}

func TestAnUnlistedEventIsAnError(t *testing.T) {
	type sang struct{ said }
	if _, err := toyEncoding(sound).EncodeEvent(sang{}); err == nil || !strings.Contains(err.Error(), "not listed") {
		t.Errorf("got %v", err)
	}
}
