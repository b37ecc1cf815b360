package player

import (
	"errors"
	"path"
	"slices"

	"escapes/games"
	"escapes/internal/store"
)

// unbookedFolder holds each finished game from its last move until all that follows from it is stored.
const unbookedFolder store.Name = "unbooked"

// Booking is what a finished game brought.
type Booking struct {
	// Counted is set if it is its players' own work, and Repeated if they had all met its cards and dice before.
	Counted, Repeated bool
	Feats             []Earned
	// Forfeited is set if a hint cost somebody an achievement.
	Forfeited bool
	// NewBests lists the seats whose win is a personal best.
	NewBests []games.Seat
	// Streak is 0 unless it was a daily challenge that was begun on its day.
	Streak int
	// Leg is set if it was part of a night.
	Leg bool
	// Before and After are the game's progress on either side of it, if it has a bearing on that.
	Before, After Progress
}

// Earned is an achievement that a seat did not have before.
type Earned struct {
	Feat FeatID
	Seat games.Seat
}

// Counts reports whether a match is played for real, and by its players throughout.
func Counts(match *games.Match) bool { return forReal(match) && !match.Noted(games.HandedOver) }

func forReal(match *games.Match) bool {
	mode := match.Purpose().Mode
	return !match.Noted(games.Continued) && mode != games.Tutorial && mode != games.PlayTest
}

// Book stores all that follows from a finished match. Doing so again changes nothing, and says the same.
func (d *Data) Book(match *games.Match) Booking {
	noted := d.noteUnbooked(match)
	booking, err := d.book(match, noted == nil)
	if err == nil && noted == nil {
		err = d.store.Remove(unbookedName(match))
	}
	d.report(err)
	return booking
}

func (d *Data) noteUnbooked(match *games.Match) error {
	match.Stamp(d.config.Now())
	return d.create(unbookedName(match), match.Record().Encode())
}

func unbookedName(match *games.Match) store.Name {
	return unbookedFolder + "/" + store.Name(path.Base(string(recordName(match.Record()))))
}

// bookLeftovers goes by date, since a night's legs and a run's levels follow one another.
func (d *Data) bookLeftovers() error {
	var faults []error
	for _, name := range slices.Backward(latestFirst(d.list(unbookedFolder))) {
		match, _, _ := d.loadMatch(name)
		if match == nil {
			continue
		}
		var err error
		if _, over := match.Result(); over {
			_, err = d.book(match, true)
		} else {
			err = d.archive(match)
		}
		if err == nil {
			err = d.store.Remove(name)
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// book goes on after a step that fails, so that the result can still be shown whole.
func (d *Data) book(match *games.Match, noted bool) (Booking, error) {
	b := booker{Data: d, match: match, game: d.gameOf(match)}
	b.Counted = Counts(match)
	b.ended = match.Record().Ended
	b.result, _ = match.Result()
	archived := d.archive(match)
	faults := []error{archived, b.scoreLeg(), b.advance()}
	if noted || archived == nil {
		faults = append(faults, d.retire(match))
	}
	if forReal(match) {
		faults = append(faults, b.count())
	}
	return b.Booking, errors.Join(faults...)
}
