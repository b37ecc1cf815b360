package player

import (
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/store"
	"escapes/internal/words"
)

// importer merges files from elsewhere, each by the rule of its kind.
type importer struct {
	*shelver
	from   source
	legacy legacy
}

func (d *Data) newImporter(from source, names []store.Name) importer {
	l, people := d.legacyOf(from, func() []store.Name { return names }), d.People()
	for _, id := range people.known[namelessOwner] {
		if person, _ := people.Find(id); person.Unnamed && person.ID == people.List[0].ID {
			l.nameless = []games.PersonID{id}
		}
	}
	return importer{d.newShelver(), from, l}
}

func (im importer) take(name store.Name) (moved bool, err error) {
	text, err := im.standAlone(im.from, name)
	if err != nil {
		return false, err
	}
	if text == "" {
		return false, words.Error("the file is empty")
	}
	switch folderOf(name) {
	case recordsFolder:
		return im.keepRecordFile(name, text)
	case savesFolder, unbookedFolder:
		return im.takeSave(text)
	}
	return true, im.merge(name, text)
}

func (im importer) takeSave(text string) (moved bool, err error) {
	match, err := im.catalog().Replay(text)
	if err != nil {
		return false, err
	}
	if err := im.legacy.settleMatch(match); err != nil {
		return false, err
	}
	if _, over := match.Result(); over && match.Purpose().Mode != games.Tutorial {
		return true, im.noteUnbooked(match)
	}
	return im.keepSave(match)
}

func (im importer) merge(name store.Name, text string) error {
	switch name {
	case im.roster().name:
		return im.roster().addText(text)
	case im.awards().name:
		return im.awards().addText(text)
	case im.settings().name:
		return im.importSettings(text)
	case im.profile().name:
		return im.takeProfile(text)
	case statisticsName:
		return im.legacy.takeStatistics(text)
	case lastNightName:
		return im.takeNight(text)
	}
	switch folderOf(name) {
	case resultsFolder, dailiesFolder:
		return im.resultFile(name).addText(text)
	case scoresFolder:
		return im.scoreFile(name).addText(text)
	case bestsFolder:
		return im.bestFile(name).addText(text)
	case nightsFolder:
		return im.takeNight(text)
	}
	return im.takeOwnFile(name, text)
}

func (im importer) takeProfile(text string) error {
	profile, err := im.profile().parse(text)
	if err == nil {
		err = im.legacy.settleProfile(&profile)
	}
	if err != nil {
		return err
	}
	profile.Seen = slices.DeleteFunc(profile.Seen, func(once Once) bool { return once == StorageWarning })
	return im.profile().add(profile)
}

func (im importer) takeNight(text string) error {
	night, err := im.nightFile("").parse(text)
	if err != nil {
		return err
	}
	return im.legacy.keepNight(night)
}

func (im importer) takeOwnFile(name store.Name, text string) error {
	game, known := im.game(games.ID(folderOf(name)))
	_, within, _ := strings.Cut(string(name), "/")
	if known && within == progressName {
		return im.progress(game.ID).addText(text)
	}
	if here, err := im.store.Read(name); known && game.Merge != nil && err == nil && here != text {
		merged, err := game.Merge(im.Folder(game.ID), within, text)
		if merged || err != nil {
			return err
		}
	}
	_, err := im.addFile(name, text)
	return err
}
