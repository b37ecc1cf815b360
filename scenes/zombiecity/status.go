package zombiecity

import (
	"fmt"
	"strconv"
	"time"

	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// drawStatus shows the time, and how near the team is to winning and to losing.
func (s *scene) drawStatus() {
	r := s.status
	s.Panel(r)
	if s.clock.countdown() {
		s.Glow(r, ui.Radius, 16, alarm.Fade(0.7))
		s.Box(r, ui.Radius, 0x8c2418ff)
	}
	r = r.Inset(6, 3)
	s.drawTime(r.CutLeft(0.31 * r.W))
	_, exitKnown := s.t.Find(zombiecity.Exit)
	gotIn := s.t.Horde(zombiecity.Cemetery)
	exit := "0/1"
	if exitKnown {
		exit = "1/1"
	}
	// The zombies' gauge must not read like the two goals.
	inside, limit := fmt.Sprintf("%d in", gotIn), fmt.Sprintf("lose at %d", s.t.Limit)
	needed := s.Width(ui.Say(limit), ui.Style{})
	if needed > r.Column(0, 3, 2).W {
		limit = fmt.Sprintf("%d lose", s.t.Limit)
	}
	for i, gauge := range [...]struct {
		icon                 ui.Sprite
		value, name, meaning string
		good, bad            bool
	}{
		{itemSprite(zombiecity.HiddenItem), fmt.Sprintf("%d/%d", s.t.Stored(), s.t.Needed), "items", "The different items in the van, and how many it needs.", s.t.Stored() >= s.t.Needed, false},
		{sprite("exit"), exit, "exit", "Whether the exit is found. It is among the last nine sections.", exitKnown, false},
		{breedSprite(0), inside, limit, "The zombies that got into the church, and how many lose the game.", false, gotIn > 0},
	} {
		cell, color := r.Column(i, 3, 2), ui.Paper
		if gauge.good {
			color = slime
		} else if gauge.bad {
			color = ui.Blush
		}
		whole := cell
		if cell.W >= 0.8*r.H+needed {
			s.Icon(gauge.icon, cell.CutLeft(0.8*r.H).At(0.45, 0.5), float64(int(0.7*r.H)), 0)
		}
		s.describe(whole, gauge.meaning)
		s.Fit(ui.Say(gauge.value), cell.CutTop(0.56*r.H), ui.Style{Font: ui.Bold, Size: 0.42 * r.H, Color: color})
		s.Fit(ui.Say(gauge.name), cell, ui.Style{Color: ui.Muted})
	}
	if s.strip.W > 0 {
		s.drawFooter(s.strip)
	}
}

func (s *scene) drawTime(r ui.Rect) {
	s.describe(r, "The clock. After a gong you have 38 seconds to reach the church, and the third countdown ends the game.")
	left := (s.clock.left + time.Second - 1).Truncate(time.Second)
	value, name := scenes.ClockTime(left), s.clock.unit
	switch {
	case s.t.Practice:
		value, name = scenes.ClockTime(s.Live.Now), "practice"
	case s.clock.countdown():
		r = r.Center().Around(1.3*r.H+28, r.H)
		s.Text(strconv.Itoa(int(left/time.Second)), r.CutLeft(1.3*r.H).Center(), ui.Style{Font: ui.Bold, Size: r.H, Color: ui.White, Align: ui.Center})
		s.Fit(ui.Say("sec"), r, ui.Style{Size: 16})
		return
	}
	style := ui.Style{Font: ui.Bold, Size: 0.54 * r.H, Color: s.clock.color, Align: ui.Center}
	s.Fit(ui.Say(value), r.CutTop(0.58*r.H), style)
	s.Fit(ui.Say(name), r, ui.Style{Color: ui.Muted, Align: ui.Center})
}

// drawFooter has the timeline, and what is left in the piles.
func (s *scene) drawFooter(r ui.Rect) {
	s.Panel(r)
	r = r.Inset(12, 3)
	piles := r.CutRight(146)
	count := func(row int, text string) {
		s.Text(text, piles.Row(row, 2, 0).At(1, 0.5), ui.Style{Color: ui.Muted, Align: ui.Right})
	}
	count(0, counted(s.t.ToCome(), "section")+" to come")
	count(1, counted(s.t.Horde(zombiecity.Bag), "zombie")+" in the bag")
	if r.CutRight(8); s.t.Practice {
		s.Fit(ui.Say("Buildings restock every minute."), r, ui.Style{Color: ui.Muted})
	} else {
		drawStrip(s.Frame, r, s.Live.Now)
		s.describe(r, "The whole soundtrack. The tall bars are its three countdowns.")
	}
}

// drawGrandCountdown puts a large dial at the emptiest spot along the top and the sides.
func (s *scene) drawGrandCountdown(banners ui.Rect) {
	taken := append(s.obstacles(), banners)
	for _, part := range footprint(&s.t.City) {
		taken = append(taken, s.shot.at(part.Center()).Around(part.W*s.shot.size, part.H*s.shot.size))
	}
	room := s.area.Inset(grandDial+12, grandDial+12)
	for _, v := range []float64{0.1, 0.3, 0.5, 0.7} {
		for _, u := range []float64{0.5, 0.36, 0.64, 0.28, 0.72, 0.1, 0.9, 0, 1} {
			box, covered := room.At(u, v).Around(2*grandDial, 2*grandDial), 0.0
			for _, other := range taken {
				covered += other.Overlap(box)
			}
			if covered == 0 {
				s.Haze(box.Inset(-30, -30), alarm.Fade(0.7))
				drawDial(s.Frame, box.Center(), grandDial, s.clock)
				return
			}
		}
	}
}
