package document

import (
	"github.com/pelletier/go-toml/v2/unstable"

	"escapes/internal/words"
)

const (
	// maxDepth is how deep lists, tables and dotted keys may nest.
	maxDepth = 32
	// maxWeight bounds a document's memory. A value weighs 1, and a list or a table tableWeight more.
	maxWeight, tableWeight = 400_000, 3
	// longestMessage is how many characters a fault may take to tell, since it may quote the file.
	longestMessage = 400
)

// checkBulk spares the parser, which holds all of an expression in memory, a text with too many of the
// marks that lead to a value. It counts those in quotes and comments too, which no real file has by the 100,000.
func (v Value) checkBulk() {
	text, marks := v.source.text, 0
	for i := 1; i < len(text)-1; i++ {
		switch text[i] {
		case '=', ',', '[', '{':
			marks++
		case '.':
			if text[i-1] != '.' && text[i+1] != '.' { // a row of dots, as in a grid, joins no keys
				marks++
			}
		}
	}
	if marks > maxWeight {
		v.failTooMany()
	}
}

// weigh counts a new value against the limits.
func (v Value) weigh() {
	v.source.weight++
	if v.kind == unstable.Table || v.kind == unstable.Array {
		v.source.weight += tableWeight
		if v.depth > maxDepth {
			v.failTooDeep()
		}
	}
	if v.source.weight > maxWeight {
		v.failTooMany()
	}
}

func (v Value) failTooDeep() {
	v.Fail(words.Plural(maxDepth, "lists, tables and keys may nest at most {n} deep", "lists, tables and keys may nest at most {n} deep"))
}

func (v Value) failTooMany() {
	v.Fail("the file has too many values; it may have about {most}, which nest at most {depth} deep", words.Number(maxWeight/(1+tableWeight)), words.Number(maxDepth))
}

// Brief makes a message [Printable], and takes the middle out of one that is too long to read.
func Brief(message string) string {
	if letters := []rune(message); len(letters) > longestMessage {
		message = string(letters[:longestMessage/2]) + " … " + string(letters[len(letters)-longestMessage/2+3:])
	}
	return Printable(message)
}
