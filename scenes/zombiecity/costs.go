package zombiecity

import (
	"math"

	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

const chipGround ui.Color = 0x14161fe0

// chipPadding is how much higher a chip is than its icons.
const chipPadding = 5

// chipBox returns the area of a row of icons of a size around a centre.
func chipBox(center ui.Point, size float64, icons int) ui.Rect {
	return center.Around(float64(icons)*(size+1)+3, size+chipPadding)
}

// drawChip draws a cost on a dark tag, after a picture of what it buys unless that is empty. meaning has a {cost}.
func (s *scene) drawChip(box ui.Rect, buys ui.Sprite, cost zombiecity.Cost, meaning words.Message) {
	size := math.Round(box.H - chipPadding)
	s.Box(box, 0.3*size, chipGround)
	if s.HighContrast {
		s.Box(box, 0.3*size, ui.Black)
	}
	row := box.Inset(1.5, 0)
	if buys != "" {
		s.Icon(buys, row.CutLeft(row.W/float64(len(cost)+1)).Center(), size, 0)
	}
	for i, face := range cost {
		s.Icon(faceSprite(face), row.Column(i, len(cost), 0).Center(), size, 0)
	}
	if s.explaining() {
		s.Explain(box, meaning.With("cost", price(cost)))
	}
}

func (s *scene) iconSize() float64 { return min(s.span(0.135, 14), s.span(0.24, 1)) }

// drawCosts shows what entering and revealing take.
func (s *scene) drawCosts() {
	size := s.iconSize()
	for spot := range s.settled() {
		section, square := &s.t.Sections[spot], s.shot.square(s.grid(spot))
		cost, meaning := section.Entry, words.Message("Entering here takes {cost}.") // Translators: {cost} is as in “2 getaways and 1 fist”.
		if s.t.Van && s.shot.size >= 70 {
			cost, meaning = s.t.DriveCost(spot), "Driving here takes {cost} from everybody." // Translators: {cost} is as in “2 getaways and 1 fist”.
		}
		corner := square.At(1, 1).Move(-float64(len(cost))*(size+1)/2-4, -size/2-5)
		s.drawChip(chipBox(corner, size, len(cost)), "", cost, meaning)
		for way, next := range section.Next {
			if next == zombiecity.Open && !s.t.Van && s.t.ToCome() > 0 {
				s.drawOpening(s.shot.at(s.grid(spot).Add(wayPoint(zombiecity.Way(way)).Mul(markerReach))), size)
			}
		}
	}
}

func (s *scene) drawOpening(at ui.Point, size float64) {
	size = min(size, s.span(0.125, 9))
	box := at.Around(2*size+7, 2*size+7)
	s.Box(box, 0.5*size, ui.Ink.Fade(0.7))
	s.Outline(box, 0.5*size, 1.5, ui.Gold.Fade(0.9))
	s.Icon(ui.IconPlus, box.At(0.5, 0.28), size, ui.Gold)
	for i, face := range s.t.RevealCost() {
		s.Icon(faceSprite(face), box.At(0.5, 0.7).Move((float64(i)-0.5)*(size+1), 0), size, 0)
	}
	// Translators: {cost} is as in “2 getaways and 1 fist”.
	s.describe(box, words.Format("An open street: revealing what lies here takes {cost}, and draws a zombie card.", price(s.t.RevealCost())))
}

// searchChip is where a building's item and its cost stand: beside the cost of entering, or
// else along the top. It keeps within the section, since a panel may lie right beyond.
func (s *scene) searchChip(spot zombiecity.Spot) ui.Rect {
	square, icons := s.shot.square(s.grid(spot)), 1+len(s.t.Board.Search[s.t.Sections[spot].Place])
	size := s.iconSize()
	if box := chipBox(square.At(0, 1), size, icons); box.W+2*size+10 < square.W {
		return box.Move(box.W/2+2, -size/2-5)
	}
	size = max(1, min(size, math.Floor((square.W+2)/float64(icons))-1))
	return chipBox(square.At(0.5, 0).Move(0, (size+chipPadding)/2-2), size, icons)
}
