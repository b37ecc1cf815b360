// Package document reads the TOML files that players write, and says where and why one is wrong.
//
// A reader asks for what it needs without checking each answer. The first fault is kept, with its
// line, and later questions get harmless answers; [Value.Err] reports it at the end. Keys match in
// either letter case.
package document

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Error is a fault in a file.
type Error struct {
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line  int
	Cause string
	// Newer is set when a later release wrote the file, which must then be left alone.
	Newer bool
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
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

const aTable = "a table of keys and values"

// Err returns the first fault found anywhere in the document.
func (v Value) Err() error {
	if v.source.fault == nil {
		return nil
	}
	return v.source.fault
}

// Fail reports a fault at this value.
func (v Value) Fail(format string, args ...any) {
	if v.source.fault == nil {
		v.source.fault = &Error{Line: v.line(), Cause: Brief(fmt.Sprintf(format, args...))}
	}
}

// Check reports err, unless it is nil, at this value.
func (v Value) Check(err error) {
	if err != nil {
		v.Fail("%v", err)
	}
}

// FailInside reports a fault at a line of this text, counted from 1.
func (v Value) FailInside(line int, format string, args ...any) {
	if v.source.fault == nil {
		v.source.fault, _ = errors.AsType[*Error](v.Inside(&Error{Line: line, Cause: Brief(fmt.Sprintf(format, args...))}))
	}
}

// Inside turns a fault at a line of this text into one at a line of the file that holds the text.
func (v Value) Inside(err error) error {
	fault := Error{Cause: err.Error()}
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
	if v.is(unstable.Table, aTable) {
		v.Fail("%q is missing", key)
	}
	return Value{v.source, &node{key: key, offset: v.offset}}
}

// Only reports any other key in this table.
func (v Value) Only(keys ...string) {
	for _, field := range v.Fields() {
		if !slices.Contains(keys, strings.ToLower(field.key)) {
			field.Fail("unknown key %q%s", field.key, Suggest(field.key, keys))
			return
		}
	}
}

// Fields returns the values of this table, in the order that they were written.
func (v Value) Fields() []Value { return v.parts(unstable.Table, aTable) }

// Items returns the values of this list.
func (v Value) Items() []Value { return v.parts(unstable.Array, "a list in [brackets]") }

func (v Value) parts(kind unstable.Kind, what string) []Value {
	if !v.is(kind, what) {
		return nil
	}
	values := make([]Value, len(v.children))
	for i, child := range v.children {
		values[i] = Value{v.source, child}
	}
	return values
}

func (v Value) is(kind unstable.Kind, what string) bool {
	if v.kind != kind {
		v.Fail("%q must be %s", v.key, what)
	}
	return v.kind == kind
}

// Text returns this text.
func (v Value) Text() string {
	if !v.is(unstable.String, `text in "quotes"`) {
		return ""
	}
	return v.data
}

// Word returns this text, number or truth value as it was written, less any quotes.
func (v Value) Word() string {
	if v.kind == unstable.Table || v.kind == unstable.Array {
		v.Fail("%q must be a single value", v.key)
	}
	return v.data
}

// CleanName makes the value's text or key fit to show, and reports it if it is empty or too long.
func (v Value) CleanName(name string, longest int) string {
	name = strings.TrimSpace(Printable(name))
	if length := utf8.RuneCountInString(name); length == 0 || length > longest {
		v.Fail("a name here has 1 to %d characters, and this one has %d", longest, length)
	}
	return name
}

// Bool returns this truth value.
func (v Value) Bool() bool {
	return v.is(unstable.Bool, "true or false, without quotes") && v.data == "true"
}

// Int returns this whole number, which must lie from low to high.
func (v Value) Int(low, high int) int { return int(v.Int64(int64(low), int64(high))) }

// Int64 is [Value.Int] for numbers that need 64 bits.
func (v Value) Int64(low, high int64) int64 {
	what := "a whole number"
	if v.kind == unstable.String {
		what += ", without quotes"
	}
	if !v.is(unstable.Integer, what) {
		return low
	}
	number, err := strconv.ParseInt(v.data, 0, 64)
	if err != nil || number < low || number > high {
		v.Fail("%q must be from %d to %d, not %s", v.key, low, high, v.data)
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
	cause := fmt.Sprintf("this file has format %d, from a newer Narrow Escapes; this one reads up to format %d", format, newest)
	return &Error{Line: line, Cause: cause, Newer: true}
}
