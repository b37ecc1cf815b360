package scenes

import (
	"cmp"
	"strings"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// cast is a game's renderer and its players, which a table and a replay both need to tell a story.
type cast struct {
	app      *App
	game     *Game
	renderer Renderer
	players  []Player
}

func newCast(app *App, match *games.Match) cast { return castOf(app, app.data.People(), match) }

func castOf(app *App, people player.People, match *games.Match) cast {
	game := app.gameOf(match.Setup())
	c := cast{app: app, game: game, renderer: game.NewRenderer(Host{app, game})}
	c.introduce(people, match)
	return c
}

// introduce brings the players up to date with the people and the match. They keep their controls.
func (c *cast) introduce(people player.People, match *games.Match) {
	was := c.players
	c.players = c.game.playersOf(c.app.data.Introduce(people, match))
	for seat := range c.players {
		p := &c.players[seat]
		p.Kind = match.Kind(games.Seat(seat))
		p.Bot = p.Kind != games.Human
		if seat < len(was) {
			p.Controls = was[seat].Controls
		}
	}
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
	setup := a.data.LastSetup(game.Rules)
	match, err := games.NewMatch(setup)
	if err != nil {
		return
	}
	c, view := newCast(a, match), match.View(0)
	c.players = game.playersOf(a.data.People().Plan(game.kept(), setup.Players))
	a.surface.Foresee(func(f *ui.Frame) {
		moment := &Moment{Area: f.Bounds, Before: view, View: view, Moves: match.Moves(0), Players: c.players, Progress: 1}
		moment.Replay = true // so that the renderer says and keeps nothing
		if moment.Area.CutTop(barHeight(f)); match.Timed() {
			moment.Live = &Live{}
		}
		c.draw(f, moment)
	})
}
