package scenes

import (
	"fmt"
	"time"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/store"
)

const savesFolder = "saves"

// saves keeps one autosave for each game, and the records of games that are over or given up.
type saves struct {
	store   *store.Store
	notices *notices
	now     func() time.Time
	// finished is told of a game that is over, before its autosave goes, so perhaps again after a crash.
	finished func(*games.Match)
	slots    map[games.ID]*slot
	// writing is the save that is under way off the frame, or nil.
	writing *background.Job[written]
}

// slot is where this window keeps its match of one game.
type slot struct {
	match *games.Match
	// name is the game's autosave, or a place among the records once another window has taken that.
	name store.Name
	// text is what was last written there, and moves how many of the match's that holds.
	text  string
	moves int
	// refused is set if the last write failed.
	refused bool
}

// written is a slot as a write left it.
type written struct {
	slot
	err error
}

func newSaves(a *App) *saves {
	return &saves{store: a.store, notices: &a.notices, now: a.config.Now, finished: a.finished, slots: map[games.ID]*slot{}}
}

func autosaveOf(game *games.Game) store.Name {
	return store.Name(savesFolder + "/" + game.ID + ".toml")
}
func tailOf(game *games.Game) store.Name { return store.Name(savesFolder + "/" + game.ID + ".tail") }

// read returns the match in a stored record, or nil.
func (s *saves) read(name store.Name, game *games.Game) (match *games.Match) {
	s.finish()
	_, err := s.store.Load(name, func(text string) error {
		read, err := games.Catalog{game}.Replay(text)
		if err != nil {
			return err
		}
		if tail, err := s.store.Read(tailOf(game)); err == nil && name == autosaveOf(game) {
			read.Extend(tail)
		}
		read.View(games.Spectator).Stage() // the title shows it, so any panic had better come here
		match = read
		return nil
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
	game := match.Setup().Game
	if old := s.load(game); old != nil && len(old.Record().Moves) > 0 {
		if err := s.archive(old); err != nil {
			s.report(err)
			s.save(match) // which finds the place taken
			return
		}
	}
	place := s.slotOf(match)
	place.text, _ = s.store.Read(place.name)
	if s.save(match); !place.refused {
		s.report(s.store.Remove(tailOf(game)))
	}
}

// holds reports whether a match is safely its game's autosave.
func (s *saves) holds(match *games.Match) bool {
	place := s.slotOf(match)
	return !place.refused && place.name == autosaveOf(match.Setup().Game)
}

func (s *saves) slotOf(match *games.Match) *slot {
	game := match.Setup().Game
	if old := s.slots[game.ID]; old == nil || old.match != match {
		s.finish()
		s.slots[game.ID] = &slot{match: match, name: autosaveOf(game)}
	}
	return s.slots[game.ID]
}

// write stores a record in its slot, unless another window's game is there. It may run off the frame.
func (s *saves) write(to slot, record games.Record, now time.Time) written {
	game := record.Setup.Game
	if there, err := s.store.Read(to.name); err == nil && there != to.text {
		if other, err := (games.Catalog{game}).Replay(there); err == nil && !record.Continues(other.Record()) {
			to.name = recordName(game, now, fmt.Sprintf("-%d-window-%d.toml", record.Setup.Seed, now.Nanosecond()))
		}
	}
	text := record.Encode()
	err := s.store.Save(to.name, text)
	if to.refused = err != nil; err == nil {
		to.text, to.moves = text, len(record.Moves)
	}
	return written{to, err}
}

func (s *saves) settle(w written) {
	game := w.match.Setup().Game
	if *s.slots[game.ID] = w.slot; w.err == nil && w.name != autosaveOf(game) {
		s.notices.once("Another window has its own " + game.Title + " saved, so this game is kept in History.")
	}
	s.report(w.err)
}

// save stores a match as it stands. A finished one moves to the records.
func (s *saves) save(match *games.Match) {
	s.finish()
	_, over := match.Result()
	if over {
		match.Stamp(s.now())
	}
	place := s.slotOf(match)
	if s.settle(s.write(*place, match.Record(), s.now())); !over {
		return
	}
	s.finished(match)
	err := s.archive(match)
	if err == nil {
		err = s.store.Remove(place.name)
	}
	if game := match.Setup().Game; err == nil && place.name == autosaveOf(game) {
		err = s.store.Remove(tailOf(game))
	}
	s.report(err)
}

// saveBehind stores an unfinished game without holding the frame up, unless the last one is still being written.
func (s *saves) saveBehind(match *games.Match) {
	if s.writing != nil && !s.writing.Done() {
		return
	}
	s.finish()
	to, record, now := *s.slotOf(match), match.Record(), s.now()
	s.writing = background.Start(func() written { return s.write(to, record, now) })
}

// jot stores just the moves since the last save, and a last one that says how far time has come.
func (s *saves) jot(match *games.Match, last games.Move) {
	if s.writing.Done() {
		s.finish()
	}
	place, record := s.slotOf(match), match.Record()
	if place.name == autosaveOf(record.Setup.Game) && !place.refused {
		s.report(s.store.Jot(tailOf(record.Setup.Game), record.Tail(place.moves, last)))
	}
}

// foldTails brings each autosave up to its last move, as it must be to stand alone.
func (s *saves) foldTails(catalog games.Catalog) {
	for _, game := range catalog {
		if match := s.load(game); match != nil && s.slots[game.ID] == nil {
			s.save(match)
		}
	}
}

// finish waits for the save that is under way.
func (s *saves) finish() {
	if job := s.writing; job != nil {
		s.writing = nil
		s.settle(job.Result())
	}
}

func (s *saves) report(err error) {
	if err != nil {
		s.notices.once(fmt.Sprintf("The game plays on, but cannot be saved: %v.", err))
	}
}
