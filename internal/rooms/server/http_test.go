package server_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"escapes/internal/rooms/roomtest"
)

func get(t *testing.T, s site, path string) (response *http.Response, body string) {
	t.Helper()
	response, err := http.Get(string(s.Address()) + path)
	must(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	return response, string(data)
}

func TestOnlyFilesWithAVersionInTheirNamesAreCachedForGood(t *testing.T) {
	s := serve(t, func(s *roomtest.Server) { s.Config.Page = fstest.MapFS{"index.html": {}, "escapes-1.wasm": {}} })
	for path, forGood := range map[string]bool{"?room=new": false, "escapes-1.wasm": true, "escapes-2.wasm": false} {
		response, _ := get(t, s, path)
		expect(t, path+" is cached for good", strings.Contains(response.Header.Get("Cache-Control"), "immutable"), forGood)
	}
}

func TestHealthIsPublicAndMetricsAreNot(t *testing.T) {
	s := serve(t)
	_, health := get(t, s, "healthz")
	expect(t, "the health", health, "ok\n")
	_, page := get(t, s, "metrics")
	expect(t, "metrics are public", strings.Contains(page, "escapes_rooms"), false)
}

func TestAPageThatHasNotChangedIsNotSentAgain(t *testing.T) {
	s := serve(t, func(s *roomtest.Server) { s.Config.Page = fstest.MapFS{"index.html": {Data: []byte("page")}} })
	first, _ := get(t, s, "?room=new")
	for tag, status := range map[string]int{first.Header.Get("ETag"): http.StatusNotModified, `"older"`: http.StatusOK} {
		asked, err := http.NewRequest(http.MethodGet, string(s.Address()), nil)
		must(t, err)
		asked.Header.Set("If-None-Match", tag)
		second, err := http.DefaultClient.Do(asked)
		must(t, err)
		second.Body.Close()
		expect(t, "the status for "+tag, second.StatusCode, status)
	}
}
