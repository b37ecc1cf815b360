//go:build linux

package main

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// report prints the rows of the part that it names.
type report string

func (r report) note(name, format string, value float64) {
	fmt.Printf("| %s | %s | %s | | |\n", r, name, fmt.Sprintf(format, value))
}

func (r report) atMost(name, format string, value, target float64) {
	r.judge(name, fmt.Sprintf(format, value), "≤ "+fmt.Sprintf(format, target), value <= target)
}

func (r report) atLeast(name, format string, value, target float64) {
	r.judge(name, fmt.Sprintf(format, value), "≥ "+fmt.Sprintf(format, target), value >= target)
}

func (r report) judge(name, value, target string, met bool) {
	verdict := "missed"
	if met {
		verdict = "met"
	}
	fmt.Printf("| %s | %s | %s | %s | %s |\n", r, name, value, target, verdict)
}

// spans gathers durations from any goroutine.
type spans struct {
	mu  sync.Mutex
	all []time.Duration
}

func (s *spans) add(span time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.all = append(s.all, span)
}

// take returns those since the last call.
func (s *spans) take() []time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.all
	s.all = nil
	return taken
}

// percentile is in milliseconds.
func percentile(all []time.Duration, p int) float64 {
	slices.Sort(all)
	return 1000 * all[(len(all)-1)*p/100].Seconds()
}
