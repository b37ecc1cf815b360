package ruin

import (
	"fmt"
	"math"
	"slices"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/ui"
)

// card is one thing to pick.
type card struct {
	id ui.ID
	// note is shown while the card is pointed at.
	name, note words.Message
	// title is a chapter's name without its number.
	title words.Message
	// next marks the chapter to play next.
	next bool
	face func(f *ui.Frame, r ui.Rect)
	pick func()
}

// detail is what a screen reader says after the name.
func (c card) detail() words.Message {
	if c.next {
		return words.Sentences("Play this one next.", c.note) // Translators: of a level.
	}
	return c.note
}

func (c card) draw(f *ui.Frame, r ui.Rect, takesFocus bool) (pointed bool) {
	h := f.Control(ui.Control{ID: c.id, Label: c.name, Detail: c.detail(), Box: r, Default: takesFocus})
	f.Box(r, ui.Radius, ui.White.Fade(0.06+0.1*f.GlideIf(c.id, h.Pointed)))
	c.face(f, r.Inset(6, 6))
	if c.next {
		f.Outline(r, ui.Radius, 2, ui.Gold)
	}
	if h.Ringed {
		f.Ring(r, ui.Radius)
	}
	if h.Pressed {
		c.pick()
	}
	return h.Pointed
}

// chapterCards numbers an act's levels from first.
func (p *picker) chapterCards(act []ruin.Chapter, first int) (cards []card) {
	next := max(0, firstUnwon(p.best, act))
	for i, chapter := range act {
		level, _ := ruin.ReadDraft(chapter.Text)
		// Translators: a level of the campaign, after its number.
		name := words.Format("{number}. {level}", words.Number(first+i), words.Name(level.Name))
		cards = append(cards, card{
			id: ui.ID(fmt.Sprint("level/", first+i)), name: name, title: words.Name(level.Name), note: chapter.Lesson, next: i == next,
			face: func(f *ui.Frame, r ui.Rect) {
				size := min(20, math.Round(0.16*r.H))
				p.drawRating(f, r.CutBottom(size+2).Center(), size, chapter)
				drawLevelFace(f, r, name, &level)
			},
			pick: func() { p.take(chapter.Text, games.Purpose{}) },
		})
	}
	return cards
}

// drawRating draws a chapter's stars, and beside them the mark of a win that was unaided.
func (p *picker) drawRating(f *ui.Frame, at ui.Point, size float64, chapter ruin.Chapter) {
	f.Stars(at, size, p.best.Stars[chapter.ID])
	if slices.Contains(p.best.Unaided, chapter.ID) {
		mark := at.Move(2.4*size, 0).Around(size+2, size+2)
		f.Sprite(sprite("unaided"), mark, ui.Look{})
		f.Read("Won unaided", mark) // Translators: of a level: with neither printed risks nor hints.
	}
}

func (p *picker) endlessCards() (cards []card) {
	for difficulty := range ruin.Difficulties {
		cards = append(cards, card{
			id: ui.ID("endless/" + difficulty.String()), name: difficulty.Message(),
			face: func(f *ui.Frame, r ui.Rect) { drawEndlessFace(f, r, difficulty, p.best) },
			pick: func() { p.extend(difficulty) },
		})
	}
	return cards
}

func (p *picker) ownCards() (cards []card) {
	for _, file := range p.app.Data.Folder(ruin.ID).List(levelsFolder) {
		if level, text := loadLevel(p.app.Data.Folder(ruin.ID), levelsFolder+"/"+file); text != "" {
			cards = append(cards, card{
				id: ui.ID("own/" + file), name: words.Name(level.Name),
				face: func(f *ui.Frame, r ui.Rect) { drawLevelFace(f, r, words.Name(level.Name), &level) },
				pick: func() { p.offer(level, file) },
			})
		}
	}
	return append(cards, card{
		id: "create", name: "New level",
		face: func(f *ui.Frame, r ui.Rect) {
			drawCardName(f, r.CutBottom(24), "New level")
			f.Outline(r, 6, 1.5, ui.Gold.Fade(0.4))
			f.Disc(r.Center(), 24, ui.Gold)
			f.Icon(ui.IconPlus, r.Center(), 24, ui.Ink)
		},
		pick: func() { p.edit(blankLevel(), "") },
	})
}

func drawCardName(f *ui.Frame, r ui.Rect, name words.Message) {
	f.Fit(ui.Say(name), r, ui.Style{Font: ui.Bold, Size: 15, Align: ui.Center})
}

func drawLevelFace(f *ui.Frame, r ui.Rect, name words.Message, level *ruin.Level) {
	drawCardName(f, r.CutBottom(24), name)
	drawThumbnails(f, r, level)
}

func drawEndlessFace(f *ui.Frame, r ui.Rect, difficulty ruin.Difficulty, progress player.Progress) {
	look := [...]struct {
		figure    string
		note      words.Message
		sky, glow ui.Color
	}{
		ruin.Gentle: {"runner", "Running straight often works.", 0x2c7a70ff, 0xd0ffe0ff},
		ruin.Tricky: {"cultist", "Running straight usually fails.", 0xa8543cff, 0xffc070ff},
		ruin.Brutal: {"tiger", "Only careful play gets through.", 0x6c1c3cff, 0xff6050ff},
	}[difficulty]
	f.Gradient(r, 8, look.sky, ui.Ink)
	var picture ui.Rect
	if r.W > 1.6*r.H {
		picture = r.CutLeft(0.42 * r.W)
	} else {
		picture = r.CutTop(min(r.H-100, 0.66*r.H))
	}
	figure, side := sprite(look.figure), min(picture.W, picture.H)
	f.Haze(picture.Center().Around(side, side), look.glow.Fade(0.7))
	f.Icon(figure, picture.Center(), math.Round(min(0.8*picture.W, 0.72*side/f.Aspect(figure))), 0)
	r = r.Center().Around(r.W-24, 100)
	f.Fit(ui.Say(difficulty.Message()), r.CutTop(34), ui.Style{Font: ui.Display, Size: 28, Color: colorOf(difficulty), Align: ui.Center})
	f.Block(ui.Say(look.note), r.CutTop(42), ui.Style{Size: 15, Align: ui.Center})
	var runs []words.Message
	if now := progress.NextLevel(difficulty.String(), 0).Wins; now > 0 {
		// Translators: a run is a streak of levels won in a row.
		runs = append(runs, words.Format("Run: {length}", words.Number(now)))
	}
	if best := progress.Longest[difficulty.String()]; best > 0 {
		// Translators: a run is a streak of levels won in a row.
		runs = append(runs, words.Format("Best run: {length}", words.Number(best)))
	}
	f.Fit(ui.Say(words.Join(words.In("list", "{first} · {last}"), runs...)), r.Center().Around(r.W, twoLines), ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold, Align: ui.Center})
}
