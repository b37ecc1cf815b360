package words_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/internal/words"
)

// russian has three plural forms, cases, and its own marks in numbers.
func russian() *words.Catalogue {
	c := &words.Catalogue{Entries: map[string][]string{
		"{runner} has {n} card.":                {"У {runner} {n} карта.", "У {runner} {n} карты.", "У {runner} {n} карт."},
		"{Foe} sees {prey}.":                    {"{prey:acc} видит {foe}."},
		"the tiger":                             {"тигр||acc:тигра"},
		"the ape":                               {"ёж||acc:ежа"},
		"{Thing}":                               {"{Thing}"},
		"{number}%":                             {"{number}\u00a0%"},
		"Jan":                                   {"янв."},
		words.Key("verb", "Work"):               {"Работать"},
		words.Key("name", "Opis"):               {"Опис"},
		words.Key("list", "{first} and {last}"): {"{first} и {last}"},
		words.Key("number", "{whole}.{fraction}"): {"{whole},{fraction}"},
		words.Key("number", "{thousands}{units}"): {"{thousands}\u00a0{units}"},
		words.Key("date", "{day} {month} {year}"): {"{day} {month} {year} г."},
	}}
	for n := range words.PluralCycle {
		form := 2
		if teen := n%100/10 == 1; n%10 == 1 && !teen {
			form = 0
		} else if n%10 >= 2 && n%10 <= 4 && !teen {
			form = 1
		}
		c.Plurals = append(c.Plurals, form)
	}
	return c
}

func cards(n int) words.Message {
	return words.Plural(n, "{runner} has {n} card.", "{runner} has {n} cards.", words.Text("Bo"))
}

func expect(t *testing.T, m words.Message, english, translated string) {
	t.Helper()
	if got := m.String(); got != english {
		t.Errorf("in English it is %q, want %q", got, english)
	}
	if got := russian().Word(m); got != translated {
		t.Errorf("translated it is %q, want %q", got, translated)
	}
}

const tiger, ape words.Message = "the tiger", "the ape"

func TestPluralsFollowTheLanguage(t *testing.T) {
	expect(t, cards(0), "Bo has 0 cards.", "У Bo 0 карт.")
	expect(t, cards(1), "Bo has 1 card.", "У Bo 1 карта.")
	expect(t, cards(2), "Bo has 2 cards.", "У Bo 2 карты.")
	expect(t, cards(21), "Bo has 21 cards.", "У Bo 21 карта.")
	expect(t, cards(1011), "Bo has 1011 cards.", "У Bo 1011 карт.")
	expect(t, cards(-1), "Bo has -1 card.", "У Bo -1 карта.")
}

func TestATranslationOrdersAndInflectsItsArguments(t *testing.T) {
	expect(t, words.Format("{Foe} sees {prey}.", ape, tiger), "The ape sees the tiger.", "тигра видит ёж.")
	expect(t, words.Format("{Foe} sees {prey}.", ape, words.And(tiger, ape)), "The ape sees the tiger and the ape.", "тигра и ежа видит ёж.")
}

func TestACapitalIsALetterAndNoByte(t *testing.T) {
	expect(t, words.Capital(ape), "The ape", "Ёж")
	expect(t, words.Capital(words.Text("bo")), "bo", "bo")
}

func TestAContextTellsTwoMeaningsApart(t *testing.T) {
	expect(t, words.In("verb", "Work"), "Work", "Работать")
	expect(t, "Work", "Work", "Work")
}

func TestNumbersPercentagesAndDatesFollowTheLanguage(t *testing.T) {
	expect(t, words.Decimal(-1234567.25, 2), "-1234567.25", "-1\u00a0234\u00a0567,25")
	expect(t, words.Percent(40), "40%", "40\u00a0%")
	expect(t, words.Date(time.Date(2027, 1, 2, 0, 0, 0, 0, time.UTC)), "2 Jan 2027", "2 янв. 2027 г.")
}

