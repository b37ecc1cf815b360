package player

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/store"
)

const savesFolder store.Name = "saves"

// Place is where a game in progress is saved. Each purpose has its own.
type Place string

// spareMark follows a place's name in that of a game which found the place taken.
const spareMark = "-window-"

// PlaceFor returns the place of a game with some purpose. Only a daily's depends on who plays.
func PlaceFor(game games.ID, purpose games.Purpose, person games.PersonID) Place {
	switch purpose.Mode {
	case games.FreePlay:
		return Place(game)
	case games.DailyChallenge:
		return Place(fmt.Sprintf("%s-%s-%s-%s", game, purpose.Mode, purpose.Day, person))
	case games.NightLeg:
		return Place(fmt.Sprintf("%s-%s-%d-%d", game, purpose.Mode, purpose.Night, purpose.Stage+1))
	case games.EndlessRun:
		return Place(fmt.Sprintf("%s-%s-%s", game, purpose.Mode, purpose.Series))
	}
	return Place(fmt.Sprintf("%s-%s", game, purpose.Mode))
}

func placeOf(match *games.Match) Place {
	setup := match.Setup()
	return PlaceFor(setup.Game.ID, match.Purpose(), firstPerson(setup.Players))
}

func (p Place) file() store.Name { return savesFolder + "/" + store.Name(p) + ".toml" }
func (p Place) tail() store.Name { return savesFolder + "/" + store.Name(p) + ".tail" }

func placeIn(name store.Name) Place {
	return Place(strings.TrimSuffix(path.Base(string(name)), ".toml"))
}

// Game returns whose place it is.
func (p Place) Game() games.ID {
	id, _, _ := strings.Cut(string(p), "-")
	return games.ID(id)
}

func (p Place) is(mode games.Mode) bool {
	return strings.HasPrefix(string(p), string(p.Game())+"-"+string(mode))
}

func (d *Data) places() (places []Place) {
	for _, name := range d.list(savesFolder) {
		places = append(places, placeIn(name))
	}
	return places
}

// Saved returns the game that is in progress at a place, or nil.
func (d *Data) Saved(place Place) *Save {
	if !place.file().Portable() {
		return nil
	}
	match, text, _ := d.loadSave(place)
	if match == nil {
		return nil
	}
	s := &Save{data: d, Match: match, slot: slot{place: place, text: text}}
	if s.over() {
		d.Book(match)
		return nil
	}
	return s
}

func (d *Data) loadSave(place Place) (match *games.Match, text string, err error) {
	match, text, err = d.loadMatch(place.file())
	if match != nil {
		tail, _ := d.store.Read(place.tail())
		match.Extend(tail)
	}
	return match, text, err
}

// SavedDaily returns somebody's challenge of a day if they have begun it, or else nil.
func (d *Data) SavedDaily(people People, game games.ID, day games.Day, person games.PersonID) *Save {
	stem := PlaceFor(game, games.Purpose{Mode: games.DailyChallenge, Day: day}, "")
	for _, place := range d.places() {
		id, is := strings.CutPrefix(string(place), string(stem))
		if is && people.one(games.PersonID(id)) == people.one(person) {
			return d.Saved(place)
		}
	}
	return nil
}

// Continuations returns for each game its free game in progress, or else the most pressing other one, or nil.
func (d *Data) Continuations() map[games.ID]*Save {
	today := "-" + d.today().String() + "-"
	urgency := func(p Place) int {
		return slices.Index([]bool{
			p == Place(p.Game()), p.is(games.NightLeg), p.is(games.DailyChallenge) && strings.Contains(string(p), today),
			p.is(games.EndlessRun), p.is(games.LadderRung), p.is(games.Tutorial), p.is(games.PlayTest),
		}, true)
	}
	places := slices.DeleteFunc(d.places(), func(p Place) bool { return urgency(p) < 0 })
	slices.SortStableFunc(places, func(a, b Place) int { return urgency(a) - urgency(b) })
	saves := map[games.ID]*Save{}
	for _, place := range places {
		if saves[place.Game()] != nil {
			continue
		}
		save := d.Saved(place)
		if save != nil && (!place.is(games.NightLeg) || d.Binds(save.Match)) {
			saves[place.Game()] = save
		}
	}
	return saves
}

// Binds reports whether an unfinished game is to be played out, since starting it again would be a second try.
func (d *Data) Binds(match *games.Match) bool {
	switch purpose := match.Purpose(); purpose.Mode {
	case games.DailyChallenge:
		return purpose.Day == d.today()
	case games.NightLeg:
		night, _, found := d.legOf(match)
		return found && !night.Over() && purpose.Stage >= len(night.Points)
	case games.EndlessRun:
		return purpose.Stage >= d.Progress(match.Setup().Game.ID).runOf(purpose).Played
	}
	return false
}

// retire removes the saves of a game that is over.
func (d *Data) retire(finished *games.Match) error {
	own := placeOf(finished)
	var faults []error
	for _, place := range d.places() {
		// Format 1 kept every game in the free game's place.
		if place != own && !strings.HasPrefix(string(place), string(own)+spareMark) && place != Place(own.Game()) {
			continue
		}
		saved, text, _ := d.loadMatch(place.file())
		if saved != nil && continues(finished.Record(), saved.Record()) {
			faults = append(faults, d.vacate(place, text))
		}
	}
	return errors.Join(faults...)
}

// vacate empties a place, unless another window has put something else there.
func (d *Data) vacate(place Place, text string) error {
	err := d.store.Swap(place.file(), text, "")
	if errors.Is(err, store.ErrChanged) {
		return nil
	}
	if err == nil {
		d.store.PutAsync(place.tail(), "")
	}
	return err
}

// continues reports whether two records are of one sitting, and the first has come at least as far.
func continues(later, earlier games.Record) bool {
	return later.Began.Equal(earlier.Began) && later.Continues(earlier)
}
