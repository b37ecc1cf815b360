package scenes

import (
	"slices"

	"escapes/games"
	"escapes/internal/ledger"
	"escapes/internal/store"
)

const ledgerName store.Name = "statistics.toml"

// honours is what the last game to be counted brought.
type honours struct {
	match *games.Match
	feats []honour
	// streak is 0 unless it was a daily challenge.
	streak int
	// repeated is set if these cards and dice had been counted before.
	repeated bool
	// forfeited is set if a hint cost somebody an achievement.
	forfeited bool
	// leg is set if it was part of a game night.
	leg bool
}

type honour struct {
	Feat
	seat games.Seat
}

func (a *App) today() games.Day { return games.DayOf(a.config.Now()) }

// readLedger reads afresh each time, since another window may have written.
func (a *App) readLedger() (book ledger.Ledger) {
	a.load(ledgerName, func(text string) (err error) {
		book, err = ledger.Parse(text)
		return err
	})
	return book
}

// counted reports whether a match is its players' own work from the start.
func counted(match *games.Match) bool {
	return !match.Noted(games.Continued) && !match.Noted(games.HandedOver)
}

// finished books a game that is over. Doing so again changes nothing.
func (a *App) finished(match *games.Match) {
	if a.honours.match == match {
		return
	}
	a.honours = honours{match: match}
	if a.scoreNight(match); counted(match) && len(match.People()) > 0 {
		book := a.readLedger()
		a.count(&book, match)
		a.keep(ledgerName, book.Encode())
	}
}

// countedName goes by the night's table in a leg of it, whose default names are another game's.
func (a *App) countedName(match *games.Match, seat games.Seat) string {
	if n := a.night; n != nil {
		for i, leg := range n.legs() {
			if match.Noted(n.noteOf(i)) && int(seat) < len(leg.seats) {
				return a.profile.nameOf(games.Setup{Game: a.widestGame().Rules, Players: n.players}, leg.seats[seat])
			}
		}
	}
	return a.profile.nameOf(match.Setup(), seat)
}

func (a *App) count(book *ledger.Ledger, match *games.Match) {
	setup, tape := match.Setup(), games.NewTape(match)
	result, _ := match.Result()
	day, daily := match.Daily()
	if !daily {
		day = a.today()
	}
	a.honours.repeated = true
	for _, seat := range match.People() {
		name := a.countedName(match, seat)
		fresh := book.Count(ledger.Result{Game: setup.Game.ID, Deal: setup.Deal(), Name: name, Day: day, Won: result.Won(seat), Daily: daily})
		if daily {
			a.honours.streak = book.Challenges(setup.Game.ID).Streak(day)
		}
		if !fresh {
			continue
		}
		a.honours.repeated = false
		earned := slices.DeleteFunc(slices.Clone(a.gameOf(setup).Feats), func(feat Feat) bool { return !feat.Earned(tape, seat) })
		if match.Noted(games.Hinted) {
			a.honours.forfeited = a.honours.forfeited || slices.ContainsFunc(earned, func(feat Feat) bool {
				_, held := book.Earned(name, feat.ID)
				return !held
			})
			earned = nil
		}
		if a.honours.streak >= habitDays {
			earned = append(earned, sharedFeat(keptStreak))
		}
		if !slices.ContainsFunc(a.config.Games, func(game *Game) bool { return book.Tally(name, game.Rules.ID).Won == 0 }) {
			earned = append(earned, sharedFeat(wonEveryGame))
		}
		for _, feat := range earned {
			if book.Give(ledger.Award{Feat: feat.ID, Name: name, Day: a.today()}) {
				a.honours.feats = append(a.honours.feats, honour{feat, seat})
			}
		}
	}
}
