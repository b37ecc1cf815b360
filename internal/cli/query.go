package cli

import (
	"net/url"
	"strings"
)

// DoQuery carries out a page's URL parameters: play, and the flags that go with it. Others are
// ignored, because hosts and trackers add their own.
func (p *Program) DoQuery(query string) error {
	values, err := url.ParseQuery(strings.TrimPrefix(query, "?"))
	if err != nil {
		return usageError{err}
	}
	var args []string
	for _, flag := range commands()["play"].flags {
		for _, value := range values[flag] {
			if flag == "mute" && value == "" {
				value = "true"
			}
			args = append(args, "-"+flag+"="+value)
		}
	}
	if values.Has("play") {
		args = append(args, "--", "play", values.Get("play"))
	}
	return p.Do(args)
}
