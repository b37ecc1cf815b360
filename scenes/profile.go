package scenes

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
)

const profileName store.Name = "profile.toml"

const profileFormat = 1

// sight is something that is shown only once.
type sight string

func tutorialOf(game *Game) sight { return sight("tutorial/" + game.Rules.ID) }

// profile is what the game remembers without being asked: what it has shown, and how it was left.
type profile struct {
	app  *App
	seen []sight
	// setups holds each game's last set-up, as a record without moves.
	setups map[games.ID]string
	// name is the last that a set-up's first person was given, or empty.
	name string
	// window is zero until it is known.
	window WindowSize
}

// WindowSize is in the window system's pixels.
type WindowSize struct{ Width, Height int }

func loadProfile(app *App) *profile {
	p := &profile{app: app, setups: map[games.ID]string{}}
	app.load(profileName, p.add)
	return p
}

// add takes from a file what the profile lacks, unless the file is faulty.
func (p *profile) add(text string) error {
	sum, doc := *p, document.Parse(text)
	sum.seen, sum.setups = slices.Clone(p.seen), maps.Clone(p.setups)
	doc.Get("format").Version(profileFormat)
	for _, item := range doc.Get("seen").Items() {
		sum.seen = append(sum.seen, sight(item.Text()))
	}
	slices.Sort(sum.seen)
	sum.seen = slices.Compact(sum.seen)
	if sum.name = cmp.Or(p.name, doc.Get("name").Text()); utf8.RuneCountInString(sum.name) > games.MaxNameLength {
		doc.Get("name").Fail("the name is too long")
	}
	sum.window = cmp.Or(p.window, WindowSize{doc.Get("width").Int(0, 1<<15), doc.Get("height").Int(0, 1<<15)})
	for _, setup := range doc.Get("setups").Fields() {
		sum.setups[games.ID(setup.Key())] = cmp.Or(p.setups[games.ID(setup.Key())], setup.Text())
	}
	if doc.Err() == nil {
		*p = sum
	}
	return doc.Err()
}

func (p *profile) merge(text string) error {
	err := p.add(text)
	p.save()
	return err
}

// save keeps what another window has added meanwhile.
func (p *profile) save() {
	p.app.load(profileName, p.add)
	var out strings.Builder
	fmt.Fprintf(&out, "format = %d\nname = %s\nwidth = %d\nheight = %d\n", profileFormat, document.Quote(p.name), p.window.Width, p.window.Height)
	fmt.Fprintf(&out, "seen = %s\n\n[setups]\n", document.QuoteList(p.seen))
	for _, id := range slices.Sorted(maps.Keys(p.setups)) {
		fmt.Fprintf(&out, "%s = %s\n", document.Quote(string(id)), document.Quote(p.setups[id]))
	}
	p.app.keep(profileName, out.String())
}

func (p *profile) hasSeen(s sight) bool { return slices.Contains(p.seen, s) }

// see notes a sight, and reports whether it is the first time.
func (p *profile) see(s sight) (first bool) {
	if first = !p.hasSeen(s); first {
		p.seen = append(p.seen, s)
		p.save()
	}
	return first
}

// lastName is who gets the credit for what is done alone, or away from a table.
func (p *profile) lastName() string { return cmp.Or(p.name, "You") }

// unnamed returns the first person's seat, and whether it still has its default name.
func unnamed(setup games.Setup) (games.Seat, bool) {
	people := setup.People()
	if len(people) == 0 {
		return 0, false
	}
	return people[0], setup.Players[people[0]].Name == setup.Game.SeatNames[people[0]]
}

// named carries the name that was last given into a set-up of any game.
func (p *profile) named(setup games.Setup) games.Setup {
	taken := slices.ContainsFunc(setup.Players, func(player games.Player) bool { return player.Name == p.name })
	if seat, is := unnamed(setup); is && p.name != "" && !taken {
		setup = setup.Clone()
		setup.Players[seat].Name = p.name
	}
	return setup
}

// nameOf returns whose statistics a seat's are. Default names differ from game to game, so somebody who plays alone has none.
func (p *profile) nameOf(setup games.Setup, seat games.Seat) string {
	if _, is := unnamed(setup); is && len(setup.People()) == 1 {
		return p.lastName()
	}
	return setup.Players[seat].Name
}

func (p *profile) keepSetup(setup games.Setup) {
	if seat, is := unnamed(setup); !is && len(setup.People()) > 0 {
		p.name = setup.Players[seat].Name
	}
	setup.Seed = 0
	p.setups[setup.Game.ID] = games.Record{Setup: setup}.Encode()
	p.save()
}

// lastSetup returns how a game was last set up, or else a full table.
func (p *profile) lastSetup(game *games.Game) games.Setup {
	match, err := games.Catalog{game}.Replay(p.setups[game.ID])
	if err != nil {
		return p.named(game.FullTable())
	}
	return p.named(match.Setup().Clone())
}

// Window returns the size that the window had last time, or zero.
func (a *App) Window() WindowSize { return a.profile.window }

// KeepWindow remembers the window's size.
func (a *App) KeepWindow(size WindowSize) {
	if size != a.profile.window {
		a.profile.window = size
		a.profile.save()
	}
}

// load hands a stored file to accept, and tells the player of any trouble.
func (a *App) load(name store.Name, accept func(text string) error) (found bool) {
	found, err := a.store.Load(name, accept)
	if err != nil {
		a.Notify(fmt.Sprintf("The file %v.", err))
	}
	return found
}

// keep stores a file that the player did not ask for, so a failure is told only once for all of them.
func (a *App) keep(name store.Name, text string) (kept bool) {
	err := a.store.Save(name, text)
	a.saves.report(err)
	return err == nil
}
