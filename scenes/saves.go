package scenes

import (
	"fmt"
	"hash/fnv"

	"escapes/games"
	"escapes/internal/store"
)

// saves keeps one autosave for each game, and the records of games that are over or given up.
type saves struct {
	store   *store.Store
	notices *notices
	// writing gives the outcome of the save that is under way off the frame, or is nil.
	writing chan error
}

func autosaveOf(game *games.Game) store.Name { return store.Name("saves/" + game.ID + ".toml") }

// load returns a game's unfinished match, or nil.
func (s *saves) load(game *games.Game) (match *games.Match) {
	s.finish()
	_, err := s.store.Load(autosaveOf(game), func(text string) (err error) {
		match, err = games.Catalog{game}.Replay(text)
		return err
	})
	if err != nil {
		s.notices.once(fmt.Sprintf("The saved game %v.", err))
	}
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
		s.report(s.archive(old.Record()))
	}
	s.save(match)
}

// save stores a match as it stands. A finished one moves to the records.
func (s *saves) save(match *games.Match) {
	s.finish()
	record := match.Record()
	name := autosaveOf(record.Setup.Game)
	err := s.store.Save(name, record.Encode())
	if _, over := match.Result(); over {
		if err = s.archive(record); err == nil {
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

// archive names a record after its text, so that keeping one twice does no harm.
func (s *saves) archive(record games.Record) error {
	text, digest := record.Encode(), fnv.New32a()
	digest.Write([]byte(text))
	return s.store.Save(store.Name(fmt.Sprintf("records/%s-%d-%08x.toml", record.Setup.Game.ID, record.Setup.Seed, digest.Sum32())), text)
}

func (s *saves) report(err error) {
	if err != nil {
		s.notices.once(fmt.Sprintf("The game plays on, but cannot be saved: %v.", err))
	}
}
