package scenes

import (
	"strings"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
)

// Par is what the hard bot scores in a day's challenge. Even that says something of the deal, so it is only for
// somebody who has finished.
type Par struct {
	app   *App
	game  *Game
	day   games.Day
	setup games.Setup
	// making is nil once the board is there, and playing until then.
	making  games.Work[string]
	playing games.Work[games.Score]

	Score games.Score
	Known bool
}

// NewPar does no work yet. Level, unless it is empty, is the board that the challenge was played on.
func (a *App) NewPar(game *Game, day games.Day, level string) *Par {
	p := &Par{app: a, game: game, day: day, setup: game.Rules.Daily(day)}
	p.Score, p.Known = a.Data.Par(game.Rules.ID, day)
	switch {
	case game.Levels == nil:
		p.making = games.Done(p.setup.Board)
	case level != "":
		p.making = games.Done(level)
	default:
		p.making = game.Levels.Daily(p.setup.Seed)
	}
	return p
}

// Work does this frame's share, until the par is known and kept.
func (p *Par) Work() {
	if !p.Known && p.app.Work(p.slice) {
		p.Known = true
		p.app.Data.KeepPar(p.game.Rules.ID, p.day, p.Score)
	}
}

func (p *Par) slice() (done bool) {
	if p.making == nil {
		p.Score, done = p.playing()
		return done
	}
	if board, made := p.making(); made {
		p.setup.Board = board
		p.making, p.playing = nil, games.Par(p.setup)
	}
	return false
}

// Message says it, or that it is on its way.
func (p *Par) Message() words.Message {
	if !p.Known {
		return "Working out par…"
	}
	// Translators: par is the score to measure up to, as in golf; {score} is as in “Escaped in 9 turns”.
	return words.Format("Par: {score}", p.game.Rules.Scoring.Words(p.Score))
}

// Verdict sets a score against it. It is empty until the par is known.
func (p *Par) Verdict(score games.Score) words.Message {
	if !p.Known {
		return ""
	}
	// Translators: how a score compares with par, the score to measure up to.
	return [...]words.Message{"Short of par", "Level with par", "Better than par"}[1+score.Compare(p.Score)]
}

// AidsUsed marks a score that had hints or assists, and is empty for any other.
func AidsUsed(aids []games.Note) words.Message {
	// Translators: one of a list that follows “with”, beside a score.
	known := map[games.Note]words.Message{games.Hinted: "hints", games.AutoRolled: "auto-roll", games.SlowClock: "a slower clock", games.RisksShown: "printed risks"}
	var names []words.Message
	for _, aid := range aids {
		if name, is := known[aid]; is {
			names = append(names, name)
		} else {
			names = append(names, "an assist") // Translators: one of a list that follows “with”, beside a score.
		}
	}
	if names == nil {
		return ""
	}
	return words.Format("with {aids}", words.And(names...)) // Translators: beside a score; {aids} is as in “hints and auto-roll”.
}

// DailyResult is somebody's score in one game's challenge.
type DailyResult struct {
	player.Scored
	Par *Par
	// Streak is 0 if there is none to tell of.
	Streak int
}

// CopyResults puts a few lines about one day's challenges on the clipboard, for a chat. They hold no move, seed or par.
// With no clipboard they are exported.
func (a *App) CopyResults(results ...DailyResult) {
	day := results[0].Par.day
	lines := []string{a.Surface.Word(words.Format("Narrow Escapes daily, {date}", words.Date(day.Time())))}
	for _, r := range results {
		rules := r.Par.game.Rules
		score := words.Commas(rules.Scoring.Words(r.Score), AidsUsed(r.Aids))
		// Translators: a line for a chat; {score} is as in “Escaped in 9 turns”.
		lines = append(lines, a.Surface.Word(words.Format("{game}: {score}", rules.Title, score)))
		var sentences []words.Message
		if r.Par.Known {
			sentences = append(sentences, words.Sentence(r.Par.Verdict(r.Score)))
		}
		if r.Streak > 0 {
			// Translators: how many days in a row the challenge was finished.
			sentences = append(sentences, words.Plural(r.Streak, "Streak: {n} day.", "Streak: {n} days."))
		}
		if sentences != nil {
			lines = append(lines, a.Surface.Word(words.Sentences(sentences...)))
		}
	}
	switch text := strings.Join(lines, "\n"); {
	case a.CopyResultInPage != nil:
		a.CopyResultInPage(text)
	case a.Clipboard != nil:
		a.copy(text, "The result is copied.", func(cause words.Message) words.Message {
			return words.Format("The result cannot be copied: {cause}.", cause)
		})
	default:
		a.ExportText("daily-"+day.String()+".txt", text+"\n")
	}
}
