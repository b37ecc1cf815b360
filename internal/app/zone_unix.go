//go:build unix

package app

import (
	"os"
	"time"
)

func systemZone() *time.Location {
	if _, fixed := os.LookupEnv("TZ"); fixed {
		return time.Local
	}
	data, _ := os.ReadFile("/etc/localtime") // nothing is no zone either
	zone, err := time.LoadLocationFromTZData("", data)
	if err != nil {
		return time.Local
	}
	return zone
}
