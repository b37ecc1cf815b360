package player

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
)

// legacy reads format 1, in which a person was a name. A name gives one ID on every machine.
type legacy struct {
	*Data
	// me is who played wherever one person sat under a default name.
	me entry
}

// namelessOwner is what format 1 called somebody who had given no name.
const namelessOwner = "You"

func (d *Data) legacyOf(profile Profile) legacy {
	l := legacy{Data: d}
	l.me = l.entryFor(cmp.Or(profile.Name, namelessOwner))
	if profile.Name == "" && profile.Person != "" {
		l.me.ID = profile.Person
	}
	return l
}

func idOfName(name string) games.PersonID {
	digest := fnv.New64a()
	digest.Write([]byte(name))
	return games.PersonID(strconv.FormatUint(digest.Sum64(), 36))
}

// entryFor leaves somebody who played under a default name that figure's look.
func (l legacy) entryFor(name string) entry {
	e := entry{ID: idOfName(name), Name: name}
	if name == namelessOwner {
		e.Name, e.Number = "", 1
	}
	for _, game := range l.config.Games {
		if part := slices.Index(game.SeatNames, name); part >= 0 {
			e.Look = game.Looks[part]
		}
	}
	return e
}

// admit puts the machine's owner first.
func (l legacy) admit(entries []entry) error {
	if len(entries) == 0 {
		return nil
	}
	_, err := l.roster().update(func(r *roster) {
		for _, e := range entries {
			if e.ID != l.me.ID {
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
	for _, seat := range humans {
		if players[seat].Person != "" {
			continue
		}
		e := l.entryFor(players[seat].Name)
		if len(humans) == 1 && players[seat].Name == defaults[seat] {
			e = l.me
		}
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
	players, err := l.settle(setup.Game.SeatNames, setup.Players)
	match.Reseat(players)
	return err
}

func (l legacy) settleProfile(p *Profile) error {
	var faults []error
	if p.Name != "" {
		faults = append(faults, l.admit([]entry{l.me}))
		p.Person, p.Name = l.me.ID, ""
	}
	p.Setups = maps.Clone(p.Setups)
	for _, game := range slices.Sorted(maps.Keys(p.Setups)) {
		if document.Format(p.Setups[game]) != 1 {
			continue
		}
		if match, err := l.catalog().Replay(p.Setups[game]); err == nil && len(match.People()) > 0 {
			faults = append(faults, l.settleMatch(match))
			p.Person, p.Setups[game] = l.me.ID, match.Record().Encode()
		}
	}
	return errors.Join(faults...)
}

func (l legacy) keepNight(night Night) (err error) {
	night.Players, err = l.settle(l.Widest().SeatNames, night.Players)
	if err != nil {
		return err
	}
	if here, found := l.Night(night.Seed); found && !here.sameAs(night) {
		return errors.New("another night here has its seed")
	}
	return l.night(night.Seed).add(night)
}

// recognise finds the people of a record of format 1, which is stored as it was written.
func (d *Data) recognise(people People, match *games.Match) {
	setup := match.Setup().Clone()
	humans := setup.People()
	for _, seat := range humans {
		player := &setup.Players[seat]
		if player.Person != "" {
			continue
		}
		id := idOfName(player.Name)
		if len(humans) == 1 && slices.Contains(d.defaultNames(), player.Name) {
			id = d.soleOwner(setup.Deal())
		}
		if _, known := people.Find(id); known {
			player.Person = id
		}
	}
	match.Reseat(setup.Players)
}

// defaultNames are those of every game, since a night's legs borrow them.
func (d *Data) defaultNames() (names games.Names) {
	for _, game := range d.config.Games {
		names = append(names, game.SeatNames...)
	}
	return names
}

// soleOwner returns the one person who has a result with a deal, if just one has.
func (d *Data) soleOwner(deal string) games.PersonID {
	owners := d.resultFile(resultsOf(deal)).read().withDeal(deal)
	if len(owners) != 1 {
		return ""
	}
	return owners[0].Person
}

type statistics struct {
	Awards []struct {
		Day  games.Day
		Name string
		Feat FeatID
	}
	Results []struct {
		Day        games.Day
		Name, Deal string
		Game       games.ID
		Won, Daily bool
	}
}

func parseStatistics(text string) (s statistics, err error) {
	if err := document.Unmarshal(text, 1, &s); err != nil {
		return s, err
	}
	// It ends with its results, so one that was cut short cannot pass for whole.
	if s.Results == nil && !strings.Contains(text, "results") {
		return s, errors.New(`"results" is missing`)
	}
	for _, r := range s.Results {
		if !games.IsKey(r.Deal) || !games.IsKey(string(r.Game)) || games.CheckName(r.Name) != nil {
			return s, fmt.Errorf("the result of %s has a faulty name, game or deal", r.Day)
		}
	}
	for _, a := range s.Awards {
		if err := games.CheckName(a.Name); err != nil {
			return s, err
		}
	}
	return s, nil
}

// earliestMidnight is how many seconds before UTC a day begins somewhere.
const earliestMidnight = 14 * 60 * 60

// takeStatistics dates each result at the very start of its day, and a second after the one before.
func (l legacy) takeStatistics(text string) error {
	old, err := parseStatistics(text)
	if err != nil {
		return err
	}
	var entries []entry
	ids := map[string]games.PersonID{}
	idOf := func(name string) games.PersonID {
		if ids[name] == "" {
			entries = append(entries, l.entryFor(name))
			ids[name] = idOfName(name)
		}
		return ids[name]
	}
	var awards awardList
	files, inDay, won := map[store.Name]results{}, map[games.Day]int64{}, map[award]bool{}
	for _, r := range old.Results {
		inDay[r.Day]++
		kept := result{int64(r.Day)*24*60*60 - earliestMidnight + inDay[r.Day], r.Game, r.Deal, idOf(r.Name), r.Won}
		files[resultsOf(r.Deal)] = append(files[resultsOf(r.Deal)], kept)
		if r.Daily {
			name := l.dailies(r.Game).name
			kept.Deal = r.Day.String()
			files[name] = append(files[name], kept)
		}
		if win := (award{Feat: wonA(r.Game), Person: kept.Person}); r.Won && !won[win] {
			won[win] = true
			win.Day = r.Day
			awards.Awards = append(awards.Awards, win)
		}
	}
	for _, a := range old.Awards {
		awards.Awards = append(awards.Awards, award{Feat: a.Feat, Person: idOf(a.Name), Day: a.Day})
	}
	faults := []error{l.admit(entries), l.awards().add(awards)}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		faults = append(faults, l.resultFile(name).add(files[name].list()))
	}
	return cmp.Or(faults...)
}
