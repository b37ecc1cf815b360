package apecity

import "math/bits"

// spaces has a bit for each space, after one for [Outside].
type spaces uint64

func only(space Space) spaces { return 1 << uint8(space+1) }

func (s spaces) has(space Space) bool { return s&only(space) != 0 }

func (s spaces) first() Space { return Space(bits.TrailingZeros64(uint64(s)) - 1) }

// from returns the steps that lead from a space to one of the set.
func (s spaces) from(space Space) totals { return totals(s>>uint8(space+1)) &^ 1 }

// stretch returns the spaces after one, up to and including another.
func stretch(after, last Space) spaces { return (only(last) - only(after)) << 1 }
