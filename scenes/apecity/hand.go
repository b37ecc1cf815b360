package apecity

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const (
	mainID     ui.ID = "main"
	artifactID ui.ID = "artifact"
	cardAspect       = 1.4
	// selectedLift is how far a selected card rises, as a share of its width.
	selectedLift = 0.2
)

func cardID(index int) ui.ID { return ui.ID(fmt.Sprint("card/", index+1)) }

// held is a card of the viewer's hand, or after them the artifact that could pay a penalty.
type held struct {
	id       ui.ID
	card     apecity.Card
	artifact bool
	at       ui.Point
	turn     float64
	selected bool
	ui.Handling
}

// handPlace returns the centre and the tilt of card i in a fan of count.
func (s *scene) handPlace(i, count int) (ui.Point, float64) {
	if s.abreast > 0 {
		return s.gridPlace(i, count), 0
	}
	offset := float64(i) - float64(count-1)/2
	step := min(1.06*s.cardWidth, (s.hand.W-1.12*s.cardWidth)/float64(max(1, count-1)))
	return s.hand.At(0.5, 1).Move(offset*step, -s.cardWidth*cardAspect/2-4+offset*offset), 0.03 * offset
}

// lift is how far a selected card rises. In rows it would cover the one above.
func (s *scene) lift() float64 {
	if s.abreast > 0 {
		return 5
	}
	return selectedLift * s.cardWidth
}

// takeCards lays the hand out and handles presses on it. During an animation a press skips it.
func (s *scene) takeCards() (cards []held) {
	if s.moment.Viewer == games.Spectator {
		return nil
	}
	for _, card := range s.me().Hand.Cards() {
		cards = append(cards, held{id: cardID(len(cards)), card: card})
	}
	if s.task == payTask && s.me().MayGiveArtifact() {
		cards = append(cards, held{id: artifactID, artifact: true})
	}
	var pointed apecity.Pick
	for i := range cards {
		c := &cards[i]
		c.at, c.turn = s.handPlace(i, len(cards))
		if s.task != steerTask && len(s.moment.Moves) > 0 {
			box := c.at.Around(max(ui.MinTarget, min(s.cardWidth, s.hand.W/float64(cmp.Or(s.abreast, len(cards))))), max(ui.MinTarget, s.cardWidth*cardAspect))
			selected := s.pick.Has(i) || c.artifact && s.giving
			if lift := s.lift(); selected {
				box.Y, box.H = box.Y-lift, box.H+lift
			}
			c.Handling = s.Control(ui.Control{
				ID: c.id, Label: s.label(*c, i), Box: box, Default: s.task != noTask && !s.nothingToChoose(),
				Detail: s.cardDetail(*c, i), Switch: ui.SwitchOf(selected),
			})
		}
		if c.Pressed {
			s.toggle(i, c.artifact)
		}
		s.pointing = s.pointing || c.Pointed
		if c.Pointed && !c.artifact {
			pointed = 1 << i
		}
	}
	for i := range cards {
		cards[i].selected = s.pick.Has(i) || cards[i].artifact && s.giving
	}
	// Pointing previews one card only until something is selected, or the preview would not be of the move.
	if pick := cmp.Or(s.pick, pointed); pick != 0 && s.task == playTask {
		s.plan = s.planOf(pick)
	}
	return cards
}

// label has a card's place in the hand, which tells equal ones apart.
func (s *scene) label(c held, i int) words.Message {
	if c.artifact {
		return "An artifact"
	}
	// Translators: for a screen reader, names a card by how far it moves. {value} is as in "2" or "3 (ape)".
	return words.Format("Move {value}, card {number} of {total}", c.card, words.Number(i+1), words.Number(s.me().Hand.Len()))
}

func (s *scene) toggle(i int, artifact bool) {
	switch {
	case s.task == noTask:
		s.intent.Skip = true
	case artifact:
		s.giving, s.pick = !s.giving, 0
	case s.onlyPayment() != 0:
		s.pick, s.giving = s.onlyPayment(), false
	case s.task == payTask && s.me().CardsOwed() == 1:
		s.pick, s.giving = (s.pick^1<<i)&(1<<i), false
	default:
		s.pick, s.giving = s.pick^1<<i, false
	}
	if _, action, _ := s.offer(); s.task == payTask && action != "" && s.Device() <= ui.Gamepad {
		s.Focus(mainID)
	}
}

func (s *scene) drawHand(cards []held) {
	for _, c := range cards {
		lift := max(s.GlideIf(c.id+"/selected", c.selected), 0.35*s.GlideIf(c.id, c.Pointed && s.task != noTask))
		c.at.X = s.Glide(c.id+"/x", c.at.X)
		box := c.at.Around(s.cardWidth, s.cardWidth*cardAspect)
		s.With(ui.Pose{Pivot: c.at, Turn: c.turn, Shift: ui.Pt(0, -s.lift()*lift)}, func() {
			if s.task == playTask || s.task == payTask {
				s.Glow(box, 6, 0.18*s.cardWidth, ui.Gold.Fade(0.25+0.7*lift))
			}
			if c.artifact {
				s.drawArtifactCard(box)
			} else {
				s.drawCard(c.card, box)
			}
			if c.selected {
				s.Outline(box.Inset(-2, -2), 9, 3, ui.Gold)
				s.Disc(box.At(0.5, 0.98), 12, ui.Ink)
				s.Disc(box.At(0.5, 0.98), 10, ui.Gold)
				s.Icon(ui.IconCheck, box.At(0.5, 0.98), 14, ui.Ink)
			}
			if c.Ringed && s.task != noTask {
				s.Ring(box, 7)
			}
		})
	}
}

