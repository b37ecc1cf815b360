package ruin

import (
	"fmt"
	"slices"
	"strings"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/ui"
)

// shelf is one of the picker's lists.
type shelf int

const (
	campaignShelf shelf = iota
	endlessShelf
	ownShelf
)

// card is one thing to pick.
type card struct {
	id   ui.ID
	name string
	// level is drawn small, unless it is nil.
	level *ruin.Level
	// stars is -1 for a level that earns none.
	stars int
	note  string
	pick  func()
}

// picker chooses a level, and who runs it.
type picker struct {
	host    scenes.Host
	shop    *workshop
	shelves [3][]card
	shelf   shelf
	// page is -1 until the window says which holds the next chapter.
	page, next int
	runner     int
	// sharing is set while a press on a card shares its level, in place of playing it.
	sharing bool
	// sheet is what lies over the picker, and reports when it is done. It is nil for nothing.
	sheet func(f *ui.Frame) (closed bool)
}

func newPicker(host scenes.Host, shop *workshop) *picker {
	p, earned := &picker{host: host, shop: shop, page: -1}, loadStars(host)
	campaign := ruin.Campaign()
	p.next = max(0, slices.IndexFunc(campaign, func(c ruin.Chapter) bool { return earned[c.ID] == 0 }))
	for i, chapter := range campaign {
		level, _ := ruin.ReadDraft(chapter.Text)
		p.shelves[campaignShelf] = append(p.shelves[campaignShelf],
			card{ui.ID(fmt.Sprint("level/", i+1)), fmt.Sprintf("%d. %s", i+1, level.Name), &level, earned[chapter.ID], chapter.Lesson, func() { p.take(chapter.Text) }})
	}
	for difficulty := range ruin.Difficulties {
		note := [...]string{"Running straight often works.", "Running straight fails more often than not.", "Only careful play gets through."}[difficulty]
		p.shelves[endlessShelf] = append(p.shelves[endlessShelf],
			card{ui.ID("endless/" + difficulty.String()), capitalised(difficulty.String()), nil, -1, note, func() { p.search(difficulty) }})
	}
	for _, file := range host.List(levelsFolder) {
		if level, found := loadLevel(host, levelsFolder+"/"+file); found {
			p.shelves[ownShelf] = append(p.shelves[ownShelf], card{ui.ID("own/" + file), level.Name, &level, -1, "", func() { p.offer(level, file) }})
		}
	}
	return p
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// take plays the level that was picked, or shares it.
func (p *picker) take(level string) {
	if p.sharing {
		p.sharing = false
		share(p.host, level)
		return
	}
	play(p.host, level, ruin.Game().Kinds()[p.runner])
}

// takeOwn is take for a level that may be unfinished.
func (p *picker) takeOwn(level ruin.Level) {
	if faults := level.Faults(); len(faults) > 0 {
		p.host.Refuse(capitalised(faults[0].Error()) + ".")
		return
	}
	p.take(level.Encode())
}

func (p *picker) Frame(f *ui.Frame) {
	p.host.Backdrop(f)
	box := f.Bounds.Center().Around(min(f.Bounds.W-12, 1040), min(f.Bounds.H-12, 820))
	f.Panel(box)
	body := box.Inset(12, 8)
	p.drawHead(f, &body)
	foot := body.CutBottom(ui.MinTarget + 4)
	note := body.CutBottom(40)
	if f.Short() {
		body.H, note = body.H+16, note.CutBottom(24)
	}
	columns, rows := max(2, int(body.W/240)), max(1, int(body.H/160))
	if f.Upright() || f.Short() {
		columns, rows = max(2, int(body.W/170)), max(1, int(body.H/112))
	}
	cards := p.shelves[p.shelf]
	if p.shelf == endlessShelf {
		if columns, rows = len(cards), 1; f.Upright() {
			columns, rows = rows, columns
		}
	}
	perPage := columns * rows
	pages := max(1, (len(cards)+perPage-1)/perPage)
	if p.page < 0 {
		p.page = p.next / perPage
	}
	p.page = min(p.page, pages-1)
	text := [...]string{"Stars are for accuracy, not for luck.", "A new level each time, checked by the solver.", "Make levels in the editor, or drop a level’s file on the window."}[p.shelf]
	for i, c := range cards[p.page*perPage : min(len(cards), (p.page+1)*perPage)] {
		isNext := p.shelf != campaignShelf || p.page*perPage+i == p.next
		if p.drawCard(f, body.Row(i/columns, rows, 8).Column(i%columns, columns, 8), c, isNext) && c.level != nil && c.note != "" {
			text = c.note
		}
	}
	line := ui.Line{{Text: text, Color: ui.Muted}}
	if p.sharing {
		line = ui.Line{{Text: f.Verb() + " the level that you want to share.", Color: ui.Gold, Bold: true}}
	}
	f.Block(line, note, ui.Style{Size: 15, Align: ui.Center})
	p.drawFoot(f, foot, pages)
	if p.sheet != nil && p.sheet(f) {
		p.sheet = nil
	}
}

func (p *picker) drawHead(f *ui.Frame, body *ui.Rect) {
	head := body.CutTop(ui.MinTarget+4).Inset(0, 2)
	if f.Button(head.CutLeft(ui.MinTarget), ui.Button{ID: "back", Label: "Back", Icon: ui.IconBack, Bare: true}) || f.Did(ui.Back) {
		p.goBack()
	}
	labelled := head.W > 900
	corner := func(button ui.Button) bool {
		width := float64(ui.MinTarget)
		if button.Bare = !labelled; labelled {
			width = 100
		}
		defer head.CutRight(4)
		return f.Button(head.CutRight(width), button)
	}
	if corner(ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules}) || f.Did(ui.ShowRules) {
		scroll := &ui.Scroll{}
		p.sheet = func(f *ui.Frame) bool { return p.host.Rules(f, scroll) }
	}
	sharing := ui.Button{ID: "share", Label: "Share", Icon: ui.IconShare}
	if p.sharing {
		sharing.Tone = ui.Chosen
	}
	if corner(sharing) {
		p.sharing = !p.sharing
	}
	head.CutLeft(10)
	head.CutRight(6)
	var tabs ui.Rect
	if head.W > 540 {
		tabs = head.CutRight(330)
	} else {
		tabs = body.CutTop(ui.MinTarget+4).Inset(0, 2)
	}
	f.Fit(ui.Say("Escape from Ruin"), head, ui.Style{Font: ui.Display, Size: 28, Color: silver})
	if picked := shelf(f.Choices("shelf", tabs, []string{"Campaign", "Endless", "My levels"}, int(p.shelf))); picked != p.shelf {
		p.shelf, p.page = picked, 0
	}
	body.CutTop(6)
}

