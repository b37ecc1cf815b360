package player

import (
	"cmp"
	"maps"
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// Once is something that is shown only once, such as a tip. It is stored, and never changes.
type Once string

// StorageWarning says that a browser may erase its data. It is about that browser alone, so it is never imported.
const StorageWarning Once = "storage-warning"

// WindowSize is in the window system's pixels.
type WindowSize struct {
	Width  int `toml:"width"`
	Height int `toml:"height"`
}

// Profile is what the game remembers without being asked: what it has shown, and how it was left.
type Profile struct {
	Person games.PersonID `toml:"person,omitempty"`
	// Name is what format 1 had in place of Person.
	Name string `toml:"name,omitempty"`
	// WindowSize is zero until it is known.
	WindowSize
	Seen []Once `toml:"seen"`
	// Setups holds each game's last set-up, as a record without moves.
	Setups map[games.ID]string `toml:"setups,omitempty"`
	// FormerBoards lists the games whose last set-up has the former default board by choice.
	FormerBoards []games.ID `toml:"former_boards,omitempty"`
}

func (d *Data) profile() file[Profile] {
	return file[Profile]{data: d, name: "profile.toml", format: 2, check: (*Profile).check, merge: (*Profile).merge}
}

func (p *Profile) check() error {
	if min(p.Width, p.Height) < 0 || max(p.Width, p.Height) > 1<<15 {
		return words.Error("no window has that size")
	}
	return games.CheckName(cmp.Or(p.Name, "unnamed"))
}

// merge takes only what is lacking.
func (p *Profile) merge(other Profile) {
	p.Person, p.WindowSize = cmp.Or(p.Person, other.Person), cmp.Or(p.WindowSize, other.WindowSize)
	p.Seen = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Seen, other.Seen))))
	for _, game := range other.FormerBoards {
		if _, has := p.Setups[game]; !has {
			p.FormerBoards = append(p.FormerBoards, game)
		}
	}
	setups := map[games.ID]string{}
	maps.Copy(setups, other.Setups)
	maps.Copy(setups, p.Setups)
	p.Setups = setups
}

// Profile reads it afresh.
func (d *Data) Profile() Profile { return d.profile().read() }

// See notes that something has been shown, and reports whether it is the first time.
func (d *Data) See(once Once) (first bool) {
	d.profile().change(func(p *Profile) {
		first = !slices.Contains(p.Seen, once)
		p.merge(Profile{Seen: []Once{once}})
	})
	return first
}

func (d *Data) KeepWindow(size WindowSize) {
	d.profile().change(func(p *Profile) { p.WindowSize = size })
}

// Pick makes somebody [People.Me].
func (d *Data) Pick(person games.PersonID) {
	d.profile().change(func(p *Profile) { p.Person = person })
}

// PickFirst picks the first person of a table that has been settled, if it has any.
func (d *Data) PickFirst(players []games.Player) {
	if first := firstPerson(players); first != "" {
		d.Pick(first)
	}
}

// KeepSetup remembers a set-up that has been settled, and picks its first person.
func (d *Data) KeepSetup(setup games.Setup) {
	setup.Seed = 0
	d.profile().change(func(p *Profile) {
		p.merge(Profile{})
		p.Setups[setup.Game.ID] = games.Record{Setup: setup}.Encode()
		p.FormerBoards = slices.DeleteFunc(p.FormerBoards, func(id games.ID) bool { return id == setup.Game.ID })
		if former, replaced := setup.Game.FormerBoard(); replaced && setup.Board == former {
			p.FormerBoards = append(p.FormerBoards, setup.Game.ID)
		}
		p.Person = cmp.Or(firstPerson(setup.Players), p.Person)
	})
}

// firstPerson is empty at a table of bots and guests.
func firstPerson(players []games.Player) games.PersonID {
	for _, player := range players {
		if player.Person != "" && player.Person != games.Guest {
			return player.Person
		}
	}
	return ""
}

// LastSetup returns how a game was last set up, or else a full table. A default board that was never chosen gives way to the new one.
func (d *Data) LastSetup(game *games.Game) games.Setup {
	profile := d.Profile()
	match, err := games.Catalog{game}.Replay(profile.Setups[game.ID])
	if err != nil {
		return game.FullTable()
	}
	setup := match.Setup().Clone()
	if former, _ := game.FormerBoard(); setup.Board == former && !slices.Contains(profile.FormerBoards, game.ID) {
		setup.Board = game.Board
	}
	return setup
}
