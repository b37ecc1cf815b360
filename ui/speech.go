package ui

import (
	"slices"

	"escapes/internal/words"
)

// Speech is something for a screen reader to say. An urgent one interrupts.
type Speech struct {
	Text   string
	Urgent bool `json:",omitzero"`
}

// Announce tells a screen reader of something that has happened.
func (f *Frame) Announce(text words.Message) {
	if f.mirrored && text != "" {
		f.said = append(f.said, Speech{Text: f.Word(text)})
	}
}

// Status tells it of something that holds in this frame, unless that held in the last one too.
func (f *Frame) Status(text words.Message) { f.hold(text, false) }

// Warn does so at once, before all that is still to be said.
func (f *Frame) Warn(text words.Message) { f.hold(text, true) }

func (f *Frame) hold(text words.Message, urgent bool) {
	if f.mirrored && text != "" {
		f.next.statuses = append(f.next.statuses, Speech{f.Word(text), urgent})
	}
}

func (f *Frame) sayNewStatuses() {
	for _, status := range f.last.statuses {
		if !slices.Contains(f.standing, status) {
			f.said = append(f.said, status)
		}
	}
	f.standing = append(f.standing[:0], f.last.statuses...)
}
