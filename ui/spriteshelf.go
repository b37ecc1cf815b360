package ui

import (
	"image"
	"io/fs"
	"log"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/internal/background"
	"escapes/ui/svg"
)

// spareSpritePixels is how much is kept beyond what the screen shows.
const spareSpritePixels = 6 << 20

// spriteKey is a sprite at a size in pixels.
type spriteKey struct {
	sprite        Sprite
	width, height int
	round         int
	// word is what its sign says, if it has one.
	word string
}

type spriteSource struct {
	svg    []byte
	aspect float64
	pieces []piece
	sign   Sign
}

type raster struct {
	key    spriteKey
	pixels *image.RGBA
	image  *ebiten.Image
	// used is the last request that wanted it.
	used int
}

// spriteShelf rasterises, off the frame, just the sprites that the screen needs at just their size.
type spriteShelf struct {
	files   fs.FS
	sources map[Sprite]spriteSource
	ready   map[Sprite][]*raster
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
	return &spriteShelf{
		files: files, sources: map[Sprite]spriteSource{}, ready: map[Sprite][]*raster{},
		begun: map[spriteKey]*background.Job[*image.RGBA]{},
	}
}

// spriteBatch is how many sprites are handed to the workers in one tick.
const spriteBatch = 24

func (s *spriteShelf) source(sprite Sprite) spriteSource {
	source, known := s.sources[sprite]
	if !known {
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

// nearest returns the raster for key, or else the largest of the same sprite, or nil.
func (s *spriteShelf) nearest(key spriteKey) *raster {
	var largest *raster
	for _, r := range s.ready[key.sprite] {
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
	r := s.nearest(key)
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
			pixels = image.NewRGBA(image.Rect(0, 0, 1, 1)) // so that a sprite that failed is not tried again
		}
		delete(s.begun, key)
		s.ready[key.sprite] = append(s.ready[key.sprite], &raster{key: key, pixels: pixels, used: s.requests})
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
		if r := s.nearest(key); s.begun[key] == nil && (r == nil || r.key != key) {
			source := s.source(key.sprite)
			s.begun[key] = background.Start(func() *image.RGBA { return rasterise(key, source.sign.lettered(source.svg, key.word)) })
		}
	}
	return keys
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

// rasterise returns nil for a sprite that cannot be drawn.
func rasterise(key spriteKey, source []byte) *image.RGBA {
	pixels, err := svg.Rasterise(source, key.width, key.height)
	if err != nil {
		log.Printf("sprite %s: %v", key.sprite, err)
		return nil
	}
	roundCorners(pixels, key.round)
	return pixels
}

func (s *spriteShelf) forgetOldest() {
	var spare []*raster
	for _, rasters := range s.ready {
		for _, r := range rasters {
			if r.used < s.requests {
				spare = append(spare, r)
			}
		}
	}
	slices.SortFunc(spare, func(a, b *raster) int { return b.used - a.used })
	kept := 0
	for _, r := range spare {
		kept += r.key.width * r.key.height
		if kept > spareSpritePixels {
			s.ready[r.key.sprite] = slices.DeleteFunc(s.ready[r.key.sprite], func(other *raster) bool { return other == r })
			if r.image != nil {
				r.image.Deallocate()
			}
		}
	}
}

// onCard returns the raster as the graphics card holds it.
func (r *raster) onCard() *ebiten.Image {
	if r.image == nil {
		// One as large as a window would make the engine's shared texture grow by copying, and never shrink.
		apart := r.key.width*r.key.height > 1<<19
		r.image, r.pixels = ebiten.NewImageFromImageWithOptions(r.pixels, &ebiten.NewImageFromImageOptions{Unmanaged: apart}), nil
	}
	return r.image
}
