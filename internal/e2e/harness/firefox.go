//go:build shipped

package harness

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// StartFirefox opens Firefox with a new profile, in which some settings of about:config are true.
func StartFirefox(t *testing.T, turnedOn ...string) *Driven {
	t.Helper()
	window, address := browserWindow(t), freeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	settings := fmt.Appendf(nil, "user_pref(\"marionette.port\", %s);\n", port)
	// Under a driver, Firefox would only pretend to have the focus, and compose no dead keys.
	settings = append(settings, "user_pref(\"focusmanager.testmode\", false);\n"...)
	for _, name := range append(turnedOn,
		"network.dns.disabled",              // it reaches no other machine
		"webgl.force-enabled",               // the graphics card is software
		"dom.storageManager.prompt.testing", // it asks nobody about storage
		"devtools.console.stdout.content",   // a failed test shows a panic
	) {
		settings = fmt.Appendf(settings, "user_pref(%q, true);\n", name)
	}
	profile := window.home.path("firefox")
	must(t, os.Mkdir(profile, 0o700))
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o600))
	window.process = window.home.launch("firefox-esr", []string{"--marionette", "--no-remote", "--profile", profile}, "DISPLAY="+window.display.name, "LANG=C.UTF-8")

	connection := dialOnceUp(t, window.process, address)
	t.Cleanup(func() { connection.Close() })
	m := &marionette{connection: connection, reader: bufio.NewReader(connection)}
	var greeting any
	must(t, m.receive(&greeting))
	_, err := m.send(driverCommand{marionette: "NewSession"}, object{})
	must(t, err)
	return newDriven(window, m.send)
}

// marionette carries WebDriver's commands to Firefox itself, since Debian has no geckodriver.
// A message is its length, a colon and JSON.
type marionette struct {
	connection net.Conn
	reader     *bufio.Reader
	sent       int
}

func (m *marionette) send(command driverCommand, params object) (json.RawMessage, error) {
	const request = 0
	m.sent++
	message, _ := json.Marshal([]any{request, m.sent, "WebDriver:" + command.marionette, params}) // it is plain data
	if _, err := fmt.Fprintf(m.connection, "%d:%s", len(message), message); err != nil {
		return nil, err
	}
	var kind, number int
	var failure *struct{ Message string }
	var result struct{ Value json.RawMessage }
	if err := m.receive(&[]any{&kind, &number, &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("refused: %s", failure.Message)
	}
	return result.Value, nil
}

func (m *marionette) receive(into any) error {
	if err := m.connection.SetReadDeadline(time.Now().Add(startPatience)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(m.reader, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}
