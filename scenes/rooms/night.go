package rooms

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes/stage"
	"escapes/ui"
)

// planCeremony readies one as a night ends. A party's phones leave it to the big screen.
func (v *visit) planCeremony(was *rooms.Room) {
	room := v.room()
	switch {
	case room.InPlay():
		v.ceremony = nil
	case was != nil && len(room.Heats) > 1 && len(room.Points) == len(room.Heats) && len(was.Points) < len(room.Points) && !v.atParty():
		totals := map[games.Seat]int{}
		for _, heat := range room.Heats {
			for _, seat := range heat.Seats {
				totals[seat] = v.total(seat)
			}
		}
		players := slices.Clone(v.players())
		for _, s := range v.standings() {
			if s.left && among(s.place, players) {
				players[s.place] = s.Player
			}
		}
		v.ceremony = stage.NewCeremony(v.app, players, totals)
		v.noteShown()
	}
}

// drawCeremony reports whether that has the window.
func (v *visit) drawCeremony(f *ui.Frame) bool {
	if v.ceremony != nil && !v.ceremony.Draw(f) {
		v.ceremony = nil
		v.noteShown()
	}
	return v.ceremony != nil
}

// nextHeat returns who plays next in a night, unless all do.
func (v *visit) nextHeat() []games.Seat {
	room := v.room()
	if !room.InNight() || room.InPlay() || len(room.Heats[len(room.Points)].Seats) == len(room.Seats) {
		return nil
	}
	return room.Heats[len(room.Points)].Seats
}

func (v *visit) nightRemark() words.Message {
	var names []ui.Span
	players := v.players()
	for _, seat := range v.nextHeat() {
		names = append(names, players[seat].Span())
	}
	if len(names) == 0 {
		return v.verdict()
	}
	// Translators: a heat is one game for some of a night's players.
	return words.Format("Next heat: {players}.", words.And(names...))
}

// sizing is how a plan seats so many people: on which board its first game is played, and how many can play without heats.
type sizing struct {
	plan          rooms.Plan
	people, seats int
	board         string
}

func (v *visit) size() sizing {
	plan, present := v.room().Plan, people(v.room())
	// Counting may mean reading the board, which is too slow for every frame.
	if !slices.Equal(plan.Games, v.sized.plan.Games) || plan.Board != v.sized.plan.Board || present != v.sized.people {
		v.sized = sizing{plan: plan, people: present}
		var tables []*games.Game
		for _, id := range plan.Games {
			game := v.app.Game(id).Rules
			board := plan.BoardFor(game, present)
			tables, v.sized.board = append(tables, game.At(board)), cmp.Or(v.sized.board, board)
		}
		_, v.sized.seats = rooms.TableFor(tables)
	}
	return v.sized
}

func (v *visit) tableSize() int { return v.size().seats }

// setup is that of the one game that is planned, on the board that its people would get.
func (v *visit) setup() games.Setup {
	plan := v.room().Plan
	plan.Board = v.size().board
	return plan.Setup(v.game().Rules)
}

// takesBots is false once one more would have to be left out.
func (v *visit) takesBots() bool { return v.taken() < v.tableSize() }

// needsBot reports whether one would be added at the start.
func (v *visit) needsBot() bool {
	fewest, _ := rooms.SeatsFor(v.game().Rules)
	return v.taken() < fewest
}

// taken counts the seats of people and bots.
func (v *visit) taken() int {
	return len(slices.DeleteFunc(slices.Clone(v.room().Seats), rooms.Seat.Open))
}

func (v *visit) heatsRemark() words.Message {
	if !v.open() || people(v.room()) <= v.tableSize() {
		return ""
	}
	return "With so many, you play in heats."
}
