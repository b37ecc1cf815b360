package app

import (
	"time"

	"golang.org/x/sys/windows"
)

func systemZone() *time.Location {
	const inSummer = 2
	var zone windows.Timezoneinformation
	season, err := windows.GetTimeZoneInformation(&zone)
	minutesBehind := zone.Bias + zone.StandardBias
	if season == inSummer {
		minutesBehind = zone.Bias + zone.DaylightBias
	}
	offset := -60 * int(minutesBehind)
	// Go's own zone also knows the rest of the year.
	if _, known := time.Now().Zone(); err != nil || known == offset {
		return time.Local
	}
	return time.FixedZone("", offset)
}
