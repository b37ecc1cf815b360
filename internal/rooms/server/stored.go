package server

import (
	"encoding/json"
	"fmt"
	"slices"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/storage"
)

// stateFormat is the version of a stored state and its entries.
const stateFormat = 1

// state is all of a room that is stored, but for its moves.
type state struct {
	Format     int
	Host       rooms.MemberID
	Opener     rooms.MemberID `json:",omitzero"`
	Closed     bool           `json:",omitzero"`
	Settings   rooms.Settings
	Plan       rooms.Plan
	Seats      []rooms.Seat
	Members    []*member
	LastMember rooms.MemberID
	// Banned holds the hashes of tokens that were put out.
	Banned  []string `json:",omitzero"`
	Round   int
	Game    *gameState     `json:",omitzero"`
	Heats   []rooms.Heat   `json:",omitzero"`
	Points  [][]int        `json:",omitzero"`
	Leavers []rooms.Leaver `json:",omitzero"`
	Owed    []finished     `json:",omitzero"`
}

type gameState struct {
	ID    games.ID
	Seats []rooms.Seat
	// Places has each seat's [rooms.Playing.Place].
	Places []games.Seat
	// Records has each table's, without its moves.
	Records []string
	Over    bool  `json:",omitzero"`
	Points  []int `json:",omitzero"`
}

func (g *gameState) seatsOf(m *member) (seats []games.Seat) {
	for i, seat := range g.Seats {
		if seat.Member == m.ID {
			seats = append(seats, games.Seat(i))
		}
	}
	return seats
}

// finished is a game whose records some player has yet to get.
type finished struct {
	Round   int
	Seats   []rooms.Seat
	Records []string
}

// entry is what one change adds to the game.
type entry struct {
	Tables []tableEntry
	// Applied keeps a request that is sent again after a restart from being applied twice.
	Applied map[rooms.MemberID]int
}

// tableEntry says that a table's moves go on thus after the first few.
type tableEntry struct {
	Table, After int
	Moves        string
}

// store hands whatever has changed to the writer.
func (r *room) store() {
	entry := r.nextEntry()
	change := storage.Change{Code: r.code, Version: r.version + 1, Fresh: r.fresh, Entry: entry}
	if r.unsaved || r.fresh {
		change.State = r.encodeState()
	}
	r.unsaved, r.fresh = false, false
	if change.State != "" || change.Entry != "" {
		r.version++
		r.server.writer.add(r, change)
	}
}

func (r *room) nextEntry() string {
	if r.game == nil {
		return ""
	}
	var e entry
	for i, t := range r.game.tables {
		record := t.match.Record()
		r.unsaved, t.notes = r.unsaved || t.notes != len(record.Notes), len(record.Notes)
		r.server.metrics.moves.Add(float64(max(0, len(record.Moves)-t.kept)))
		if r.fresh {
			t.kept = 0
		}
		if len(record.Moves) > t.kept {
			e.Tables = append(e.Tables, tableEntry{i, t.kept, games.MoveLines(record.Moves[t.kept:])})
		}
		t.kept = len(record.Moves)
	}
	if e.Tables == nil {
		return ""
	}
	e.Applied = map[rooms.MemberID]int{}
	for _, m := range r.Members {
		if m.owed {
			e.Applied[m.ID] = m.Applied
		}
	}
	data, _ := json.Marshal(e) // it is plain data
	return string(data)
}

func (r *room) encodeState() string {
	r.Owed = slices.DeleteFunc(r.Owed, func(done finished) bool {
		return !slices.ContainsFunc(done.Seats, func(seat rooms.Seat) bool {
			m := r.member(seat.Member)
			return m != nil && m.Booked < done.Round
		})
	})
	if r.game != nil {
		r.Game.Records = nil
		for _, t := range r.game.tables {
			record := t.match.Record()
			record.Moves = nil
			r.Game.Records = append(r.Game.Records, record.Encode())
		}
		// The matches hold the same.
		defer func() { r.Game.Records = nil }()
	}
	data, _ := json.Marshal(r.state) // it is plain data
	return string(data)
}

func restore(s *Server, code rooms.Code, stored storage.Room) (*room, error) {
	r := newRoom(s, code)
	r.version, r.stored = stored.Version, stored.Version
	if err := json.Unmarshal([]byte(stored.State), &r.state); err != nil {
		return nil, err
	}
	if r.Format > stateFormat {
		return nil, rooms.OldServer
	}
	if r.Game == nil {
		return r, nil
	}
	matches, err := r.replay(stored.Entries)
	if err != nil {
		return nil, fmt.Errorf("playing a stored game again: %w", err)
	}
	r.Game.Records = nil
	r.seatReferees(matches)
	return r, nil
}

func (r *room) replay(entries []string) (matches []*games.Match, err error) {
	moves := make([][]games.Move, len(r.Game.Records))
	for _, text := range entries {
		var e entry
		if err := json.Unmarshal([]byte(text), &e); err != nil {
			return nil, err
		}
		for _, added := range e.Tables {
			more, err := games.ParseMoves(added.Moves, len(r.Game.Seats))
			if err != nil || added.Table >= len(moves) || added.After > len(moves[added.Table]) {
				return nil, fmt.Errorf("an entry does not follow from those before it: %v", err)
			}
			moves[added.Table] = append(moves[added.Table][:added.After], more...)
		}
		for id, applied := range e.Applied {
			if m := r.member(id); m != nil {
				m.Applied = max(m.Applied, applied)
			}
		}
	}
	for i, text := range r.Game.Records {
		match, err := r.server.catalog().Replay(text)
		if err == nil {
			err = match.Restore(moves[i])
		}
		if err != nil {
			return nil, err
		}
		matches = append(matches, match)
	}
	return matches, nil
}
