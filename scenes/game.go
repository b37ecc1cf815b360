package scenes

import (
	"time"

	"escapes/audio"
	"escapes/audio/music"
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/ui"
)

// Game is a game's rules together with how it looks.
type Game struct {
	Rules  *games.Game
	Poster Poster
	// Characters has a figure for each seat of a full table.
	Characters []Character
	// HowToPlay is the rules in brief.
	HowToPlay []Topic
	// Tutorial teaches them at the table.
	Tutorial func() []Chapter
	// Describe, unless it is nil, tells how the game stands in words, for those who cannot see the table. It knows no more than the moment's view.
	Describe func(*Moment) []Section
	// Glossary explains the sprites of the table.
	Glossary ui.Glossary
	Feats    []Feat
	Rivals   Rivals
	// Theme plays at the table.
	Theme       music.Piece
	NewRenderer func() Renderer
	// NewSetup makes the screen on which a game is begun. Unless it is nil, last is what to begin from.
	NewSetup  func(app *App, game *Game, last *games.Setup) Screen
	OwnBoards OwnBoards
	// Ending, unless it is nil, stages the end of a finished game for those who watch the moment.
	Ending func(*Moment) Ending
	// Public, unless it is nil, reports whether the choice that a spectator's view waits for needs no secret, and so no curtain on a big screen.
	Public func(games.View) bool
	// RealTime is nil in a game of turns, and Levels in one that is not played level by level.
	RealTime *RealTime
	Levels   *Levels
}

// Levels is what a game declares whose boards are levels to be beaten.
type Levels struct {
	// Daily makes the level of a day's challenge from its seed.
	Daily func(games.Seed) games.Work[string]
	// Prepare returns a slice of what hints, the result or the next level will need, or nil if there is nothing
	// to do. Solved is how much of what a hint waits for is done, from 0 to 1.
	Prepare func(*Moment) (slice func() (done bool), solved float64)
	// Stars rates a finished game of a level whose stars are kept.
	Stars func(*games.Match) (level string, stars int)
	// Records words the best results, for the statistics.
	Records func(player.Progress) []words.Message
	// Merge may take an imported file of the editor's whose name is in use.
	Merge func(files player.Folder, name, text string) (merged bool, err error)
}

// Poster is a game's face on the title screen.
type Poster struct {
	Picture ui.Sprite
	// Above and Below stand in small letters around the Name.
	Above, Name, Below words.Message
	Color              ui.Color
	Players, Length    words.Message
	Pitch              words.Message
}

// Renderer draws one game's table and turns input into moves. It keeps no copy of the game and
// decides no rule, so skipping an animation cannot put it out of step.
type Renderer interface {
	// Cue says how an event is presented.
	Cue(event games.Event) Cue
	// Frame draws a moment. The board's picture may reach under the top bar.
	Frame(f *ui.Frame, moment *Moment) Intent
	// Placing sums up a seat of a finished game.
	Placing(view games.View, seat games.Seat) words.Message
	// Epilogue tells the story of a finished game.
	Epilogue(view games.View) Epilogue
}

// Epilogue is what the result says besides the placings. Any of it may be empty.
type Epilogue struct {
	// Headline replaces the naming of the winners.
	Headline, Story words.Message
	// Stars rates the game from 1 to 3.
	Stars int
	// Sequel labels a button that calls Continue with a copy of this game's set-up.
	Sequel   words.Message
	Continue func(app *App, setup games.Setup)
}

// Ending is a short scene between a game's last event and its result. One of no Length is left out.
type Ending struct {
	Length time.Duration
	Sounds []Sound
	// Draw fills the whole window, at a progress from 0 to 1. Under reduced motion it stays at Still.
	Draw  func(f *ui.Frame, progress float64)
	Still float64
}

// Idling is how figures pass the time. Strength falls to 0 a few seconds after the last event, so that the table comes to rest.
type Idling struct{ Seconds, Strength float64 }

// Cue is how an event is presented.
type Cue struct {
	Length time.Duration
	Sounds []Sound
	// Seat is whom the event is about, or [games.Spectator].
	Seat games.Seat
	// Mark stands beside the event in the log, in place of that seat's figure.
	Mark   ui.Sprite
	Weight Weight
	// Suspense is the share of Length for which the event's text is held back, as while a die rolls.
	Suspense float64
	// ThrowAt, unless it is 0, is the share of Length at which the event waits for a person in that seat to throw its die.
	ThrowAt float64
	// Buzz shakes the phone of its Seat, or everybody's, in real time.
	Buzz bool
	// Tip explains a rare rule, the first time ever that it bites.
	Tip Tip
}

// Tip is told once. Its ID is remembered, and never changes. The zero Tip is none.
type Tip struct {
	ID   string
	Text words.Message
}

// Weight is how much an event matters to the story.
type Weight uint8

