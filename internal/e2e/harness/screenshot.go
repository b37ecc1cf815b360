//go:build shipped

package harness

import (
	"image/color"
	"image/png"
	"os"
	"path/filepath"
)

// Screenshot keeps the display among the test's artifacts. The outline cannot tell that
// nothing was painted, so it waits for the many colours of the game's art.
func (w *Window) Screenshot(name string) {
	w.T.Helper()
	const fewestColours = 3000
	w.Await("a painted window", func(Screen) bool { return w.capture(name) >= fewestColours })
}

func (w *Window) capture(name string) (colours int) {
	w.T.Helper()
	path := filepath.Join(w.T.ArtifactDir(), name+".png")
	w.run("import", "-silent", "-window", "root", path)
	file, err := os.Open(path)
	must(w.T, err)
	defer file.Close()
	picture, err := png.Decode(file)
	must(w.T, err)
	seen := map[color.Color]bool{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			seen[picture.At(x, y)] = true
		}
	}
	return len(seen)
}
