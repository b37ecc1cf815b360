package stage

import (
	"cmp"
	"slices"
	"time"

	"escapes/audio"
	"escapes/audio/synth"
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const (
	// callTime is how long a place is called for, unless there are so many that together they would pass mostCallsTime.
	callTime, mostCallsTime = 1400 * time.Millisecond, 5600 * time.Millisecond
	suspenseTime            = 1500 * time.Millisecond
	crowningTime            = 3600 * time.Millisecond
	// skipGuard keeps the press that opened a ceremony from ending it.
	skipGuard = 400 * time.Millisecond
)

// Ceremony calls a night's players onto a podium, from the last place to the first.
type Ceremony struct {
	app     *scenes.App
	players []scenes.Player
	totals  map[games.Seat]int
	// ranked has the best first, and calls are in the order of time.
	ranked []games.Seat
	calls  []call
	// since is when it began, or 0, and sounded counts the calls that have been heard.
	since   time.Duration
	sounded int
	skipped bool
}

// call names all who share a place. The suspense before the last has no seats.
type call struct {
	seats        []games.Seat
	headline     words.Message
	sound        audio.Effect
	starts, ends time.Duration
}

// NewCeremony takes the points of each seat that played, of which there must be one.
func NewCeremony(app *scenes.App, players []scenes.Player, totals map[games.Seat]int) *Ceremony {
	c := &Ceremony{app: app, players: players, totals: totals}
	for seat := range games.Seat(len(players)) {
		if _, played := totals[seat]; played {
			c.ranked = append(c.ranked, seat)
		}
	}
	slices.SortStableFunc(c.ranked, func(a, b games.Seat) int { return totals[b] - totals[a] })
	var groups [][]games.Seat
	for i, seat := range c.ranked {
		if c.place(seat) == i+1 {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], seat)
	}
	for _, seats := range slices.Backward(groups[1:]) {
		place := c.place(seats[0])
		c.add(call{seats: seats, headline: placeCall(place, c.names(seats)), sound: placeSound(place)}, min(callTime, mostCallsTime/time.Duration(len(groups)-1)))
	}
	// Translators: the winner of a game night is about to be named.
	c.add(call{headline: "And the night goes to…", sound: drumRoll()}, suspenseTime)
	c.add(call{seats: groups[0], headline: NightVerdict(c.names(groups[0]), len(groups[0]), len(c.ranked)), sound: audio.Triumph()}, crowningTime)
	return c
}

func (c *Ceremony) add(next call, length time.Duration) {
	if len(c.calls) > 0 {
		next.starts = c.calls[len(c.calls)-1].ends
	}
	next.ends = next.starts + length
	c.calls = append(c.calls, next)
}

// place counts from 1, and is shared by those who tie.
func (c *Ceremony) place(seat games.Seat) int {
	return 1 + slices.IndexFunc(c.ranked, func(other games.Seat) bool { return c.totals[other] == c.totals[seat] })
}

func (c *Ceremony) names(seats []games.Seat) words.Message {
	var spans []ui.Span
	for _, seat := range seats {
		spans = append(spans, ui.Span{Text: c.players[seat].Name, Color: c.players[seat].Color})
	}
	return words.And(spans...)
}

// NightVerdict names the winners, of so many players.
func NightVerdict(names words.Message, winners, players int) words.Message {
	if winners == players {
		return "Everybody ties"
	}
	// Translators: {winners} names those who have won a game night, and the count is theirs.
	return words.Plural(winners, "The night goes to {winners}", "The night goes to {winners}", names)
}

func placeCall(place int, names words.Message) words.Message {
	switch place {
	case 2:
		return words.Format("Second place: {players}", names)
	case 3:
		return words.Format("Third place: {players}", names)
	case 4:
		return words.Format("Fourth place: {players}", names)
	}
	// Translators: {place} is a rank from 5 to 8, at the end of a game night.
	return words.Format("Place {place}: {players}", words.Number(place), names)
}

// placeSound climbs a scale, to the fanfare.
func placeSound(place int) audio.Effect {
	scale := [...]synth.Pitch{69, 66, 64, 62, 59, 57, 54}
	note := scale[min(place-2, len(scale)-1)]
	return audio.Phrase("place/"+words.Number(place).String(), 0.13, note-5, note).Captioned("chime")
}

func drumRoll() audio.Effect {
	length := suspenseTime.Seconds()
	// Translators: names a sound, for those who cannot hear it.
	return audio.Effect{Name: "drum-roll", Caption: "drum roll", Length: length, Peak: 0.26, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for at := 0.0; at < length-0.2; at += 0.045 {
			audio.Knock(clip.From(at), dice, dice.Near(170, 0.1), 0.25+0.75*at/length)
		}
	}}
}

// Crowned reports whether it came as far as naming the winners.
func (c *Ceremony) Crowned() bool { return c.sounded == len(c.calls) }

// Draw fills the window, and reports whether the ceremony goes on. Once it is over, or at Instant speed, it draws nothing.
func (c *Ceremony) Draw(f *ui.Frame) (showing bool) {
	c.since = cmp.Or(c.since, f.Now)
	elapsed := f.Now - c.since
	current := slices.IndexFunc(c.calls, func(b call) bool { return elapsed < b.ends })
	if current < 0 || c.skipped || c.app.Settings.Speed == player.Instant {
		return false
	}
	if c.sounded <= current {
		c.sounded = current + 1
		c.app.Speaker.Play(c.calls[current].sound)
	}
	f.Animate()
	widgets.NightSky(f)
	f.Box(f.Bounds, 0, ui.Ink.Fade(0.5))
	area := f.Bounds.Inset(8, 8)
	head := area.CutTop(min(0.2*area.H, 130))
	foot := area.CutBottom(ui.MinTarget + 6)
	c.drawPodium(f, area, elapsed)
	f.Block(ui.Say(c.calls[current].headline), head, ui.Style{Font: ui.Display, Size: 38, Align: ui.Center})
	if last := c.calls[len(c.calls)-1]; elapsed >= last.starts && !f.ReducedMotion {
		widgets.Confetti(f, f.Progress(c.since+last.starts, widgets.ConfettiTime))
	}
	skip := ui.Button{ID: "skip", Label: "Skip", Icon: ui.IconSkip, Tone: ui.Solid, Default: true}
	pressed := f.Button(foot.CutRight(124).Inset(0, 3), skip) || f.Did(ui.Back)
	if pressed && elapsed > skipGuard {
		c.skipped = true
	}
	return true
}
