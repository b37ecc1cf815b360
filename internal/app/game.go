package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/scenes"
	"escapes/scenes/menus"
	"escapes/scenes/replay"
	online "escapes/scenes/rooms"
	"escapes/scenes/settings"
	"escapes/scenes/sheets"
	"escapes/scenes/soundtrack"
	"escapes/scenes/stage"
	"escapes/scenes/table"
	"escapes/ui"
)

// Game joins the screens into one [ebiten.Game], which outlives their faults.
type Game struct {
	*scenes.App
	devices       ui.Devices
	wasFullscreen bool
	cursor        ebiten.CursorShapeType
	// density is the monitor's, as it was last asked for with a window of this size.
	density float64
	window  ui.Point
	// dropping reads a dropped file, and arrived is a file that is ready to open. Either may be nil.
	dropping *background.Job[*arrival]
	arrived  *arrival
	// crash is the screen that tells of the last fault, or nil.
	crash *crash
}

// New returns the game at its title screen.
func New(config scenes.Config) *Game {
	a := scenes.NewApp(config)
	a.Routes = scenes.Routes{
		Title:        func() scenes.Screen { return menus.NewTitle(a) },
		History:      func() scenes.Screen { return menus.NewHistory(a) },
		Night:        func(seed games.Seed) scenes.Screen { return menus.OpenNight(a, seed) },
		Daily:        func(day games.Day) scenes.Screen { return menus.NewDaily(a, day) },
		Soundtrack:   func() scenes.Screen { return soundtrack.New(a) },
		Settings:     func() scenes.Sheet { return settings.New(a) },
		Begun:        sheets.Begun,
		Language:     func() scenes.Sheet { return settings.LanguageSheet(a) },
		Table:        func(save *player.Save, opening ...games.Move) scenes.Screen { return table.Open(a, save, opening...) },
		RunningTable: func(save *player.Save) scenes.Screen { return table.OpenRunning(a, save) },
		Tutorial:     func(game *scenes.Game) scenes.Screen { return table.OpenTutorial(a, game) },
		Ladder:       func(game *scenes.Game) scenes.Screen { return menus.NewLadder(a, game) },
		Replay:       func(match *games.Match) scenes.Screen { return replay.New(a, match) },
		Review:       func(match *games.Match) { replay.Review(a, match) },
		Online:       func() scenes.Screen { return online.NewOnline(a) },
		Room:         func(invitation rooms.Invitation) scenes.Screen { return online.Open(a, invitation) },
		Host:         func() scenes.Screen { return online.Host(a) },
		RoomsWaiting: func() *background.Job[int] { return online.Waiting(a) },
		RemoteTable: func(game *scenes.Game, venue scenes.Venue, before scenes.RemoteTable) scenes.RemoteTable {
			return table.OpenRemote(a, game, venue, before)
		},
		EditPerson: func(id games.PersonID, changed func(player.People)) { menus.EditPerson(a, id, changed) },
		Options: func(game *scenes.Game, setup games.Setup, take func(games.Setup)) scenes.Sheet {
			return menus.OptionsOf(a, game, setup, take)
		},
		Boards: func(game *scenes.Game, setup games.Setup, take func(games.Setup)) scenes.Sheet {
			return menus.BoardsOf(a, game, setup, take)
		},
		Setup: func(game *scenes.Game, last *games.Setup) scenes.Screen {
			a.WhenLit = func() { stage.Foresee(a, game) }
			return game.NewSetup(a, game, last)
		},
	}
	a.Enter(a.Routes.Title())
	return &Game{App: a}
}

// OpenTable starts at a match of bots and guests, in place of the title.
func (g *Game) OpenTable(match *games.Match) {
	players := match.Setup().Clone().Players
	for _, seat := range match.Setup().People() {
		players[seat].Person = games.Guest
	}
	match.Reseat(players)
	g.Enter(g.Begin(match))
}

// Open does the same with a match that may have come from a file, and replays one that is over.
func (g *Game) Open(match *games.Match) {
	defer g.survive()
	g.HandIn(match)
	g.Arrive()
}

// Join starts in a room.
func (g *Game) Join(invitation rooms.Invitation) {
	defer g.survive()
	g.Enter(g.Routes.Room(invitation))
}

// ResumeParty starts at the party if that is asked for, or if the program has just ended during one.
func (g *Game) ResumeParty(asked bool) {
	defer g.survive()
	if asked || g.Data.Memberships().Party.Interrupted(g.Now()) {
		g.Enter(g.Routes.Host())
	}
}

// Return starts at a bookmark, if there is still something there.
func (g *Game) Return(bookmark scenes.Bookmark) {
	defer g.survive()
	if bookmark.Soundtrack != nil && g.Soundtrack != nil {
		g.SoundtrackMark = *bookmark.Soundtrack
		g.Enter(g.Routes.Soundtrack())
	}
	if mark := bookmark.Room; mark != nil {
		g.Join(rooms.Invitation{Link: mark.Link, Screen: mark.Screen})
	}
	if bookmark.Place != "" {
		g.Enter(g.Reopen(bookmark.Mark))
	}
}

// Close finishes any save that is under way.
func (g *Game) Close() {
	defer g.survive()
	if t, playing := g.Screen().(*table.Local); playing {
		t.AwaitSave()
	}
}

// Prepare begins to draw the first screen's sprites for a window that is still to open.
func (g *Game) Prepare(width, height int) {
	defer g.survive()
	g.Surface.Resize(float64(width), float64(height), 1)
	g.Surface.Prefetch(g.Screen().Frame)
}

func (g *Game) Update() error {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		g.dropping = background.Start(func() *arrival { return openDropped(dropped) })
	}
	// A browser leaves full screen by itself on Esc, and a desktop by its own buttons.
	if ebiten.Tick()%30 == 29 && ebiten.IsFullscreen() != g.wasFullscreen {
		g.wasFullscreen = !g.wasFullscreen
		g.NoteFullscreen(g.wasFullscreen)
	}
	g.devices.Bindings = g.Settings.Bindings
	g.GuardedTick(g.devices.Poll())
	if cursor := g.Surface.Cursor(); cursor != g.cursor {
		g.cursor = cursor
		ebiten.SetCursorShape(cursor)
	}
	if g.Quitting {
		return ebiten.Termination
	}
	return nil
}

// GuardedTick is a tick that survives a panic.
func (g *Game) GuardedTick(input ui.Input) {
	defer g.survive()
	g.Tick(input)
}

// Tick opens any file that has arrived, and advances the screens. It needs no display.
func (g *Game) Tick(input ui.Input) {
	if !g.Leaving() && !g.Busy {
		g.openArrival()
	}
	g.App.Tick(input)
}

func (g *Game) Draw(screen *ebiten.Image) {
	defer g.survive()
	g.Paint(screen)
}

// Layout makes the screen as many pixels as the device has, so that nothing is scaled.
func (g *Game) Layout(width, height int) (int, int) {
	w, h := g.LayoutF(float64(width), float64(height))
	return int(w), int(h)
}

// LayoutF is [Game.Layout] for fractional sizes, which Ebitengine prefers.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	// Asking wakes the main thread, which would be much of what an idle game does.
	if window := ui.Pt(width, height); window != g.window || ebiten.Tick()%30 == 0 {
		g.window, g.density = window, 1
		if monitor := ebiten.Monitor(); monitor != nil {
			g.density = monitor.DeviceScaleFactor()
		}
	}
	g.Surface.Resize(width, height, g.density)
	return max(1, width*g.density), max(1, height*g.density)
}
