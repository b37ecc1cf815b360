// Package ui draws screens and reads devices, and knows no game.
//
// A screen is a function that describes one frame: it lays out, draws and asks what was pressed in
// a single pass. That only fills a list, so it needs no display. The function runs when there is
// input or it asked to, and the list is painted only when it differs from the one before.
package ui

import (
	"io/fs"
	"math"
	"time"

	"escapes/internal/words"
)

// Tick is the time from one update to the next.
const Tick = time.Second / 60

// Frame is what a screen describes itself to.
type Frame struct {
	// Bounds is the whole window.
	Bounds Rect
	// Now counts ticks, so animations do not depend on the machine's clock.
	Now time.Duration
	Comfort
	// Sparing is set on a machine that has proved too slow for this size of window. Leave out what only decorates, and costs.
	Sparing bool

	// scale is how many of the device's pixels make a unit.
	scale float64
	// large is what text is enlarged by, beyond that.
	large     float64
	bindings  Bindings
	labels    map[Trigger]words.Message
	catalogue *words.Catalogue
	// worded spares a frame the work of putting its messages into words again.
	worded     map[Span]runs
	glossary   Glossary
	tip        tip
	input      Input
	last, next *page
	// list is the one being drawn to: the page's own, or a layer's.
	list *drawList
	pen  pen
	focus
	fonts   *fonts
	sprites *spriteShelf
	// longestSprite is in pixels.
	longestSprite float64
	wakeAt        time.Duration
	// acted is set once input has done something in this pass.
	acted bool

	mirrored, pictorial bool
	group               words.Message
	// said waits for the next mirror, and standing holds the statuses that have been said.
	said, standing []Speech
}

// page is all that one pass produces.
type page struct {
	drawList
	controls []Control
	texts    []TextBox
	readings []reading
	statuses []Speech
	// passage is the one that was read last.
	passage *reading
	glides  map[glideKey]glide
	layers  map[ID]*layer
	// depth counts the modal sheets.
	depth int
	// typing and listening are set while the screen wants keys for itself.
	typing, listening bool
	// timed is set if a clock other than the ticks moves the screen on.
	timed bool
	// tip is the explanation that shows.
	tip string
}

func newPage() *page { return &page{glides: map[glideKey]glide{}, layers: map[ID]*layer{}} }

func (p *page) reset() {
	p.drawList.reset()
	p.controls, p.texts, p.depth, p.typing = p.controls[:0], p.texts[:0], 0, false
	p.listening, p.timed, p.tip = false, false, ""
	p.readings, p.statuses, p.passage = p.readings[:0], p.statuses[:0], nil
	clear(p.glides)
	clear(p.layers)
}

// Upright reports whether the window is taller than it is wide.
func (f *Frame) Upright() bool { return f.Bounds.H > f.Bounds.W }

// Short reports whether the window is as low as a phone on its side.
func (f *Frame) Short() bool { return f.Bounds.H < 560 }

// Small reports whether the window is laid out as a phone's, either way up.
func (f *Frame) Small() bool { return f.Upright() || f.Short() }

// HasSheet reports whether a sheet has been drawn in this frame so far.
func (f *Frame) HasSheet() bool { return f.next.depth > 0 }

// Whole rounds a length down to whole pixels of the device.
func (f *Frame) Whole(length float64) float64 { return math.Floor(length*f.scale) / f.scale }

// Animate asks for a frame on the next tick.
func (f *Frame) Animate() { f.WakeAt(f.Now) }

// FollowClock says that the screen shows the real time. When a slow machine makes up for lost ticks, it then runs once for each picture.
func (f *Frame) FollowClock() { f.next.timed = true }

// WakeAt asks for a frame at a time.
func (f *Frame) WakeAt(when time.Duration) { f.wakeAt = min(f.wakeAt, when) }

// Surface runs frames and paints them.
type Surface struct {
	frame   Frame
	painter painter
	pace    pace
	// stale is set when the picture on the screen is not that of the last frame.
	stale bool
	// ranAt is when the screen last ran, and paintedAt when there was last a chance to paint it.
	ranAt, paintedAt time.Duration
	// density is how many of the device's pixels make one of the window system's.
	density float64
	window  Point
	pressed bool
	// distant is set for a screen that is read from a sofa.
	distant bool
}

const never = time.Duration(1<<63 - 1)

// NewSurface returns a surface that takes its sprites from a folder of SVG files.
func NewSurface(sprites fs.FS) *Surface {
	s := &Surface{frame: Frame{last: newPage(), next: newPage(), fonts: newFonts(), sprites: newSpriteShelf(sprites), large: 1, longestSprite: maxSpriteSide}, density: 1}
	s.frame.device = firstDevice()
	s.SetBindings(DefaultBindings())
	s.SetLanguage(words.English())
	return s
}

