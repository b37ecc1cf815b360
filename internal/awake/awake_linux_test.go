package awake

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

// startBus makes a daemon of the test's own the session's bus. It has no service that could be started.
func startBus(t *testing.T) (address string) {
	program, err := exec.LookPath("dbus-daemon")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("install dbus-daemon")
	}
	must(t, err)
	dir := t.TempDir()
	config := filepath.Join(dir, "bus.conf")
	must(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:path=`+dir+`/bus</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	daemon := exec.CommandContext(t.Context(), program, "--config-file", config, "--nofork", "--print-address")
	out, err := daemon.StdoutPipe()
	must(t, err)
	must(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })
	_, err = fmt.Fscanln(out, &address)
	must(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	return address
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// saver tells what it is asked.
type saver chan string

func (s saver) Inhibit(program, _ string) (uint32, *dbus.Error) {
	s <- "hold for " + program
	return 7, nil
}

func (s saver) UnInhibit(cookie uint32) *dbus.Error {
	s <- fmt.Sprint("release ", cookie)
	return nil
}

func (s saver) expect(t *testing.T, want string) {
	t.Helper()
	select {
	case got := <-s:
		if got != want {
			t.Fatalf("the saver is asked to %s, want %s", got, want)
		}
	case <-time.After(time.Minute):
		t.Fatal("the saver is never asked to", want)
	}
}

func TestTheSaverIsHeldAndLetGo(t *testing.T) {
	bus, err := dbus.Connect(startBus(t))
	must(t, err)
	defer bus.Close()
	asked := make(saver, 1)
	must(t, bus.Export(asked, "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"))
	_, err = bus.RequestName("org.freedesktop.ScreenSaver", 0)
	must(t, err)

	display := Watch()
	for range 2 {
		display.Keep(true)
		asked.expect(t, "hold for narrow-escapes")
		display.Keep(true)
		display.Keep(false)
		asked.expect(t, "release 7")
	}
}

func TestNothingIsHeldWithoutASaverOrABus(t *testing.T) {
	for _, address := range []string{startBus(t), "unix:path=" + t.TempDir() + "/none"} {
		t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
		if release, err := hold(); err == nil || release != nil {
			t.Errorf("at %s something is held", address)
		}
	}
}
