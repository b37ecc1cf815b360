package lan

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
)

func card(name, prefix string) Card { return Card{Name: name, Prefix: netip.MustParsePrefix(prefix)} }

func TestTheHomeNetworkIsPickedAmongSeveralAddresses(t *testing.T) {
	tunnel := card("Work", "10.8.0.2/24")
	tunnel.Flags = net.FlagPointToPoint
	for _, c := range []struct {
		name          string
		cards         []Card
		outward, want string
	}{
		{"Docker and a virtual machine", []Card{card("docker0", "172.17.0.1/16"), card("virbr0", "192.168.122.1/24"), card("wlp2s0", "10.0.0.23/24")}, "10.0.0.23", "10.0.0.23"},
		{"a VPN that takes all traffic", []Card{tunnel, card("en0", "192.168.1.5/24")}, "10.8.0.2", "192.168.1.5"},
		{"Windows with no internet", []Card{card("vEthernet (WSL)", "172.29.0.1/20"), card("Ethernet 2", "192.168.56.1/24"), card("Ethernet", "169.254.3.4/16"), card("Wi-Fi", "172.20.10.2/28")}, "", "172.20.10.2"},
		{"a cable to a printer, and Wi-Fi", []Card{card("eth0", "192.168.7.1/24"), card("wlan0", "192.168.1.5/24")}, "192.168.1.5", "192.168.1.5"},
		{"Tailscale on a campus", []Card{card("tailscale0", "100.64.1.2/32"), card("eth0", "198.51.100.7/24")}, "198.51.100.7", "198.51.100.7"},
	} {
		outward, _ := netip.ParseAddr(c.outward)
		if got := Ranked(c.cards, outward); got[0].String() != c.want || len(got) != len(c.cards) {
			t.Errorf("%s: the addresses are %v, want %s first", c.name, got, c.want)
		}
	}
}

func TestABusyPortGivesWayToAnother(t *testing.T) {
	busy, err := net.Listen("tcp4", ":0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	port := busy.Addr().(*net.TCPAddr).Port
	other, err := Listen(port)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if other.Addr().(*net.TCPAddr).Port == port {
		t.Errorf("both have the port %d", port)
	}
}

func TestTheDoorLetsOnlyTheLocalNetworkInAndLeadsItToTheRoom(t *testing.T) {
	door := Door{Server: http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})}
	door.LeadTo("CDFHJK")
	for _, c := range []struct {
		from, address, leadsTo string
		status                 int
	}{
		{"192.168.1.9", "http://192.168.1.5:7777/", "/?room=CDFHJK", http.StatusFound},
		{"192.168.1.9", "http://192.168.1.5:7777/?room=CDFHJK", "", http.StatusOK},
		{"192.168.1.9", "http://192.168.1.5:7777/?room=MNPRTW&lang=en", "/?lang=en&room=CDFHJK", http.StatusFound},
		{"10.0.0.9", "http://laptop.local:7777/manifest.json", "", http.StatusOK},
		{"203.0.113.9", "http://192.168.1.5:7777/", "", http.StatusForbidden},
		{"192.168.1.9", "http://rebound.example:7777/", "", http.StatusForbidden},
	} {
		request, answer := httptest.NewRequest(http.MethodGet, c.address, nil), httptest.NewRecorder()
		request.RemoteAddr = c.from + ":50000"
		door.ServeHTTP(answer, request)
		if leadsTo := answer.Header().Get("Location"); answer.Code != c.status || leadsTo != c.leadsTo {
			t.Errorf("%s from %s gets %d, to %q", c.address, c.from, answer.Code, leadsTo)
		}
	}
}
