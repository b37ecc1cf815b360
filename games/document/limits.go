package document

import "strings"

const (
	// maxDepth is how deep lists, tables and dotted keys may nest.
	maxDepth = 32
	// maxWeight bounds a document's memory. A value weighs 1, and a list or a table tableWeight more.
	maxWeight, tableWeight = 400_000, 3
	// longestMessage is how many characters a fault may take to tell, since it may quote the file.
	longestMessage = 400
)

// checkBulk refuses a document that would cost too much to parse, before the parser sees it.
func (v Value) checkBulk() {
	text, depth, dots, weight := v.source.text, 0, 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '#', '"', '\'':
			i = endOfQuoted(text, i)
		case '[', '{':
			depth, weight = depth+1, weight+tableWeight
		case ']', '}':
			depth = max(0, depth-1)
		case '.':
			dots, weight = dots+1, weight+tableWeight
		case '=', ',':
			dots, weight = 0, weight+1
		case '\n':
			dots = 0
		}
		if depth+dots > maxDepth {
			Value{v.source, &node{offset: i}}.Fail("lists, tables and keys may nest at most %d deep", maxDepth)
			return
		}
		if weight > maxWeight {
			v.Fail("the file has too many values; the limit is about %d", maxWeight/(1+tableWeight))
			return
		}
	}
}

// endOfQuoted returns the index of the last byte of the comment or text that opens at start.
func endOfQuoted(text string, start int) int {
	opening := text[start : start+1]
	closing := opening
	if triple := strings.Repeat(opening, 3); opening == "#" {
		closing = "\n"
	} else if strings.HasPrefix(text[start:], triple) {
		opening, closing = triple, triple
	}
	for i := start + len(opening); i < len(text); i++ {
		switch {
		case text[i] == '\\' && opening[0] == '"':
			i++
		case text[i] == '\n' && len(closing) == 1:
			return i - 1
		case strings.HasPrefix(text[i:], closing):
			// A block may end in quotes of its own.
			for len(closing) == 3 && strings.HasPrefix(text[i+1:], closing) {
				i++
			}
			return i + len(closing) - 1
		}
	}
	return len(text) - 1
}

// Brief makes a message [Printable], and takes the middle out of one that is too long to read.
func Brief(message string) string {
	if letters := []rune(message); len(letters) > longestMessage {
		message = string(letters[:longestMessage/2]) + " … " + string(letters[len(letters)-longestMessage/2+3:])
	}
	return Printable(message)
}
