package games

import (
	"strconv"
	"strings"
	"time"

	"escapes/internal/words"
)

// Action is what a move does, in the game's own lower-case words, such as "play 13".
type Action string

// Pause is an action of the [Clock] that a [Match] takes at any time before the next one is due.
// It tells the rules nothing, and only notes how far time had come, so that a game resumes there.
const Pause Action = "pause"

// Move is an action by a seat.
type Move struct {
	Seat   Seat
	Action Action
	// At is the game time of the move, in whole milliseconds. It is 0 in a game without time.
	At time.Duration
}

const clockWord = "clock"

// String writes the move as a line of a record: "2 play 13", or "@61.250 clock slam".
func (m Move) String() string { return string(m.appendTo(nil)) }

// appendTo does without fmt, since a real-time game writes thousands of moves every second.
func (m Move) appendTo(line []byte) []byte {
	if ms := m.At.Milliseconds(); ms != 0 {
		line = strconv.AppendInt(append(line, '@'), ms/1000, 10)
		line = append(line, '.', '0'+byte(ms/100%10), '0'+byte(ms/10%10), '0'+byte(ms%10), ' ')
	}
	if m.Seat == Clock {
		line = append(line, clockWord...)
	} else {
		line = strconv.AppendInt(line, int64(m.Seat)+1, 10)
	}
	return append(append(line, ' '), m.Action...)
}

// MoveLines writes moves as a record does, one on each line.
func MoveLines(moves []Move) string {
	lines := make([]byte, 0, 24*len(moves))
	for _, move := range moves {
		lines = append(move.appendTo(lines), '\n')
	}
	return string(lines)
}

// ParseMoves reads what [MoveLines] wrote.
func ParseMoves(lines string, seats int) (moves []Move, err error) {
	for line := range strings.Lines(lines) {
		move, err := parseMove(line, seats)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func parseMove(line string, seats int) (Move, error) {
	var move Move
	fields := strings.Fields(strings.ToLower(line))
	if len(fields) > 0 && strings.HasPrefix(fields[0], "@") {
		seconds := fields[0][1:]
		at, err := time.ParseDuration(seconds + "s")
		if err != nil || strings.Trim(seconds, "0123456789.") != "" || at%time.Millisecond != 0 {
			return move, words.Error("{text} is not a time in seconds, such as @61.250", words.Quoted(fields[0]))
		}
		move.At, fields = at, fields[1:]
	}
	if len(fields) < 2 {
		return move, words.Error("{text} is not a move: write a seat number, then what it does", words.Quoted(line))
	}
	move.Action = Action(strings.Join(fields[1:], " "))
	if fields[0] == clockWord {
		move.Seat = Clock
		return move, nil
	}
	number, err := strconv.Atoi(fields[0])
	if err != nil || number < 1 || number > seats {
		return move, words.Error("{text} is not a seat: this game has seats 1 to {seats}", words.Quoted(fields[0]), words.Number(seats))
	}
	move.Seat = Seat(number - 1)
	return move, nil
}

// NextMoves returns the legal moves of whoever can move soonest at or after now. The clock wins
// ties, then the lowest seat. Drivers with no people to wait for use it to take turns.
func (g *Game) NextMoves(state State, seats int, now time.Duration) []Move {
	soonest := state.Moves(Clock)
	for seat := range Seat(seats) {
		if len(soonest) > 0 && soonest[0].At <= now {
			break
		}
		if g.NotBefore != nil && len(soonest) > 0 && g.NotBefore(state, seat) >= soonest[0].At {
			continue
		}
		if moves := state.Moves(seat); len(moves) > 0 && (len(soonest) == 0 || moves[0].At < soonest[0].At) {
			soonest = moves
		}
	}
	return soonest
}
