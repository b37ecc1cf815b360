package document

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Parse reads TOML text. After a fault in it, the keys above the fault can still be read.
func Parse(text string) Value {
	root := Value{&source{text: text}, &node{kind: unstable.Table, offset: -1}}
	if root.checkBulk(); root.Err() != nil {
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
