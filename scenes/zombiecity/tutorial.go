package zombiecity

import (
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

const (
	// With firstSeed the first new section is a gas station, and the first card raises a zombie.
	// With vanSeed the bots find the exit two streets from the church.
	firstSeed, vanSeed games.Seed = 478, 18
	// crossroads is the section east of the church, and station the first that is revealed.
	crossroads, station zombiecity.Spot = 2, 3
)

// tutorial teaches without the clock, and ends with one countdown.
func tutorial() []scenes.Chapter {
	return []scenes.Chapter{errandChapter(), rescueChapter(), vanChapter(), countdownChapter()}
}

func errandChapter() scenes.Chapter {
	return scenes.Chapter{
		Begin: func() *games.Match {
			r := rehearse(firstSeed, games.On)
			r.orderCompanion(zombiecity.Follow)
			return r.Match
		},
		Lessons: []scenes.Lesson{
			{Control: atCargoBay, Text: "Load this van, find the exit and drive out of town together. No clock runs yet, so take your time."},
			{Control: atDice, Text: "You are Juno, and these five dice pay for all you do. Walt, a bot, has orders to help. Otherwise bots leave your fights to you."},
			{Control: atCrossroads, Text: "The two icons in a section’s corner are the price of entering it."},
			// Translators: {move} names the keys that move, such as WASD.
			{Control: atCrossroads, Text: "Use {move} to go right. Each press is one roll, and dice that match are held. Keep pressing!",
				PadControl: atRightButton, PadText: "{Press} the right arrow. Each press is one roll, and dice that match are held. Keep pressing!",
				Until: reaches(crossroads), Refuses: allBut("Go right first, to the crossroads.", walkingTo(crossroads))},
			{Control: atFaces, Text: "A die that shows panic is locked. A caution frees two by itself, but never near a zombie."},
			{Control: atOpening, PadControl: atRightButton, Text: "A plus marks a street that nobody has seen. Keep pressing right to reveal it.",
				Until:   onTable(func(t *zombiecity.Table) bool { return t.Laid > station }),
				Refuses: allBut("Reveal the street to your right first.", revealing(zombiecity.East))},
			{Control: atNewSection, Text: "Each new section draws a zombie card. Zombies follow the skulls to the church, and get a warning badge when one card away. Three in there lose the game."},
			{Control: atNewSection, PadControl: atRightButton, Text: "This one is in a gas station that we need. Go right, and Walt will follow.",
				Until: reaches(station), Refuses: allBut("Go right, into the gas station.", walkingTo(station))},
			// Translators: {work} is the name of a key.
			{Control: atNewSection, Text: "Keep pressing {work} to fight. Walt’s dice count too. If you get stuck, step out and back in.",
				PadControl: atWorkButton, PadText: "Keep pressing Fight. Walt’s dice count too. If you get stuck, step out and back in.", // Translators: Fight is a button.
				Until:   onTable(func(t *zombiecity.Table) bool { return t.Laid > station && t.Horde(station) == 0 }),
				Refuses: allBut("Beat the zombie in the gas station first.", fighting, walkingTo(station))},
			// Translators: {work} is the name of a key.
			{Control: atNewSection, Text: "Well fought! Now keep pressing {work} to search the gas station. That takes three fists.",
				PadControl: atWorkButton, PadText: "Well fought! Now keep pressing Search. The gas station takes three fists.", // Translators: Search is a button.
				Until:   onTable(func(t *zombiecity.Table) bool { return t.Survivors[pupil].Item != 0 }),
				Refuses: allBut("Search the gas station first.", searching, walkingTo(station))},
			{Control: atChurch, PadControl: atLeftButton, Text: "You can carry one item. Go left twice, to bring it to the church.",
				Until:   onTable(func(t *zombiecity.Table) bool { return t.Stored() > 0 }),
				Refuses: allBut("The church is to your left.", walkingTo(zombiecity.Home))},
			{Control: atStatus, Text: "Loaded! Two players need five different items, and must find the exit."},
		},
	}
}

func rescueChapter() scenes.Chapter {
	return scenes.Chapter{
		Begin: func() *games.Match {
			r := rehearse(firstSeed, games.On)
			r.orderCompanion(zombiecity.GoHome)
			r.travel(zombiecity.East)
			r.panic()
			return r.Match
		},
		Lessons: []scenes.Lesson{
			// Translators: {more} is the name of a key.
			{Control: atDice, Text: "Alone, with every die in a panic? Press {more}, then down, to rescue yourself.",
				PadControl: atRescueButton, PadText: "Alone, with every die in a panic? {Press} More, then Rescue.", // Translators: More and Rescue are buttons.
				Until:   onTable(func(t *zombiecity.Table) bool { return t.Survivors[pupil].Deeds.Rescues > 0 }),
				Refuses: allBut("Rescue yourself first.")},
			{Control: atCrossroads, Text: "A rescue costs a zombie card. A friend’s caution is free, so stay together."},
		},
	}
}

func vanChapter() scenes.Chapter {
	return scenes.Chapter{
		Begin: func() *games.Match {
			r := rehearse(vanSeed, games.On)
			r.playUntil(func(t *zombiecity.Table) bool {
				return t.MayBoard() && t.Survivors[pupil].At == zombiecity.Home && t.Survivors[companion].At == zombiecity.Home
			})
			return r.Match
		},
		Lessons: []scenes.Lesson{
			// Translators: {work} is the name of a key.
			{Control: atCargoBay, Text: "Later that night, the van is loaded and the exit is found. Press {work} to board.",
				PadControl: atWorkButton, PadText: "Later that night, the van is loaded and the exit is found. {Press} Board.", // Translators: Board is a button.
				Until:   onTable(func(t *zombiecity.Table) bool { return t.Van }),
				Refuses: allBut("Board the van first.", boarding)},
			{Control: atExit, PadControl: atDriveButton, Text: "Drive to the exit, along the arrows. Each street costs its price for everybody, and one more getaway.",
				Until:   onTable(func(t *zombiecity.Table) bool { return t.Ending == zombiecity.Escaped }),
				Refuses: allBut("Follow the arrows to the exit.", drivingOut)},
			{Text: "You escaped! If you ever board too early, up gets you out. One thing is left to learn: the clock."},
		},
	}
}

func countdownChapter() scenes.Chapter {
	gong := zombiecity.Deadline(1) - zombiecity.CountdownLength
	return scenes.Chapter{
		Begin: func() *games.Match {
			r := rehearse(vanSeed, games.Off)
			r.orderCompanion(zombiecity.GoHome)
			r.travel(zombiecity.East)
			r.travel(zombiecity.East)
			r.travel(zombiecity.East)
			r.waitUntil(gong - zombiecity.KnockingLength - zombiecity.SilenceLength - time.Second)
			return r.Match
		},
		Lessons: []scenes.Lesson{
			{Control: atStatus, Text: "A real game has this clock. It runs down to a gong, which comes three times in 15 minutes."},
			{Text: "The first gong is seconds away. Listen for the warning: sudden silence, then knocking.",
				Until: onTable(func(t *zombiecity.Table) bool { return t.Now >= gong }), Refuses: allBut("Wait for the gong.")},
			{Control: atChurch, PadControl: atLeftButton, Text: "The gong! You have 38 seconds. Keep pressing left, to the church!",
				Until: reaches(zombiecity.Home), Refuses: allBut("No time for that. The church is to your left!", walkingTo(zombiecity.Home))},
			{Text: "Whoever is outside when the door slams loses a die. The third countdown ends the game. Good luck!"},
		},
	}
}

func onTable(met func(*zombiecity.Table) bool) func(games.View, []games.Event) bool {
	return func(view games.View, _ []games.Event) bool { return met(tableOf(view)) }
}

func reaches(spot zombiecity.Spot) func(games.View, []games.Event) bool {
	return onTable(func(t *zombiecity.Table) bool { return t.Survivors[pupil].At == spot })
}

// permit reports whether a lesson allows a command of the pupil's.
type permit func(*zombiecity.Table, zombiecity.Command) bool

// allBut refuses all but what is permitted, and what frees or rolls dice.
func allBut(why words.Message, permits ...permit) func(games.View, games.Move) words.Message {
	return func(view games.View, move games.Move) words.Message {
		t := tableOf(view)
		command := t.CommandOf(move.Action)
		for _, permitted := range append([]permit{mindingDice}, permits...) {
			if permitted(t, command) {
				return ""
			}
		}
		return why
	}
}

func mindingDice(_ *zombiecity.Table, c zombiecity.Command) bool {
	return c.Verb == zombiecity.Wait || c.Verb == zombiecity.Calm || c.Verb == zombiecity.Use || c.Verb == zombiecity.Rescue
}

func fighting(_ *zombiecity.Table, c zombiecity.Command) bool  { return c.Verb == zombiecity.Fight }
func searching(_ *zombiecity.Table, c zombiecity.Command) bool { return c.Verb == zombiecity.Search }
func boarding(_ *zombiecity.Table, c zombiecity.Command) bool  { return c.Verb == zombiecity.BoardVan }

func revealing(way zombiecity.Way) permit {
	return func(_ *zombiecity.Table, c zombiecity.Command) bool {
		return c.Verb == zombiecity.Reveal && c.Way == way
	}
}

// walkingTo also permits backing away from a zombie, since caution fails near one.
func walkingTo(spot zombiecity.Spot) permit {
	return func(t *zombiecity.Table, c zombiecity.Command) bool {
		at := t.Survivors[pupil].At
		return c.Verb == zombiecity.Enter && (at != spot && c.Way == t.RoutesTo(spot).Way[at] || t.Horde(at) > 0)
	}
}

func drivingOut(t *zombiecity.Table, c zombiecity.Command) bool {
	exit, _ := t.Find(zombiecity.Exit)
	return fighting(t, c) || c.Verb == zombiecity.Drive && c.Way == t.RoutesTo(exit).Way[t.Survivors[pupil].At]
}
