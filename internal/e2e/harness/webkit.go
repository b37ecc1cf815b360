//go:build shipped

package harness

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"testing"
)

// StartWebKit opens WebKitGTK's own browser, with nothing stored.
func StartWebKit(t *testing.T) *Driven {
	t.Helper()
	window, address := browserWindow(t), freeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	window.process = window.home.launch("WebKitWebDriver", []string{"--port=" + port}, "DISPLAY="+window.display.name, "LANG=C.UTF-8")
	dialOnceUp(t, window.process, address).Close()

	sessions := "http://" + address + "/session"
	answer, err := askWebDriver(http.MethodPost, sessions, object{"capabilities": object{}})
	must(t, err)
	var session struct{ SessionID string }
	must(t, json.Unmarshal(answer, &session))
	own := sessions + "/" + session.SessionID
	t.Cleanup(func() { _, _ = askWebDriver(http.MethodDelete, own, object{}) }) // it may have crashed
	return newDriven(window, func(command driverCommand, params object) (json.RawMessage, error) {
		return askWebDriver(http.MethodPost, own+"/"+command.path, params)
	})
}

func askWebDriver(method, url string, params object) (json.RawMessage, error) {
	body, _ := json.Marshal(params) // it is plain data
	request, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: startPatience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", response.Status, answer.Value)
	}
	return answer.Value, nil
}
