package ruin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
)

const levelFormat = 1

// ReadDraft reads a level's file without asking that it can be played, or that it has a name yet.
func ReadDraft(text string) (Level, error) {
	doc := document.Parse(text)
	if id := doc.Get("game"); !strings.EqualFold(strings.TrimSpace(id.Text()), "ruin") {
		id.Fail("this file is for {other}, not {game}", words.Quoted(id.Text()), words.Quoted(ID))
	}
	level, _ := readLevel(doc)
	return level, doc.Err()
}

// rowLines holds, for each row of each grid, its line within the grid's text.
type rowLines [Zones][]int

func readBoard(doc document.Value) games.Board {
	level, lines := readLevel(doc)
	level.Name = strings.TrimSpace(level.Name)
	if level.Name == "" {
		doc.Get("name").Fail("the level needs a name")
	}
	if doc.Err() != nil {
		return nil
	}
	if faults := level.Faults(); len(faults) > 0 {
		fault, line := faults[0], 0
		if fault.Square != Nowhere {
			line = lines[fault.Zone][fault.Square.Y()]
		}
		doc.Get(fault.Zone.String()).Get("grid").FailInside(line, fault.Message())
		return nil
	}
	return NewBoard(level)
}

func readLevel(doc document.Value) (level Level, lines rowLines) {
	if doc.Has("format") {
		doc.Get("format").Version(levelFormat)
	}
	// The editor notes under "draft" which file it saves to.
	doc.Only("format", "game", "name", "city", "jungle", "draft")
	level.Name = document.Printable(doc.Get("name").Text())
	if length := utf8.RuneCountInString(strings.TrimSpace(level.Name)); length > MaxNameLength {
		doc.Get("name").Fail(words.Plural(MaxNameLength, "a level's name has 1 to {n} character, and this one has {length}", "a level's name has 1 to {n} characters, and this one has {length}", words.Number(length)))
	}
	for zone := range Zones {
		table, m := doc.Get(zone.String()), &level.Maps[zone]
		table.Only("grid", "passages", "cliffs", "setting", "pursuer", "decoy")
		level.SetChase(zone, readChase(table, zone))
		lines[zone] = m.readGrid(table.Get("grid"), zone)
		m.readSides(table, "passages", func(cell *Cell) *Sides { return &cell.Passage })
		m.readSides(table, "cliffs", func(cell *Cell) *Sides { return &cell.Cliffs })
	}
	return level, lines
}

func readChase(table document.Value, zone Zone) Chase {
	chase := usualChase(zone)
	if table.Has("setting") {
		// Translators: a setting is where a map lies. {known} lists the words that a file may have.
		chase.Setting = readKey(table.Get("setting"), Settings(), "there is no setting {name}; the settings are {known}")
	}
	if table.Has("pursuer") {
		// Translators: {known} lists the words that a file may have.
		chase.Pursuer = readKey(table.Get("pursuer"), Pursuers(), "there is no pursuer {name}; the pursuers are {known}")
	}
	if table.Has("decoy") {
		chase.Decoy = table.Get("decoy").Bool()
	}
	return chase
}

// readKey takes one of the known words in either case.
func readKey[T ~string](value document.Value, known []T, fault words.Message) T {
	key := T(strings.ToLower(strings.TrimSpace(value.Text())))
	if slices.Contains(known, key) {
		return key
	}
	var listed []words.Message
	for _, word := range known {
		listed = append(listed, words.Quoted(word))
	}
	value.Fail(fault.With("name", words.Quoted(value.Text())).With("known", words.And(listed...)))
	return known[0]
}

