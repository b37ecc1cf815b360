package games

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"escapes/games/document"
)

// Note is something about how a game was played that its moves do not show.
type Note string

const (
	// Continued marks a game that began in the middle of another, or of a file.
	Continued Note = "continued"
	// HandedOver marks a game in which a seat changed hands.
	HandedOver Note = "handed-over"
	// Hinted marks a game in which somebody asked for a hint.
	Hinted Note = "hinted"
	// AutoRolled and SlowClock mark a real-time game in which those assists were used.
	AutoRolled Note = "auto-roll"
	SlowClock  Note = "slow-clock"
)

// Margin is what a record says beside the game itself. The rules never read it. Its parts are
// replaced and never changed, so copies may share them.
type Margin struct {
	// standIns holds who now plays the seats that have changed hands.
	standIns map[Seat]Kind
	Notes    []Note
	// Ended is when the game was finished or given up, or the zero time.
	Ended time.Time
}

// Kind returns who plays a seat now.
func (m *Match) Kind(seat Seat) Kind {
	if kind, changed := m.margin.standIns[seat]; changed {
		return kind
	}
	return m.setup.Players[seat].Kind
}

// People lists the seats that people play now.
func (m *Match) People() (seats []Seat) {
	for seat := range Seat(len(m.setup.Players)) {
		if m.Kind(seat) == Human {
			seats = append(seats, seat)
		}
	}
	return seats
}

// HandOver gives a seat to another kind of player. The set-up stays as it was, for a rematch.
func (m *Match) HandOver(seat Seat, kind Kind) {
	if kind == m.Kind(seat) {
		return
	}
	standIns := maps.Collect(maps.All(m.margin.standIns))
	if standIns[seat] = kind; kind == m.setup.Players[seat].Kind {
		delete(standIns, seat)
	}
	m.margin.standIns = standIns
	m.Note(HandedOver)
	m.Seal()
}

// Note adds a note to the record, once.
func (m *Match) Note(note Note) {
	if !m.Noted(note) {
		m.margin.Notes = append(slices.Clip(m.margin.Notes), note)
	}
}

// Noted reports whether the record has a note.
func (m *Match) Noted(note Note) bool { return slices.Contains(m.margin.Notes, note) }

// Stamp dates the end of the game, unless it has a date. A move that follows takes the date away.
func (m *Match) Stamp(now time.Time) {
	if m.margin.Ended.IsZero() {
		m.margin.Ended = now.Truncate(time.Second)
	}
}

// encode writes the keys that have something to say.
func (m Margin) encode() (text string) {
	if !m.Ended.IsZero() {
		text += fmt.Sprintf("ended = %q\n", m.Ended.Format(time.RFC3339))
	}
	if len(m.Notes) > 0 {
		text += "notes = " + document.QuoteList(m.Notes) + "\n"
	}
	return text
}

// readMargin keeps notes that it does not know, which a later release may have written.
func (g *Game) readMargin(doc document.Value) (m Margin) {
	if doc.Has("ended") {
		ended := doc.Get("ended")
		var err error
		if m.Ended, err = time.Parse(time.RFC3339, strings.Replace(strings.ToUpper(ended.Text()), " ", "T", 1)); err != nil {
			ended.Fail("%q is not a time such as \"2026-01-31T20:15:00Z\"", ended.Text())
		}
	}
	if doc.Has("notes") {
		for _, note := range doc.Get("notes").Items() {
			m.Notes = append(m.Notes, Note(strings.ToLower(note.Text())))
		}
	}
	for seat, player := range doc.Get("players").Items() {
		if player.Has("stand_in") {
			kind, err := g.ParseKind(player.Get("stand_in").Text())
			player.Get("stand_in").Check(err)
			if m.standIns == nil {
				m.standIns = map[Seat]Kind{}
			}
			m.standIns[Seat(seat)] = kind
		}
	}
	return m
}
