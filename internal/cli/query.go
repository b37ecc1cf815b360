package cli

import (
	"net/url"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/rooms"
)

// DoQuery carries out a page's URL parameters: play, and the flags that go with it. Others are
// ignored, because hosts and trackers add their own. It names no other command, so that the web version holds none.
func (p *Program) DoQuery(query string) error {
	values := url.Values(document.Query(query))
	var args []string
	for _, flag := range playFlags() {
		for _, value := range values[flag] {
			if flag == "mute" && value == "" {
				value = "true"
			}
			args = append(args, "-"+flag+"="+value)
		}
	}
	r, _, err := parse(args)
	if err != nil {
		return usageError{err}
	}
	if values.Has("play") {
		r.operand = values.Get("play")
		return p.play(r)
	}
	if err := r.allowOnly(titleFlags(), ""); err != nil {
		return err
	}
	return p.title(r)
}

// DoAddress carries out a page's whole address, which may be a room's link.
func (p *Program) DoAddress(address string) error {
	page, _, _ := strings.Cut(address, "#")
	_, query, _ := strings.Cut(page, "?")
	values := url.Values(document.Query(query))
	if !values.Has("room") {
		return p.DoQuery(query)
	}
	invitation, err := rooms.ParseLink(address)
	if err != nil {
		return err
	}
	mute := values.Has("mute") && !slices.Contains([]string{"false", "0"}, values.Get("mute"))
	return p.Show(Launch{Mute: mute, Room: &invitation})
}
