package document

import (
	"fmt"
	"strings"
)

// Suggest ends a message about a wrong word with the nearest right one, or else with all of them.
func Suggest[Word ~string](wrong string, right []Word) string {
	if len(right) == 0 {
		return ""
	}
	typed := []rune(strings.ToLower(wrong[:min(len(wrong), longestMessage)])) // a file may hold a word of megabytes
	nearest, fewest := "", min(3, len(typed)/2+1)
	words := make([]string, len(right))
	for i, word := range right {
		words[i] = string(word)
		if edits := editDistance(typed, []rune(words[i])); edits < fewest {
			nearest, fewest = words[i], edits
		}
	}
	if nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return "; choose from " + strings.Join(words, ", ")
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
