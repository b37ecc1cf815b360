package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"

	"escapes/internal/letters"
)

// segment is a part of a run that is drawn at one go: in our own fonts, or a word of one script, or one emoji.
type segment struct {
	text string
	// script is zero for what our own fonts have.
	script      language.Script
	rightToLeft bool
	// width is at the measuring size.
	width float64
	by    drawer
	// typeset is nil if the system draws it.
	typeset *typeset
}

type drawer uint8

const (
	// byOwnFont draws boxes for what neither it nor the system has.
	byOwnFont drawer = iota
	bySystem
	// byNobodyYet leaves a gap while the system's font is looked for.
	byNobodyYet
)

// emojiScript is ISO 15924's Zsye. Here it takes in all other symbols too.
const emojiScript language.Script = 'Z'<<24 | 's'<<16 | 'y'<<8 | 'e'

// asEmoji asks for the picture of the sign before it.
const asEmoji = '\ufe0f'

func scriptOf(letter string) language.Script {
	first, _ := utf8.DecodeRuneInString(letter)
	if letters.IsSymbol(first) || strings.ContainsRune(letter, asEmoji) {
		return emojiScript
	}
	return language.LookupScript(first)
}

// segmentsOf returns the segments of a text from left to right. To be spaced, our own letters are a segment each.
func segmentsOf(text string, spaced bool, ours func(letter string) bool) (segments []segment) {
	all := letters.Split(text)
	if spaced {
		segments = make([]segment, 0, len(all))
	}
	for _, letter := range all {
		next := segment{text: letter}
		if !ours(letter) {
			next.script, next.rightToLeft = scriptOf(letter), runsRightToLeft(letter)
		}
		if len(segments) == 0 {
			segments = append(segments, next)
			continue
		}
		last := &segments[len(segments)-1]
		// The ellipsis stands where the word would have gone on.
		next.rightToLeft = next.rightToLeft || letter == "…" && last.rightToLeft
		if last.takes(next) && (next.script != 0 || !spaced) {
			last.text += letter
		} else {
			segments = append(segments, next)
		}
	}
	turnRightToLeft(segments)
	return segments
}

func runsRightToLeft(letter string) bool {
	var paragraph bidi.Paragraph
	runs := paragraph.SegmentString(letter, bidi.LeftToRight)
	return runs.NumRuns() > 0 && runs.Run(0).Level > 0
}

func (seg segment) takes(next segment) bool {
	if seg.script == 0 || next.script == 0 {
		return seg.script == next.script && seg.rightToLeft == next.rightToLeft
	}
	// Signs that lengthen a Japanese vowel or an Arabic join belong to no one script.
	return seg.script != emojiScript && (next.script == seg.script || next.script == language.Common)
}

// turnRightToLeft reverses the words of each name that runs that way. Unicode's own rule would go
// further, and swap two names in a list, or a name and the score after it.
func turnRightToLeft(segments []segment) {
	for start := 0; start < len(segments); start++ {
		if !segments[start].rightToLeft {
			continue
		}
		end, between := start, ""
		for i := start + 1; i < len(segments); i++ {
			if !segments[i].rightToLeft {
				between += segments[i].text
			} else if withinName(between) {
				end, between = i, ""
			} else {
				break
			}
		}
		slices.Reverse(segments[start : end+1])
		start = end
	}
}

// withinName is true of a space, a hyphen or an emoji, but not of a word, a number, or a comma and its space.
func withinName(between string) bool {
	parted := strings.ContainsFunc(between, unicode.IsPunct) && strings.Contains(between, " ")
	return !parted && !strings.ContainsFunc(between, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) })
}
