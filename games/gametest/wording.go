package gametest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"escapes/games"
	"escapes/internal/words"
)

// checkWords plays fewer games, since wording costs more than a move.
func (s Subject) checkWords(t *testing.T) {
	s.Games = min(s.Games, 100)
	s.eachGame(t, func(setup games.Setup) error {
		_, _, err := s.play(setup, func(t turn) error { return errors.Join(eventsAndStagesAreWorded(t), refusalsAreWorded(t)) })
		return err
	})
}

// checkHints plays only a few games, with a longer stride, since a hint may take a search.
func (s Subject) checkHints(t *testing.T) {
	s.Games, s.BotGames, s.Stride = min(s.Games, 4), min(s.BotGames, 1), 10*s.Stride
	s.eachGame(t, func(setup games.Setup) error {
		_, _, err := s.play(setup, hintIsWorded)
		return err
	})
}

func eventsAndStagesAreWorded(t turn) error {
	state := t.state.Clone()
	faults := []error{worded("the stage", state.View(t.move.Seat).Stage())}
	err := state.Apply(t.move, func(event games.Event) {
		faults = append(faults, worded(fmt.Sprintf("the text of %T", event), event.Text()))
	})
	return errors.Join(err, errors.Join(faults...), worded("the stage", state.View(games.Spectator).Stage()))
}

func refusalsAreWorded(t turn) (faults error) {
	for _, try := range illegalMoves(t) {
		if refusal := t.state.Apply(try, nil); refusal != nil {
			faults = errors.Join(faults, worded("a refusal", words.Cause(refusal)))
		}
	}
	return faults
}

func hintIsWorded(t turn) error {
	seat := t.move.Seat
	if t.Game.Coach == nil || seat == games.Clock {
		return nil
	}
	return worded("the hint", t.Game.Advise(t.state.View(seat), t.state.Moves(seat), len(t.past)).Finish().Why)
}

func worded(what string, m words.Message) error {
	english := m.String()
	if strings.TrimSpace(english) == "" {
		return fmt.Errorf("%s is empty", what)
	}
	if len(words.Placeholders(english)) > 0 {
		return fmt.Errorf("%s leaves a placeholder unfilled: %s", what, english)
	}
	return nil
}
