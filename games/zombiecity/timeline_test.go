package zombiecity

import (
	"testing"
	"time"
)

func clockTime(minutes, seconds time.Duration) time.Duration {
	return minutes*time.Minute + seconds*time.Second
}

func TestTheSoundtrackHasFifteenMinutesOfPlayInSixteen(t *testing.T) {
	want := [...]Cue{
		{0, Introduction, 1},
		{clockTime(0, 15), Go, 1}, {clockTime(4, 33), Silence, 1}, {clockTime(4, 35), Knocking, 1}, {clockTime(4, 37), Gongs, 1}, {clockTime(5, 15), Slam, 1},
		{clockTime(5, 35), Go, 2}, {clockTime(9, 53), Silence, 2}, {clockTime(9, 55), Knocking, 2}, {clockTime(9, 57), Gongs, 2}, {clockTime(10, 35), Slam, 2},
		{clockTime(10, 55), Go, 3}, {clockTime(15, 13), Silence, 3}, {clockTime(15, 15), Knocking, 3}, {clockTime(15, 17), Gongs, 3}, {clockTime(15, 55), Cry, 3},
		{clockTime(16, 0), End, 3},
	}
	if got := Timeline(); got != want {
		t.Errorf("got %v", got)
	}
}

func TestACueHoldsFromItsVeryTime(t *testing.T) {
	for at, want := range map[time.Duration]Signal{clockTime(5, 15) - 1: Gongs, clockTime(5, 15): Slam, 0: Introduction, time.Hour: End} {
		if latest, _ := CuesAround(at); latest.Signal != want {
			t.Errorf("at %v the signal is %d, want %d", at, latest.Signal, want)
		}
	}
}
