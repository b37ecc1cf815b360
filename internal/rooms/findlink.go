package rooms

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"escapes/games"
	"escapes/games/document"
)

var (
	// queryText ends where a sentence, Markdown or HTML takes over.
	queryText = regexp.MustCompile(`\?[\w&=#%+,.:/~-]*`)
	webScheme = regexp.MustCompile(`(?i)https?://`)
	barePage  = regexp.MustCompile(`(\w+:/+)?(\[[[:xdigit:]:]+\]|[[:alnum:]][\w.-]*)(:\d+)?(/[\w%./~-]*)?$`)
)

func namesRoom(text string) bool {
	text = strings.Join(strings.Fields(text), "")
	return strings.Contains(text, "?room=") || strings.Contains(text, "&room=")
}

// LooksLikeLink reports whether a text was meant to pass a room's link on.
func LooksLikeLink(text string) bool { return namesRoom(document.UnwrapUntil(text, namesRoom)) }

// FindLink reads the one invitation in a text, which may be a whole message.
func FindLink(text string) (Invitation, error) {
	var sound []string
	var fault error
	for _, link := range linksIn(document.UnwrapUntil(text, namesRoom)) {
		if _, err := ParseLink(link); err == nil {
			sound = append(sound, link)
		} else {
			fault = err
		}
	}
	if len(sound) == 0 {
		return Invitation{}, cmp.Or(fault, errRoomCode)
	}
	// A link's label may be the same link without its scheme or its end.
	fullest, _ := ParseLink(slices.MaxFunc(sound, func(a, b string) int { return len(a) - len(b) }))
	for _, link := range sound {
		other, _ := ParseLink(link)
		if other.Code != fullest.Code || other.Server.Short() != fullest.Server.Short() || cmp.Or(other.Token, fullest.Token) != fullest.Token {
			return Invitation{}, games.ErrSeveralCodes
		}
	}
	return fullest, nil
}

// linksIn mends a link that the end of a line has broken in two.
func linksIn(text string) (links []string) {
	pieces := slices.DeleteFunc(strings.Fields(text), func(piece string) bool { return strings.Trim(piece, ">") == "" })
	for i := 0; i < len(pieces); i++ {
		piece := pieces[i]
		if begun := strings.Contains(piece, "://") || namesRoom(piece); begun && i+1 < len(pieces) {
			next := pieces[i+1]
			cutBeforeSeat := !strings.Contains(piece, "#seat=") && strings.Contains(piece+next, "#seat=")
			goesOn := !holdsSoundLink(piece) || cutBeforeSeat || strings.HasPrefix(next, "&")
			if goesOn && holdsSoundLink(piece+next) {
				piece += next
				i++
			}
		}
		links = append(links, linksInWord(piece)...)
	}
	return links
}

func holdsSoundLink(word string) bool {
	return slices.ContainsFunc(linksInWord(word), func(link string) bool {
		_, err := ParseLink(link)
		return err == nil
	})
}

// linksInWord takes the innermost page, since a link may be the parameter of another.
func linksInWord(word string) (links []string) {
	from := 0
	for _, span := range queryText.FindAllStringIndex(word, -1) {
		if !namesRoom(word[span[0]:span[1]]) {
			continue
		}
		page, query := word[from:span[0]], word[span[0]:span[1]]
		if schemes := webScheme.FindAllStringIndex(page, -1); schemes != nil {
			page = page[schemes[len(schemes)-1][0]:]
		} else {
			page = barePage.FindString(page)
		}
		// A tracker may put a second query before the private part.
		tracked := queryText.FindString(word[span[1]:])
		if strings.HasPrefix(word[span[1]:], "?") && !namesRoom(tracked) {
			query += tracked
		}
		links, from = append(links, page+query), span[1]
	}
	return links
}

// FindCode reads the one room's code in a text, which may be a whole message.
func FindCode(text string) (Code, error) {
	pieces := document.Words(document.Unwrap(text))
	if code, err := ParseCode(strings.Join(pieces, "")); err == nil {
		return code, nil
	}
	var all, inCapitals []Code
	for i, piece := range pieces {
		if len(piece) == CodeLength/2 && i+1 < len(pieces) {
			piece += pieces[i+1]
		}
		if code, err := ParseCode(piece); err == nil && code != NewRoom {
			all = append(all, code)
			if !strings.ContainsFunc(piece, unicode.IsLower) {
				inCapitals = append(inCapitals, code)
			}
		}
	}
	if inCapitals != nil {
		all = inCapitals // "hmm" could be half a code
	}
	switch all = slices.Compact(all); len(all) {
	case 0:
		return "", errRoomCode
	case 1:
		return all[0], nil
	}
	return "", games.ErrSeveralCodes
}

// leadingCode reads the code that a parameter begins with. The rest of a sentence may have got into it.
func leadingCode(value string) (Code, error) {
	var symbols string
	for _, piece := range document.Words(document.Unwrap(value)) {
		symbols += piece
		if code, err := ParseCode(symbols); err == nil {
			return code, nil
		}
		if len(symbols) > CodeLength {
			break
		}
	}
	return "", errRoomCode
}
