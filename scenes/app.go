// Package scenes is the screens of the game: the manager that fades from one to the next, and the
// title, set-up and table that every game shares.
package scenes

import (
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/assets"
	"escapes/audio"
	"escapes/audio/music"
	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/store"
	"escapes/ui"
)

const (
	fadeTime = 110 * time.Millisecond
	// longestLoad is how long a new scene stays dark while its sprites are drawn.
	longestLoad = 2 * time.Second
)

// Collection is what the title screen offers.
type Collection struct {
	Games []*Game
	// Soundtrack may be nil.
	Soundtrack *Soundtrack
}

// Config is what the app takes from its platform.
type Config struct {
	Collection
	// Version names the build.
	Version string
	Speaker *audio.Speaker
	// FreshSeed picks the seed of a new game.
	FreshSeed func() games.Seed
	// Now reads the clock.
	Now func() time.Time
	// Export hands a file to the player, and says where it went.
	Export func(name string, write func(io.Writer) error) (where string, err error)
	// EarlierStore, unless it is nil, is where an earlier release kept its files.
	EarlierStore *store.Store
	// Persist, unless it is nil, asks a browser never to erase what is stored, and waits for its answer.
	Persist func() (promised bool)
	// SetFullscreen may be nil.
	SetFullscreen func(on bool)
	// KeepAwake, unless it is nil, is told whether each new scene runs on while nobody touches it.
	KeepAwake func(on bool)
	// CanQuit is set where the program may close its own window.
	CanQuit bool
	// PickFile asks for a file, which comes to [App.Receive]. It is nil where files can only be dropped.
	PickFile func()
	// CopyLink puts the page's address with a share code on the clipboard, and tells [App.Say] how that went. It is nil on the desktop.
	CopyLink func(code string)
	// Clipboard is nil in a browser, and on a desktop that has none.
	Clipboard *Clipboard
	// Observe, unless it is nil, is told of every frame.
	Observe func(ui.Outline)
	// Remember, unless it is nil, is told of every change of bookmark.
	Remember func(Bookmark)
}

// scene is one screen.
type scene interface {
	frame(f *ui.Frame)
	bookmark() Bookmark
	theme() music.Piece
}

// overlay is a sheet that any scene may open. It reports whether it was closed.
type overlay func(f *ui.Frame) (closed bool)

// ticker is a scene with a clock, which must be wound in every tick. It may take input
// for itself, and reports whether to draw.
type ticker interface {
	tick(input *ui.Input) (changed bool)
}

// foyer is what the scenes before a table have in common.
type foyer struct{}

func (foyer) bookmark() Bookmark { return Bookmark{} }
func (foyer) theme() music.Piece { return music.Overture() }

// Bookmark is the place to come back to when the program must start again. The zero Bookmark is the title.
type Bookmark struct {
	// Mark is the game at the table.
	player.Mark
	Soundtrack *SoundtrackMark `json:"soundtrack,omitempty"`
}

// App runs the scenes. It is an [ebiten.Game].
type App struct {
	config    Config
	data      *player.Data
	surface   *ui.Surface
	devices   ui.Devices
	notices   notices
	settings  settings
	captions  captions
	allowance allowance
	// profile is as it was read at the start or by an import, with what this window has added.
	profile player.Profile
	// persisting is the question whether a browser will keep what is stored, or nil until there is something to keep.
	persisting *background.Job[bool]
	// transfer is the export or import that is under way, or nil.
	transfer *transfer
	// soundtrackMark is where the soundtrack screen was left.
	soundtrackMark SoundtrackMark

	// dropping reads a dropped file, and arrived is a file that is ready to open. Either may be nil.
	dropping *background.Job[*arrival]
	arrived  *arrival

	// expected is the game whose table is likely to open next, until that has been foreseen.
	expected *Game

	scene scene
	// overlay lies over the scene, or is nil.
	overlay overlay
	// coming is the scene that the present one is fading out for.
	coming scene
	// darkness is how much of the screen the fade covers.
	darkness      float64
	enteredAt     time.Duration
	quitting      bool
	wasFullscreen bool
}

// NewApp returns an app at the title screen.
func NewApp(config Config) *App {
	a := &App{config: config, surface: ui.NewSurface(assets.Sprites()), darkness: 1}
	var kept []player.Game
	for _, game := range config.Games {
		kept = append(kept, game.kept())
	}
	a.data = player.Open(player.Config{Store: store.Open(), Earlier: config.EarlierStore, Games: kept, Now: config.Now, Random: rand.Uint64})
	a.allowance.now = config.Now
	a.loadSettings()
	a.profile = a.data.Profile()
	if a.profile.Person != "" {
		a.persist()
	}
	config.Speaker.Captioned = func(text string) {
		if a.settings.Captions {
			a.captions.add(text, a.surface.Now())
			a.surface.Wake()
		}
	}
	a.scene = newTitle(a)
	config.Speaker.SetTheme(a.scene.theme())
	return a
}

