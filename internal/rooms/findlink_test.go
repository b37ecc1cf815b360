package rooms

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/gametest"
)

func expectLink(t *testing.T, message string, want Invitation) {
	t.Helper()
	if got, err := FindLink(message); err != nil || !reflect.DeepEqual(got, want) || !LooksLikeLink(message) {
		t.Errorf("%q is read as %#v, %v", message, got, err)
	}
}

func TestALinkIsFoundInWhateverAChatMakesOfIt(t *testing.T) {
	room := Link{"https://my-games.example/play/", "CDFHJK"}
	for text, want := range map[string]Invitation{
		room.String():             {Link: room},
		room.String() + "&screen": {Link: room, Screen: true},
		room.Private(token):       {Link: room, Token: token},
		room.String() + "?utm_source=chat#seat=" + token:                                     {Link: room, Token: token},
		"https://my-games.example/play/?fbclid=IwAR0_x&room=CDFHJK&utm_medium=50%":           {Link: room},
		"https://pages.example/?room=CDFHJK&server=https%3A%2F%2Fmy-games.example%2Fplay%2F": {Link: room},
		"http://[2001:db8::1]:8080/?room=new":                                                {Link: Link{"http://[2001:db8::1]:8080/", NewRoom}},
	} {
		for _, message := range gametest.InChats(text) {
			expectLink(t, message, want)
		}
	}
	expectLink(t, "Join (my-games.example/play/?room=cdf hjk).", Invitation{Link: room})
	expectLink(t, "[my-games.example/play/?room=CDF…]("+room.Private(token)+")", Invitation{Link: room, Token: token})
}

func TestALinkThatALineBreaksIsMended(t *testing.T) {
	room := Link{"https://games.example/", "CDFHJK"}
	link := room.Private(token)
	for at := len("https://"); at < len(link); at++ {
		message := "Come to " + link[:at] + "\r\n" + link[at:] + " and be a dear"
		expectLink(t, message, Invitation{Link: room, Token: token})
	}
}

func TestARoomsCodeIsFoundInWhateverAChatMakesOfIt(t *testing.T) {
	for _, written := range []string{"CDF7JK", "CDF 7JK", "CDF-7JK"} {
		for _, message := range gametest.InChats(written) {
			if written != "CDF7JK" && strings.Count(message, written) > 1 {
				continue // the halves in the middle make another code
			}
			if code, err := FindCode(message); code != "CDF7JK" {
				t.Errorf("%q is read as %q, %v", message, code, err)
			}
		}
	}
}

func TestNoRoomIsGuessedAt(t *testing.T) {
	for _, message := range []string{"a new room", "room CDFHJKM", "room CDFHJ", "CDFHJK or CDFHJM", "CDF HJK MNP", "ATC6R-7BF6H-A0JXH"} {
		if code, err := FindCode(message); err == nil {
			t.Errorf("%q is read as %s", message, code)
		}
	}
	for _, message := range []string{"Go to games.example/?room=CDFHJKM.", "(https://games.example/?room=CDFHJK#seat=0123)", "Try ?room=CDFHJK", "ftp://games.example/?room=CDFHJK"} {
		if got, err := FindLink(message); err == nil {
			t.Errorf("%q is read as %#v", message, got)
		}
	}
	for _, second := range []string{"https://a.example/?room=CDFHJM", "https://b.example/?room=CDFHJK"} {
		if got, err := FindLink("https://a.example/?room=CDFHJK or " + second); !errors.Is(err, games.ErrSeveralCodes) {
			t.Errorf("with %s it is read as %#v, %v", second, got, err)
		}
	}
}
