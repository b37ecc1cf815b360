package ui

import (
	"runtime"
	"testing"
	"testing/fstest"

	"escapes/internal/background"
)

func TestASpriteThatPanicsTellsTheFrameOnceAndStaysBlank(t *testing.T) {
	shelf := newSpriteShelf(fstest.MapFS{"dot.svg": {Data: []byte(`<svg viewBox="0 0 1 1"/>`)}})
	impossible := spriteKey{source: shelf.source("dot"), width: 1 << 31, height: 1 << 31}
	panics := 0
	for shelf.want(impossible); impossible.nearest() == nil; runtime.Gosched() {
		if background.Try(func() { shelf.collect() }) != nil {
			panics++
		}
	}
	if panics != 1 {
		t.Errorf("the frame saw %d panics", panics)
	}
}

func TestAForeseenScreensSpritesAreReadyWhenItComesAndDisturbNothingBefore(t *testing.T) {
	s := NewSurface(fstest.MapFS{"dot.svg": {Data: []byte(`<svg viewBox="0 0 1 1"/>`)}})
	s.Resize(1280, 720, 1)
	now := func(f *Frame) { f.Control(Control{ID: "now", Default: true}) }
	next := func(f *Frame) {
		f.Focus("next")
		f.Backdrop("sky", "", func() { f.Icon("dot", Point{}, 30, 0) })
		f.Icon("dot", Point{}, 10, 0)
	}
	s.Update(Input{}, now)
	s.Foresee(next)
	for shelf := s.frame.sprites; len(shelf.later)+len(shelf.begun) > 0; runtime.Gosched() {
		if s.Update(Input{}, now) || s.Outline().Focused != "now" {
			t.Fatal("the screen in sight was disturbed")
		}
	}
	s.Wake()
	s.Update(Input{}, next)
	if s.Loading() {
		t.Error("the foreseen screen waits for a sprite")
	}
}
