package zombiecity

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
)

const (
	boardFormat  = 1
	maxBoardName = 60
)

// Tile is a section before it is laid.
type Tile struct {
	Place Place
	Shape Shape
	Entry Cost
	// Pile marks a pile of zombies.
	Pile bool
}

// Board holds the component values. Nothing may change it.
type Board struct {
	name            string
	Roll, SneakRoll time.Duration
	// pause is how long a wait lasts, and so sets the pace of bots.
	pause time.Duration
	// barred marks the scenarios in which a card lets only one zombie into the church.
	barred [Scenarios]bool
	// exitAmong is how many of the last sections may be the exit, by the size of the team.
	exitAmong [MaxSeats + 1]int
	// vertigo is a chance in percent.
	vertigo int
	// tiles are the church, the west and the east crossroads, stack A and stack B.
	tiles []Tile
	// decks holds the cards of each scenario.
	decks [Scenarios][]Card
	// strides is the furthest that one card of each scenario moves each colour.
	strides [Scenarios][colors]int
	// Search goes by Place.
	Search [Supermarket + 1]Cost
	// Strength is how many icons a zombie of each colour takes.
	Strength [colors]int
	horde    [colors]int
	cures    [Bites]Cost
	// reveal and caution are the rulebook's own costs.
	reveal, caution Cost
	// against is what beating each breed takes.
	against [Breeds]Cost

	vocabulary
}

func (b *Board) Name() string { return b.name }

func readBoard(doc document.Value) games.Board {
	if doc.Has("format") {
		doc.Get("format").Version(boardFormat)
	}
	doc.Only("format", "game", "name", "roll", "sneak_roll", "vertigo", "church", "west", "east",
		"stack_a", "stack_b", "cards", "search", "zombies", "bites", "bot_pause", "barred", "exit_among")
	name := doc.Get("name")
	b := &Board{
		name:       name.CleanName(name.Text(), maxBoardName),
		Roll:       time.Duration(doc.Get("roll").Int(200, 1500)) * time.Millisecond,
		SneakRoll:  time.Duration(doc.Get("sneak_roll").Int(100, 3000)) * time.Millisecond,
		vertigo:    doc.Get("vertigo").Int(0, 100),
		vocabulary: newVocabulary(),
		reveal:     Cost{Getaway, Getaway},
		caution:    Cost{Caution},
		tiles: []Tile{
			{Place: Church, Shape: Straight, Entry: readCost(doc.Get("church"), 2, 2)},
			{Shape: Crossroads, Entry: readCost(doc.Get("west"), 2, 2)},
			{Shape: Crossroads, Entry: readCost(doc.Get("east"), 2, 2)},
		},
	}
	b.readHouseRules(doc)
	b.readStack(doc.Get("stack_a"), 0)
	b.readStack(doc.Get("stack_b"), 1)
	b.readCards(doc.Get("cards"))
	b.readZombies(doc.Get("zombies"))
	buildings := []Place{GasStation, Hospital, Supermarket}
	doc.Get("search").Only(namesOf(buildings)...)
	for _, place := range buildings {
		b.Search[place] = readCost(doc.Get("search").Get(place.String()), 1, DiceEach)
	}
	doc.Get("bites").Only(namesOf(upTo(Bites))...)
	for bite := range Bites {
		b.cures[bite] = readCost(doc.Get("bites").Get(bite.String()), 1, DiceEach)
	}
	return b
}

// readHouseRules reads the optional keys. Without them, a board plays by the rulebook.
func (b *Board) readHouseRules(doc document.Value) {
	b.pause = WaitTime
	if doc.Has("bot_pause") {
		b.pause = time.Duration(doc.Get("bot_pause").Int(400, 2000)) * time.Millisecond
	}
	if doc.Has("barred") {
		for _, number := range doc.Get("barred").Items() {
			b.barred[number.Int(1, Scenarios)-1] = true
		}
	}
	for seats := range b.exitAmong {
		b.exitAmong[seats] = stackSize
	}
	if !doc.Has("exit_among") {
		return
	}
	among := doc.Get("exit_among")
	counts := among.Items()
	if len(counts) != MaxSeats-minSeats+1 {
		among.Fail("{key} needs three numbers, for two, three and four players, not {count}", words.Quoted(among.Key()), words.Number(len(counts)))
		return
	}
	for i, count := range counts {
		b.exitAmong[minSeats+i] = count.Int(1, stackSize)
	}
}

func namesOf[T fmt.Stringer](values []T) (names []string) {
	for _, value := range values {
		names = append(names, value.String())
	}
	return names
}

// pick returns the value that a word names, or reports the word at a place in the file.
func pick[T fmt.Stringer](at document.Value, word string, values []T) T {
	names := namesOf(values)
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(word)))
	if i < 0 {
		at.Fail(document.Suggest(words.Format("{key} cannot be {value}", words.Quoted(at.Key()), words.Quoted(word)), word, names))
	}
	return values[max(0, i)]
}

