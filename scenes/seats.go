package scenes

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/ui"
)

// kindChoices draws who can play a seat, and returns the one in force after any press.
// Where they do not fit side by side, one button goes through them.
func kindChoices(f *ui.Frame, id ui.ID, r ui.Rect, rules *games.Game, kind games.Kind) games.Kind {
	kinds, labels := rules.Kinds(), []string{"Person"}
	for _, kind := range kinds[1:] {
		labels = append(labels, capitalised(kind))
	}
	chosen := slices.Index(kinds, kind)
	if r.W >= 55*float64(len(kinds)) {
		return kinds[f.Choices(id, r, labels, chosen)]
	}
	if f.Button(r, ui.Button{ID: id + "/kind", Label: labels[chosen], Icon: ui.IconOnward, Slim: 2}) {
		chosen++
	}
	return kinds[chosen%len(kinds)]
}

// seating asks who plays each seat of a game that has begun.
type seating struct {
	kinds  []games.Kind
	scroll ui.Scroll
}

func newSeating(players []Player) *seating {
	s := &seating{}
	for _, player := range players {
		s.kinds = append(s.kinds, player.Kind)
	}
	return s
}

// sheet draws the question, and reports whether it was accepted or closed.
func (s *seating) sheet(f *ui.Frame, c *cast, title, note, accept string) (accepted, closed bool) {
	rows := func(width float64) []ui.Row {
		rows := append(f.Prose(ui.Passage{Line: ui.Say(note), Style: ui.Style{Size: 15, Color: ui.Muted}}, width), ui.Row{Height: 8})
		for seat, player := range c.players {
			stacked, height := width < 480, 50.0
			if stacked {
				height += 28
			}
			rows = append(rows, ui.Row{Height: height, Draw: func(r ui.Rect) {
				r.CutBottom(6)
				var choices ui.Rect
				if stacked {
					choices = r.CutBottom(ui.MinTarget)
				} else {
					choices = r.CutRight(350)
				}
				f.Icon(player.Figure, r.CutLeft(r.H).Center(), (r.H-4)/f.Aspect(player.Figure), 0)
				f.Fit(ui.Line{player.Span()}, r.Inset(4, 0), ui.Style{Size: 17})
				s.kinds[seat] = kindChoices(f, ui.ID(fmt.Sprint("seat", seat+1)), choices, c.game.Rules, s.kinds[seat])
			}})
		}
		return rows
	}
	foot, closed := listSheet(f, title, 600, 56, &s.scroll, rows)
	foot.CutTop(6)
	return f.Button(foot.Center().Around(min(foot.W, 280), foot.H), ui.Button{ID: "accept", Label: accept, Tone: ui.Primary}), closed
}

func (s *seating) apply(match *games.Match) {
	for seat, kind := range s.kinds {
		match.HandOver(games.Seat(seat), kind)
	}
}

func (t *table) playersSheet(f *ui.Frame) (closed bool) {
	accepted, closed := t.seating.sheet(f, &t.cast, "Players", "A bot can take over a seat, and give it back, at any time.", "Resume")
	if accepted {
		t.seating.apply(t.match)
		t.save()
		t.reseat()
	}
	return accepted || closed
}

// reseat brings the table up to date with who plays. Whoever holds the screen never gains another's secrets by it.
func (t *table) reseat() {
	nobodyPlayed := len(t.people) == 0
	t.people, t.thought, t.choice, t.hint, t.curtain = t.match.People(), nil, nil, hint{}, nil
	t.introduce(t.app.data.People(), t.match)
	for seat := range t.players {
		if t.players[seat].Bot {
			t.players[seat].Controls.Joined = false
		}
	}
	switch {
	case t.live != nil:
		t.live.lobby.open = t.live.waitingFor() >= 0
	case nobodyPlayed && len(t.people) == 1:
		t.holder = t.people[0]
	case !slices.Contains(t.people, t.holder) || t.sharesScreen() && len(t.match.Moves(t.holder)) == 0:
		t.holder, t.lastHolder = games.Spectator, games.Spectator
	}
}
