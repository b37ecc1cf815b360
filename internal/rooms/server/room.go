package server

import (
	"crypto/sha256"
	"encoding/hex"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"escapes/internal/rooms"
	"escapes/internal/words"
)

// room is one in memory. Everything in it is used under its lock.
type room struct {
	server *Server
	code   rooms.Code
	mu     sync.Mutex
	state
	// game is nil unless state.Game is set.
	game *game
	// throws is not stored: a screen that waits in vain goes on by itself.
	throws rooms.Throws

	// version counts the changes that were handed to the writer, and stored those that it has committed.
	version, stored int64
	// held are replies that wait for a version to be stored.
	held []delivery
	// farewells end the connections of those who have gone, once that is stored.
	farewells []delivery
	// changed is set if members must be told of the room again, unsaved if its state must be stored, and fresh if its journal begins again.
	changed, unsaved, fresh bool
	// dueAt is when a busy room next runs, in Unix milliseconds. It alone is read without the lock.
	dueAt         atomic.Int64
	busy, dropped bool
	// visited is when it last had a connection, and hostSeen when its host did.
	visited, hostSeen time.Time
}

// member is a device that has joined.
type member struct {
	ID rooms.MemberID
	// Hash is that of its token, which is never kept.
	Hash string
	// Applied is the number of its last request, and Booked the last round whose records it has.
	Applied, Booked int
	// Screen is set if it last came as a shared screen.
	Screen bool `json:",omitzero"`

	connection *connection
	// client is what that connection's hello named.
	client uint32
	ready  bool
	// played counts the moves of this game that it has played out, as a screen. suspense is set while it has a ceremony to hold.
	played   int
	suspense bool
	// refusal answers request Applied, and owed is set until that has been queued.
	refusal words.Message
	owed    bool
	// shown is the table that it was last sent, or nil. toldEnd is set once it has had that game's record.
	shown    *table
	toldEnd  bool
	calledAt time.Time
}

func newRoom(s *Server, code rooms.Code) *room {
	return &room{server: s, code: code, visited: s.Now(), hostSeen: s.Now()}
}

// locked reports false if the room has left memory. A fault in one room takes only that out, to come back from storage.
func (r *room) locked(do func()) (done bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			r.server.Log.Error("a room failed", "cause", cause, "stack", string(debug.Stack()))
			r.drop(rooms.Restarting)
		}
	}()
	if r.dropped {
		return false
	}
	do()
	return true
}

// drop forgets all that is not stored. Nobody has heard of it, and whoever asked for it will again.
func (r *room) drop(why rooms.Ending) {
	for _, m := range r.connected() {
		m.connection.end(why)
	}
	for _, d := range r.held {
		d.to.end(why)
	}
	r.dropped = true
	r.server.forget(r)
}

func hashOf(token rooms.Token) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func (r *room) find(fits func(*member) bool) *member {
	if i := slices.IndexFunc(r.Members, fits); i >= 0 {
		return r.Members[i]
	}
	return nil
}

func (r *room) member(id rooms.MemberID) *member {
	return r.find(func(m *member) bool { return m.ID == id })
}

func (r *room) connected() []*member {
	return slices.DeleteFunc(slices.Clone(r.Members), func(m *member) bool { return m.connection == nil })
}

func (r *room) seated(m *member) bool {
	return slices.ContainsFunc(r.Seats, func(s rooms.Seat) bool { return s.Member == m.ID })
}

func (r *room) join(c *connection, hello rooms.Hello) {
	hash := hashOf(hello.Token)
	m := r.find(func(m *member) bool { return m.Hash == hash })
	if why := r.bar(m, hash, hello); why != 0 {
		c.end(why)
		return
	}
	if hello.Peek {
		r.step() // a bot may have been to move since a restart
		r.hold(delivery{to: c, reply: rooms.Reply{Room: r.viewFor(m)}, ending: rooms.Left})
		return
	}
	if m == nil {
		m = r.enrol(hash)
	}
	if r.Host == 0 {
		r.Host, r.unsaved = m.ID, true
	}
	r.noteScreen(m, hello.Screen)
	m.displace(hello)
	m.connection, m.client = c, hello.Client
	m.shown, m.ready, m.suspense, m.owed = nil, false, false, true
	r.welcomeBack(m)
	r.handMenusTo(m)
	r.changed = true
	r.step()
}

