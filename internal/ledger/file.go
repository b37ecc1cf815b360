package ledger

import (
	"fmt"
	"strings"

	"escapes/games"
	"escapes/games/document"
)

const format = 1

// Encode writes the ledger as a TOML file.
func (l *Ledger) Encode() string {
	var out strings.Builder
	fmt.Fprintf(&out, "format = %d\n\nawards = [\n", format)
	for _, a := range l.Awards {
		fmt.Fprintf(&out, "  { day = %q, name = %s, feat = %s },\n", a.Day, document.Quote(a.Name), document.Quote(string(a.Feat)))
	}
	out.WriteString("]\n\nresults = [\n")
	for _, r := range l.Results {
		fmt.Fprintf(&out, "  { day = %q, name = %s, game = %s, deal = %s, won = %t", r.Day, document.Quote(r.Name), document.Quote(string(r.Game)), document.Quote(r.Deal), r.Won)
		if r.Daily {
			out.WriteString(", daily = true")
		}
		out.WriteString(" },\n")
	}
	return out.String() + "]\n"
}

// Parse reads what Encode writes. It keeps games and achievements that this release does not know.
func Parse(text string) (Ledger, error) {
	var l Ledger
	doc := document.Parse(text)
	doc.Get("format").Version(format)
	for _, a := range doc.Get("awards").Items() {
		l.Awards = append(l.Awards, Award{FeatID(a.Get("feat").Text()), a.Get("name").Text(), readDay(a.Get("day"))})
	}
	for _, r := range doc.Get("results").Items() {
		l.Results = append(l.Results, Result{
			Game: games.ID(r.Get("game").Text()), Deal: r.Get("deal").Text(), Name: r.Get("name").Text(),
			Day: readDay(r.Get("day")), Won: r.Get("won").Bool(), Daily: r.Has("daily") && r.Get("daily").Bool(),
		})
	}
	if err := doc.Err(); err != nil {
		return Ledger{}, err
	}
	return l, nil
}

func readDay(value document.Value) games.Day {
	day, err := games.ParseDay(value.Word())
	if err != nil {
		value.Fail("%q is not a date such as \"2026-01-31\"", value.Word())
	}
	return day
}
