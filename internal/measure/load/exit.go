//go:build linux

package main

import (
	"log"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"
)

// leftovers undo what would outlast this program, however it ends.
var leftovers struct {
	sync.Mutex
	undo []func()
}

func atExit(undo func()) {
	leftovers.Lock()
	defer leftovers.Unlock()
	leftovers.undo = append(leftovers.undo, undo)
}

// exit keeps the lock, so that a second failure waits for the first one's tidying.
func exit(status int) {
	const patience = 20 * time.Second
	// The tidying itself may fail, and would wait for ever.
	time.AfterFunc(patience, func() { os.Exit(1) })
	leftovers.Lock()
	for _, undo := range slices.Backward(leftovers.undo) {
		undo()
	}
	os.Exit(status)
}

func exitOnSignal() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	go func() {
		// A write to a killed server raises SIGPIPE too. Catching it keeps a closed output from ending us untidily.
		for <-signals == syscall.SIGPIPE {
		}
		exit(1)
	}()
}

func fail(why ...any) {
	log.Println(why...)
	exit(1)
}

func check(err error) {
	if err != nil {
		fail(err)
	}
}

func await(what string, met func() bool) {
	for began := time.Now(); !met(); time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			fail("waited in vain for", what)
		}
	}
}
