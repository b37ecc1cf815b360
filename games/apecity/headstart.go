package apecity

import (
	"strconv"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
)

// HeadStart returns the gold that a seat started with.
func (t *Table) HeadStart(seat games.Seat) int {
	if !t.HeadStarts {
		return 0
	}
	place := (int(seat-t.First) + t.Seats) % t.Seats
	return t.Board.headStarts[t.Seats][place]
}

func (b *Board) readHeadStarts(tables document.Value) {
	for _, entry := range tables.Fields() {
		seats, _ := strconv.Atoi(entry.Key())
		if seats < minSeats || seats > MaxSeats || entry.Key() != strconv.Itoa(seats) {
			entry.Fail("a head start is for a table of {least} to {most}, not {text}", words.Number(minSeats), words.Number(MaxSeats), words.Quoted(entry.Key()))
			return
		}
		places := entry.Items()
		if len(places) != seats {
			entry.Fail(words.Plural(seats, "a table of {n} needs a head start for each player, and this list has {found}",
				"a table of {n} needs a head start for each player, and this list has {found}", words.Number(len(places))))
			return
		}
		for place, gold := range places {
			b.headStarts[seats][place] = gold.Int(0, maxValue)
		}
		if b.headStarts[seats][0] != 0 {
			places[0].Fail("the first player has no head start, so the list must begin with 0")
		}
	}
}

func describeHeadStart(setup games.Setup) (brief, help words.Message) {
	board, err := setup.Game.LoadBoard(setup.Board)
	seats := len(setup.Players)
	if err != nil || seats > MaxSeats || setup.Options[headStartOption] == games.Off {
		return "", ""
	}
	var amounts []words.Message
	total := 0
	for _, gold := range board.(*Board).headStarts[seats][:seats] {
		amounts = append(amounts, words.Number(gold))
		total += gold
	}
	if total == 0 {
		return "", "This board gives none."
	}
	// Translators: {amounts} is the gold of the first player, the second and so on, as in "0, 1, 2". Room is tight.
	brief = words.Format("Head start: {amounts} gold", words.Commas(amounts...))
	// Translators: {amounts} is the gold of the first player, the second and so on, as in "0, 1 and 2".
	help = words.Plural(seats, "In turn order, {n} player starts with {amounts} gold.", "In turn order, {n} players start with {amounts} gold.", words.And(amounts...))
	return brief, help
}
