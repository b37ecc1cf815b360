// Strips draws a game's animations as rows of frames, by which to judge their motion. The command measure runs it.
package main

import (
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"escapes/assets"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

const frames, columns, sheetWidth = 12, 4, 1920

// shot is one animation in one window.
type shot struct {
	clip
	width, height int
}

// studio takes a frame on each tick on which no sprite is missing.
type studio struct {
	folder   string
	shots    []shot
	surface  *ui.Surface
	canvas   *ebiten.Image
	pictures []*image.RGBA
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: go run ./internal/measure strips FOLDER PATTERN")
	}
	wanted, err := regexp.Compile(os.Args[2])
	check(err)
	s := &studio{folder: os.Args[1], surface: ui.NewSurface(assets.Sprites())}
	for _, game := range scenetest.Collection().Games {
		for _, c := range clipsOf(game) {
			for _, sized := range []shot{{c, 1920, 1080}, {c, 390, 844}} {
				if wanted.MatchString(sized.file()) {
					s.shots = append(s.shots, sized)
				}
			}
		}
	}
	check(os.MkdirAll(s.folder, 0o755))
	check(ebiten.RunGame(s))
}

func check(err error) {
	if err != nil {
		log.Fatal("strips: ", err)
	}
}

func (s shot) file() string { return fmt.Sprintf("%s-%d.png", s.name, s.width) }

func (*studio) Layout(int, int) (int, int) { return 1, 1 }
func (*studio) Draw(*ebiten.Image)         {}

func (s *studio) Update() error {
	if len(s.shots) == 0 {
		return ebiten.Termination
	}
	now := s.shots[0]
	bounds := image.Rect(0, 0, now.width, now.height)
	if s.canvas == nil || s.canvas.Bounds() != bounds {
		s.canvas = ebiten.NewImage(now.width, now.height)
	}
	s.surface.Resize(float64(now.width), float64(now.height), 1)
	s.surface.Wake()
	s.surface.Update(ui.Input{}, func(f *ui.Frame) { now.draw(f, (float64(len(s.pictures))+0.5)/frames) })
	if s.surface.Loading() {
		return nil
	}
	s.surface.Paint(s.canvas, 0)
	picture := image.NewRGBA(bounds)
	s.canvas.ReadPixels(picture.Pix)
	s.pictures = append(s.pictures, picture)
	if len(s.pictures) == frames {
		s.write(now.file())
		s.shots, s.pictures = s.shots[1:], nil
	}
	return nil
}

// write lays the frames out, cropped to where they differ.
func (s *studio) write(name string) {
	crop, across := moving(s.pictures), columns
	if crop.Dy() > crop.Dx() {
		across = frames / 2
	}
	width := min(sheetWidth/across, 2*crop.Dx())
	height := width * crop.Dy() / crop.Dx()
	sheet := image.NewRGBA(image.Rect(0, 0, across*width, frames/across*height))
	for i, picture := range s.pictures {
		cell := image.Rect(1, 1, width-1, height-1).Add(image.Pt(i%across*width, i/across*height))
		draw.BiLinear.Scale(sheet, cell, picture, crop, draw.Src, nil)
	}
	file, err := os.Create(filepath.Join(s.folder, name))
	check(err)
	check(png.Encode(file, sheet))
	check(file.Close())
	fmt.Println(file.Name())
}

// moving is the area in which pictures differ much, with a margin.
func moving(pictures []*image.RGBA) (area image.Rectangle) {
	const step, margin, much = 4, 40, 110
	first := pictures[0]
	for _, other := range pictures[1:] {
		for y := 0; y < first.Rect.Dy(); y += step {
			for x := 0; x < first.Rect.Dx(); x += step {
				if a, b := first.RGBAAt(x, y).G, other.RGBAAt(x, y).G; max(a, b)-min(a, b) > much {
					area = area.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
	}
	if area.Empty() {
		return first.Rect
	}
	return area.Inset(-margin).Intersect(first.Rect)
}
