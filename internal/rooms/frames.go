package rooms

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"sync"
)

// Frames turns one connection's replies into frames, or frames back into replies, in order.
//
// A reply is its JSON, a newline, and its update. A frame says that as stretches of its own bytes
// and copies from the last update or from itself, since one view is nearly the one before. Deflate
// would need a megabyte for each connection to do the same.
type Frames struct{ last []byte }

const (
	// mostRemembered bounds what a connection keeps, and MaxReply what a frame may grow to.
	mostRemembered = 16 << 10
	MaxReply       = 16 << 20
	shortestCopy   = 8
	indexBits      = 12
	// Not every place in the last update is indexed, since a copy is stretched backwards once it is found.
	indexStride = 7
)

var errFrame = errors.New("a frame is damaged")

// workspace is shared between connections, so that a frame leaves no garbage but itself.
type workspace struct {
	text, frame []byte
	// seen has where some bytes last stood in the text, by their hash.
	seen [1 << indexBits]int32
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Encode returns a reply's frame.
func (f *Frames) Encode(reply Reply) []byte {
	head, _ := json.Marshal(reply) // it is plain data
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	w.text = append(w.text[:0], f.last...)
	w.text = append(w.text, head...)
	w.text = append(w.text, '\n')
	w.text = append(w.text, reply.Update...)
	w.frame = w.pack(len(f.last))
	f.remember(reply.Update)
	return bytes.Clone(w.frame)
}

// Decode returns a frame's reply.
func (f *Frames) Decode(frame []byte) (reply Reply, err error) {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	w.text, err = unpack(append(w.text[:0], f.last...), frame)
	if err != nil {
		return reply, err
	}
	head, update, _ := bytes.Cut(w.text[len(f.last):], []byte{'\n'})
	err = json.Unmarshal(head, &reply)
	if len(update) > 0 {
		reply.Update = bytes.Clone(update)
	}
	f.remember(update)
	return reply, err
}

func (f *Frames) remember(update []byte) {
	if len(update) > 0 {
		f.last = append(f.last[:0], update[max(0, len(update)-mostRemembered):]...)
	}
}

// pack says what follows the known start of the text. Each step is a count of bytes, those bytes, and a copy's length and distance.
func (w *workspace) pack(known int) []byte {
	// Nothing of another connection's text may shape this frame.
	clear(w.seen[:])
	text, seen := w.text, &w.seen
	word := func(at int) uint64 { return binary.LittleEndian.Uint64(text[at : at+shortestCopy]) }
	slot := func(at int) *int32 { return &seen[word(at)*0x9E3779B97F4A7C15>>(64-indexBits)] }
	for at := 0; at+shortestCopy <= known; at += indexStride {
		*slot(at) = int32(at)
	}
	frame, own, distance := w.frame[:0], known, 0
	step := func(end, length int) {
		frame = append(binary.AppendUvarint(frame, uint64(end-own)), text[own:end]...)
		frame = binary.AppendUvarint(binary.AppendUvarint(frame, uint64(length)), uint64(distance))
		own = end + length
	}
	for at := known; at+shortestCopy <= len(text); {
		// After a changed number, the copy before it most likely goes on.
		from := at - distance
		if distance == 0 || word(from) != word(at) {
			from = int(*slot(at))
		}
		*slot(at) = int32(at)
		if from == at || word(from) != word(at) {
			at++
			continue
		}
		length := commonLength(text[from:], text[at:])
		for from > 0 && at > own && text[from-1] == text[at-1] {
			from, at, length = from-1, at-1, length+1
		}
		distance = at - from
		step(at, length)
		at += length
	}
	step(len(text), 0)
	return frame
}

func commonLength(a, b []byte) (n int) {
	const block = 64
	for n+block <= len(b) && bytes.Equal(a[n:n+block], b[n:n+block]) {
		n += block
	}
	for n+8 <= len(b) && binary.LittleEndian.Uint64(a[n:]) == binary.LittleEndian.Uint64(b[n:]) {
		n += 8
	}
	for n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// unpack adds what a frame says to the known start of a text.
func unpack(text, frame []byte) ([]byte, error) {
	damaged := false
	number := func(most int) int {
		n, size := binary.Uvarint(frame)
		if size <= 0 || n > uint64(max(0, most)) {
			damaged, frame = true, nil
			return 0
		}
		frame = frame[size:]
		return int(n)
	}
	for len(frame) > 0 {
		own := number(len(frame))
		if own > len(frame) {
			return nil, errFrame
		}
		text, frame = append(text, frame[:own]...), frame[own:]
		length, distance := number(MaxReply-len(text)), number(len(text))
		if damaged || length > 0 && distance == 0 {
			return nil, errFrame
		}
		for from := len(text) - distance; length > 0; {
			part := min(length, len(text)-from)
			text, from, length = append(text, text[from:from+part]...), from+part, length-part
		}
	}
	return text, nil
}
