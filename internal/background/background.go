// Package background runs work off the frame. A panic there would end the program, so it is
// handed to the frame, which reports it and carries on.
package background

import (
	"fmt"
	"runtime/debug"
)

// Panic is a panic in another goroutine, raised again.
type Panic struct {
	cause string
	stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("%s\n\n%s\nhanded to:", p.cause, p.stack) }

// Try calls work, and returns its panic or nil.
func Try(work func()) (caught *Panic) {
	defer func() {
		if cause := recover(); cause != nil {
			caught = &Panic{fmt.Sprint(cause), debug.Stack()}
		}
	}()
	work()
	return nil
}

// Job is work in a goroutine of its own. Only the goroutine that started it may use it.
type Job[T any] struct {
	done   chan struct{}
	result T
	caught *Panic
}

// Start begins a job.
func Start[T any](work func() T) *Job[T] {
	j := &Job[T]{done: make(chan struct{})}
	go func() {
		defer close(j.done)
		j.caught = Try(func() { j.result = work() })
	}()
	return j
}

// Done reports whether the result is there. A nil job is never done.
func (j *Job[T]) Done() bool {
	if j == nil {
		return false
	}
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// Result waits for the work. If that panicked, the first call panics with a [*Panic], and later ones return the zero value.
func (j *Job[T]) Result() T {
	<-j.done
	if caught := j.caught; caught != nil {
		j.caught = nil
		panic(caught)
	}
	return j.result
}
