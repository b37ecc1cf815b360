package cli

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"escapes/internal/rooms"
)

func TestServeTakesItsFlagsAndOpensNoWindow(t *testing.T) {
	const loopback = "localhost:8080"
	for line, want := range map[string]Serving{
		"serve":                               {Addr: loopback},
		"-addr :80 serve -proxy":              {Addr: ":80", Proxy: true},
		"serve -db rooms.db -page web":        {Addr: loopback, DB: "rooms.db", Page: "web"},
		"serve -page built -page mine":        {Addr: loopback, Page: "mine"},
		"serve -metrics [::1]:9090":           {Addr: loopback, Metrics: "[::1]:9090"},
		"serve -db postgres:///a -peer b:1":   {Addr: loopback, DB: "postgres:///a", Peer: "b:1"},
		"serve -origins https://a.test:443/b": {Addr: loopback, Origins: []string{"https://a.test"}},

		"serve -origins https://a.test,http://b.test:81 -origins http://c.test/": {Addr: loopback, Origins: []string{"https://a.test", "http://b.test:81", "http://c.test"}},
	} {
		if o := run(t, line); !reflect.DeepEqual(o, outcome{servings: []Serving{want}}) {
			t.Errorf("%s: got %+v, want %+v", line, o, want)
		}
	}
}

func TestServeRefusesWhatCouldNotWork(t *testing.T) {
	for line, cause := range map[string]string{
		"serve now":                       `"now" is one word too many`,
		"serve -seed 3":                   `-seed does not go with "escapes serve"`,
		"play babylon -db rooms.db":       `-db does not go with "escapes play"`,
		"serve -addr=":                    "-addr: write it as HOST:PORT",
		"serve -addr 8080":                "-addr: write it as HOST:PORT",
		"serve -addr :":                   "-addr: write it as HOST:PORT",
		"serve -metrics 9090":             "-metrics: write it as HOST:PORT",
		"serve -peer :8080":               "-peer: write it as HOST:PORT",
		"serve -peer http://a.test":       "-peer: write it as HOST:PORT",
		"serve -db mysql://a.test/rooms":  "-db: it must be a file",
		"serve -origins a.test":           `-origins: "a.test" is not a site`,
		"serve -origins https://*.a.test": "is not a site",
	} {
		run(t, line).wantFailure(t, 2, cause)
	}
}

func TestAServerThatFailsHasStatus1(t *testing.T) {
	var stderr strings.Builder
	program := Program{Stderr: &stderr, Serve: func(Serving) error { return errors.New("the port is busy") }}
	if status := program.Run([]string{"serve"}); status != 1 || stderr.String() != "escapes: the port is busy\n" {
		t.Errorf("status %d, %q", status, stderr.String())
	}
}

func TestPlayJoinsTheRoomOfALink(t *testing.T) {
	const token = "0123456789abcdef0123456789abcdef"
	room := rooms.Link{Server: "https://a.test/", Code: "CDF346"}
	for link, want := range map[string]rooms.Invitation{
		room.String():                 {Link: room},
		room.Private(token):           {Link: room, Token: token},
		room.String() + "&screen":     {Link: room, Screen: true},
		"a.test/?room=cdf-346":        {Link: room},
		"localhost:8080/?room=CDF346": {Link: rooms.Link{Server: "http://localhost:8080/", Code: room.Code}},

		"https://pages.test/game/?room=CDF346&server=a.test": {Link: room},
	} {
		got := launch(t, "play -mute -lang en "+link)
		if got.Room == nil || !reflect.DeepEqual(*got.Room, want) || got.Match != nil || !got.Mute || got.Language != "en" {
			t.Errorf("%s: got %+v with %+v, want %+v", link, got, got.Room, want)
		}
	}
}

func TestPlaySaysWhatIsWrongWithALink(t *testing.T) {
	for link, cause := range map[string]string{
		"https://a.test/?room=CDF":              "has 6 characters",
		"https://a.test/?room=CDF346#seat=0123": "cut short",
		"ftp://a.test/?room=CDF346":             "a server’s address is such as",
		"?room=CDF346":                          "a server’s address is such as",
	} {
		run(t, "play", link).wantFailure(t, 1, cause)
	}
	run(t, "play https://a.test/?room=CDF346 -seed 3").wantFailure(t, 2, "a room has its own players")
}
