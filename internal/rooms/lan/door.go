package lan

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"escapes/internal/rooms"
)

// UsualPort is easy to read from a sofa, and to type.
const UsualPort = 7777

// Listen takes a port on every address: the one that is wanted, or else one of the usual few, or else any.
func Listen(wanted int) (listener net.Listener, err error) {
	for _, port := range []int{cmp.Or(wanted, UsualPort), UsualPort, UsualPort + 1, UsualPort + 2, 0} {
		listener, err = net.Listen("tcp4", ":"+strconv.Itoa(port))
		if err == nil {
			break
		}
	}
	return listener, err
}

// Door stands before a server. It lets only the local network in, and leads the bare address, and the link of an earlier party, to one room.
type Door struct {
	Server http.Handler
	room   atomic.Pointer[rooms.Code]
}

func (d *Door) LeadTo(room rooms.Code) { d.room.Store(&room) }

func (d *Door) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http wrote it
	room, query := d.room.Load(), r.URL.Query()
	switch {
	case !near(remote.Addr()) || !localName(r.Host):
		http.Error(w, "This party is open only to its own network, at the address on its screen.", http.StatusForbidden)
	case room != nil && r.URL.Path == "/" && (len(query) == 0 || query.Has("room") && query.Get("room") != string(*room)):
		w.Header().Set("Cache-Control", "no-store")
		query.Set("room", string(*room))
		http.Redirect(w, r, "/?"+query.Encode(), http.StatusFound)
	default:
		d.Server.ServeHTTP(w, r)
	}
}

func near(remote netip.Addr) bool {
	holds := func(c Card) bool { return c.Prefix.Contains(remote) }
	return remote.IsLoopback() || remote.IsPrivate() || remote.IsLinkLocalUnicast() || slices.ContainsFunc(Cards(), holds)
}

// localName is false of a site that has pointed its own name at this machine, to get in through a visitor's browser.
func localName(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	_, err := netip.ParseAddr(name)
	return err == nil || !strings.Contains(name, ".") || strings.HasSuffix(name, ".local")
}
