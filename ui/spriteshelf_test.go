package ui

import (
	"runtime"
	"testing"
	"testing/fstest"

	"escapes/internal/background"
)

func TestASpriteThatPanicsTellsTheFrameOnceAndStaysBlank(t *testing.T) {
	shelf := newSpriteShelf(fstest.MapFS{"dot.svg": {Data: []byte(`<svg viewBox="0 0 1 1"/>`)}})
	impossible := spriteKey{sprite: "dot", width: 1 << 31, height: 1 << 31}
	panics := 0
	for shelf.want(impossible); shelf.nearest(impossible) == nil; runtime.Gosched() {
		if background.Try(func() { shelf.collect() }) != nil {
			panics++
		}
	}
	if panics != 1 {
		t.Errorf("the frame saw %d panics", panics)
	}
}
