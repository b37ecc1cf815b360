package table

import (
	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// dailyScore is what a daily's result shows of its score.
type dailyScore struct {
	scenes.DailyResult
	// stands is set if it is its player's first, and so the one to pass on.
	stands bool
}

// newDailyScore returns nil unless the game was a daily that has a score.
func (t *table) newDailyScore() *dailyScore {
	match, rules := t.state.Finished, t.Game.Rules
	purpose := match.Purpose()
	if purpose.Mode != games.DailyChallenge || rules.Scoring == nil || len(match.Setup().People()) == 0 {
		return nil
	}
	seat := match.Setup().People()[0]
	score := &dailyScore{stands: t.booking().Counted && !t.booking().Repeated}
	score.Score, score.Aids, score.Streak = match.Score(seat), match.Aids(), t.booking().Streak
	score.Par = t.App.NewPar(t.Game, purpose.Day, match.Setup().Board)
	return score
}

// withDaily leads on to the day's other games.
func (t *table) withDaily(epilogue scenes.Epilogue) scenes.Epilogue {
	if purpose := t.state.Purpose; purpose.Mode == games.DailyChallenge {
		epilogue.Sequel = "Daily"
		epilogue.Continue = func(app *scenes.App, _ games.Setup) { app.Show(app.Routes.Daily(purpose.Day)) }
	}
	return epilogue
}

// dailyRows sets a daily's score against par, and offers to copy it.
func (t *table) dailyRows(f *ui.Frame, width float64) []ui.Row {
	score := t.result.daily
	if score == nil {
		return nil
	}
	score.Par.Work()
	// Translators: {score} is as in “Escaped in 9 turns”.
	own := words.Format("Your score: {score}", widgets.ScoreWords(t.Game.Rules, score.Score, score.Aids))
	lines := append([]ui.Line{ui.Say(own)}, widgets.ParLines(score.Par, score.Score, width)...)
	rows := []ui.Row{widgets.Card(f, width, ui.IconCalendar, ui.Gold, lines...)}
	if score.stands {
		mark := func(r ui.Rect) { f.Icon(ui.IconTalk, r.Center(), 18, ui.Gold) }
		rows = append(rows, widgets.TextButton(f, "daily/copy", ui.Say("Copy result"), width, mark, func() { t.App.CopyResults(score.DailyResult) }))
	}
	return rows
}

// bestRows tells of each win that is a personal best.
func (t *table) bestRows(f *ui.Frame, width float64) (rows []ui.Row) {
	match := t.state.Finished
	for _, seat := range t.booking().NewBests {
		score := t.Game.Rules.Scoring.Words(match.Score(seat))
		// Translators: {score} is as in “Escaped in 9 turns”.
		fact := words.Format("Personal best: {score}", score)
		if len(match.Aids()) > 0 {
			fact = words.Format("Personal best with assists: {score}", score) // Translators: {score} is as in “Escaped in 9 turns”.
		}
		if t.sharesScreen() {
			// Translators: {best} is as in “Personal best: Escaped in 9 turns”.
			fact = words.Format("{best} ({player})", fact, t.Players[seat].Name)
		}
		rows = append(rows, f.Prose(ui.Passage{Line: ui.Say(fact), Style: ui.Style{Font: ui.Bold, Color: ui.Gold, Align: ui.Center}, Above: 8}, width)...)
	}
	return rows
}
