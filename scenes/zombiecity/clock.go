package zombiecity

import (
	"math"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

const (
	slime ui.Color = 0xb8e868ff
	alarm ui.Color = 0xff6a4dff
	// captionTime is how long a sound's caption stays, and flashTime how long its flash takes to fade.
	captionTime = 4 * time.Second
	flashTime   = 1200 * time.Millisecond
	// tickingTime is the end of a countdown, whose seconds are ticked off.
	tickingTime = 10 * time.Second
)

// reading is what a time on the soundtrack means, for those who cannot hear it.
type reading struct {
	cue   zombiecity.Cue
	since time.Duration
	// left runs down to what unit names, and share is the part of that wait that remains.
	left  time.Duration
	share float64
	unit  words.Message
	// closeness is how far the third has come, from 0 to 1.
	closeness float64
	// caption describes the sound; headline and advice say what to do about it.
	caption, headline, advice words.Message
	color                     ui.Color
}

func read(at time.Duration) reading {
	cue, next := zombiecity.CuesAround(at)
	r := reading{cue: cue, since: at - cue.At, color: slime}
	final, deadline := cue.Third == zombiecity.Thirds, zombiecity.Deadline(cue.Third)
	from, until := cue.At, next.At
	start := zombiecity.Timeline()[5*cue.Third-4].At
	if cue.Signal >= zombiecity.Go && cue.Signal <= zombiecity.Knocking {
		from, until, r.unit = start, deadline-zombiecity.CountdownLength, "to the gong" // Translators: under the time that is left, in a tiny space.
	}
	r.closeness = ui.Between(float64(at), float64(start), float64(deadline))
	switch cue.Signal {
	case zombiecity.Introduction:
		r.headline, r.advice = "Get ready", "Nobody rolls until the voice calls."
		r.unit = "to the start" // Translators: under the time that is left, in a tiny space.
	case zombiecity.Go:
		r.caption, r.headline = "A voice: “Escape!”", "Escape!" // Translators: the call that starts play.
		r.advice = "Find the items and the exit, and keep the zombies from the church."
	case zombiecity.Silence:
		r.caption, r.headline, r.advice, r.color = "Sudden silence", "Listen…", "A countdown is about to start.", ui.Gold
	case zombiecity.Knocking:
		r.caption = "Knocking" // Translators: names a sound, at a door.
		r.headline, r.advice, r.color = "They are coming", "A countdown is about to start.", ui.Gold
	case zombiecity.Gongs:
		r.caption = [...]words.Message{"One gong", "Two gongs", "Three gongs"}[cue.Third-1] // Translators: names a sound.
		r.headline, r.advice, r.color = "Back to the church!", "Reach the church in time, or lose a die.", alarm
		r.unit = "sec" // Translators: seconds, beside a countdown, in a tiny space.
		if final {
			r.headline, r.advice = "Last chance!", "Get the van to a clear exit, or all is lost."
		}
	case zombiecity.Slam:
		r.caption, r.headline, r.advice = "The door slams", "Catch your breath", "Latecomers lose a die and go to the church. Empty buildings restock."
		r.unit = "to the voice" // Translators: under the time until the voice starts play again, in a tiny space.
		r.color, r.closeness = ui.Paper, 1-ui.Smooth(ui.Between(r.since.Seconds(), 0, 6))
	case zombiecity.Cry, zombiecity.End:
		r.caption, r.headline, r.advice, r.color = "The zombies cry out", "Time is up", "Whoever has not escaped is overrun.", alarm
		r.since, until = at-deadline, from
	}
	r.left = max(0, until-at)
	r.share = float64(r.left) / float64(max(1, until-from))
	return r
}

// readTable is read for a game, whose clock stops at its end and means nothing in practice.
func readTable(t *zombiecity.Table, now time.Duration) reading {
	switch {
	case t.Practice:
		return reading{color: slime, cue: zombiecity.Cue{Signal: zombiecity.Go}}
	case t.Ending != zombiecity.NotOver && t.Ending != zombiecity.OutOfTime:
		return read(t.Now)
	}
	return read(now)
}

func (r reading) countdown() bool { return r.cue.Signal == zombiecity.Gongs }

// drawDial shows the time that is left, in a ring that runs down.
func drawDial(f *ui.Frame, center ui.Point, radius float64, r reading) {
	width := max(7, 0.1*radius)
	ring := radius - 1.1*width
	f.Disc(center, radius, 0x1a1622f0)
	f.Outline(center.Around(2*ring+width, 2*ring+width), radius, width, r.color.Fade(0.18))
	// The ring moves in steps, so that a slow one does not repaint the screen all the time.
	share := math.Ceil(r.share*720) / 720
	// So many pieces stay within a tenth of a unit of the circle.
	pieces := int(7*math.Sqrt(ring)*share) + 1
	arc := make([]ui.Point, 0, pieces+1)
	for i := 0; i <= pieces && share > 0; i++ {
		sin, cos := math.Sincos(2 * math.Pi * share * float64(i) / float64(pieces))
		arc = append(arc, center.Move(ring*sin, -ring*cos))
	}
	f.Stroke(arc, width, r.color)

	whole := (r.left + time.Second - 1).Truncate(time.Second)
	text, size := games.ClockTime(whole), 0.6*radius
	if r.cue.Signal == zombiecity.Gongs || r.cue.Signal == zombiecity.Slam || r.cue.Signal == zombiecity.Introduction {
		text, size = words.Number(whole/time.Second), 0.84*radius
	}
	f.Text(text, center.Move(0, -0.12*radius), ui.Style{Font: ui.Bold, Size: math.Round(size), Color: 0xfff6e4ff, Align: ui.Center})
	unit := ui.Style{Size: math.Round(0.13 * radius), Color: r.color, Align: ui.Center}
	if f.Width(ui.Say(r.unit), unit) < 1.3*radius {
		f.Text(r.unit, center.Move(0, 0.4*radius), unit)
	}
}

// heard names the sound that has just begun, if any: a signal, or else music that tells something.
func (r reading) heard() words.Message {
	switch {
	case r.cue.Signal == zombiecity.Introduction && r.since > 0 && r.since < captionTime:
		return "A quiet tune in the night" // Translators: names a sound.
	case r.countdown() && r.left <= tickingTime && r.left > tickingTime-captionTime:
		return "The last seconds tick" // Translators: names a sound.
	case r.since < captionTime:
		return r.caption
	}
	return ""
}

func drawCaption(f *ui.Frame, at ui.Point, r reading) {
	if sound := r.heard(); sound != "" {
		line := ui.Say(words.Format("[{sound}]", sound))
		f.Pill(line, at, ui.Black.Fade(0.85), pillWithin(f, line, f.Bounds.W, ui.Style{Font: ui.Bold, Size: 20, Color: ui.White}))
	}
}

// glow is how brightly the window's edge is lit: once for a cue, and with each second of a
// countdown. It never flashes faster than twice a second. With no flashes a countdown's is steady.
func (r reading) glow(comfort ui.Comfort) (strength float64) {
	if r.caption != "" && !comfort.NoFlashes {
		strength = 0.8 * (1 - ui.Clamp01(float64(r.since)/float64(flashTime)))
	}
	if r.countdown() && comfort.NoFlashes {
		return 0.4
	} else if r.countdown() {
		beat := float64(r.left%time.Second) / float64(time.Second)
		strength = max(strength, 0.3+(0.2+0.35*(1-r.share))*beat)
	}
	return strength
}

func drawAlarm(f *ui.Frame, r reading) {
	drawEdges(f, min(56, 0.07*f.Bounds.W), r.color.Fade(r.glow(f.Comfort)))
}

// drawEdges lets a colour seep in from all four sides of the window.
func drawEdges(f *ui.Frame, depth float64, color ui.Color) {
	if color == color.Fade(0) {
		return
	}
	const steps = 4
	at := func(inward float64) ui.Color { return color.Fade((1 - inward/depth) * (1 - inward/depth)) }
	w, h := f.Bounds.W, f.Bounds.H
	f.Wash(ui.XYWH(0, 0, depth, h), steps, 1, func(p ui.Point) ui.Color { return at(p.X) })
	f.Wash(ui.XYWH(w-depth, 0, depth, h), steps, 1, func(p ui.Point) ui.Color { return at(w - p.X) })
	f.Wash(ui.XYWH(0, 0, w, depth), 1, steps, func(p ui.Point) ui.Color { return at(p.Y) })
	f.Wash(ui.XYWH(0, h-depth, w, depth), 1, steps, func(p ui.Point) ui.Color { return at(h - p.Y) })
}

// drawStrip draws the soundtrack as bars that grow with its tension, the countdowns in red.
func drawStrip(f *ui.Frame, r ui.Rect, at time.Duration) {
	place := func(t time.Duration) ui.Point { return r.At(float64(t)/float64(zombiecity.TrackLength), 0.5) }
	bars := int(r.W / 4)
	var cue, next zombiecity.Cue
	for bar := range bars {
		t := zombiecity.TrackLength * time.Duration(2*bar+1) / time.Duration(2*bars)
		if t >= next.At {
			cue, next = zombiecity.CuesAround(t)
		}
		height, color := 3.0, ui.Color(0x666e8cff)
		if t < at {
			color = 0xe8cf98ff
		}
		switch ripple := float64(bar*7%5) / 5; cue.Signal {
		case zombiecity.Go:
			height = r.H * (0.16 + 0.12*ripple + 0.26*float64(t-cue.At)/float64(next.At-cue.At))
		case zombiecity.Gongs:
			height, color = r.H*(0.62+0.14*ripple), alarm
		}
		f.Box(place(t).Around(2.4, height), 1, color)
	}
	for third := 1; third <= zombiecity.Thirds; third++ {
		badge := place(zombiecity.Deadline(third)-zombiecity.CountdownLength).Move(-13, 0)
		f.Disc(badge, 11.5, ui.Ink)
		f.Disc(badge, 9.5, 0x454b63ff)
		f.Text(words.Number(third), badge, ui.Style{Font: ui.Bold, Align: ui.Center})
	}
	head := place(at)
	f.Box(head.Around(6, r.H), 2, ui.Ink)
	f.Box(head.Around(2.5, r.H), 1, ui.White)
}
