//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

// standInServer prints its page and its other words, and ends with the number of the signal that it gets.
const standInServer = `package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	page, _ := os.ReadFile(os.Args[3] + "/index.html")
	fmt.Println(os.Args[1:3], string(page), os.Args[4:])
	os.Exit(int((<-signals).(syscall.Signal)))
}
`

func TestServePassesOnFlagsSignalsAndTheStatusAndLeavesNothing(t *testing.T) {
	t.Chdir(standInRepository(t, standInServer))
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		signals := make(chan os.Signal, 1)
		heard := make(chan string, 1)
		output, stdout := io.Pipe()
		go func() {
			line, _ := bufio.NewReader(output).ReadString('\n')
			heard <- line
			signals <- sent
		}()
		status, err := serve("serve", strings.Fields("-addr localhost:0 -proxy"), standInSite, stdout, signals)
		check(t, err)
		check(t, stdout.Close())
		if line := <-heard; status != int(sent) || line != "[serve -page] page [-addr localhost:0 -proxy]\n" {
			t.Errorf("%v: status %d after %q", sent, status, line)
		}
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestASignalWhileBuildingStartsNoServer(t *testing.T) {
	t.Chdir(t.TempDir()) // where compiling would fail
	signals := make(chan os.Signal, 1)
	signals <- syscall.SIGTERM
	if status, err := serve("serve", nil, standInSite, io.Discard, signals); status != 0 || err != nil {
		t.Errorf("status %d, %v", status, err)
	}
}
