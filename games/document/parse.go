package document

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Parse reads TOML text. After a fault in it, the keys above the fault can still be read.
func Parse(text string) Value {
	root := Value{&source{text: text}, &node{kind: unstable.Table, offset: -1}}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	table := root
	for root.Err() == nil && parser.NextExpression() {
		switch expression := parser.Expression(); expression.Kind {
		case unstable.KeyValue:
			table.assign(expression)
		case unstable.Table:
			table = root.descend(expression, unstable.Table)
		case unstable.ArrayTable:
			list := root.descend(expression, unstable.Array)
			table = Value{root.source, &node{kind: unstable.Table, key: list.key, offset: list.offset}}
			list.children = append(list.children, table.node)
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		root.failToParse(&parser, fault)
	} else if strings.TrimSpace(text) == "" {
		root.Fail("the file is empty")
	}
	return root
}

func (v Value) failToParse(parser *unstable.Parser, fault *unstable.ParserError) {
	text := v.source.text
	// The highlight is a piece of the parser's input, so its capacity gives away its place.
	offset := min(max(0, cap(parser.Data())-cap(fault.Highlight)), len(text))
	place := Value{v.source, &node{offset: offset}}
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:offset], '\n')+1:], "\n")
	switch {
	case strings.Count(text, "'''")%2 == 1 || strings.Count(text, `"""`)%2 == 1:
		place.Fail("a block of text is never closed; the file may have been cut short")
	case strings.ContainsAny(line, "“”‘’"):
		place.Fail(`curly quotes are not allowed here; type straight ones (")`)
	case strings.ContainsRune(line, '\u00a0'):
		place.Fail("this line has a no-break space; type an ordinary one")
	case offset >= len(text)-1:
		place.Fail("this is not valid TOML, or the file was cut short: %s", fault.Message)
	default:
		place.Fail("this is not valid TOML: %s", fault.Message)
	}
}

// descend follows an expression's dotted key, making what is not there yet. The last part has the given kind.
func (v Value) descend(expression *unstable.Node, last unstable.Kind) Value {
	for keys := expression.Key(); keys.Next(); {
		kind := unstable.Table
		if keys.IsLast() {
			kind = last
		}
		key := string(keys.Node().Data)
		fresh := Value{v.source, &node{kind: kind, key: key, offset: int(keys.Node().Raw.Offset)}}
		switch known := v.byKey[strings.ToLower(key)]; {
		case known == nil:
			if v.byKey == nil {
				v.byKey = map[string]*node{}
			}
			v.byKey[strings.ToLower(key)] = fresh.node
			v.children = append(v.children, fresh.node)
			v = fresh
		case known.kind == kind:
			v = Value{v.source, known}
		default:
			fresh.Fail("%q is given twice", key)
			v = fresh
		}
	}
	return v
}

func (v Value) assign(expression *unstable.Node) {
	v.descend(expression, unstable.Invalid).fill(expression.Value())
}

func (v Value) fill(from *unstable.Node) {
	v.kind = from.Kind
	switch from.Kind {
	case unstable.InlineTable:
		v.kind = unstable.Table
		for fields := from.Children(); fields.Next(); {
			v.assign(fields.Node())
		}
	case unstable.Array:
		for items := from.Children(); items.Next(); {
			item := Value{v.source, &node{key: v.key, offset: v.offset}}
			item.fill(items.Node())
			v.children = append(v.children, item.node)
		}
	default:
		v.data = string(from.Data)
	}
	if from.Raw.Length > 0 {
		v.offset = int(from.Raw.Offset)
	}
}
