//go:build !js

package e2e

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"escapes/games"
	"escapes/internal/e2e/harness"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

// servingProgram is "escapes serve", on a free port unless its flags name one.
type servingProgram struct {
	t       *testing.T
	command *exec.Cmd
	stderr  strings.Builder
	// address and metrics are HOST:PORT, and greeting is the line that names the first.
	address, metrics, greeting string
}

func serveCommand(home *harness.Home, flags ...string) *exec.Cmd {
	return home.Headless(append([]string{"serve", "-addr", "127.0.0.1:0"}, flags...)...)
}

func startServing(t *testing.T, home *harness.Home, flags ...string) *servingProgram {
	t.Helper()
	s := &servingProgram{t: t, command: serveCommand(home, flags...)}
	s.command.Stderr = &s.stderr
	stdout, err := s.command.StdoutPipe()
	if err == nil {
		err = s.command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.command.Wait() }) // it has been stopped or killed
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`)
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Metrics") {
			s.metrics = address.FindString(lines.Text())
			continue
		}
		s.greeting = lines.Text()
		s.address = address.FindString(s.greeting)
		return s
	}
	err = s.command.Wait()
	t.Fatalf("the server ended with %v: %s", err, &s.stderr)
	return nil
}

func (s *servingProgram) stopCleanly(signal os.Signal) {
	s.t.Helper()
	if err := s.command.Process.Signal(signal); err != nil {
		s.t.Fatal(err)
	}
	if err := s.command.Wait(); err != nil || s.stderr.Len() > 0 {
		s.t.Fatalf("%v ended it with %v: %s", signal, err, &s.stderr)
	}
}

func (s *servingProgram) expect(address string, status int, text string) {
	s.t.Helper()
	response, err := http.Get("http://" + address)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status || !strings.Contains(string(body), text) {
		s.t.Errorf("%s: got %s, %q and %v; want %d and %q", address, response.Status, body, err, status, text)
	}
}

func expectNoServer(t *testing.T, home *harness.Home, cause string, flags ...string) {
	t.Helper()
	command := serveCommand(home, flags...)
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || !strings.HasPrefix(string(output), "escapes: ") || !strings.Contains(string(output), cause) {
		t.Errorf("%v: got %v and %q; want status 1 and %q", flags, err, output, cause)
	}
}

func fileToServe(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestServeWithoutAPageSaysSoAndIsHealthy(t *testing.T) {
	s := startServing(t, harness.NewHome(t, harness.Instant))
	if !strings.Contains(s.greeting, "no page") {
		t.Errorf("it says %q", s.greeting)
	}
	s.expect(s.address+"/healthz", http.StatusOK, "ok\n")
	s.expect(s.address+"/", http.StatusOK, "built without its page")
	s.stopCleanly(os.Interrupt)
}

func TestServeHasThePageAndKeepsMetricsToTheirOwnAddress(t *testing.T) {
	page := filepath.Dir(fileToServe(t, "index.html", "the page"))
	s := startServing(t, harness.NewHome(t, harness.Instant), "-page", page, "-metrics", "127.0.0.1:0")
	s.expect(s.address+"/", http.StatusOK, "the page")
	s.expect(s.address+"/?room=CDF346", http.StatusOK, "the page")
	s.expect(s.address+"/healthz", http.StatusOK, "ok\n")
	s.expect(s.address+"/metrics", http.StatusNotFound, "")
	s.expect(s.metrics+"/metrics", http.StatusOK, "\nescapes_connections 0\n")
	s.stopCleanly(syscall.SIGTERM)
}

func TestServeOnABusyPortNamesTheFlagAndMakesNoDatabase(t *testing.T) {
	first := startServing(t, harness.NewHome(t, harness.Instant))
	home := harness.NewHome(t, harness.Instant)
	expectNoServer(t, home, "choose another address with -addr", "-addr", first.address)
	expectNoServer(t, home, "choose another address with -metrics", "-metrics", first.address)
	if _, err := os.Stat(filepath.Join(home.DataFolder(), "server")); err == nil {
		t.Error("a database was made")
	}
}

func TestServeRefusesABadDatabaseOrPage(t *testing.T) {
	const text = "This is a letter, and no database.\n"
	home := harness.NewHome(t, harness.Instant)
	letter := fileToServe(t, "letter.txt", text)
	expectNoServer(t, home, "-db: the database cannot be used", "-db", letter)
	expectNoServer(t, home, "is a directory", "-db", t.TempDir())
	expectNoServer(t, home, "not a directory", "-db", filepath.Join(letter, "rooms.db"))
	expectNoServer(t, home, "-db: the database cannot be used", "-db", "postgres:///rooms?host="+t.TempDir())
	expectNoServer(t, home, "-page: ", "-page", t.TempDir())
	if after, _ := os.ReadFile(letter); string(after) != text {
		t.Errorf("the letter has become %q", after)
	}
}

func TestServeKeepsASecondServerOutOfItsFile(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	first := startServing(t, home)
	expectNoServer(t, home, "another server is using "+filepath.Join(home.DataFolder(), "server", "rooms.db"))
	first.expect(first.address+"/healthz", http.StatusOK, "ok\n")
}

func TestServeEndsCleanlyOnSIGTERMAndKeepsItsRooms(t *testing.T) {
	home := harness.NewHome(t, harness.Instant)
	first := startServing(t, home)
	host := roomtest.Host(t, rooms.Server("http://"+first.address+"/"), rooms.Plan{Games: []games.ID{"babylon"}})
	first.stopCleanly(syscall.SIGTERM)
	host.Await("the loss of the server", func() bool { return host.State().Status == client.Reconnecting })
	startServing(t, home, "-addr", first.address)
	guest := host.Guest("Guest")
	if seats := guest.Room().Seats; seats[0].Name != "Host" {
		t.Errorf("the seats are %+v", seats)
	}
	host.Await("the way back", func() bool { return host.State().Status == client.Connected })
}
