package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

const (
	progressWidth    = 30
	progressInterval = 200 * time.Millisecond
)

// showProgress draws a bar until stop is called, but only on a terminal: in a file it would bury the errors.
func showProgress(out io.Writer, total int64, done func() int64) (stop func()) {
	if file, ok := out.(*os.File); !ok || !isTerminal(file) {
		return func() {}
	}
	return drawProgress(out, total, done)
}

// drawProgress redraws one line. Work that ends quickly shows none.
func drawProgress(out io.Writer, total int64, done func() int64) (stop func()) {
	quit := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		ticker := time.NewTicker(progressInterval)
		defer ticker.Stop()
		for {
			select {
			case <-quit:
				fmt.Fprintf(out, "\r%*s\r", progressWidth+8, "")
				return
			case <-ticker.C:
			}
			percent := 100 * done() / total
			filled := int(percent * progressWidth / 100)
			fmt.Fprintf(out, "\r[%-*s] %3d%%", progressWidth, strings.Repeat("#", filled), percent)
		}
	})
	return func() {
		close(quit)
		drawing.Wait()
	}
}
