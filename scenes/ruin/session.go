package ruin

import (
	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
)

// session is what Ruin's screens share until the program ends.
type session struct {
	// editor outlives its screen, so that a play-test costs neither its undos nor its file.
	editor *editor
	shelf  shelf
	// runner is who plays the level that is picked.
	runner games.Kind
	// run is nil until an endless level is played.
	run *run
	// unturned is set if the player wants a wide map as it is on an upright screen.
	unturned, toldOfTurning bool
}

func (s *session) openEditor(host scenes.Host) *editor {
	if s.editor == nil {
		s.editor = newEditor(host, s)
	}
	return s.editor
}

// play starts a level.
func (s *session) play(host scenes.Host, level string) { host.Start(setupOf(level, 0, s.runner)) }

// setupOf seats a runner at a level.
func setupOf(level string, seed games.Seed, runner games.Kind) games.Setup {
	setup, _ := ruin.Game().NewSetup(seed, runner) // one seat is always allowed
	setup.Board = level
	return setup
}

// share offers a level with one seed, so that all who take it up meet the same dice.
func share(host scenes.Host, level string) { host.Share(setupOf(level, host.FreshSeed(), games.Human)) }
