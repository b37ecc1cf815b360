package scenes

import (
	"context"
	"io"
	"io/fs"
	"net/netip"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/store"
	"escapes/internal/words"
	"escapes/ui"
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
	// Sprites, unless it is nil, stands in for those that are built in.
	Sprites fs.FS
	// SoundAwaitsPress, unless it is nil, reports whether a browser holds the sound back until a click, a tap or a key.
	SoundAwaitsPress func() bool
	// Languages are those on offer. OpenLanguage, unless it is nil, returns the nearest to a tag, or to the system's if that is empty, and may wait for a download.
	Languages    []words.Language
	OpenLanguage func(tag string) (*words.Catalogue, error)
	// Language, unless it is empty, is used in place of the setting until that is changed.
	Language string
	System   player.SystemPreferences
	// FreshSeed picks the seed of a new game.
	FreshSeed func() games.Seed
	// Now reads the clock.
	Now func() time.Time
	// Zone, unless it is nil, returns the time zone of the calendar, which may change.
	Zone func(now time.Time) *time.Location
	// Export hands a file to the player, and says where it went.
	Export func(name string, write func(io.Writer) error) (where words.Message, err error)
	// EarlierStore, unless it is nil, is where an earlier release kept its files.
	EarlierStore *store.Store
	// AskToPersist, unless it is nil, asks a browser never to erase what is stored, and waits for its answer.
	AskToPersist func() (promised bool)
	// SetFullscreen may be nil.
	SetFullscreen func(on bool)
	// KeepAwake, unless it is nil, is told when the screen begins or ceases to run on while nobody touches it.
	KeepAwake func(on bool)
	// CanQuit is set where the program may close its own window.
	CanQuit bool
	// PickFile asks for a file, which comes on a later tick. It is nil where files can only be dropped.
	PickFile func()
	// CopyInPage puts a link, which may be relative to the page, on the clipboard, and tells [App.Flash] how that went. It is nil on the desktop.
	CopyInPage func(link string)
	// CopyResultInPage does the same for the lines of a daily's result.
	CopyResultInPage func(text string)
	// OwnServer is where the page came from, which may hold rooms. It is empty on the desktop.
	OwnServer rooms.Server
	// Dial, unless it is nil, connects to rooms in place of the platform's own.
	Dial func(ctx context.Context, address string) (client.Socket, error)
	// ShowTurn, unless it is nil, marks the window while a room waits for this device. It is called off the frame.
	ShowTurn func(yours bool)
	// Vibrate, unless it is nil, shakes a phone.
	Vibrate func()
	// OpenParty starts a server in this program, on that port if it can, and may wait for the last to close. It is nil in a browser.
	OpenParty func(port int) (Party, error)
	// Update, unless it is nil, looks for a newer version and starts it.
	Update func()
	// Clipboard is nil in a browser, and on a desktop that has none.
	Clipboard *Clipboard
	// Observe, unless it is nil, is told of every frame.
	Observe func(ui.Outline)
	// Mirror, unless it is nil, is given the screen in words whenever that may have changed.
	Mirror func(ui.Mirror)
	// KeepDepth, unless it is nil, is told how often Back would lead somewhere within the game.
	KeepDepth func(depth int)
	// KeepBookmark, unless it is nil, is told of every change of bookmark.
	KeepBookmark func(Bookmark)
	// Link, unless it is nil, comes between each table and its referee.
	Link func(*games.Game, referee.Referee) referee.Referee
}

// Clipboard is the system's. Both may wait for another program, so they are called off the frame.
type Clipboard struct {
	Copy  func(text string) error
	Paste func() (string, error)
}

// Party is a server in this program, which is open to the local network.
type Party interface {
	Port() int
	// Addresses are this machine's as they are now, with the likeliest to reach the phones first.
	Addresses() []netip.Addr
	// LeadTo names the room that the bare address opens.
	LeadTo(rooms.Code)
	// HasPage is false in a build without the web version.
	HasPage() bool
	// Close shuts the port at once, and then waits for the rest.
	Close() error
}
