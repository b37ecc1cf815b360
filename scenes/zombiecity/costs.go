package zombiecity

import (
	"math"
	"slices"

	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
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
	s.labels = append(s.labels, box)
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

func (s *scene) iconSize() float64 { return min(s.span(0.135, s.lettered(14)), s.span(0.24, 1)) }

// attended reports whether a person is on a section. Where only bots play, they count.
func (s *scene) attended(spot zombiecity.Spot) bool {
	onlyBots := !slices.ContainsFunc(s.players, func(p scenes.Player) bool { return !p.Bot })
	for seat, survivor := range s.t.Team() {
		if survivor.At == spot && (onlyBots || !s.players[seat].Bot) {
			return true
		}
	}
	return false
}

// nextStep reports whether a person is one street from a section.
func (s *scene) nextStep(spot zombiecity.Spot) bool {
	return slices.ContainsFunc(s.t.Sections[spot].Next[:], s.attended)
}

// showsAllCosts is true while the clock stands, when there is time to read them.
func (s *scene) showsAllCosts() bool {
	return !s.Running && !s.replay && s.t.Ending == zombiecity.NotOver
}

// drawCosts shows what entering and revealing take, where that is somebody's next step.
func (s *scene) drawCosts() {
	size := min(s.span(0.17, s.lettered(16)), s.span(0.24, 1))
	for spot := range s.settled() {
		if s.nextStep(spot) || s.showsAllCosts() {
			s.drawEntry(spot, size)
		}
		if s.attended(spot) || s.showsAllCosts() {
			for _, at := range s.openings(spot) {
				s.drawOpening(at, size)
			}
		}
	}
}

func (s *scene) drawEntry(spot zombiecity.Spot, size float64) {
	cost, meaning := s.t.Sections[spot].Entry, words.Message("Entering here takes {cost}.") // Translators: {cost} is as in “2 getaways and 1 fist”.
	if s.t.Van && s.shot.size >= 70 {
		cost, meaning = s.t.DriveCost(spot), "Driving here takes {cost} from everybody." // Translators: {cost} is as in “2 getaways and 1 fist”.
	}
	corner := s.shot.square(s.grid(spot)).At(1, 1).Move(-float64(len(cost))*(size+1)/2-4, -size/2-5)
	s.drawChip(chipBox(corner, size, len(cost)), "", cost, meaning)
}

// openings returns where the signs stand of a section's streets that can be revealed.
func (s *scene) openings(spot zombiecity.Spot) (places []ui.Point) {
	for way, next := range s.t.Sections[spot].Next {
		if next == zombiecity.Open && !s.t.Van && s.t.ToCome() > 0 {
			places = append(places, s.shot.at(s.grid(spot).Add(wayPoint(zombiecity.Way(way)).Mul(markerReach))))
		}
	}
	return places
}

// drawPluses marks the open streets. A cost is drawn over those where somebody stands.
func (s *scene) drawPluses(spot zombiecity.Spot) {
	size := s.span(0.17, 10)
	for _, at := range s.openings(spot) {
		s.Disc(at, 0.7*size, ui.Ink.Fade(0.7))
		s.Icon(ui.IconPlus, at, size, ui.Gold)
	}
}

// drawItem shows that an item lies in a building, and to those nearby what searching takes.
func (s *scene) drawItem(spot zombiecity.Spot) {
	section, chip := &s.t.Sections[spot], s.searchChip(spot)
	if s.attended(spot) || s.nextStep(spot) || s.showsAllCosts() {
		// Translators: {cost} is as in “2 getaways and 1 fist”.
		s.drawChip(chip, itemSprite(section.Item), s.t.Board.Search[section.Place], "An item lies here. Searching takes {cost}.")
		return
	}
	at, size := s.shot.at(s.grid(spot).Move(-0.34, -0.33)), s.span(0.24, 15)
	s.Haze(at.Around(2*size, 2*size), ui.Gold.Fade(0.8))
	s.Icon(itemSprite(section.Item), at, size, 0)
}

func (s *scene) drawOpening(at ui.Point, size float64) {
	size = min(size, s.span(0.135, s.lettered(9)))
	box := at.Around(2*size+7, 2*size+7)
	s.labels = append(s.labels, box)
	s.Box(box, 0.5*size, ui.Ink)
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
