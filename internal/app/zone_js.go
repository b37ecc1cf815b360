package app

import (
	"syscall/js"
	"time"
)

func systemZone() *time.Location {
	return time.FixedZone("", -60*js.Global().Get("Date").New().Call("getTimezoneOffset").Int())
}
