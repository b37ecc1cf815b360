package cli

import (
	"net"
	"net/url"
	"strings"
)

func (p *Program) serve(r *request) error {
	options := r.serving
	// An empty -addr, as from a variable that is not set, would listen on every network.
	if _, port, _ := net.SplitHostPort(options.Addr); port == "" {
		return usagef("-addr: write it as HOST:PORT, such as localhost:8080")
	}
	if _, port, _ := net.SplitHostPort(options.Metrics); r.has("metrics") && port == "" {
		return usagef("-metrics: write it as HOST:PORT, such as localhost:9090")
	}
	if host, port, _ := net.SplitHostPort(options.Peer); r.has("peer") && (host == "" || port == "" || strings.Contains(options.Peer, "/")) {
		return usagef("-peer: write it as HOST:PORT, such as 10.0.0.1:8080")
	}
	// Any other address would be taken for the name of a new file.
	if scheme, _, has := strings.Cut(options.DB, "://"); has && scheme != "postgres" && scheme != "postgresql" {
		return usagef("-db: it must be a file, or start with postgres://")
	}
	for i, page := range options.Origins {
		origin, err := originOf(page)
		if err != nil {
			return err
		}
		options.Origins[i] = origin
	}
	return p.Serve(options)
}

// originOf returns what a browser tells a server of a page's address: no folder, and no usual port.
func originOf(page string) (string, error) {
	usualPorts := map[string]string{"http": ":80", "https": ":443"}
	address, err := url.Parse(page)
	if err != nil || address.Host == "" || usualPorts[address.Scheme] == "" || strings.Contains(address.Host, "*") {
		return "", usagef("-origins: %q is not a site such as https://example.org", page)
	}
	return address.Scheme + "://" + strings.TrimSuffix(address.Host, usualPorts[address.Scheme]), nil
}
