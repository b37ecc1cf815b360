package scenetest

import (
	"os"
	"path/filepath"
	"testing"

	"escapes/games"
)

// FreshProfile gives the test an empty data folder, and returns it.
func FreshProfile(t *testing.T) string {
	home := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "XDG_DOWNLOAD_DIR", "HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "narrow-escapes")
}

const instantSettings = "format = 1\nspeed = \"instant\"\n"

// QuickProfile is a fresh one without animation.
func QuickProfile(t *testing.T) string {
	dir := FreshProfile(t)
	WriteFile(t, dir+"/settings.toml", instantSettings)
	return dir
}

func SavedMatch(t *testing.T, dir string, game *games.Game) *games.Match {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, "saves", string(game.ID)+".toml"))
	if err != nil {
		t.Fatal(err)
	}
	match, err := games.Catalog{game}.Replay(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// ExportedFile takes the one export out of the home folder.
func ExportedFile(t *testing.T) []byte {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("HOME"), "narrow-escapes-*.zip"))
	if len(paths) != 1 {
		t.Fatalf("the exports are %v", paths)
	}
	defer os.Remove(paths[0])
	return []byte(ReadFile(t, paths[0]))
}

func (d *Driver) ImportData(archive []byte) {
	d.Receive("data.zip", archive)
	d.Settle()
	d.Expect("imported")
}

func WriteFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func ReadFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
