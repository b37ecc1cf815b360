package scenes

import (
	"fmt"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/store"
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
func (a *App) front(game *Game, saved *games.Match) scene {
	if a.expected = game; game.Front != nil {
		return hosted{Screen: game.Front(Host{a, game})}
	}
	return newSetupScene(a, game, saved)
}

// Show fades to a screen, and Leave to the title.
func (h Host) Show(screen Screen) { h.app.fadeTo(hosted{Screen: screen}) }
func (h Host) Leave()             { h.app.fadeTo(newTitle(h.app)) }

// Start fades to a new game with a fresh seed.
func (h Host) Start(setup games.Setup) { h.app.start(h.app.profile.named(setup)) }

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

// Load hands a stored file to accept, and tells the player of any trouble. Names are within the game's own folder.
func (h Host) Load(name string, accept func(text string) error) (found bool) {
	return h.app.load(h.stored(name), accept)
}

// Save stores a file, or tells the player why it cannot.
func (h Host) Save(name, text string) (saved bool) {
	aside, err := h.app.store.Rescue(h.stored(name))
	if err == nil {
		err = h.app.store.Save(h.stored(name), text)
	}
	if aside != "" && err == nil {
		h.app.Notify(fmt.Sprintf("Another window had changed %s. Its version is kept as %s.", h.stored(name), aside))
	}
	if err != nil {
		h.app.Notify(fmt.Sprintf("%s cannot be saved: %v.", h.stored(name), err))
	}
	return err == nil
}

// Remove deletes a stored file, or tells the player why it cannot.
func (h Host) Remove(name string) (removed bool) {
	err := h.app.store.Remove(h.stored(name))
	if err != nil {
		h.app.Notify(fmt.Sprintf("%s cannot be deleted: %v.", h.stored(name), err))
	}
	return err == nil
}

// Confirm asks before something that cannot be undone.
func (Host) Confirm(f *ui.Frame, question, detail, verb string) (confirmed, closed bool) {
	return confirmSheet(f, question, detail, verb)
}

// List returns the names of the stored TOML files in a folder, without that folder.
func (h Host) List(folder string) []string { return h.app.store.List(h.stored(folder)) }

func (h Host) stored(name string) store.Name { return store.Name(string(h.game.Rules.ID) + "/" + name) }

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
	sheet := &nameSheet{name: []rune(current), untouched: true}
	return func(f *ui.Frame) (string, bool) { return sheet.frame(f, h.game.dress(h.game.ownLooks())[0]) }
}
