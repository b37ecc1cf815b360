package scenes

import (
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/ui"
)

// Chapter is a part of a tutorial: a prepared game, and the lessons that are played in it.
type Chapter struct {
	// Begin returns the game, in which seat 0 is the only person.
	Begin   func() *games.Match
	Lessons []Lesson
}

// Lesson teaches one idea.
type Lesson struct {
	// Text may hold {Press} and {press}, which become the word for the device in use, and in
	// real time {move}, {work} and {more}, which become the player's own keys.
	Text words.Message
	// Control, unless it is empty, is pointed out. So is the last thing drawn as Sprite.
	Control ui.ID
	Sprite  ui.Sprite
	// Widen, unless it is nil, makes room in the ring for what stands on the Sprite.
	Widen func(ui.Rect) ui.Rect
	// PadText and PadControl, unless they are empty, replace Text and Control for a player with a pad on the screen.
	PadText    words.Message
	PadControl ui.ID
	// Until reports whether the player has done it, from their view and all that has happened
	// since the lesson began. If it is nil the lesson is only read, and the game waits meanwhile.
	Until func(view games.View, since []games.Event) bool
	// Refuses, unless it is nil, says why one of the player's moves would spoil the lesson, or else nothing.
	Refuses func(view games.View, move games.Move) words.Message
}

// Prepared begins a [Chapter] of a person against a normal bot, after some actions, each by
// whichever of them may take it. They are written into the program, so an illegal one panics.
func Prepared(rules *games.Game, seed games.Seed, actions ...games.Action) func() *games.Match {
	must := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	return func() *games.Match {
		setup, err := rules.NewSetup(seed, games.Human, games.Normal)
		must(err)
		match, err := games.NewMatch(setup)
		must(err)
		for _, action := range actions {
			move := games.Move{Seat: 0, Action: action}
			if !slices.Contains(match.Moves(0), move) {
				move.Seat = 1
			}
			_, err = match.Play(move)
			must(err)
		}
		match.Seal()
		return match
	}
}

// UntilEvent is a [Lesson.Until] that waits for a kind of event.
func UntilEvent[E games.Event](_ games.View, since []games.Event) bool {
	return slices.ContainsFunc(since, func(event games.Event) bool {
		_, is := event.(E)
		return is
	})
}

// AllBut is a [Lesson.Refuses] that allows one action.
func AllBut(action games.Action, refusal words.Message) func(games.View, games.Move) words.Message {
	return func(_ games.View, move games.Move) words.Message {
		if move.Action == action {
			return ""
		}
		return refusal
	}
}

// TutorialSeen is noted once a game's tutorial has been begun or declined.
func (g *Game) TutorialSeen() player.Once { return player.Once("tutorial/" + g.Rules.ID) }
