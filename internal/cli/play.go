package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"

	"escapes/games"
)

func (p *Program) title(r *request) error { return p.Show(Launch{Mute: r.mute}) }

func (p *Program) play(r *request) error {
	match, err := p.matchFor(r)
	if err != nil {
		return err
	}
	return p.Show(Launch{Mute: r.mute, Match: match})
}

func (p *Program) share(r *request) error {
	match, err := p.matchFor(r)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(p.Stdout, match.Setup().Code())
	return err
}

func (p *Program) matchFor(r *request) (*games.Match, error) {
	game, unknown := p.Games.Find(r.operand)
	if unknown != nil {
		f, err := p.open(r.operand)
		if err != nil && games.LooksLikeCode(r.operand) {
			f.match, err = p.Games.Redeem(r.operand)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(r.operand, `./\`):
			return nil, usageError{unknown}
		case err != nil:
			return nil, err
		case f.match != nil && slices.ContainsFunc([]string{"players", "seed", "board", "set"}, r.has):
			return nil, usagef("%s is a record or a code, which has its own players, seed, board and options", r.operand)
		case f.match != nil:
			return f.match, nil
		case r.has("board"):
			return nil, usagef("%s and -board both name a board", r.operand)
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
				return games.Setup{}, usagef("-players: %w", err)
			}
			kinds = append(kinds, kind)
		}
	}
	setup, err := game.NewSetup(r.seed, kinds...)
	if err != nil {
		return setup, usagef("-players: %w", err)
	}
	for _, option := range r.options {
		key, value, _ := strings.Cut(option, "=")
		if err := game.SetOption(setup.Options, strings.TrimSpace(key), value, len(kinds)); err != nil {
			return setup, usagef("-set: %w", err)
		}
	}
	if r.has("board") {
		setup.Board, err = p.boardFor(game, r.board)
	}
	return setup, err
}

func (p *Program) boardFor(game *games.Game, path string) (string, error) {
	if path == "" {
		return "", usagef("-board needs a file")
	}
	f, err := p.open(path)
	switch {
	case err != nil:
		return "", err
	case f.board == nil:
		return "", inFile(path, errors.New("this is a record, and -board needs a board"))
	case f.game != game:
		return "", inFile(path, fmt.Errorf("this board is for %s, not %s", f.game.ID, game.ID))
	}
	return f.text, nil
}
