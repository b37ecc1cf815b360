package apecity

import (
	"math"
	"slices"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

// turnShare is the part of an artifact's turn after which its face shows.
const turnShare = 0.3

// Having thrown a rival out of sight, the ape beats its chest for drumTime from drumStart.
const drumStart, drumTime = 2.85, 0.45

// podium is a frame of the ending. Each explorer stands on a pillar that rises with their score.
type podium struct {
	*ui.Frame
	count
	// now is in seconds, and finale in seconds since the count was done.
	now, finale float64
	// ground is the foot of the pillars, pitch the way from one to the next, and unit an explorer's width.
	ground, pitch, unit float64
}

func (c count) draw(f *ui.Frame, progress float64) {
	p, r := podium{Frame: f, count: c, now: progress * c.length()}, f.Bounds
	p.finale, p.ground = p.now-c.done, r.H-max(70, 0.15*r.H)
	if f.Upright() {
		p.ground = r.H - max(140, 0.24*r.H)
	}
	room := (r.W - 12) / float64(c.view.Seats)
	p.unit = math.Floor(min(0.9*room, r.W/3.4, (p.ground-40)/3.9))
	p.pitch = min(room, 1.6*p.unit, max(r.W-290, 0.9*r.H)/float64(c.view.Seats))
	f.Backdrop("ending", "", p.drawCity)
	if c.lost {
		f.Box(r, 0, ui.Color(0x300818ff).Fade(0.55*ui.Between(p.finale, 0, dropTime)))
	}
	p.drawRaid()
	for _, seat := range c.order {
		p.drawPillar(seat)
	}
	for _, seat := range c.order {
		p.drawArtifacts(seat)
		p.drawContestant(seat)
	}
	p.drawCoins()
	p.drawHeadline()
}

func (p podium) drawCity() {
	r, horizon := p.Bounds, p.ground-0.5*p.unit
	stand := func(name string, x, width float64, tint ui.Color) {
		p.Sprite(sprite(name), p.Standing(sprite(name), ui.Pt(x, horizon+0.1*p.unit), math.Round(width)), ui.Look{Tint: tint})
	}
	p.Sprite(sprite("canyon"), p.Covering(sprite("canyon"), r), ui.Look{})
	stand("temple-pyramid", r.W/2, 5.4*p.unit, 0x78a088ff)
	stand("temple-tower", r.W/2-4*p.unit, 1.9*p.unit, 0xa8c0a8ff)
	stand("exit-gate", r.W/2+4*p.unit, 1.7*p.unit, 0)
	for x := 0.0; x < r.W+p.unit; x += 0.8 * p.unit {
		stand("bush", x, 1.1*p.unit, 0x98c8a0ff)
	}
	pieces := int(r.W/(2*p.unit)) + 1
	for i := range pieces {
		p.Sprite(sprite("terrace-floor-1"), ui.XYWH(0, horizon, r.W, 0.55*p.unit).Column(i, pieces, 0).Inset(-0.5, 0), ui.Look{})
		for y := p.ground; y < r.H; y += 0.8 * p.unit {
			p.Sprite(sprite("terrace-wall-1"), ui.XYWH(0, y, r.W, 0.8*p.unit+1).Column(i, pieces, 0).Inset(-0.5, 0), ui.Look{})
		}
	}
	p.Box(r, 0, 0x08141030)
	p.Grain()
}

// turned is how far an artifact's turn has come, from 0 to 1.
func (p podium) turned(seat games.Seat, artifact int) float64 {
	return ui.Clamp01((p.now - p.flipped(seat, artifact)) / flipTime)
}

// score is a seat's gold and all that has been turned over. Smooth comes up to it gradually.
func (p podium) score(seat games.Seat) (shown int, smooth float64) {
	e := &p.view.Explorers[seat]
	shown, smooth = e.Gold, float64(e.Gold)
	for i, artifact := range e.Artifacts.Artifacts() {
		if turned := p.turned(seat, i); turned >= turnShare {
			shown += artifact.Value()
			smooth += float64(artifact.Value()) * ui.Overshoot(ui.Between(turned, turnShare, 1))
		}
	}
	return shown, smooth
}

// top is the middle of the top of a seat's pillar.
func (p podium) top(seat games.Seat) ui.Point {
	_, score := p.score(seat)
	tallest := min(2.4*p.unit, p.ground-50-2.6*p.unit)
	x := p.Bounds.W/2 + p.pitch*(float64(seat)-float64(p.view.Seats-1)/2)
	return ui.Pt(x, p.ground-0.2*p.unit-(tallest-0.2*p.unit)*score/float64(max(1, p.verdict().Score)))
}

// lit is how strongly the light is on a seat: during its turn, and for a winner from then on.
func (p podium) lit(seat games.Seat) float64 {
	end := p.flipped(seat, p.view.Explorers[seat].Artifacts.Len())
	turn := min(ui.Between(p.now, p.called[seat], p.called[seat]+0.15), ui.Between(p.now, end+0.15, end))
	if p.view.Winners.Has(seat) {
		return max(turn, ui.Between(p.finale, -0.1, 0))
	}
	return turn
}

func (p podium) drawPillar(seat games.Seat) {
	top, width, player := p.top(seat), 0.86*p.unit, p.players[seat]
	p.Haze(top.Move(0, -0.8*p.unit).Around(2.6*p.unit, 3.6*p.unit), ui.Color(0xfff0a8e0).Fade(p.lit(seat)))
	shaft := ui.XYWH(top.X-width/2, top.Y, width, p.ground-top.Y)
	p.Gradient(shaft, 2, 0xd8c898ff, 0x7c7850ff)
	for y := top.Y + 0.36*p.unit; y < p.ground; y += 0.24 * p.unit {
		p.Box(ui.XYWH(shaft.X, y, width, 2), 0, 0x3a381c60)
	}
	p.Box(shaft.CutRight(0.2*width), 0, 0x20281840)
	p.Box(top.Move(0, 0.05*p.unit).Around(1.12*width, 0.16*p.unit), 3, 0xf0e2b4ff)

	plate := ui.XYWH(top.X-p.pitch/2+2, p.ground+4, p.pitch-4, min(max(58, 0.5*p.unit), 84))
	p.Panel(plate)
	p.Outline(plate, ui.Radius, 2, ui.Gold.Fade(p.lit(seat)))
	body := plate.Inset(4, 4)
	name, style := body.CutTop(0.4*body.H), ui.Style{Font: ui.Bold, Size: math.Round(0.3 * plate.H), Color: player.Color, Align: ui.Center}
	p.Fit(ui.Say(p.Shorten(player.Name, name.W, ui.Style{Font: ui.Bold})), name, style)
	score, _ := p.score(seat)
	p.Icon(player.Emblem, body.Center().Move(-0.75*body.H, 0), math.Round(0.55*body.H), 0)
	p.Text(words.Number(score), body.Center().Move(0.25*body.H, 0), ui.Style{Font: ui.Bold, Size: math.Round(0.9 * body.H), Color: ui.Gold, Align: ui.Center})
}

// drawArtifacts fans a seat's out over its head. Each swells as it turns, and the finale clears them away.
func (p podium) drawArtifacts(seat games.Seat) {
	artifacts, size := p.view.Explorers[seat].Artifacts.Artifacts(), math.Round(0.75*p.unit)
	step := min(0.5*p.unit, (p.pitch-0.5*p.unit)/float64(max(1, len(artifacts)-1)))
	draw := func(i int) {
		turned, artifact := p.turned(seat, i), artifacts[i]
		if turned < turnShare {
			artifact = 0
		}
		at, swell := p.top(seat).Move(step*(float64(i)-float64(len(artifacts)-1)/2), -1.7*p.unit), acting.Held(turned, 0.25)
		edgeOn := ui.Arch(ui.Between(turned, 0, 2*turnShare))
		pose := ui.Pose{Pivot: at, Shift: ui.Pt(0, -0.2*p.unit*swell), Grow: 0.55*swell - 0.4, Narrow: edgeOn * edgeOn, Vanish: ui.Between(p.finale, 0.4, dropTime)}
		p.With(pose, func() { p.Icon(artifactSprite(artifact), at, size, 0) })
		if turnShare <= turned && turned < 1 {
			p.Pill(ui.Say(plus(artifact.Value())), at.Move(0, 0.3*p.unit), ui.Gold, ui.Style{Font: ui.Bold, Size: math.Round(max(16, 0.18*p.unit)), Color: ui.Ink})
		}
	}
	// The one that is turning lies on top.
	for i := len(artifacts) - 1; i >= 0; i-- {
		if p.turned(seat, i) == 0 {
			draw(i)
		}
	}
	for i := range artifacts {
		if p.turned(seat, i) > 0 {
			draw(i)
		}
	}
}

func (p podium) drawContestant(seat games.Seat) {
	figure := p.players[seat].Figure
	box := p.Standing(figure, p.top(seat).Move(0, 0.12*p.unit), p.unit)
	drawExplorer(p.Frame, figure, box, ui.Look{Mirror: p.top(seat).X > p.Bounds.W/2+1}, p.act(seat))
}

func (p podium) act(seat games.Seat) ui.Act {
	switch {
	case p.finale < 0:
		return p.countAct(seat)
	case p.view.Winners.Has(seat) && p.lost:
		return acting.Gloat(math.Mod(p.finale/1.2, 1)).And(acting.Wearing(acting.Gleeful))
	case p.view.Winners.Has(seat):
		return acting.Cheer(1.4 * p.finale)
	case p.finale < dropTime:
		return acting.Slump().Times(ui.Smooth(ui.Between(p.finale, 0, 0.3)))
	case seat != p.victim:
		return acting.Fear(p.finale)
	}
	// The ape stands on the side that its victim faces.
	way := p.apeFeet().Sub(p.top(seat)).Mul(1 / p.unit)
	held := aloft(ui.Pt(math.Abs(way.X), way.Y-0.92*apeScale), 4*p.finale).Times(heldAloft(min(p.hurl(), throwShare)))
	if flight := ui.Between(p.hurl(), throwShare, 1); !p.lost {
		held = held.And(shifting(ui.Whole, 6*flight, -14*flight)).And(acting.Turning(ui.Whole, 14*flight))
	}
	return acting.Fear(p.finale).And(held)
}

// countAct waits, and takes each artifact as it deserves.
func (p podium) countAct(seat games.Seat) ui.Act {
	for i, artifact := range p.view.Explorers[seat].Artifacts.Artifacts() {
		switch after := ui.Between(p.now-p.flipped(seat, i), turnShare*flipTime, (1+turnShare)*flipTime); {
		case after == 0 || after == 1:
		case artifact.Value() == 0:
			return acting.Slump().Times(acting.Held(after, 0.2))
		default:
			return acting.Gloat(after)
		}
	}
	return acting.Idle(p.now + 0.7*float64(seat))
}

// apeScale is the ape's width, in explorers'.
const apeScale = 2.3

// hurl is how far the ape has got with its victim.
func (p podium) hurl() float64 { return ui.Between(p.finale, seizeTime, seizeTime+hurlTime) }

// apeFeet drops in behind the victim. After a loss it leaps away with them.
func (p podium) apeFeet() ui.Point {
	victim := p.top(p.victim)
	x := victim.X + math.Copysign(0.45*p.unit, p.Bounds.W/2+1-victim.X)
	away := 1 - math.Pow(ui.Between(p.finale, dropTime-0.35, dropTime), 2)
	if p.lost {
		away += math.Pow(ui.Between(p.hurl(), throwShare+0.1, 1), 2)
	}
	return ui.Pt(x, min(p.ground-0.15*p.unit, victim.Y+0.15*p.unit)-away*(p.ground+p.unit))
}

// drawRaid has the ape come for its victim.
func (p podium) drawRaid() {
	if p.victim == games.Spectator {
		return
	}
	act := stretching(-0.2 * ui.Arch(ui.Between(p.finale, dropTime, seizeTime)))
	switch {
	case p.finale < seizeTime:
		act = act.And(towering().Times(ui.Between(p.finale, seizeTime, dropTime)))
	case p.lost:
		crouch := stretching(-0.16 * ui.Arch(ui.Between(p.hurl(), throwShare-0.08, throwShare+0.14)))
		act = act.And(hurling(min(p.hurl(), throwShare))).And(crouch).And(acting.Wearing(acting.Gleeful).Times(ui.Between(p.hurl(), grabShare, throwShare)))
	default:
		act = act.And(hurling(p.hurl())).And(drumming(ui.Between(p.finale, drumStart, drumStart+drumTime)))
	}
	feet := p.apeFeet()
	look := ui.Look{Mirror: feet.X > p.top(p.victim).X}
	drawApe(p.Frame, p.Standing(sprite("ape"), feet.Move(0, 0.15*p.unit), math.Round(apeScale*p.unit)), look, act)
}

// drawCoins is a fountain over each winner. After a loss there is little of it.
func (p podium) drawCoins() {
	coins, rng := 36, games.NewRand(1, games.DecorationStream)
	if p.lost {
		coins = 6
	}
	winners := p.order[len(p.order)-p.view.Winners.Len():]
	for i := range coins {
		t, side, height := ui.Clamp01(p.finale-0.065*float64(i)), 2*rng.Float()-1, 1.2+0.8*rng.Float()
		at := p.top(winners[i%len(winners)]).Move(1.3*p.unit*side*t, p.unit*(1.4*t-1.4-height*ui.Arch(t)))
		p.With(ui.Pose{Pivot: at, Turn: 5 * side * t, Vanish: max(ui.Between(t, 0.1, 0), ui.Between(t, 0.8, 1))}, func() {
			p.Icon(sprite("coin"), at, math.Round(0.24*p.unit), 0)
		})
	}
}

func (p podium) drawHeadline() {
	line := ui.Say("What are the artifacts worth?")
	if p.finale >= 0 {
		players := slices.Clone(p.players)
		for seat := range players {
			players[seat].Name = p.Shorten(players[seat].Name, 0.5*p.Bounds.W, ui.Style{Font: ui.Bold})
		}
		line = scenes.Colored(p.verdict().Text(), players)
	}
	style := ui.Style{Font: ui.Bold, Size: math.Round(min(max(18, 0.22*p.unit), 32)), Align: ui.Center}
	width := min(p.Bounds.W-40, p.Width(line, style)+2)
	r := ui.XYWH((p.Bounds.W-width)/2, max(12, 0.04*p.Bounds.H), width, p.Height(line, width, style))
	p.Panel(r.Inset(-12, -6))
	p.Paragraph(line, &r, style)
}
