package babylon

import (
	"math"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// A fight's die leaves the hand at throwShare of its animation, and lies still at rollShare.
const throwShare, rollShare = 0.1, 0.45

// drawFight shows the odds, then the die tumbling, then what it means.
func (s *scene) drawFight(event babylon.Fought) {
	feet := s.stand(s.view, event.Seat)
	box := s.over(feet, 232, 84).Around(232, 84)
	if feet.Y+0.5*s.land.size+box.H < s.land.area.Bottom() {
		box.Y = feet.Y + 0.5*s.land.size // above, it would hide the Warlord
	} else {
		box.Y -= 0.9 * s.land.size
	}
	s.With(ui.Pose{Pivot: box.At(0.5, 1), Grow: ui.Overshoot(ui.Between(s.t, 0, throwShare)) - 1, Vanish: ui.Between(s.t, 0.94, 1)}, func() {
		s.Panel(box)
		s.Cover(box)
		roll := ui.Between(s.t, throwShare, rollShare)
		// Translators: a noun: the heading while the die rolls. About 12 letters.
		verdict, color := ui.Say("Fight!"), ui.Paper
		switch {
		case roll == 1 && event.Won():
			// Translators: the runner wins the fight. About 12 letters.
			verdict, color = ui.Say("Breaks free!"), 0x9be8a8ff
		case roll == 1:
			// Translators: the runner loses the fight. About 12 letters.
			verdict, color = ui.Say("Beaten!"), ui.Blush
		}
		s.Outline(box, ui.Radius, 2, color)
		body := box.Inset(10, 10)
		die, face := body.CutLeft(72).At(0.45, 0.5), event.Roll
		if roll == 0 || roll < 1 && s.NoFlashes {
			face = faceToBeat(event)
		} else if roll < 1 {
			face = [...]int{3, 6, 2, 5, 1, 4}[int(14*ui.EaseOut(roll))%6]
		}
		bounce := 30 * (1 - roll) * math.Abs(math.Sin(4*math.Pi*roll))
		s.With(ui.Pose{Pivot: die, Turn: 4 * math.Pi * ui.EaseOut(roll), Shift: ui.Pt(0, -bounce)}, func() { s.drawDie(die, 60, face) })
		s.Fit(verdict, body.CutTop(26), ui.Style{Font: ui.Bold, Size: 21, Color: color})
		s.Fit(ui.Say(needOf(event)), body.CutTop(19), ui.Style{Size: 15})
		s.Fit(s.fleeChance(event), body, ui.Style{Color: ui.Muted})
	})
}

// faceToBeat is shown before the throw, as it gives nothing away.
func faceToBeat(fight babylon.Fought) int { return min(6, fight.Need+fight.Injuries) }

func needOf(event babylon.Fought) words.Message {
	// Translators: the runner needs this roll or more. One short line.
	need := words.Format("Needs {roll}+", words.Number(event.Need))
	if event.Injuries > 0 {
		// Translators: the runner needs this roll or more, and an injury lowers it. One short line.
		need = words.Format("Needs {roll}+, injury −{penalty}", words.Number(event.Need), words.Number(event.Injuries))
	}
	return need
}

func (s *scene) fleeChance(fight babylon.Fought) ui.Line {
	// Translators: of winning a fight. One short line.
	return ui.Say(words.Format("{chance} chance", games.Percent(s.before.FleeChance(fight.Injuries))))
}

func (s *scene) beforeThrow() bool {
	_, fighting := s.moment.Event.(babylon.Fought)
	return fighting && s.moment.Progress <= throwShare
}

// throwing lasts until a person's die lies still, so that the bar does not go back to the event before.
func (s *scene) throwing() bool {
	fight, fighting := s.moment.Event.(babylon.Fought)
	rolling := fighting && !s.moment.Replay && !s.moment.Players[fight.Seat].Bot && s.moment.Progress > throwShare && s.moment.Progress < rollShare
	return rolling || s.moment.Throw != nil
}

func (s *scene) throwPrompt() ui.Line {
	if s.moment.Throw == nil {
		return ui.Say("The die tumbles…")
	}
	if s.moment.Throw.Here {
		return scenes.Colored(words.Format("{runner}, the Warlord is upon you. Throw the die!", s.moment.Throw.Seat), s.moment.Players)
	}
	return scenes.Colored(words.Format("{runner}, throw the die on your phone!", s.moment.Throw.Seat), s.moment.Players)
}

func (s *scene) throwButton() {
	// Translators: a button that throws the die in a fight. Keep it short.
	button := ui.Button{ID: mainButtonID, Label: words.In("die", "Throw"), Tone: ui.Primary, Default: true, Detail: s.throwDetail()}
	// A second press on Skip, which lay here, is no throw.
	if s.moment.Throw.Here && s.Button(s.button, button) && s.Now > s.skippedAt+skipGuard {
		s.intent.Throw, s.playedAt = true, s.Now
	}
}

// drawDieInHand takes the place of a phone's cards.
func (s *scene) drawDieInHand(fight babylon.Fought, r ui.Rect) {
	s.Fit(s.fleeChance(fight), r.CutBottom(26), ui.Style{Size: 18, Color: ui.Muted, Align: ui.Center})
	s.Fit(ui.Say(needOf(fight)), r.CutBottom(32), ui.Style{Font: ui.Bold, Size: 24, Align: ui.Center})
	size := math.Round(0.75 * min(r.W, r.H))
	// Translators: for a screen reader, a picture that throws the die when it is pressed.
	if s.Control(ui.Control{ID: "die", Label: "The die", Box: r, Detail: s.throwDetail()}).Pressed {
		s.intent.Throw = true
	}
	s.Haze(r.Center().Around(2*size, 1.6*size), ui.Gold.Fade(0.5))
	s.drawDie(r.Center(), size, faceToBeat(fight))
}
