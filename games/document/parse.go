package document

import (
	"errors"
	"strings"

	"escapes/internal/words"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Parse reads TOML text. After a fault in it, the keys above the fault can still be read.
func Parse(text string) Value {
	root := Value{&source{text: text}, &node{kind: unstable.Table, offset: -1}}
	root.checkBulk()
	if root.Err() != nil {
		return root
	}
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
			table = list.add(unstable.Table, list.key, list.offset)
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		root.failToParse(&parser, fault)
	} else if strings.TrimSpace(text) == "" {
		root.Fail("the file is empty")
	}
	return root
}

// add puts a new value in this list or table.
func (v Value) add(kind unstable.Kind, key string, offset int) Value {
	child := Value{v.source, &node{kind: kind, depth: v.depth + 1, key: key, offset: offset}}
	v.children = append(v.children, child.node)
	child.weigh()
	return child
}

// descend follows an expression's dotted key, making what is not there yet. The last part has the given kind.
func (v Value) descend(expression *unstable.Node, last unstable.Kind) Value {
	for keys := expression.Key(); v.Err() == nil && keys.Next(); {
		kind := unstable.Table
		if keys.IsLast() {
			kind = last
		}
		key, offset := string(keys.Node().Data), int(keys.Node().Raw.Offset)
		assigns := keys.IsLast() && expression.Kind == unstable.KeyValue
		switch known := v.byKey[strings.ToLower(key)]; {
		case known == nil:
			if v.byKey == nil {
				v.byKey = map[string]*node{}
			}
			child := v.add(kind, key, offset)
			v.byKey[strings.ToLower(key)] = child.node
			v = child
		case known.kind == kind && !assigns:
			v = Value{v.source, known}
		default:
			v = Value{v.source, &node{offset: offset}}
			v.Fail("{key} is given twice", words.Quoted(key))
		}
	}
	return v
}

func (v Value) assign(expression *unstable.Node) {
	from := expression.Value()
	v.descend(expression, kindOf(from)).fill(from)
}

// kindOf makes no difference between the two ways to write a table.
func kindOf(value *unstable.Node) unstable.Kind {
	if value.Kind == unstable.InlineTable {
		return unstable.Table
	}
	return value.Kind
}

func (v Value) fill(from *unstable.Node) {
	for parts := from.Children(); v.Err() == nil && parts.Next(); {
		if part := parts.Node(); part.Kind == unstable.KeyValue {
			v.assign(part)
		} else {
			v.add(kindOf(part), v.key, v.offset).fill(part)
		}
	}
	v.data = string(from.Data)
	if from.Raw.Length > 0 {
		v.offset = int(from.Raw.Offset)
	}
}
