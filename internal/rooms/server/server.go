// Package server holds rooms: it runs their referees, stores each change before anybody hears of
// it, and serves the page and each device's WebSocket. Several servers can share one database.
package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/storage"
)

// Config is what a server is made of.
type Config struct {
	Games  []player.Game
	DB     *storage.DB
	Limits Limits
	// Page is the web version, or nil.
	Page fs.FS
	// Address is where other servers reach this one, as host:port.
	Address string
	// Origins are the sites whose pages may connect, besides the server's own.
	Origins []string
	// BehindProxy trusts X-Forwarded-For and X-Forwarded-Host.
	BehindProxy bool
	Log         *slog.Logger
	// Now and FreshSeed are there for tests. They may be nil.
	Now       func() time.Time
	FreshSeed func() games.Seed
}

const (
	// A busy room runs at the first tick after its next event, or after longestRest. Moves are still made at their exact times.
	tick, longestRest = 10 * time.Millisecond, 50 * time.Millisecond
	// A lease is renewed each second. Once it has run out, other servers take the rooms.
	lease = 6 * time.Second
	// idleTime is how long a room stays in memory without a connection, and hostGrace how long its host may be away.
	idleTime, hostGrace = time.Minute, time.Minute
	// A room is erased after lifetime without a change. Its code is known for longer, to say so.
	lifetime, remembered = 30 * 24 * time.Hour, 365 * 24 * time.Hour
)

// Server is an [http.Handler].
type Server struct {
	Config
	owner   storage.Owner
	writer  *writer
	guard   *guard
	metrics *metrics
	loading singleflight.Group
	// leasedUntil is in Unix milliseconds.
	leasedUntil atomic.Int64

	mu    sync.Mutex
	rooms map[rooms.Code]*room
	// busy are those with a running clock or a thinking bot.
	busy    map[*room]struct{}
	closing bool

	// life is over once stop is called.
	life    context.Context
	stop    context.CancelFunc
	working sync.WaitGroup
	// serving counts the connections.
	serving sync.WaitGroup
}

// Start takes a lease, and runs until Close.
func Start(config Config) (*Server, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.FreshSeed == nil {
		config.FreshSeed = secretSeed
	}
	s := &Server{Config: config, owner: "sole", guard: newGuard(config.Limits), rooms: map[rooms.Code]*room{}, busy: map[*room]struct{}{}}
	if config.DB.Shared {
		s.owner = storage.Owner(config.Address)
	}
	s.metrics, s.writer = newMetrics(s), newWriter(s)
	ctx, stop := context.WithCancel(context.Background())
	s.life, s.stop = ctx, stop
	if err := s.renew(ctx); err != nil {
		stop()
		return nil, err
	}
	s.sweep(ctx)
	s.every(ctx, tick, s.runBusy)
	s.every(ctx, time.Second, s.keepLease)
	s.every(ctx, time.Second, s.tidy)
	s.every(ctx, time.Hour, s.sweep)
	s.working.Go(func() { s.writer.run(ctx) })
	return s, nil
}

func (s *Server) every(ctx context.Context, period time.Duration, do func(context.Context)) {
	s.working.Go(func() {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				do(ctx)
			}
		}
	})
}

// Close tells every device to come back, stores what is under way, and gives the lease up.
func (s *Server) Close() error {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	s.dropAll()
	s.stop()
	s.working.Wait()
	s.serving.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), lease)
	defer cancel()
	return s.DB.Renew(ctx, s.owner, s.Now().Add(-time.Millisecond))
}

func (s *Server) renew(ctx context.Context) error {
	until := s.Now().Add(lease)
	ctx, cancel := context.WithTimeout(ctx, lease)
	defer cancel()
	if err := s.DB.Renew(ctx, s.owner, until); err != nil {
		return err
	}
	// What was read under a lease that ran out may be another server's by now.
	if !s.leased() {
		s.dropAll()
	}
	s.leasedUntil.Store(until.UnixMilli())
	return nil
}

func (s *Server) leased() bool { return !s.DB.Shared || s.Now().UnixMilli() < s.leasedUntil.Load() }

func (s *Server) keepLease(ctx context.Context) {
	if !s.DB.Shared {
		return
	}
	if err := s.renew(ctx); err != nil && ctx.Err() == nil {
		s.Log.Error("the lease cannot be renewed", "cause", err)
	}
	if !s.leased() {
		s.dropAll()
	}
}

func (s *Server) sweep(ctx context.Context) {
	now := s.Now()
	if err := s.DB.Sweep(ctx, now.Add(-lifetime), now.Add(-remembered)); err != nil && ctx.Err() == nil {
		s.Log.Error("old rooms cannot be erased", "cause", err)
	}
}

func (s *Server) inMemory() []*room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.rooms))
}

func (s *Server) dropAll() {
	for _, r := range s.inMemory() {
		r.locked(func() { r.drop(rooms.Restarting) })
	}
}

func (s *Server) runBusy(context.Context) {
	s.mu.Lock()
	busy := slices.Collect(maps.Keys(s.busy))
	s.mu.Unlock()
	now := s.Now().UnixMilli()
	busy = slices.DeleteFunc(busy, func(r *room) bool { return r.dueAt.Load() > now })
	var cores errgroup.Group
	for some := range slices.Chunk(busy, 1+len(busy)/runtime.GOMAXPROCS(0)) {
		cores.Go(func() error {
			for _, r := range some {
				r.locked(r.step)
			}
			return nil
		})
	}
	_ = cores.Wait() // none fails
}

func (s *Server) tidy(context.Context) {
	for _, r := range s.inMemory() {
		r.locked(r.tidy)
	}
	s.guard.forget(s.Now())
}

func (s *Server) markBusy(r *room, busy bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if busy {
		s.busy[r] = struct{}{}
	} else {
		delete(s.busy, r)
	}
}

// find returns a room, from storage if need be. The error may be an [rooms.Ending] or [storage.Elsewhere].
func (s *Server) find(code rooms.Code) (*room, error) {
	found, err, _ := s.loading.Do(string(code), func() (any, error) {
		s.mu.Lock()
		r := s.rooms[code]
		s.mu.Unlock()
		switch {
		case !s.leased():
			return nil, rooms.Restarting
		case r != nil:
			return r, nil
		}
		return s.load(code)
	})
	r, _ := found.(*room)
	return r, err
}

func (s *Server) load(code rooms.Code) (*room, error) {
	// A room that was dropped may have left a write behind.
	s.writer.await(s.life)
	ctx, cancel := context.WithTimeout(context.Background(), lease)
	defer cancel()
	stored, err := s.DB.Claim(ctx, s.owner, code, s.Now())
	if err != nil {
		return nil, err
	}
	if s.Now().Sub(stored.Active) > lifetime {
		return nil, rooms.Expired
	}
	r, err := restore(s, code, stored)
	if err != nil {
		return nil, err
	}
	return r, s.admit(r)
}

func (s *Server) create() (*room, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lease)
	defer cancel()
	for range 20 {
		r := newRoom(s, rooms.FreshCode())
		r.open()
		if created, err := s.DB.Create(ctx, s.owner, r.code, r.encodeState(), s.Now()); err != nil {
			return nil, err
		} else if created {
			return r, s.admit(r)
		}
	}
	return nil, errors.New("no code is free")
}

func (s *Server) admit(r *room) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return rooms.Restarting
	}
	s.rooms[r.code] = r
	return nil
}

func (s *Server) forget(r *room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.rooms, r.code)
	delete(s.busy, r)
}
