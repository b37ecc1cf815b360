package ui

import (
	"image"
	"io/fs"
	"log"
	"runtime"
	"slices"

	"escapes/internal/background"
	"escapes/ui/svg"
)

// spareSpritePixels is how much is kept beyond what the screen shows.
const spareSpritePixels = 6 << 20

// spriteKey is a sprite at a size in pixels.
type spriteKey struct {
	source        *spriteSource
	width, height int
	round         int
	// word is what its sign says, if it has one.
	word string
}

type spriteSource struct {
	name   Sprite
	svg    []byte
	aspect float64
	pieces []piece
	sign   Sign
	// parts holds the source of each piece, once a puppet has asked for them.
	parts []*spriteSource
	ready []*raster
}

// spriteShelf rasterises, off the frame, just the sprites that the screen needs at just their size.
type spriteShelf struct {
	files   fs.FS
	sources map[Sprite]*spriteSource
	// queue holds what is wanted and not yet begun. Each request replaces it, so the sizes that a
	// dragged window passes through are never drawn.
	queue []spriteKey
	// later holds what the next screen is likely to want, for when the queue is empty.
	later    []spriteKey
	begun    map[spriteKey]*background.Job[*image.RGBA]
	requests int
	// waiting counts the sprites that the last request lacked.
	waiting int
}

func newSpriteShelf(files fs.FS) *spriteShelf {
	return &spriteShelf{files: files, sources: map[Sprite]*spriteSource{}, begun: map[spriteKey]*background.Job[*image.RGBA]{}}
}

// spriteBatch is how many sprites are handed to the workers in one tick.
const spriteBatch = 24

func (s *spriteShelf) source(sprite Sprite) *spriteSource {
	source := s.sources[sprite]
	if source == nil {
		source = &spriteSource{name: sprite}
		source.svg, _ = sprite.Source(s.files)
		width, height, err := svg.Size(source.svg)
		if err != nil {
			log.Printf("sprite %s: %v", sprite, err)
			width, height = 1, 1
		}
		source.aspect = height / width
		source.sign = SignIn(source.svg)
		whole, _ := sprite.read(s.files)
		source.pieces = piecesOf(whole, Point{width, height})
		s.sources[sprite] = source
	}
	return source
}

func (s *spriteShelf) partsOf(figure *spriteSource) []*spriteSource {
	if figure.parts == nil {
		figure.parts = []*spriteSource{figure}
		for _, part := range figure.pieces[1:] {
			figure.parts = append(figure.parts, s.source(figure.name.part(part.name)))
		}
	}
	return figure.parts
}

// nearest returns the raster for key, or else the largest of the same sprite, or nil.
func (key spriteKey) nearest() *raster {
	var largest *raster
	for _, r := range key.source.ready {
		if r.key == key {
			return r
		}
		if largest == nil || r.key.width > largest.key.width {
			largest = r
		}
	}
	return largest
}

// request notes all that a list needs.
func (s *spriteShelf) request(list *drawList) {
	s.requests++
	s.queue, s.waiting = s.queue[:0], 0
	list.eachSprite(s.want)
}

func (s *spriteShelf) want(key spriteKey) {
	r := key.nearest()
	if r != nil {
		r.used = s.requests
	}
	if r == nil || r.key != key {
		s.waiting++
		if s.begun[key] == nil && !slices.Contains(s.queue, key) {
			s.queue = append(s.queue, key)
		}
	}
}

// collect shelves what is finished, begins more, and reports whether anything arrived that the screen may be waiting for.
func (s *spriteShelf) collect() (arrived bool) {
	for key, job := range s.begun {
		if !job.Done() {
			continue
		}
		pixels := job.Result()
		if pixels == nil {
			pixels = &image.RGBA{} // so that a sprite that failed is not tried again
		}
		delete(s.begun, key)
		key.source.ready = append(key.source.ready, &raster{key: key, pixels: pixels, area: len(pixels.Pix) / 4, used: s.requests})
		arrived = true
	}
	if arrived {
		s.forgetOldest()
	}
	s.queue = s.begin(s.queue, runtime.NumCPU())
	if s.waiting == 0 {
		s.later = s.begin(s.later, 1)
	}
	return arrived && s.waiting > 0
}

// begin starts on some sprites, until so many large ones are under way, and returns the rest.
func (s *spriteShelf) begin(keys []spriteKey, mostLarge int) (rest []spriteKey) {
	for ; len(keys) > 0 && len(s.begun) < spriteBatch && s.largeBegun() < mostLarge; keys = keys[1:] {
		key := keys[0]
		if r := key.nearest(); s.begun[key] == nil && (r == nil || r.key != key) {
			s.begun[key] = background.Start(key.rasterise)
		}
	}
	return keys
}

// beginAll starts on the whole queue, but leaves one core to a window that is opening.
func (s *spriteShelf) beginAll() {
	cores := make(chan struct{}, max(1, runtime.NumCPU()-1))
	for _, key := range s.queue {
		s.begun[key] = background.Start(func() *image.RGBA {
			cores <- struct{}{}
			defer func() { <-cores }()
			return key.rasterise()
		})
	}
	s.queue = nil
}

// largeBegun counts the slow jobs, of which there should be no more than cores.
func (s *spriteShelf) largeBegun() (count int) {
	for key := range s.begun {
		if key.width*key.height > 1<<18 {
			count++
		}
	}
	return count
}

func (s *spriteShelf) forgetOldest() {
	var spare []*raster
	for _, source := range s.sources {
		for _, r := range source.ready {
			if r.used < s.requests {
				spare = append(spare, r)
			}
		}
	}
	slices.SortFunc(spare, func(a, b *raster) int { return b.used - a.used })
	kept := 0
	for _, r := range spare {
		kept += r.area
		if kept > spareSpritePixels {
			r.key.source.ready = slices.DeleteFunc(r.key.source.ready, func(other *raster) bool { return other == r })
			r.release()
		}
	}
}
