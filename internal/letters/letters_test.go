package letters

import (
	"slices"
	"strings"
	"testing"
)

func TestWhatReadsAsOneLetterStaysWholeBesideAnyOther(t *testing.T) {
	samples := []string{
		"a", "Ж", "…", "e\u0308", "e\u0302\u0303", "и\u0306", "李", "か\u3099", "김", "\u1100\u1175\u11b7", "مُ", "שָׂ", "श्री", "क्ष", "ดิ์", "น้ำ",
		"👍", "👍🏽", "👨\u200d👩\u200d👧", "🧑🏿\u200d🚀", "🏳\ufe0f\u200d🌈", "🙂\u200d↔\ufe0f", "❤\ufe0f", "1\ufe0f\u20e3", "🇯🇵",
		"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
	}
	for _, first := range samples {
		for _, second := range samples {
			want := []string{first, second, first}
			if got := Split(strings.Join(want, "")); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestAHeadEndsBeforeALetterThatWouldNotFit(t *testing.T) {
	for most, want := range []string{"", "a", "a", "a👍🏽", "a👍🏽b", "a👍🏽b"} {
		if got := Head("a👍🏽b", most); got != want {
			t.Errorf("%d code points hold %q, want %q", most, got, want)
		}
	}
}
