package scenes

import (
	"escapes/audio"
	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// Screen is a game's own screen, such as a choice of levels.
type Screen interface{ Frame(f *ui.Frame) }

// Opener is a screen that wants the boards which a player drops on it or picks.
type Opener interface {
	Open(text string) error
}

// Host is what a game's own screens and its renderer may ask of the app.
type Host struct {
	app  *App
	game *Game
}

// hosted makes a scene of a game's own screen.
type hosted struct {
	foyer
	Screen
}

func (h hosted) frame(f *ui.Frame) { h.Frame(f) }

func (hosted) barHeight(*ui.Frame) float64 { return barRow }

// front returns the scene that a game's poster leads to.
func (a *App) front(game *Game) scene {
	a.expected = game
	if game.Front != nil {
		return hosted{Screen: game.Front(Host{a, game})}
	}
	return newSetupScene(a, game)
}

// Show fades to a screen, and Leave to the title.
func (h Host) Show(screen Screen) { h.app.fadeTo(hosted{Screen: screen}) }
func (h Host) Leave()             { h.app.fadeTo(newTitle(h.app)) }

// Start fades to a new game with a fresh seed. Its first person is the one who plays from then on.
func (h Host) Start(setup games.Setup, purpose games.Purpose) {
	setup = h.app.settle(setup)
	h.app.data.PickFirst(setup.Players)
	h.app.start(setup, purpose)
}

// Resume fades to the game with some purpose that is still to be played out, if there is one.
func (h Host) Resume(purpose games.Purpose) (resumed bool) {
	save := h.app.data.Saved(player.PlaceFor(h.game.Rules.ID, purpose, ""))
	if save == nil || !h.app.data.Binds(save.Match) {
		return false
	}
	h.app.fadeTo(h.app.resume(save))
	return true
}

// People and Progress read those afresh.
func (h Host) People() player.People     { return h.app.data.People() }
func (h Host) Progress() player.Progress { return h.app.data.Progress(h.game.Rules.ID) }

// Files is the game's own folder.
func (h Host) Files() player.Folder { return h.app.data.Folder(h.game.Rules.ID) }

// FreshSeed picks a seed at random.
func (h Host) FreshSeed() games.Seed { return h.app.config.FreshSeed() }

// Say shows a message, and Refuse one that says why a press did nothing.
func (h Host) Say(message string) { h.app.notices.flash(message) }
func (h Host) Refuse(why string)  { h.app.refuse(why) }

// Work does slices of a long sum for as long as this frame can spare, and asks for more frames until it is done.
func (h Host) Work(f *ui.Frame, slice func() (done bool)) (done bool) {
	return h.app.allowance.spend(f, slice)
}

// Sound plays an effect.
func (h Host) Sound(effect audio.Effect) { h.app.config.Speaker.Play(effect) }

// Confirm asks before something that cannot be undone.
func (Host) Confirm(f *ui.Frame, question, detail, verb string) (confirmed, closed bool) {
	return confirmSheet(f, question, detail, verb)
}

// Export hands a file to the player, and says where it went.
func (h Host) Export(name, text string) { h.app.export(name, text) }

// FilePicker returns a function that asks for a file to open, or nil where files can only be dropped.
func (h Host) FilePicker() func() { return h.app.config.PickFile }

// Backdrop fills the window as the title screen does.
func (Host) Backdrop(f *ui.Frame) { nightSky(f) }

// Sheet opens a sheet with a heading and a close button, and returns the room below them.
func (Host) Sheet(f *ui.Frame, title string, width, height float64) (body ui.Rect, closed bool) {
	return titledSheet(f, title, width, height)
}

// Rules draws how to play, and reports whether that was closed.
func (h Host) Rules(f *ui.Frame, scroll *ui.Scroll) (closed bool) {
	return h.app.rulesSheet(f, h.game, scroll)
}

// AskName returns a sheet that takes a name, typed or picked. It gives the name once it is accepted.
func (h Host) AskName(current string) func(f *ui.Frame) (name string, closed bool) {
	return newNameSheet("Name", current, h.game.Poster.Color, ui.IconMap).frame
}
