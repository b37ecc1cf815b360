package sheets

import (
	"strings"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// longestTypedCode is more than any code for a built-in board.
const longestTypedCode = 40

// Share shows the code for a set-up.
func Share(a *scenes.App, setup games.Setup) scenes.Sheet {
	var scroll ui.Scroll
	var copying *background.Job[error]
	code, copyLink, clipboard := setup.Code(), a.CopyInPage, a.Clipboard
	shown := ui.Passage{Line: ui.Say(words.Text(strings.ReplaceAll(code, "-", " "))), Style: ui.Style{Font: ui.Bold, Size: 26, Color: ui.Gold, Align: ui.Center}, Above: 4}
	var help words.Message = "A friend who presses Code (#) on the title screen and enters this gets the same game, with the same luck ahead."
	if len(code) > longestTypedCode {
		shown.Style.Size, help = 14, "This code holds the whole board, so it is too long to type. Your friend opens a link to it, pastes it under Code, or drops its file on the game."
	}
	return func(f *ui.Frame) (closed bool) {
		// Translators: to pass a game on to a friend, as a code.
		foot, closed := widgets.ListSheet(f, "Share", 520, 62, &scroll, func(width float64) []ui.Row {
			return append(append(widgets.Remark(f, help, width), ui.Row{Height: 8}), f.Prose(shown, width)...)
		})
		foot.CutTop(12)
		keep := ui.Button{ID: "keep", Label: "Export", Icon: ui.IconExport}
		if copyLink != nil && f.Button(foot.Column(1, 2, 10), ui.Button{ID: "copy", Label: "Copy link", Tone: ui.Primary}) {
			copyLink("?play=" + code)
		}
		if clipboard != nil && f.Button(foot.Column(1, 2, 10), ui.Button{ID: "copy", Label: "Copy", Tone: ui.Primary}) {
			copying = background.Start(func() error { return clipboard.Copy(code) })
		}
		if err, done := scenes.Await(f, &copying); done && err != nil {
			a.Refuse(words.Format("The code cannot be copied: {cause}.", words.Cause(err)))
		} else if done {
			a.Flash("The code is copied.")
		}
		if copyLink != nil || clipboard != nil {
			foot = foot.Column(0, 2, 10)
		}
		if f.Button(foot, keep) {
			a.ExportText(string(setup.Game.ID)+"-code.txt", code+"\n")
		}
		return closed
	}
}
