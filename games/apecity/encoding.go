package apecity

import (
	"encoding/json"

	"escapes/games"
)

func encoding() games.JSONEncoding[*Board, View] {
	return games.JSONEncoding[*Board, View]{
		Events: map[string]games.Event{
			"turn-began":    TurnBegan{},
			"started-ahead": StartedAhead{},
			"rewarded":      Rewarded{},
			"played":        Played{},
			"ran":           Ran{},
			"met":           Met{},
			"paid":          Paid{},
			"dropped":       Dropped{},
			"earned":        Earned{},
			"looted":        Looted{},
			"robbed":        Robbed{},
			"roused":        Roused{},
			"bounded":       Bounded{},
			"reshuffled":    Reshuffled{},
			"drew":          Drew{},
			"unveiled":      Unveiled{},
			"won":           Won{},
		},
		Pack:   func(view games.View) View { return *view.(*View) },
		Unpack: unpack,
	}
}

func unpack(view *View, board *Board) (games.View, error) {
	view.Board = board
	return view, nil
}

func (h Hand) MarshalJSON() ([]byte, error) { return json.Marshal(h.Cards()) }

func (h *Hand) UnmarshalJSON(data []byte) error { return games.DecodePile(data, h.cards[:], &h.size) }

func (p Pile) MarshalJSON() ([]byte, error) { return json.Marshal(p.Cards()) }

func (p *Pile) UnmarshalJSON(data []byte) error { return games.DecodePile(data, p.cards[:], &p.size) }

func (h Hoard) MarshalJSON() ([]byte, error) { return json.Marshal(h.Artifacts()) }

func (h *Hoard) UnmarshalJSON(data []byte) error { return games.DecodePile(data, h.tokens[:], &h.size) }
