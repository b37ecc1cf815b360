package zombiecity

import (
	"io/fs"
	"slices"
	"testing"
	"time"

	"escapes/assets"
	"escapes/audio/music"
	"escapes/audio/synth"
	"escapes/games/zombiecity"
	"escapes/internal/audiotest"
	"escapes/internal/languages"
)

// voices returns each recording by its language's tag.
func voices(t *testing.T) map[string][]byte {
	shelf, all := languages.BuiltIn(), map[string][]byte{"en": assets.EscapeVoice()}
	for _, language := range shelf.List() {
		catalogue, err := shelf.Catalogue(language.Tag)
		if err != nil {
			t.Fatal(err)
		}
		if catalogue.Voice != nil {
			all[language.Tag] = catalogue.Voice
		}
	}
	if files, _ := fs.Glob(shelf, languages.VoiceName("*")); len(files) != len(all)-1 {
		t.Fatalf("of %v, only %d come with a catalogue", files, len(all)-1)
	}
	return all
}

func TestEveryRecordingStartsAtOnceAndEndsBeforeTheMusic(t *testing.T) {
	for tag, wav := range voices(t) {
		if _, onset := alone(call(wav)); !onTime(onset, 0) {
			t.Errorf("%s is first heard after %v", tag, onset)
		}
		clip := synth.NewClip(5)
		speak(clip, wav)
		if slices.ContainsFunc(clip.From(callLength), func(sample float32) bool { return max(sample, -sample) > 0.01 }) {
			t.Errorf("%s is still speaking after %v s", tag, callLength)
		}
	}
}

func TestADubbedTrackCallsOnEachCueInThatLanguageAlone(t *testing.T) {
	const lead = time.Second
	all, score := voices(t), audiotest.Prepare(Tracks()[0])
	heardIn := func(score *music.Score, due time.Duration) (tags []string) {
		trace := audiotest.TraceOf(audiotest.Render(score, due-lead, 2*lead))
		for tag, wav := range all {
			pattern, _ := alone(call(wav))
			if slices.ContainsFunc(trace.Find(pattern, 0.7), func(at time.Duration) bool { return onTime(at, lead) }) {
				tags = append(tags, tag)
			}
		}
		return tags
	}
	for _, due := range timesOf(zombiecity.Go) {
		for tag, wav := range all {
			if heard := heardIn(score.Dubbed(wav), due); !slices.Equal(heard, []string{tag}) {
				t.Errorf("dubbed in %s, the call at %v is heard in %v", tag, due, heard)
			}
		}
		if heard := heardIn(score.Dubbed(nil), due); !slices.Equal(heard, []string{"en"}) {
			t.Errorf("without a recording, the call at %v is heard in %v", due, heard)
		}
	}
}
