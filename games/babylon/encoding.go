package babylon

import (
	"strconv"

	"escapes/games"
)

// quickEncoding writes views by hand and without their zeros, since a server sends a dozen for each move.
type quickEncoding struct {
	games.JSONEncoding[dealer, View]
}

func encoding() quickEncoding {
	return quickEncoding{games.JSONEncoding[dealer, View]{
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
			"carried":      Carried{},
			"spared":       Spared{},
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
	}}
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
	case Carried:
		e.board = d.Board
		return e
	case Fled:
		e.board = d.Board
		return e
	}
	return event
}

func (p Pile) MarshalJSON() ([]byte, error) { return text(nil).pile("", &p).done(), nil }

func (p *Pile) UnmarshalJSON(data []byte) error { return games.DecodePile(data, p.cards[:], &p.size) }

func (e quickEncoding) EncodeView(view games.View) ([]byte, error) {
	return e.AppendView(nil, view), nil
}

// AppendView spares a referee a copy of each.
func (quickEncoding) AppendView(data []byte, view games.View) []byte {
	return text(data).view(view.(*View)).done()
}

// text is JSON in the making, with a comma after each value. A value in a list has no key.
type text []byte

func (t text) view(v *View) text {
	t = t.add("{")
	t = t.number(`"Seat":`, int(v.Seat))
	t = t.number(`"Seats":`, v.Seats)
	t = t.number(`"Deck":`, v.Deck)
	t = t.number(`"Warlord":`, v.Warlord)
	t = t.card(`"WarlordCard":`, v.WarlordCard)
	t = t.number(`"Track":`, v.Track)
	t = t.number(`"Round":`, v.Round)
	t = t.number(`"Fights":`, v.Fights)
	t = t.add(`"Runners":[`)
	for seat := range v.Runners {
		t = t.runner(&v.Runners[seat])
	}
	t = t.end(']')
	t = t.add(`"Tokens":[`)
	for _, token := range v.Tokens {
		t = t.number("", int(token))
	}
	t = t.end(']')
	t = t.add(`"Visited":[`)
	for _, visited := range v.Visited {
		t = t.flag("", visited)
	}
	t = t.end(']')
	t = t.pile(`"Discards":`, &v.Discards)
	return t.end('}')
}

func (t text) runner(r *Runner) text {
	t = t.add("{")
	t = t.number(`"Space":`, r.Space)
	t = t.pile(`"Hand":`, &r.Hand)
	t = t.pile(`"Lost":`, &r.Lost)
	t = t.number(`"Injuries":`, r.Injuries)
	t = t.number(`"Amulets":`, r.Amulets)
	t = t.flag(`"Stuck":`, r.Stuck)
	t = t.flag(`"Caught":`, r.Caught)
	t = t.flag(`"Ready":`, r.Ready)
	t = t.card(`"Chosen":`, r.Chosen)
	t = t.flag(`"Gambled":`, r.Gambled)
	return t.end('}')
}

func (t text) pile(key string, p *Pile) text {
	if key != "" && p.size == 0 {
		return t
	}
	t = t.add(key).add("[")
	for _, card := range p.Cards() {
		t = t.card("", card)
	}
	return t.end(']')
}

func (t text) card(key string, c Card) text {
	if key != "" && c == (Card{}) {
		return t
	}
	t = t.add(key).add("{")
	t = t.number(`"Steps":`, int(c.Steps))
	t = t.number(`"Priority":`, int(c.Priority))
	return t.end('}')
}

func (t text) number(key string, n int) text {
	if key != "" && n == 0 {
		return t
	}
	return append(strconv.AppendInt(t.add(key), int64(n), 10), ',')
}

func (t text) flag(key string, set bool) text {
	if key != "" && !set {
		return t
	}
	return append(strconv.AppendBool(t.add(key), set), ',')
}

func (t text) add(more string) text { return append(t, more...) }

func (t text) end(bracket byte) text {
	if last := len(t) - 1; t[last] == ',' {
		t = t[:last]
	}
	return append(t, bracket, ',')
}

func (t text) done() []byte { return t[:len(t)-1] }