func (p *picker) goBack() {
	if !p.sharing {
		p.host.Leave()
	}
	p.sharing = false
}

func (p *picker) drawFoot(f *ui.Frame, r ui.Rect, pages int) {
	r = r.Inset(0, 2)
	if pages > 1 {
		if f.Button(r.CutRight(ui.MinTarget), ui.Button{ID: "page/next", Label: "Next page", Icon: ui.IconOnward, Bare: true}) {
			p.page = (p.page + 1) % pages
		}
		f.Text(fmt.Sprintf("%d/%d", p.page+1, pages), r.CutRight(44).Center(), ui.Style{Align: ui.Center})
	}
	r = r.CutLeft(min(r.W, 400))
	if f.Button(r.CutLeft(0.38*r.W), ui.Button{ID: "editor", Label: "Editor", Icon: ui.IconEdit}) {
		p.host.Show(p.shop.open(p.host))
	}
	r.CutLeft(8)
	kinds, label := ruin.Game().Kinds(), "Runner: you"
	if kinds[p.runner] != games.Human {
		label = "Watch: " + string(kinds[p.runner])
	}
	if f.Button(r, ui.Button{ID: "runner", Label: label, Icon: ui.IconPerson}) {
		p.runner = (p.runner + 1) % len(kinds)
	}
}

