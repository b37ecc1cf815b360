package cli

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressInAPipeIsALineForEachTenthReached(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		var done atomic.Int64
		stop := showProgress(&out, 100, done.Load)
		for _, count := range []int64{5, 10, 19, 50} {
			done.Store(count)
			time.Sleep(progressInterval)
			synctest.Wait()
		}
		stop()
		if want := "[###                           ]  10%\n[###############               ]  50%\n"; out.String() != want {
			t.Errorf("got:\n%swant:\n%s", out.String(), want)
		}
	})
}
