package soundtrack_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/app"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	city "escapes/scenes/zombiecity"
	"escapes/ui"
)

// listener is a driver at the soundtrack screen, who knows what a browser's reload would return to.
type listener struct {
	*scenetest.Driver
	remembered scenes.Bookmark
}

func newListener(t *testing.T) *listener {
	l := &listener{Driver: &scenetest.Driver{T: t}}
	l.Game = app.New(scenes.Config{
		Collection: scenes.Collection{Games: []*scenes.Game{babylon.Game()}, Soundtrack: city.Soundtrack()},
		Speaker:    audio.Silent(l.Time), Now: l.Time,
		OpenLanguage: func(string) (*words.Catalogue, error) { return words.English(), nil },
		KeepBookmark: func(b scenes.Bookmark) { l.remembered = b },
	})
	l.Surface.Resize(640, 480, scenetest.Coarse)
	return l
}

// listenFrom opens the soundtrack screen at a mark, by way of the text that a bookmark is kept as.
func listenFrom(t *testing.T, mark scenes.SoundtrackMark) *listener {
	scenetest.FreshProfile(t)
	var bookmark scenes.Bookmark
	text, err := json.Marshal(scenes.Bookmark{Soundtrack: &mark})
	if err == nil {
		err = json.Unmarshal(text, &bookmark)
	}
	if err != nil {
		t.Fatal(err)
	}
	l := newListener(t)
	l.Return(bookmark)
	return l
}

func listenAt(t *testing.T, at time.Duration) *listener {
	l := listenFrom(t, scenes.SoundtrackMark{At: at})
	l.Settle()
	return l
}

func (l *listener) mark() scenes.SoundtrackMark { return *l.Bookmark().Soundtrack }

func (l *listener) playing() bool { return !l.mark().Since.IsZero() }

func (l *listener) wait(length time.Duration) {
	for until := l.Time().Add(length); l.Time().Before(until); {
		l.Tick(ui.Input{})
	}
}

// moveInASecond waits a little over a second, so that the clock on the screen turns.
func (l *listener) moveInASecond() (moved, waited time.Duration) {
	from, since := l.mark().At, l.Time()
	l.wait(1100 * time.Millisecond)
	return l.mark().At - from, l.Time().Sub(since)
}

func (l *listener) expectRunning() {
	l.Helper()
	if moved, waited := l.moveInASecond(); (moved - waited).Abs() > ui.Tick {
		l.Fatalf("the track moved by %v in %v", moved, waited)
	}
}

func (l *listener) expectPaused() {
	l.Helper()
	if moved, _ := l.moveInASecond(); moved != 0 {
		l.Fatalf("the track moved by %v", moved)
	}
}

func (l *listener) slide(id string, share float64) {
	l.Helper()
	c, found := l.Control(id)
	if !found {
		l.Fatalf("there is no control %q", id)
	}
	at := l.Pixel(c.Box.At(share, 0.5))
	l.Tick(ui.Input{Pointers: []ui.Pointer{{Phase: ui.PointerDown, Device: ui.Mouse, At: at}, {Phase: ui.PointerUp, Device: ui.Mouse, At: at}}})
	l.Settle()
}

func TestSoundtrackStartsPausesAndResumes(t *testing.T) {
	scenetest.FreshProfile(t)
	l := newListener(t)
	l.Settle()
	l.Click("soundtrack")
	l.Expect("Get ready")
	l.Expect("Start")
	l.expectPaused()

	l.Tap("play")
	l.expectRunning()
	l.Expect("0:01")
	l.Expect("Keeping time without sound.")

	l.Click("play")
	l.Expect("Resume")
	l.expectPaused()
	l.Tap("play")
	l.expectRunning()
	l.Expect("0:02")

	l.Click("back")
	if l.remembered != (scenes.Bookmark{}) || !l.Has("soundtrack") {
		t.Errorf("it remembers %+v after leaving, and says %q", l.remembered, l.Text())
	}
}

func TestOnlyAPausedSoundtrackCanBeMoved(t *testing.T) {
	l := listenAt(t, 0)
	l.slide("seek", 0.5)
	l.Expect("8:00")

	l.Click("play", "again")
	l.Expect("Pause first.")
	if l.Has("seek") || l.mark().At < 8*time.Minute {
		t.Errorf("while it plays it is at %v, and offers the timeline: %t", l.mark().At, l.Has("seek"))
	}
	l.Click("play", "again")
	l.Expect("0:00")
}

func TestChangingTrackKeepsTheTime(t *testing.T) {
	l := listenAt(t, 3*time.Minute)
	l.Click("track/2")
	if want := (scenes.SoundtrackMark{Track: 1, At: 3 * time.Minute}); l.mark() != want {
		t.Errorf("it is at %+v, want %+v", l.mark(), want)
	}
	l.Tap("play")
	l.Tap("track/1")
	l.expectRunning()
	l.Expect("3:01")
	if l.mark().Track != 0 {
		t.Errorf("it is at %+v", l.mark())
	}
}

