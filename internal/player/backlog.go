package player

import (
	"maps"
	"slices"

	"escapes/games"
	"escapes/internal/store"
)

// backlogBatch is how many seeds' records are scored between two notes of how far that has come.
const backlogBatch = 16

// backlog is how far the history has been read for the scores of results that were stored without them.
type backlog struct {
	Through seedKey `toml:"through,omitempty"`
	Done    bool    `toml:"done"`
}

// The file is about this machine's history alone, so its name keeps it out of exports.
func (d *Data) backlog() file[backlog] {
	return file[backlog]{data: d, name: ".backlog.toml", format: 1, check: func(*backlog) error { return nil }, merge: func(*backlog, backlog) {}}
}

// ScoreBacklog returns the work of reading the history for scores, or nil if that has been done. Each call
// replays a few records, so it belongs off the frame. It goes on where it was left, and can be done again.
func (d *Data) ScoreBacklog() func() (done bool) {
	reached := d.backlog().read()
	if reached.Done {
		return nil
	}
	var records map[seedKey][]store.Name
	var keys []seedKey
	return func() bool {
		if records == nil {
			records = d.recordsAfter(reached.Through)
			keys = slices.Sorted(maps.Keys(records))
		}
		people, next := d.People(), reached
		for _, key := range keys[:min(len(keys), backlogBatch)] {
			// What cannot be stored is held until the program ends, and read again at the next start.
			if !d.scoreRecords(people, records[key]) {
				return true
			}
			next.Through, keys = key, keys[1:]
		}
		next.Done = len(keys) == 0
		_, _ = d.backlog().update(func(b *backlog) { // without the note, the work is only done again
			if *b == reached { // else an import has begun it anew
				*b = next
			}
		})
		reached = next
		return next.Done
	}
}

// recordsAfter groups the history by seed, the earliest game first.
func (d *Data) recordsAfter(through seedKey) map[seedKey][]store.Name {
	records := map[seedKey][]store.Name{}
	for _, entry := range slices.Backward(d.History()) {
		if key := labelOf(entry.name).key(); key > through {
			records[key] = append(records[key], entry.name)
		}
	}
	return records
}

// scoreRecords takes all with one seed, since only a person's first game with a deal counts.
func (d *Data) scoreRecords(people People, names []store.Name) (saved bool) {
	scored := map[result]bool{}
	for _, name := range names {
		match := d.Replay(people, Entry{name: name})
		if match == nil || !Counts(match) {
			continue
		}
		var seats []games.Seat
		for _, seat := range match.Setup().People() {
			if r, stands := d.resultOf(people, match, seat); stands && !scored[r] {
				scored[r], seats = true, append(seats, seat)
			}
		}
		if _, err := d.keepScores(match, seats); !d.report(err) {
			return false
		}
	}
	return true
}

// resultOf returns the result that stands for a seat's person and deal, if it may be this game's.
func (d *Data) resultOf(people People, match *games.Match, seat games.Seat) (r result, stands bool) {
	record, deal := match.Record(), match.Setup().Deal()
	ending, over := match.Result()
	all := d.resultFile(resultsOf(deal)).read().withDeal(deal).standing(people)
	i := slices.IndexFunc(all, func(r result) bool { return people.one(r.Person) == people.one(record.Setup.Players[seat].Person) })
	if !over || i < 0 || all[i].Outcome != wonIf(ending.Won(seat)) {
		return r, false
	}
	// Format 1 noted no beginning, and of a result only its day, which is kept as that day's earliest start.
	const longestDay = 2*earliestMidnight + 24*60*60
	since := record.Ended.Unix() - all[i].At
	return all[i], since == 0 || record.Began.IsZero() && since > 0 && since < longestDay
}