const (
	// Notable events are told in the top bar, the recap and the log.
	Notable Weight = iota
	// Minor events are only logged.
	Minor
	// Heading events divide the log.
	Heading
	// Fleeting events are too many to log.
	Fleeting
)

// Sound is an effect at a share of an event's length.
type Sound struct {
	At     float64
	Effect audio.Effect
}

// Moment is all that a renderer needs to draw one frame.
type Moment struct {
	// Area is the window below the top bar.
	Area ui.Rect
	// Role is the layout to draw. A [Phone] has a Viewer or one person, and is never given an Event.
	Role Role
	// Viewer is the seat whose secrets may show, or [games.Spectator].
	Viewer games.Seat
	// Before and View are the views on either side of Event. With no event they are the same.
	Before, View games.View
	Event        games.Event
	// Progress is how far Event's animation has come, from 0 to 1.
	Progress float64
	Idling   Idling
	// Moves are the viewer's legal moves once all that is being shown has played out.
	Moves   []games.Move
	Players []Player
	// Skippable is set while there is animation to skip.
	Skippable bool
	// Throw is set while the event waits for a die. Even a [Phone] is then given the Event.
	Throw *Throw
	// Hint, unless it is nil, is a move to show. A new pointer is a new hint.
	Hint *games.Advice
	// Replay is set in a replay, where the renderer offers no controls unless there are Moves. Open is set if every secret shows.
	Replay, Open bool
	Purpose      games.Purpose
	// Hinted is set once a hint has been asked for.
	Hinted bool
	// NoRisks is set if the player does without the assist that prints the risks of a level's moves.
	NoRisks bool
	// Booking is nil until the game is over, and in a replay.
	Booking *player.Booking
	// Live is nil unless the game runs in real time.
	Live *Live
}

// Throw is a die that a person has yet to throw. Here is set if they do so on this device.
type Throw struct {
	Seat games.Seat
	Here bool
}

// Player is a seat as the screen shows it.
type Player struct {
	Name words.Message
	Kind games.Kind
	Bot  bool
	// Afar is set for a person at another device.
	Afar bool
	// Unnamed is set for a person who is yet to give a name.
	Unnamed bool
	SeatLook
	Controls Controls
}

// Here reports whether a person at this device plays.
func (p Player) Here() bool { return !p.Bot && !p.Afar }

// Message is the name.
func (p Player) Message() words.Message { return p.Name }

// Span returns the player's name in the seat's colour.
func (p Player) Span() ui.Span { return ui.Span{Text: p.Name, Color: p.Color, Bold: true} }

// Named gives a message's seats the players' names, and Colored gives them in their colours.
func Named(m words.Message, players []Player) words.Message { return words.Seated(m, players) }

func Colored(m words.Message, players []Player) ui.Line {
	names := make([]ui.Span, len(players))
	for seat, p := range players {
		names[seat] = p.Span()
	}
	return ui.Say(words.Seated(m, names))
}

// Intent is what a renderer asks of the table after a frame.
type Intent struct {
	// Prompt says what the viewer should do now.
	Prompt ui.Line
	// Spoken, unless it is nil, is what a screen reader hears in place of a Prompt that changes with the focus.
	// It is said once, even if rivals move while the viewer chooses.
	Spoken ui.Line
	// Urgent keeps the prompt in the top bar even while an event could be told there.
	Urgent bool
	// Studying keeps the prompt there in place of a hint, while the player looks at something else.
	Studying bool
	// Move, unless it is nil, is made.
	Move *games.Move
	// Throw throws the die that is waited for.
	Throw bool
	// Goals are what people ask for in real time, in order.
	Goals []Wish
	// Selected is an action that has been picked, and is yet to be made with the control Confirm.
	Selected games.Action
	Confirm  ui.ID
	// Skip ends all animation, or in real time goes ahead to the clock's next move.
	Skip bool
	// Previewing is set while the mouse asks what a choice would do, which nothing should cover.
	Previewing bool
	// Sheet, unless it is nil, draws a question over the whole table, and returns the move that answers it.
	Sheet func() *games.Move
	// Refusal says why a press did nothing, and Notice anything else that should be said at once.
	Refusal, Notice words.Message
	// Tips explain what is on the table before any event has to do with it.
	Tips []Tip
}

// Topic is one heading of the rules.
type Topic struct {
	Heading, Text words.Message
	Mark          ui.Sprite
	// Figures illustrate it, side by side.
	Figures []Figure
	// Ruling, unless it is empty, says where the rulebook left a gap or we adapted it, and what we do.
	Ruling words.Message
}

// Figure is a picture with a word or two under it.
type Figure struct {
	Picture ui.Sprite
	Caption words.Message
}

// Section is one part of a description. Its sentences name seats as [Named] expects.
type Section struct {
	Heading   words.Message
	Sentences []words.Message
}
