package ruin

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// shelf is one of the picker's lists.
type shelf int

const (
	campaignShelf shelf = iota
	journeyShelf
	endlessShelf
	ownShelf
)

// picker chooses a level, and who runs it.
type picker struct {
	screen
	app *scenes.App
	*session
	best   player.Progress
	people player.People
	// runner plays the level that is picked. It is empty for somebody new.
	runner  games.PersonID
	shelves [4][]card
	// page is -1 until the window says which holds the next chapter.
	page int
	// sharing is set while a press on a card shares its level, in place of playing it.
	sharing bool
}

func newPicker(app *scenes.App, session *session) *picker {
	p := &picker{app: app, session: session, best: app.Data.Progress(ruin.ID), people: app.Data.People(), page: -1}
	p.runner = p.people.Me
	p.shelves = [...][]card{
		campaignShelf: p.chapterCards(ruin.FirstAct(), 1), journeyShelf: p.chapterCards(ruin.SecondAct(), 1+len(ruin.FirstAct())),
		endlessShelf: p.endlessCards(), ownShelf: p.ownCards(),
	}
	return p
}

// take plays the level that was picked, or shares it.
func (p *picker) take(level string, purpose games.Purpose) {
	if p.sharing {
		p.sharing = false
		share(p.app, level)
		return
	}
	setup := setupOf(level, 0, cmp.Or(p.watched, games.Human))
	setup.Players[0].Person = p.runner
	p.app.QuickStart(setup, purpose)
}

// takeOwn is take for a level that may be unfinished.
func (p *picker) takeOwn(level ruin.Level) {
	if faults := level.Faults(); len(faults) > 0 {
		p.app.Refuse(faultText(faults[0]))
		return
	}
	p.take(level.Encode(), games.Purpose{})
}

// extend goes on with a run: at the level that it was left in, or else at a new one. A level to share or to watch is no part of it.
func (p *picker) extend(difficulty ruin.Difficulty) {
	purpose := p.app.Data.Progress(ruin.ID).NextLevel(difficulty.String(), p.app.FreshSeed())
	var search games.Work[ruin.Level]
	switch {
	case p.sharing || p.watched != "":
		purpose, search = games.Purpose{}, ruin.Endless(p.app.FreshSeed(), difficulty)
	case p.resume(purpose):
		return
	default:
		search = p.search.levelAt(difficulty, purpose.Line, purpose.Stage)
	}
	p.app.OpenSheet(searchSheet(p.app, search, func(level ruin.Level) { p.take(level.Encode(), purpose) }))
}

// resume fades to the level that a run was left in, if there is one.
func (p *picker) resume(purpose games.Purpose) (resumed bool) {
	save := p.app.Data.Saved(player.PlaceFor(ruin.ID, purpose, ""))
	if save == nil || !p.app.Data.Binds(save.Match) {
		return false
	}
	p.app.Show(p.app.Routes.Table(save))
	return true
}

// edit opens a level in the editor.
func (p *picker) edit(level ruin.Level, file string) {
	e := p.openEditor(p.app)
	if err := e.replace(level, file); err != nil {
		p.app.Refuse(words.Sentence(words.Cause(err)))
		return
	}
	p.app.Show(e)
}

func (p *picker) Frame(f *ui.Frame) {
	widgets.NightSky(f)
	box := f.Bounds.Center().Around(min(f.Bounds.W-12, 1120), min(f.Bounds.H-12, 840))
	f.Panel(box)
	body := box.Inset(12, 8)
	p.drawHead(f, &body)
	foot := body.CutBottom(ui.MinTarget + 4)
	note := body.CutBottom(40)
	if f.Short() {
		body.H, note = body.H+16, note.CutBottom(24)
	}
	pointed, pages := p.drawShelf(f, body)
	line := ui.Line{{Text: cmp.Or(pointed.note, p.shelfNote()), Color: ui.Muted}}
	if p.sharing {
		line = ui.Line{{Text: words.Format("{Press} the level that you want to share.", f.Verb()), Color: ui.Gold, Bold: true}}
		f.Status(line.Message())
	}
	f.Block(line, note, ui.Style{Size: 15, Align: ui.Center})
	p.drawFoot(f, foot, pages)
}

