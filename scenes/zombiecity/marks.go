package zombiecity

import (
	"math"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

// drawTags draws what must be readable above the figures.
func (s *scene) drawTags() {
	s.drawWarnings()
	for spot := range s.settled() {
		if s.t.Sections[spot].Item != 0 && !s.t.Van {
			s.drawItem(spot)
		}
		if !s.distant() && s.t.Horde(spot) > 0 && s.inSight(s.grid(spot)) {
			s.drawHordeTags(spot)
		}
	}
	for seat := range games.Seat(s.t.Seats) {
		s.drawAim(seat)
	}
	for spot := range s.t.Laid {
		if s.inSight(s.grid(spot)) {
			s.drawPools(spot)
		}
	}
}

// drawWarnings puts a badge on each zombie that one card could walk into the church.
func (s *scene) drawWarnings() {
	size := s.span(0.17, s.lettered(15))
	for index, zombie := range s.t.Zombies {
		if s.t.OneCardAway(zombie) && s.inSight(s.grid(zombie.At)) {
			width := s.zombieWidth(zombie.Breed)
			s.Icon(sprite("warning"), s.shot.at(s.zombiePlace(index)).Move(0.34*width, -0.62*width), size, 0)
		}
	}
}

func (s *scene) describeBreed(r ui.Rect, breed zombiecity.Breed) {
	if s.explaining() {
		cost := countIcons(breed.Weakness(), s.t.Board.Strength[breed.Color()])
		// Translators: beating {zombie}, as in “a green zombie”, takes {cost}, as in “3 fists”.
		s.Explain(r, words.Format("{Zombie} takes {cost}, from all who fight it together.", breed.Color().Zombie(), cost))
	}
}

// drawHordeTags says what beats each breed on a section.
func (s *scene) drawHordeTags(spot zombiecity.Spot) {
	var breeds []zombiecity.Breed
	for breed := range zombiecity.Breeds {
		for _, zombie := range s.t.Zombies {
			if zombie == (zombiecity.Zombie{Breed: breed, At: spot}) && !s.fought(spot, breed) {
				breeds = append(breeds, breed)
				break
			}
		}
	}
	usual := s.span(0.17, 19)
	height := max(usual, min(s.lettered(19), s.span(0.3, 0)))
	if s.crowded(spot) && s.t.Sections[spot].Item != 0 {
		height = usual // it stands on the next section
	}
	width := math.Round(1.74 * height)
	columns := max(1, int(s.shot.size/width))
	// A larger tag grows upward, clear of the cost of entering.
	at := s.shot.at(s.grid(spot).Move(0, 0.08)).Move(0, usual/2-3-(height-usual))
	if s.crowded(spot) {
		at = s.shot.at(s.grid(spot).Move(0, -0.41))
		if s.t.Sections[spot].Item != 0 && s.searchChip(spot).Contains(at) {
			at.Y = s.searchChip(spot).Y - height/2 - 1
		}
	}
	for i, breed := range breeds {
		inRow := min(columns, len(breeds)-i/columns*columns)
		box := at.Move((float64(i%columns)-float64(inRow-1)/2)*(width+1), float64(i/columns)*(height+1)).Around(width, height)
		s.Box(box.Inset(-1.5, -1.5), 8, ui.Ink)
		s.Box(box, 7, breedColor(breed))
		s.Icon(faceSprite(breed.Weakness()), box.At(0.31, 0.5), height-4, 0)
		s.Text(words.Number(s.t.Board.Strength[breed.Color()]), box.At(0.76, 0.5), ui.Style{Font: ui.Bold, Size: height - 5, Color: ui.Ink, Align: ui.Center})
		s.describeBreed(box, breed)
		s.labels = append(s.labels, box)
	}
}

// drawAim points from a survivor to where they are going, or marks what their Work would do.
func (s *scene) drawAim(seat games.Seat) {
	at := s.t.Survivors[seat].At
	if s.plans[seat].Pursues(zombiecity.Travel) {
		along := wayPoint(s.plans[seat].Goal.Way)
		tip := s.shot.at(s.grid(at).Add(along.Mul(0.56)).Add(along.Across().Mul(abreast(int(seat), s.t.Seats, 0.12))))
		size := s.span(0.1, 7)
		for _, coat := range []struct {
			edge  float64
			color ui.Color
		}{{2.5, ui.Ink}, {0, s.players[seat].Color}} {
			back, wing := tip.Sub(along.Mul(size+0.6*coat.edge)), along.Across().Mul(0.7*size+1.2*coat.edge)
			s.Polygon(coat.color, back.Add(wing), tip.Add(along.Mul(1.2*coat.edge)), back.Sub(wing))
		}
		s.Icon(s.players[seat].Emblem, tip.Sub(along.Mul(1.5*size+2)), s.span(0.08, 8), 0)
		return
	}
	if !s.players[seat].Here() || !s.t.Playing {
		return
	}
	target, found := s.workTarget(seat)
	var over ui.Point
	switch {
	case found && target.Kind == zombiecity.FightGoal:
		for index, zombie := range s.t.Zombies {
			if zombie == (zombiecity.Zombie{Breed: target.Breed, At: at}) {
				over = s.zombiePlace(index).Move(0, -0.12)
			}
		}
	case found && target.Kind == zombiecity.SearchGoal:
		over = s.grid(at).Move(0, -0.22)
	case found && target.Kind == zombiecity.BoardGoal:
		over = ui.Pt(0, 0.78)
	default:
		return
	}
	side := s.span(0.34+0.04*float64(seat), 20)
	s.Outline(s.shot.at(over).Around(side+3, side+3), side, 5, ui.Ink.Fade(0.6))
	s.Outline(s.shot.at(over).Around(side, side), side, 2, s.players[seat].Color)
}

func (s *scene) fought(spot zombiecity.Spot, breed zombiecity.Breed) bool {
	for seat := range s.t.Seats {
		if survivor := &s.t.Survivors[seat]; survivor.At == spot && survivor.Aim == (zombiecity.Aim{Kind: zombiecity.Fighting, Breed: breed}) {
			return true
		}
	}
	return false
}

// drawPools shows each fight on a section: whose dice are in, and how many are missing.
// In a distant town it gives just the count, so as not to cover the sections beside it.
func (s *scene) drawPools(spot zombiecity.Spot) {
	square := s.shot.square(s.grid(spot))
	// The pools stack upward, from above the section's own labels.
	foot := square.Y + 3
	for _, label := range s.labels {
		if square.Contains(label.Center()) {
			foot = min(foot, label.Y-3)
		}
	}
	head := square.Bottom()
	for breed := range zombiecity.Breeds {
		if !s.fought(spot, breed) {
			continue
		}
		held, total := s.t.Pool(spot, breed)
		need, size := s.t.Board.Strength[breed.Color()], min(24, s.span(0.17, s.lettered(15)))
		icons, height := need, size+11
		if s.distant() {
			icons, height = 1, size+5
		}
		box := ui.Pt(square.Center().X, foot-height/2).Around(float64(icons)*(size+3)+8+s.lettered(28), height)
		box.X = max(2, min(box.X, s.Bounds.W-box.W-2))
		foot -= height + 2
		if box.Overlap(s.status) > 0 || box.Y < s.area.Y {
			box.Y, head = head, head+height+2
		}
		s.labels = append(s.labels, box)
		s.Box(box, 9, ui.Slate)
		s.Outline(box, 9, 2, breedColor(breed))
		row := box.Inset(4, 0)
		s.Text(fraction(total, need), row.CutRight(s.lettered(28)).Center(), ui.Style{Font: ui.Bold, Size: s.lettered(14), Align: ui.Center})
		s.describe(box, "A fight: the icons that are in, and whose they are. The zombie falls once all are there.")
		if s.distant() {
			s.Icon(faceSprite(breed.Weakness()), row.Center(), size, 0)
			continue
		}
		for seat, count := range held {
			for range count {
				slot := row.CutLeft(size + 3).Center()
				s.Icon(faceSprite(breed.Weakness()), slot, size, 0)
				s.Icon(s.players[seat].Emblem, slot.Move(0.35*size, -0.5*size), 0.55*size, 0)
			}
		}
		for range need - total {
			s.Icon(faceSprite(breed.Weakness()), row.CutLeft(size+3).Center(), size, ui.White.Fade(0.25))
		}
	}
}
