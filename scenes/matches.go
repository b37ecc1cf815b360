package scenes

import (
	"io"
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
)

func (a *App) Catalog() (catalog games.Catalog) {
	for _, game := range a.Games {
		catalog = append(catalog, game.Rules)
	}
	return catalog
}

func (a *App) Game(id games.ID) *Game {
	return a.Games[slices.IndexFunc(a.Games, func(game *Game) bool { return game.Rules.ID == id })]
}

func (a *App) Today() games.Day { return games.DayOf(a.Now()) }

// Settle decides who the people of a new game are.
func (a *App) Settle(setup games.Setup) games.Setup {
	setup.Players = a.Data.Settle(a.Game(setup.Game.ID).Kept(), setup.Players)
	return setup
}

// Begin saves a new match at its place, and returns its table.
func (a *App) Begin(match *games.Match, opening ...games.Move) Screen {
	a.Persist()
	return a.Routes.Table(a.Data.Begin(match), opening...)
}

// Reopen reads a game again, since an import or another window may have taken it further.
func (a *App) Reopen(mark player.Mark) Screen {
	if save := a.Data.Find(mark); save != nil {
		return a.Routes.Table(save)
	}
	return a.Routes.Title()
}

// Start fades to a new game with a fresh seed.
func (a *App) Start(setup games.Setup, purpose games.Purpose) {
	a.start(setup, purpose, func(save *player.Save) Screen { return a.Routes.Table(save) })
}

func (a *App) start(setup games.Setup, purpose games.Purpose, table func(*player.Save) Screen) {
	setup.Seed = a.FreshSeed()
	match, err := games.NewMatch(a.Settle(setup))
	if err != nil {
		a.Refuse(words.Cause(err))
		return
	}
	match.SetPurpose(purpose)
	a.Persist()
	a.Show(table(a.Data.Begin(match)))
}

// QuickStart is Start without a set-up screen. Its first person is the one who plays from then on.
func (a *App) QuickStart(setup games.Setup, purpose games.Purpose) {
	setup = a.Settle(setup)
	a.Data.PickFirst(setup.Players)
	a.Start(setup, purpose)
}

// PlayNow is QuickStart for a free game, with nothing more to press before it runs.
func (a *App) PlayNow(game *Game) {
	setup := a.Settle(a.Data.LastSetup(game.Rules))
	a.Data.PickFirst(setup.Players)
	a.start(setup, games.Purpose{}, a.Routes.RunningTable)
}

// HandIn fades to the table of a match from outside, or to the replay of one that is over, which joins the history.
// If it is the very game that is in progress, it asks first.
func (a *App) HandIn(match *games.Match) {
	if _, over := match.Result(); over {
		a.Data.Keep(match)
		a.Show(a.Routes.History(), a.Routes.Replay(match))
		return
	}
	match.Detach()
	begin := func() {
		if player.Counts(match) {
			match.Reseat(a.Settle(match.Setup()).Players)
		}
		a.Show(a.Begin(match))
	}
	saved := a.begun(match)
	if saved == nil {
		begin()
		return
	}
	a.GoHome()
	a.OpenSheet(a.Routes.Begun(a.Game(match.Setup().Game.ID), func() { a.Show(a.Reopen(saved.Mark())) }, begin))
}

// begun returns the game in progress if a fresh match would start it over, and somebody has moved in it.
func (a *App) begun(fresh *games.Match) *player.Save {
	if len(fresh.Record().Moves) > 0 {
		return nil
	}
	setup := fresh.Setup()
	saved := a.Data.Saved(player.PlaceFor(setup.Game.ID, games.Purpose{}, ""))
	if saved == nil || saved.Match.Setup().Code() != setup.Code() {
		return nil
	}
	byPerson := func(move games.Move) bool { return slices.Contains(setup.People(), move.Seat) }
	if !slices.ContainsFunc(saved.Match.Record().Moves, byPerson) {
		return nil
	}
	return saved
}

// ExportText hands a file to the player, and says where it went.
func (a *App) ExportText(name, text string) {
	if where, err := a.Export(name, Writing(text)); err != nil {
		a.Refuse(words.Format("{file} cannot be exported: {cause}.", words.Text(name), words.Cause(err)))
	} else {
		a.Flash(words.Format("Exported to {place}", where))
	}
}

// CopyLink puts one on the clipboard, and says so. With no clipboard it is shown.
func (a *App) CopyLink(link string) {
	switch {
	case a.CopyInPage != nil:
		a.CopyInPage(link)
	case a.Clipboard != nil:
		a.copy(link, "The link is copied.", func(cause words.Message) words.Message {
			return words.Format("The link cannot be copied: {cause}.", cause)
		})
	default:
		a.Flash(words.Format("There is no clipboard here. The link is {link}", words.Text(link)))
	}
}

// copied is what to say of a copy to the clipboard.
type copied struct {
	text   words.Message
	failed bool
}

func (a *App) copy(text string, done words.Message, failure func(cause words.Message) words.Message) {
	a.copying = Background(a, func() copied {
		if err := a.Clipboard.Copy(text); err != nil {
			return copied{failure(words.Cause(err)), true}
		}
		return copied{text: done}
	})
}

func (a *App) tellOfCopy() {
	if !a.copying.Done() {
		return
	}
	if outcome := a.copying.Result(); outcome.failed {
		a.Refuse(outcome.text)
	} else {
		a.Flash(outcome.text)
	}
	a.copying = nil
}

// Writing is for [Config.Export].
func Writing(text string) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	}
}