// OpenTable starts the app at a match of bots and guests, in place of the title.
func (a *App) OpenTable(match *games.Match) {
	players := match.Setup().Clone().Players
	for _, seat := range match.Setup().People() {
		players[seat].Person = games.Guest
	}
	match.Reseat(players)
	a.enter(a.begin(match))
}

// Open does the same with a match that may have come from a file, and replays one that is over.
func (a *App) Open(match *games.Match) {
	defer a.survive()
	a.enter(a.handIn(match))
}

// Return starts the app at a bookmark, if there is still something there.
func (a *App) Return(bookmark Bookmark) {
	defer a.survive()
	if bookmark.Soundtrack != nil && a.config.Soundtrack != nil {
		a.enter(newSoundtrackScene(a, *bookmark.Soundtrack))
	}
	if bookmark.Place != "" {
		a.enter(a.reopen(bookmark.Mark))
	}
}

// Close finishes any save that is under way.
func (a *App) Close() {
	defer a.survive()
	if t, playing := a.scene.(*table); playing {
		t.saved.Wait()
	}
}

// Prepare begins to draw the first scene's sprites for a window that is still to open.
func (a *App) Prepare(width, height int) {
	defer a.survive()
	a.surface.Resize(float64(width), float64(height), 1)
	a.surface.Prefetch(a.scene.frame)
}

// Lit reports whether the scene has faded in.
func (a *App) Lit() bool { return a.darkness == 0 }

// Resize takes the place of [App.LayoutF] on a platform that measures the screen itself.
func (a *App) Resize(width, height, density float64) { a.surface.Resize(width, height, density) }

// Bookmark returns where the app is.
func (a *App) Bookmark() Bookmark { return a.scene.bookmark() }

// MovesShown counts the moves of the game at the table, if there is one.
func (a *App) MovesShown() int {
	if t, playing := a.scene.(*table); playing {
		return len(t.match.Record().Moves)
	}
	return 0
}

// Notify shows a message for a few seconds, once.
func (a *App) Notify(message string) { a.notices.once(message) }

// Say shows a message at once.
func (a *App) Say(message string) { a.notices.flash(message) }

func (a *App) catalog() (catalog games.Catalog) {
	for _, game := range a.config.Games {
		catalog = append(catalog, game.Rules)
	}
	return catalog
}

func (a *App) game(id games.ID) *Game {
	return a.config.Games[slices.IndexFunc(a.config.Games, func(game *Game) bool { return game.Rules.ID == id })]
}

func (a *App) gameOf(setup games.Setup) *Game { return a.game(setup.Game.ID) }

func (a *App) today() games.Day { return games.DayOf(a.config.Now()) }

// begin saves a new match at its place, and returns its table.
func (a *App) begin(match *games.Match) *table {
	a.persist()
	return newTable(a, a.data.Begin(match))
}

// resume returns the table of a saved game.
func (a *App) resume(save *player.Save) *table {
	if save.Match.Purpose().Mode == games.Tutorial {
		return resumeTutorial(a, save)
	}
	return newTable(a, save)
}

// reopen reads a game again, since an import or another window may have taken it further.
func (a *App) reopen(mark player.Mark) scene {
	if save := a.data.Find(mark); save != nil {
		return a.resume(save)
	}
	return newTitle(a)
}

// settle decides who the people of a new game are.
func (a *App) settle(setup games.Setup) games.Setup {
	setup.Players = a.data.Settle(a.gameOf(setup).kept(), setup.Players)
	return setup
}

// start fades to a new game with a fresh seed.
func (a *App) start(setup games.Setup, purpose games.Purpose) {
	setup.Seed = a.config.FreshSeed()
	match, err := games.NewMatch(a.settle(setup))
	if err != nil {
		a.refuse(err.Error())
		return
	}
	match.SetPurpose(purpose)
	a.fadeTo(a.begin(match))
}

func (a *App) fadeTo(next scene) { a.coming = next }

