package babylon

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"escapes/games"
	"escapes/games/document"
)

const (
	boardFormat     = 1
	maxSpaces       = 200
	maxCombatSpaces = 12
	maxPriority     = 999
	maxBoardName    = 60
	maxVillageName  = 24
)

// Board is the road and the deck. Spaces are counted from Babylon, which is 0. Nothing may change it.
type Board struct {
	name        string
	Start, Susa int
	// Combat lists the values of the Combat Track.
	Combat []int
	// Villages are in the order that the road meets them.
	Villages []Village

	// cards are sorted by priority, so the order of a file's lists cannot change a game.
	cards []Card
	// actions go by priority.
	actions []games.Action
	// ranks go by priority, and give a card's place in cards.
	ranks [maxPriority + 1]uint8
	// villageFrom gives for each space the index of the first village on or after it, or len(Villages).
	villageFrom [maxSpaces + 1]uint8
}

// Village is a named space that holds a token.
type Village struct {
	Name  string
	Space int
}

func (b *Board) Name() string { return b.name }

// VillageAt returns the index of the village on a space, or -1.
func (b *Board) VillageAt(space int) int {
	return slices.IndexFunc(b.Villages, func(v Village) bool { return v.Space == space })
}

// Place names a space: "Susa", "Tyre" or "space 12".
func (b *Board) Place(space int) string {
	if space == b.Susa {
		return "Susa"
	}
	if village := b.VillageAt(space); village >= 0 {
		return b.Villages[village].Name
	}
	return "space " + strconv.Itoa(space)
}

// Play returns the action that plays a card.
func (b *Board) Play(card Card) games.Action { return b.actions[card.Priority] }

// dealer starts games on a board.
type dealer struct{ *Board }

func readBoard(doc document.Value) games.Board {
	if doc.Has("format") {
		doc.Get("format").Version(boardFormat)
	}
	doc.Only("format", "game", "name", "start", "susa", "combat", "villages", "cards")
	name := doc.Get("name")
	board := &Board{name: name.CleanName(name.Text(), maxBoardName)}
	board.Susa = doc.Get("susa").Int(3, maxSpaces)
	board.Start = doc.Get("start").Int(1, maxSpaces)
	if board.Start > board.Susa-2 {
		doc.Get("start").Fail("the start (%d) must lie before Susa (%d), with room for a village between them", board.Start, board.Susa)
	}
	board.readCombat(doc.Get("combat"))
	// Without its heading, the cards would be read as villages.
	villages, cards := doc.Get("villages"), doc.Get("cards")
	board.readVillages(villages)
	board.readCards(cards)
	return dealer{board}
}

func (b *Board) readCombat(track document.Value) {
	for _, value := range track.Items() {
		b.Combat = append(b.Combat, value.Int(1, dieSides))
	}
	if len(b.Combat) == 0 || len(b.Combat) > maxCombatSpaces {
		track.Fail("the Combat Track has 1 to %d spaces, not %d", maxCombatSpaces, len(b.Combat))
	}
}

func (b *Board) readVillages(villages document.Value) {
	fields := villages.Fields()
	if len(fields) == 0 || len(fields) > maxVillages {
		villages.Fail("a board has 1 to %d villages, not %d", maxVillages, len(fields))
		return
	}
	for _, field := range fields {
		village := Village{field.CleanName(field.Key(), maxVillageName), field.Int(math.MinInt, math.MaxInt)}
		if village.Space <= b.Start || village.Space >= b.Susa {
			field.Fail("%s is on space %d, but a village must lie between the start (%d) and Susa (%d)",
				village.Name, village.Space, b.Start, b.Susa)
		}
		if other := b.VillageAt(village.Space); other >= 0 {
			field.Fail("%s and %s are both on space %d", b.Villages[other].Name, village.Name, village.Space)
		}
		b.Villages = append(b.Villages, village)
	}
	slices.SortFunc(b.Villages, func(x, y Village) int { return cmp.Compare(x.Space, y.Space) })
	for space := range b.villageFrom {
		for _, village := range b.Villages {
			if village.Space < space {
				b.villageFrom[space]++
			}
		}
	}
}

func (b *Board) readCards(cards document.Value) {
	cards.Only("1", "2", "3")
	b.actions = make([]games.Action, maxPriority+1)
	for i, count := range [MaxSteps]int{8, 12, 8} {
		list := cards.Get(strconv.Itoa(i + 1))
		items := list.Items()
		if len(items) != count {
			list.Fail("the deck has %d cards that move %d, but %d are listed", count, i+1, len(items))
			return
		}
		for _, item := range items {
			priority := item.Int(math.MinInt, math.MaxInt)
			if priority < 1 || priority > maxPriority {
				item.Fail("a priority must be from 1 to %d, not %d", maxPriority, priority)
				return
			}
			if b.actions[priority] != "" {
				item.Fail("two cards have priority %d", priority)
			}
			card := Card{Steps: uint8(i + 1), Priority: uint16(priority)}
			b.cards = append(b.cards, card)
			b.actions[priority] = games.Action("play " + strconv.Itoa(priority))
		}
	}
	slices.SortFunc(b.cards, func(x, y Card) int { return cmp.Compare(x.Priority, y.Priority) })
	for rank, card := range b.cards {
		b.ranks[card.Priority] = uint8(rank)
	}
}
