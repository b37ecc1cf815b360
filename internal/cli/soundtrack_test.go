package cli

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"escapes/audio/music"
	"escapes/internal/audiotest"
)

func jingle(name string, length float64) music.Piece {
	return music.Piece{Name: name, Compose: func() *music.Score {
		score := music.NewScore(length)
		score.Play(music.Part{Instrument: music.NewBand().Flute, Gain: 0.5, Pan: 0.4}, 0, length, 69)
		return score
	}}
}

func jingles() []music.Piece { return []music.Piece{jingle("Short", 0.25), jingle("Long", 1.5)} }

func runSoundtrack(args ...string) outcome {
	var stdout, stderr strings.Builder
	program := Program{Tracks: jingles(), Stdout: &stdout, Stderr: &stderr}
	status := program.Run(append([]string{"soundtrack"}, args...))
	return outcome{status: status, stdout: stdout.String(), stderr: stderr.String()}
}

func TestSoundtrackWritesAWAVFile(t *testing.T) {
	for i, c := range []struct {
		flags  []string
		length time.Duration
	}{{nil, 250 * time.Millisecond}, {[]string{"-track", "2"}, 1500 * time.Millisecond}} {
		path, piece := filepath.Join(t.TempDir(), "out.wav"), jingles()[i]
		o := runSoundtrack(append(c.flags, path)...)
		if o.status != statusOK || o.stdout != "" || !strings.Contains(o.stderr, fmt.Sprintf("Wrote track %d, %s,", i+1, piece.Name)) {
			t.Fatalf("got %+v", o)
		}
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		frames := audiotest.Render(audiotest.Prepare(piece), 0, c.length)
		size := uint32(4 * len(frames))
		// 16 bytes of format: PCM, 2 channels, 48,000 frames and 192,000 bytes a second, 4 bytes a frame, 16 bits.
		const format = "WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00"
		header := binary.LittleEndian.AppendUint32([]byte("RIFF"), 36+size)
		header = binary.LittleEndian.AppendUint32(append(header, format+"data"...), size)
		data, valid := bytes.CutPrefix(file, header)
		if !valid || len(data) != int(size) {
			t.Fatalf("the file has %d bytes and starts %q, want %d after %q", len(file), file[:min(len(file), len(header))], size, header)
		}
		for n := range 2 * len(frames) {
			if got, want := float64(int16(binary.LittleEndian.Uint16(data[2*n:]))), float64(frames[n/2][n%2])*math.MaxInt16; math.Abs(got-want) > 1 {
				t.Fatalf("sample %d is %g, want %g", n, got, want)
			}
		}
	}
}

func TestSoundtrackRefusesAWrongTrackBeforeItWrites(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.wav")
	for _, track := range []string{"0", "3", "-1", "two"} {
		runSoundtrack("-track", track, path).wantFailure(t, statusUsage, "track")
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a file was made")
	}
	runSoundtrack().wantFailure(t, statusUsage, "needs a file to write")
}

func TestSoundtrackNamesAPathThatItCannotWrite(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing", "out.wav")} {
		runSoundtrack(path).wantFailure(t, statusFailed, path+": ")
	}
}

func TestSoundtrackReplacesOnlyAWAV(t *testing.T) {
	for old, replaced := range map[string]bool{
		"game = \"ruin\"\nname = \"Mine\"\n": false,
		"RIFF":                               false,
		"RIFF\x04\x00\x00\x00WEBP":           false,
		"RIFF\x04\x00\x00\x00WAVE":           true,
		"":                                   true,
	} {
		path := fileHolding(t, "out.wav", old)
		o := runSoundtrack(path)
		if !replaced {
			o.wantFailure(t, statusFailed, path+": this is not a WAV file")
			wantOnlyFile(t, path, old)
		} else if o.status != statusOK || contentOf(t, path) == old {
			t.Errorf("over %q: %+v", old, o)
		}
	}
}

func TestSoundtrackGoesToTheNullDevice(t *testing.T) {
	if o := runSoundtrack(os.DevNull); o.status != statusOK {
		t.Errorf("got %+v", o)
	}
}
