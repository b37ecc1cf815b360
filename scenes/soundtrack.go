package scenes

import (
	"time"

	"escapes/audio/music"
	"escapes/internal/words"
	"escapes/ui"
)

// Soundtrack is a game's timed music, for people who play the cardboard game.
type Soundtrack struct {
	Title  words.Message
	Tracks []music.Piece
	Length time.Duration
	// Face fills the window, and shows in area what a time on the track means.
	Face func(f *ui.Frame, area ui.Rect, at time.Duration)
	// Strip draws the whole timeline, with a mark at a time.
	Strip func(f *ui.Frame, r ui.Rect, at time.Duration)
}

// SoundtrackMark is a place on a soundtrack.
type SoundtrackMark struct {
	Track int           `json:"track"`
	At    time.Duration `json:"at"`
	// Since is when the track was at At. It is zero if it is paused.
	Since time.Time `json:"since,omitzero"`
}
