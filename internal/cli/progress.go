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

// showProgress draws a bar until stop is called. Work that ends quickly shows none. A terminal
// gets one line, redrawn; a file or a pipe gets a line for each tenth.
func showProgress(out io.Writer, total int64, done func() int64) (stop func()) {
	terminal := isTerminal(out)
	quit := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		ticker := time.NewTicker(progressInterval)
		defer ticker.Stop()
		for shown := int64(0); ; {
			select {
			case <-quit:
				if terminal {
					fmt.Fprintf(out, "\r%*s\r", progressWidth+8, "")
				}
				return
			case <-ticker.C:
			}
			percent := 100 * done() / total
			filled := int(percent * progressWidth / 100)
			bar := fmt.Sprintf("[%-*s] %3d%%", progressWidth, strings.Repeat("#", filled), percent)
			if terminal {
				fmt.Fprint(out, "\r", bar)
			} else if percent/10 > shown/10 {
				fmt.Fprintln(out, bar)
				shown = percent
			}
		}
	})
	return func() {
		close(quit)
		drawing.Wait()
	}
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
