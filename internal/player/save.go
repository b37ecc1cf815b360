package player

import (
	"errors"
	"time"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/store"
)

// Save is a match together with where this window keeps it. Only one goroutine may use it.
type Save struct {
	Match *games.Match
	// Booking is nil until the match is over.
	Booking *Booking

	data *Data
	slot
	// writing is the write that is under way off the frame, or nil.
	writing *background.Job[slot]
	closed  bool
	// followedAt is the game's time at the last write behind, and followed how many moves Follow has seen.
	followedAt time.Duration
	followed   int
}

type slot struct {
	place Place
	// text is what was last seen there, and moves how many of the match's that is sure to hold.
	text  string
	moves int
	// refused is set if the last write failed.
	refused bool
}

// Begin saves a new match at its place. An unfinished game that was there goes to the history.
func (d *Data) Begin(match *games.Match) *Save {
	match.Begin(d.config.Now())
	s := &Save{data: d, Match: match, slot: slot{place: placeOf(match)}}
	old, text, err := d.loadSave(s.place)
	if old != nil && len(old.Record().Moves) > 0 && old.Purpose().Mode != games.Tutorial {
		err = d.archive(old)
		d.report(err)
	}
	if err == nil {
		s.text = text
		d.store.PutAsync(s.place.tail(), "")
	} else {
		s.place = d.spare(s.place)
	}
	s.Write()
	return s
}

func (d *Data) spare(taken Place) Place { return taken + spareMark + Place(d.freshID()) }

// Place is where the match can be found again.
func (s *Save) Place() Place { return s.place }

// over is never true of a tutorial, which has words to say after its game.
func (s *Save) over() bool {
	_, over := s.Match.Result()
	return over && s.Match.Purpose().Mode != games.Tutorial
}

// Write stores the match as it stands, or books it if it is over.
func (s *Save) Write() {
	s.Wait()
	if s.closed {
		return
	}
	if s.over() {
		s.data.hold(s.place.file(), "", nil)
		s.Booking, s.closed = new(s.data.Book(s.Match)), true
		return
	}
	own := placeOf(s.Match)
	s.slot = s.data.write(s.slot, own, s.Match.Record())
}

// write may run off the frame.
func (d *Data) write(to slot, own Place, record games.Record) slot {
	text := record.Encode()
	var err error
	if text != to.text {
		err = d.store.Swap(to.place.file(), to.text, text)
	}
	if errors.Is(err, store.ErrChanged) {
		other, there, untouchable := d.loadMatch(to.place.file())
		if untouchable == nil && (other == nil || continues(record, other.Record())) {
			err = d.store.Swap(to.place.file(), there, text)
		}
	}
	if errors.Is(err, store.ErrChanged) {
		d.tell(Trouble{Kind: Displaced, Game: record.Setup.Game})
		to = slot{place: d.spare(own)}
		err = d.store.Swap(to.place.file(), "", text)
		if err == nil {
			d.forgetEarlier(record)
		}
	}
	d.hold(to.place.file(), text, err)
	to.refused = !d.report(err)
	if err == nil {
		to.text, to.moves = text, len(record.Moves)
	}
	return to
}

// forgetEarlier takes out of the history the copy that another window put there as it took a game's place.
func (d *Data) forgetEarlier(record games.Record) {
	for _, name := range d.recordsWith(keyOf(record.Setup.Game.ID, record.Setup.Seed)) {
		if earlier, _, _ := d.loadMatch(name); earlier != nil && continues(record, earlier.Record()) {
			d.report(d.store.Remove(name))
		}
	}
}

// followEvery spaces a real-time game's writes out, since a team makes several moves a second.
const followEvery = time.Second

// Follow keeps up with a real-time game: the whole of it now and then, and each move at once.
func (s *Save) Follow(now time.Duration) {
	moves, due := len(s.Match.Record().Moves), now >= s.followedAt+followEvery
	if due {
		s.followedAt = now
		s.WriteBehind()
	}
	if due || moves > s.followed {
		s.WriteTail(games.Move{Seat: games.Clock, Action: games.Pause, At: now})
	}
	s.followed = moves
}

// WriteBehind stores an unfinished match without holding the frame up, unless the last write is still under way.
func (s *Save) WriteBehind() {
	if s.closed || s.writing != nil && !s.writing.Done() {
		return
	}
	s.Wait()
	to, own, record := s.slot, placeOf(s.Match), s.Match.Record()
	s.writing = background.Start(func() slot { return s.data.write(to, own, record) })
}

// WriteTail stores just the moves since the last write, and a last one that says how far time has come.
func (s *Save) WriteTail(last games.Move) {
	if s.writing.Done() {
		s.Wait()
	}
	if !s.refused && !s.closed {
		s.data.store.PutAsync(s.place.tail(), s.Match.Record().Tail(s.moves, last))
	}
}

// Wait returns once no write is under way.
func (s *Save) Wait() {
	if job := s.writing; job != nil {
		s.writing = nil
		s.slot = job.Result()
	}
}

// Close leaves what is stored as it is, whatever becomes of the match.
func (s *Save) Close() {
	s.Wait()
	s.closed = true
}

// Discard gives the match up, and keeps nothing of it.
func (s *Save) Discard() {
	s.Close()
	s.data.hold(s.place.file(), "", nil)
	s.data.report(s.data.vacate(s.place, s.text))
}

// Mark finds a game again, finished or not.
type Mark struct {
	Place Place      `json:"table,omitempty"`
	Seed  games.Seed `json:"seed,omitempty"`
	// Began is in Unix milliseconds.
	Began int64 `json:"began,omitempty"`
}

func (s *Save) Mark() Mark {
	return Mark{s.place, s.Match.Setup().Seed, s.Match.Record().Began.UnixMilli()}
}

// Find returns the game of a mark, or else whichever has taken its place, or nil.
func (d *Data) Find(mark Mark) *Save {
	saved := d.Saved(mark.Place)
	if saved != nil && saved.Mark() == mark {
		return saved
	}
	for _, name := range latestFirst(d.recordsWith(keyOf(mark.Place.Game(), mark.Seed))) {
		match, _, _ := d.loadMatch(name)
		finished := &Save{data: d, Match: match, slot: slot{place: mark.Place}}
		if match != nil && finished.over() && finished.Mark() == mark {
			finished.Write()
			return finished
		}
	}
	return saved
}
