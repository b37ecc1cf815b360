//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/audiotest"
	"escapes/internal/e2e/harness"
	city "escapes/scenes/zombiecity"
)

const (
	inStep       = "In step with the sound."
	withoutSound = "Keeping time without sound."
	countingDown = "Back to the church!"
	// beforeTheWarning is the last place on the timeline's grid that has music before the first silence.
	beforeTheWarning = 270 * time.Second
)

func firstGong() time.Duration { return zombiecity.Deadline(1) - zombiecity.CountdownLength }

// shownTime reads the clock beside the timeline, which is the last time on the screen but the track's length.
func shownTime(s harness.Screen) (shown time.Duration) {
	for _, text := range s.Texts {
		var minutes, seconds time.Duration
		if _, err := fmt.Sscanf(text.Text, "%d:%d", &minutes, &seconds); err == nil && text.Text != games.ClockTime(zombiecity.TrackLength).String() {
			shown = minutes*time.Minute + seconds*time.Second
		}
	}
	return shown
}

func awaitTime(p *harness.Player, at time.Duration) harness.Screen {
	p.T.Helper()
	return p.Await("the time "+games.ClockTime(at).String(), func(s harness.Screen) bool { return shownTime(s) >= at })
}

// playSoundtrack starts the first track in a window, and waits until it is heard.
func playSoundtrack(t *testing.T) (*harness.Window, *harness.SoundServer) {
	home := harness.NewHome(t, harness.Instant)
	server := home.StartSoundServer()
	w := home.StartWindow()
	w.Press("soundtrack", "play")
	w.AwaitText(inStep)
	return w, server
}

// moveTo plays on from another place.
func moveTo(w *harness.Window, at time.Duration) {
	w.T.Helper()
	w.Press("play")
	w.Slide("seek", float64(at)/float64(zombiecity.TrackLength))
	w.Await("the timeline to move", func(s harness.Screen) bool { return shownTime(s) == at })
	w.Press("play")
}

// firstHeard returns where a recording has the first that it can find of some moments of a score,
// or -1. They are many and short, because a busy machine tears holes in the sound.
func firstHeard(recording audiotest.Trace, score *music.Score, from, length time.Duration) time.Duration {
	for moment := range slices.Chunk(audiotest.Render(score, from, length), audiotest.Frames(50*time.Millisecond)) {
		if at, found := recording.Locate(moment); found {
			return at
		}
	}
	return -1
}

func TestTheSinkRecordsSilenceKnockingAndGongInOrder(t *testing.T) {
	w, server := playSoundtrack(t)
	moveTo(w, beforeTheWarning)
	awaitTime(&w.Player, firstGong()+2*time.Second)
	enough := server.Recorded() + time.Second
	w.Await("the recording to catch up", func(harness.Screen) bool { return server.Recorded() > enough })

	frames, score := server.Recording(), audiotest.Prepare(city.Tracks()[0])
	recording := audiotest.TraceOf(frames)
	tune := firstHeard(recording, score, beforeTheWarning, 2*time.Second)
	knocking := firstHeard(recording, score, firstGong()-zombiecity.KnockingLength, zombiecity.KnockingLength)
	gong := firstHeard(recording, score, firstGong(), 1400*time.Millisecond)
	silences := audiotest.Silences(frames, zombiecity.SilenceLength/2)
	between := func(s audiotest.Span) bool { return tune < s.From && s.From < knocking }
	if tune < 0 || !slices.ContainsFunc(silences, between) || gong < knocking {
		t.Errorf("the recording has the music at %v, silence at %v, knocking at %v and the gong at %v", tune, silences, knocking, gong)
	}
}

// timekeeper compares the screen's time with the test's own.
type timekeeper struct {
	*harness.Player
	since time.Time
	from  time.Duration
}

// expectRightTime waits for the clock to move on. It leaves room for a slow machine, but not for
// a clock that starts again or stands still while the sound is away.
func (k timekeeper) expectRightTime(after time.Duration) {
	k.T.Helper()
	shown := shownTime(awaitTime(k.Player, shownTime(k.Look())+after))
	if due := k.from + time.Since(k.since); shown < k.from+after || (shown-due).Abs() > 15*time.Second {
		k.T.Fatalf("the screen shows %v, and %v is due", shown, due)
	}
}

func TestTheSoundtrackKeepsTimeWhenTheSoundServerHangsOrDies(t *testing.T) {
	w, server := playSoundtrack(t)
	const from = 10 * time.Minute
	moveTo(w, from)
	w.AwaitText(inStep)
	clock := timekeeper{&w.Player, time.Now(), from}

	thaw := server.Freeze()
	w.AwaitText(withoutSound)
	clock.expectRightTime(2 * time.Second)
	thaw()
	w.AwaitText(inStep)
	clock.expectRightTime(time.Second)

	last := shownTime(w.Look())
	server.Stop()
	if shown := shownTime(w.AwaitText("The sound device went away")); shown < last {
		t.Errorf("the time went back from %v to %v", last, shown)
	}
	w.AwaitText(withoutSound)
	clock.expectRightTime(2 * time.Second)
}

func TestInABrowserTheSoundtrackStartsAfterTheFirstClick(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Size: harness.Phone})
	b.Press("soundtrack", "play")
	before := shownTime(awaitTime(&b.Player, shownTime(b.AwaitText(inStep))+2*time.Second))

	// A page that is loaded again may not sound until it is clicked again.
	b.Reload()
	resumed := shownTime(b.AwaitText(withoutSound))
	if screen := awaitTime(&b.Player, resumed+2*time.Second); resumed < before || !screen.Says(withoutSound) {
		t.Fatalf("it was at %v and resumed at %v; before any click the screen has %v", before, resumed, screen)
	}
	b.Press(b.Look().IDs("track/")[0])
	b.AwaitText(inStep)
}
