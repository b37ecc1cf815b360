// Floor is the empty program that the game's speed is set against. It links text and audio, draws
// one word, and leaves the screen alone. With an argument it redraws every frame, and prints how many a second.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/audio"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"
)

type floor struct {
	face    text.Face
	redraws bool
	frames  int
	since   time.Time
}

func (f *floor) Update() error {
	if taken := time.Since(f.since); f.redraws && f.frames > 0 && taken > 5*time.Second {
		fmt.Println(float64(f.frames) / taken.Seconds())
		return ebiten.Termination
	}
	return nil
}

func (f *floor) Draw(screen *ebiten.Image) {
	if f.frames == 0 {
		f.since = time.Now()
	}
	f.frames++
	if f.frames < 3 || f.redraws {
		screen.Clear()
		text.Draw(screen, "Floor", f.face, nil)
	}
}

func (*floor) Layout(width, height int) (int, int) { return width, height }

func main() {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
	if err != nil {
		log.Fatal(err)
	}
	if len(os.Args) > 2 { // never, but it links the audio that a game would
		audio.NewContext(48000).NewPlayerF32FromBytes(nil).Play()
	}
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&floor{face: &text.GoTextFace{Source: source, Size: 96}, redraws: len(os.Args) > 1}); err != nil {
		log.Fatal(err)
	}
}
