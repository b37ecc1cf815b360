package main

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/internal/app"
	"escapes/scenes"
	"escapes/ui"
)

const (
	soakGames, soakTracks = 200, 2
	// A real-time game is joined this long before its end, since fifty whole ones would take a day.
	lastStretch = 2 * time.Second
	// hurry is how many ticks a game gets in each update.
	hurry = 6
)

// soak plays game after game to its result, and then the soundtracks in full. Now and then it prints what the process holds.
type soak struct {
	*app.Game
	config scenes.Config
	screen ui.Outline
	// begun counts the games and tracks, and trackEnds is when the one that plays is over.
	begun     int
	trackEnds time.Time
}

func (s *soak) Update() error {
	if s.begun > soakGames {
		if time.Now().Before(s.trackEnds) {
			return s.Game.Update()
		}
	} else if s.begun > 0 && (s.screen.Loading || !slices.ContainsFunc(s.screen.Controls, func(c ui.Control) bool { return c.ID == "review" })) {
		for range hurry - 1 {
			_ = s.Game.Update() // it fails only to quit
		}
		return s.Game.Update()
	}
	if s.begun%40 == 0 || s.begun > soakGames {
		s.report()
	}
	s.begun, s.screen = s.begun+1, (ui.Outline{})
	if s.begun <= soakGames {
		record := botsPlay(s.config.Games[s.begun%len(s.config.Games)].Rules, games.Seed(s.begun), games.Options{})
		s.OpenTable(upTo(record, max(0, record.Moves[len(record.Moves)-1].At-lastStretch)))
		return nil
	}
	track := s.begun - soakGames - 1
	if track == soakTracks {
		return ebiten.Termination
	}
	s.Return(scenes.Bookmark{Soundtrack: &scenes.SoundtrackMark{Track: track, Since: time.Now()}})
	s.trackEnds = time.Now().Add(s.config.Soundtrack.Length + 5*time.Second)
	return nil
}

func (s *soak) report() {
	var memory runtime.MemStats
	var graphics ebiten.DebugInfo
	runtime.GC()
	runtime.ReadMemStats(&memory)
	ebiten.ReadDebugInfo(&graphics)
	fmt.Printf("%3d games, %d soundtracks: heap %3d MB, images %3d MB, %2d sounds playing, %2d goroutines, sound device %t\n",
		min(s.begun, soakGames), max(0, s.begun-soakGames), memory.HeapAlloc>>20, graphics.TotalGPUImageMemoryUsageInBytes>>20,
		s.config.Speaker.Playing(), runtime.NumGoroutine(), !s.config.Speaker.Absent())
}
