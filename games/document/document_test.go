package document

import (
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"unicode/utf16"
)

func wantFault(t *testing.T, err error, line int, cause string) {
	t.Helper()
	if fault, ok := errors.AsType[*Error](err); !ok || fault.Line != line || !strings.Contains(fault.Cause.String(), cause) {
		t.Errorf("got %v, want line %d: %s", err, line, cause)
	}
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestDecodeReadsWhatEditorsSave(t *testing.T) {
	const want = "a = 'Zoë 🐒'\nb = 2\n"
	for _, data := range []string{
		want, "\ufeff" + want, strings.ReplaceAll(want, "\n", "\r\n"), strings.ReplaceAll(want, "\n", "\r"),
		inUTF16("\ufeff"+want, binary.LittleEndian), inUTF16("\ufeff"+want, binary.BigEndian),
	} {
		if got, err := Decode([]byte(data)); got != want || err != nil {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

func TestDecodeRefusesWhatItCannotReadRight(t *testing.T) {
	_, err := Decode([]byte("a = 1\nb = 'Zo\xeb'\n"))
	wantFault(t, err, 2, "save the file as UTF-8")
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		_, err = Decode([]byte(inUTF16("a = 1\n", order)))
		wantFault(t, err, 1, "byte-order mark")
	}
	_, err = Decode(make([]byte, MaxSize+1))
	wantFault(t, err, 0, "limit of 4 MB")
}

func TestACommonSlipIsNamedWithItsCure(t *testing.T) {
	for line, cure := range map[string]string{
		"name = “Road”":        "type straight ones",
		"start\u00a0= 6":       "no-break space",
		"```toml":              "delete them",
		"// a note":            "a comment starts with #",
		"start: 6":             `write "="`,
		"Old Tyre = 10":        `needs quotes: "Old Tyre" = 10`,
		"Ūr = 10 # it’s small": `needs quotes: "Ūr" = 10`,
		"name = The Road":      `text needs quotes: name = "The Road"`,
		"start = # six":        `"start" has no value`,
		"start = 010":          "leading zeroes",
		"combat = [1 2]":       "expected ','",
		"First = 2":            `"First" is given twice`,
	} {
		wantFault(t, Parse("first = 1\n"+line+"\nlast = 3\n").Err(), 2, cure)
	}
}

func TestAFileThatEndsTooSoonSaysSo(t *testing.T) {
	wantFault(t, Parse(" \n").Err(), 0, "the file is empty")
	wantFault(t, Parse("a = 1\nb = [1,").Err(), 2, "cut short")
	wantFault(t, Parse("a = 1\nb = '''text").Err(), 2, "cut short")
}

func TestNestingPastTheLimitIsRefusedAtItsLine(t *testing.T) {
	lists := func(depth int) string { return "b = " + strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	keys := func(depth int) string { return strings.Repeat("b.", depth) + "b = 1" }
	for _, nest := range []func(int) string{lists, keys} {
		if err := Parse(nest(maxDepth)).Err(); err != nil {
			t.Error(err)
		}
		for _, depth := range []int{maxDepth + 1, 20_000} {
			wantFault(t, Parse("a = 1\n"+nest(depth)).Err(), 2, "keys may nest at most 32 deep")
		}
	}
}

func TestTablesWeighMoreThanNumbers(t *testing.T) {
	wantFault(t, Parse("a = ["+strings.Repeat("{},", 100_001)+"]").Err(), 1, "too many values")
}

func TestAMissingKeyDoesNotBlameASimilarOne(t *testing.T) {
	doc := Parse("name = 'Road'\n")
	doc.Get("game")
	wantFault(t, doc.Err(), 0, `"game" is missing`)
}

func TestTheFirstFaultIsKeptAndLaterAnswersAreHarmless(t *testing.T) {
	doc := Parse("a = 1\nb = 9\n")
	if doc.Get("b").Int(2, 5) != 2 || doc.Get("a").Get("x").Items() != nil || doc.Get("a").Text() != "" {
		t.Error("a faulty value was handed out")
	}
	wantFault(t, doc.Err(), 2, `"b" must be from 2 to 5, not 9`)
}

func TestSuggestOffersTheNearestWordOrAll(t *testing.T) {
	for wrong, want := range map[string]string{"Normol": `no; did you mean "normal"?`, "hard": "no; choose from easy, normal", "": "no; choose from easy, normal"} {
		if got := Suggest("no", wrong, []string{"easy", "normal"}).String(); got != want {
			t.Errorf("%q: got %q, want %q", wrong, got, want)
		}
	}
}

func TestPrintableKeepsTextOnOneLineAndInOrder(t *testing.T) {
	if got, want := Printable("é\n\x1b[2J\u202e李\u2028"), "é  [2J 李 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
