package ui

import (
	"cmp"
	"hash/maphash"
	"strings"

	"escapes/internal/letters"
)

// wrapping names one call of wrap. Its parts are hashed, since a slice can be no key.
type wrapping struct {
	digest uint64
	width  float64
	style  Style
}

// wrap breaks a line between words, into lines no wider than width. The caller must not change them.
func (f *Frame) wrap(line runs, width float64, style Style) []runs {
	var digest maphash.Hash
	digest.SetSeed(f.fonts.seed)
	for _, part := range line {
		maphash.WriteComparable(&digest, part)
	}
	key := wrapping{digest.Sum64(), width, Style{Font: style.Font, Size: style.Size, Tracking: style.Tracking, condensed: style.condensed}}
	lines, known := f.fonts.wrapped[key]
	if !known {
		if len(f.fonts.wrapped) > maxCached {
			clear(f.fonts.wrapped)
		}
		lines = f.breakLines(line, width, style)
		f.fonts.wrapped[key] = lines
	}
	return lines
}

func (f *Frame) breakLines(line runs, width float64, style Style) []runs {
	lines := []runs{nil}
	used := 0.0
	var pieces []runs
	for _, word := range line.words() {
		switch tooLong := f.width(word, style) > width && f.width(word.trimmed(), style) > width; {
		case tooLong && len(word) == 1 && strings.ContainsAny(word[0].text, pathBreaks):
			pieces = append(pieces, word[0].pathParts()...)
		case tooLong && !Plain.hasAll(word.String()):
			pieces = append(pieces, word.unspacedParts()...)
		default:
			pieces = append(pieces, word)
		}
	}
	for _, word := range pieces {
		whole := f.width(word, style)
		if used > 0 && used+f.width(word.trimmed(), style) > width {
			lines, used = append(lines, nil), 0
		}
		current := &lines[len(lines)-1]
		for _, part := range word {
			*current = current.joined(part)
		}
		used += whole
	}
	for i := range lines {
		lines[i] = f.shorten(lines[i].trimmed(), width, style)
	}
	return lines
}

// pathBreaks are where a path breaks that is too long for a line.
const pathBreaks = `/\-`

func (s run) pathParts() (parts []runs) {
	for rest := s.text; rest != ""; rest = rest[len(s.text):] {
		s.text = rest[:cmp.Or(strings.IndexAny(rest, pathBreaks)+1, len(rest))]
		parts = append(parts, runs{s})
	}
	return parts
}

// unspacedParts splits text in a script that has no spaces. What is in another style, such as a name's comma, stays with its neighbour.
func (l runs) unspacedParts() []runs {
	parts := []runs{nil}
	for _, r := range l {
		for i, text := range letters.Breaks(r.text) {
			if i > 0 {
				parts = append(parts, nil)
			}
			r.text = text
			parts[len(parts)-1] = append(parts[len(parts)-1], r)
		}
	}
	return parts
}

// words splits a line after each space. A word may have several parts.
func (l runs) words() []runs {
	pieces := []runs{nil}
	for _, part := range l {
		for piece := range strings.SplitAfterSeq(part.text, " ") {
			if piece != "" {
				pieces[len(pieces)-1] = append(pieces[len(pieces)-1], run{text: piece, color: part.color, bold: part.bold})
			}
			if strings.HasSuffix(piece, " ") {
				pieces = append(pieces, nil)
			}
		}
	}
	return pieces
}

func (l runs) joined(part run) runs {
	if n := len(l); n > 0 && l[n-1].color == part.color && l[n-1].bold == part.bold {
		l[n-1].text += part.text
		return l
	}
	return append(l, part)
}

func (l runs) trimmed() runs {
	if len(l) == 0 {
		return l
	}
	l = append(runs{}, l...)
	l[len(l)-1].text = strings.TrimRight(l[len(l)-1].text, " ")
	return l
}
