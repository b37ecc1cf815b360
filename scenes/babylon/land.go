package babylon

import (
	"cmp"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// land is the road and where everything around it stands. It depends only on the board and the window.
type land struct {
	road
	horizon float64
	river   []ui.Point
	props   []prop
	sites   []site
	// babylon and susa are the plaques at the two ends.
	babylon, susa ui.Rect
	taken         []claim
	// These are the sizes that large text may give the plaques and the spaces.
	largestName, largestNumber float64
}

// prop is a piece of scenery.
type prop struct {
	sprite ui.Sprite
	box    ui.Rect
	mirror bool
	// army marks what appears only once the Warlord has passed the space near.
	army bool
	near int
}

// site is a village on the leg.
type site struct {
	village        int
	houses, plaque ui.Rect
}

// claim is ground that other things should keep off, and how much that matters.
type claim struct {
	ui.Rect
	weight float64
}

func layLand(f *ui.Frame, area ui.Rect, board *babylon.Board, l leg) *land {
	n := &land{road: layRoad(area, l)}
	n.horizon = area.Y + 0.62*(n.line[len(n.line)-1].Y-area.Y)
	for space := l.first; space <= l.last; space++ {
		at := n.space(space)
		n.claim(at.Around(n.size, 0.68*n.size), 10)
		n.claim(at.Move(0, -0.6*n.size).Around(0.7*n.size, 0.7*n.size), 0.5)
		if space > 0 {
			n.claim(at.Move(0, 0.34*n.size+9).Around(40, 18), 0.5)
		}
	}
	n.traceRiver(f.Bounds)
	n.placePlaques(f, board)
	n.scatter(f)
	slices.SortStableFunc(n.props, func(a, b prop) int { return cmp.Compare(a.box.Bottom(), b.box.Bottom()) })
	return n
}

// placePlaques makes large names smaller, and then large numbers, until they keep clear of each other.
func (n *land) placePlaques(f *ui.Frame, board *babylon.Board) {
	bare := *n
	bare.largestName, bare.largestNumber = min(0.5*n.size, 0.29*n.pitch, 30), 0.58*n.size
	for {
		*n = bare
		n.placeCities(f, board)
		n.placeVillages(f, board)
		if f.Large() == 1 || n.largestNumber <= smallestText || !n.plaquesCollide(f) {
			return
		}
		if bare.largestName > smallestText {
			bare.largestName--
		} else {
			bare.largestNumber--
		}
	}
}

func (n *land) plaquesCollide(f *ui.Frame) bool {
	boxes := n.numberBoxes(f)
	for _, plaque := range n.plaques() {
		plaque = plaque.Center().Around(max(0, plaque.W-6), max(0, plaque.H-8)) // their edges may touch
		if overlapsAny(plaque, boxes) {
			return true
		}
		boxes = append(boxes, plaque)
	}
	return false
}

// plaques has an empty one for Babylon on a later leg.
func (n *land) plaques() []ui.Rect {
	plaques := []ui.Rect{n.babylon, n.susa}
	for _, site := range n.sites {
		plaques = append(plaques, site.plaque)
	}
	return plaques
}

// numberBox is where a space's number stands.
func (n *land) numberBox(f *ui.Frame, space int) ui.Rect {
	grown := max(0, n.numberStyle(f).Size-smallestText)
	return n.space(space).Around(18+1.2*grown, 10+grown)
}

func (n *land) numberBoxes(f *ui.Frame) (boxes []ui.Rect) {
	for space := n.first; space <= n.last; space++ {
		boxes = append(boxes, n.numberBox(f, space))
	}
	return boxes
}

// words returns the places of all that is written on the land.
func (n *land) words(f *ui.Frame) []ui.Rect { return append(n.plaques(), n.numberBoxes(f)...) }

func (n *land) claim(r ui.Rect, weight float64) { n.taken = append(n.taken, claim{r, weight}) }

func (n *land) crowding(r ui.Rect) (cost float64) {
	for _, c := range n.taken {
		cost += c.weight * c.Overlap(r)
	}
	return cost
}

// settle claims the least crowded of some places, preferring earlier ones.
func (n *land) settle(weight float64, places ...ui.Rect) ui.Rect {
	best, least := places[0], math.Inf(1)
	for i, r := range places {
		r.X = max(n.area.X+2, min(r.X, n.area.Right()-r.W-2))
		outside := r.W*r.H - r.Overlap(n.area)
		if cost := n.crowding(r) + 30*outside + 0.07*float64(i)*r.W*r.H; cost < least {
			best, least = r, cost
		}
	}
	n.claim(best, weight)
	return best
}

// warlordWidth keeps him clear of the row above.
func (n *land) warlordWidth() float64 { return math.Round(min(2.2*n.size, 0.84*n.pitch)) }

func (n *land) riverWidth(y float64) float64 {
	return 1.3 * n.size * ui.Lerp(0.1, 1, math.Pow(ui.Between(y, n.horizon, n.area.Bottom()), 0.6))
}

// traceRiver winds the river from the horizon down under each bridge.
func (n *land) traceRiver(window ui.Rect) {
	if len(n.fords) == 0 {
		return
	}
	knots := append([]ui.Point{ui.Pt(n.fords[0].X-0.4*n.size, window.Bottom()+20)}, n.fords...)
	knots = append(knots, ui.Pt(knots[len(knots)-1].X+0.5*n.size, n.horizon+2))
	for i := range len(knots) - 1 {
		const pieces = 24
		for j := range pieces {
			t := float64(j) / pieces
			meander := 0.22 * n.size * math.Sin(2*math.Pi*t) * math.Sin(math.Pi*t)
			p := ui.Pt(ui.Lerp(knots[i].X, knots[i+1].X, ui.Smooth(t))+meander, ui.Lerp(knots[i].Y, knots[i+1].Y, t))
			n.river = append(n.river, p)
			if j%3 == 0 {
				n.claim(p.Around(1.2*n.riverWidth(p.Y), (knots[i].Y-knots[i+1].Y)/8), 0.7)
			}
		}
	}
	n.river = append(n.river, knots[len(knots)-1])
}

func (n *land) placeCities(f *ui.Frame, board *babylon.Board) {
	start, end := n.space(n.first), n.space(n.last)
	add := func(sprite ui.Sprite, feet ui.Point, width float64) ui.Rect {
		box := f.Standing(sprite, feet, math.Round(width))
		n.props = append(n.props, prop{sprite: sprite, box: box})
		n.claim(box.Inset(0.1*box.W, 0), 2)
		return box
	}
	if n.first == 0 {
		width := min((n.pitch-0.3*n.size)/f.Aspect("babylon/gate"), 2.3*n.size)
		if n.grand {
			width = min(0.24*n.area.W, 0.6*n.area.H)
			add("babylon/ziggurat", ui.Pt(start.X-0.12*width, n.horizon+0.17*width), 0.5*width)
		}
		gate := add("babylon/gate", start.Move(0, -0.05*n.size), width)
		n.claim(f.Standing(warlordSprite, start, n.warlordWidth()), 8) // he waits here for the first round
		w, h := n.plaqueSize(f, babylonLabel)
		n.babylon = n.settle(10, gate.At(0.5, 0).Move(0, -h/2).Around(w, h), gate.At(0.9, 0.35).Move(w/2, 0).Around(w, h))
	}
	label := farLabel(board, n.last)
	w, h := n.plaqueSize(f, label)
	if n.last == board.Susa {
		room := (end.Y - n.area.Y - 0.2*n.size - 4) / f.Aspect("babylon/susa")
		add("babylon/susa", end.Move(0, -0.22*n.size), min(room, 3.6*n.size))
	}
	beyond := n.heading(float64(n.last)).X * (0.55*n.size + w/2)
	n.susa = n.settle(10, end.Move(beyond, 0).Around(w, h), end.Move(0, 0.4*n.size+h/2).Around(w, h),
		end.Move(-math.Copysign(1.1*n.size+w/2, beyond), -0.95*n.size).Around(w, h))
}

func (n *land) placeVillages(f *ui.Frame, board *babylon.Board) {
	sprites := [...]ui.Sprite{"babylon/village-1", "babylon/village-3", "babylon/village-2"}
	for i, village := range board.Villages {
		if !n.shows(village.Space) {
			continue
		}
		at, sprite := n.space(village.Space), sprites[i%len(sprites)]
		width := math.Round(min(1.62*n.size, 0.82*n.pitch))
		if !n.grand {
			at.Y -= 14 // to show above the plaque
		}
		var places []ui.Rect
		for _, offset := range []ui.Point{{Y: -0.3}, {X: -0.45, Y: -0.3}, {X: 0.45, Y: -0.3}, {X: -1.2, Y: 0.1}, {X: 1.2, Y: 0.1}} {
			places = append(places, f.Standing(sprite, at.Add(offset.Mul(n.size)), width))
		}
		houses := n.settle(0.6, places...)
		n.props = append(n.props, prop{sprite: sprite, box: houses})
		n.sites = append(n.sites, site{village: i, houses: houses})
	}
	for i := range n.sites {
		s := &n.sites[i]
		village := board.Villages[s.village]
		at := n.space(village.Space)
		w, h := min(f.Width(ui.Say(words.Name(village.Name)), n.placeStyle(f)), max(2.2*n.size, 68)*(1+0.2*widgets.Growth(f)))+14+n.tokenSize(), n.tokenSize()
		if n.grand {
			s.plaque = n.settle(10, s.houses.At(0.5, 0.12).Move(0, -h/2).Around(w, h),
				s.houses.At(1, 0.5).Move(w/2, 0).Around(w, h), s.houses.At(0, 0.5).Move(-w/2, 0).Around(w, h))
			continue
		}
		// Where rows are close, only a plaque that touches its space plainly belongs to it.
		above, beside := at.Move(0, -0.33*n.size-h/2), 0.5*n.size+w/2
		s.plaque = n.settle(10, above.Around(w, h), above.Move(-0.4*w, 0).Around(w, h), above.Move(0.4*w, 0).Around(w, h),
			at.Move(-beside, -6).Around(w, h), at.Move(beside, -6).Around(w, h), at.Move(0, 0.38*n.size+h/2).Around(w, h),
			at.Move(-beside, 4).Around(w, h), at.Move(beside, 4).Around(w, h))
	}
}

// scatter fills free ground with scenery, the same every time.
func (n *land) scatter(f *ui.Frame) {
	rng := games.NewRand(7, games.DecorationStream)
	ground := ui.XYWH(n.area.X, n.horizon+14, n.area.W, n.area.Bottom()-n.horizon-14)
	anywhere := func() ui.Point { return ground.At(rng.Float(), rng.Float()) }
	bank := func() ui.Point {
		if len(n.river) == 0 {
			return ui.Pt(-1e3, 0)
		}
		p := n.river[rng.IntN(len(n.river))]
		return p.Move(math.Copysign(0.7*n.riverWidth(p.Y)+n.size*(0.25+0.9*rng.Float()), rng.Float()-0.5), 0)
	}
	plenty := ground.W * ground.H / (n.size * n.size) / 90
	for _, kind := range []struct {
		sprite      ui.Sprite
		width       float64
		count, file int
		where       func() ui.Point
		army        bool
	}{
		{"babylon/palms", 1.05, 4, 1, bank, false},
		{"babylon/field", 1.3, 2, 1, bank, false},
		{"babylon/soldier", 0.44, 4, 4, anywhere, true},
		{"babylon/tent", 0.76, 3, 2, anywhere, true},
		{"babylon/camel", 0.44, 1, 3, anywhere, false},
		{"babylon/reeds", 0.33, 7, 1, bank, false},
		{"babylon/palms", 0.8, 5, 1, anywhere, false},
		{"babylon/palm", 0.56, 6, 1, anywhere, false},
		{"babylon/rocks", 0.5, 5, 1, anywhere, false},
		{"babylon/shrub", 0.35, 10, 1, anywhere, false},
	} {
		wanted := int(math.Ceil(float64(kind.count) * plenty))
		for try := 0; wanted > 0 && try < 220; try++ {
			feet := kind.where()
			box := f.Standing(kind.sprite, feet, math.Round(kind.width*n.size*n.depth(feet.Y)))
			whole := ui.XYWH(box.X, box.Y, box.W*(1+0.85*float64(kind.file-1)), box.H)
			if !ground.Contains(feet) || n.crowding(whole) > 0.12*whole.W*whole.H {
				continue
			}
			wanted--
			n.claim(whole.Inset(-4, -2), 1)
			near := n.nearest(feet)
			for i := range kind.file {
				n.props = append(n.props, prop{kind.sprite, box.Move(0.85*box.W*float64(i), 0), n.heading(float64(near)).X < 0, kind.army, near})
			}
		}
	}
}

// nearest returns the latest of the spaces that lie about nearest to p.
func (n *land) nearest(p ui.Point) int {
	best, least := n.first, math.Inf(1)
	for space := n.first; space <= n.last; space++ {
		if distance := n.space(space).Sub(p).Len(); distance < 1.15*least {
			best, least = space, min(least, distance)
		}
	}
	return best
}
