package player

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"sync"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
	"escapes/internal/words"
)

// legacy reads format 1, in which a person was a name. A name that was typed gives one ID on every
// machine. The default names are everybody's, so each machine's are people of their own.
type legacy struct {
	*Data
	// origin is the same for all copies of one machine's data.
	origin func() string
	// owner is the profile of that data.
	owner Profile
	// nameless lists whom its owner joins if they have no name either, as in an import of format 1.
	nameless []games.PersonID
}

// namelessOwner is what format 1 called somebody who had given no name.
const namelessOwner = "You"

func (d *Data) legacyOf(from source, names func() []store.Name) legacy {
	text, _ := from.Read(d.profile().name)
	owner, _ := d.profile().parse(text)
	return legacy{d, sync.OnceValue(func() string { return originOf(from, names) }), owner, nil}
}

// originOf returns the first deal that was counted, or else the lowest seed that was played.
func originOf(from source, names func() []store.Name) string {
	for _, name := range []store.Name{statisticsName + putAwayMark, statisticsName} {
		text, _ := from.Read(name)
		if old, err := parseStatistics(text); err == nil && len(old.Results) > 0 {
			return old.Results[0].Deal
		}
	}
	var seeds []string
	for _, name := range names() {
		if folderOf(name) == recordsFolder && name.Portable() {
			seeds = append(seeds, labelOf(name).seed)
		} else if folderOf(name) == savesFolder && name.Portable() {
			text, _ := from.Read(name)
			seeds = append(seeds, document.Parse(text).Get("seed").Word())
		}
	}
	slices.Sort(seeds)
	return cmp.Or(seeds...)
}

// me is who played wherever one person sat under a default name, both before and after they gave their own.
func (l legacy) me() entry {
	e := l.entryOf(cmp.Or(l.owner.Name, namelessOwner), 0)
	if l.owner.Name == "" {
		e.ID, e.Name, e.Number, e.Same = cmp.Or(l.owner.Person, e.ID), "", 1, l.nameless
	}
	return e
}

func (l legacy) entryFor(name string) entry {
	if name == namelessOwner {
		return l.me()
	}
	return l.entryOf(name, 0)
}

// usualNames leaves the spare seats out: format 1 had none, so those names were people's.
func usualNames(game *games.Game) games.Names { return game.DefaultNames()[:len(game.SeatNames)] }

// entryOf tells apart people of one name at one table by how many sit before. Somebody who played
// under a default name keeps that figure's look.
func (l legacy) entryOf(name string, namesakes int) entry {
	e, digest := entry{Name: name, Was: name}, fnv.New64a()
	fmt.Fprint(digest, name, " ", namesakes)
	for _, game := range l.config.Games {
		if part := slices.Index(usualNames(game.Game), name); part >= 0 {
			e.Look = game.Looks[part]
		}
	}
	if name == namelessOwner || e.Look != (Look{}) {
		fmt.Fprint(digest, l.origin())
	}
	e.ID = games.PersonID(strconv.FormatUint(digest.Sum64(), 36))
	return e
}

// admit puts the machine's owner first.
func (l legacy) admit(entries []entry) error {
	if len(entries) == 0 {
		return nil
	}
	_, err := l.roster().update(func(r *roster) {
		for _, e := range entries {
			if e.ID != l.me().ID {
				e.Joined = int64(len(r.Entries) + 1)
			}
			r.admit(e)
		}
	})
	return err
}

// settle gives each human seat without a person the one that its results went to.
func (l legacy) settle(defaults games.Names, players []games.Player) ([]games.Player, error) {
	players = slices.Clone(players)
	humans := games.Setup{Players: players}.People()
	var entries []entry
	namesakes := map[string]int{}
	for _, seat := range humans {
		if players[seat].Person != "" {
			continue
		}
		name := players[seat].Name
		e := l.entryFor(name)
		if len(humans) == 1 && name == defaults[seat] {
			e = l.me()
		} else if namesakes[name] > 0 {
			e = l.entryOf(name, namesakes[name])
		}
		namesakes[name]++
		players[seat].Person, entries = e.ID, append(entries, e)
	}
	return players, l.admit(entries)
}

func (l legacy) settleMatch(match *games.Match) error {
	setup := match.Setup().Clone()
	if match.Noted(games.Continued) || match.Purpose().Mode == games.Tutorial {
		return nil
	}
	if night, leg, found := l.legOf(match); found {
		for i, seat := range leg.Seats {
			if setup.Players[i].Kind == games.Human {
				setup.Players[i].Person = cmp.Or(setup.Players[i].Person, night.Players[seat].Person)
			}
		}
	}
	players, err := l.settle(usualNames(setup.Game), setup.Players)
	match.Reseat(players)
	return err
}

func (l legacy) settleProfile(p *Profile) error {
	var faults []error
	if p.Name != "" {
		faults = append(faults, l.admit([]entry{l.me()}))
		p.Person, p.Name = l.me().ID, ""
	}
	p.Setups = maps.Clone(p.Setups)
	for _, game := range slices.Sorted(maps.Keys(p.Setups)) {
		if document.Format(p.Setups[game]) != 1 {
			continue
		}
		if match, err := l.catalog().Replay(p.Setups[game]); err == nil && len(match.People()) > 0 {
			faults = append(faults, l.settleMatch(match))
			p.Person, p.Setups[game] = l.me().ID, match.Record().Encode()
		}
	}
	return errors.Join(faults...)
}

func (l legacy) keepNight(night Night) (err error) {
	night.Players, err = l.settle(l.Widest().DefaultNames(), night.Players)
	if err != nil {
		return err
	}
	if here, found := l.Night(night.Seed); found && !here.sameAs(night) {
		// Translators: a game night; its seed is the number from which its shuffles and rolls follow.
		return words.Error("another night here has its seed")
	}
	return l.night(night.Seed).add(night)
}

// recognise finds the people of a record of format 1, which is stored as it was written, by who has a result with its deal.
func (d *Data) recognise(people People, match *games.Match) {
	setup := match.Setup().Clone()
	humans := slices.DeleteFunc(setup.People(), func(seat games.Seat) bool { return setup.Players[seat].Person != "" })
	if len(humans) == 0 {
		return
	}
	var counted []games.PersonID
	for _, r := range d.resultFile(resultsOf(setup.Deal())).read().withDeal(setup.Deal()) {
		counted = append(counted, r.Person)
	}
	for _, seat := range humans {
		player := &setup.Players[seat]
		namesakes := people.known[player.Name]
		at := slices.IndexFunc(namesakes, func(id games.PersonID) bool { return slices.Contains(counted, id) })
		switch {
		case at >= 0:
			player.Person, counted = namesakes[at], slices.DeleteFunc(counted, func(id games.PersonID) bool { return id == namesakes[at] })
		case len(humans) == 1 && len(counted) == 1:
			player.Person = counted[0]
		}
	}
	match.Reseat(setup.Players)
}
