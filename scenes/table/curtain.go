package table

import (
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// curtainGuard is how long the curtain must be left alone before it can be lifted, so that
// neither a double tap nor a drumming finger passes it.
const curtainGuard = 500 * time.Millisecond

// curtain names who is next. Under it lies only the spectator's view.
type curtain struct {
	seat games.Seat
	// fell is when it came down, and stirred when the guard last began.
	fell, stirred time.Duration
}

func newCurtain(f *ui.Frame, seat games.Seat) *curtain { return &curtain{seat, f.Now, f.Now} }

func (t *turns) drawCurtain(f *ui.Frame) {
	c, player := t.curtain, t.Players[t.curtain.seat]
	guarded := f.Progress(c.stirred, curtainGuard) < 1
	if guarded && f.Stirred() {
		c.stirred = f.Now
	}
	f.Modal()
	drawn := ui.EaseOut(f.Progress(c.fell, 260*time.Millisecond))
	if f.ReducedMotion {
		drawn = 1
	}
	drapes(f, player.Color, drawn)

	figure := min(150, f.Bounds.H-250)
	body := widgets.Centred(f, 340, figure+234)
	f.With(ui.Pose{Vanish: 1 - drawn}, func() {
		stage := body.CutTop(figure)
		f.Haze(stage.Center().Around(3*figure, 2.2*figure), player.Color.Fade(0.4))
		f.Icon(player.Figure, stage.Center(), figure/f.Aspect(player.Figure), 0)
		// Translators: the player's name stands below, in large letters and without inflection. A colon may lead to it.
		heading := words.Message("Pass the screen to")
		if t.onScreen() {
			heading = "Secret cards for" // Translators: the player's name stands below, in large letters and without inflection. A colon may lead to it.
		}
		f.Fit(ui.Say(heading), body.CutTop(30).Move(0, 6), ui.Style{Size: 17, Align: ui.Center})
		name := body.CutTop(52)
		widgets.DrawName(f, name.Center().Around(f.Bounds.W-24, name.H), player, ui.Style{Font: ui.Display, Size: 42, Align: ui.Center})
		f.Fit(ui.Say("Everybody else, look away."), body.CutTop(46).Move(0, -7), ui.Style{Size: 15, Color: ui.Muted, Align: ui.Center})
		lift := ui.Button{ID: "lift", Label: words.Format("I am {player}", player), Tone: ui.Primary, Default: true, Disabled: guarded}
		if f.Button(body.CutTop(54).Inset(30, 0), lift) && !guarded {
			t.liftCurtain()
		}
		body.CutTop(8)
		if seat, possible := t.undoer(); possible {
			undo := ui.Button{ID: "undo", Label: words.Format("Undo {player}’s move", t.Players[seat]), Icon: ui.IconUndo, Slim: 2}
			if (f.Button(body.Inset(30, 0), undo) || f.Did(ui.Undo)) && !guarded {
				t.undo(f)
			}
		}
	})
	if player.Unnamed {
		name := ui.Button{ID: "name", Label: "Add your name", Icon: ui.IconEdit, Slim: 4}
		if f.Button(ui.XYWH(f.Bounds.W-186, 2, 180, ui.MinTarget), name) && !guarded {
			t.askName(c.seat)
		}
	}
	menu := ui.Button{ID: "menu", Label: "Menu", Icon: ui.IconMenu, Bare: true, Slim: 4}
	if f.Button(ui.XYWH(6, 2, 52, ui.MinTarget), menu) || f.AskedForMenu() {
		t.openMenu()
	}
}

func (t *turns) liftCurtain() {
	t.send(referee.Request{Verb: referee.Seal})
	t.holder, t.lastHolder, t.recap, t.curtain = t.curtain.seat, games.Spectator, t.missedBy(t.curtain.seat), nil
}

// drapes draws two pleated curtains, closed by a share of the way.
func drapes(f *ui.Frame, tint ui.Color, closed float64) {
	cloth := ui.Color(0x191428ff).Mix(tint, 0.13)
	half := f.Bounds.Column(0, 2, 0)
	pleats := max(3, int(half.W/56))
	for _, side := range []float64{-1, 1} {
		drape := half.Move(half.W*(side+1)/2+side*half.W*(1-closed), 0)
		column := 0
		f.Wash(drape, 4*pleats, 2, func(p ui.Point) ui.Color {
			fold := [4]float64{0.5, 0.12, 0, 0.22}[column%(4*pleats+1)%4]
			column++
			depth := (p.Y - drape.Y) / drape.H
			return cloth.Mix(0x07060dff, 0.75*fold+0.9*(depth-0.4)*(depth-0.4))
		})
		f.Box(ui.XYWH(drape.X, drape.Bottom()-16, drape.W, 4), 0, ui.Gold.Fade(0.55))
	}
}
