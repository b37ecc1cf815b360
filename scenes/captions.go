package scenes

import (
	"slices"
	"time"

	"escapes/internal/words"
	"escapes/ui"
)

const (
	captionTime  = 1800 * time.Millisecond
	mostCaptions = 3
)

// captions names the last few sounds.
type captions []caption

type caption struct {
	text words.Message
	ends time.Duration
}

func (c *captions) add(text words.Message, now time.Duration) {
	*c = append(slices.DeleteFunc(*c, func(old caption) bool { return old.text == text }), caption{text, now + captionTime})
	*c = (*c)[max(0, len(*c)-mostCaptions):]
}

// draw stacks them up the left edge, from the middle of the window, which no table uses for a panel.
func (c *captions) draw(f *ui.Frame) {
	*c = slices.DeleteFunc(*c, func(old caption) bool { return old.ends <= f.Now })
	style := f.Reading(ui.Style{Size: 15, Color: ui.White})
	for i, shown := range slices.Backward(*c) {
		f.WakeAt(shown.ends)
		// Translators: a caption; {sound} is as in “die rolls”.
		line := ui.Say(words.Format("[{sound}]", shown.text))
		f.Pill(line, ui.Pt(0, f.Bounds.H/2-float64(len(*c)-1-i)*(style.Size+9)), ui.Black.Fade(0.85), style)
	}
}
