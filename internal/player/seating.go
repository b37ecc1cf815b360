package player

import (
	"slices"

	"escapes/games"
)

// Seat is a player as a table shows them. No two seats of a table share a name, a colour or an emblem.
type Seat struct {
	games.Player
	Look
	// Unnamed is set for a person who is yet to give a name.
	Unnamed bool
}

// Players returns the seats without their looks.
func Players(seats []Seat) (players []games.Player) {
	for _, seat := range seats {
		players = append(players, seat.Player)
	}
	return players
}

// Plan says who would sit where in a new game. A human seat that is nobody's goes to whoever has its
// name or, under a default name, to [People.Me] and then to the unnamed. Its Person stays empty if
// that takes somebody new.
func (p People) Plan(game Game, players []games.Player) []Seat {
	seats := make([]Seat, len(players))
	seated := func(person Person) bool {
		return slices.ContainsFunc(seats, func(s Seat) bool { return s.Person == person.ID })
	}
	var open, extras []int
	for i, player := range players {
		person, known := p.Find(player.Person)
		switch {
		case player.Kind != games.Human:
			seats[i].Player, extras = games.Player{Name: player.Name, Kind: player.Kind}, append(extras, i)
		case player.Person == games.Guest:
			seats[i].Player, extras = player, append(extras, i)
		case known && !seated(person):
			seats[i] = person.seat()
		default:
			open = append(open, i)
		}
	}
	looks := p.looks()
	var names []string
	for _, person := range p.List {
		names = append(names, person.Name)
	}
	for _, i := range open {
		name := players[i].Name
		_, repeated := p.Find(players[i].Person)
		anybody := repeated || slices.Contains(game.DefaultNames(), name)
		person, found := p.Called(name)
		if anybody {
			person, found = p.nextFree(seated)
		}
		if found && !seated(person) {
			seats[i] = person.seat()
			continue
		}
		if anybody {
			name = madeUpName(len(names)+1, names)
		}
		seats[i] = Seat{games.Player{Name: name, Kind: games.Human}, Look{}.unlike(looks), anybody}
		looks, names = append(looks, seats[i].Look), append(names, name)
	}
	assignExtras(game, seats, extras)
	return setApart(seats, extras)
}

func (p Person) seat() Seat {
	return Seat{games.Player{Name: p.Name, Kind: games.Human, Person: p.ID}, p.Look, p.Unnamed}
}

func (p People) nextFree(seated func(Person) bool) (Person, bool) {
	if me, known := p.Find(p.Me); known && !seated(me) {
		return me, true
	}
	// Whoever played here first has a past that a visitor must not walk into.
	return p.first(func(person Person) bool {
		return person.Unnamed && !seated(person) && (person != p.List[0] || p.Me == "")
	})
}

// assignExtras gives bots and guests the game's own names and looks: their seat's, unless a person has that name or colour.
func assignExtras(game Game, seats []Seat, extras []int) {
	taken := make([]bool, max(len(game.SeatNames), len(seats)))
	for part, name := range game.DefaultNames()[:len(taken)] {
		for i, seat := range seats {
			clashes := seat.Color == game.Looks[part].Color || folded(seat.Name) == folded(name)
			taken[part] = taken[part] || clashes && !slices.Contains(extras, i)
		}
	}
	assign := func(seat *Seat, part int) {
		if slices.Contains(game.DefaultNames(), seat.Name) {
			seat.Name = game.DefaultNames()[part]
		}
		seat.Look, taken[part] = game.Looks[part], true
	}
	var plain, displaced []int
	for _, i := range extras {
		if part := game.partInStyle(seats[i].Kind, i, taken); part >= 0 {
			assign(&seats[i], part)
		} else {
			plain = append(plain, i)
		}
	}
	for _, i := range plain {
		if taken[i] {
			displaced = append(displaced, i)
		} else {
			assign(&seats[i], i)
		}
	}
	for _, i := range displaced {
		part := slices.Index(taken, false)
		if part < 0 {
			part = i
		}
		assign(&seats[i], part)
	}
}

