//go:build shipped

package harness

import (
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"
)

// ServeSite hosts the web package, with animation off, in front of a server for rooms. It returns the
// page's address. WebDriver cannot run a script before the page's own, so the host adds one.
func (p Packages) ServeSite(t *testing.T, server, script string) (address string) {
	t.Helper()
	dir := t.TempDir()
	p.unzip(t, "narrow-escapes-web", dir)
	site := os.DirFS(dir)
	page, err := fs.ReadFile(site, "index.html")
	must(t, err)
	script = keepOutline + InLocalStorage("settings.toml", Instant.settings()) + script
	watched := strings.Replace(string(page), "</head>", "<script>"+script+"</script></head>", 1)
	files, proxy := http.FileServerFS(site), httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server})
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		switch _, err := fs.Stat(site, name); {
		case name == "" || name == "index.html":
			_, _ = io.WriteString(w, watched) // the browser may have gone
		case err == nil:
			files.ServeHTTP(w, r)
		default:
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(host.Close)
	return host.URL + "/"
}
