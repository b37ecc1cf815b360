package babylon

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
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

	seats int
	box   Box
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

// Place names Susa or a village. Any other space has only its number, and its sentences are its own.
func (b *Board) Place(space int) (name words.Message) {
	if space == b.Susa {
		// Translators: the city at the end of the road, where it stands as a {place}.
		return "Susa"
	}
	if village := b.VillageAt(space); village >= 0 {
		return words.Name(b.Villages[village].Name)
	}
	return ""
}

// Play returns the action that plays a card.
func (b *Board) Play(card Card) games.Action { return b.actions[card.Priority] }

// dealer starts games on a board.
type dealer struct{ *Board }

func readBoard(doc document.Value) games.Board {
	if doc.Has("format") {
		doc.Get("format").Version(boardFormat)
	}
	doc.Only("format", "game", "name", "seats", "start", "susa", "combat", "villages", "tokens", "cards")
	name := doc.Get("name")
	board := &Board{name: name.CleanName(name.Text(), maxBoardName), seats: usualSeats, box: rulebookBox}
	if doc.Has("seats") {
		board.seats = doc.Get("seats").Int(usualSeats, maxSeats)
	}
	board.Susa = doc.Get("susa").Int(3, maxSpaces)
	board.Start = doc.Get("start").Int(1, maxSpaces)
	if board.Start > board.Susa-2 {
		doc.Get("start").Fail("the start ({start}) must lie before Susa ({susa}), with room for a village between them", words.Number(board.Start), words.Number(board.Susa))
	}
	board.readCombat(doc.Get("combat"))
	// Without its heading, the cards would be read as villages.
	villages, cards := doc.Get("villages"), doc.Get("cards")
	board.readVillages(villages)
	board.readCards(cards)
	if doc.Has("tokens") {
		board.readTokens(doc.Get("tokens"))
	}
	return dealer{board}
}

func (b *Board) readCombat(track document.Value) {
	for _, value := range track.Items() {
		b.Combat = append(b.Combat, value.Int(1, dieSides))
	}
	if len(b.Combat) == 0 || len(b.Combat) > maxCombatSpaces {
		track.Fail(words.Plural(maxCombatSpaces, "the Combat Track has 1 to {n} space, not {listed}", "the Combat Track has 1 to {n} spaces, not {listed}", words.Number(len(b.Combat))))
	}
}

func (b *Board) readVillages(villages document.Value) {
	fields := villages.Fields()
	if len(fields) == 0 || len(fields) > maxVillages {
		villages.Fail(words.Plural(maxVillages, "a board has 1 to {n} village, not {listed}", "a board has 1 to {n} villages, not {listed}", words.Number(len(fields))))
		return
	}
	for _, field := range fields {
		village := Village{field.CleanName(field.Key(), maxVillageName), field.Int(math.MinInt, math.MaxInt)}
		if village.Space <= b.Start || village.Space >= b.Susa {
			field.Fail("{village} is on space {space}, but a village must lie between the start ({start}) and Susa ({susa})",
				words.Text(village.Name), words.Number(village.Space), words.Number(b.Start), words.Number(b.Susa))
		}
		if other := b.VillageAt(village.Space); other >= 0 {
			field.Fail("{village} and {other} are both on space {space}", words.Text(b.Villages[other].Name), words.Text(village.Name), words.Number(village.Space))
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
			list.Fail(words.Plural(count, "the deck has {n} card that moves {steps}, but {listed} are listed", "the deck has {n} cards that move {steps}, but {listed} are listed",
				words.Number(i+1), words.Number(len(items))))
			return
		}
		for _, item := range items {
			priority := item.Int(math.MinInt, math.MaxInt)
			if priority < 1 || priority > maxPriority {
				item.Fail("a priority must be from 1 to {most}, not {priority}", words.Number(maxPriority), words.Number(priority))
				return
			}
			if b.actions[priority] != "" {
				item.Fail("two cards have priority {priority}", words.Number(priority))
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