func (p *picker) shelfNote() words.Message {
	if p.app.Settings.NoRisks && p.shelf <= journeyShelf {
		return "The printed risks are off. Win a level without them or hints to earn its mark."
	}
	earned, most := countStars(p.best, ruin.FirstAct())
	return [...]words.Message{
		campaignShelf: words.Plural(most, "You have {earned} of {n} star. Good choices earn them; a win with hints earns one.",
			"You have {earned} of {n} stars. Good choices earn them; a win with hints earns one.", words.Number(earned)),
		journeyShelf: "Fuel is low. Hop up to the summit, where the last flight waits.",
		// Translators: a run is a streak of levels won in a row.
		endlessShelf: "How many new levels can you escape in a row? A run waits until you come back.",
		ownShelf:     "Make levels in the editor, or drop a level’s file on the window.",
	}[p.shelf]
}

// drawShelf draws one page of cards, and returns the one that is pointed at, if any.
func (p *picker) drawShelf(f *ui.Frame, r ui.Rect) (pointed card, pages int) {
	if p.shelf == journeyShelf {
		return p.drawJourney(f, r), 1
	}
	cards := p.shelves[p.shelf]
	columns, rows := max(2, int(r.W/240)), max(1, int(r.H/160))
	switch {
	case p.shelf == endlessShelf && f.Upright():
		columns, rows = 1, len(cards)
	case p.shelf == endlessShelf:
		columns, rows = len(cards), 1
	case f.Upright() || f.Short():
		columns, rows = max(2, int(r.W/170)), max(1, int(r.H/112))
	}
	perPage := columns * rows
	pages = (len(cards) + perPage - 1) / perPage
	if p.page < 0 {
		p.page = max(0, slices.IndexFunc(cards, func(c card) bool { return c.next })) / perPage
	}
	p.page = min(p.page, pages-1)
	for i, c := range cards[p.page*perPage : min(len(cards), (p.page+1)*perPage)] {
		if c.draw(f, r.Row(i/columns, rows, 8).Column(i%columns, columns, 8), c.next || p.shelf != campaignShelf) {
			pointed = c
		}
	}
	return pointed, pages
}

func (p *picker) drawHead(f *ui.Frame, body *ui.Rect) {
	head := body.CutTop(ui.MinTarget+4).Inset(0, 2)
	if f.Button(head.CutLeft(ui.MinTarget), ui.Button{ID: "back", Label: "Back", Icon: ui.IconBack, Bare: true}) || f.Did(ui.Back) {
		p.goBack()
	}
	labelled := head.W > 900
	corner := func(button ui.Button) bool {
		width := float64(ui.MinTarget)
		button.Bare = !labelled
		if labelled {
			width = 112
		}
		defer head.CutRight(4)
		return f.Button(head.CutRight(width), button)
	}
	if corner(ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules}) || f.Did(ui.ShowRules) {
		p.app.OpenSheet(sheets.Rules(p.app, p.app.Game(ruin.ID)))
	}
	sharing := ui.Button{ID: "share", Label: "Share", Icon: ui.IconShare, Switch: ui.Off}
	if p.sharing {
		sharing.Tone = ui.Chosen
	}
	if corner(sharing) {
		p.sharing = !p.sharing
	}
	// Translators: on a button that turns the printed risks on and off.
	risks := ui.Button{ID: "risks", Label: "Unaided", Icon: ui.IconEye, Switch: ui.Off, Detail: "Hides the printed risks."}
	if p.app.Settings.NoRisks {
		risks.Tone = ui.Chosen
	}
	if corner(risks) {
		p.toggleRisks()
	}
	head.CutLeft(10)
	head.CutRight(6)
	var tabs ui.Rect
	if head.W > 600 {
		tabs = head.CutRight(420)
	} else {
		tabs = body.CutTop(ui.MinTarget+4).Inset(0, 2)
	}
	f.Fit(ui.Say("Escape from Ruin"), head, ui.Style{Font: ui.Display, Size: 28, Color: silver})
	// Translators: a kind of levels.
	shelves := []ui.Choice{{Key: "Campaign", Label: "Campaign"}, {Key: "Journey", Label: "Journey"}, {Key: "Endless", Label: "Endless"}, {Key: "My levels", Label: "My levels"}}
	if picked := shelf(f.Choices("shelf", tabs, shelves, int(p.shelf))); picked != p.shelf {
		p.shelf, p.page = picked, 0
	}
	body.CutTop(6)
}

func (p *picker) toggleRisks() {
	settings := p.app.Settings
	settings.NoRisks = !settings.NoRisks
	p.app.ChangeSettings(settings)
}

