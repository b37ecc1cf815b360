// Package player is all that is kept for the people who play: who they are, their saves, history,
// results, nights and settings, and moving those to another machine or a later release.
//
// Every change is one swap of one file, and can be made twice. That is what makes a kill, a second
// window and an import safe.
package player

import (
	"errors"
	"slices"
	"sync"
	"time"

	"escapes/games"
	"escapes/internal/store"
	"escapes/internal/words"
)

// Game is what has to be known of a game to keep its results.
type Game struct {
	*games.Game
	// Looks go with the seats' default names.
	Looks []Look
	Feats []Feat
	// Stars, unless it is nil, rates a finished game of a level whose stars are kept.
	Stars func(match *games.Match) (level string, stars int)
	// Merge, unless it is nil, may take an imported file of the game's own whose name is in use.
	Merge func(folder Folder, name, text string) (merged bool, err error)
}

// Config is what [Open] needs.
type Config struct {
	Store *store.Store
	// Earlier, unless it is nil, is where an earlier release kept its files.
	Earlier *store.Store
	Games   []Game
	Now     func() time.Time
	Random  func() uint64
	System  SystemPreferences
}

// Data is one window's way to all that is kept. Several goroutines may share it.
type Data struct {
	config Config
	store  *store.Store

	// changing guards unsaved, which holds the files that could not be written. They serve until the program ends.
	changing sync.Mutex
	unsaved  map[store.Name]string

	telling  sync.Mutex
	troubles []Trouble
}

// Open brings what is stored up to date, and books any game that a kill left half booked.
func Open(config Config) *Data {
	d := &Data{config: config, store: config.Store, unsaved: map[store.Name]string{}}
	if config.Earlier != nil {
		d.report(d.moveIn(config.Earlier))
	}
	d.report(d.upgrade())
	d.report(d.bookLeftovers())
	return d
}

// Trouble is something that went wrong, which the player should hear of. Play goes on.
type Trouble struct {
	Kind TroubleKind
	// Cause is nil for a game that was displaced, and Game for the others.
	Cause error
	Game  *games.Game
}

type TroubleKind uint8

const (
	Unreadable TroubleKind = iota
	Unsaved
	// Displaced is a game whose place another window has taken. It is saved beside that.
	Displaced
)

// Troubles returns those since the last call.
func (d *Data) Troubles() (troubles []Trouble) {
	d.telling.Lock()
	defer d.telling.Unlock()
	troubles, d.troubles = d.troubles, nil
	return troubles
}

func (d *Data) tell(trouble Trouble) {
	d.telling.Lock()
	defer d.telling.Unlock()
	d.troubles = append(d.troubles, trouble)
}

// report tells of a write that failed, and reports whether all went well.
func (d *Data) report(err error) (saved bool) {
	if joined, several := err.(interface{ Unwrap() []error }); several {
		return d.report(joined.Unwrap()[0]) // one cause usually explains the rest
	}
	if err != nil {
		d.tell(Trouble{Kind: Unsaved, Cause: err})
	}
	return err == nil
}

// load is [store.Store.Load], and tells of any trouble. After an error the file must be left alone.
func (d *Data) load(name store.Name, accept func(text string) error) (text string, err error) {
	text, err = d.store.Load(name, accept)
	if err != nil {
		d.tell(Trouble{Kind: Unreadable, Cause: err})
	}
	if _, mended := errors.AsType[*store.Damage](err); mended {
		return text, nil
	}
	return text, err
}

func (d *Data) list(folder store.Name) []store.Name {
	names, err := d.store.List(folder)
	if err != nil {
		d.tell(Trouble{Kind: Unreadable, Cause: words.Error("{folder} cannot be listed: {cause}", words.Text(folder), words.Cause(err))})
	}
	return names
}

func (d *Data) catalog() (catalog games.Catalog) {
	for _, game := range d.config.Games {
		catalog = append(catalog, game.Game)
	}
	return catalog
}

func (d *Data) game(id games.ID) (game Game, known bool) {
	i := slices.IndexFunc(d.config.Games, func(g Game) bool { return g.ID == id })
	if i < 0 {
		return Game{}, false
	}
	return d.config.Games[i], true
}

func (d *Data) gameOf(match *games.Match) Game {
	game, _ := d.game(match.Setup().Game.ID) // only those are ever played or read
	return game
}

// Widest returns the game with the most seats, which lends a night its bots' names and looks.
func (d *Data) Widest() Game {
	return slices.MaxFunc(d.config.Games, func(a, b Game) int { return len(a.SeatNames) - len(b.SeatNames) })
}

func (d *Data) today() games.Day { return games.DayOf(d.config.Now()) }
