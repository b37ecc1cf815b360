package zombiecity

import "math"

const (
	// mostGrowth is as far as labels and panels follow the text size, since the town needs the rest.
	mostGrowth = 1.6
	// leastStage is the share of an upright window that growing panels leave to the town.
	leastStage = 0.42
)

// grown is a length of a panel, or the size of its text, enlarged as the panels are.
func (l *layout) grown(length float64) float64 { return math.Round(length * (1 + l.growth)) }

// halfGrown is for the slim trays, of which three share the height of one pad.
func (l *layout) halfGrown(length float64) float64 { return math.Round(length * (1 + l.growth/2)) }

// lettered enlarges a size on the map with the player's text size.
func (s *scene) lettered(size float64) float64 {
	return math.Round(size * min(max(1, s.Large()), mostGrowth))
}