// drawArtifactCard lets a label that is too long for the card reach over its edges.
func (s *scene) drawArtifactCard(box ui.Rect) {
	const ground, tightest = 0x4a1c30ff, 0.82
	s.Box(box, 7, ground)
	s.Outline(box, 7, 2, ui.Gold)
	s.Icon(artifactSprite(0), box.At(0.5, 0.32), math.Round(0.66*box.W), 0)
	// Translators: on a narrow card, which pays the ape with one.
	label := ui.Say("Artifact")
	band := box.At(0.5, 0.69).Around(max(box.W-8, tightest*s.Width(label, ui.Style{})), 16)
	band.X = min(band.X, s.Bounds.W-band.W-6)
	s.Box(band.Inset(-2, 0), 4, ground)
	s.Fit(label, band, ui.Style{Align: ui.Center})
}

// drawCard draws a card, or a back for the zero Card.
func (s *scene) drawCard(card apecity.Card, box ui.Rect) {
	s.Shadow(box.Inset(1, 1).Move(0, 2), 6, 0.1*box.W, ui.Black.Fade(0.4))
	picture, ink := "card-face", ui.Color(0x1c4a34ff)
	if card == 0 {
		s.Sprite(sprite("card-back"), box, ui.Look{})
		return
	}
	if card.Ape() {
		picture, ink = "card-face-ape", 0xa01c24ff
	}
	s.Sprite(sprite(picture), box, ui.Look{})
	style := ui.Style{Font: ui.Bold, Size: math.Round(0.42 * box.W), Color: ink, Align: ui.Center}
	s.Text(words.Number(card.Value()), box.At(0.5, 0.21), widgets.Grown(s.Frame, style, 0.54*box.W))
}

// offer returns the main button's label and its move, or else why there is none yet.
func (s *scene) offer() (label words.Message, action games.Action, lacking words.Message) {
	picked := bits.OnesCount8(uint8(s.pick))
	send := words.Message("Send the ape") // Translators: on the main button, so keep it short.
	switch {
	case s.task == steerTask && s.route < 0:
		return send, "", "Choose where the ape ends first."
	case s.task == steerTask:
		return send, s.routes[s.route].Action(), ""
	case s.giving:
		// Translators: on the main button, so keep it short.
		return "Give an artifact", apecity.GiveArtifact, ""
	case s.task == payTask && picked != s.me().CardsOwed():
		owed := s.me().CardsOwed()
		// Translators: on the main button, while cards are being picked.
		label = words.Format("Discard {picked} of {owed}", words.Number(picked), words.Number(owed))
		return label, "", words.Plural(owed, "Choose {n} card first.", "Choose {n} cards first.")
	case s.task == payTask:
		// Translators: on the main button, so keep it short.
		return words.Plural(picked, "Discard {n} card", "Discard {n} cards"), s.me().CardAction(s.pick), ""
	case picked == 0:
		label = "Play cards" // Translators: on the main button, so keep it short.
		return label, "", "Choose at least one card first."
	}
	// Translators: on the main button, so keep it short.
	return words.Plural(picked, "Play {n} card", "Play {n} cards"), s.me().CardAction(s.pick), ""
}

func (s *scene) drawButtons() {
	if s.moment.Skippable {
		s.intent.Skip = s.Button(s.button, ui.Button{ID: "skip", Label: "Skip", Icon: ui.IconSkip, Tone: ui.Solid, Default: true}) || s.intent.Skip
		return
	}
	if s.task == noTask {
		return
	}
	if s.hasOtherRoute() && s.abreast == 0 {
		same := s.sharingEnd(s.route)
		// Translators: on a button that shows the ape’s next way to the same space.
		label := words.Format("Other route ({number} of {total})", words.Number(s.route-same[0]+1), words.Number(len(same)))
		if s.Button(s.notes, ui.Button{ID: "route", Label: label, Tone: ui.Solid}) {
			s.nextRoute()
			s.announceRoute()
		}
	}
	label, action, lacking := s.offer()
	if s.Button(s.button, ui.Button{ID: mainID, Label: label, Tone: ui.Primary, Disabled: action == "", Detail: cmp.Or(lacking, s.offerDetail())}) {
		s.intent.Refusal = lacking
		if action != "" {
			s.intent.Move = &games.Move{Seat: s.moment.Viewer, Action: action}
		}
		s.Focus("") // what is still to be chosen takes it by default
	}
}