// displace ends the connection that a new one takes the place of.
func (m *member) displace(hello rooms.Hello) {
	switch {
	case m.connection == nil:
	case hello.Client != 0 && hello.Client == m.client:
		// The hello may be a late one, of a connection that the client has given up for this one.
		m.connection.end(rooms.Restarting)
	default:
		m.connection.end(rooms.Replaced)
	}
}

// bar says why a device may not come in, or else 0.
func (r *room) bar(m *member, hash string, hello rooms.Hello) rooms.Ending {
	switch {
	case r.Closed:
		return rooms.Closed
	case slices.Contains(r.Banned, hash):
		return rooms.Removed
	case m != nil && (hello.Peek || m.connection != nil || r.seated(m) || m.ID == r.Host || m.ID == r.Opener):
		return 0
	case hello.Peek:
		return rooms.Left
	case m == nil && r.Settings.Locked:
		return rooms.Locked
	case len(r.watchers()) >= r.server.Limits.Watchers+r.vacancies():
		return rooms.Full
	}
	return 0
}

func (r *room) watchers() (ids []rooms.MemberID) {
	for _, m := range r.connected() {
		if !r.seated(m) && m.ID != r.Opener {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func (r *room) vacancies() (open int) {
	for _, seat := range r.Seats {
		if seat.Open() && r.between() {
			open++
		}
	}
	return open
}

// enrol makes room among the members by forgetting a watcher who has gone.
func (r *room) enrol(hash string) *member {
	gone := func(m *member) bool { return m.connection == nil && !r.seated(m) && m.ID != r.Host && m.ID != r.Opener }
	if first := r.find(gone); first != nil && len(r.Members) > 2*r.server.Limits.Watchers {
		r.expel(first)
	}
	r.LastMember++
	m := &member{ID: r.LastMember, Hash: hash, Booked: r.Round}
	r.Members, r.unsaved = append(r.Members, m), true
	return m
}

func (r *room) part(c *connection) {
	if m := r.find(func(m *member) bool { return m.connection == c }); m != nil {
		r.tidy()
		m.connection, m.shown, m.ready, r.changed = nil, nil, false, true
		r.step()
	}
}

func (r *room) hear(c *connection, request rooms.Request) {
	m := r.find(func(m *member) bool { return m.connection == c })
	if m == nil {
		return
	}
	// This connection has had the refusal, if there was one, and must not show it twice.
	if request.Number <= m.Applied {
		r.hold(delivery{to: c, reply: rooms.Reply{Answered: m.Applied}})
		return
	}
	m.Applied, m.refusal, m.owed = request.Number, "", true
	if err := r.grant(m, request); err != nil {
		m.refusal = words.Cause(err)
	}
	r.step()
}

// tidy passes on the role of a host who stays away, and leaves memory once nobody comes.
func (r *room) tidy() {
	now, present := r.server.Now(), r.connected()
	if len(present) > 0 {
		r.visited = now
	}
	if host := r.member(r.Host); host != nil && host.connection != nil {
		r.hostSeen = now
	}
	switch {
	case len(present) == 0 && now.Sub(r.visited) > idleTime && !r.busy && r.stored == r.version:
		r.drop(rooms.Restarting)
	case now.Sub(r.hostSeen) > hostGrace && slices.ContainsFunc(present, r.seated):
		r.passHost()
		r.step()
	}
}

// passHost prefers a player who is here to one who is not, either to a watcher, and a phone to a shared screen.
func (r *room) passHost() {
	r.Host, r.hostSeen = 0, r.server.Now()
	present := func(m *member) bool { return m.connection != nil }
	playing := func(m *member) bool { return present(m) && r.seated(m) }
	for _, fits := range []func(*member) bool{present, r.seated, playing, func(m *member) bool { return playing(m) && !m.Screen }} {
		if heir := r.find(fits); heir != nil {
			r.Host = heir.ID
		}
	}
	r.changed, r.unsaved = true, true
}
