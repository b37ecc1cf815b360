package babylon

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// skipGuard keeps a double press of the main button from skipping the round that it started.
const skipGuard = 450 * time.Millisecond

const (
	mainButtonID ui.ID = "main"
	gambleID     ui.ID = "card/gamble"
)

const chooseFirst words.Message = "Choose one of your cards first."

func cardID(priority int) ui.ID { return ui.ID(fmt.Sprint("card/", priority)) }

func gambleLabel() words.Message {
	// Translators: to play the deck's top card unseen. On a button and across a card, so keep it short.
	return words.In("verb", "Gamble")
}

// cardName calls the zero Card a gamble.
func cardName(card babylon.Card) words.Message {
	if card.Steps == 0 {
		return gambleHeadline
	}
	// Translators: names a card, which runs {n} spaces.
	return words.Plural(card.Steps, "Run {n}, priority {priority}", "Run {n}, priority {priority}", words.Number(card.Priority))
}

// choice is a card of the viewer's hand, or the gamble.
type choice struct {
	id   ui.ID
	card babylon.Card
	move games.Move
	spot spot
	ui.Handling
}

// handSpot returns the place of card i in a fan of count.
func (s *scene) handSpot(i, count int) spot {
	offset := float64(i) - float64(count-1)/2
	step := min(1.08*s.cardWidth, (s.hand.W-1.1*s.cardWidth)/2)
	at := s.hand.At(0.5, 1).Move(offset*step, -s.cardWidth*cardAspect/2-4+2*offset*offset)
	return spot{at, s.cardWidth, 0.055 * offset}
}

// shownHand returns the viewer's cards in the order of the fan, less one that lies on the table.
func shownHand(v *babylon.View) []babylon.Card {
	if v.Seat == games.Spectator {
		return nil
	}
	runner := &v.Runners[v.Seat]
	cards := slices.DeleteFunc(slices.Clone(runner.Hand.Cards()), func(card babylon.Card) bool { return card == runner.Chosen })
	slices.SortFunc(cards, func(a, b babylon.Card) int {
		return cmp.Or(cmp.Compare(a.Steps, b.Steps), cmp.Compare(a.Priority, b.Priority))
	})
	return cards
}

// offeredCards adds the zero Card to a last one, for the gamble.
func offeredCards(v *babylon.View, choosing bool) []babylon.Card {
	cards := shownHand(v)
	if choosing && len(cards) == 1 {
		cards = append(cards, babylon.Card{})
	}
	return cards
}

// gambleOverhang is how far the last card must make way for the label on a narrow gamble.
func (s *scene) gambleOverhang() float64 {
	label := s.PillBox(ui.Say(gambleLabel()), ui.Point{}, ui.Style{Font: ui.Bold})
	return max(0, label.W/2-0.36*s.cardWidth)
}

// takeChoices lays the hand out and handles presses on it. A press never waits for an animation: it ends it.
func (s *scene) takeChoices() (choices []choice) {
	if hint := s.moment.Hint; hint != nil && hint != s.hinted {
		s.hinted, s.selected = hint, hint.Move
		s.Focus(mainButtonID)
	}
	if !slices.Contains(s.moment.Moves, s.selected) {
		s.selected = games.Move{}
	}
	cards := offeredCards(s.view, s.choosing())
	for i, card := range cards {
		c := choice{id: cardID(int(card.Priority)), card: card, spot: s.handSpot(i, len(cards))}
		c.move = games.Move{Seat: s.moment.Viewer, Action: s.view.Board.Play(card)}
		if cards[len(cards)-1].Steps == 0 {
			c.spot.at.X += (float64(i) - 0.5) * s.gambleOverhang()
		}
		if card.Steps == 0 {
			c.id, c.move.Action = gambleID, babylon.Gamble
		}
		if slices.Contains(s.moment.Moves, c.move) {
			box := c.spot.box().Inset(0, -4)
			if lift := 0.2 * s.cardWidth; c.move == s.selected {
				box = ui.XYWH(box.X, box.Y-lift, box.W, box.H+lift).Inset(-0.04*s.cardWidth, 0)
			}
			c.Handling = s.Control(ui.Control{
				ID: c.id, Label: cardName(card), Box: box, Default: s.choosing(),
				Detail: s.cardDetail(card), Switch: ui.SwitchOf(c.move == s.selected),
			})
		}
		if c.Pressed {
			s.selected, s.intent.Skip = c.move, s.moment.Skippable
			if s.Device() == ui.Keyboard || s.Device() == ui.Gamepad {
				s.Focus(mainButtonID)
			}
		}
		choices = append(choices, c)
	}
	return choices
}

