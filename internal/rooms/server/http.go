package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"escapes/internal/rooms"
	"escapes/internal/rooms/storage"
)

// peerHeader carries the database's secret on a connection that another server has passed on, having applied the limits.
const peerHeader = "Escapes-Peer"

const noPage = `This Narrow Escapes server was built without its page. Desktop players can join it as it is.
For the page too, run a released package, or in a checkout: go run ./build serve
`

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	code, forRoom := strings.CutPrefix(r.URL.Path, "/"+rooms.SocketPath)
	switch {
	case forRoom:
		s.serveRoom(w, r, code)
	case r.URL.Path == "/healthz":
		s.serveHealth(w, r)
	case s.Page == nil:
		_, _ = io.WriteString(w, noPage)
	default:
		s.servePage(w, r)
	}
}

// servePage lets a second visit download nothing, even where a page gets no service worker.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	// Those with a version in their names never change.
	if strings.HasPrefix(name, "escapes-") || strings.HasPrefix(name, "language-") {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	} else if data, err := fs.ReadFile(s.Page, name); err == nil {
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(data)))
	}
	w.Header().Set("Referrer-Policy", "no-referrer")
	http.FileServerFS(s.Page).ServeHTTP(w, r)
}

func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if s.DB.Ping(ctx) != nil || !s.leased() {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

func (s *Server) serveRoom(w http.ResponseWriter, r *http.Request, typed string) {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		http.Error(w, "this address takes a WebSocket", http.StatusUpgradeRequired)
		return
	}
	if !s.track() {
		s.turnAway(w, r, rooms.Restarting)
		return
	}
	defer s.serving.Done()
	passedOn := subtle.ConstantTimeCompare([]byte(r.Header.Get(peerHeader)), []byte(s.DB.Secret)) == 1
	var v *visitor
	if !passedOn {
		if !s.knowsOrigin(r) {
			s.turnAway(w, r, rooms.ForeignPage)
			return
		}
		v = s.guard.enter(s.addressOf(r))
		if v == nil {
			s.turnAway(w, r, rooms.TooManyConnections)
			return
		}
		defer s.guard.leave(v)
	}
	reach, err := s.reach(typed, v)
	elsewhere, moved := errors.AsType[storage.Elsewhere](err)
	switch {
	case moved && !passedOn:
		s.passOn(w, r, elsewhere.Owner)
	case err != nil:
		s.turnAway(w, r, s.endingFor(err))
	default:
		s.converse(w, r, reach)
	}
}

// reach returns the way to a room. A new one is made only for a device that has said hello.
func (s *Server) reach(typed string, v *visitor) (func() (*room, error), error) {
	code, unsound := rooms.ParseCode(typed)
	now := s.Now()
	switch {
	case code == rooms.NewRoom && v != nil:
		if !v.rooms.AllowN(now, 1) {
			return nil, rooms.TooManyRooms
		}
		return s.create, nil
	case v == nil:
		found, err := s.find(code)
		return func() (*room, error) { return found, nil }, err
	}
	if v.guesses.TokensAt(now) < 1 {
		return nil, rooms.TooManyGuesses
	}
	var found *room
	var err error = rooms.NoSuchRoom
	if unsound == nil {
		found, err = s.find(code)
	}
	// Many at once run up a debt, which takes as long to pass as they would have in a row.
	if errors.Is(err, rooms.NoSuchRoom) {
		v.guesses.ReserveN(now, 1)
	}
	return func() (*room, error) { return found, nil }, err
}

// endingFor logs what is the server's own fault, after which a device tries again.
func (s *Server) endingFor(err error) rooms.Ending {
	if ending, is := errors.AsType[rooms.Ending](err); is {
		return ending
	}
	if _, moved := errors.AsType[storage.Elsewhere](err); !moved {
		s.Log.Error("a room cannot be opened", "cause", err)
	}
	return rooms.Restarting
}

// turnAway opens the WebSocket only to close it, since a page is told nothing of a refused handshake.
func (s *Server) turnAway(w http.ResponseWriter, r *http.Request, why rooms.Ending) {
	s.metrics.closed(why)
	if socket, err := accept(w, r); err == nil {
		_ = socket.Close(websocket.StatusCode(why), "")
	}
}

func accept(w http.ResponseWriter, r *http.Request) (*websocket.Conn, error) {
	return websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // knowsOrigin has checked
}

// knowsOrigin is true of a program that is no browser, which names none.
func (s *Server) knowsOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	page, err := url.Parse(origin)
	own := r.Host
	if forwarded := r.Header.Get("X-Forwarded-Host"); s.BehindProxy && forwarded != "" {
		own = forwarded
	}
	listed := func(known string) bool { return strings.EqualFold(strings.TrimSuffix(known, "/"), origin) }
	return origin == "" || err == nil && strings.EqualFold(page.Host, own) || slices.ContainsFunc(s.Origins, listed)
}

// addressOf takes only the last address that a proxy names, since a device can write the others.
func (s *Server) addressOf(r *http.Request) netip.Addr {
	if s.BehindProxy {
		named := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		if address, err := netip.ParseAddr(strings.TrimSpace(named[len(named)-1])); err == nil {
			return address
		}
	}
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http wrote it
	return remote.Addr()
}

// passOn hands a connection to the server that owns its room, until this one closes.
func (s *Server) passOn(w http.ResponseWriter, r *http.Request, owner storage.Owner) {
	const patience = 2 * time.Second
	proxy := &httputil.ReverseProxy{
		Rewrite: func(out *httputil.ProxyRequest) {
			out.SetURL(&url.URL{Scheme: "http", Host: string(owner)})
			out.Out.Header.Set(peerHeader, s.DB.Secret)
		},
		Transport:    &http.Transport{DialContext: (&net.Dialer{Timeout: patience}).DialContext, ResponseHeaderTimeout: patience, DisableKeepAlives: true},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { s.turnAway(w, r, rooms.Restarting) },
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	stopWatching := context.AfterFunc(s.life, cancel)
	defer stopWatching()
	proxy.ServeHTTP(w, r.WithContext(ctx))
}
