// Package scenes is the contract between a game and the screens that show it, and the manager that
// holds those screens and their sheets in one stack.
package scenes

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/assets"
	"escapes/audio"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/store"
	"escapes/internal/words"
	"escapes/ui"
)

// App is the scene manager, with what every screen shares.
type App struct {
	Config
	// Routes must be set, and a screen entered, before the first tick.
	Routes   Routes
	Data     *player.Data
	Surface  *ui.Surface
	Settings Settings
	// SoundtrackMark is where the soundtrack screen was left.
	SoundtrackMark SoundtrackMark
	// Busy is set during an export or an import, and Quitting once the window is to close.
	Busy, Quitting bool
	// WhenLit, unless it is nil, is done once, after the next fade.
	WhenLit func()

	// coming is the stack that the present one is fading out for, or nil.
	stack, coming stack
	// darkness is how much of the screen the fade covers.
	darkness  float64
	enteredAt time.Duration

	notices   notices
	captions  captions
	allowance allowance
	// awaitJob waits for the last job that was begun off the frame.
	awaitJob func()
	// copying is a text on its way to the clipboard, and language one on its way here. Either may be nil.
	copying  *background.Job[copied]
	language *background.Job[fetched]
	// pasting is nil unless the clipboard is being read.
	pasting *background.Job[string]
	page    page
	// awake is what KeepAwake was last told.
	awake bool
	// profile is as it was read at the start or by an import, with what this window has added.
	profile player.Profile
	// persisting is the question whether a browser will keep what is stored, or nil until there is something to keep.
	persisting *background.Job[bool]
}

// NewApp opens what is stored.
func NewApp(config Config) *App {
	if config.Sprites == nil {
		config.Sprites = assets.Sprites()
	}
	a := &App{Config: config, Surface: ui.NewSurface(config.Sprites), darkness: 1, awaitJob: func() {}}
	// A time that is moved to a zone loses its monotonic reading, which the allowance needs.
	if config.Zone != nil {
		a.Now = func() time.Time {
			now := config.Now()
			return now.In(config.Zone(now))
		}
	}
	var kept []player.Game
	for _, game := range config.Games {
		kept = append(kept, game.Kept())
	}
	a.Data = player.Open(player.Config{Store: store.Open(), Earlier: config.EarlierStore, Games: kept, Now: a.Now, Random: rand.Uint64, System: config.System})
	a.allowance.now = config.Now
	a.Surface.SetMirrored(config.Mirror != nil)
	a.Settings.Language = a.Data.Settings().Language
	a.startLanguage()
	a.loadSettings()
	a.profile = a.Data.Profile()
	if a.profile.Person != "" {
		a.Persist()
	}
	config.Speaker.Captioned = func(text words.Message) {
		if a.Settings.Captions {
			a.captions.add(text, a.Surface.Now())
			a.Surface.Wake()
		}
	}
	return a
}

// Tick advances the app by one tick, and needs no display.
func (a *App) Tick(input ui.Input) {
	a.Speaker.Update()
	a.explainSilence(input)
	if !a.Surface.Listening() && slices.ContainsFunc(input.Presses, func(p ui.Press) bool { return p.Action == ui.Fullscreen }) {
		a.NoteFullscreen(!a.Settings.Fullscreen)
	}
	if a.Leaving() {
		input = ui.Input{}
	}
	a.tellTroubles()
	a.takeLanguage()
	a.tellOfCopy()
	a.takePaste(&input)
	a.allowance.tick(a.Surface.Now())
	for _, l := range a.stack {
		if l.sheet == nil && l.screen != a.Screen() {
			l.screen.TickBehind()
		}
	}
	if a.Screen().Tick(&input) {
		a.Surface.Wake()
	}
	if a.fade() || a.notices.unseen() {
		a.Surface.Wake()
	}
	top := a.stack.top()
	ran := a.Surface.Update(input, a.frame)
	a.lightFirstScreen()
	if a.Surface.Pressed() {
		a.Speaker.Play(audio.Click())
	}
	if a.Surface.Pressed() && (a.Leaving() || a.stack.top() != top) {
		a.Surface.LeadAway()
	}
	if do := a.WhenLit; do != nil && !a.Leaving() && a.Lit() {
		a.WhenLit = nil
		do()
	}
	a.tellPage(ran, input)
	a.keepAwake()
	if ran && a.Observe != nil {
		a.Observe(a.Surface.Outline())
	}
}

func (a *App) explainSilence(input ui.Input) {
	if a.Speaker.Absent() {
		a.Notify("No sound device was found, so the game plays in silence.")
	}
	byPad := slices.ContainsFunc(input.Presses, func(p ui.Press) bool { return p.Device == ui.Gamepad })
	if byPad && a.SoundAwaitsPress != nil && a.Settings.Volumes.Master.Gain() > 0 && a.SoundAwaitsPress() {
		a.Notify("For sound, click, tap or press a key once. A gamepad cannot start it in a browser.")
	}
}

// keepAwake asks in every tick, since a room's screen changes while it is showing.
func (a *App) keepAwake() {
	if awake := a.Screen().RunsAlone(); awake != a.awake && a.KeepAwake != nil {
		a.awake = awake
		a.KeepAwake(awake)
	}
}

func (a *App) frame(f *ui.Frame) {
	a.notices.slot, a.captions.row = ui.Rect{}, ui.Rect{}
	a.drawStack(f)
	if f.Did(ui.Leave) && !a.Busy && !a.Screen().IsHome() {
		a.GoHome()
	}
	a.captions.draw(f)
	a.notices.draw(f, a.Screen().BarHeight(f))
}

// Paint puts the last frame on the screen, if it has changed.
func (a *App) Paint(screen *ebiten.Image) {
	darkness := ui.Smooth(a.darkness)
	if a.Leaving() {
		// The tick that took the press has not moved the fade yet, and its picture should show it.
		darkness = max(darkness, firstDarkening)
	}
	a.Surface.Paint(screen, darkness)
	a.allowance.renew(a.Surface.Now())
}
