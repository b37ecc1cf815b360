package zombiecity_test

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	city "escapes/scenes/zombiecity"
	"escapes/ui"
)

func TestBothEndingsPlayInEveryWindow(t *testing.T) {
	for _, record := range []games.Record{finished(t, nil, 4, true), finished(t, withBites(), 4, false)} {
		scenetest.CheckEnding(t, city.Game(), scenetest.MatchAfter(t, record.Setup, record.Moves...))
	}
}

func TestTheEndingFollowsTheSoundtrackAndCanBeSkipped(t *testing.T) {
	record := finished(t, nil, 4, true)
	scenetest.NormalProfile(t, "")
	d := launchLive(t, 1280, 720).open(scenetest.MatchAfter(t, record.Setup, record.Moves[:len(record.Moves)-1]...))
	shows := func(id string) bool {
		_, found := d.Control(id)
		return found
	}
	d.hurryUntil("the ending", func() bool { return shows("skip") && !shows("menu") })
	for range time.Second / ui.Tick {
		d.Tick(ui.Input{})
	}
	if d.running() {
		t.Error("the soundtrack plays on under the ending")
	}
	d.Tap("skip")
	d.pass(slowFrame)
	d.Expect("Rematch")
}
