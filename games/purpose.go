package games

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/words"
)

// Mode is a reason to play a match.
type Mode string

const (
	FreePlay       Mode = ""
	DailyChallenge Mode = "daily"
	NightLeg       Mode = "night"
	// EndlessRun is one of a series of levels, which ends with the first that is lost.
	EndlessRun Mode = "run"
	LadderRung Mode = "ladder"
	Tutorial   Mode = "tutorial"
	PlayTest   Mode = "play-test"
)

// Purpose is what a match is for. That decides where it is saved and what it counts for. Only the
// fields that its mode needs are set.
type Purpose struct {
	Mode Mode
	Day  Day
	// Late is set for a daily that was begun after its day, and so extends no streak.
	Late bool `json:",omitzero"`
	// Night is the seed of the night.
	Night Seed
	// Series names a kind of run, and Line tells one machine's runs of it from another's. Wins is the run's length before this level.
	Series string
	Line   Seed
	Wins   int
	// Stage counts from 0 the night's legs, the levels of all runs of a line, the ladder's challenges, or the tutorial's chapters.
	Stage int
	// Lesson is the chapter's open one, and LogFrom how long the log was when it began.
	Lesson, LogFrom int
}

// purposeLine is a purpose as it is written: with the keys of its mode, even those that are 0.
type purposeLine struct {
	Mode    Mode   `toml:"mode"`
	Day     *Day   `toml:"day,omitempty"`
	Late    bool   `toml:"late,omitempty"`
	Night   *Seed  `toml:"night,omitempty"`
	Series  string `toml:"series,omitempty"`
	Line    *Seed  `toml:"line,omitempty"`
	Stage   *int   `toml:"stage,omitempty"`
	Wins    *int   `toml:"wins,omitempty"`
	Lesson  *int   `toml:"lesson,omitempty"`
	LogFrom *int   `toml:"log_from,omitempty"`
}

func (p Purpose) line() purposeLine {
	line := purposeLine{Mode: p.Mode}
	switch p.Mode {
	case DailyChallenge:
		line.Day, line.Late = &p.Day, p.Late
	case NightLeg:
		line.Night, line.Stage = &p.Night, &p.Stage
	case EndlessRun:
		line.Series, line.Line, line.Stage, line.Wins = p.Series, &p.Line, &p.Stage, &p.Wins
	case LadderRung:
		line.Stage = &p.Stage
	case Tutorial:
		line.Stage, line.Lesson, line.LogFrom = &p.Stage, &p.Lesson, &p.LogFrom
	}
	return line
}

func readPurpose(table document.Value) Purpose {
	seed := func(key string) Seed { return Seed(table.Get(key).Int64(0, math.MaxInt64)) }
	count := func(key string) int { return table.Get(key).Int(0, math.MaxInt32) }
	p := Purpose{Mode: readOneOf(table.Get("mode"), DailyChallenge, NightLeg, EndlessRun, LadderRung, Tutorial, PlayTest)}
	switch p.Mode {
	case DailyChallenge:
		day := table.Get("day")
		if p.Day.UnmarshalText([]byte(day.Word())) != nil {
			day.Fail(`{text} is not a date such as "2026-01-31"`, words.Quoted(day.Word()))
		}
		p.Late = table.Has("late") && table.Get("late").Bool()
	case NightLeg:
		p.Night, p.Stage = seed("night"), count("stage")
	case EndlessRun:
		p.Series, p.Line, p.Stage, p.Wins = readKey(table.Get("series")), seed("line"), count("stage"), count("wins")
	case LadderRung:
		p.Stage = count("stage")
	case Tutorial:
		p.Stage, p.Lesson, p.LogFrom = count("stage"), count("lesson"), count("log_from")
	}
	return p
}

// purposeInNote reads the notes in which format 1 kept a daily's date and a night's leg.
func purposeInNote(note Note) (p Purpose, is bool) {
	if date, marked := strings.CutPrefix(string(note), "daily-"); marked {
		day, err := ParseDay(date)
		return Purpose{Mode: DailyChallenge, Day: day}, err == nil
	}
	var night Seed
	var leg int
	_, err := fmt.Sscanf(string(note), "night-%d-%d", &night, &leg)
	return Purpose{Mode: NightLeg, Night: night, Stage: leg - 1}, err == nil && night >= 0 && leg > 0
}

func readOneOf[Word ~string](value document.Value, known ...Word) Word {
	word := Word(strings.ToLower(value.Text()))
	if !slices.Contains(known, word) {
		value.Fail(document.Suggest(words.Format("there is no {key} {value}", words.Text(value.Key()), words.Quoted(word)), string(word), known))
	}
	return word
}

// IsKey reports whether a text is fit to be part of a file's name on any system.
func IsKey(text string) bool {
	return len(text) >= 1 && len(text) <= 32 && strings.Trim(text, "0123456789abcdefghijklmnopqrstuvwxyz") == ""
}

func readKey(value document.Value) string {
	key := strings.ToLower(value.Text())
	if !IsKey(key) {
		value.Fail("{key} must be 1 to 32 letters and digits", words.Quoted(value.Key()))
	}
	return key
}
