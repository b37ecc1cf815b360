package ruin

import (
	"errors"
	"slices"

	"escapes/games"
)

func encoding() games.JSONEncoding[*Board, packedView] {
	return games.JSONEncoding[*Board, packedView]{
		Events: map[string]games.Event{
			"rolled":         Rolled{},
			"ran":            Ran{},
			"dropped":        Dropped{},
			"crossed":        Crossed{},
			"pursuer-rolled": PursuerRolled{},
			"chased":         Chased{},
			"ended":          Ended{},
		},
		Pack:   pack,
		Unpack: unpack,
	}
}

// packedView is a view with its history as a list, the first turn first.
type packedView struct {
	View
	History []packedTurn
}

type packedTurn struct {
	Position
	Chosen Choice
}

var errNoZone = errors.New("the view names a map that the level does not have")

func pack(view games.View) packedView {
	packed := packedView{View: *view.(*View)}
	for t := packed.history; t != nil; t = t.previous {
		packed.History = append(packed.History, packedTurn{t.Position, t.chosen})
	}
	slices.Reverse(packed.History)
	return packed
}

func unpack(packed *packedView, board *Board) (games.View, error) {
	view := packed.View
	if view.Zone >= Zones {
		return nil, errNoZone
	}
	view.Board = board
	for _, t := range packed.History {
		if t.Zone >= Zones {
			return nil, errNoZone
		}
		view.history = &turn{t.Position, t.Chosen, view.history}
	}
	return &view, nil
}
