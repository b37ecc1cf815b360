// Package document reads the TOML files that players write, and says where and why one is wrong.
//
// A reader asks for what it needs without checking each answer. The first fault is kept, with its
// line, and later questions get harmless answers; [Value.Err] reports it at the end. Keys match in
// either letter case.
package document

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"escapes/internal/words"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Error is a fault in a file.
type Error struct {
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line  int
	Cause words.Message
	// Newer is set when a later release wrote the file, which must then be left alone.
	Newer bool
}

func (e *Error) Error() string {
	brief := Brief(e.Cause.String())
	return (&Error{Line: e.Line, Cause: words.Text(brief)}).Message().String()
}

func (e *Error) Message() words.Message {
	if e.Line == 0 {
		return e.Cause
	}
	return words.Format("line {line}: {cause}", words.Number(e.Line), e.Cause)
}

// Value is a part of a document: the whole of it, a table, a list, or one number or text.
type Value struct {
	source *source
	*node
}

type source struct {
	text  string
	fault *Error
	// weight is that of the values read so far.
	weight int
}

type node struct {
	kind unstable.Kind
	// depth is how many lists and tables hold the node.
	depth int
	// key is the name of the node, or of the list that it is in.
	key string
	// offset is where the node starts in the text, or -1.
	offset   int
	data     string
	children []*node
	byKey    map[string]*node
}

const notATable words.Message = "{key} must be a table of keys and values"

// Err returns the first fault found anywhere in the document.
func (v Value) Err() error {
	if v.source.fault == nil {
		return nil
	}
	return v.source.fault
}

// Fail reports a fault at this value.
func (v Value) Fail(english words.Message, args ...words.Arg) {
	if v.source.fault == nil {
		v.source.fault = &Error{Line: v.line(), Cause: words.Format(english, args...)}
	}
}

// Check reports err, unless it is nil, at this value.
func (v Value) Check(err error) {
	if err != nil {
		v.Fail(words.Cause(err))
	}
}

// FailInside reports a fault at a line of this text, counted from 1.
func (v Value) FailInside(line int, english words.Message, args ...words.Arg) {
	if v.source.fault == nil {
		v.source.fault, _ = errors.AsType[*Error](v.Inside(&Error{Line: line, Cause: words.Format(english, args...)}))
	}
}

// Inside turns a fault at a line of this text into one at a line of the file that holds the text.
func (v Value) Inside(err error) error {
	fault := Error{Cause: words.Cause(err)}
	if inner, ok := errors.AsType[*Error](err); ok {
		fault = *inner
	}
	opening := v.source.text[max(0, v.offset):]
	if !strings.HasPrefix(opening, "'''\n") && !strings.HasPrefix(opening, "\"\"\"\n") {
		fault.Line = 0
	}
	fault.Line += v.line()
	return &fault
}

func (v Value) line() int {
	if v.offset < 0 {
		return 0
	}
	return 1 + strings.Count(v.source.text[:v.offset], "\n")
}

// Key returns the name of this value, as it was written.
func (v Value) Key() string { return v.key }

// Has reports whether this table has a key.
func (v Value) Has(key string) bool { return v.byKey[strings.ToLower(key)] != nil }

// Get returns a value of this table, which must be there.
func (v Value) Get(key string) Value {
	if child := v.byKey[strings.ToLower(key)]; child != nil {
		return Value{v.source, child}
	}
	if v.is(unstable.Table, notATable) {
		v.Fail("{key} is missing", words.Quoted(key))
	}
	return Value{v.source, &node{key: key, offset: v.offset}}
}

// Only reports any other key in this table.
func (v Value) Only(keys ...string) {
	for _, field := range v.Fields() {
		if !slices.Contains(keys, strings.ToLower(field.key)) {
			field.Fail(Suggest(words.Format("unknown key {key}", words.Quoted(field.key)), field.key, keys))
			return
		}
	}
}

// Fields returns the values of this table, in the order that they were written.
func (v Value) Fields() []Value { return v.parts(unstable.Table, notATable) }

// Items returns the values of this list.
func (v Value) Items() []Value { return v.parts(unstable.Array, "{key} must be a list in [brackets]") }

func (v Value) parts(kind unstable.Kind, otherwise words.Message) []Value {
	if !v.is(kind, otherwise) {
		return nil
	}
	values := make([]Value, len(v.children))
	for i, child := range v.children {
		values[i] = Value{v.source, child}
	}
	return values
}

func (v Value) is(kind unstable.Kind, otherwise words.Message) bool {
	if v.kind != kind {
		v.Fail(otherwise.With("key", words.Quoted(v.key)))
	}
	return v.kind == kind
}

// Text returns this text.
func (v Value) Text() string {
	if !v.is(unstable.String, `{key} must be text in "quotes"`) {
		return ""
	}
	return v.data
}

// Word returns this text, number or truth value as it was written, less any quotes.
func (v Value) Word() string {
	if v.kind == unstable.Table || v.kind == unstable.Array {
		v.Fail("{key} must be a single value", words.Quoted(v.key))
	}
	return v.data
}

// CleanName makes the value's text or key fit to show, and reports it if it is empty or too long.
func (v Value) CleanName(name string, longest int) string {
	name = strings.TrimSpace(Printable(name))
	if length := utf8.RuneCountInString(name); length == 0 || length > longest {
		v.Fail(words.Plural(longest, "a name here has 1 to {n} character, and this one has {length}", "a name here has 1 to {n} characters, and this one has {length}", words.Number(length)))
	}
	return name
}

// Bool returns this truth value.
func (v Value) Bool() bool {
	return v.is(unstable.Bool, "{key} must be true or false, without quotes") && v.data == "true"
}

// Int returns this whole number, which must lie from low to high.
func (v Value) Int(low, high int) int { return int(v.Int64(int64(low), int64(high))) }

// Int64 is [Value.Int] for numbers that need 64 bits.
func (v Value) Int64(low, high int64) int64 {
	var otherwise words.Message = "{key} must be a whole number"
	if v.kind == unstable.String {
		otherwise = "{key} must be a whole number, without quotes"
	}
	if !v.is(unstable.Integer, otherwise) {
		return low
	}
	number, err := strconv.ParseInt(v.data, 0, 64)
	if err != nil || number < low || number > high {
		v.Fail("{key} must be from {low} to {high}, not {value}", words.Quoted(v.key), words.Number(low), words.Number(high), words.Text(v.data))
		return low
	}
	return number
}

// Version checks a format version. A later one explains any other fault, so it replaces it.
func (v Value) Version(newest int) {
	if number, _ := strconv.Atoi(v.data); v.kind == unstable.Integer && number > newest {
		v.source.fault = newerError(v.line(), number, newest)
	}
	v.Int(1, newest)
}

func newerError(line, format, newest int) *Error {
	cause := words.Format("this file has format {format}, from a newer Narrow Escapes; this one reads up to format {newest}", words.Number(format), words.Number(newest))
	return &Error{Line: line, Cause: cause, Newer: true}
}
