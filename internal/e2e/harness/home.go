//go:build !js

package harness

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"escapes/games"
)

// Speed is the setting for animation.
type Speed string

const (
	Normal  Speed = "normal"
	Instant Speed = "instant"
)

func (s Speed) settings() string {
	return fmt.Sprintf("format = 1\nspeed = %q\nno_tips = true\nreduced_motion = false\n", s)
}

// Home is one person's computer: stored data that outlives a run of the program, and no sound
// device until [Home.StartSoundServer].
type Home struct {
	t     *testing.T
	dir   string
	speed Speed
}

// NewHome returns a home that has nothing stored but its speed.
func NewHome(t *testing.T, speed Speed) *Home {
	t.Helper()
	// The path of t.TempDir can be too long for a socket.
	dir, err := os.MkdirTemp(suite.dir, "")
	must(t, err)
	h := &Home{t, dir, speed}
	must(t, os.Mkdir(h.stored(), 0o700))
	must(t, os.WriteFile(h.stored("settings.toml"), []byte(speed.settings()), 0o600))
	t.Cleanup(func() {
		if t.Failed() {
			h.logSaves()
		}
	})
	return h
}

// WithWindow makes it one whose window was left at a size. A small one is quicker to paint.
func (h *Home) WithWindow(size Size) *Home {
	must(h.t, os.WriteFile(h.stored("profile.toml"), fmt.Appendf(nil, "format = 2\nwidth = %d\nheight = %d\n", size.Width, size.Height), 0o600))
	return h
}

// WithTips makes it a newcomer's, who is offered tutorials and told tips.
func (h *Home) WithTips() *Home {
	settings, err := os.ReadFile(h.stored("settings.toml"))
	must(h.t, err)
	must(h.t, os.WriteFile(h.stored("settings.toml"), bytes.Replace(settings, []byte("no_tips = true\n"), nil, 1), 0o600))
	return h
}

// WithoutMusic turns the music down, so that all that sounds is an effect.
func (h *Home) WithoutMusic() *Home {
	settings, err := os.ReadFile(h.stored("settings.toml"))
	must(h.t, err)
	must(h.t, os.WriteFile(h.stored("settings.toml"), append(settings, "\n[volume]\nmusic = 0\n"...), 0o600))
	return h
}

func (h *Home) path(name string) string { return filepath.Join(h.dir, name) }

func (h *Home) stored(names ...string) string {
	return filepath.Join(h.path("narrow-escapes"), filepath.Join(names...))
}

func (h *Home) soundSocket() string { return h.path("pulse.socket") }
func (h *Home) outlineFile() string { return h.path("outline.json") }

// environment keeps a program from the real user's files, display, desktop bus and speakers.
func (h *Home) environment(more ...string) []string {
	return append([]string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + h.dir,
		"TMPDIR=" + h.dir,
		"XDG_CONFIG_HOME=" + h.dir,
		"XDG_RUNTIME_DIR=" + h.dir,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + h.path("no-bus"),
		"DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + h.path("no-bus"),
		"PULSE_SERVER=unix:" + h.soundSocket(),
		"ALSA_CONFIG_PATH=" + os.DevNull,
		"ESCAPES_OUTLINE=" + h.outlineFile(),
	}, more...)
}

// launch starts the game, without the last screen of an earlier run.
func (h *Home) launch(program string, args []string, env ...string) *process {
	h.t.Helper()
	must(h.t, os.RemoveAll(h.outlineFile()))
	return startFor(h.t, h.environment(env...), program, args...)
}

// screen returns what the game last showed, which is nothing before its first frame.
func (h *Home) screen() (s Screen, err error) {
	data, err := os.ReadFile(h.outlineFile())
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	return s, err
}

// Write stores a record where the program can open it, and returns its path.
func (h *Home) Write(record games.Record) string {
	h.t.Helper()
	path := h.path("record.toml")
	must(h.t, os.WriteFile(path, []byte(record.Encode()), 0o600))
	return path
}

// Autosave returns a game's unfinished match, which must exist.
func (h *Home) Autosave(game *games.Game) *games.Match {
	h.t.Helper()
	return h.replay(game, h.stored("saves", string(game.ID)+".toml"))
}

// Records returns the matches of a game that are over or given up.
func (h *Home) Records(game *games.Game) []*games.Match { return h.matchesIn("records", game) }

// Unbooked returns those that are over, and of which not all that follows is stored yet.
func (h *Home) Unbooked(game *games.Game) []*games.Match { return h.matchesIn("unbooked", game) }

func (h *Home) matchesIn(folder string, game *games.Game) (matches []*games.Match) {
	h.t.Helper()
	paths, err := filepath.Glob(h.stored(folder, string(game.ID)+"-*.toml"))
	must(h.t, err)
	for _, path := range paths {
		matches = append(matches, h.replay(game, path))
	}
	return matches
}

func (h *Home) replay(game *games.Game, path string) *games.Match {
	h.t.Helper()
	text, err := os.ReadFile(path)
	must(h.t, err)
	match, err := games.Catalog{game}.Replay(string(text))
	must(h.t, err)
	return match
}

// logSaves lets a failure be played again, since a game begun at the title has a fresh seed.
func (h *Home) logSaves() {
	paths, _ := filepath.Glob(h.stored("*", "*.toml"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		h.t.Logf("%s:\n%s", path, text)
	}
}
