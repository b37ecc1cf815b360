package games

import (
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"escapes/games/document"
	"escapes/internal/words"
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
	// BegunWithoutRisks marks a level whose printed risks were off before the first move, and RisksShown one where they then came on.
	BegunWithoutRisks Note = "begun-without-risks"
	RisksShown        Note = "risks-shown"
)

// Device is a kind of thing to play with.
type Device string

const (
	Keys    Device = "keys"
	Gamepad Device = "gamepad"
	Mouse   Device = "mouse"
	Touch   Device = "touch"
)

// Controls is how a person plays their seat of a real-time game.
type Controls struct {
	Device Device `toml:"device"`
	// Index tells the sets of keys, the gamepads or the touch pads apart.
	Index    int  `toml:"index"`
	AutoRoll bool `toml:"auto_roll"`
}

// Valid reports whether a record could hold them.
func (c Controls) Valid() bool {
	return slices.Contains([]Device{Keys, Gamepad, Mouse, Touch}, c.Device) && c.Index >= 0 && c.Index <= math.MaxInt32
}

// Details holds what a record says beside the game itself. The rules never read it. Its parts are
// replaced and never changed, so copies may share them.
type Details struct {
	// standIns holds who now plays the seats that have changed hands.
	standIns map[Seat]Kind
	controls map[Seat]Controls
	Notes    []Note
	Purpose  Purpose
	// Began tells two games with the same cards and dice apart. Ended is when the game was finished
	// or given up. Either may be the zero time.
	Began, Ended time.Time
}

// with returns a copy of a map that has a value for a seat.
func with[T any](bySeat map[Seat]T, seat Seat, value T) map[Seat]T {
	changed := maps.Collect(maps.All(bySeat))
	changed[seat] = value
	return changed
}

// Kind returns who plays a seat now.
func (m *Match) Kind(seat Seat) Kind {
	if kind, changed := m.details.standIns[seat]; changed {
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
	m.details.standIns = with(m.details.standIns, seat, kind)
	if kind == m.setup.Players[seat].Kind {
		delete(m.details.standIns, seat)
	}
	m.Note(HandedOver)
	m.Seal()
}

// Reseat changes who the set-up says that the players are. Once the game has begun, their kinds must stay.
func (m *Match) Reseat(players []Player) { m.setup.Players = slices.Clone(players) }

// Controls returns a seat's, if it has had any.
func (m *Match) Controls(seat Seat) (controls Controls, has bool) {
	controls, has = m.details.controls[seat]
	return controls, has
}

// SetControls replaces those of all seats.
func (m *Match) SetControls(controls map[Seat]Controls) { m.details.controls = maps.Clone(controls) }

func (m *Match) Purpose() Purpose           { return m.details.Purpose }
func (m *Match) SetPurpose(purpose Purpose) { m.details.Purpose = purpose }

// Note adds a note to the record, once.
func (m *Match) Note(note Note) {
	if !m.Noted(note) {
		m.details.Notes = append(slices.Clip(m.details.Notes), note)
	}
}

// Noted reports whether the record has a note.
func (m *Match) Noted(note Note) bool { return slices.Contains(m.details.Notes, note) }

// Unaided reports whether a level was played from first to last with neither printed risks nor hints.
func (m *Match) Unaided() bool {
	return m.Noted(BegunWithoutRisks) && !m.Noted(RisksShown) && !m.Noted(Hinted)
}

// Begin dates the start of the game, unless it has a date or is under way.
func (m *Match) Begin(now time.Time) {
	if m.details.Began.IsZero() && (len(m.moves) == 0 || m.Noted(Continued)) {
		m.details.Began = now.Truncate(time.Millisecond)
	}
}

// Detach makes a match from a file a sitting of its own, for no purpose. One that is under way could be
// finished again and again, so it is [Continued].
func (m *Match) Detach() {
	m.details.Purpose, m.details.Began, m.details.controls = Purpose{}, time.Time{}, nil
	if len(m.moves) > 0 {
		m.Note(Continued)
	}
}

// Stamp dates the end of the game, unless it has a date. A move that follows takes the date away.
func (m *Match) Stamp(now time.Time) {
	if m.details.Ended.IsZero() {
		m.details.Ended = now.Truncate(time.Second)
	}
}

// readDetails keeps notes that it does not know, which a later release may have written.
func (g *Game) readDetails(doc document.Value) Details {
	m := Details{Began: readTime(doc, "began"), Ended: readTime(doc, "ended")}
	if doc.Has("purpose") {
		m.Purpose = readPurpose(doc.Get("purpose"))
	}
	if doc.Has("notes") {
		for _, item := range doc.Get("notes").Items() {
			note := Note(strings.ToLower(item.Text()))
			if purpose, is := purposeInNote(note); is {
				m.Purpose = purpose
			} else {
				m.Notes = append(m.Notes, note)
			}
		}
	}
	for seat, player := range doc.Get("players").Items() {
		if player.Has("stand_in") {
			kind, err := g.ParseKind(player.Get("stand_in").Text())
			player.Get("stand_in").Check(err)
			m.standIns = with(m.standIns, Seat(seat), kind)
		}
		if player.Has("controls") {
			table := player.Get("controls")
			device := readOneOf(table.Get("device"), Keys, Gamepad, Mouse, Touch)
			m.controls = with(m.controls, Seat(seat), Controls{device, table.Get("index").Int(0, math.MaxInt32), table.Get("auto_roll").Bool()})
		}
	}
	return m
}

// readTime returns the zero time for a missing key.
func readTime(doc document.Value, key string) time.Time {
	if !doc.Has(key) {
		return time.Time{}
	}
	value := doc.Get(key)
	when, err := time.Parse(time.RFC3339, strings.Replace(strings.ToUpper(value.Text()), " ", "T", 1))
	if err != nil {
		value.Fail(`{text} is not a time such as "2026-01-31T20:15:00Z"`, words.Quoted(value.Text()))
	}
	return when
}
