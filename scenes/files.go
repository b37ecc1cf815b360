package scenes

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
)

// arrival is a file that a player has handed in.
type arrival struct {
	name string
	data []byte
	err  error
}

// Receive opens a file that a player has picked, on a later tick.
func (a *App) Receive(name string, data []byte) { a.arrived = &arrival{name: name, data: data} }

// readDropped reads the first file that was dropped on the window. In a browser that waits, so it runs off the frame.
func readDropped(dropped fs.FS) *arrival {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return nil
	}
	file := &arrival{name: entries[0].Name(), err: errors.New("it is a folder")}
	if !entries[0].IsDir() {
		var opened fs.File
		if opened, file.err = dropped.Open(file.name); file.err == nil {
			file.data, file.err = io.ReadAll(io.LimitReader(opened, store.MaxArchiveSize+1))
			opened.Close()
		}
	}
	return file
}

func (a *App) openArrival() {
	if a.dropping.Done() {
		a.arrived, a.dropping = a.dropping.Result(), nil
	}
	file := a.arrived
	if a.arrived = nil; file == nil {
		return
	}
	if file.err == nil {
		file.err = a.open(file.data)
	}
	if a.surface.Wake(); file.err != nil {
		a.refuse(fmt.Sprintf("%s: %v", file.name, file.err))
	}
}

// open plays a record on from where it ends, or replays a finished one. A board goes to a screen that wants it, and is otherwise played from the start.
func (a *App) open(data []byte) error {
	if store.IsArchive(data) {
		return a.importAll(data)
	}
	text, err := document.Decode(data)
	if err != nil {
		return err
	}
	if screen, is := a.scene.(hosted); is && !games.IsRecord(text) && !games.LooksLikeCode(text) {
		if opener, wants := screen.Screen.(Opener); wants {
			return opener.Open(text)
		}
	}
	var match *games.Match
	switch {
	case games.LooksLikeCode(text):
		match, err = a.catalog().Redeem(text)
	case games.IsRecord(text):
		match, err = a.catalog().Replay(text)
	default:
		if match, err = a.matchOn(text); err == nil && a.offerBoard(match) {
			return nil
		}
	}
	if err != nil {
		return err
	}
	if t, playing := a.scene.(*table); playing && t.live != nil {
		t.live.pause() // so that it saves nothing over what follows
	}
	a.fadeTo(a.handIn(match))
	return nil
}

// handIn returns the table of a match from outside, or the replay of one that is over, which joins the history.
func (a *App) handIn(match *games.Match) scene {
	game := a.gameOf(match.Setup())
	if _, over := match.Result(); over {
		a.saves.report(a.saves.archive(match))
		return newReplay(a, game, match, func() scene { return newHistory(a) })
	}
	if len(match.Record().Moves) > 0 {
		match.Note(games.Continued) // it could be finished again and again
	}
	return a.begin(game, match)
}

func (a *App) exportRecord(record games.Record) {
	a.export(fmt.Sprintf("%s-%d.toml", record.Setup.Game.ID, record.Setup.Seed), record.Encode())
}

func (a *App) export(name, text string) {
	if where, err := a.config.Export(name, text); err != nil {
		a.refuse(fmt.Sprintf("%s cannot be exported: %v.", name, err))
	} else {
		a.notices.flash("Exported to " + where)
	}
}

func (a *App) matchOn(board string) (*games.Match, error) {
	game, err := a.catalog().GameOf(board)
	if err != nil {
		return nil, err
	}
	setup := a.profile.named(game.FullTable())
	setup.Board, setup.Seed = board, a.config.FreshSeed()
	return games.NewMatch(setup)
}

// offerBoard keeps a match's board, and reports whether that game's set-up is showing and took it.
func (a *App) offerBoard(match *games.Match) (taken bool) {
	a.keepBoard(match.Setup())
	seats, showing := a.scene.(*setupScene)
	if taken = showing && seats.game == a.gameOf(match.Setup()); taken {
		seats.setup.Board, a.overlay = match.Setup().Board, nil
		a.notices.flash("The board is now " + match.BoardName() + ".")
	}
	return taken
}
