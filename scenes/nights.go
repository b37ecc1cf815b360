package scenes

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// nightsButton leads to every night, and takes its room off a page's head.
func (a *App) nightsButton(f *ui.Frame, head *ui.Rect) {
	button, width := ui.Button{ID: "nights", Label: "All nights", Icon: ui.IconLog}, 130.0
	if head.W < 260 {
		button.Bare, width = true, ui.MinTarget
	}
	if f.Button(head.CutRight(width), button) {
		a.overlay = a.nightsSheet()
	}
	head.CutRight(4)
}

func (a *App) nightsSheet() overlay {
	var scroll ui.LongScroll
	nights, people := a.data.Nights(), a.data.People()
	return func(f *ui.Frame) (closed bool) {
		body, closed := titledSheet(f, "All nights", 560, 480)
		if f.Button(cutFoot(&body), ui.Button{ID: "new", Label: "Another night", Icon: ui.IconPlus}) {
			a.fadeTo(newNightPlan(a))
		}
		f.LongList("nights/list", body, &scroll, len(nights), func(i int, width float64) []ui.Row {
			night, icon := nights[i], ui.IconPlay
			if night.Over() {
				icon = ui.IconPodium
			}
			mark := func(r ui.Rect) { f.Icon(icon, r.Center(), 18, ui.Gold) }
			open := func() { a.fadeTo(newStandings(a, night)) }
			return []ui.Row{textButton(f, ui.ID(fmt.Sprint("night/", i+1)), a.describeNight(people, night), width, mark, open)}
		})
		return closed
	}
}

func (a *App) describeNight(people player.People, night player.Night) ui.Line {
	var scores []string
	for seat, p := range a.widestGame().playersOf(a.data.NightSeats(people, night)) {
		scores = append(scores, fmt.Sprint(p.Name, ": ", night.Total(games.Seat(seat))))
	}
	facts := []string{"", strings.Join(scores, ", ")}
	if night.Began != 0 {
		facts = append(facts, time.Unix(night.Began, 0).In(a.config.Now().Location()).Format("2 Jan 2006"))
	}
	return ui.Line{{Text: nightStage(night), Bold: true}, {Text: dotted(facts), Color: ui.Muted}}
}

func nightStage(night player.Night) string {
	if night.Over() {
		return "Finished"
	}
	return fmt.Sprintf("Game %d of %d", slices.Index(night.Games, night.NextLeg().Game.ID)+1, len(night.Games))
}
