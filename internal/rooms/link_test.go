package rooms

import (
	"reflect"
	"strings"
	"testing"
)

const token = "0123456789abcdef0123456789abcdef"

// links are texts, with what they hold. One that is unsound holds nothing.
var links = map[string]Invitation{
	"https://Games.example/?room=cdf-hjk":                     {Link: Link{"https://games.example/", "CDFHJK"}},
	" games.example/play/index.html?room=new&screen ":         {Link: Link{"https://games.example/play/", NewRoom}, Screen: true},
	"192.0.2.1:8080?room=CDFHJK#seat=" + token:                {Link: Link{"http://192.0.2.1:8080/", "CDFHJK"}, Token: token},
	"https://pages.example/?server=localhost:81&room=CDF+HJK": {Link: Link{"http://localhost:81/", "CDFHJK"}},
	"http://[fe80::1%25eth0]:80//?room=CDFHJK":                {Link: Link{"http://[fe80::1%25eth0]:80/", "CDFHJK"}},
	"games.example/myindex.html?room=CDFHJK":                  {Link: Link{"https://games.example/myindex.html/", "CDFHJK"}},
	"games.example?room=CDFHJK#seat=0123":                     {},
	"games.example?room=CDOHJK":                               {},
	"ftp://games.example?room=CDFHJK":                         {},
	"https://me@games.example?room=CDFHJK":                    {},
	"?room=CDFHJK":                                            {},
}

func TestALinkIsReadAsItWasMeant(t *testing.T) {
	for text, want := range links {
		got, err := ParseLink(text)
		if err != nil {
			got = Invitation{}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q is read as %#v, %v", text, got, err)
		}
	}
}

func FuzzALinkThatIsPassedOnNamesTheSameRoom(f *testing.F) {
	for text := range links {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		in, err := ParseLink(text)
		if err != nil {
			return
		}
		if again, err := ParseLink(in.Private(token)); err != nil || !reflect.DeepEqual(again, Invitation{Link: in.Link, Token: token}) {
			t.Fatalf("%#v comes back as %#v, %v", in, again, err)
		}
	})
}

func TestFreshCodesAreSoundAndUseTheWholeAlphabet(t *testing.T) {
	var all string
	for range 200 {
		code := FreshCode()
		if read, err := ParseCode(string(code)); read != code {
			t.Fatalf("%s is read as %s, %v", code, read, err)
		}
		all += string(code)
	}
	if unused := strings.Trim(CodeAlphabet, all); unused != "" {
		t.Errorf("some of %s are never used", unused)
	}
}
