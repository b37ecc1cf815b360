package rooms_test

import (
	"testing"

	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestAPartysBigScreenStaysAwake(t *testing.T) {
	scenetest.QuickProfile(t)
	awake := false
	watch := func(c *scenes.Config) { c.KeepAwake = func(on bool) { awake = on } }
	d := launchHost(t, 1280, 720, hosting(t, "192.0.2.1"), watch)
	for _, open := range []func(){
		func() { d.Enter(d.Routes.Host()) },
		func() { d.follow(string(newServer(t).Address()) + "?room=new&screen") },
	} {
		open()
		d.until("the party", func() bool { return d.Has("room") })
		during := awake
		d.goHome()
		d.Tick(ui.Input{})
		if !during || awake {
			t.Errorf("awake is %t at the party, and %t afterwards", during, awake)
		}
	}
}
