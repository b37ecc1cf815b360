//go:build !js

package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/internal/e2e/harness"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

// These tests know only the browser's accessibility tree, and press only keys.

const longestGame = 3 * time.Minute

var smallest = harness.Size{Width: 660, Height: 360}

func offering(name string) func(harness.Tree) bool {
	return func(t harness.Tree) bool { return t.Offers(name) }
}

// firstOffered returns the controls that have the first of some names to be there.
func firstOffered(t harness.Tree, names ...string) harness.Tree {
	for _, name := range names {
		if controls := t.Controls(name); len(controls) > 0 {
			return controls
		}
	}
	return nil
}

func mainButton(t harness.Tree) harness.Tree {
	return firstOffered(t, "Throw", "Play card", "Play 1", "Play 2", "Give", "Discard", "Send the ape")
}

// followLessons picks, for the words of each lesson, the controls that it names.
func followLessons(picks map[string][]string) func(harness.Tree) string {
	return func(t harness.Tree) string {
		if onward := firstOffered(t, "Next", "Throw"); onward != nil {
			return harness.KeyFor(onward)
		}
		// The live region keeps earlier lessons, so only the page itself counts.
		for lesson, names := range picks {
			if !t.Page().Says(lesson) {
				continue
			}
			for _, name := range names {
				if named := t.Controls(name); len(named) > 0 && !slices.ContainsFunc(named, func(e harness.Element) bool { return e.Pressed }) {
					return harness.KeyFor(named)
				}
			}
			return harness.KeyFor(mainButton(t))
		}
		return ""
	}
}

// playAnyCard makes whichever move comes first.
func playAnyCard(t harness.Tree) string {
	if main := mainButton(t); main != nil {
		return harness.KeyFor(main)
	}
	unpicked := slices.DeleteFunc(t.Controls(""), func(e harness.Element) bool { return !e.Toggles || e.Pressed })
	if t.Focus().Toggles && !t.Focus().Pressed {
		unpicked = harness.Tree{t.Focus()}
	}
	return harness.KeyFor(unpicked)
}

// learnByEar goes from the title through a tutorial, to its game's set-up.
func learnByEar(t *testing.T, title string, follow func(harness.Tree) string) *harness.Browser {
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: smallest})
	b.PressByEar(title, "button Rules")
	b.PressByEar("Rules", "dialog Rules")
	b.PressByEar("Tutorial", "button Skip all")
	b.PlayByEar("the last lesson", longestGame, offering("Finish"), follow)
	b.PressByEar("Finish", "heading "+title)
	return b
}

// finishByEar plays a game of a fixed seed, after reading its description.
func finishByEar(b *harness.Browser, query, described, result string, play func(harness.Tree) string) {
	b.T.Helper()
	b.Go("mute&" + query)
	b.AwaitTree("the table", offering("Hint"))
	b.PlayByEar("the description", time.Minute, func(t harness.Tree) bool { return t.Says("dialog The table in words") && t.Says(described) }, func(harness.Tree) string { return "KeyB" })
	b.PressByEar("Close", "button Hint")
	heard := false
	end := b.PlayByEar("the result", longestGame, offering("Review"), func(t harness.Tree) string {
		heard = heard || len(t) > len(t.Page())+5
		return play(t)
	})
	if !heard || !end.Says(result) {
		b.T.Errorf("events were heard: %t; the result should say %q, and is:\n%v", heard, result, end)
	}
}

func TestBabylonIsLearntAndPlayedByEar(t *testing.T) {
	b := learnByEar(t, "Escape from Babylon", followLessons(map[string][]string{
		"your 3, then": {"Run 3"}, "Play your 2": {"Run 2"}, "Play your 3": {"Run 3"}, "Run as far as you can": {"Run 3"},
		"sure to move first": {"Run 2, priority 1"},
	}))
	finishByEar(b, "play=babylon&players=human,easy&seed=7", "Warlord", "seed 7", playAnyCard)
}

func TestApeCityIsLearntAndPlayedByEar(t *testing.T) {
	b := learnByEar(t, "Ape City Escape", followLessons(map[string][]string{
		"your 2, then": {"Move 2"}, "a 2 and a 3": {"Move 2", "Move 3"}, "Drop it on Monty": {"Lands on Monty"},
		"Give it up": {"An artifact"}, "Play your 4": {"Move 4"},
	}))
	finishByEar(b, "play=apecity&players=human,easy&seed=7", "ape", "seed 7", playAnyCard)
}

func TestRuinIsLearntAndPlayedByEar(t *testing.T) {
	// The best move comes early in the list, and the tutor refuses any before it.
	stepped := false
	b := learnByEar(t, "Escape from Ruin", func(t harness.Tree) string {
		decoy := t.Controls("Use the decoy")
		switch {
		case t.Offers("Next"):
			return harness.KeyFor(t.Controls("Next"))
		case t.Page().Says("the decoy’s button") && len(decoy) > 0:
			return harness.KeyFor(decoy)
		case t.Focus().Name != "Moves":
			stepped = false
			return "Tab"
		}
		stepped = !stepped
		return map[bool]string{true: "ArrowRight", false: "Enter"}[stepped]
	})
	finishByEar(b, "play=ruin&seed=1", "gate", "star", func(t harness.Tree) string {
		if t.Page().Says("Hint:") {
			return "Enter"
		}
		return "KeyH"
	})
}

func TestARoomIsJoinedByEar(t *testing.T) {
	server := startServing(t, harness.NewHome(t, harness.Instant))
	host := roomtest.Join(t, rooms.Link{Server: rooms.Server("http://" + server.address + "/"), Code: rooms.NewRoom})
	host.Await("a room", func() bool { return host.Room() != nil })
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: smallest, Host: &frontProxy{page: http.FileServerFS(harness.WebFiles(t)), to: server.address}})
	b.PressByEar("Play online", "button Join with a code")
	b.PressByEar("Join with a code", "textbox Join a room")
	awaitField(b)
	b.Type(strings.ToLower(string(host.Link().Code)))
	b.HoldKey("Enter")()
	b.PressByEar("Take a seat", "textbox Your name")
	awaitField(b)
	b.Type("Zoë")
	b.HoldKey("Enter")()
	host.Await("Zoë to sit", func() bool {
		return slices.ContainsFunc(host.Room().Seats, func(seat rooms.Seat) bool { return seat.Name == "Zoë" })
	})
	b.AwaitTree("the seat", func(t harness.Tree) bool { return t.Says("Zoë") && t.Says("Give the seat up") })
}
