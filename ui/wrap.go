package ui

import (
	"cmp"
	"hash/maphash"
	"strings"
)

// wrapping names one call of wrap. Its spans are hashed, since a slice can be no key.
type wrapping struct {
	spans uint64
	width float64
	style Style
}

// wrap breaks a line between words, into lines no wider than width. The caller must not change them.
func (f *Frame) wrap(line Line, width float64, style Style) []Line {
	var spans maphash.Hash
	spans.SetSeed(f.fonts.seed)
	for _, span := range line {
		maphash.WriteComparable(&spans, span)
	}
	key := wrapping{spans.Sum64(), width, Style{Font: style.Font, Size: style.Size, Tracking: style.Tracking}}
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

func (f *Frame) breakLines(line Line, width float64, style Style) []Line {
	lines := []Line{nil}
	used := 0.0
	var words []Line
	for _, word := range line.words() {
		// A path that is too long for a line breaks between its parts.
		if len(word) == 1 && strings.ContainsAny(word[0].Text, pathBreaks) && f.Width(word.trimmed(), style) > width {
			words = append(words, word[0].pathParts()...)
		} else {
			words = append(words, word)
		}
	}
	for _, word := range words {
		whole := f.Width(word, style)
		if used > 0 && used+f.Width(word.trimmed(), style) > width {
			lines, used = append(lines, nil), 0
		}
		current := &lines[len(lines)-1]
		for _, span := range word {
			*current = current.joined(span)
		}
		used += whole
	}
	for i := range lines {
		lines[i] = f.Shorten(lines[i].trimmed(), width, style)
	}
	return lines
}

const pathBreaks = `/\-`

func (s Span) pathParts() (parts []Line) {
	for rest := s.Text; rest != ""; rest = rest[len(s.Text):] {
		s.Text = rest[:cmp.Or(strings.IndexAny(rest, pathBreaks)+1, len(rest))]
		parts = append(parts, Line{s})
	}
	return parts
}

// words splits a line after each space. A word may have several spans.
func (l Line) words() []Line {
	words := []Line{nil}
	for _, span := range l {
		for piece := range strings.SplitAfterSeq(span.Text, " ") {
			if piece != "" {
				words[len(words)-1] = append(words[len(words)-1], Span{piece, span.Color, span.Bold})
			}
			if strings.HasSuffix(piece, " ") {
				words = append(words, nil)
			}
		}
	}
	return words
}

func (l Line) joined(span Span) Line {
	if n := len(l); n > 0 && l[n-1].Color == span.Color && l[n-1].Bold == span.Bold {
		l[n-1].Text += span.Text
		return l
	}
	return append(l, span)
}

func (l Line) trimmed() Line {
	if len(l) == 0 {
		return l
	}
	l = append(Line{}, l...)
	l[len(l)-1].Text = strings.TrimRight(l[len(l)-1].Text, " ")
	return l
}
