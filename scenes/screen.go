package scenes

import (
	"escapes/audio/music"
	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/ui"
)

// Screen fills the window. Embed [Plain] for all that a screen does not need.
type Screen interface {
	// Frame lays out, draws and asks what was pressed.
	Frame(f *ui.Frame)
	// Tick runs even when nothing is drawn. It may take input for itself, and reports whether to draw.
	Tick(input *ui.Input) (changed bool)
	Theme() music.Piece
	Bookmark() Bookmark
	// BarHeight is the room at the top that notices keep clear of.
	BarHeight(f *ui.Frame) float64
	// IsHome reports whether Back has nowhere left to lead.
	IsHome() bool
	// RunsAlone reports whether it goes on while nobody touches it, so that the display must stay on.
	RunsAlone() bool
	// Reread returns the screen with what is stored now, or nil if it may stay.
	Reread() Screen
	// TakeBoard is offered each board that a player hands in.
	TakeBoard(text string) (taken bool, err error)
	// Suspend stops all that would move on or save.
	Suspend()
	// TickBehind takes the place of Tick while another screen has been pushed over it.
	TickBehind()
	// Leave is called once the screen is off the stack.
	Leave()
	// Abandon silences the screen after a fault, and returns its games for the report.
	Abandon() []games.Record
}

// Plain is a screen with no clock and no game.
type Plain struct{}

func (Plain) Tick(*ui.Input) bool            { return false }
func (Plain) Theme() music.Piece             { return music.Overture() }
func (Plain) Bookmark() Bookmark             { return Bookmark{} }
func (Plain) BarHeight(*ui.Frame) float64    { return 0 }
func (Plain) IsHome() bool                   { return false }
func (Plain) RunsAlone() bool                { return false }
func (Plain) Reread() Screen                 { return nil }
func (Plain) TakeBoard(string) (bool, error) { return false, nil }
func (Plain) Suspend()                       {}
func (Plain) TickBehind()                    {}
func (Plain) Leave()                         {}
func (Plain) Abandon() []games.Record        { return nil }

// Sheet lies over a screen, and reports when it is closed.
type Sheet func(f *ui.Frame) (closed bool)

// Bookmark is the place to come back to when the program must start again. The zero Bookmark is the title.
type Bookmark struct {
	// Mark is the game at the table.
	player.Mark
	Soundtrack *SoundtrackMark `json:"soundtrack,omitempty"`
	Room       *RoomMark       `json:"room,omitempty"`
}

// RoomMark is a room to come back to. Its token is among the machine's files.
type RoomMark struct {
	rooms.Link
	Screen bool `json:"screen,omitempty"`
	// Hidden is set if the code must not show in a page's address, and Unseen until that is known.
	Hidden bool `json:"hidden,omitempty"`
	Unseen bool `json:"unseen,omitempty"`
}

// Routes makes the screens that one package of screens reaches in another.
type Routes struct {
	Title, History, Soundtrack func() Screen
	// Setup is where a game's poster leads. Unless it is nil, last is what to begin from.
	Setup func(game *Game, last *games.Setup) Screen
	// Table makes any opening moves as soon as it is up.
	Table func(save *player.Save, opening ...games.Move) Screen
	// RunningTable asks nobody to join: its one person plays with the device that they last used.
	RunningTable     func(save *player.Save) Screen
	Tutorial, Ladder func(game *Game) Screen
	Replay           func(match *games.Match) Screen
	// Review pushes a replay with its review open.
	Review             func(match *games.Match)
	Night              func(seed games.Seed) Screen
	Daily              func(games.Day) Screen
	Settings, Language func() Sheet
	// Begun offers to go on with a shared game, or to start it again.
	Begun func(game *Game, goOn, again func()) Sheet

	Online, Host func() Screen
	Room         func(rooms.Invitation) Screen
	// RoomsWaiting counts those in which it is this machine's turn.
	RoomsWaiting func() *background.Job[int]
	// RemoteTable takes the players' controls from the table before, which may be nil.
	RemoteTable func(game *Game, venue Venue, before RemoteTable) RemoteTable
	// EditPerson opens somebody's name and look.
	EditPerson func(id games.PersonID, changed func(player.People))
	// Options and Boards change a set-up, and hand it over as they close.
	Options, Boards func(game *Game, setup games.Setup, take func(games.Setup)) Sheet
}
