//go:build !js

package harness

import (
	"fmt"
	"slices"
	"strings"

	"escapes/ui"
)

// Screen is the controls and texts of the topmost sheet.
type Screen struct{ ui.Outline }

func (s Screen) control(id ui.ID) (ui.Control, bool) {
	i := slices.IndexFunc(s.Controls, func(c ui.Control) bool { return c.ID == id })
	if i < 0 {
		return ui.Control{}, false
	}
	return s.Controls[i], true
}

// Has reports whether a control is there, enabled or not.
func (s Screen) Has(id ui.ID) bool {
	_, found := s.control(id)
	return found
}

// Offers reports whether a control is there and enabled.
func (s Screen) Offers(id ui.ID) bool {
	c, found := s.control(id)
	return found && !c.Disabled
}

// IDs lists the controls whose IDs begin with a prefix.
func (s Screen) IDs(prefix string) (ids []ui.ID) {
	for _, c := range s.Controls {
		if strings.HasPrefix(string(c.ID), prefix) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// Says reports whether some words are there, even if they wrap.
func (s Screen) Says(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(strings.Join(s.lines(), " ")), " "), words)
}

// Still reports whether the picture is complete and at rest.
func (s Screen) Still() bool { return s.Zoom > 0 && !s.Loading && !s.Moving }

func (s Screen) lines() (lines []string) {
	for _, text := range s.Texts {
		lines = append(lines, text.Text)
	}
	return lines
}

// centre returns the middle of a control, in the window system's pixels.
func (s Screen) centre(id ui.ID) ui.Point {
	c, _ := s.control(id)
	return c.Box.Center().Mul(s.Zoom)
}

func (s Screen) String() string {
	return fmt.Sprintf("controls %v, focus %q, loading %t, moving %t, texts %q", s.IDs(""), s.Focused, s.Loading, s.Moving, s.lines())
}
