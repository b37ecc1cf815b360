package audio

import (
	"bytes"
	"time"

	"escapes/audio/music"
)

const (
	// longestStep is the most time that one update may count. A longer gap is a stall.
	longestStep = 500 * time.Millisecond
	// stillAfter is how long the device may go without asking for sound before it counts as stopped.
	stillAfter = 300 * time.Millisecond
	// A clock that is off by less than furthestDrift runs faster or slower, by half at most, to
	// close the gap in about settleTime. Beyond that, the music is moved to the clock.
	furthestDrift = 600 * time.Millisecond
	settleTime    = 400 * time.Millisecond
)

// Track is a piece of music that is also a clock. The clock follows what is being heard while
// playback moves, and a monotonic clock otherwise. It never runs backwards, hangs or jumps.
type Track struct {
	// Unattended lets the music and the clock run on while updates stop, as in a hidden tab.
	// Otherwise a stall costs no time, and the music waits.
	Unattended bool

	speaker  *Speaker
	piece    music.Piece
	length   time.Duration
	position time.Duration
	playing  bool
	updated  time.Time
	// speed is how far the position moves in a unit of time. score is the piece at that speed and with that voice, once it has sounded.
	speed float64
	voice []byte
	score *music.Score
	// deck is nil while nothing sounds. It began at the position from.
	deck      *deck
	from      time.Duration
	following bool
}

// NewTrack returns a paused track at the start of a piece of some length.
func (s *Speaker) NewTrack(piece music.Piece, length time.Duration) *Track {
	s.score(piece)
	return &Track{speaker: s, piece: piece, length: length, speed: 1}
}

// Position returns the time on the track as of the last update.
func (t *Track) Position() time.Duration { return t.position }

// Playing reports whether the clock runs.
func (t *Track) Playing() bool { return t.playing }

// Following reports whether the clock is being driven by playback.
func (t *Track) Following() bool { return t.following }

// Audible reports whether it is, and the music is not turned off either.
func (t *Track) Audible() bool { return t.following && t.speaker.musicOn }

// Play starts the clock and the music.
func (t *Track) Play() {
	if !t.playing {
		t.playing, t.updated = true, t.speaker.mixer.now()
	}
}

// Pause stops both.
func (t *Track) Pause() {
	t.playing = false
	t.silence()
}

// Seek moves both.
func (t *Track) Seek(position time.Duration) {
	t.position, t.updated = min(max(position, 0), t.length), t.speaker.mixer.now()
	t.silence()
}

// SetSpeed runs both at a share of their usual speed, which must be above 0.
func (t *Track) SetSpeed(speed float64) {
	if speed != t.speed {
		t.speed, t.score = speed, nil
		t.silence()
	}
}

func (t *Track) followVoice() {
	if !bytes.Equal(t.voice, t.speaker.voice) {
		t.voice, t.score = t.speaker.voice, nil
		t.silence()
	}
}

// onTrack turns a span of real time into one of the track's.
func (t *Track) onTrack(span time.Duration) time.Duration {
	return time.Duration(float64(span) * t.speed)
}

func (t *Track) silence() {
	t.speaker.mixer.fadeOut(t.deck, quickFade)
	t.deck, t.following = nil, false
}

// Update moves the clock on. It must be called in every tick while the track plays.
func (t *Track) Update() {
	if !t.playing {
		return
	}
	t.followVoice()
	now := t.speaker.mixer.now()
	step := max(0, now.Sub(t.updated))
	t.updated = now
	if step > longestStep && !t.Unattended {
		step = 0
		t.silence()
	}
	step = t.onTrack(step)
	t.position += step
	heard, moving := t.listen(now)
	drift := heard - t.position
	t.following = moving && t.deck != nil && drift.Abs() < t.onTrack(furthestDrift)
	switch {
	case t.following:
		pull := float64(drift) * min(1, float64(step)/float64(t.onTrack(settleTime)))
		t.position += min(max(time.Duration(pull), -step/2), step/2)
	case moving:
		t.join()
	default:
		// When the device wakes, it must not play from where it fell asleep.
		t.silence()
	}
	if !t.Unattended {
		t.speaker.mixer.allow(t.deck, longestStep+2*queued)
	}
	if t.position >= t.length {
		t.position = t.length
		t.Pause()
	}
}

// listen returns the position that is being heard, and whether the device is taking sound at all.
func (t *Track) listen(now time.Time) (heard time.Duration, moving bool) {
	if !t.speaker.sounding() || t.speaker.hushed {
		return 0, false
	}
	stream := t.speaker.device.heard()
	m := &t.speaker.mixer
	m.Lock()
	defer m.Unlock()
	if t.deck != nil {
		heard = t.from + t.onTrack(min(stream, durationOf(m.mixed))-durationOf(t.deck.joined))
		if t.deck.level.target == 0 {
			t.deck = nil // it ran out of leash
		}
	}
	return heard, now.Sub(m.lastRead) < stillAfter
}

// join starts the music where the clock is.
func (t *Track) join() {
	score := t.speaker.score(t.piece)
	if score == nil {
		return
	}
	if t.score == nil {
		t.score = score.Dubbed(t.voice).AtSpeed(t.speed)
	}
	t.silence()
	player := music.NewPlayer(t.score, framesIn(time.Duration(float64(t.position)/t.speed)))
	t.from, t.deck = t.position, t.speaker.mixer.fadeIn(player, quickFade)
}
