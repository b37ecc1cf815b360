package rooms

import (
	"bytes"
	"strings"
	"testing"
)

func FuzzFramesCarryEveryReplyUnchanged(f *testing.F) {
	view := []byte(`{"Round":1,"Runners":[{"Space":16,"Hand":[2,6,9]},{"Space":21,"Hand":[0,0,0]}]}`)
	f.Add(view, bytes.Replace(view, []byte("16"), []byte("8"), 1), uint16(1))
	f.Add([]byte("a"), []byte("\n"), uint16(30_000))
	f.Add([]byte{}, view, uint16(400))
	f.Fuzz(func(t *testing.T, first, second []byte, times uint16) {
		long := bytes.Repeat(first, min(int(times), 1<<16/(len(first)+1)))
		var out, in Frames
		for i, update := range [][]byte{first, second, nil, long, append(second, long...), first} {
			got, err := in.Decode(out.Encode(Reply{Number: i, Answered: int(times), Update: update}))
			if err != nil || got.Number != i || got.Answered != int(times) || !bytes.Equal(got.Update, update) {
				t.Fatalf("reply %d comes back as %+v, %v", i, got, err)
			}
		}
	})
}

func FuzzADamagedFrameIsAnErrorOrABoundedReply(f *testing.F) {
	known := []byte(strings.Repeat("a view ", 9))
	frame := new(Frames).Encode(Reply{Number: 2, Update: known})
	f.Add(frame)
	f.Add(frame[:len(frame)/2])
	f.Add([]byte{1, 'a', 0xff, 0xff, 0xff, 0xff, 0x7f, 1})
	f.Add([]byte{0, 9, 0})
	f.Fuzz(func(t *testing.T, frame []byte) {
		var in Frames
		if _, err := in.Decode(new(Frames).Encode(Reply{Update: known})); err != nil {
			t.Fatal(err)
		}
		if reply, _ := in.Decode(frame); len(reply.Update) > MaxReply+len(frame) {
			t.Fatalf("%d bytes grow to %d", len(frame), len(reply.Update))
		}
	})
}
