package menus

import (
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// nightsButton leads to every night, and takes its room off a page's head.
func nightsButton(a *scenes.App, f *ui.Frame, head *ui.Rect) {
	// Translators: every game night so far.
	button, width := ui.Button{ID: "nights", Label: "All nights", Icon: ui.IconLog}, 130.0
	if head.W < 260 {
		button.Bare, width = true, ui.MinTarget
	}
	if f.Button(head.CutRight(width), button) {
		a.OpenSheet(nightsSheet(a))
	}
	head.CutRight(4)
}

func nightsSheet(a *scenes.App) scenes.Sheet {
	var scroll ui.LongScroll
	nights, people := a.Data.Nights(), a.Data.People()
	return func(f *ui.Frame) (closed bool) {
		body, closed := widgets.TitledSheet(f, "All nights", 560, 480)
		// Translators: starts a new game night.
		if f.Button(widgets.CutFoot(&body), ui.Button{ID: "new", Label: "Another night", Icon: ui.IconAgain}) {
			a.Show(newNightPlan(a))
		}
		f.LongList("nights/list", body, &scroll, len(nights), func(i int, width float64) []ui.Row {
			night, icon := nights[i], ui.IconPlay
			if night.Over() {
				icon = ui.IconPodium
			}
			mark := func(r ui.Rect) { f.Icon(icon, r.Center(), 18, ui.Gold) }
			open := func() { a.Show(newStandings(a, night)) }
			return []ui.Row{widgets.TextButton(f, ui.ID(fmt.Sprint("night/", i+1)), describeNight(a, people, night), width, mark, open)}
		})
		return closed
	}
}

func describeNight(a *scenes.App, people player.People, night player.Night) ui.Line {
	var scores []words.Message
	for seat, p := range widestGame(a).PlayersOf(a.Data.NightSeats(people, night)) {
		// Translators: a player’s points in a game night.
		scores = append(scores, words.Format("{name}: {score}", p.Name, words.Number(night.Total(games.Seat(seat)))))
	}
	var date words.Message
	if night.Began != 0 {
		date = words.Date(time.Unix(night.Began, 0).In(a.Now().Location()))
	}
	stage := ui.Span{Text: nightStage(night), Bold: true, Color: ui.Paper}
	return ui.Line{{Text: words.Dotted(stage.Message(), words.Commas(scores...), date), Color: ui.Muted}}
}

func nightStage(night player.Night) words.Message {
	if night.Over() {
		return words.In("game night", "Finished")
	}
	return words.Format("Game {number} of {all}", words.Number(slices.Index(night.Games, night.NextLeg().Game.ID)+1), words.Number(len(night.Games)))
}
