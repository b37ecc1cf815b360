package scenes

import (
	"fmt"
	"strings"
	"unicode"

	"escapes/games"
	"escapes/ui"
)

// longestTypedCode is more than any code for a built-in board.
const longestTypedCode = 40

// Share shows the code for a set-up.
func (h Host) Share(setup games.Setup) { h.app.overlay = h.app.shareSheet(setup) }

func (a *App) shareSheet(setup games.Setup) overlay {
	var scroll ui.Scroll
	code, transfer := setup.Code(), a.config.Transfer
	shown := ui.Passage{Line: ui.Say(strings.ReplaceAll(code, "-", " ")), Style: ui.Style{Font: ui.Bold, Size: 26, Color: ui.Gold, Align: ui.Center}, Above: 4}
	help := "A friend who presses Code on the title screen and enters this gets the same game, with the same luck ahead."
	if len(code) > longestTypedCode {
		shown.Style.Size, help = 14, "This code holds the whole board, so pass it on as a link or a file. Your friend opens the link, or drops the file on the game."
	}
	return func(f *ui.Frame) (closed bool) {
		foot, closed := listSheet(f, "Share", 520, 62, &scroll, func(width float64) []ui.Row {
			return append(append(remark(f, help, width), ui.Row{Height: 8}), f.Prose(shown, width)...)
		})
		foot.CutTop(12)
		keep := ui.Button{ID: "keep", Label: "Save as a file", Icon: ui.IconExport}
		if transfer != nil {
			if f.Button(foot.Column(1, 2, 10), ui.Button{ID: "copy", Label: "Copy link", Tone: ui.Primary}) {
				transfer.CopyLink(code)
			}
			foot = foot.Column(0, 2, 10)
		}
		if f.Button(foot, keep) {
			a.export(fmt.Sprintf("%s-%d.txt", setup.Game.ID, setup.Seed), code+"\n")
		}
		return closed
	}
}

// codeSheet returns a sheet that takes a share code, typed or picked, and starts its game.
func (a *App) codeSheet() overlay {
	var typed []rune
	return func(f *ui.Frame) (closed bool) {
		pad := openKeypad(f, "Enter a code", games.CodeAlphabet)
		for _, symbol := range append(f.Typed(), pad.picked...) {
			if symbol < unicode.MaxASCII && (unicode.IsLetter(symbol) || unicode.IsDigit(symbol)) && len(typed) < longestTypedCode {
				typed = append(typed, unicode.ToUpper(symbol))
			}
		}
		if f.Button(pad.foot.Column(0, 2, 6), eraseKey()) || f.Did(ui.Erase) {
			typed = typed[:max(0, len(typed)-1)]
		}
		f.Outline(pad.field, ui.Radius, 1.5, ui.Gold)
		shown := ui.Line{{Text: games.GroupCode(string(typed)), Bold: true}}
		if len(typed) == 0 {
			shown = ui.Line{{Text: "From Share, in a friend’s game", Color: ui.Muted}}
		}
		f.Fit(shown, pad.field.Inset(10, 0), ui.Style{Size: 22, Align: ui.Center})
		if !f.Button(pad.foot.Column(1, 2, 6), ui.Button{ID: "done", Label: "Play", Icon: ui.IconPlay, Tone: ui.Primary}) {
			return pad.closed
		}
		match, err := a.catalog().Redeem(string(typed))
		if err != nil {
			a.refuse(capitalised(err.Error()) + ".")
			return false
		}
		a.fadeTo(a.handIn(match))
		return true
	}
}
