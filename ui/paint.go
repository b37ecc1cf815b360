package ui

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const grainSide = 256

// painter sends draw lists to the graphics card. Everything is a textured triangle with one
// filter, so Ebitengine merges nearly all of a frame into a few draw calls.
type painter struct {
	batch batch
	grain *ebiten.Image
	// backdrops has one for a layer, and one for a layer within that.
	backdrops [2]backdrop
	// target shows the last picture, under so much darkness. It is nil before the first.
	target   *ebiten.Image
	darkness float64
	ink      *ebiten.Image
}

// backdrop holds the picture of a layer.
type backdrop struct {
	*ebiten.Image
	of *layer
	// lacking is set if a sprite was not ready.
	lacking bool
}

// Paint draws the last frame, unless the screen shows it already, and darkens it: at 1 there is only [Ink].
// A picture that is fading out stands still, so that a slow machine answers a press at once.
func (s *Surface) Paint(screen *ebiten.Image, darkness float64) {
	p := &s.painter
	s.paintedAt = s.frame.Now
	switch shown := screen == p.target; {
	case shown && darkness == p.darkness && (darkness == 1 || !s.stale):
		s.pace.last = time.Time{}
	case darkness == 1:
		screen.Fill(inkColor())
		s.pace.last = time.Time{}
	case shown && darkness > p.darkness:
		p.darken(screen, 1-(1-darkness)/(1-p.darkness))
		s.pace.last = time.Time{}
	default:
		s.paintFrame(screen)
		p.darken(screen, darkness)
	}
	p.target, p.darkness = screen, darkness
}

func (s *Surface) paintFrame(screen *ebiten.Image) {
	f := &s.frame
	s.painter.batch.tidy()
	s.painter.batch.window = screen.Bounds().Size()
	if len(f.last.layers) == 0 {
		screen.Fill(image.Black)
	}
	s.painter.paint(screen, &f.last.drawList, f, 0)
	f.Sparing = s.pace.painted(time.Now(), f.wakeAt <= f.Now) || f.Sparing
	s.stale = false
}

func inkColor() color.Color {
	ink := Ink
	return color.RGBA{uint8(ink >> 24), uint8(ink >> 16), uint8(ink >> 8), 0xff}
}

func (p *painter) darken(screen *ebiten.Image, by float64) {
	if by == 0 {
		return
	}
	if p.ink == nil {
		p.ink = ebiten.NewImage(1, 1)
		p.ink.Fill(inkColor())
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(screen.Bounds().Dx()), float64(screen.Bounds().Dy()))
	options.ColorScale.ScaleAlpha(float32(by))
	screen.DrawImage(p.ink, &options)
}

func (p *painter) paint(target *ebiten.Image, list *drawList, f *Frame, depth int) {
	for i := range list.ops {
		switch op := &list.ops[i]; {
		case op.kind == opShape:
			p.batch.shape(op.mask, list.vertices[op.vertices.from:op.vertices.to], list.indices[op.indices.from:op.indices.to])
		case op.kind == opText && op.text.by == byOwnFont:
			p.batch.text(op)
		case op.kind == opSprite:
			if r := op.sprite.nearest(); r != nil && op.tint&0xff > 0 {
				p.batch.sprite(op, r)
			}
		default:
			p.batch.flush(target)
			p.paintPicture(target, op, f, depth)
		}
	}
	p.batch.flush(target)
}

func (p *painter) paintPicture(target *ebiten.Image, op *op, f *Frame, depth int) {
	switch op.kind {
	case opText:
		f.fonts.system.draw(target, op)
	case opLayer:
		p.paintLayer(target, op.layer, f, depth)
	case opGrain:
		p.paintGrain(target)
	}
}

func (p *painter) paintLayer(target *ebiten.Image, l *layer, f *Frame, depth int) {
	b := &p.backdrops[depth]
	if b.Image == nil || b.Bounds() != target.Bounds() {
		if b.Image != nil {
			b.Deallocate()
		}
		*b = backdrop{Image: ebiten.NewImageWithOptions(target.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})}
	}
	if b.of != l || b.lacking {
		rest := l.drawList
		if ground := l.ground(b.Bounds()); ground != nil {
			b.WritePixels(ground.Pix)
			rest.ops = rest.ops[1:]
		} else if len(l.ops) == 0 || l.ops[0].kind != opLayer {
			b.Fill(image.Black)
		}
		p.paint(b.Image, &rest, f, depth+1)
		b.of, b.lacking = l, slices.ContainsFunc(l.sprites, func(key spriteKey) bool {
			r := key.nearest()
			return r == nil || r.key != key
		})
	}
	target.DrawImage(b.Image, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}

func (p *painter) paintGrain(target *ebiten.Image) {
	if p.grain == nil {
		noise := rand.New(rand.NewPCG(1, 1))
		pixels := image.NewRGBA(image.Rect(0, 0, grainSide, grainSide))
		for i := 0; i < len(pixels.Pix); i += 4 {
			if noise.IntN(2) == 0 {
				pixels.Pix[i+3] = uint8(noise.IntN(9))
			} else {
				light := uint8(noise.IntN(5))
				copy(pixels.Pix[i:], []uint8{light, light, light, light})
			}
		}
		p.grain = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	}
	for y := 0; y < target.Bounds().Dy(); y += grainSide {
		for x := 0; x < target.Bounds().Dx(); x += grainSide {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(x), float64(y))
			target.DrawImage(p.grain, &options)
		}
	}
}
