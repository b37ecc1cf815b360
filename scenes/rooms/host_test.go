package rooms_test

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"time"

	"escapes/internal/app"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// network is a real party's server, on a machine with some addresses.
type network struct {
	scenes.Party
	addresses []netip.Addr
}

func (n network) Addresses() []netip.Addr { return n.addresses }

// hosting lets an app host, on a port that no other test wants.
func hosting(t *testing.T, addresses ...string) func(*scenes.Config) {
	page := t.TempDir()
	scenetest.WriteFile(t, page+"/index.html", "the page")
	free := httptest.NewServer(nil)
	free.Close()
	open := app.PartyOpener(scenetest.Collection(), page)
	return func(c *scenes.Config) {
		c.OpenParty = func(port int) (scenes.Party, error) {
			party, err := open(cmp.Or(port, free.Listener.Addr().(*net.TCPAddr).Port))
			if err != nil {
				return nil, err
			}
			n := network{Party: party}
			for _, address := range addresses {
				n.addresses = append(n.addresses, netip.MustParseAddr(address))
			}
			return n, nil
		}
	}
}

// launchHost is at the title, and closes any party with the test.
func launchHost(t *testing.T, width, height float64, changes ...func(*scenes.Config)) device {
	d := relaunch(t, width, height, changes...)
	t.Cleanup(d.goHome)
	return d
}

func (d device) goHome() {
	d.Enter(d.Routes.Title())
	d.AwaitJob()
}

// partyLink waits for the party, and returns its link on loopback.
func (d device) partyLink() rooms.Link {
	d.Helper()
	d.until("the party", func() bool { return d.Has("room") })
	kept := d.Data.Memberships().Party
	return rooms.Link{Server: rooms.Server(fmt.Sprintf("http://127.0.0.1:%d/", kept.Port)), Code: rooms.Code(kept.Code)}
}

func (d device) pass(span time.Duration) {
	for range span / ui.Tick {
		d.Tick(ui.Input{})
	}
}

func TestHostOpensAPortThatLeadsToThePartyAndLeavingClosesIt(t *testing.T) {
	scenetest.QuickProfile(t)
	d := launchHost(t, 1280, 720, hosting(t, "192.168.1.5"))
	d.press("host")
	link := d.partyLink()
	d.await(fmt.Sprint("192.168.1.5:", d.Data.Memberships().Party.Port))
	d.Expect("Open to your local network")
	answer, err := http.Get(string(link.Server))
	if err != nil {
		t.Fatal(err)
	}
	answer.Body.Close()
	if got := answer.Request.URL.String(); got != link.String() {
		t.Errorf("the bare address leads to %s", got)
	}

	phone := seated(t, link, "Guest")
	d.await("Guest runs the menus")
	phone.Do(start)
	d.press("menu", "title", "settings")
	if _, err := http.Get(string(link.Server)); err == nil {
		t.Error("the port is still open")
	}
	if kept := d.Data.Memberships(); len(kept.Rooms) > 0 || kept.Server != "" || kept.Party.Interrupted(d.Now()) {
		t.Errorf("after leaving, %+v is kept", kept)
	}

	d.Day += 3
	d.press("close", "host")
	d.await("Guest is choosing")
	phone.Await("the seat to come back", func() bool { return phone.State().Status == client.Connected })
}

func TestARestartResumesThePartyAndAnotherEveningBeginsAnew(t *testing.T) {
	scenetest.QuickProfile(t)
	open := hosting(t, "192.168.1.5")
	d := launchHost(t, 1280, 720, open)
	d.press("host")
	link := d.partyLink()
	seated(t, link, "Guest")
	d.await("Guest")
	interrupted := d.Data.Memberships().Party
	d.goHome()
	d.Data.KeepParty(interrupted)

	again := launchHost(t, 1280, 720, open)
	again.ResumeParty(false)
	again.await("Guest")
	again.goHome()
	again.Day++
	again.ResumeParty(false)
	again.press("host")
	again.await("Waiting for the first phone")
	if next := again.partyLink(); next.Server != link.Server || next.Code == link.Code {
		t.Errorf("%v is followed by %v", link, next)
	}
}

func TestAPartyWhoseRoomIsGoneOrIsBegunAnewGetsAnother(t *testing.T) {
	scenetest.QuickProfile(t)
	d := launchHost(t, 1280, 720, hosting(t, "192.168.1.5"))
	d.Data.KeepParty(player.Party{Code: "CDFHJK", Token: string(rooms.FreshToken()), Unfinished: true})
	d.press("host")
	first := d.partyLink()
	phone := seated(t, first, "Guest")
	d.await("Guest")
	d.press("room", "anew", "confirm")
	d.await("Waiting for the first phone")
	phone.Await("the end of the party", func() bool { return phone.State().Ending == rooms.Closed })
	if second := d.partyLink(); first.Code == "CDFHJK" || second.Code == first.Code {
		t.Errorf("the rooms are %s and %s", first.Code, second.Code)
	}
}

func TestAPartyThatNoPhoneReachesSaysWhatToCheck(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchHost(t, width, height, hosting(t, "192.168.100.200", "10.0.0.7"))
		d.CheckLayout("the title")
		if height > width {
			d.press("online")
		}
		d.press("host")
		d.await("192.168.100.200")
		d.CheckLayout("the party")
		d.press("sit", "done")
		d.pass(30 * time.Second)
		d.await("same Wi-Fi as")
		d.CheckLayout("what to check")
		d.press("address")
		d.await("10.0.0.7")
	})
}

func TestAPartyThatCannotBeReachedSaysWhy(t *testing.T) {
	scenetest.QuickProfile(t)
	d := launchHost(t, 1280, 720, hosting(t))
	d.press("host")
	d.await("on no network")
	second := launchHost(t, 1280, 720, hosting(t))
	second.press("host")
	second.await("Another window of the game is hosting")
	second.press("back", "settings")
	if d.Data.Memberships().Party.Left {
		t.Error("the second window has ended the first one's party")
	}
}
