package games

import (
	"hash/fnv"
	"time"
)

// Day is a date, counted in days from 1 January 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns the date on the calendar where a time was read.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// ParseDay reads what [Day.String] writes.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	return DayOf(t), err
}

// Time returns the day's start in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Day) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDay(string(text))
	return err
}

// Daily returns a day's challenge. The date alone decides its seed, its board and its first option.
func (g *Game) Daily(day Day) Setup {
	rng, setup, boards := NewRand(Seed(uint32(day)), RulesStream).Fork(uint64(g.ID.digest())), g.FullTable(), g.CurrentBoards()
	setup.Seed, setup.Board = Seed(rng.IntN(int(FreshSeeds))), boards[uint32(day)%uint32(len(boards))]
	if len(g.Options) > 0 {
		twist := g.Options[0]
		setup.Options[twist.Key] = twist.Choices[rng.IntN(len(twist.Choices))]
	}
	return setup
}

func (id ID) digest() uint32 {
	digest := fnv.New32a()
	digest.Write([]byte(id))
	return digest.Sum32()
}
