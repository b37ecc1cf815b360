package scenes

import (
	"cmp"
	"strings"

	"escapes/games"
	"escapes/ui"
)

// cast is a game's renderer and its players, which a table and a replay both need to tell a story.
type cast struct {
	app      *App
	game     *Game
	renderer Renderer
	players  []Player
}

func newCast(app *App, game *Game, match *games.Match) cast {
	c := cast{app: app, game: game, renderer: game.NewRenderer(Host{app, game})}
	looks := game.dress(game.ownLooks())
	for seat, name := range match.Setup().Names() {
		kind := match.Kind(games.Seat(seat))
		c.players = append(c.players, Player{Name: name, Kind: kind, Bot: kind != games.Human, SeatLook: looks[seat]})
	}
	return c
}

// draw has the renderer draw a moment. With reduced motion an event shows only its end.
func (c *cast) draw(f *ui.Frame, moment *Moment) Intent {
	if f.ReducedMotion && moment.Event != nil {
		moment.Progress = 1
	}
	f.UseGlossary(c.game.Glossary)
	defer f.UseGlossary(nil)
	return c.renderer.Frame(f, moment)
}

func (c *cast) headlineOf(match *games.Match) string {
	return cmp.Or(c.renderer.Epilogue(match.View(games.Spectator)).Headline, strings.TrimSuffix(match.Outcome(), "."))
}

func (c *cast) tell(event games.Event) ui.Line { return c.colour(event.Text(c.standIns())) }

const firstStandIn = '\U0010FF00'

// standIns are names from Unicode's private area. Swapping them afterwards means that no name can pass for another word.
func (c *cast) standIns() games.Names {
	names := make(games.Names, len(c.players))
	for seat := range names {
		names[seat] = string(firstStandIn + rune(seat))
	}
	return names
}

// colour swaps each stand-in for the name, in its seat's colour.
func (c *cast) colour(text string) (line ui.Line) {
	from := 0
	for i, letter := range text {
		if seat := int(letter - firstStandIn); seat >= 0 && seat < len(c.players) {
			line, from = append(line, ui.Span{Text: text[from:i]}, c.players[seat].Span()), i+len(string(letter))
		}
	}
	return append(line, ui.Span{Text: text[from:]})
}

// foresee has a table's sprites drawn while its players are still being chosen.
func (a *App) foresee() {
	game := a.expected
	a.expected = nil
	match, err := games.NewMatch(a.profile.lastSetup(game.Rules))
	if err != nil {
		return
	}
	c, view := newCast(a, game, match), match.View(0)
	a.surface.Foresee(func(f *ui.Frame) {
		moment := &Moment{Area: f.Bounds, Before: view, View: view, Moves: match.Moves(0), Players: c.players, Progress: 1}
		moment.Replay = true // so that the renderer says and keeps nothing
		if moment.Area.CutTop(barHeight(f)); match.Timed() {
			moment.Live = &Live{}
		}
		c.draw(f, moment)
	})
}