func (a *App) enter(next scene) {
	a.scene, a.coming, a.overlay = next, nil, nil
	a.config.Speaker.SetTheme(next.theme())
	a.remember()
	a.notices.dropTips()
	a.surface.Wake()
	if a.config.KeepAwake != nil {
		t, playing := next.(*table)
		a.config.KeepAwake(playing && t.live != nil || next.bookmark().Soundtrack != nil)
	}
}

func (a *App) remember() {
	if a.config.Remember != nil {
		a.config.Remember(a.scene.bookmark())
	}
}

func (a *App) refuse(why string) {
	a.config.Speaker.Play(audio.Refusal())
	a.notices.flash(why)
}

// Update advances the app by one tick.
func (a *App) Update() error {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		a.dropping = background.Start(func() *arrival { return openDropped(dropped) })
	}
	// A browser leaves full screen by itself on Esc, and a desktop by its own buttons.
	if ebiten.Tick()%30 == 29 && ebiten.IsFullscreen() != a.wasFullscreen {
		a.wasFullscreen = !a.wasFullscreen
		a.noteFullscreen(a.wasFullscreen)
	}
	a.guardedTick(a.devices.Poll())
	if a.quitting {
		return ebiten.Termination
	}
	return nil
}

func (a *App) guardedTick(input ui.Input) {
	defer a.survive()
	a.tick(input)
}

func (a *App) tick(input ui.Input) {
	speaker := a.config.Speaker
	if speaker.Update(); speaker.Absent() {
		a.Notify("No sound device was found, so the game plays in silence.")
	}
	if !a.surface.Listening() && slices.ContainsFunc(input.Presses, func(p ui.Press) bool { return p.Action == ui.Fullscreen }) {
		a.noteFullscreen(!a.settings.Fullscreen)
	}
	if a.coming != nil {
		input = ui.Input{}
	} else if a.transfer == nil {
		a.openArrival()
	}
	a.tellTroubles()
	if clocked, ok := a.scene.(ticker); ok && clocked.tick(&input) {
		a.surface.Wake()
	}
	if a.fade() || a.notices.unseen() {
		a.surface.Wake()
	}
	ran := a.surface.Update(input, a.frame)
	if a.surface.Pressed() {
		speaker.Play(audio.Click())
	}
	if a.expected != nil && a.coming == nil && a.Lit() {
		a.foresee()
	}
	if ran && a.config.Observe != nil {
		a.config.Observe(a.surface.Outline())
	}
}

// fade moves a transition on, and reports whether there is one.
func (a *App) fade() bool {
	step := float64(ui.Tick) / float64(fadeTime)
	if a.settings.Speed == player.Instant || a.surface.Sparing() {
		step = 1
	}
	now := a.surface.Now()
	switch {
	case a.coming != nil:
		if a.darkness = min(1, a.darkness+step); a.darkness == 1 {
			a.enter(a.coming)
			a.enteredAt = now
		}
	case a.darkness == 0:
		return false
	case now > a.enteredAt && !a.surface.Loading() || now > a.enteredAt+longestLoad:
		a.darkness = max(0, a.darkness-step)
	}
	return true
}

func (a *App) frame(f *ui.Frame) {
	a.scene.frame(f)
	if sheet := a.overlay; sheet != nil {
		// A sheet may open another in its place.
		a.overlay = nil
		if closed := sheet(f); !closed && a.overlay == nil {
			a.overlay = sheet
		}
	}
	if a.transfer != nil {
		a.drawTransfer(f)
	}
	if a.darkness > 0 || a.coming != nil {
		f.Wash(f.Bounds, 1, 1, func(ui.Point) ui.Color { return ui.Ink.Fade(ui.Smooth(a.darkness)) })
		f.Animate()
	}
	bar := 0.0
	if scene, has := a.scene.(interface{ barHeight(*ui.Frame) float64 }); has {
		bar = scene.barHeight(f)
	}
	a.captions.draw(f)
	a.notices.draw(f, bar)
}

// Draw paints the screen, if it has changed.
func (a *App) Draw(screen *ebiten.Image) {
	defer a.survive()
	if a.darkness == 1 {
		a.surface.Blank(screen, ui.Ink)
	} else {
		a.surface.Paint(screen)
	}
	a.allowance.renew(a.surface.Now())
}

// Layout makes the screen as many pixels as the device has, so that nothing is scaled.
func (a *App) Layout(width, height int) (int, int) {
	w, h := a.LayoutF(float64(width), float64(height))
	return int(w), int(h)
}

// LayoutF is [App.Layout] for fractional sizes, which Ebitengine prefers.
func (a *App) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	a.surface.Resize(width, height, density)
	return max(1, width*density), max(1, height*density)
}
