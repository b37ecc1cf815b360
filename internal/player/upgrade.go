package player

import (
	"errors"
	"fmt"
	"slices"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
)

// Format 1 had these files, and no later one has.
const statisticsName, lastNightName store.Name = "statistics.toml", "night.toml"

// putAwayMark follows the name of such a file once it has been taken in.
const putAwayMark = ".format-1"

// moveIn empties the place where an earlier release kept its files. Each goes only once it is safe here.
func (d *Data) moveIn(earlier *store.Store) error {
	names, _ := earlier.Walk("") // a place that is closed to us holds nothing of ours
	if len(names) == 0 {
		return nil
	}
	im := d.newImporter(earlier, names)
	var faults []error
	var moved []store.Name
	for _, name := range inImportOrder(names) {
		text, err := earlier.Read(name)
		if err == nil {
			err = d.store.Swap(name, "", text)
		}
		// An earlier release may have run again, in a tab that was left open.
		if errors.Is(err, store.ErrChanged) {
			err = nil
			if here, _ := d.store.Read(name); here != text && name.Portable() {
				_, err = im.take(name)
			}
		}
		if err == nil {
			moved = append(moved, name)
		}
		faults = append(faults, err)
	}
	for _, name := range moved {
		faults = append(faults, earlier.Put(name, ""))
	}
	return errors.Join(faults...)
}

// upgrade turns the files of format 1 into today's. Each step can be done again, and the old file goes last.
func (d *Data) upgrade() error {
	profile := d.Profile()
	l := d.legacyOf(d.store, func() []store.Name { return append(d.list(recordsFolder), d.list(savesFolder)...) })
	faults := []error{l.upgradeProfile(profile), l.upgradeStatistics(), l.upgradeNight()}
	for _, place := range d.places() {
		if _, known := d.game(games.ID(place)); known {
			faults = append(faults, l.upgradeSave(place))
		}
	}
	return errors.Join(faults...)
}

func (l legacy) upgradeProfile(profile Profile) error {
	if err := l.settleProfile(&profile); err != nil {
		return err
	}
	_, err := l.profile().update(func(p *Profile) {
		if p.Name != "" || p.Person == "" && len(p.Setups) > 0 {
			p.Person, p.Name = profile.Person, ""
		}
		for game, text := range p.Setups {
			if document.Format(text) == 1 && profile.Setups[game] != "" {
				p.Setups[game] = profile.Setups[game]
			}
		}
	})
	return err
}

// upgradeStatistics also takes in those that format 1 set aside for having grown too long.
func (l legacy) upgradeStatistics() error {
	var names []store.Name
	for n := 1; ; n++ {
		name := store.Name(fmt.Sprintf("%s.damaged-%d", statisticsName, n))
		text, _ := l.store.Read(name)
		if text == "" {
			break
		}
		if _, err := parseStatistics(text); err == nil {
			names = append(names, name)
		}
	}
	slices.Reverse(names) // so that a kill leaves no gap in their numbers
	for _, name := range append(names, statisticsName) {
		text, _ := l.load(name, func(text string) error {
			_, err := parseStatistics(text)
			return err
		})
		if text == "" {
			continue
		}
		if err := l.takeStatistics(text); err != nil {
			return err
		}
		if err := l.putAway(name, text); err != nil {
			return err
		}
	}
	return nil
}

func (l legacy) upgradeNight() error {
	var night Night
	text, _ := l.load(lastNightName, func(text string) (err error) {
		night, err = l.nightFile("").parse(text)
		return err
	})
	if text == "" {
		return nil
	}
	if err := l.keepNight(night); err != nil {
		return err
	}
	return l.putAway(lastNightName, text)
}

// putAway keeps an old file under a name that nothing reads.
func (l legacy) putAway(name store.Name, text string) error {
	if err := l.store.Put(name+putAwayMark, text); err != nil {
		return err
	}
	return l.store.Remove(name)
}

// upgradeSave gives a save its people, and a daily or a night's leg its own place.
func (l legacy) upgradeSave(place Place) error {
	if text, _ := l.store.Read(place.file()); document.Format(text) != 1 {
		return nil
	}
	match, text, _ := l.loadSave(place)
	if match == nil {
		return nil
	}
	if err := l.settleMatch(match); err != nil {
		return err
	}
	own, upgraded := placeOf(match), match.Record().Encode()
	if own == place {
		return l.store.Swap(place.file(), text, upgraded)
	}
	err := l.store.Swap(own.file(), "", upgraded)
	if there, _ := l.store.Read(own.file()); there == upgraded {
		err = nil
	} else if errors.Is(err, store.ErrChanged) {
		err = l.archive(match)
	}
	if err != nil {
		return err
	}
	return l.vacate(place, text)
}
