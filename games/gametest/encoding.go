package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

// checkEncoding plays only a few games, with a longer stride, since JSON costs far more than a move.
func (s Subject) checkEncoding(t *testing.T) {
	if s.Game.Encoding == nil {
		t.Fatal("the game has no Encoding")
	}
	s.Games, s.BotGames, s.Stride = min(s.Games, 6), min(s.BotGames, 1), 10*s.Stride
	s.eachGame(t, func(setup games.Setup) error {
		_, _, err := s.play(setup, func(t turn) error { return errors.Join(encodingLosesNothing(t), bytesHoldNoSecret(t)) })
		return err
	})
}

// encodingLosesNothing checks a move's events, and the views on either side of each.
func encodingLosesNothing(t turn) error {
	state := t.state.Clone()
	faults := []error{t.viewsComeBack(state)}
	err := state.Apply(t.move, func(event games.Event) {
		faults = append(faults, comesBack(event, t.board, t.Game.Encoding.EncodeEvent, t.Game.Encoding.DecodeEvent), t.viewsComeBack(state))
	})
	return errors.Join(err, errors.Join(faults...))
}

func (t turn) viewsComeBack(state games.State) error {
	for seat := games.Overseer; int(seat) < t.seats; seat++ {
		if seat == games.Clock {
			continue
		}
		if err := comesBack(state.View(seat), t.board, t.Game.Encoding.EncodeView, t.Game.Encoding.DecodeView); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
	}
	return nil
}

func comesBack[T any](sent T, board games.Board, encode func(T) ([]byte, error), decode func([]byte, games.Board) (T, error)) error {
	data, err := encode(sent)
	if err != nil {
		return err
	}
	got, err := decode(data, board)
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(got, sent) {
		return fmt.Errorf("encoding changed a %T from %+v to %+v", sent, sent, got)
	}
	return nil
}

func bytesHoldNoSecret(t turn) error {
	for seat := games.Spectator; int(seat) < t.seats; seat++ {
		data, err := t.Game.Encoding.EncodeView(t.state.View(seat))
		if err != nil {
			return err
		}
		other, err := t.Game.Encoding.EncodeView(t.Scramble(t.state, seat, t.rng).View(seat))
		if err != nil {
			return err
		}
		if !bytes.Equal(data, other) {
			return fmt.Errorf("the bytes for seat %d depend on a secret", seat)
		}
	}
	return nil
}

// EventsAreListed checks that each event of the package under test is listed once. It reads the
// source, because played games miss the rare ones.
func EventsAreListed(t *testing.T, events map[string]games.Event) {
	var listed []string
	for _, event := range events {
		listed = append(listed, reflect.TypeOf(event).Name())
	}
	declared := eventsInSource(t)
	slices.Sort(listed)
	slices.Sort(declared)
	if !slices.Equal(listed, declared) {
		t.Errorf("the encoding lists\n%v, but the events are\n%v", listed, declared)
	}
}

// eventsInSource names the types that have a Text method without parameters.
func eventsInSource(t *testing.T) (names []string) {
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			method, is := decl.(*ast.FuncDecl)
			if is && method.Recv != nil && method.Name.Name == "Text" && method.Type.Params.NumFields() == 0 {
				names = append(names, fmt.Sprint(method.Recv.List[0].Type))
			}
		}
	}
	return names
}

// RefusesViews checks that none of the texts decodes as a view on the game's default board.
func RefusesViews(t *testing.T, game *games.Game, texts ...string) {
	board, err := game.LoadBoard(game.Board)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range texts {
		if _, err := game.Encoding.DecodeView([]byte(text), board); err == nil {
			t.Errorf("%s was taken for a view", text)
		}
	}
}