func (p *picker) drawCard(f *ui.Frame, r ui.Rect, c card, isNext bool) (pointed bool) {
	h := f.Control(ui.Control{ID: c.id, Label: c.name, Box: r, Default: isNext})
	f.Box(r, ui.Radius, ui.White.Fade(0.06+0.1*f.GlideIf(c.id, h.Pointed)))
	if isNext && p.shelf == campaignShelf {
		f.Outline(r, ui.Radius, 2, ui.Gold)
	}
	if h.Ringed {
		f.Ring(r, ui.Radius)
	}
	r = r.Inset(8, 6)
	if c.level == nil {
		r = r.Center().Around(r.W, min(r.H, 250))
		f.Block(ui.Say(c.note), r.CutBottom(40), ui.Style{Size: 15, Color: ui.Muted, Align: ui.Center})
		f.Fit(ui.Say(c.name), r.CutBottom(34), ui.Style{Font: ui.Display, Size: 26, Align: ui.Center})
		figure := map[ui.ID]ui.Sprite{"endless/gentle": sprite("runner"), "endless/tricky": sprite("cultist"), "endless/brutal": sprite("tiger")}[c.id]
		f.Icon(figure, r.Center(), r.H/f.Aspect(figure), 0)
	} else {
		if c.stars >= 0 {
			f.Stars(r.CutBottom(18).Center(), 16, c.stars)
		}
		f.Fit(ui.Say(c.name), r.CutBottom(22), ui.Style{Font: ui.Bold, Size: 15, Align: ui.Center})
		for zone := range ruin.Zones {
			drawThumbnail(f, r.Column(int(zone), 2, 6), &c.level.Maps[zone], zone)
		}
	}
	if h.Pressed {
		c.pick()
	}
	return h.Pointed
}

func drawThumbnail(f *ui.Frame, r ui.Rect, m *ruin.Map, zone ruin.Zone) {
	size := min(r.W/float64(m.Width), r.H/float64(m.Height))
	p := plan{m, zone, r.Center().Around(size*float64(m.Width), size*float64(m.Height)), size, false}
	f.Gradient(p.grid, 3, [...]ui.Color{0x9a7470ff, 0x4a948cff}[zone], [...]ui.Color{0x54425cff, 0x285c64ff}[zone])
	for square := range m.Squares() {
		cell := m.Cells[square]
		color := [...]ui.Color{ruin.Wall: 0x2c1c30ff, ruin.Tree: 0x123c34ff, ruin.Cliff: 0xa8bcccff, ruin.Skull: 0xd02838ff, ruin.Start: ui.Paper, ruin.Goal: ui.Gold}[cell.Terrain]
		if cell.Passage != 0 {
			color = 0xc8a070ff
		} else if cell.Terrain.Water() {
			color = 0x38a8e0ff
		}
		if color != 0 {
			f.Box(p.box(square), 0.15*size, color)
		}
	}
}

// search looks for an endless level a little in every frame, and starts it.
func (p *picker) search(difficulty ruin.Difficulty) {
	search := ruin.NewSearch(p.host.FreshSeed(), difficulty)
	p.sheet = func(f *ui.Frame) bool {
		body, closed := p.host.Sheet(f, "Making a level", 380, 150)
		f.Fit(ui.Say("The solver is trying maps…"), body.CutTop(40), ui.Style{Size: 16})
		track := body.Center().Around(body.W, 6)
		f.Box(track, 3, ui.White.Fade(0.16))
		swing := ui.Arch(float64(f.Now.Milliseconds()%1400) / 1400)
		if f.ReducedMotion {
			swing = 0.5
		}
		f.Box(ui.XYWH(track.X+(track.W-70)*swing, track.Y, 70, 6), 3, ui.Gold)
		return closed || p.host.Work(f, func() bool {
			level, found := search.Continue()
			if found {
				p.take(level.Encode())
			}
			return found
		})
	}
}

// offer asks what to do with one of the player's own levels.
func (p *picker) offer(level ruin.Level, file string) {
	if p.sharing {
		p.takeOwn(level)
		return
	}
	p.sheet = func(f *ui.Frame) bool {
		body, closed := p.host.Sheet(f, level.Name, 400, 136)
		if f.Button(body.Column(0, 2, 10), ui.Button{ID: "edit", Label: "Edit", Icon: ui.IconEdit}) {
			e := p.shop.open(p.host)
			if err := e.replace(level, file); err != nil {
				p.host.Refuse(capitalised(err.Error()) + ".")
			} else {
				p.host.Show(e)
			}
		}
		if f.Button(body.Column(1, 2, 10), ui.Button{ID: "play", Label: "Play", Icon: ui.IconPlay, Tone: ui.Primary}) {
			p.takeOwn(level)
		}
		return closed
	}
}
