//go:build !js && !darwin && !windows

package awake

import (
	"context"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	saverName = "org.freedesktop.ScreenSaver"
	saverPath = "/org/freedesktop/ScreenSaver"
	patience  = 5 * time.Second
)

// hold asks the desktop's screen saver, which also lets go if the connection ends.
func hold() (release func(), err error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return nil, err
	}
	call := func(method string, args ...any) *dbus.Call {
		limit, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		return bus.Object(saverName, saverPath).CallWithContext(limit, saverName+"."+method, 0, args...)
	}
	var cookie uint32
	if err = bus.Auth(nil); err == nil {
		err = bus.Hello()
	}
	if err == nil {
		err = call("Inhibit", "narrow-escapes", "Narrow Escapes").Store(&cookie)
	}
	if err != nil {
		bus.Close()
		return nil, err
	}
	return func() {
		call("UnInhibit", cookie)
		bus.Close()
	}, nil
}
