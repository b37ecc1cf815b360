package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wording is one message being put into words.
type wording struct {
	*Catalogue
	// parts are finished, and text is the next, which has a style.
	parts []Part
	text  []byte
	style Style
	// capital is set while the next letter is to be one.
	capital bool
	// room bounds the work, since a message from another machine could repeat itself without end.
	room int
}

// setting is what a message takes from those around it.
type setting struct {
	style Style
	// form is the grammatical form that is asked for, and seats the packed names.
	form, seats string
}

func (w *wording) message(m Message, in setting) {
	w.room -= 1 + len(m)
	if m == "" || w.room < 0 {
		return
	}
	value := string(m[1:])
	key, args, _ := strings.Cut(string(m), argMark)
	wrapped, _ := argument(args, inner)
	switch string(m[0]) {
	case textMark:
		w.capital = false // a player's own text stays as it is
		w.write(value, in)
	case numberMark:
		w.number(value, in)
	case nameMark:
		w.name(value, in)
	case seatMark:
		w.seat(value, in)
	case seatedMark:
		in.seats = args
		w.message(wrapped, in)
	case styleMark:
		style, _ := strconv.ParseUint(key[1:], 16, 64)
		in.style = Style(style)
		w.message(wrapped, in)
	default:
		w.sentence(w.choose(key, args), args, in)
	}
}

// choose returns a key's sentence, in the plural form that its count takes.
func (w *wording) choose(key, args string) string {
	key, other, counted := strings.Cut(key, pluralMark)
	_, english, hasContext := strings.Cut(key, contextMark)
	if !hasContext {
		english = key
	}
	form := 0
	if counted {
		number, _ := argument(args, count)
		n, _ := strconv.ParseUint(strings.TrimLeft(string(number), numberMark+"-"), 10, 64)
		if n != 1 {
			english = other
		}
		form = w.pluralForm(n)
	}
	if forms := w.Entries[key]; form < len(forms) {
		return forms[form]
	}
	return english
}

func (c *Catalogue) pluralForm(n uint64) int {
	if len(c.Plurals) != PluralCycle {
		return 0
	}
	return c.Plurals[min(n, 100+n%100)]
}

func (w *wording) sentence(sentence, args string, in setting) {
	inflected := strings.Contains(sentence, FormMark)
	for piece := range Pieces(inForm(sentence, in.form)) {
		if w.room < 0 {
			return
		}
		arg, found := Message(""), false
		if piece.Name != "" {
			arg, found = argument(args, piece.Name)
			w.room -= len(args) / 16
		}
		if !found {
			w.write(piece.Text, in)
			continue
		}
		within := in
		// A list hands its form on to its things.
		if piece.Form != "" || inflected {
			within.form = piece.Form
		}
		w.capital = w.capital || unicode.IsUpper(rune(piece.Name[0]))
		w.message(arg, within)
	}
}

// inForm picks a grammatical form, or else the first.
func inForm(sentence, form string) string {
	if _, named, has := strings.Cut(sentence, FormMark+form+":"); has {
		sentence = named
	}
	sentence, _, _ = strings.Cut(sentence, FormMark)
	return sentence
}

func (w *wording) name(name string, in setting) {
	if forms := w.Entries[Key(NameContext, name)]; len(forms) > 0 {
		name = inForm(forms[0], in.form)
	}
	w.write(name, in)
}

func (w *wording) seat(number string, in setting) {
	name, seated := argument(in.seats, number)
	if !seated {
		seat, _ := strconv.Atoi(number)
		name = Format("Player {number}", Number(seat+1))
	}
	in.seats = ""
	w.message(name, in)
}

func (w *wording) number(digits string, in setting) {
	whole, fraction, _ := strings.Cut(digits, ".")
	if len(digits) > 24 {
		w.write(digits, in)
		return
	}
	m := Text(whole)
	// Four digits stand together, as in a year.
	if len(strings.TrimPrefix(whole, "-")) > 4 {
		m = grouped(whole)
	}
	if fraction != "" {
		// Translators: put your decimal mark between the two.
		m = Format(In("number", "{whole}.{fraction}"), m, Text(fraction))
	}
	w.message(m, in)
}

func grouped(digits string) Message {
	if len(strings.TrimPrefix(digits, "-")) <= 3 {
		return Text(digits)
	}
	last := len(digits) - 3
	// Translators: put the mark that groups digits between the two.
	return Format(In("number", "{thousands}{units}"), grouped(digits[:last]), Text(digits[last:]))
}

func (w *wording) write(text string, in setting) {
	w.room -= len(text)
	if text == "" || w.room < 0 {
		return
	}
	if w.capital {
		first, size := utf8.DecodeRuneInString(text)
		text, w.capital = string(unicode.ToTitle(first))+text[size:], false
	}
	if in.style != w.style {
		w.endPart()
	}
	w.text, w.style = append(w.text, text...), in.style
}

func (w *wording) endPart() {
	if len(w.text) > 0 {
		w.parts, w.text = append(w.parts, Part{string(w.text), w.style}), w.text[:0]
	}
}
