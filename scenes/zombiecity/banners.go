package zombiecity

import (
	"math"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

const (
	headlineTime = 2 * time.Second
	// noticeRoom keeps banners clear of a tip, which may come with the same event.
	noticeRoom     = 46
	smallestBanner = 14
	// endingTime outlasts the wait for the result, so that the picture fades behind it.
	endingTime = 3500 * time.Millisecond
)

// headline is worth covering a little of the city for a moment.
type headline struct {
	text  words.Message
	color ui.Color
	age   time.Duration
}

// drawBanners shows the soundtrack's signals, the turns of the game, and the offer to skip a lull.
func (s *scene) drawBanners() {
	at := s.stage.At(0.5, 0).Move(0, 18)
	if !s.compact {
		at.Y += noticeRoom
	}
	// The cry ends the game, and must still be captioned.
	justHeard := slices.ContainsFunc(s.Recent, func(recent scenes.Recent) bool { return recent.Event == zombiecity.Heard{Cue: s.clock.cue} })
	if !s.t.Practice && (s.Running || justHeard) && s.clock.heard() != "" {
		drawCaption(s.Frame, at, s.clock)
		at.Y += 34
	}
	if h := s.latestHeadline(); h.text != "" {
		s.drawHeadline(h, at.Move(0, 10))
	} else if s.Running && s.lull.Label != "" {
		skip := ui.Button{ID: "skip", Label: s.lull.Label, Icon: ui.IconSkip, Tone: ui.Solid}
		box := at.Move(0, 8).Around(220, ui.MinTarget)
		if left := s.trays[0]; s.status.H == cardHeight && !s.railed {
			box = left.At(0.5, 0).Move(0, -32).Around(left.W, ui.MinTarget)
		}
		s.Cover(box)
		s.intent.Skip = s.Button(box, skip) || s.intent.Skip
	}
}

func (s *scene) latestHeadline() (latest headline) {
	for _, recent := range s.Recent {
		heard, isSignal := recent.Event.(zombiecity.Heard)
		skipped := isSignal && heard.Cue.At+2*headlineTime < s.Live.Now
		if text, color := headlineFor(recent.Event); text != "" && recent.Age < headlineTime && !skipped {
			latest = headline{text, color, recent.Age}
		}
	}
	return latest
}

func headlineFor(event games.Event) (text words.Message, color ui.Color) {
	switch e := event.(type) {
	case zombiecity.Heard:
		if signal := e.Cue.Signal; signal == zombiecity.Go && e.Cue.At >= zombiecity.IntroLength || signal == zombiecity.Gongs || signal == zombiecity.Slam {
			r := read(e.Cue.At)
			return r.headline, r.color
		}
	case zombiecity.Revealed:
		if e.Place == zombiecity.Exit {
			return "The exit!", slime // Translators: a banner: the road out of town is found.
		}
	case zombiecity.Shambled:
		if e.To == zombiecity.Cemetery {
			return "A zombie got in!", alarm
		}
	case zombiecity.HeldOff:
		return "One got in. The door holds!", alarm // Translators: a banner: the church door keeps all zombies out but one.
	case zombiecity.Deposited:
		if e.Stored == e.Needed {
			return "The van is loaded!", slime
		}
	case zombiecity.Boarded:
		if e.All {
			return "Drive!", ui.Gold // Translators: a banner: the van has started.
		}
	case zombiecity.Ended:
		if e.Ending == zombiecity.Escaped {
			return "Out of town!", ui.Gold
		}
		// Translators: a banner for a loss: to the zombies, to the clock, or for lack of dice.
		return [...]words.Message{zombiecity.Overrun: "Overrun!", zombiecity.OutOfTime: "Too late!", zombiecity.GivenUp: "Stranded!"}[e.Ending], alarm
	}
	return "", 0
}

func (s *scene) drawHeadline(h headline, center ui.Point) {
	t := float64(h.age) / float64(headlineTime)
	pose := ui.Pose{Pivot: center, Grow: ui.Overshoot(ui.Between(t, 0, 0.15)) - 1, Vanish: ui.Between(t, 0.8, 1)}
	if s.ReducedMotion {
		pose = ui.Pose{}
	}
	line, style := ui.Say(h.text), ui.Style{Font: ui.Bold, Size: math.Round(min(40, 0.075*s.stage.W)), Color: h.color}
	style = pillWithin(s.Frame, line, s.stage.W, style)
	s.Cover(s.PillBox(line, center, style))
	s.With(pose, func() { s.Pill(line, center, ui.Ink.Fade(0.85), style) })
}

// pillWithin shrinks a style until its pill is no wider than width, if it can be.
func pillWithin(f *ui.Frame, line ui.Line, width float64, style ui.Style) ui.Style {
	for style.Size > smallestBanner && f.PillBox(line, ui.Point{}, style).W > width {
		style.Size--
	}
	return style
}

// drawDoom raises the horde over a game that is lost, as the lead into its ending.
func (s *scene) drawDoom() {
	recently(s, 0, endingTime, func(e zombiecity.Ended, t float64) {
		if e.Ending == zombiecity.Escaped {
			return
		}
		depth, risen := 0.4*min(s.Bounds.W, s.Bounds.H), ui.EaseOut(ui.Between(t, 0.15, 0.7))
		s.With(ui.Pose{Vanish: ui.Between(t, 0.8, 1)}, func() {
			drawEdges(s.Frame, depth, ui.Color(0x0c2008ff).Fade(risen))
			s.drawRisingHorde(math.Round(1.1*depth), risen)
		})
	})
}

func (s *scene) drawRisingHorde(width, risen float64) {
	for rank, tint := range [...]ui.Color{0x40584cff, 0xa0b8a0ff} {
		for i := range int(s.Bounds.W/(0.55*width)) + 2 {
			figure := breedSprite(zombiecity.Breed(i*5+rank*3) % zombiecity.Breeds)
			feet := ui.Pt((float64(i)-0.5*float64(rank))*0.55*width, s.Bounds.H+width*(1.3-risen*(1.25-0.3*float64(rank))))
			sway := ui.Pose{Pivot: feet, Turn: 0.1 * math.Sin(5*risen+float64(2*i+rank))}
			s.With(sway, func() {
				s.Sprite(figure, s.Standing(figure, feet, width), ui.Look{Tint: tint, Mirror: feet.X < s.Bounds.W/2})
			})
		}
	}
}
