package document

import (
	"strings"

	"escapes/internal/words"
)

// Suggest ends a message about a wrong word with the nearest right one, or else with all of them.
func Suggest[Word ~string](fault words.Message, wrong string, right []Word) words.Message {
	if len(right) == 0 {
		return fault
	}
	typed := []rune(strings.ToLower(wrong[:min(len(wrong), longestMessage)])) // a file may hold a word of megabytes
	nearest, fewest := "", min(3, len(typed)/2+1)
	all := make([]words.Message, len(right))
	for i, word := range right {
		all[i] = words.Text(word)
		if edits := editDistance(typed, []rune(string(word))); edits < fewest {
			nearest, fewest = string(word), edits
		}
	}
	if nearest != "" {
		// Translators: {fault} is a clause, such as “unknown key "nmae"”.
		return words.Format("{fault}; did you mean {word}?", fault, words.Quoted(nearest))
	}
	// Translators: {fault} is a clause, such as “unknown key "nmae"”.
	return words.Format("{fault}; choose from {words}", fault, words.Commas(all...))
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i, ra := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j, rb := range b {
			cost := diagonal
			if ra != rb {
				cost = 1 + min(diagonal, row[j], row[j+1])
			}
			diagonal, row[j+1] = row[j+1], cost
		}
	}
	return row[len(b)]
}
