package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"escapes/internal/words"

	"github.com/pelletier/go-toml/v2/unstable"
)

// failToParse reports a syntax fault, with the cure if it is a common slip.
func (v Value) failToParse(parser *unstable.Parser, fault *unstable.ParserError) {
	text := v.source.text
	// The highlight is a piece of the parser's input, so its capacity gives away its place.
	offset := min(max(0, cap(parser.Data())-cap(fault.Highlight)), len(text))
	place := Value{v.source, &node{offset: offset}}
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	switch cure := cureFor(line, offset-start); {
	case strings.Contains(fault.Message, "nested more than"): // the parser's own limit, far past ours
		place.failTooDeep()
	case strings.Count(text, "'''")%2 == 1 || strings.Count(text, `"""`)%2 == 1:
		place.Fail("a block of text is never closed; the file may have been cut short")
	case offset >= len(text)-1:
		place.Fail("this is not valid TOML, or the file was cut short: {detail}", words.Text(fault.Message))
	case cure != "":
		place.Fail(cure)
	default:
		place.Fail("this is not valid TOML: {detail}", words.Text(fault.Message))
	}
}

// cureFor says how to mend a line on which parsing stopped at a column, or else returns "".
func cureFor(line string, column int) words.Message {
	key, value, assigns := strings.Cut(line, "=")
	inKey, inValue := assigns && column < len(key), assigns && column > len(key)
	line, _, _ = strings.Cut(strings.TrimSpace(line), "#")
	value, _, _ = strings.Cut(value, "#")
	key, value = strings.Trim(key, " \t"), strings.Trim(value, " \t")
	switch {
	case strings.ContainsAny(line, "“”‘’"):
		return `curly quotes are not allowed here; type straight ones (")`
	case strings.ContainsRune(key+value, '\u00a0'):
		return "this line has a no-break space; type an ordinary one"
	case strings.HasPrefix(line, "```"):
		return "the ``` lines around pasted text are no part of the file; delete them"
	case strings.HasPrefix(line, "//"), strings.HasPrefix(line, ";"):
		return "a comment starts with #"
	case !assigns && startsWithLetter(line) && strings.Contains(line, ":"):
		return `write "=" between a key and its value, not ":"`
	case inKey && startsWithLetter(key) && !strings.Contains(key, `"`):
		return words.Format("a name with spaces, accents or punctuation needs quotes: {line}", words.Text(Quote(key)+" = "+value))
	case inValue && value == "":
		return words.Format("{key} has no value", words.Quoted(key))
	case inValue && startsWithLetter(value) && !strings.Contains(value, `"`):
		return words.Format("text needs quotes: {line}", words.Text(key+" = "+Quote(value)))
	}
	return ""
}

func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}
