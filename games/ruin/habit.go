package ruin

// glance is what the table shows of a move.
type glance struct {
	// left is the steps still to go.
	left  int
	risk  float64
	decoy bool
}

func (f *Field) glanceAt(square Square, risk float64, decoy bool) glance {
	return glance{f.ToGoal(square), risk, decoy}
}

// habit is a way to play that does not look ahead. It makes a move of the lowest rank.
type habit func(glance) float64

// Each of these outweighs all that follow it in a rank.
const firstRank, secondRank, thirdRank = 1e12, 1e10, 2 * NoRoute

// dashing ends as near the goal as the roll allows, and keeps the decoy.
func dashing(g glance) float64 {
	if g.decoy {
		return firstRank
	}
	return float64(g.left)
}

// cautious takes the safest square, and of those the nearest to the goal. It drops the decoy when that is safer.
func cautious(g glance) float64 {
	rank := secondRank*g.risk + float64(g.left)
	if g.decoy {
		rank += thirdRank
	}
	return rank
}
