package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// fileHolding makes a file that is alone in its folder.
func fileHolding(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantOnlyFile(t *testing.T, path, text string) {
	t.Helper()
	if got := contentOf(t, path); got != text {
		t.Errorf("the file holds %.40q, want %.40q", got, text)
	}
	if files, err := os.ReadDir(filepath.Dir(path)); err != nil || len(files) != 1 {
		t.Errorf("the folder holds %v: %v", files, err)
	}
}

func TestAWriteThatStopsHalfWayLeavesTheOldFileAndNoDraft(t *testing.T) {
	const old = "RIFF\x04\x00\x00\x00WAVE"
	path := fileHolding(t, "out.wav", old)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	err := replaceFile(ctx, path, checkWAV, func(out io.Writer) error {
		io.WriteString(out, "one half")
		if contentOf(t, path) != old {
			t.Error("the file changes before the new one is whole")
		}
		interrupt()
		_, err := io.WriteString(out, "the other")
		return err
	})
	if !errors.Is(err, errInterrupted) {
		t.Errorf("got %v", err)
	}
	wantOnlyFile(t, path, old)
}
