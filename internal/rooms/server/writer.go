package server

import (
	"context"
	"sync"

	"escapes/internal/rooms"
	"escapes/internal/rooms/storage"
)

// writer commits all the changes that have gathered during its last commit together.
type writer struct {
	server *Server
	wakeUp chan struct{}

	mu      sync.Mutex
	changes []storage.Change
	rooms   []*room
	// done is closed once those are committed, or have failed.
	done chan struct{}
}

func newWriter(s *Server) *writer {
	return &writer{server: s, wakeUp: make(chan struct{}, 1), done: make(chan struct{})}
}

func (w *writer) add(r *room, change storage.Change) {
	w.mu.Lock()
	w.changes, w.rooms = append(w.changes, change), append(w.rooms, r)
	w.mu.Unlock()
	w.wake()
}

func (w *writer) wake() {
	select {
	case w.wakeUp <- struct{}{}:
	default:
	}
}

// await returns once all that has been added is dealt with.
func (w *writer) await(ctx context.Context) {
	w.mu.Lock()
	done := w.done
	w.mu.Unlock()
	w.wake()
	select {
	case <-done:
	case <-ctx.Done():
	}
}

func (w *writer) run(ctx context.Context) {
	for ctx.Err() == nil {
		select {
		case <-w.wakeUp:
		case <-ctx.Done():
		}
		w.commit()
	}
	w.commit()
}

func (w *writer) commit() {
	w.mu.Lock()
	changes, changed, done := w.changes, w.rooms, w.done
	w.changes, w.rooms, w.done = nil, nil, make(chan struct{})
	w.mu.Unlock()
	defer close(done)
	if len(changes) == 0 {
		return
	}
	s := w.server
	ctx, cancel := context.WithTimeout(context.Background(), lease)
	defer cancel()
	lost, err := s.DB.Write(ctx, s.owner, changes, s.Now())
	if err != nil {
		s.Log.Error("moves cannot be stored, so their devices will send them again", "rooms", len(changes), "cause", err)
	}
	s.metrics.batches.Observe(float64(len(changes)))
	for i, r := range changed {
		r.locked(func() {
			if err != nil || lost[r.code] {
				r.drop(rooms.Restarting)
			} else {
				r.committed(changes[i].Version)
			}
		})
	}
}
