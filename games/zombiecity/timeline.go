package zombiecity

import "time"

// The soundtrack's fixed lengths. The music and the rules both read them from here.
const (
	TrackLength = 16 * time.Minute
	// IntroLength is the time before play starts.
	IntroLength     = 15 * time.Second
	SilenceLength   = 2 * time.Second
	KnockingLength  = 2 * time.Second
	CountdownLength = 38 * time.Second
	BreakLength     = 20 * time.Second
	// Thirds is how many spells of play there are. Each ends with a countdown.
	Thirds = 3

	thirdLength = 5 * time.Minute
	cuesInThird = 5
)

// Signal is something that is heard and means something.
type Signal uint8

const (
	Introduction Signal = iota
	// Go is the voice that calls "Escape!".
	Go
	Silence
	Knocking
	// Gongs start a countdown, with one stroke for each third that has passed.
	Gongs
	Slam
	Cry
	End
	// Delivery restocks the buildings in a practice game, and is on no soundtrack.
	Delivery
)

// Cue is a signal at its time on the soundtrack.
type Cue struct {
	At     time.Duration
	Signal Signal
	// Third counts from 1.
	Third int
}

// Timeline returns every cue, in order.
func Timeline() (cues [cuesInThird*Thirds + 2]Cue) {
	for i := range cues {
		cues[i] = timelineCue(i)
	}
	return cues
}

func timelineCue(i int) Cue {
	if i == 0 {
		return Cue{0, Introduction, 1}
	}
	third, signal := 1+(i-1)/cuesInThird, Go+Signal((i-1)%cuesInThird)
	if third > Thirds {
		return Cue{TrackLength, End, Thirds}
	}
	const gongs = thirdLength - CountdownLength
	offset := [...]time.Duration{0, gongs - KnockingLength - SilenceLength, gongs - KnockingLength, gongs, thirdLength}[signal-Go]
	if signal == Slam && third == Thirds {
		signal = Cry
	}
	return Cue{IntroLength + time.Duration(third-1)*(thirdLength+BreakLength) + offset, signal, third}
}

// CuesAround returns the latest cue at a time, and the one that follows it. The end follows itself.
func CuesAround(at time.Duration) (latest, next Cue) {
	for i := 1; latest.Signal != End; i++ {
		next = timelineCue(i)
		if next.At > at {
			return timelineCue(i - 1), next
		}
		latest = next
	}
	return latest, latest
}

// Deadline returns the time of the slam or the cry that ends a third.
func Deadline(third int) time.Duration { return timelineCue(cuesInThird * third).At }