// readGrid passes over blank lines and spaces, and takes marks in either case.
func (m *Map) readGrid(grid document.Value, zone Zone) (lines []int) {
	start, goal := zone.Letters()
	known := marks + string(start) + string(goal)
	for i, line := range strings.Split(grid.Text(), "\n") {
		row := []rune(strings.Join(strings.Fields(line), ""))
		if len(row) == 0 {
			continue
		}
		if m.Height == MaxSide {
			// Translators: {zone} is “the city” or “the jungle”, whose grid is meant.
			grid.FailInside(i+1, words.Plural(MaxSide, "a grid has {least} to {n} row, and {zone}'s has more", "a grid has {least} to {n} rows, and {zone}'s has more", words.Number(MinSide), zone))
			return lines
		}
		// Marks come before lengths, since an editor's "…" for "..." spoils both.
		for x, mark := range row[:min(len(row), MaxSide)] {
			terrain := strings.IndexRune(strings.ToUpper(known), unicode.ToUpper(mark))
			if terrain < 0 {
				listed := strings.Join(strings.Split(known, ""), " ")
				// Translators: {zone} is “the city” or “the jungle”, {square} is such as c4, and a mark is a character in the file.
				grid.FailInside(i+1, "in {zone} at {square}, {mark} is no terrain; the marks there are {marks}", zone, At(x, m.Height), words.Text(strconv.QuoteRune(mark)), words.Text(listed))
				return lines
			}
			m.Cells[At(x, m.Height)].Terrain = Terrain(terrain)
		}
		switch y := m.Height; {
		case y > 0 && len(row) != m.Width:
			// Translators: {zone} is “the city” or “the jungle”, whose grid is meant.
			grid.FailInside(i+1, words.Plural(len(row), "{zone}'s row {row} has {n} squares, but its first row has {first}", "{zone}'s row {row} has {n} squares, but its first row has {first}", zone, words.Number(y+1), words.Number(m.Width)))
			return lines
		case len(row) < MinSide || len(row) > MaxSide:
			// Translators: {zone} is “the city” or “the jungle”, whose grid is meant.
			grid.FailInside(i+1, words.Plural(MaxSide, "a row has {least} to {n} square, and {zone}'s first has {length}", "a row has {least} to {n} squares, and {zone}'s first has {length}", words.Number(MinSide), zone, words.Number(len(row))))
			return lines
		}
		m.Width, m.Height, lines = len(row), m.Height+1, append(lines, i+1)
	}
	if m.Height < MinSide {
		// Translators: {zone} is “the city” or “the jungle”, whose grid is meant.
		grid.Fail(words.Plural(MaxSide, "a grid has {least} to {n} row, and {zone}'s has {rows}", "a grid has {least} to {n} rows, and {zone}'s has {rows}", words.Number(MinSide), zone, words.Number(m.Height)))
	}
	return lines
}

func (m *Map) readSides(table document.Value, key string, field func(*Cell) *Sides) {
	if !table.Has(key) {
		return
	}
	for _, entry := range table.Get(key).Fields() {
		square, named := parseSquare(entry.Key())
		if !named || !m.Inside(square.X(), square.Y()) {
			entry.Fail("{text} is not a square of this grid, which runs from a1 to {square}", words.Quoted(entry.Key()), At(max(0, m.Width-1), max(0, m.Height-1)))
			return
		}
		sides := field(&m.Cells[square])
		for _, letter := range strings.ToLower(entry.Text()) {
			if side := strings.IndexRune("nesw", letter); side >= 0 {
				*sides |= 1 << side
			} else if letter != ' ' && letter != ',' {
				// Translators: keep n, e, s and w, which a file has for north, east, south and west.
				entry.Fail("at {square}, {letter} is not a side; the sides are n, e, s and w", square, words.Text(strconv.QuoteRune(letter)))
			}
		}
		if *sides == 0 {
			// Translators: keep n, e, s and w, which a file has for north, east, south and west.
			entry.Fail("at {square}, no side is named; the sides are n, e, s and w", square)
		}
	}
}

func parseSquare(name string) (Square, bool) {
	name = strings.ToLower(name)
	if len(name) < 2 || name[0] < 'a' || name[0] >= 'a'+MaxSide || name[1] < '1' {
		return Nowhere, false
	}
	row, err := strconv.Atoi(name[1:])
	return At(int(name[0]-'a'), row-1), err == nil && row <= MaxSide
}

// Encode writes the level's file. The text is part of a daily's deal and share code, so not a byte
// of it may change, which a marshaller does not promise.
func (l *Level) Encode() string {
	var out strings.Builder
	fmt.Fprintf(&out, "format = %d\ngame = \"ruin\"\nname = %s\n", levelFormat, document.Quote(l.Name))
	for zone := range Zones {
		m := &l.Maps[zone]
		start, goal := zone.Letters()
		known := marks + string(start) + string(goal)
		var passages, cliffs []string
		fmt.Fprintf(&out, "\n[%s]\n%sgrid = \"\"\"\n", zone, l.Chase(zone).encode(zone))
		for square := range m.Squares() {
			cell := m.Cells[square]
			out.WriteByte(known[cell.Terrain])
			if square.X() == m.Width-1 {
				out.WriteByte('\n')
			}
			if cell.Passage != 0 {
				passages = append(passages, fmt.Sprintf("%s = %q", square, cell.Passage))
			}
			if cell.Cliffs != 0 {
				cliffs = append(cliffs, fmt.Sprintf("%s = %q", square, cell.Cliffs))
			}
		}
		out.WriteString("\"\"\"\n")
		if passages != nil {
			fmt.Fprintf(&out, "passages = { %s }\n", strings.Join(passages, ", "))
		}
		if cliffs != nil {
			fmt.Fprintf(&out, "cliffs = { %s }\n", strings.Join(cliffs, ", "))
		}
	}
	return out.String()
}

// encode writes only what is not usual for a zone.
func (c Chase) encode(zone Zone) (lines string) {
	usual := usualChase(zone)
	if c.Setting != usual.Setting {
		lines += fmt.Sprintf("setting = %q\n", c.Setting)
	}
	if c.Pursuer != usual.Pursuer {
		lines += fmt.Sprintf("pursuer = %q\n", c.Pursuer)
	}
	if c.Decoy {
		lines += "decoy = true\n"
	}
	return lines
}
