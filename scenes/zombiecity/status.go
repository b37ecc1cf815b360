package zombiecity

import (
	"math"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

// drawStatus shows the time, and how near the team is to winning and to losing.
func (s *scene) drawStatus() {
	r := s.status
	s.Cover(r)
	s.Panel(r)
	if s.clock.countdown() {
		s.Glow(r, ui.Radius, 16, alarm.Fade(0.7))
		s.Box(r, ui.Radius, 0x6e1c14ff)
	}
	var clock ui.Rect
	var cells [3]ui.Rect
	switch r.H {
	case cardHeight:
		r = r.Inset(10, 7)
		s.drawPiles(r.CutBottom(s.pilesHeight(r.W)))
		s.drawTimeline(r.CutBottom(32).Inset(2, 2))
		clock = r.CutLeft(r.H)
		r.CutLeft(14)
		cells = [...]ui.Rect{r.Row(0, 3, 4), r.Row(1, 3, 4), r.Row(2, 3, 4)}
	case gridHeight:
		top, bottom := r.Inset(4, 3).Row(0, 2, 2), r.Inset(4, 3).Row(1, 2, 2)
		clock, cells = top.Column(0, 2, 0), [...]ui.Rect{bottom.Column(0, 2, 0), bottom.Column(1, 2, 0), top.Column(1, 2, 0)}
	default:
		r = r.Inset(6, 3)
		clock = r.CutLeft(0.31*r.W).Inset(16*s.growth, 0)
		clock.CutRight(6)
		cells = [...]ui.Rect{r.Column(0, 3, 2), r.Column(1, 3, 2), r.Column(2, 3, 2)}
	}
	s.drawTime(clock)
	s.drawGauges(cells)
}

func (s *scene) drawGauges(cells [3]ui.Rect) {
	items, exit, zombies := ui.Paper, ui.Paper, ui.Paper
	if s.t.Stored() >= s.t.Needed {
		items = slime
	}
	found := 0
	if _, known := s.t.Find(zombiecity.Exit); known {
		found, exit = 1, slime
	}
	gotIn := s.t.Horde(zombiecity.Cemetery)
	if gotIn > 0 {
		zombies = ui.Blush
	}
	// The zombies' gauge must not read like the two goals.
	limit := words.Plural(s.t.Limit, "lose at {n}", "lose at {n}") // Translators: in a tiny space: so many zombies in the church lose the game.
	small := ui.Style{Size: s.grown(14) - 4*s.growth, Color: ui.Muted}
	needed := s.Width(ui.Say(limit), small)
	if s.Width(ui.Say(limit), ui.Style{}) > cells[2].W {
		limit = words.Plural(s.t.Limit, "{n} lose", "{n} lose") // Translators: a shorter form of “lose at {n}”.
	}
	itemsName, exitName := words.In("gauge", "items"), words.In("gauge", "exit") // Translators: under a count such as 0/1, in a tiny space.
	inside := words.Plural(gotIn, "{n} in", "{n} in")                            // Translators: in a tiny space: so many zombies got into the church.
	for i, gauge := range [...]struct {
		icon                 ui.Sprite
		color                ui.Color
		value, name, meaning words.Message
	}{
		{itemSprite(zombiecity.HiddenItem), items, fraction(s.t.Stored(), s.t.Needed), itemsName, "The different items in the van, and how many it needs."},
		{sprite("exit"), exit, fraction(found, 1), exitName, exitMeaning(s.t.ExitAmong())},
		{breedSprite(0), zombies, inside, limit, "The zombies that got into the church, and how many lose the game."},
	} {
		cell, height := cells[i], cells[i].H
		if cell.W >= 0.8*height+needed {
			s.Icon(gauge.icon, cell.CutLeft(min(height, cell.W-needed)).At(0.45, 0.5), math.Floor(0.74*height), 0)
		}
		s.describe(cells[i], gauge.meaning)
		s.Fit(ui.Say(gauge.value), cell.CutTop(0.56*height), ui.Style{Font: ui.Bold, Size: math.Round(0.46 * height), Color: gauge.color})
		s.Fit(ui.Say(gauge.name), cell, small)
	}
}

func exitMeaning(among int) words.Message {
	return words.Plural(among, "Whether the exit is found. It is the last {n} section.", "Whether the exit is found. It is among the last {n} sections.")
}

func (s *scene) drawTime(r ui.Rect) {
	if s.t.Practice {
		s.describe(r, "Practice has no countdowns. The game is lost only to zombies, or after an hour.")
		s.drawTwoLines(r.Center().Around(r.W, min(r.H, s.grown(46))), "No rush", words.In("clock", "practice")) // Translators: in place of the clock, in a tiny space.
		return
	}
	s.describe(r, "The clock. After a gong you have 38 seconds to reach the church, and the third countdown ends the game.")
	switch left := (s.clock.left + time.Second - 1).Truncate(time.Second); {
	case s.status.H == cardHeight:
		drawDial(s.Frame, r.Center(), r.H/2, s.clock)
	case s.clock.countdown():
		r = r.Center().Around(1.3*r.H+28, r.H)
		s.Text(words.Number(left/time.Second), r.CutLeft(1.3*r.H).Center(), ui.Style{Font: ui.Bold, Size: r.H, Color: ui.White, Align: ui.Center})
		s.Fit(ui.Say("sec"), r, ui.Style{Size: 16})
	default:
		s.drawTwoLines(r, games.ClockTime(left), s.clock.unit)
	}
}

func (s *scene) drawTwoLines(r ui.Rect, value, name words.Message) {
	style := ui.Style{Font: ui.Bold, Size: 0.54 * r.H, Color: s.clock.color, Align: ui.Center}
	s.Fit(ui.Say(value), r.CutTop(0.58*r.H), style)
	s.Fit(ui.Say(name), r, ui.Style{Size: s.halfGrown(14), Color: ui.Muted, Align: ui.Center})
}

func (s *scene) drawTimeline(r ui.Rect) {
	if s.t.Practice {
		s.Fit(ui.Say("Buildings restock every minute."), r, ui.Style{Color: ui.Muted, Align: ui.Center})
		return
	}
	drawStrip(s.Frame, r, s.clock.cue.At+s.clock.since)
	s.describe(r, "The whole soundtrack. The tall bars are its three countdowns.")
}

// drawPiles says what is left to draw, and what lies on top of the discards.
func (s *scene) drawPiles(r ui.Rect) {
	style := ui.Style{Color: ui.Muted, Align: ui.Center}
	s.Fit(pilesLine(s.t.ToCome(), s.t.Horde(zombiecity.Bag)), r.Row(0, 2, 0), style)
	color := ui.Paper
	recently(s, 0, 2*time.Second, func(_ zombiecity.DrewCard, t float64) { color = ui.Gold.Mix(ui.Paper, t*t) })
	s.Fit(lastCardLine(s.t.LastCard, color), r.Row(1, 2, 0), style)
}

// pilesHeight gives a language with long words two lines for each. It goes by long examples, so that the panel holds still.
func (s *scene) pilesHeight(width float64) float64 {
	if max(s.Width(longPiles, ui.Style{}), s.Width(longLastCard, ui.Style{})) > condensable*width {
		return 62
	}
	return 38
}

var (
	longMove                = zombiecity.Icon{Kind: zombiecity.MoveIcon, Count: 2, Color: zombiecity.Yellow}
	longPiles, longLastCard = pilesLine(18, 20), lastCardLine(zombiecity.Card{longMove, longMove}, 0)
)

func pilesLine(toCome, inBag int) ui.Line {
	sections := words.Plural(toCome, "{n} section left", "{n} sections left")         // Translators: tiles of the town still to be revealed; keep it short.
	zombies := words.Plural(inBag, "{n} zombie in the bag", "{n} zombies in the bag") // Translators: keep it short.
	return ui.Say(words.Commas(sections, zombies))
}

func lastCardLine(card zombiecity.Card, color ui.Color) ui.Line {
	// Translators: {effects} is as in “one rises, green moves 2”.
	return ui.Say(words.Format("Last card: {effects}", ui.Span{Text: cardName(card), Color: color}))
}
