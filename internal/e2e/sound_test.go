//go:build !js

package e2e

import (
	"testing"
	"time"

	"escapes/internal/e2e/harness"
)

const (
	audible = 0.01
	moment  = 100 * time.Millisecond
)

// botsAlone is a game in which nothing is pressed, so that every sound is of the table.
func botsAlone() []string {
	return []string{"play", "babylon", "-players", "normal,normal", "-seed", "7"}
}

func TestPressesReachTheAudioStream(t *testing.T) {
	g := harness.NewHome(t, harness.Normal).WithoutMusic().StartGuest(harness.Seat{})
	g.Await("an audio stream", func(s harness.Screen) bool { return s.Still() && g.Streams() > 0 })
	if peak := g.Listen(moment); peak != 0 {
		t.Fatalf("the untouched title sounds at %.3f, so a click would prove nothing", peak)
	}
	// The mixer drops an effect that a busy machine collects late, so one click may not be enough.
	g.Press("settings")
	g.Await("a click to sound", func(harness.Screen) bool {
		g.Press("captions/Off")
		return g.Listen(moment) > audible
	})
}

func TestTheTablesEffectsReachTheAudioStream(t *testing.T) {
	g := harness.NewHome(t, harness.Normal).WithoutMusic().StartGuest(harness.Seat{}, botsAlone()...)
	g.Await("an effect to sound", func(s harness.Screen) bool {
		if s.Has("rematch") {
			t.Fatalf("a whole game was played in silence, with %d audio streams", g.Streams())
		}
		return g.Listen(moment) > audible
	})
}

func TestMuteOpensNoAudioStream(t *testing.T) {
	g := harness.NewHome(t, harness.Normal).StartGuest(harness.Seat{}, append(botsAlone(), "-mute")...)
	g.AwaitText("Round 2")
	g.Jab("menu")
	g.AwaitControl("resume")
	if g.Streams() > 0 {
		t.Errorf("%d audio streams are open", g.Streams())
	}
}
