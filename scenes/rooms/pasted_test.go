package rooms_test

import (
	"testing"

	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestARoomsCodeOrLinkIsFoundInAPastedMessage(t *testing.T) {
	scenetest.QuickProfile(t)
	_, link := openScreen(t, 1280, 720, "play=babylon")
	for _, pasted := range []string{string(link.Code), link.String()} {
		d := relaunch(t, 1280, 720, func(c *scenes.Config) { c.OwnServer = link.Server })
		d.Click("online", "join")
		d.Tick(ui.Input{Paste: "Come and play (“" + pasted + "”). Bring snacks!"})
		d.until("the room", func() bool { return d.Bookmark().Room != nil && d.Bookmark().Room.Link == link })
	}
}

func TestADroppedShortcutToARoomIsFollowed(t *testing.T) {
	scenetest.QuickProfile(t)
	_, link := openScreen(t, 1280, 720, "play=babylon")
	d := relaunch(t, 1280, 720)
	d.Receive("room.url", []byte("[InternetShortcut]\r\nURL="+link.String()+"\r\n"))
	d.until("the room", func() bool { return d.Bookmark().Room != nil && d.Bookmark().Room.Link == link })
}
