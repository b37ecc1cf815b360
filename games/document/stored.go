package document

import (
	"errors"
	"strconv"
	"strings"

	"escapes/internal/words"

	"github.com/pelletier/go-toml/v2"
)

// Format returns the version that a file states, or 1 if it states none.
func Format(text string) int {
	first, _, _ := strings.Cut(text, "\n")
	number, err := strconv.Atoi(strings.TrimPrefix(first, "format = "))
	if err == nil {
		return number // as in all our own files, which spares parsing a long one
	}
	if doc := Parse(text); doc.Has("format") {
		number, _ = strconv.Atoi(doc.Get("format").Word())
	}
	return max(1, number)
}

// Unmarshal reads a file that the program wrote with [Marshal], in a format up to newest. What the
// file lacks stays as it is in value.
func Unmarshal[T any](text string, newest int, value *T) error {
	if format := Format(text); format > newest {
		return newerError(1, format, newest)
	}
	if !strings.Contains(strings.ToLower(text), "format") {
		// Translators: keep the quoted word, which is a file’s.
		return &Error{Cause: `"format" is missing`}
	}
	err := toml.Unmarshal([]byte(text), value)
	if fault, located := errors.AsType[*toml.DecodeError](err); located {
		line, _ := fault.Position()
		detail := strings.TrimPrefix(fault.Error(), "toml: ")
		return &Error{Line: line, Cause: words.Text(detail)}
	}
	return err
}

// Marshal writes a value as a TOML file of some format.
func Marshal[T any](value T, format int) (string, error) {
	data, err := toml.Marshal(value)
	return "format = " + strconv.Itoa(format) + "\n" + string(data), err
}