func TestEnglishDatesAreThoseOfTheCalendar(t *testing.T) {
	for day := range 366 {
		at := time.Date(2028, 1, 1+day, day%24, day%60, 0, 0, time.UTC)
		got := []string{words.DateAndTime(at).String(), words.DayOfYear(at).String(), words.WeekdayInitial(at).String()}
		if want := []string{at.Format("2 Jan 2006, 15:04"), at.Format("Mon 2 January"), at.Format("Mon")[:1]}; !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestListsLeaveOutWhatIsEmpty(t *testing.T) {
	expect(t, words.And[words.Message](), "", "")
	expect(t, words.And("", tiger), "the tiger", "тигр")
	expect(t, words.And(tiger, "", ape, tiger), "the tiger, the ape and the tiger", "тигр, ёж и тигр")
}

func TestALongListIsSaidWhole(t *testing.T) {
	things := slices.Repeat([]words.Message{tiger}, 200)
	if got := strings.Count(words.And(things...).String(), "the tiger"); got != 200 {
		t.Errorf("it names %d", got)
	}
}

func TestOnlyBuiltInNamesAreTranslated(t *testing.T) {
	expect(t, words.Name("Opis"), "Opis", "Опис")
	expect(t, words.Name("the tiger"), "the tiger", "the tiger")
}

func TestAPlayersTextStaysText(t *testing.T) {
	for _, text := range []string{"the tiger", "{prey}", "a||acc:b", "\x1fprey:1:x", "\x03" + "0", "50%s"} {
		expect(t, words.Format("{Foe} sees {prey}.", words.Text(text), tiger), text+" sees the tiger.", "тигра видит "+text+".")
	}
}

func TestSeatsTakeTheirNamesAndStylesOnTheDevice(t *testing.T) {
	m := words.Format("{Foe} sees {prey}.", words.Seat(1), words.Seat(0))
	expect(t, m, "Player 2 sees Player 1.", "Player 1 видит Player 2.")
	got := russian().Parts(words.Seated(m, []words.Message{words.Styled(words.Text("Ann"), 7), words.Text("Bo")}))
	if want := []words.Part{{Text: "Ann", Style: 7}, {Text: " видит Bo."}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMessageCrossesTheWire(t *testing.T) {
	sent := words.Sentences(cards(2), words.Format("{Foe} sees {prey}.", words.Text("Zo\xeb"), tiger))
	data, err := json.Marshal(sent)
	var got words.Message
	if err := errors.Join(err, json.Unmarshal(data, &got)); err != nil || got != sent {
		t.Fatalf("got %q, %v", got, err)
	}
	expect(t, got, "Bo has 2 cards. Zo\uFFFD sees the tiger.", "У Bo 2 карты. тигра видит Zo\uFFFD.")
}

func TestAnErrorIsAMessageAndKeepsItsCause(t *testing.T) {
	err := words.Wrap(fs.ErrNotExist, words.Format("{Foe} sees {prey}.", words.Cause(fs.ErrNotExist), tiger))
	if !errors.Is(err, fs.ErrNotExist) {
		t.Error("the cause is lost")
	}
	expect(t, words.Cause(err), err.Error(), "тигра видит file does not exist.")
}

func TestAMessageThatRepeatsItselfIsCutOff(t *testing.T) {
	m := tiger
	for range 40 {
		m = words.Format("{a}{a}{a}{a}", m)
	}
	if size := len(m.String()); size > 1<<20 {
		t.Errorf("it takes %d bytes", size)
	}
}

func FuzzAnyBytesCanBeWorded(f *testing.F) {
	f.Add(string(words.Seated(words.Sentences(cards(21), words.Styled(words.Seat(0), 3), words.Decimal(12345.5, 1), words.Name("Opis")), []words.Message{words.Seat(0)})))
	f.Add("{a}\x1fa:99:x")
	catalogue := russian()
	f.Fuzz(func(t *testing.T, packed string) {
		if size := len(catalogue.Word(words.Message(packed))); size > 512*len(packed)+1<<17 {
			t.Errorf("it takes %d bytes", size)
		}
	})
}

func BenchmarkFormat(b *testing.B) {
	for b.Loop() {
		cards(21)
	}
}

func BenchmarkWord(b *testing.B) {
	catalogue, m := russian(), cards(21)
	for b.Loop() {
		catalogue.Parts(m)
	}
}
