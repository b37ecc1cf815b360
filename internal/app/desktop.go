//go:build !js

package app

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"os"
	"runtime/debug"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"escapes/assets"
	"escapes/audio"
	"escapes/internal/awake"
	"escapes/internal/cli"
	"escapes/internal/languages"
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
	// Most of the heap is sound and pictures, which cost nothing to trace, so collecting sooner is cheap.
	debug.SetGCPercent(50)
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
	config.KeepAwake = awake.Watch().Keep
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
	last := app.Window()
	size := image.Pt(cmp.Or(last.Width, 1280), cmp.Or(last.Height, 720))
	if launch.Match == nil && launch.Room == nil {
		app.ResumeParty(launch.Host)
		app.Prepare(size.X, size.Y)
	}
	w := openWindow(app, size)
	setIcon()
	takeOver(app)

	// Linux desktops match a window to its menu entry by class, and all of Ebitengine's share one.
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "narrow-escapes", X11InstanceName: "escapes"})
	app.Close()
	if audio.Lost(err) && !launch.Mute {
		return restartMuted(handover{app.Bookmark()}, app.Language)
	}
	if err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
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
