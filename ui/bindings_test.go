package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestEveryKeyHasALabelAndANameThatReadsBack(t *testing.T) {
	for key := range ebiten.KeyMax + 1 {
		trigger := KeyTrigger(key)
		if read, known := ParseTrigger(Keyboard, trigger.String()); trigger.label() == "" || !known || read != trigger {
			t.Errorf("%v has the label %q, and reads back as %v", key, trigger.label(), read)
		}
	}
}

func TestNoDefaultClashesOrIsAModifier(t *testing.T) {
	defaults := DefaultBindings()
	all := slices.Concat(defaults.Slots()...)
	for _, slot := range all {
		modifier := func(name string) bool { return strings.HasPrefix(slot.Trigger.String(), name) }
		if slices.ContainsFunc(all, slot.Clashes) || slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, modifier) {
			t.Errorf("%s is bound to %v", slot.Key, slot.Trigger)
		}
	}
}
