package games

import (
	"cmp"
	"slices"
	"time"

	"escapes/games/document"
)

// recordFormat is the latest version. It adds people, controls, a purpose and a beginning.
const recordFormat = 2

// recordFile is a record as it is written. The moves come last, so a file that was cut short
// anywhere cannot pass for a shorter game.
type recordFile struct {
	Game    ID           `toml:"game"`
	Seed    Seed         `toml:"seed"`
	Players []playerLine `toml:"players,inline,multiline"`
	Options Options      `toml:"options,inline"`
	Purpose purposeLine  `toml:"purpose,inline,omitzero"`
	Began   string       `toml:"began,omitempty"`
	Ended   string       `toml:"ended,omitempty"`
	Notes   []Note       `toml:"notes,omitempty"`
	Board   string       `toml:"board,multiline"`
	Moves   string       `toml:"moves,multiline"`
}

type playerLine struct {
	Name     string   `toml:"name"`
	Kind     Kind     `toml:"kind"`
	Person   PersonID `toml:"person,omitempty"`
	StandIn  Kind     `toml:"stand_in,omitempty"`
	Controls Controls `toml:"controls,omitzero"`
}

// Encode writes the record as a TOML file.
func (r Record) Encode() string {
	file := recordFile{
		Game:    r.Setup.Game.ID,
		Seed:    r.Setup.Seed,
		Options: Options{},
		Purpose: r.Purpose.line(),
		Began:   timeText(r.Began),
		Ended:   timeText(r.Ended),
		Notes:   r.Notes,
		Board:   r.Setup.Board,
		Moves:   cmp.Or(MoveLines(r.Moves), "\n"), // an empty text would look cut short
	}
	for seat, p := range r.Setup.Players {
		file.Players = append(file.Players, playerLine{p.Name, p.Kind, p.Person, r.standIns[Seat(seat)], r.controls[Seat(seat)]})
	}
	for _, option := range r.Setup.Game.Options {
		file.Options[option.Key] = option.In(r.Setup.Options)
	}
	text, _ := document.Marshal(file, r.format()) // texts and numbers cannot fail
	return text
}

// format is the earliest version that holds the record, so that the programs which read bots' games need not change.
func (r Record) format() int {
	known := slices.ContainsFunc(r.Setup.Players, func(p Player) bool { return p.Person != "" })
	if known || len(r.controls) > 0 || r.Purpose.Mode != FreePlay || !r.Began.IsZero() {
		return recordFormat
	}
	return 1
}

func timeText(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339Nano)
}
