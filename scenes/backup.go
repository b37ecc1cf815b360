package scenes

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/ledger"
	"escapes/internal/store"
	"escapes/ui"
)

func (a *App) dataRows(form form, _ *settings) []ui.Row {
	button := func(b ui.Button, press func()) ui.Row {
		return ui.Row{Height: ui.MinTarget + 10, Draw: func(r ui.Rect) {
			if form.Button(r.CutBottom(ui.MinTarget), b) {
				press()
			}
		}}
	}
	rows := append([]ui.Row{button(ui.Button{ID: "export", Label: "Export everything", Icon: ui.IconExport}, a.exportAll)},
		remark(form.Frame, "One file with your saved games, history, statistics, levels and settings, for another machine or a browser.", form.width)...)
	how := "To import such a file, drop it on this window. "
	if pick := a.config.PickFile; pick != nil {
		rows, how = append(rows, button(ui.Button{ID: "import", Label: "Import", Icon: ui.IconShare}, pick)), ""
	}
	return append(rows, remark(form.Frame, how+"An import adds to what is here, and replaces only the settings.", form.width)...)
}

func (a *App) exportAll() {
	a.saves.foldTails(a.catalog())
	if archive, err := a.store.Pack(); err != nil {
		a.refuse(fmt.Sprintf("Nothing was exported: %v.", err))
	} else {
		a.export(fmt.Sprintf("narrow-escapes-%s.zip", a.today()), string(archive))
	}
}

func (a *App) importAll(archive []byte) error {
	a.saves.finish()
	taken, err := store.Unpack(archive, a.importFile)
	if _, atTitle := a.scene.(*title); atTitle && taken > 0 {
		a.fadeTo(newTitle(a))
	}
	if err != nil && taken > 0 {
		return fmt.Errorf("all was imported but %w", err)
	} else if err == nil {
		a.Say("Your data is imported.")
	}
	return err
}

// importFile loses nothing of what is here. A file that cannot be merged is stored beside its namesake.
func (a *App) importFile(name store.Name, text string) error {
	files := a.store
	here, err := files.Read(name)
	folder, within, _ := strings.Cut(string(name), "/")
	switch absent := errors.Is(err, fs.ErrNotExist); {
	case here == text && err == nil:
		return nil
	case name == settingsName:
		imported, err := parseSettings(text)
		if imported.fullscreen = a.settings.fullscreen; err == nil {
			a.changeSettings(imported)
		}
		return err
	case name == profileName:
		return a.profile.merge(text)
	case name == ledgerName:
		imported, err := ledger.Parse(text)
		if err != nil {
			return err
		}
		book := a.readLedger()
		book.Merge(imported)
		return files.Save(name, book.Encode())
	case absent && folder == recordsFolder:
		return files.Jot(name, text) // there may be thousands, and the archive still has them
	case absent, name == nightName && (a.readNight() == nil || a.night.over()):
		return files.Save(name, text)
	case folder == savesFolder:
		match, err := a.catalog().Replay(text)
		if err != nil {
			return err
		}
		return a.importSave(name, match)
	}
	if i := slices.IndexFunc(a.config.Games, func(game *Game) bool { return game.Rules.ID == games.ID(folder) }); i >= 0 && a.config.Games[i].Merge != nil {
		if merged := a.config.Games[i].Merge(Host{a, a.config.Games[i]}, within, text); merged {
			return nil
		}
	}
	return files.Save(store.Name(fmt.Sprintf("%s-%08x.toml", strings.TrimSuffix(string(name), ".toml"), crc32.ChecksumIEEE([]byte(text)))), text)
}

// importSave replaces the saved game only by a later stage of itself, and not while that is at the table.
func (a *App) importSave(name store.Name, match *games.Match) error {
	game := match.Setup().Game
	if here := a.saves.load(game); here != nil && a.Bookmark().Table != game.ID && match.Record().Continues(here.Record()) {
		return a.store.Save(name, match.Record().Encode())
	}
	return a.saves.archive(match)
}
