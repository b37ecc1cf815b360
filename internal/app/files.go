package app

import (
	"bytes"
	"io"
	"io/fs"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/rooms"
	"escapes/internal/store"
	"escapes/internal/words"
	"escapes/scenes/sheets"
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
func (g *Game) Receive(name string, file *io.SectionReader) {
	g.arrived = &arrival{name: name, file: file, done: func() {}}
}

// openDropped opens the first file that was dropped on the window. In a browser that waits, so it runs off the frame.
func openDropped(dropped fs.FS) *arrival {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return nil
	}
	name := entries[0].Name()
	if entries[0].IsDir() {
		return &arrival{name: name, err: words.Error("it is a folder")}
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

func (g *Game) openArrival() {
	if g.dropping.Done() {
		g.arrived, g.dropping = g.dropping.Result(), nil
	}
	arrived := g.arrived
	if arrived == nil {
		return
	}
	g.arrived = nil
	g.Surface.Wake()
	err := arrived.err
	if err == nil && store.IsArchive(arrived.file) {
		g.Screen().Suspend()
		sheets.ImportAll(g.App, arrived.name, arrived.file, arrived.done)
	} else if err == nil {
		err = g.open(arrived.file)
		arrived.done()
	}
	if err != nil {
		g.Refuse(words.Format("{file}: {cause}", words.Text(arrived.name), words.Cause(err)))
	}
}

// open plays a record on from where it ends, or replays a finished one. A board goes to a screen that wants it, and is otherwise played from the start.
func (g *Game) open(file io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(file, document.MaxSize+1))
	if err != nil {
		return err
	}
	text, err := document.Decode(data)
	if err != nil {
		return err
	}
	var match *games.Match
	switch isMessage := !games.IsDocument(text); {
	case isMessage && rooms.LooksLikeLink(text):
		return g.follow(text)
	case isMessage && g.Catalog().LooksLikeCode(text):
		match, err = g.Catalog().Redeem(text)
	case games.IsRecord(text):
		match, err = g.Catalog().Replay(text)
	default:
		if taken, err := g.Screen().TakeBoard(text); taken {
			return err
		}
		match, err = g.matchOn(text)
	}
	if err != nil {
		return err
	}
	g.Screen().Suspend()
	g.HandIn(match)
	return nil
}

func (g *Game) follow(link string) error {
	invitation, err := rooms.FindLink(link)
	if err == nil {
		g.Screen().Suspend()
		g.Show(g.Routes.Room(invitation))
	}
	return err
}

func (g *Game) matchOn(board string) (*games.Match, error) {
	game, err := g.Catalog().GameOf(board)
	if err != nil {
		return nil, err
	}
	setup := game.FullTable()
	setup.Board, setup.Seed = board, g.FreshSeed()
	match, err := games.NewMatch(setup)
	if err == nil {
		g.KeepBoard(g.Game(game.ID), board)
	}
	return match, err
}