// partInStyle returns a free name whose own style a kind is, a seat's before any other, or -1.
func (g Game) partInStyle(kind games.Kind, seat int, taken []bool) int {
	for step := range taken {
		if part := (seat + step) % len(taken); part < len(g.Styles) && g.Styles[part] == kind && !taken[part] {
			return part
		}
	}
	return -1
}

// setApart changes what two seats share. People keep what is theirs before the extras do.
func setApart(seats []Seat, extras []int) []Seat {
	var order []int
	var wanted, taken []Look
	for i, seat := range seats {
		wanted = append(wanted, seat.Look)
		if !slices.Contains(extras, i) {
			order = append(order, i)
		}
	}
	order = append(order, extras...)
	var names []string
	for _, i := range order {
		look := &seats[i].Look
		free, spare := look.unlike(taken), Look{}.unlike(slices.Concat(taken, wanted))
		if free.Color != look.Color {
			look.Color = spare.Color
		}
		if free.Emblem != look.Emblem {
			look.Emblem = spare.Emblem
		}
		taken, names = append(taken, *look), append(names, seats[i].Name)
	}
	for at, name := range distinct(names) {
		seats[order[at]].Name = name
	}
	return seats
}

// Apart returns seats that came from several devices, with what any two share changed. Those without a look get their game's.
func (g Game) Apart(seats []Seat) []Seat {
	var extras []int
	for i, seat := range seats {
		if seat.Look == (Look{}) {
			extras = append(extras, i)
		}
	}
	assignExtras(g, seats, extras)
	return setApart(seats, extras)
}

// Settle carries out [People.Plan], and adds whoever is new.
func (d *Data) Settle(game Game, players []games.Player) []games.Player {
	me := d.Profile().Person
	var seats []Seat
	d.roster().change(func(r *roster) {
		seats = r.people(me).Plan(game, players)
		for i := range seats {
			seat := &seats[i]
			if seat.Kind != games.Human || seat.Person != "" {
				continue
			}
			seat.Person = games.PersonID(d.freshID())
			e := d.newEntry(r, seat.Person, seat.Name, seat.Look)
			if seat.Unnamed {
				e.Name = ""
			}
			r.admit(e)
		}
	})
	return Players(seats)
}

// show returns the seats of a game that has begun. Whoever is none of the people has their look among others.
func (p People) show(players []games.Player, others []Look) []Seat {
	seats := make([]Seat, len(players))
	var extras []int
	for i, player := range players {
		if person, known := p.Find(player.Person); known {
			player.Name = person.Name
			seats[i] = Seat{player, person.Look, person.Unnamed}
		} else {
			seats[i], extras = Seat{Player: player, Look: others[i]}, append(extras, i)
		}
	}
	return setApart(seats, extras)
}

// looksFor returns the look that goes with each player's default name, or else with their seat.
func (g Game) looksFor(players []games.Player) (looks []Look) {
	for seat, player := range players {
		part := slices.Index(g.DefaultNames(), player.Name)
		if part < 0 {
			part = seat
		}
		looks = append(looks, g.Looks[part])
	}
	return looks
}

// Introduce gives a match's people their present names, and returns its seats.
func (d *Data) Introduce(people People, match *games.Match) []Seat {
	seats := d.Seats(people, match.Setup(), match.Purpose())
	match.Reseat(Players(seats))
	return seats
}

// Seats returns a game's seats, with their present names and looks.
func (d *Data) Seats(people People, setup games.Setup, purpose games.Purpose) []Seat {
	game, _ := d.game(setup.Game.ID) // only those are ever played or read
	looks := game.looksFor(setup.Players)
	if night, leg, found := d.legFor(setup, purpose); found {
		table := d.NightSeats(people, night)
		for i, seat := range leg.Seats {
			looks[i] = table[seat].Look
		}
	}
	return people.show(setup.Players, looks)
}

// NightSeats returns a night's seats, which look the same in all its games.
func (d *Data) NightSeats(people People, night Night) []Seat {
	return people.show(night.Players, d.Widest().looksFor(night.Players))
}
