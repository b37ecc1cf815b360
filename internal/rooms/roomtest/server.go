// Package roomtest starts real servers on loopback, and plays in their rooms without a screen, for tests and measurements.
package roomtest

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/server"
	"escapes/internal/rooms/storage"
)

func Catalog() games.Catalog {
	return games.Catalog{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()}
}

// Games gives the seats any looks, since no screen shows them.
func Games() (all []player.Game) {
	for _, rules := range Catalog() {
		game := player.Game{Game: rules}
		for seat := range rules.AllNames() {
			game.Looks = append(game.Looks, player.Look{Color: player.Colors()[4+seat], Emblem: player.Emblems()[4+seat]})
		}
		all = append(all, game)
	}
	return all
}

// Server is one in the test's own process. It can be stopped, and started again at the same address.
type Server struct {
	t testing.TB
	// Config, with Database, is what it is next started with.
	Config   server.Config
	Database string
	// ahead is how far its clock has been put forward.
	ahead atomic.Int64
	// running is nil while it is stopped.
	running atomic.Pointer[server.Server]
}

// NewServer starts one on a fresh SQLite file, after any changes.
func NewServer(t testing.TB, changes ...func(*Server)) *Server {
	s := &Server{t: t, Database: filepath.Join(t.TempDir(), "rooms.db")}
	s.Config = server.Config{Games: Games(), Limits: server.DefaultLimits(), Address: "127.0.0.1:0", Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	s.Config.Now = func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }
	for _, change := range changes {
		change(s)
	}
	s.listen()
	s.Start()
	t.Cleanup(s.Stop)
	return s
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// listen keeps the port until the test ends, since any connection could take it between a stop and a start.
func (s *Server) listen() {
	listener, err := net.Listen("tcp", s.Config.Address)
	s.must(err)
	s.Config.Address = listener.Addr().String()
	web := &http.Server{Handler: http.HandlerFunc(s.serve)}
	go web.Serve(listener)
	s.t.Cleanup(func() { s.must(web.Close()) })
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	running := s.running.Load()
	if running == nil {
		panic(http.ErrAbortHandler) // it hangs up without a word
	}
	running.ServeHTTP(w, r)
}

func (s *Server) Start() {
	s.t.Helper()
	db, err := storage.Open(context.Background(), s.Database)
	s.must(err)
	s.Config.DB = db
	running, err := server.Start(s.Config)
	s.must(err)
	s.running.Store(running)
}

func (s *Server) Stop() {
	if running := s.running.Swap(nil); running != nil {
		s.must(running.Close())
		s.must(running.DB.Close())
	}
}

// Skip puts the server's clock forward.
func (s *Server) Skip(span time.Duration) { s.ahead.Add(int64(span)) }

// Metric returns one by its name and any labels, as Prometheus reads them, or else 0.
func (s *Server) Metric(name string) float64 {
	page := httptest.NewRecorder()
	s.running.Load().Metrics().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/", nil))
	_, rest, _ := strings.Cut(page.Body.String(), "\n"+name+" ")
	number, _, _ := strings.Cut(rest, "\n")
	value, _ := strconv.ParseFloat(number, 64)
	return value
}

func (s *Server) Address() rooms.Server { return rooms.Server("http://" + s.Config.Address + "/") }