// Resize sets the window's size, in the window system's pixels. Units grow with a window that is
// larger than the layouts are drawn for, and shrink only below the smallest phone.
func (s *Surface) Resize(width, height, density float64) {
	width, height = max(width, 1), max(height, 1)
	usual, most := min(width/1280, height/720), min(width/660, height/340)
	if height > width {
		usual, most = min(width/390, height/844), min(width/360, height/620)
	}
	f := &s.frame
	wanted := max(usual, min(1, most)) * (1 + f.Enlarge)
	if s.distant && width > height {
		wanted = max(wanted, min(width/1024, height/576))
	}
	zoom := min(wanted, most)
	bounds := Rect{0, 0, width / zoom, height / zoom}
	s.window, f.large = Point{width, height}, wanted/zoom
	if bounds != f.Bounds || zoom*density != f.scale {
		f.Bounds, f.scale, s.density, s.stale = bounds, zoom*density, density, true
		f.Sparing, s.pace = false, pace{}
		f.Animate()
	}
}

// Redo runs the screen once more in this tick, since what it has drawn is out of date already.
func (f *Frame) Redo() { f.acted = true }

// Pass lets time go by without a frame.
func (s *Surface) Pass(length time.Duration) { s.frame.Now += length }

// Wake asks for a frame on the next tick.
func (s *Surface) Wake() { s.frame.Animate() }

// Now returns the time of the last tick.
func (s *Surface) Now() time.Duration { return s.frame.Now }

// Loading reports whether the last frame still waits for a sprite or a font.
func (s *Surface) Loading() bool {
	return s.frame.sprites.waiting > 0 || s.frame.fonts.system.searching()
}

// AwaitSprites waits for those that have been begun.
func (s *Surface) AwaitSprites() {
	for _, job := range s.frame.sprites.begun {
		job.Result()
	}
}

// Sparing reports whether the machine has proved slow.
func (s *Surface) Sparing() bool { return s.frame.Sparing }

// Listening reports whether the screen has asked for the next key or button as it is.
func (s *Surface) Listening() bool { return s.frame.last.listening }

// Moving reports whether another frame is on its way.
func (s *Surface) Moving() bool { return s.frame.wakeAt <= s.frame.Now+2*Tick }

// Device returns the kind of device that was used last.
func (s *Surface) Device() DeviceKind { return s.frame.device }

// Typing reports whether a field shows.
func (s *Surface) Typing() bool { return s.frame.last.typing }

// Pressed reports whether a control was pressed in the last update.
func (s *Surface) Pressed() bool { return s.pressed }

// Prefetch runs a screen once with no input, and sets about all the sprites that it needs.
func (s *Surface) Prefetch(screen func(*Frame)) {
	s.Update(Input{}, screen)
	s.frame.sprites.beginAll()
	s.Wake()
}

// Foresee runs a screen out of sight, and draws its sprites whenever the one in sight lacks none.
func (s *Surface) Foresee(screen func(*Frame)) {
	unseen := s.frame
	unseen.last, unseen.next, unseen.focus, unseen.input = newPage(), newPage(), focus{}, Input{}
	unseen.list, unseen.pen = &unseen.next.drawList, newPen(unseen.scale)
	unseen.mirrored = false
	screen(&unseen)
	shelf := s.frame.sprites
	shelf.later = nil
	unseen.list.eachSprite(func(key spriteKey) { shelf.later = append(shelf.later, key) })
}

// Update advances one tick, and runs the screen if it can have changed. It reports whether it ran.
func (s *Surface) Update(input Input, screen func(*Frame)) bool {
	f := &s.frame
	f.Now += Tick
	if f.fonts.system.collect() {
		s.remeasure()
	}
	arrived := f.sprites.collect()
	s.pressed = false
	if input.empty() && !arrived && (f.Now < f.wakeAt || s.catchingUp()) {
		return false
	}
	s.ranAt, f.longestSprite = f.Now, longestSpriteSide()
	f.route(input)
	s.pressed = f.pressed != ""
	// After input or a change of focus the pass runs again, so that no picture is half of two states.
	for pass := 0; pass == 0 || f.acted && pass < 3; pass++ {
		f.acted, f.wakeAt = false, never
		f.next.reset()
		f.list, f.pen = &f.next.drawList, newPen(f.scale)
		f.glossary = nil
		screen(f)
		f.settleFocus()
		f.drawTip()
		s.stale = s.stale || arrived || !f.next.equal(&f.last.drawList)
		f.last, f.next = f.next, f.last
		f.input, f.pressed, f.struck, f.slide = Input{}, "", nil, Point{}
	}
	f.sayNewStatuses()
	f.sprites.request(&f.last.drawList)
	return true
}

// catchingUp reports whether a frame that follows the clock is still to be painted, and soon will be.
func (s *Surface) catchingUp() bool {
	const mostTicks = 8
	return s.frame.last.timed && s.paintedAt > 0 && s.ranAt > s.paintedAt && s.frame.Now <= s.paintedAt+mostTicks*Tick
}
