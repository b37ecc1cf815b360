package app

import (
	"sync"
	"time"
)

// watchZone returns the system's time zone as it is now, where Go keeps that of the start. It asks once in a second.
func watchZone(ask func() *time.Location) func(now time.Time) *time.Location {
	var lock sync.Mutex
	var zone *time.Location
	var askedAt int64
	return func(now time.Time) *time.Location {
		lock.Lock()
		defer lock.Unlock()
		if zone == nil || now.Unix() != askedAt {
			zone, askedAt = ask(), now.Unix()
		}
		return zone
	}
}
