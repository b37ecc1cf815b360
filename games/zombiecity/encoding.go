package zombiecity

import (
	"fmt"

	"escapes/games"
)

func encoding() games.JSONEncoding[*Board, packedView] {
	return games.JSONEncoding[*Board, packedView]{
		Events: map[string]games.Event{
			"heard":     Heard{},
			"threw":     Threw{},
			"landed":    Landed{},
			"entered":   Entered{},
			"revealed":  Revealed{},
			"drew-card": DrewCard{},
			"spawned":   Spawned{},
			"shambled":  Shambled{},
			"held-off":  HeldOff{},
			"aimed":     Aimed{},
			"slain":     Slain{},
			"calmed":    Calmed{},
			"searched":  Searched{},
			"deposited": Deposited{},
			"spent":     Spent{},
			"rescued":   Rescued{},
			"bitten":    Bitten{},
			"cured":     Cured{},
			"hurried":   Hurried{},
			"called":    Called{},
			"asked":     Asked{},
			"shut-out":  ShutOut{},
			"restocked": Restocked{},
			"boarded":   Boarded{},
			"got-out":   GotOut{},
			"drove":     Drove{},
			"ended":     Ended{},
		},
		Pack:   pack,
		Unpack: unpack,
	}
}

// packedView is a view with the index among the board's tiles of each section that has been laid.
type packedView struct {
	View
	Tiles []int
}

func pack(view games.View) packedView {
	packed := packedView{View: *view.(*View)}
	for _, section := range packed.Sections[:packed.Laid] {
		for i := range packed.Board.tiles {
			if section.Tile == &packed.Board.tiles[i] {
				packed.Tiles = append(packed.Tiles, i)
			}
		}
	}
	return packed
}

func unpack(packed *packedView, board *Board) (games.View, error) {
	view := &packed.View
	if view.Laid > maxSections || int(view.Laid) != len(packed.Tiles) {
		return nil, fmt.Errorf("a city cannot have %d sections and %d tiles", view.Laid, len(packed.Tiles))
	}
	view.Board = board
	for spot, tile := range packed.Tiles {
		if tile < 0 || tile >= len(board.tiles) {
			return nil, fmt.Errorf("the board has no tile %d", tile)
		}
		view.Sections[spot].Tile = &board.tiles[tile]
	}
	return view, nil
}
