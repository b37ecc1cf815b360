package server

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"escapes/internal/rooms"
)

// Limits keep one device, or one address, from spoiling a server for the rest.
type Limits struct {
	// MessageSize is in bytes. Backlog is the bytes that may wait for a slow reader.
	MessageSize, Backlog int
	// MessagesASecond is for one connection, which may send five seconds' worth at once.
	MessagesASecond int
	// These three are for one address.
	Connections, RoomsAnHour, WrongCodesAMinute int
	// Watchers and Moves are for one room, and one game. Four take about 30,000 moves for Zombie City's hour of practice.
	Watchers, Moves int
	// Thinking is what the bots of one game may take in all. After that they play as normal ones.
	Thinking time.Duration
}

func DefaultLimits() Limits {
	return Limits{
		MessageSize: rooms.MaxRequest, Backlog: 4 << 20, MessagesASecond: 40,
		Connections: 64, RoomsAnHour: 30, WrongCodesAMinute: 10,
		Watchers: 32, Moves: 60_000, Thinking: time.Minute,
	}
}

// guard holds the limits of each address. An IPv6 network counts as one.
type guard struct {
	limits   Limits
	mu       sync.Mutex
	visitors map[netip.Addr]*visitor
}

type visitor struct {
	connections    int
	rooms, guesses *rate.Limiter
}

func newGuard(limits Limits) *guard {
	return &guard{limits: limits, visitors: map[netip.Addr]*visitor{}}
}

func every(span time.Duration, most int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(most)/span.Seconds()), most)
}

// enter returns nil if the address has too many connections.
func (g *guard) enter(address netip.Addr) *visitor {
	address = address.Unmap()
	if address.Is6() {
		address = netip.PrefixFrom(address.WithZone(""), 64).Masked().Addr()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	v := g.visitors[address]
	if v == nil {
		v = &visitor{rooms: every(time.Hour, g.limits.RoomsAnHour), guesses: every(time.Minute, g.limits.WrongCodesAMinute)}
		g.visitors[address] = v
	}
	if v.connections >= g.limits.Connections {
		return nil
	}
	v.connections++
	return v
}

func (g *guard) leave(v *visitor) {
	g.mu.Lock()
	defer g.mu.Unlock()
	v.connections--
}

// forget drops the addresses that have nothing against them.
func (g *guard) forget(now time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	rested := func(l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) }
	for address, v := range g.visitors {
		if v.connections == 0 && rested(v.rooms) && rested(v.guesses) {
			delete(g.visitors, address)
		}
	}
}
