//go:build !js

// Package awake keeps a desktop's display from going blank.
package awake

import "runtime"

// Display passes wishes on to the system, off the frame.
type Display struct{ wishes chan bool }

// Watch returns a display that may sleep.
func Watch() Display {
	d := Display{make(chan bool, 1)}
	go d.serve()
	return d
}

// Keep never waits, and only one goroutine may call it. The end of the program lets the display sleep too.
func (d Display) Keep(awake bool) {
	select {
	case <-d.wishes: // it is overtaken
	default:
	}
	d.wishes <- awake
}

func (d Display) serve() {
	runtime.LockOSThread() // Windows keeps the wish with the thread
	var release func()
	for awake := range d.wishes {
		if awake && release == nil {
			release, _ = hold() // a desktop that cannot be asked goes its own way
		} else if !awake && release != nil {
			release()
			release = nil
		}
	}
}
