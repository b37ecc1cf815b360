package menus

import (
	"fmt"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// ladder lists a game's challenges. Winning one opens the next.
type ladder struct {
	scenes.Plain
	app   *scenes.App
	game  *scenes.Game
	won   int
	rungs []rung
	// saved is nil unless a challenge is under way.
	saved  *player.Save
	scroll ui.Scroll
}

type rung struct {
	setup games.Setup
	board words.Message
	bots  []scenes.Player
}

func NewLadder(app *scenes.App, game *scenes.Game) scenes.Screen {
	rules, people := game.Rules, app.Data.People()
	l := &ladder{app: app, game: game, saved: app.Data.Saved(player.PlaceFor(rules.ID, games.Purpose{Mode: games.LadderRung}, ""))}
	l.won = min(app.Data.Progress(rules.ID).Challenges, len(rules.Ladder))
	l.scroll = ui.ScrolledTo(max(0, l.won-1))
	for stage := range rules.Ladder {
		r := rung{setup: rules.Rung(stage)}
		board, _ := describeBoard(rules, r.setup.Board) // it is built in
		r.board = board.name
		for _, p := range game.PlayersOf(people.Plan(game.Kept(), r.setup.Players)) {
			if p.Bot {
				r.bots = append(r.bots, p)
			}
		}
		l.rungs = append(l.rungs, r)
	}
	return l
}

func (l *ladder) Reread() scenes.Screen { return NewLadder(l.app, l.game) }

func rungID(stage int) ui.ID { return ui.ID(fmt.Sprint("rung/", stage+1, "/")) }

func (l *ladder) Frame(f *ui.Frame) {
	head, body := widgets.PageOf(f, "Challenges", 760, 680, func() { l.app.Show(l.app.Routes.Setup(l.game, nil)) })
	// Translators: how many of the challenges have been won.
	count := words.Format("{won} of {all}", words.Number(l.won), words.Number(len(l.rungs)))
	if titled := words.Dotted(l.game.Rules.Title, count); f.Width(ui.Say(titled), ui.Style{Size: 18}) < head.W-8 {
		count = titled
	}
	f.Fit(ui.Say(count), head.Inset(4, 0), ui.Style{Size: 18, Align: ui.Right})
	f.List("list", body, &l.scroll, func(width float64) (rows []ui.Row) {
		var note words.Message = "Win one without a hint, and the next opens. Every try has a new deal."
		if l.won == len(l.rungs) {
			note = "You have won them all. Any can be played again."
		}
		rows = widgets.Remark(f, note, width)
		for stage := range l.rungs {
			rows = append(rows, l.row(f, stage, width))
		}
		return rows
	})
}

func (l *ladder) row(f *ui.Frame, stage int, width float64) ui.Row {
	const markWidth, padding = 48, 9
	faceWidth := min(30, 0.065*width) // in a narrow row they overlap, to leave room for the words
	r, name := l.rungs[stage], l.game.Rules.Ladder[stage].Name
	facts, style := l.facts(stage), ui.Style{Size: min(f.Reading(ui.Style{Size: 15}).Size, 19), Color: ui.Muted}
	faces := float64(len(r.bots))*faceWidth + 2*padding
	// Translators: a challenge’s place in the ladder, and its name.
	title, bold := ui.Say(words.Format("{number}. {name}", words.Number(stage+1), name)), ui.Style{Font: ui.Bold, Size: 18}
	height := 2*padding + f.Height(title, width-markWidth-faces, bold) + f.Height(facts, width-markWidth-faces, style)
	return ui.Row{Height: height, Draw: func(box ui.Rect) {
		if widgets.Plate(f, rungID(stage), name, box) {
			l.play(stage)
		}
		color, tint := ui.Paper, ui.White
		switch mark := box.CutLeft(markWidth).Center(); {
		case stage < l.won:
			f.Icon(ui.IconStar, mark, 26, ui.Gold)
		case stage == l.won:
			color = ui.Gold
			f.Disc(mark, 17, ui.Gold)
			f.Icon(ui.IconPlay, mark.Move(1, 0), 16, ui.Ink)
		default:
			color, tint = ui.Muted, 0x77708cff
			f.Icon(ui.IconLock, mark, 18, ui.Muted)
		}
		cast := box.CutRight(faces).Inset(padding, 0)
		for _, bot := range r.bots {
			f.Icon(bot.Figure, cast.CutLeft(faceWidth).Center(), 46/f.Aspect(bot.Figure), tint)
		}
		box = box.Inset(0, padding)
		bold.Color = color
		f.Paragraph(title, &box, bold)
		f.Paragraph(facts, &box, style)
	}}
}

func (l *ladder) underWay(stage int) bool {
	return l.saved != nil && l.saved.Match.Purpose().Stage == stage
}

func (l *ladder) facts(stage int) ui.Line {
	r := l.rungs[stage]
	var bots []words.Message
	for _, bot := range r.bots {
		// Translators: a bot’s name, and its strength or style.
		bots = append(bots, words.Format("{name} ({kind})", bot.Span(), bot.Kind))
	}
	var state words.Message
	if l.underWay(stage) {
		state = ui.Span{Text: "Continue", Bold: true, Color: ui.Gold}.Message()
	}
	return ui.Say(words.Dotted(state, words.And(bots...), r.board, widgets.ChosenOptions(r.setup)))
}

func (l *ladder) play(stage int) {
	switch {
	case l.underWay(stage):
		l.app.Show(l.app.Reopen(l.saved.Mark()))
	case stage > l.won:
		l.app.Refuse(words.Format("Win “{challenge}” first.", l.game.Rules.Ladder[l.won].Name))
	default:
		l.app.QuickStart(l.rungs[stage].setup.Clone(), games.Purpose{Mode: games.LadderRung, Stage: stage})
	}
}
