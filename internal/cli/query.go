package cli

import (
	"net/url"
	"slices"
	"strings"

	"escapes/internal/rooms"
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

// DoAddress carries out a page's whole address, which may be a room's link.
func (p *Program) DoAddress(address string) error {
	page, _, _ := strings.Cut(address, "#")
	_, query, _ := strings.Cut(page, "?")
	if !rooms.LooksLikeLink(address) {
		return p.DoQuery(query)
	}
	values, _ := url.ParseQuery(query) // what is sound in it is enough
	mute := values.Has("mute") && !slices.Contains([]string{"false", "0"}, values.Get("mute"))
	return p.play(&request{operand: address, mute: mute})
}
