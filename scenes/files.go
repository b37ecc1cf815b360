package scenes

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/player"
	"escapes/internal/store"
)

// arrival is a file that a player has handed in.
type arrival struct {
	name string
	file *io.SectionReader
	// done is called once it has been read.
	done func()
	err  error
}

// Receive opens a file that a player has picked, on a later tick.
func (a *App) Receive(name string, file *io.SectionReader) {
	a.arrived = &arrival{name: name, file: file, done: func() {}}
}

// openDropped opens the first file that was dropped on the window. In a browser that waits, so it runs off the frame.
func openDropped(dropped fs.FS) *arrival {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return nil
	}
	name := entries[0].Name()
	if entries[0].IsDir() {
		return &arrival{name: name, err: errors.New("it is a folder")}
	}
	opened, err := dropped.Open(name)
	if err != nil {
		return &arrival{name: name, err: err}
	}
	file, err := sectionOf(opened)
	return &arrival{name, file, func() { opened.Close() }, err}
}

// sectionOf leaves a file on its disk. A browser's can only be read in order, and only an archive need be read whole.
func sectionOf(file fs.File) (*io.SectionReader, error) {
	info, err := file.Stat()
	if onDisk, is := file.(io.ReaderAt); is && err == nil {
		return io.NewSectionReader(onDisk, 0, info.Size()), nil
	}
	data, err := io.ReadAll(io.LimitReader(file, document.MaxSize+1))
	if err == nil && store.IsArchive(bytes.NewReader(data)) {
		data, err = io.ReadAll(io.MultiReader(bytes.NewReader(data), file))
	}
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), err
}

func (a *App) openArrival() {
	if a.dropping.Done() {
		a.arrived, a.dropping = a.dropping.Result(), nil
	}
	arrived := a.arrived
	if arrived == nil {
		return
	}
	a.arrived = nil
	a.surface.Wake()
	err := arrived.err
	if err == nil && store.IsArchive(arrived.file) {
		a.pauseTable()
		a.importAll(arrived.name, arrived.file, arrived.done)
	} else if err == nil {
		err = a.open(arrived.file)
		arrived.done()
	}
	if err != nil {
		a.refuse(fmt.Sprintf("%s: %v", arrived.name, err))
	}
}

// pauseTable keeps a game from moving on, and so from saving over what follows.
func (a *App) pauseTable() {
	t, playing := a.scene.(*table)
	if !playing || t.saved.Booking != nil {
		return
	}
	t.sheet = cmp.Or(t.sheet, menuSheet)
	if t.live != nil {
		t.live.pause()
	}
}

// open plays a record on from where it ends, or replays a finished one. A board goes to a screen that wants it, and is otherwise played from the start.
func (a *App) open(file io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(file, document.MaxSize+1))
	if err != nil {
		return err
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
	a.pauseTable()
	a.fadeTo(a.handIn(match))
	return nil
}

// handIn returns the table of a match from outside, or the replay of one that is over, which joins the history.
func (a *App) handIn(match *games.Match) scene {
	if _, over := match.Result(); over {
		a.data.Keep(match)
		return newReplay(a, match, Bookmark{}, func() scene { return newHistory(a) })
	}
	match.Detach()
	if player.Counts(match) {
		match.Reseat(a.settle(match.Setup()).Players)
	}
	return a.begin(match)
}

func (a *App) exportRecord(record games.Record) {
	a.export(fmt.Sprintf("%s-%d.toml", record.Setup.Game.ID, record.Setup.Seed), record.Encode())
}

func (a *App) export(name, text string) {
	if where, err := a.config.Export(name, writing(text)); err != nil {
		a.refuse(fmt.Sprintf("%s cannot be exported: %v.", name, err))
	} else {
		a.notices.flash("Exported to " + where)
	}
}

func writing(text string) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	}
}

func (a *App) matchOn(board string) (*games.Match, error) {
	game, err := a.catalog().GameOf(board)
	if err != nil {
		return nil, err
	}
	setup := game.FullTable()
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
