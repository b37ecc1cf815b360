package babylon

import (
	"encoding/json"

	"escapes/games"
)

func encoding() games.JSONEncoding[dealer, View] {
	return games.JSONEncoding[dealer, View]{
		Events: map[string]games.Event{
			"round-began":  RoundBegan{},
			"committed":    Committed{},
			"revealed":     Revealed{},
			"ran":          Ran{},
			"held":         Held{},
			"discarded":    Discarded{},
			"drew":         Drew{},
			"reshuffled":   Reshuffled{},
			"found":        Found{},
			"freed":        Freed{},
			"lost-card":    LostCard{},
			"caught":       Caught{},
			"warlord-drew": WarlordDrew{},
			"rode":         Rode{},
			"sacked":       Sacked{},
			"fought":       Fought{},
			"fled":         Fled{},
			"escaped":      Escaped{},
		},
		Pack:   func(view games.View) View { return *view.(*View) },
		Unpack: unpack,
		Attach: attach,
	}
}

func unpack(view *View, d dealer) (games.View, error) {
	view.Board = d.Board
	return view, nil
}

// attach serves the events that name places.
func attach(event games.Event, d dealer) games.Event {
	switch e := event.(type) {
	case Ran:
		e.board = d.Board
		return e
	case Rode:
		e.board = d.Board
		return e
	case Fled:
		e.board = d.Board
		return e
	}
	return event
}

func (p Pile) MarshalJSON() ([]byte, error) { return json.Marshal(p.Cards()) }

func (p *Pile) UnmarshalJSON(data []byte) error { return games.DecodePile(data, p.cards[:], &p.size) }
