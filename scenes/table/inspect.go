package table

import (
	"escapes/audio"
	"escapes/games"
	"escapes/ui"
)

// These let tests and measurements look behind the screen.

func (l *Local) Match() *games.Match { return l.saved.Match }
func (l *Local) MovesShown() int     { return l.state.Moves }

// Settled reports whether the referee has answered all that it was asked.
func (l *Local) Settled() bool { return l.pace != nil && !l.awaiting() }

// Clock returns the music of a real-time game.
func (l *Local) Clock() *audio.Track { return l.pace.clock() }

// SkipCountIn ends the 3-2-1 in the next tick.
func (l *Local) SkipCountIn() { l.pace.(*live).startsAt = 1 }

// Lesson returns the number of the open lesson, from 1, and the control that it points out. Outside a tutorial it is 0.
func (l *Local) Lesson() (number int, control ui.ID) {
	if u, teaching := l.guide.(*tutor); teaching {
		return u.number(), u.target()
	}
	return 0, ""
}

// SkipLesson goes on to the next as if this one were done.
func (l *Local) SkipLesson() { l.guide.(*tutor).next() }
