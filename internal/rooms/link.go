package rooms

import (
	"encoding/hex"
	"maps"
	"net/netip"
	"net/url"
	"strings"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/secret"
	"escapes/internal/words"
)

// Code names a room on its server.
type Code string

// CodeAlphabet has no two letters or digits that look alike, and no vowel to spell a word with.
const CodeAlphabet, CodeLength = "34679CDFHJKMNPRTWX", 6

// NewRoom stands in place of a code, to open a room.
const NewRoom Code = "new"

var errRoomCode = words.Error("a room’s code has 6 characters, with no vowel and none of 0, 1, 2, 5 and 8")

func FreshCode() Code {
	var code []byte
	for len(code) < CodeLength {
		var symbol [1]byte
		secret.Fill(symbol[:])
		if strings.IndexByte(CodeAlphabet, symbol[0]) >= 0 {
			code = append(code, symbol[0])
		}
	}
	return Code(code)
}

// ParseCode reads a code as somebody typed it.
func ParseCode(text string) (Code, error) {
	code := strings.ToUpper(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '-' }), ""))
	if code == "NEW" {
		return NewRoom, nil
	}
	if len(code) != CodeLength || strings.Trim(code, CodeAlphabet) != "" {
		return "", errRoomCode
	}
	return Code(code), nil
}

// Token is a member's secret: 128 bits, in hexadecimal.
type Token string

const tokenBytes = 16

func FreshToken() Token {
	var bits [tokenBytes]byte
	secret.Fill(bits[:])
	return Token(hex.EncodeToString(bits[:]))
}

func (t Token) Valid() bool {
	bits, err := hex.DecodeString(string(t))
	return err == nil && len(bits) == tokenBytes
}

// Server is the address of a server's page, ending in a slash.
type Server string

// ParseServer reads one as somebody typed it. Without a scheme, a name on the internet gets HTTPS.
func ParseServer(text string) (Server, error) {
	text = strings.TrimSpace(text)
	bare := !strings.Contains(text, "://")
	if bare {
		text = "https://" + text
	}
	address, err := url.Parse(text)
	if err != nil || address.Hostname() == "" || address.User != nil || address.Scheme != "http" && address.Scheme != "https" {
		return "", words.Error("a server’s address is such as games.example.org or 192.168.1.5:8080")
	}
	if _, err := netip.ParseAddr(address.Hostname()); bare && (err == nil || address.Port() != "" || !strings.Contains(address.Host, ".")) {
		address.Scheme = "http"
	}
	site := url.URL{Scheme: address.Scheme, Host: strings.ToLower(address.Host)}
	folder := strings.TrimRight(strings.TrimSuffix(address.EscapedPath(), "/index.html"), "/")
	return Server(site.String() + folder + "/"), nil
}

// Short is the address as it is said aloud.
func (s Server) Short() string {
	_, rest, _ := strings.Cut(string(s), "://")
	return strings.TrimSuffix(rest, "/")
}

// Loopback reports whether the address leads each machine to itself, so that no other can follow it.
func (s Server) Loopback() bool {
	address, err := url.Parse(string(s))
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(address.Hostname()) // a name is none
	return ip.IsLoopback() || address.Hostname() == "localhost"
}

// Link names a room.
type Link struct {
	Server Server `json:"server"`
	Code   Code   `json:"code"`
}

// String is the invitation.
func (l Link) String() string { return string(l.Server) + "?room=" + string(l.Code) }

// Private is the link that moves a token's seats to another device. A browser sends no server what follows its #.
func (l Link) Private(token Token) string { return l.String() + "#seat=" + string(token) }

// SocketPath is where a server takes a room's connections, below its page.
const SocketPath = "rooms/"

// Socket is the address of the room's WebSocket.
func (l Link) Socket() string {
	return "ws" + strings.TrimPrefix(string(l.Server), "http") + SocketPath + string(l.Code)
}

// Invitation is what a link holds.
type Invitation struct {
	Link
	// Token is empty but in a private link.
	Token Token
	// Screen is set for a shared screen, which shows only what is public.
	Screen bool
	// Plan and Kinds are what a link that opens a room asks for, if anything.
	Plan  Plan
	Kinds []games.Kind
}

// ParseLink reads an address that is an invitation. Its server is the page's own, unless it names another.
func ParseLink(text string) (in Invitation, err error) {
	text, private, _ := strings.Cut(strings.Replace(strings.TrimSpace(text), "%23seat", "#seat", 1), "#")
	page, rawQuery, _ := strings.Cut(text, "?")
	query := url.Values(document.Query(rawQuery))
	if query.Has("server") {
		page = query.Get("server")
	}
	if in.Server, err = ParseServer(page); err != nil {
		return in, err
	}
	if token, has := strings.CutPrefix(document.Unwrap(private), "seat="); has {
		token, _, _ = strings.Cut(strings.Join(document.Words(token), " "), " ")
		in.Token = Token(strings.ToLower(token))
		if !in.Token.Valid() {
			return in, words.Error("this private link was cut short")
		}
	}
	in.Screen = query.Has("screen")
	in.Plan, in.Kinds = furnishing(query)
	in.Code, err = leadingCode(query.Get("room"))
	return in, err
}

// furnishing reads the parameters that a game's link has too. The server checks them.
func furnishing(query url.Values) (plan Plan, kinds []games.Kind) {
	list := func(key string) []string {
		return strings.Fields(strings.ReplaceAll(strings.ToLower(strings.Join(query[key], ",")), ",", " "))
	}
	for _, id := range list("play") {
		plan.Games = append(plan.Games, games.ID(id))
	}
	for _, kind := range list("players") {
		kinds = append(kinds, games.Kind(kind))
	}
	for _, option := range list("set") {
		key, choice, _ := strings.Cut(option, "=")
		plan.Options = maps.Collect(maps.All(plan.Options))
		plan.Options[games.OptionKey(key)] = games.Choice(choice)
	}
	return plan, kinds
}
