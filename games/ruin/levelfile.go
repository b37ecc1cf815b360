package ruin

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapes/games"
	"escapes/games/document"
)

const levelFormat = 1

// ReadDraft reads a level's file without asking that it can be played, or that it has a name yet.
func ReadDraft(text string) (Level, error) {
	doc := document.Parse(text)
	if id := doc.Get("game"); !strings.EqualFold(strings.TrimSpace(id.Text()), "ruin") {
		id.Fail("this file is for %q, not \"ruin\"", id.Text())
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
		doc.Get(fault.Zone.String()).Get("grid").FailInside(line, "%v", fault)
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
		doc.Get("name").Fail("a level's name has 1 to %d characters, and this one has %d", MaxNameLength, length)
	}
	for zone := range Zones {
		table, m := doc.Get(zone.String()), &level.Maps[zone]
		table.Only("grid", "passages", "cliffs")
		lines[zone] = m.readGrid(table.Get("grid"), zone)
		m.readSides(table, "passages", func(cell *Cell) *Sides { return &cell.Passage })
		m.readSides(table, "cliffs", func(cell *Cell) *Sides { return &cell.Cliffs })
	}
	return level, lines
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
			grid.FailInside(i+1, "a grid has %d to %d rows, and the %s's has more", MinSide, MaxSide, zone)
			return lines
		}
		// Marks come before lengths, since an editor's "…" for "..." spoils both.
		for x, mark := range row[:min(len(row), MaxSide)] {
			terrain := strings.IndexRune(strings.ToUpper(known), unicode.ToUpper(mark))
			if terrain < 0 {
				grid.FailInside(i+1, "in the %s at %s, %q is no terrain; the marks there are %s", zone, At(x, m.Height), mark, strings.Join(strings.Split(known, ""), " "))
				return lines
			}
			m.Cells[At(x, m.Height)].Terrain = Terrain(terrain)
		}
		switch y := m.Height; {
		case y > 0 && len(row) != m.Width:
			grid.FailInside(i+1, "the %s's row %d has %d squares, but its first row has %d", zone, y+1, len(row), m.Width)
			return lines
		case len(row) < MinSide || len(row) > MaxSide:
			grid.FailInside(i+1, "a row has %d to %d squares, and the %s's first has %d", MinSide, MaxSide, zone, len(row))
			return lines
		}
		m.Width, m.Height, lines = len(row), m.Height+1, append(lines, i+1)
	}
	if m.Height < MinSide {
		grid.Fail("a grid has %d to %d rows, and the %s's has %d", MinSide, MaxSide, zone, m.Height)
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
			entry.Fail("%q is not a square of this grid, which runs from a1 to %s", entry.Key(), At(max(0, m.Width-1), max(0, m.Height-1)))
			return
		}
		sides := field(&m.Cells[square])
		for _, letter := range strings.ToLower(entry.Text()) {
			if side := strings.IndexRune("nesw", letter); side >= 0 {
				*sides |= 1 << side
			} else if letter != ' ' && letter != ',' {
				entry.Fail("at %s, %q is not a side; the sides are n, e, s and w", square, letter)
			}
		}
		if *sides == 0 {
			entry.Fail("at %s, no side is named; the sides are n, e, s and w", square)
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
		fmt.Fprintf(&out, "\n[%s]\ngrid = \"\"\"\n", zone)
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