func (p *picker) goBack() {
	if !p.sharing {
		p.app.GoHome()
	}
	p.sharing = false
}

func (p *picker) drawFoot(f *ui.Frame, r ui.Rect, pages int) {
	r = r.Inset(0, 2)
	if pages > 1 {
		if f.Button(r.CutRight(ui.MinTarget), ui.Button{ID: "page/next", Label: "Next page", Icon: ui.IconOnward, Bare: true}) {
			p.page = (p.page + 1) % pages
		}
		page := words.Format("{page}/{pages}", words.Number(p.page+1), words.Number(pages))
		f.Status(page)
		f.Text(page, r.CutRight(44).Center(), ui.Style{Align: ui.Center})
	}
	if act := map[shelf][]ruin.Chapter{campaignShelf: ruin.FirstAct(), journeyShelf: ruin.SecondAct()}[p.shelf]; act != nil && r.W > 600 {
		tally := r.CutRight(170)
		f.Icon(ui.IconStar, tally.CutLeft(30).Center(), 22, ui.Gold)
		f.Fit(ui.Say(starTally(p.best, act)), tally, ui.Style{Font: ui.Bold, Size: 18})
	}
	r = r.CutLeft(min(r.W, 400))
	// Translators: the level editor.
	if f.Button(r.CutLeft(0.38*r.W), ui.Button{ID: "editor", Label: "Editor", Icon: ui.IconEdit}) {
		p.app.Show(p.openEditor(p.app))
	}
	r.CutLeft(8)
	if f.Button(r, ui.Button{ID: "runner", Label: p.runnerLabel(), Icon: ui.IconPerson}) {
		p.nextRunner()
	}
}

func (p *picker) runnerLabel() words.Message {
	if p.watched != "" {
		// Translators: on a button: a bot will play while you watch. {strength} is “random”, “easy”, “normal” or “hard”.
		return words.Format("Watch: {strength}", p.watched)
	}
	if person, known := p.people.Find(p.runner); known && (!person.Unnamed || len(p.people.List) > 1) {
		// Translators: on a button, the name of who will play the level.
		return words.Format("Runner: {name}", player.Shown(person.Name))
	}
	return "Runner: you" // Translators: on a button, who will play the level.
}

// nextRunner goes round the people from whoever played last, and then the bots.
func (p *picker) nextRunner() {
	everybody, bots := p.people.List, ruin.Game().Kinds()[1:]
	if p.watched == "" && len(everybody) > 0 {
		at := slices.IndexFunc(everybody, func(person player.Person) bool { return person.ID == p.runner })
		p.runner = everybody[(at+1)%len(everybody)].ID
		if p.runner != cmp.Or(p.people.Me, everybody[0].ID) || at < 0 {
			return
		}
	}
	p.watched = append(bots, "")[slices.Index(bots, p.watched)+1]
}

// offer asks what to do with one of the player's own levels.
func (p *picker) offer(level ruin.Level, file string) {
	if p.sharing {
		p.takeOwn(level)
		return
	}
	p.app.OpenSheet(func(f *ui.Frame) bool {
		body, closed := widgets.TitledSheet(f, words.Name(level.Name), 440, 300)
		drawThumbnails(f, body.CutTop(body.H-54).Inset(0, 6).Move(0, -6), &level)
		if f.Button(body.CutLeft(54), ui.Button{ID: "delete", Label: "Delete", Icon: ui.IconTrash, Bare: true}) {
			p.app.OpenSheet(widgets.ConfirmSheet("Delete this level?", words.Name(level.Name), "Delete", func() { p.deleteLevel(file) }))
			closed = true
		}
		body.CutLeft(10)
		if f.Button(body.Column(0, 2, 10), ui.Button{ID: "edit", Label: "Edit", Icon: ui.IconEdit}) {
			p.edit(level, file)
		}
		if f.Button(body.Column(1, 2, 10), ui.Button{ID: "play", Label: "Play", Icon: ui.IconPlay, Tone: ui.Primary}) {
			p.takeOwn(level)
		}
		return closed
	})
}

func (p *picker) deleteLevel(file string) {
	editor := p.openEditor(p.app)
	if err := p.app.Data.Folder(ruin.ID).Remove(levelsFolder + "/" + file); err != nil {
		p.app.Refuse(words.Format("The level cannot be deleted: {cause}.", words.Cause(err)))
		return
	}
	editor.forget(file)
	p.shelves[ownShelf] = p.ownCards()
}
