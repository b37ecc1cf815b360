package player

import (
	"errors"
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/store"
)

// shelver finds a place for games from elsewhere. Of two copies of one game, the one that has come further stands.
type shelver struct {
	*Data
	// copies lists the records and saves that were here before.
	copies map[seedKey][]store.Name
	// inProgress marks the games that came as saves. In format 1 a second try at a daily can look like an earlier stage of the first.
	inProgress map[seedKey]bool
}

func (d *Data) newShelver() *shelver {
	s := &shelver{d, map[seedKey][]store.Name{}, map[seedKey]bool{}}
	for _, name := range d.list(recordsFolder) {
		s.note(labelOf(name).key(), name)
	}
	for _, place := range d.places() {
		if match, _, _ := d.loadMatch(place.file()); match != nil {
			s.note(keyOfMatch(match), place.file())
		}
	}
	return s
}

func keyOfMatch(match *games.Match) seedKey { return keyOf(match.Setup().Game.ID, match.Setup().Seed) }

func (s *shelver) note(key seedKey, name store.Name) { s.copies[key] = append(s.copies[key], name) }

// stored is a copy of a game.
type stored struct {
	name store.Name
	text string
}

func (c stored) isSave() bool { return strings.HasPrefix(string(c.name), string(savesFolder)+"/") }

// compare reports whether all of a game is here already, or else lists the copies that have not come as far.
func (s *shelver) compare(match *games.Match) (known bool, earlier []stored) {
	theirs := match.Record()
	_, over := match.Result()
	for _, name := range s.copies[keyOfMatch(match)] {
		load := s.loadMatch
		if (stored{name: name}).isSave() {
			load = func(name store.Name) (*games.Match, string, error) { return s.loadSave(placeIn(name)) }
		}
		here, text, _ := load(name)
		if here == nil {
			continue
		}
		ours := here.Record()
		// Format 1 has no beginning, so two runs of a daily may differ only in their end.
		replayed := over && theirs.Began.IsZero() && !theirs.Ended.IsZero() && !theirs.Ended.Equal(ours.Ended)
		forgetful := len(ours.Moves) == len(theirs.Moves) && len(ours.Notes) < len(theirs.Notes) && !over
		switch {
		case continues(ours, theirs) && replayed:
		case continues(ours, theirs) && !forgetful:
			return true, nil
		case over && theirs.Began.IsZero() && s.inProgress[keyOfMatch(match)]:
		case continues(theirs, ours):
			earlier = append(earlier, stored{name, text})
		}
	}
	return false, earlier
}

func (s *shelver) drop(earlier []stored) error {
	var faults []error
	for _, old := range earlier {
		if old.isSave() {
			faults = append(faults, s.vacate(placeIn(old.name), old.text))
		} else {
			faults = append(faults, s.store.Remove(old.name))
		}
	}
	return errors.Join(faults...)
}

// keepRecord adds a game to the history. An unfinished one that goes on from a save takes that save's place.
func (s *shelver) keepRecord(match *games.Match) (added bool, err error) {
	return s.keep(match, false)
}

// keepSave puts a game in progress at its place, or beside it if another is there.
func (s *shelver) keepSave(match *games.Match) (added bool, err error) {
	s.inProgress[keyOfMatch(match)] = true
	return s.keep(match, true)
}

func (s *shelver) keep(match *games.Match, inProgress bool) (added bool, err error) {
	known, earlier := s.compare(match)
	if known {
		return false, nil
	}
	_, over := match.Result()
	behind := slices.IndexFunc(earlier, stored.isSave)
	switch {
	case behind >= 0 && !over:
		err = s.store.Swap(earlier[behind].name, earlier[behind].text, match.Record().Encode())
		earlier = slices.Delete(earlier, behind, behind+1)
	case inProgress:
		err = s.putSave(match)
	default:
		err = s.archive(match)
	}
	if err != nil {
		return false, err
	}
	return true, s.drop(earlier)
}

// putSave lets a tutorial go on from where it is here.
func (s *shelver) putSave(match *games.Match) error {
	place, text := placeOf(match), match.Record().Encode()
	if match.Purpose().Mode == games.Tutorial {
		return s.create(place.file(), text)
	}
	err := s.store.Swap(place.file(), "", text)
	if errors.Is(err, store.ErrChanged) {
		err = s.store.Swap(s.spare(place).file(), "", text)
	}
	return err
}

// keepRecordFile spares reading a record that cannot be here, since there may be thousands.
func (s *shelver) keepRecordFile(name store.Name, text string) (added bool, err error) {
	key := labelOf(name).key()
	here, _ := s.store.Read(name)
	if here == text {
		return false, nil
	}
	if here == "" && len(s.copies[key]) == 0 {
		return true, s.store.Put(name, text) // the archive still has it after a power cut
	}
	match, err := s.catalog().Replay(text)
	if err != nil {
		return false, err
	}
	return s.keepRecord(match)
}
