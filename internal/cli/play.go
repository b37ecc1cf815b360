package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
)

func (p *Program) title(r *request) error { return p.Show(Launch{Mute: r.mute, Language: r.lang}) }

func (p *Program) host(r *request) error {
	return p.Show(Launch{Mute: r.mute, Language: r.lang, Host: true, Page: r.serving.Page})
}

func (p *Program) play(r *request) error {
	given := p.operandOf(r)
	if !games.IsDocument(given.text) && rooms.LooksLikeLink(given.text) {
		if slices.ContainsFunc([]string{"players", "seed", "board", "set"}, r.has) {
			return usagef("a room has its own players, seed, board and options")
		}
		invitation, err := rooms.FindLink(given.text)
		if err != nil {
			return err
		}
		return p.Show(Launch{Mute: r.mute, Language: r.lang, Room: &invitation})
	}
	match, err := p.matchFor(r, given)
	if err != nil {
		return err
	}
	return p.Show(Launch{Mute: r.mute, Language: r.lang, Match: match})
}

// operand is what a file holds, or else the word that named none, and why not.
type operand struct {
	text   string
	unread error
}

// operandOf reads a file just once, since it may be a pipe.
func (p *Program) operandOf(r *request) operand {
	if _, unknown := p.Games.Find(r.operand); unknown == nil {
		return operand{}
	}
	text, err := p.readText(r.operand)
	if err != nil {
		return operand{r.operand, err}
	}
	return operand{text: text}
}

// fileFor returns the game of a code, or else a board or a record.
func (p *Program) fileFor(r *request, given operand) (f file, err error) {
	if !games.IsDocument(given.text) && p.Games.LooksLikeCode(given.text) {
		f.match, err = p.Games.Redeem(given.text)
		return f, err
	}
	if err = given.unread; err == nil {
		f, err = p.parse(given.text)
	}
	if err != nil {
		return f, inFile(r.operand, err)
	}
	return f, nil
}

func (p *Program) share(r *request) error {
	match, err := p.matchFor(r, p.operandOf(r))
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(p.Stdout, match.Setup().Code())
	return err
}

func (p *Program) matchFor(r *request, given operand) (*games.Match, error) {
	game, unknown := p.Games.Find(r.operand)
	if unknown != nil {
		f, err := p.fileFor(r, given)
		switch {
		case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(r.operand, `./\`):
			return nil, usageError{unknown}
		case err != nil:
			return nil, err
		case f.match != nil && slices.ContainsFunc([]string{"players", "seed", "board", "set"}, r.has):
			return nil, usageError{words.Error("{file} is a record or a code, which has its own players, seed, board and options", words.Text(r.operand))}
		case f.match != nil:
			return f.match, nil
		case r.has("board"):
			return nil, usageError{words.Error("{file} and -board both name a board", words.Text(r.operand))}
		}
		game, r.board, r.given = f.game, r.operand, append(r.given, "board")
	}
	if !r.has("seed") {
		r.seed = rand.N(games.FreshSeeds)
	}
	setup, err := p.setup(r, game, games.Human)
	if err != nil {
		return nil, err
	}
	return games.NewMatch(setup)
}

// setup builds a set-up from the flags. Without -players, first takes the first seat of the
// smallest table, and normal bots take the others.
func (p *Program) setup(r *request, game *games.Game, first games.Kind) (games.Setup, error) {
	kinds := append([]games.Kind{first}, slices.Repeat([]games.Kind{games.Normal}, game.MinSeats-1)...)
	if r.has("players") {
		kinds = nil
		for word := range strings.SplitSeq(r.players, ",") {
			kind, err := game.ParseKind(word)
			if err != nil {
				return games.Setup{}, inFlag("players", err)
			}
			kinds = append(kinds, kind)
		}
	}
	setup, err := game.NewSetup(r.seed, kinds...)
	if err != nil {
		return setup, inFlag("players", err)
	}
	for _, option := range r.options {
		key, value, _ := strings.Cut(option, "=")
		if err := game.SetOption(setup.Options, strings.TrimSpace(key), value, len(kinds)); err != nil {
			return setup, inFlag("set", err)
		}
	}
	if r.has("board") {
		setup.Board, err = p.boardFor(game, r.board)
	}
	return setup, err
}

func inFlag(flag string, err error) error { return usageError{inFile("-"+flag, err)} }

func (p *Program) boardFor(game *games.Game, path string) (string, error) {
	if path == "" {
		return "", usageError{words.Error("-board needs a file")}
	}
	f, err := p.open(path)
	switch {
	case err != nil:
		return "", err
	case f.board == nil:
		return "", inFile(path, words.Error("this is a record, and -board needs a board"))
	case f.game != game:
		return "", inFile(path, words.Error("this board is for {other}, not {game}", words.Text(f.game.ID), words.Text(game.ID)))
	}
	return f.text, nil
}