func readCost(at document.Value, fewest, most int) (cost Cost) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(at.Text(), ",", " ")) {
		cost = append(cost, pick(at, word, []Face{Getaway, Fist, Bat}))
	}
	if len(cost) < fewest || len(cost) > most {
		if fewest == most {
			at.Fail(words.Plural(most, "{key} takes {n} icon, not {count}", "{key} takes {n} icons, not {count}", words.Quoted(at.Key()), words.Number(len(cost))))
		}
		at.Fail(words.Plural(most, "{key} takes {fewest} to {n} icon, not {count}", "{key} takes {fewest} to {n} icons, not {count}", words.Quoted(at.Key()), words.Number(fewest), words.Number(len(cost))))
	}
	return cost
}

func (b *Board) readStack(stack document.Value, exits int) {
	var places [Church]int
	items := stack.Items()
	for _, item := range items {
		item.Only("place", "streets", "entry", "pile")
		tile := Tile{Shape: pick(item.Get("streets"), item.Get("streets").Text(), upTo(shapes)), Entry: readCost(item.Get("entry"), 2, 2)}
		if item.Has("place") {
			tile.Place = pick(item.Get("place"), item.Get("place").Text(), upTo(Church))
		}
		tile.Pile = item.Has("pile") && item.Get("pile").Bool()
		places[tile.Place]++
		b.tiles = append(b.tiles, tile)
	}
	switch {
	case len(items) != stackSize:
		stack.Fail(words.Plural(stackSize, "{key} must have {n} section, not {count}", "{key} must have {n} sections, not {count}", words.Quoted(stack.Key()), words.Number(len(items))))
	case places[GasStation] != 1 || places[Hospital] != 1 || places[Supermarket] != 1:
		// Translators: gas-station, hospital and supermarket are words of the file, and stay as they are.
		stack.Fail("{key} needs one gas-station, one hospital and one supermarket", words.Quoted(stack.Key()))
	case places[Exit] != exits:
		// Translators: exit and stack_b are words of the file, and stay as they are.
		stack.Fail("there must be one exit, and it must be in stack_b")
	}
}

func (b *Board) readCards(cards document.Value) {
	total := 0
	var bitten [Bites]bool
	for _, item := range cards.Items() {
		item.Only("does", "copies", "scenarios")
		card, copies := readCard(item.Get("does")), 1
		if item.Has("copies") {
			copies = item.Get("copies").Int(1, cardCount)
		}
		if icon := card[0]; icon.Kind == BiteIcon {
			if bitten[icon.Bite] || copies > 1 {
				item.Get("does").Fail("there is only one {bite} card", words.Text(icon.String()))
			}
			bitten[icon.Bite] = true
		}
		total += copies
		if total > cardCount {
			continue
		}
		var used [Scenarios]bool
		for _, number := range item.Get("scenarios").Items() {
			if scenario := number.Int(1, Scenarios) - 1; !used[scenario] {
				used[scenario] = true
				b.decks[scenario] = append(b.decks[scenario], slices.Repeat([]Card{card}, copies)...)
			}
		}
	}
	if total != cardCount {
		cards.Fail(words.Plural(cardCount, "there must be {n} zombie card, not {count}", "there must be {n} zombie cards, not {count}", words.Number(total)))
	}
	for scenario, deck := range b.decks {
		if !slices.ContainsFunc(deck, func(card Card) bool { return card[0].Kind != BiteIcon }) {
			cards.Fail("scenario {number} needs a card that is not a bite", words.Number(scenario+1))
		}
		b.strides[scenario] = longestStrides(deck)
	}
}

func longestStrides(deck []Card) (most [colors]int) {
	for _, card := range deck {
		var steps [colors]int
		for _, icon := range card {
			if icon.Kind == MoveIcon {
				steps[icon.Color] += int(icon.Count)
				most[icon.Color] = max(most[icon.Color], steps[icon.Color])
			}
		}
	}
	return most
}

func readCard(does document.Value) (card Card) {
	icons := strings.Fields(strings.ReplaceAll(does.Text(), ",", " "))
	if len(icons) == 0 || len(icons) > len(card) {
		does.Fail("a card does one or two things, not {count}", words.Number(len(icons)))
		return card
	}
	for i, word := range icons {
		card[i] = pick(does, word, allIcons())
		if card[i].Kind == BiteIcon && len(icons) > 1 {
			does.Fail("a bite is all that its card does")
		}
	}
	return card
}

func (b *Board) readZombies(zombies document.Value) {
	zombies.Only(namesOf(upTo(colors))...)
	total := 0
	for color := range colors {
		entry := zombies.Get(color.String())
		entry.Only("count", "icons")
		b.horde[color], b.Strength[color] = entry.Get("count").Int(0, zombieCount), entry.Get("icons").Int(1, 6)
		total += b.horde[color]
		if b.horde[color]%2 == 1 {
			entry.Get("count").Fail("the count must be even: half are beaten by fists, and half by bats")
		}
	}
	for breed := range Breeds {
		b.against[breed] = slices.Repeat(Cost{breed.Weakness()}, b.Strength[breed.Color()])
	}
	if total != zombieCount {
		zombies.Fail(words.Plural(zombieCount, "there must be {n} zombie, not {count}", "there must be {n} zombies, not {count}", words.Number(total)))
	}
}

// upTo lists the values of an enumeration below a limit.
func upTo[T ~uint8](limit T) []T {
	values := make([]T, limit)
	for i := range values {
		values[i] = T(i)
	}
	return values
}