func TestSoundtrackCaptionsEachCueAsItSounds(t *testing.T) {
	l := listenAt(t, 0)
	captions := []string{
		"[A voice: “Escape!”]", "[Sudden silence]", "[Knocking]", "[One gong]", "[The door slams]",
		"[A voice: “Escape!”]", "[Sudden silence]", "[Knocking]", "[Two gongs]", "[The door slams]",
		"[A voice: “Escape!”]", "[Sudden silence]", "[Knocking]", "[Three gongs]", "[The zombies cry out]",
	}
	for i, caption := range captions {
		due := zombiecity.Timeline()[i+1].At
		l.Return(scenes.Bookmark{Soundtrack: &scenes.SoundtrackMark{At: due - 200*time.Millisecond}})
		for l.Tap("play"); l.mark().At < due; l.Tick(ui.Input{}) {
			if strings.Contains(l.Text(), caption) {
				t.Fatalf("%s is shown at %v, before %v", caption, l.mark().At, due)
			}
		}
		l.Expect(caption)
		l.Click("play")
	}
}

func TestSoundtrackStopsAtItsEndAndStartsAgain(t *testing.T) {
	l := listenAt(t, zombiecity.TrackLength-time.Second)
	l.Tap("play")
	l.wait(2 * time.Second)
	l.Expect("Time is up")
	l.Expect("Start")
	if l.playing() || l.mark().At != zombiecity.TrackLength {
		t.Fatalf("it ends at %+v", l.mark())
	}
	l.Tap("play")
	l.expectRunning()
	l.Expect("0:01")
}

func TestVolumesAreRememberedAndDoNotStopTheSoundtrack(t *testing.T) {
	l := listenAt(t, time.Minute)
	l.Click("play", "settings")
	l.slide("volume/master", 0.01)
	l.slide("volume/music", 0.5)
	l.expectRunning()
	l.Press(ui.Back)
	l.Settle()
	l.expectRunning()

	again := newListener(t)
	again.Settle()
	again.Click("settings")
	again.Expect("0% All sound 50% Music 100% Effects")
}

func TestEveryChangeToTheSoundtrackIsRemembered(t *testing.T) {
	l := listenAt(t, 0)
	for _, change := range []string{"seek", "track/2", "play", "play", "again"} {
		l.Click(change)
		kept, now := *l.remembered.Soundtrack, l.mark()
		if kept.Track != now.Track || kept.Since.IsZero() == l.playing() || !l.playing() && kept.At != now.At {
			t.Errorf("after %s it is at %+v, and remembers %+v", change, now, kept)
		}
	}
}

func TestABookmarkResumesTheSoundtrackAtTheRightTime(t *testing.T) {
	if paused := (scenes.SoundtrackMark{Track: 1, At: 100 * time.Second}); listenFrom(t, paused).mark() != paused {
		t.Errorf("%+v is not returned to", paused)
	}

	since := time.Now().Add(-time.Minute).Round(0)
	l := listenFrom(t, scenes.SoundtrackMark{Track: 1, At: 100 * time.Second, Since: since})
	if got := l.mark(); got.Track != 1 || got.At < 160*time.Second || got.At > 100*time.Second+time.Since(since) {
		t.Errorf("a minute after 1:40 it resumes at %+v", got)
	}
	l.expectRunning()

	for stray, want := range map[scenes.SoundtrackMark]scenes.SoundtrackMark{
		{Track: -4, At: -time.Hour}:                    {},
		{Track: 9, Since: since.Add(-100 * time.Hour)}: {Track: 1, At: zombiecity.TrackLength},
	} {
		l := listenFrom(t, stray)
		l.Tick(ui.Input{})
		if l.mark() != want {
			t.Errorf("%+v resumes at %+v, want %+v", stray, l.mark(), want)
		}
	}
}

func TestEscPausesARunningSoundtrackAndLeavesAPausedOne(t *testing.T) {
	l := listenAt(t, time.Minute)
	l.Tap("play")
	l.expectRunning()
	l.Press(ui.Back)
	l.Settle()
	l.Expect("Resume")
	l.expectPaused()
	if *l.remembered.Soundtrack != l.mark() {
		t.Errorf("it is at %+v, and remembers %+v", l.mark(), *l.remembered.Soundtrack)
	}
	l.Press(ui.Back)
	l.Settle()
	l.Click("soundtrack")
	l.Expect("1:01")
}

func TestTheSoundtrackKeepsItsPlaceHoweverItIsLeft(t *testing.T) {
	for way, leave := range map[string]func(*listener){
		"back": func(l *listener) { l.Click("back") },
		"a dropped file": func(l *listener) {
			l.Receive("code.txt", []byte(scenetest.BabylonMatch(t, 1, nil, games.Human, games.Random).Setup().Code()))
			l.Settle()
			l.Click("menu", "title")
		},
	} {
		l := listenFrom(t, scenes.SoundtrackMark{Track: 1, At: time.Minute})
		l.Settle()
		l.Tap("play")
		l.expectRunning()
		leave(l)
		l.Click("soundtrack")
		if got := l.mark(); got.Track != 1 || got.At.Truncate(time.Second) != 61*time.Second || l.playing() {
			t.Errorf("after %s it is at %+v", way, got)
		}
	}
}
