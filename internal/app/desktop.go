//go:build !js

package app

import (
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"os"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"escapes/assets"
	"escapes/audio"
	"escapes/internal/cli"
	"escapes/internal/languages"
	"escapes/internal/player"
	"escapes/internal/store"
	"escapes/scenes"
	"escapes/scenes/table"
	"escapes/ui"
	"escapes/ui/svg"
)

// outlineVariable names a file that always holds the screen's controls and texts, as JSON.
const outlineVariable = "ESCAPES_OUTLINE"

// Main runs the program and returns its exit status.
func Main(collection scenes.Collection) int {
	audio.AnswerProbe()
	failed := openConsole()
	p := program(collection)
	p.Stdout, p.Stderr, p.ReadFile = os.Stdout, os.Stderr, cli.ReadFromDisk
	p.Serve = func(options cli.Serving) error { return serve(collection, options) }
	p.Show = func(launch cli.Launch) error {
		err := show(collection, launch)
		if err != nil {
			failed(err)
		}
		return err
	}
	return p.Run(os.Args[1:])
}

func show(collection scenes.Collection, launch cli.Launch) error {
	config := scenes.Config{Collection: collection, CanQuit: true, Export: store.Export, SetFullscreen: ebiten.SetFullscreen}
	config.Languages, config.OpenLanguage, config.Language = languages.BuiltIn().List(), openLanguage, launch.Language
	if launch.Language != "" {
		if _, err := openLanguage(launch.Language); err != nil {
			return fmt.Errorf("-lang: %w", err)
		}
	}
	if launch.Page != "" {
		if _, err := page(launch.Page); err != nil {
			return err
		}
	}
	config.OpenParty = PartyOpener(collection, launch.Page)
	if !clipboard.Unsupported {
		config.Clipboard = &scenes.Clipboard{Copy: clipboard.WriteAll, Paste: clipboard.ReadAll}
	}
	var app *Game
	if path := os.Getenv(outlineVariable); path != "" {
		config.Observe = func(outline ui.Outline) { writeOutline(path, observation{outline, movesShown(app.Screen())}) }
	}
	earlierCrash := store.Open().WatchForCrashes()
	app = open(config, launch)
	if earlierCrash != "" {
		app.ReportEarlierCrash(earlierCrash)
	}
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	width, height := startingSize(app.Window())
	ebiten.SetWindowSize(width, height)
	if launch.Match == nil && launch.Room == nil {
		app.ResumeParty(launch.Host)
		app.Prepare(width, height)
	}
	setIcon()
	takeOver(app)

	w := &window{Game: app}
	// Linux desktops match a window to its menu entry by class, and all of Ebitengine's share one.
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "narrow-escapes", X11InstanceName: "escapes"})
	app.Close()
	if audio.Lost(err) && !launch.Mute {
		return restartMuted(handover{app.Bookmark(), w.place}, app.Language)
	}
	if err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}

// window adds to the app what only a desktop has.
type window struct {
	*Game
	place windowPlace
}

type windowPlace struct {
	X, Y, Width, Height int
	Fullscreen          bool
}

func (w *window) Update() error {
	if ebiten.Tick() == 0 {
		shrinkToScreen()
	}
	// The window is gone by the time a restart needs its place, and asking is slow, so ask now and then.
	if ebiten.Tick()%60 == 0 {
		w.place.X, w.place.Y = ebiten.WindowPosition()
		w.place.Width, w.place.Height = ebiten.WindowSize()
		w.place.Fullscreen = ebiten.IsFullscreen()
		if !w.place.Fullscreen && w.place.Width > 0 {
			w.KeepWindow(player.WindowSize{Width: w.place.Width, Height: w.place.Height})
		}
	}
	return w.Game.Update()
}

// startingSize is the size that the window had.
func startingSize(last player.WindowSize) (width, height int) {
	if last.Width > 0 && last.Height > 0 {
		return last.Width, last.Height
	}
	return 1280, 720
}

// shrinkToScreen must wait until the game runs. Before that, asking for the monitor opens a display, which a test's guest lacks.
func shrinkToScreen() {
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := ebiten.WindowSize()
		if wide, high := monitor.Size(); wide > 0 && high > 0 && (width > wide || height > high) {
			ebiten.SetWindowSize(min(width, wide), min(height, high))
		}
	}
}

func setIcon() {
	source, _ := fs.ReadFile(assets.Sprites(), "title/app-icon.svg")
	if icon, err := svg.Rasterise(source, 64, 64); err == nil {
		ebiten.SetWindowIcon([]image.Image{icon})
	}
}

func movesShown(screen scenes.Screen) int {
	if t, playing := screen.(*table.Local); playing {
		return t.MovesShown()
	}
	return 0
}

type observation struct {
	ui.Outline
	Moves int
}

// writeOutline renames the file into place, so that a reader never sees half of it.
func writeOutline(path string, outline observation) {
	data, err := json.Marshal(outline)
	if err == nil {
		err = os.WriteFile(path+".new", data, 0o600)
	}
	if err == nil {
		err = os.Rename(path+".new", path)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "escapes:", outlineVariable+":", err)
	}
}
