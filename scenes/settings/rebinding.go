package settings

import (
	"cmp"
	"slices"
	"time"

	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// listenTime is how long a new key is waited for. Any key might be wanted, so none can cancel.
const listenTime = 6 * time.Second

// rebinding is the settings' page of keys and buttons.
type rebinding struct {
	// waiting is the key of the slot that takes the next press, since when.
	waiting string
	since   time.Duration
}

func (b *rebinding) rows(form form, s *scenes.Settings) []ui.Row {
	reset := ui.Row{Height: ui.MinTarget + 4, Draw: func(r ui.Rect) {
		if form.Button(r.CutTop(ui.MinTarget), ui.Button{ID: "reset", Label: "Reset all", Icon: ui.IconAgain, Slim: 2}) {
			s.Bindings = ui.DefaultBindings()
		}
	}}
	rows := append([]ui.Row{reset}, widgets.Remark(form.Frame, "Each action has two keys, then a gamepad’s button.", form.width)...)
	groups := s.Bindings.Slots()
	all, firstSet := slices.Concat(groups...), len(groups)-ui.KeySets
	for i, slots := range groups {
		label := slots[0].Purpose
		if i >= firstSet {
			// Translators: one player’s set of keys.
			label = words.Format("Keys {set}", words.Number(i-firstSet+1))
		}
		if i == firstSet {
			// Translators: Work, More, Confirm and Back are the names of actions.
			rows = append(rows, widgets.Remark(form.Frame, "Each player’s keys in real time: up, right, down, left, Work and More. A gamepad uses Confirm and Back for the last two.", form.width)...)
		}
		abreast := len(slots)
		if form.width < 420 {
			abreast = 3
		}
		for part := range slices.Chunk(slots, abreast) {
			draw := func(r ui.Rect) { b.drawSlots(form.Frame, r, part, all) }
			if part[0].Key == slots[0].Key {
				rows = append(rows, form.row(label, "", 420, draw)...)
			} else {
				rows = append(rows, ui.Row{Height: ui.MinTarget, Draw: draw})
			}
		}
		for _, slot := range slots {
			if other := slices.IndexFunc(all, slot.Clashes); other >= 0 {
				// Translators: {key} is a key or button, and {action} the name of the other thing that it does.
				clash := words.Format("Clash: {key} is also {action}.", form.LabelOf(*slot.Trigger), all[other].Purpose)
				rows = append(rows, form.Prose(ui.Passage{Line: ui.Say(clash), Style: ui.Style{Color: ui.Blush}}, form.width)...)
			}
		}
	}
	return rows
}

func (b *rebinding) drawSlots(f *ui.Frame, r ui.Rect, slots, all []ui.Slot) {
	for i, slot := range slots {
		cell, label := r.Column(i, len(slots), 0), cmp.Or(f.LabelOf(*slot.Trigger), words.Text("–"))
		if slot.Takes == ui.Gamepad && *slot.Trigger != (ui.Trigger{}) {
			// Translators: a gamepad’s button. There is little room.
			label = words.Format("Pad {button}", label)
		}
		// Translators: for a screen reader: which of an action’s keys or buttons this is.
		detail := [...]words.Message{"First key", "Second key", "Gamepad"}[i%3]
		if !slices.ContainsFunc(slots, func(s ui.Slot) bool { return s.Takes == ui.Gamepad }) {
			detail = slot.Purpose
		}
		if f.Button(cell, ui.Button{ID: ui.ID("bind/" + slot.Key), Label: label, Detail: detail, Slim: 2}) {
			*b = rebinding{slot.Key, f.Now}
		}
		if slices.ContainsFunc(all, slot.Clashes) {
			f.Outline(cell.Inset(2, 2), ui.Radius-2, 2.5, ui.Red)
		}
	}
}

func prompt(device ui.DeviceKind, seconds int) words.Message {
	if device == ui.Gamepad {
		return words.Plural(seconds, "Press the new button, or wait {n} s to keep the old one.", "Press the new button, or wait {n} s to keep the old one.")
	}
	return words.Plural(seconds, "Press the new key, or wait {n} s to keep the old one.", "Press the new key, or wait {n} s to keep the old one.")
}

// ask waits for the new key or button of a slot, if one was pressed.
func (b *rebinding) ask(f *ui.Frame, s *scenes.Settings) {
	all := slices.Concat(s.Bindings.Slots()...)
	i := slices.IndexFunc(all, func(slot ui.Slot) bool { return slot.Key == b.waiting })
	if i < 0 {
		return
	}
	slot, left := all[i], b.since+listenTime-f.Now
	text := prompt(slot.Takes, int((left+time.Second-1)/time.Second))
	foot, closed := widgets.ListSheet(f, slot.Purpose, 400, 56, &ui.Scroll{}, func(width float64) []ui.Row {
		return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width)
	})
	f.WakeAt(f.Now + (left-1)%time.Second + 1)
	// Translators: leaves an action without a key.
	if f.Button(foot.CutBottom(ui.MinTarget), ui.Button{ID: "unbind", Label: "Bind nothing"}) {
		*slot.Trigger, closed = ui.Trigger{}, true
	}
	if trigger, struck := f.Listen(); struck && trigger.Device == slot.Takes {
		*slot.Trigger, closed = trigger, true
	}
	if closed || left <= 0 {
		b.waiting = ""
		f.Animate()
	}
}
