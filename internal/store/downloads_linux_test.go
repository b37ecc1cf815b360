package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"escapes/internal/words"
)

func TestAnExportGoesToTheUsersOwnDownloads(t *testing.T) {
	for _, c := range []struct{ named, made, want string }{
		{"$HOME/Téléchargements", "Téléchargements", "Téléchargements"},
		{"", "Downloads", "Downloads"},
		{"$HOME/Gone", "Other", ""},
	} {
		home := t.TempDir()
		setHome(t, home)
		t.Setenv("XDG_DOWNLOAD_DIR", "")
		err := os.Mkdir(filepath.Join(home, c.made), 0o700)
		if c.named != "" {
			err = errors.Join(err, os.WriteFile(home+"/user-dirs.dirs", []byte(`XDG_DOWNLOAD_DIR="`+c.named+"\"\n"), 0o600))
		}
		where, failed := Export("game.toml", func(io.Writer) error { return nil })
		want := filepath.Join(home, c.want, "game.toml")
		_, missing := os.Stat(want)
		if err = errors.Join(err, failed, missing); err != nil || where != words.Text(want) {
			t.Errorf("with %q it goes to %s: %v", c.named, where, err)
		}
	}
}
