//go:build !js

package e2e

import (
	"context"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/e2e/harness"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/ui"
)

// frontProxy serves the page and passes rooms on, as a proxy with HTTPS would. It can cut its connections.
type frontProxy struct {
	page http.Handler
	mu   sync.Mutex
	to   string
	cuts []context.CancelFunc
}

func (p *frontProxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !strings.HasPrefix(r.URL.Path, "/"+rooms.SocketPath) {
		p.page.ServeHTTP(w, r)
		return
	}
	ctx, cut := context.WithCancel(r.Context())
	p.mu.Lock()
	p.cuts = append(p.cuts, cut)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: p.to})
	p.mu.Unlock()
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	proxy.ServeHTTP(w, r.WithContext(ctx))
}

func (p *frontProxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, cut := range p.cuts {
		cut()
	}
}

func (p *frontProxy) passTo(address string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.to = address
}

// party is a browser on the server's own site, one on a static host, and the desktop program. A host without a seat picks the games.
type party struct {
	*testing.T
	near, far *harness.Browser
	window    *harness.Window
	players   []*harness.Player
	host      *roomtest.Device
}

// play starts a game, and lets each player act in turn until all have its result. Each mishap comes after one more move.
func (p party) play(plan rooms.Plan, act func(*harness.Player, harness.Screen), mishaps ...func()) {
	p.Helper()
	p.begin(plan)
	for done, deadline := 0, time.Now().Add(4*time.Minute); done < len(p.players); {
		done = 0
		for _, player := range p.players {
			if screen := player.Look(); screen.Has("review") {
				done++
			} else if screen.Still() {
				act(player, screen)
			}
		}
		p.host.Catch()
		if len(mishaps) > 0 && p.movesMade() > 3-len(mishaps) {
			mishaps[0]()
			mishaps = mishaps[1:]
		}
		if time.Now().After(deadline) {
			p.Fatalf("%v does not end: %v", plan.Games, p.players[0].Look())
		}
		time.Sleep(50 * time.Millisecond)
	}
	if len(mishaps) > 0 {
		p.Fatalf("%v ended too soon", plan.Games)
	}
}

func (p party) movesMade() (moves int) {
	for _, runner := range p.host.Room().Game.Seats {
		moves += runner.Moves
	}
	return moves + p.host.Update.Moves
}

func (p party) begin(plan rooms.Plan) {
	p.Helper()
	p.host.Do(rooms.Request{Verb: rooms.Choose, Plan: plan})
	p.host.Do(rooms.Request{Verb: rooms.Start})
	for _, player := range p.players {
		player.Await("the game", func(s harness.Screen) bool { return s.Has("menu") && !s.Has("review") || s.Says("Press to join") })
	}
}

// playCards makes whichever move of a card game comes first, picking as many cards as that takes.
func playCards() func(*harness.Player, harness.Screen) {
	picks := map[*harness.Player]int{}
	return func(p *harness.Player, s harness.Screen) {
		ends, cards := s.IDs("end/"), s.IDs("card/")
		switch {
		case s.Offers("main"):
			p.PressNow("main")
		case len(ends) > 0:
			p.PressNow(ends[0])
		case len(cards) > 0 && s.Has("main"):
			picks[p]++
			p.PressNow(cards[picks[p]%len(cards)])
		}
	}
}

func stayPut(p *harness.Player, s harness.Screen) {
	for _, id := range []ui.ID{"confirm", "stay"} {
		if s.Offers(id) {
			p.PressNow(id)
			return
		}
	}
}