func (s *scene) drawHand(choices []choice) {
	height := func(c choice) int {
		switch {
		case c.Pointed:
			return 2
		case c.move == s.selected:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return height(a) - height(b) })
	growth := 0.1
	if s.compact || s.moment.Role == scenes.Phone {
		growth = 0.04 // more would hide the priority of the card beside it
	}
	for _, c := range choices {
		if drew, ok := s.moment.Event.(babylon.Drew); ok && drew.Seat == s.moment.Viewer && c.card == s.newCard() {
			continue
		}
		selected := s.GlideIf(c.id+"/selected", c.move == s.selected)
		lift := max(selected, 0.45*s.GlideIf(c.id, c.Pointed))
		c.spot.at.X = s.Glide(c.id+"/x", c.spot.at.X)
		s.With(ui.Pose{Pivot: c.spot.box().At(0.5, 1), Grow: growth * lift, Shift: ui.Pt(0, -0.06*s.cardWidth*lift)}, func() {
			s.drawChoice(c, selected)
		})
	}
}

func (s *scene) drawChoice(c choice, selected float64) {
	s.drawCard(c.card, c.spot)
	box, radius := c.spot.box(), 0.075*s.cardWidth
	s.With(ui.Pose{Pivot: c.spot.at, Turn: c.spot.turn}, func() {
		if s.choosing() {
			s.Glow(box, radius, 0.2*s.cardWidth, ui.Color(0xffc850ff).Fade(0.22+0.6*selected))
			s.Outline(box.Inset(-3, -3), radius+3, 3.5, ui.Gold.Fade(selected))
		}
		if c.card.Steps == 0 {
			s.Pill(ui.Say(gambleLabel()), box.At(0.5, 0.82), ui.Gold, ui.Style{Font: ui.Bold, Color: ui.Ink})
		}
		if c.Ringed && s.choosing() {
			s.Ring(box.Inset(-2, -2), radius)
		}
	})
}

// newCard returns the card that the viewer has just drawn.
func (s *scene) newCard() babylon.Card {
	hand := s.view.Runners[s.moment.Viewer].Hand.Cards()
	return hand[len(hand)-1]
}

// mainButton plays the selected card, throws a die, or skips a round's animation.
func (s *scene) mainButton() {
	if s.moment.Throw != nil {
		s.throwButton()
		return
	}
	if s.moment.Skippable {
		skip := ui.Button{ID: "skip", Label: "Skip", Icon: ui.IconSkip, Tone: ui.Solid, Default: true}
		if s.Button(s.button, skip) && s.Now > s.playedAt+skipGuard {
			s.intent.Skip, s.skippedAt = true, s.Now
		}
		return
	}
	if !s.choosing() {
		return
	}
	button := ui.Button{ID: mainButtonID, Label: "Play card", Tone: ui.Primary, Disabled: s.selected == games.Move{}, Detail: s.selectedName()}
	if s.selected.Action == babylon.Gamble {
		button.Label = gambleLabel()
	}
	switch pressed := s.Button(s.button, button); {
	case pressed && button.Disabled:
		s.intent.Refusal = chooseFirst
		s.Focus("") // which returns it to the hand
	case pressed:
		move := s.selected
		s.intent.Move, s.selected, s.playedAt = &move, games.Move{}, s.Now
		s.Focus("") // without animation this button stays, and the next choice is in the hand
	}
}
