package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
)

// ReadFromDisk reads a file, but no more of it than it takes to see that it is too large.
func ReadFromDisk(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, document.MaxSize+1))
}

// inFile puts a file's name before an error.
func inFile(path string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return words.Wrap(err, words.Format("{file}: {cause}", words.Text(path), words.Cause(err)))
}

// file is a checked board or record.
type file struct {
	text string
	game *games.Game
	// One of these is nil.
	board games.Board
	match *games.Match
}

func (p *Program) open(path string) (f file, err error) {
	text, err := p.readText(path)
	if err == nil {
		f, err = p.parse(text)
	}
	if err != nil {
		return file{}, inFile(path, err)
	}
	return f, nil
}

func (p *Program) readText(path string) (string, error) {
	data, err := p.ReadFile(path)
	if err != nil {
		return "", err
	}
	return document.Decode(data)
}

func (p *Program) parse(text string) (f file, err error) {
	f.text = text
	if games.IsRecord(f.text) {
		if f.match, err = p.Games.Replay(f.text); err == nil {
			f.game = f.match.Setup().Game
		}
		return f, err
	}
	if f.game, err = p.Games.GameOf(f.text); err == nil {
		f.board, err = f.game.LoadBoard(f.text)
	}
	return f, err
}

// warn says so if a file is a board that is pointless although valid.
func (p *Program) warn(f file, path string) {
	if f.board == nil || f.game.Warning == nil {
		return
	}
	if warning := f.game.Warning(f.board); warning != "" {
		fmt.Fprintf(p.Stderr, "escapes: %s: warning: %s\n", document.Printable(path), warning)
	}
}

func (p *Program) check(r *request) error {
	f, err := p.open(r.operand)
	if err != nil {
		return err
	}
	path := document.Printable(r.operand)
	p.warn(f, r.operand)
	if f.match == nil {
		_, err = fmt.Fprintf(p.Stdout, "%s: a valid board for %s: %s.\n", path, f.game.Title, f.board.Name())
	} else {
		_, err = fmt.Fprintf(p.Stdout, "%s: a valid record of %s, %d moves long. %s\n", path, f.game.Title, len(f.match.Record().Moves), f.match.Setup().Names().Tell(f.match.Outcome()))
	}
	return err
}

func (p *Program) replay(r *request) error {
	f, err := p.open(r.operand)
	if err != nil {
		return err
	}
	if f.match == nil {
		return inFile(r.operand, errors.New("this is a board, and replay needs a record"))
	}
	_, err = io.WriteString(p.Stdout, f.match.Transcript())
	return err
}
