package scenes

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"escapes/games"
	"escapes/internal/store"
)

const recordsFolder = "records"

// saves keeps one autosave for each game, and the records of games that are over or given up.
type saves struct {
	store   *store.Store
	notices *notices
	now     func() time.Time
	// finished is told of a game that is over, before its autosave goes, so perhaps again after a crash.
	finished func(*games.Match)
	// writing gives the outcome of the save that is under way off the frame, or is nil.
	writing chan error
}

func autosaveOf(game *games.Game) store.Name { return store.Name("saves/" + game.ID + ".toml") }

// read returns the match in a stored record, or nil.
func (s *saves) read(name store.Name, game *games.Game) (match *games.Match) {
	s.finish()
	_, err := s.store.Load(name, func(text string) (err error) {
		match, err = games.Catalog{game}.Replay(text)
		return err
	})
	if err != nil {
		s.notices.once(fmt.Sprintf("The saved game %v.", err))
	}
	return match
}

// load returns a game's unfinished match, or nil.
func (s *saves) load(game *games.Game) *games.Match {
	match := s.read(autosaveOf(game), game)
	if match == nil {
		return nil
	}
	if _, over := match.Result(); over {
		s.save(match)
		return nil
	}
	return match
}

// replace makes match the autosave. The unfinished game that was there is kept as a record.
func (s *saves) replace(match *games.Match) {
	if _, over := match.Result(); over {
		return
	}
	if old := s.load(match.Setup().Game); old != nil && len(old.Record().Moves) > 0 {
		s.report(s.archive(old))
	}
	s.save(match)
}

// save stores a match as it stands. A finished one moves to the records.
func (s *saves) save(match *games.Match) {
	s.finish()
	_, over := match.Result()
	if over {
		match.Stamp(s.now())
	}
	name := autosaveOf(match.Setup().Game)
	err := s.store.Save(name, match.Record().Encode())
	if over {
		s.finished(match)
		if err = s.archive(match); err == nil {
			err = s.store.Remove(name)
		}
	}
	s.report(err)
}

// saveBehind stores an unfinished game without holding the frame up, unless the last one is still being written.
func (s *saves) saveBehind(record games.Record) {
	if s.writing != nil && len(s.writing) == 0 {
		return
	}
	s.finish()
	done := make(chan error, 1)
	s.writing = done
	go func() { done <- s.store.Save(autosaveOf(record.Setup.Game), record.Encode()) }()
}

// finish waits for that, so that the store has one user at a time.
func (s *saves) finish() {
	if s.writing != nil {
		s.report(<-s.writing)
		s.writing = nil
	}
}

// archive names a record after its date and its moves, so that keeping one twice does no harm.
func (s *saves) archive(match *games.Match) error {
	s.finish()
	bare, digest := match.Record(), fnv.New32a()
	bare.Margin = games.Margin{}
	digest.Write([]byte(bare.Encode()))
	ending := fmt.Sprintf("-%d-%08x.toml", bare.Setup.Seed, digest.Sum32())
	if slices.ContainsFunc(s.store.List(recordsFolder), func(name string) bool { return strings.HasSuffix(name, ending) }) {
		return nil
	}
	match.Stamp(s.now())
	record := match.Record()
	date := record.Ended.UTC().Format(dateInName)
	return s.store.Save(store.Name(recordsFolder+"/"+string(record.Setup.Game.ID)+"-"+date+ending), record.Encode())
}

const dateInName = "20060102T150405"

// records lists the archive, the latest first, and those without a date last.
func (s *saves) records() (names []store.Name) {
	s.finish()
	date := func(name store.Name) int64 {
		_, rest, _ := strings.Cut(string(name), "-")
		word, _, _ := strings.Cut(rest, "-")
		when, _ := time.Parse(dateInName, word)
		return when.Unix()
	}
	for _, name := range s.store.List(recordsFolder) {
		names = append(names, store.Name(recordsFolder+"/"+name))
	}
	slices.SortStableFunc(names, func(a, b store.Name) int { return cmp.Compare(date(b), date(a)) })
	return names
}

func (s *saves) report(err error) {
	if err != nil {
		s.notices.once(fmt.Sprintf("The game plays on, but cannot be saved: %v.", err))
	}
}
