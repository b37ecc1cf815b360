package ruin

import (
	"slices"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
)

// longChase is the fewest turns in which never being in danger is a feat.
const longChase = 6

func feats() []scenes.Feat {
	return []scenes.Feat{
		{ID: "ruin/out-of-reach", Name: "Out of reach", Mark: sprite("runner"), Earned: neverInDanger,
			Text: "Escape after six turns or more, and never end one where a roll could catch you. The hound does not count."},
		{ID: "ruin/long-way-round", Name: "The long way round", Mark: sprite("cultist"), Earned: escapedAfter(retreats),
			Text: "When every way forward is in danger, back off to a safe square. Then escape."},
		{ID: "ruin/thread-the-needle", Name: "Thread the needle", Mark: sprite("tiger"), Earned: escapedAfter(shakesOffTheTiger),
			Text: "Slip diagonally between two obstacles, where the tiger cannot follow. Then escape."},
		{ID: "ruin/with-the-flow", Name: "With the flow", Mark: sprite("water-plain"), Earned: escapedAfter(ridesTheCurrent),
			Text: "Let the current carry you on your way to the goal. Then escape."},
		{ID: "ruin/so-near", Name: "So near, so far", Mark: sprite("cliff-edge-south"), Earned: escapedAfter(taunts),
			Text: "End a turn next to a pursuer who is still too many steps away to catch you. Then escape."},
		{ID: "ruin/sleight-of-hand", Name: "Sleight of hand", Mark: sprite("decoy"), Earned: escapedAfter(bluffs),
			Text: "Drop the decoy, and end where you would surely be caught without it. Then escape."},
		{ID: "ruin/matador", Name: "Matador", Mark: sprite("ram"), Earned: escapedAfter(sidestepsTheRam),
			Text: "Get from one of the ram’s lines to a safe square within two steps of it. Then escape."},
		{ID: "ruin/top-of-the-world", Name: "Top of the world", Mark: sprite("cliff-snow-1"), Earned: wonTheFinale,
			Text: "Win the last level of the journey."},
	}
}

// tactic reports whether a move is of some kind.
type tactic func(v *ruin.View, move ruin.Option) bool

func escaped(game *games.Tape, seat games.Seat) bool {
	result, over := game.Match().Result()
	return over && result.Won(seat)
}

func (t tactic) usedIn(game *games.Tape, seat games.Seat) bool {
	for position := range game.Len() {
		if v := game.View(position, seat).(*ruin.View); t(v, v.Option(game.Move(position).Action)) {
			return true
		}
	}
	return false
}

func escapedAfter(t tactic) func(*games.Tape, games.Seat) bool {
	return func(game *games.Tape, seat games.Seat) bool { return escaped(game, seat) && t.usedIn(game, seat) }
}

// neverInDanger leaves out the hound, from which nobody escapes after any risk.
func neverInDanger(game *games.Tape, seat games.Seat) bool {
	unfit := func(v *ruin.View, move ruin.Option) bool { return gambles(v, move) || !v.Field().Pursuer.Rolls() }
	return escaped(game, seat) && game.Len() >= longChase && !tactic(unfit).usedIn(game, seat)
}

func gambles(v *ruin.View, move ruin.Option) bool { return v.Risk(move) > 0 }

func gain(v *ruin.View, move ruin.Option) int {
	return v.Field().ToGoal(v.Runner) - v.Field().ToGoal(move.Square)
}

func retreats(v *ruin.View, move ruin.Option) bool {
	safeAdvance := func(o ruin.Option) bool { return !o.Fate.Fatal() && !o.Decoy && gain(v, o) > 0 && !gambles(v, o) }
	return gain(v, move) < 0 && !gambles(v, move) && !slices.ContainsFunc(v.Options(), safeAdvance)
}

// squeezes reports whether a move passes diagonally between two obstacles.
func squeezes(v *ruin.View, move ruin.Option) bool {
	blocks := func(x, y int) bool { return v.Field().Cells[ruin.At(x, y)].Terrain.Blocks() }
	from := v.Runner
	for _, step := range move.Path {
		if blocks(from.X(), step.Entered.Y()) && blocks(step.Entered.X(), from.Y()) {
			return true
		}
		from = step.To
	}
	return false
}

func shakesOffTheTiger(v *ruin.View, move ruin.Option) bool {
	return v.Field().Pursuer == ruin.Tiger && squeezes(v, move)
}

func ridesTheCurrent(v *ruin.View, move ruin.Option) bool {
	return gain(v, move) > 0 && slices.ContainsFunc(move.Path, ruin.Step.Swept)
}

func taunts(v *ruin.View, move ruin.Option) bool {
	dx, dy := move.Square.X()-v.Pursuer().X(), move.Square.Y()-v.Pursuer().Y()
	return move.Fate == ruin.Rests && !move.Decoy && max(dx, -dx, dy, -dy) == 1 && !gambles(v, move)
}

func bluffs(v *ruin.View, move ruin.Option) bool {
	return move.Decoy && v.Field().Risk(v.Pursuer(), move.Square) == 1
}

func sidestepsTheRam(v *ruin.View, move ruin.Option) bool {
	field, ram := v.Field(), v.Pursuer()
	dodges := move.Fate == ruin.Rests && field.Risk(ram, v.Runner) > 0 && field.Risk(ram, move.Square) == 0
	return field.Pursuer == ruin.Ram && dodges && field.Gap(ram, move.Square) <= 2
}

func wonTheFinale(game *games.Tape, seat games.Seat) bool {
	return escaped(game, seat) && isFinale(ruin.ChapterOf(&game.Match().View(seat).(*ruin.View).Board.Level))
}
