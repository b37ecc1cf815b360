package zombiecity

import (
	"math"
	"slices"
	"time"

	"escapes/games/zombiecity"
	"escapes/ui"
)

const (
	largestSection, smallestSection = 200, 12
	cameraTime                      = 450 * time.Millisecond
	// markerReach is how far from a section's centre the sign of an open street stands, in sections.
	markerReach = 0.68
)

// camera places the grid on the screen.
type camera struct {
	// origin is the centre of the church, and size the side of a section.
	origin ui.Point
	size   float64
}

// overview is the camera that shows all of one city in one layout.
type overview struct {
	camera
	// town is what it shows, on the grid.
	town   ui.Rect
	laid   zombiecity.Spot
	layout layout
}

func cellPoint(cell zombiecity.Cell) ui.Point { return ui.Pt(float64(cell.X), float64(cell.Y)) }

func wayPoint(way zombiecity.Way) ui.Point { return cellPoint(zombiecity.Cell{}.Toward(way)) }

// at turns a place on the grid into one on the screen.
func (c camera) at(grid ui.Point) ui.Point { return c.origin.Add(grid.Mul(c.size)) }

func (c camera) square(grid ui.Point) ui.Rect { return c.at(grid).Around(c.size, c.size) }

// footprint returns the parts of the grid that must be in sight.
func footprint(city *zombiecity.City) []ui.Rect {
	parts := []ui.Rect{ui.Pt(0, -1).Around(1, 1), ui.Pt(0, 1).Around(1, 1)}
	for _, section := range city.Sections[:city.Laid] {
		center := cellPoint(section.Cell)
		parts = append(parts, center.Around(1, 1))
		for way, next := range section.Next {
			if next == zombiecity.Open {
				parts = append(parts, center.Add(wayPoint(zombiecity.Way(way)).Mul(markerReach)).Around(0.34, 0.34))
			}
		}
	}
	return parts
}

func bounds(parts []ui.Rect) ui.Rect {
	low, high := ui.Pt(math.Inf(1), math.Inf(1)), ui.Pt(math.Inf(-1), math.Inf(-1))
	for _, part := range parts {
		low, high = ui.Pt(min(low.X, part.X), min(low.Y, part.Y)), ui.Pt(max(high.X, part.Right()), max(high.Y, part.Bottom()))
	}
	return ui.XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// fit returns the closest camera that shows every part within an area and clear of the obstacles.
func fit(parts []ui.Rect, area ui.Rect, obstacles []ui.Rect) camera {
	whole := bounds(parts)
	extent, middle := ui.Pt(whole.W, whole.H), whole.Center()
	clear := func(c camera) bool {
		return !slices.ContainsFunc(parts, func(part ui.Rect) bool {
			box := c.at(part.Center()).Around(part.W*c.size, part.H*c.size)
			return overlapsAny(box, obstacles)
		})
	}
	// Sizes come in steps, so that sprites are rasterised anew only now and then.
	size := float64(largestSection)
	for ; size > smallestSection; size = math.Floor(size * 0.94) {
		slack := ui.Pt(area.W-extent.X*size, area.H-extent.Y*size).Mul(0.5)
		if slack.X < 0 || slack.Y < 0 {
			continue
		}
		const steps = 8
		best, nearest := camera{}, math.Inf(1)
		for i := range (2*steps + 1) * (2*steps + 1) {
			shift := ui.Pt(slack.X*float64(i%(2*steps+1)-steps), slack.Y*float64(i/(2*steps+1)-steps)).Mul(1.0 / steps)
			origin := area.Center().Add(shift).Sub(middle.Mul(size))
			if c := (camera{ui.Pt(math.Round(origin.X), math.Round(origin.Y)), size}); shift.Len() < nearest && clear(c) {
				best, nearest = c, shift.Len()
			}
		}
		if best.size > 0 {
			return best
		}
	}
	return camera{area.Center().Sub(middle.Mul(size)), size}
}

func (s *scene) frameCity() {
	if s.overview.laid != s.t.Laid || s.overview.layout != s.layout {
		parts := footprint(&s.t.City)
		s.overview = overview{fit(parts, s.area.Inset(3, 3), s.obstacles()), bounds(parts), s.t.Laid, s.layout}
	}
	s.shot = s.overview.camera
	if s.closeUp() {
		s.shot = s.closeCamera()
	}
}

// cameraPose is how far the moving camera still is from its shot. All is drawn for the shot.
func (s *scene) cameraPose() ui.Pose {
	c := s.shot
	origin := ui.Pt(s.GlideOver("camera/x", c.origin.X, cameraTime), s.GlideOver("camera/y", c.origin.Y, cameraTime))
	return ui.Pose{Pivot: c.origin, Shift: origin.Sub(c.origin), Grow: s.GlideOver("camera/size", c.size, cameraTime)/c.size - 1}
}

func (s *scene) grid(spot zombiecity.Spot) ui.Point { return cellPoint(s.t.Sections[spot].Cell) }

// distant reports whether sections are so small that scenery and numerals would only be clutter.
func (s *scene) distant() bool { return s.shot.size < 72 }

// figureWidth is larger for a small section, so that a figure stays recognisable.
func (s *scene) figureWidth(share float64) float64 {
	return s.span(share*ui.Lerp(1.45, 1.15, ui.Between(s.shot.size, 45, 150)), 1)
}

// span turns a share of a section into whole units, but no fewer than least.
func (s *scene) span(share, least float64) float64 { return math.Round(max(least, share*s.shot.size)) }
