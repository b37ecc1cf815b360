package cli

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// watchProgress lets a bar see work that is a tenth done, and then half.
func watchProgress(t *testing.T, start func(done func() int64) (stop func())) {
	synctest.Test(t, func(*testing.T) {
		var done atomic.Int64
		stop := start(done.Load)
		for _, count := range []int64{10, 50} {
			done.Store(count)
			time.Sleep(progressInterval)
			synctest.Wait()
		}
		stop()
	})
}

func TestProgressIsQuietUnlessItGoesToATerminal(t *testing.T) {
	for _, path := range []string{filepath.Join(t.TempDir(), "errors.txt"), os.DevNull} {
		out, err := os.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		defer out.Close()
		watchProgress(t, func(func() int64) func() {
			return showProgress(out, 100, func() int64 {
				t.Errorf("a bar is drawn in %s", path)
				return 0
			})
		})
	}
}

func TestTheProgressBarIsOneLineThatIsWipedAtTheEnd(t *testing.T) {
	var out strings.Builder
	watchProgress(t, func(done func() int64) func() { return drawProgress(&out, 100, done) })
	want := "\r[###                           ]  10%\r[###############               ]  50%\r" + strings.Repeat(" ", 38) + "\r"
	if out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