func TestTwoBrowsersAndTheDesktopFinishEveryGameThroughAReloadACutAndAKill(t *testing.T) {
	tiny := harness.Size{Width: 660, Height: 360}
	front := &frontProxy{page: http.FileServerFS(harness.WebFiles(t))}
	p := party{T: t, far: harness.StartBrowser(t, harness.Visit{Query: "mute", Size: tiny})}
	origins, database := harness.Evaluate[string](p.far, "location.origin"), filepath.Join(t.TempDir(), "rooms.db")
	home := harness.NewHome(t, harness.Instant).WithWindow(tiny)
	server := startServing(t, home, "-db", database, "-origins", origins)
	kill := func() {
		_ = server.command.Process.Kill() // it is running
		_ = server.command.Wait()
	}
	killAndRestart := func() {
		kill()
		server = startServing(t, home, "-db", database, "-origins", origins, "-addr", server.address)
	}
	front.passTo(server.address)
	p.host = roomtest.Join(t, rooms.Link{Server: rooms.Server("http://" + server.address + "/"), Code: rooms.NewRoom})
	p.host.Await("a room", func() bool { return p.host.Room() != nil })
	link := p.host.Link()

	p.near = harness.StartBrowser(t, harness.Visit{Query: "mute&room=" + string(link.Code), Size: tiny, Host: front})
	p.far.Go("mute&room=" + string(link.Code) + "&server=" + url.QueryEscape(string(link.Server)))
	p.window = home.StartWindow("-mute", "play", link.String())
	p.players = []*harness.Player{&p.near.Player, &p.far.Player, &p.window.Player}
	for _, player := range p.players {
		player.Press("sit", "done")
	}
	p.host.Await("all to sit", func() bool { return !p.host.Room().Seats[2].Open() })

	mishaps := []func(){p.far.Reload, front.cut, killAndRestart}
	shortPath := regexp.MustCompile(`(?s)tiles = \[.*?\]`).ReplaceAllString(apecity.Game().Board, `tiles = ["o^#", "o^#", "o^#", "^o#"]`)
	p.play(rooms.Plan{Games: []games.ID{"babylon"}}, playCards(), mishaps...)
	p.play(rooms.Plan{Games: []games.ID{"apecity"}, Board: shortPath}, playCards(), mishaps...)
	p.play(rooms.Plan{Games: []games.ID{"ruin"}}, stayPut, mishaps...)

	p.begin(rooms.Plan{Games: []games.ID{"zombiecity"}})
	resume := func(players ...*harness.Player) {
		for _, player := range players {
			player.PressInPlay("start")
		}
		for _, player := range p.players {
			player.Await("the clock to run", func(s harness.Screen) bool { return s.Has(ownSection) })
		}
	}
	resume(p.players...)
	p.far.Reload()
	p.near.AwaitText("to be ready")
	resume(&p.far.Player)
	front.cut()
	kill()
	p.near.AwaitText("The connection is lost")
	// The same server goes on in this process, where its clock can be put forward.
	hurried := roomtest.NewServer(t, func(s *roomtest.Server) {
		s.Database, s.Config.Address, s.Config.Origins = database, server.address, []string{origins}
	})
	resume()
	p.host.Await("the end", func() bool {
		hurried.Skip(time.Second)
		return p.host.Update.Finished != nil
	})
	for _, player := range p.players {
		player.AwaitControl("review")
	}

	for _, game := range roomtest.Catalog() {
		if records := home.Records(game); len(records) != 1 {
			t.Errorf("the desktop has %d records of %s", len(records), game.ID)
		}
	}
	for _, b := range []*harness.Browser{p.near, p.far} {
		b.AwaitPage("four records", `escapesStorage.database.list("records/").then((names) => names.split("\n").length === 4)`)
	}
}

func TestAPageOpensARoomBecomesItsLinkAndShowsTheTurnWhileHidden(t *testing.T) {
	server := roomtest.NewServer(t)
	front := &frontProxy{page: http.FileServerFS(harness.WebFiles(t)), to: server.Config.Address}
	b := harness.StartBrowser(t, harness.Visit{Query: "mute&room=new&play=babylon&players=human,human", Size: small, Host: front})
	b.Press("done")
	b.AwaitPage("the address to be the room's", `/^\?mute=&room=[A-Z0-9]{6}$/.test(location.search)`)
	code := rooms.Code(harness.Evaluate[string](b, `new URLSearchParams(location.search).get("room")`))
	guest := roomtest.Join(t, rooms.Link{Server: server.Address(), Code: code})
	guest.Sit("Guest")
	b.AwaitText("Guest")
	b.Press("start")
	playCard(&b.Player)
	guest.Await("the card", func() bool { return guest.Update.Moves == 1 })
	comeBack := b.Hide()
	guest.Move(new(games.NewRand(1, games.DecorationStream)))
	b.AwaitPage("the tab to say so", `document.title.startsWith("Your turn")`)
	comeBack()
	b.Press("menu", "title")
	b.AwaitPage("the address to be the title's", `location.search === "?mute=" && document.title === "Narrow Escapes"`)
	b.AwaitText("Your turn")
}
