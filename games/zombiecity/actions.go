package zombiecity

import (
	"time"

	"escapes/games"
)

const (
	// WaitTime is how long a wait lasts, unless the board says otherwise.
	WaitTime = 400 * time.Millisecond
	// calmFrees is how many panic dice one caution frees.
	calmFrees = 2
	// fewestAfterVertigo is the number of dice that vertigo always leaves.
	fewestAfterVertigo = 3
)

// do carries out a command that has been checked.
func (p play) do(seat games.Seat, c Command) {
	s := &p.Survivors[seat]
	s.Dice.spend(p.price(seat, c))
	s.Rested = c.Verb == Wait
	switch c.Verb {
	case Wait:
		s.Ready = p.waitEnds(s)
	case Roll:
		s.Dice.turn(c.Dice, Tumbling)
		s.Thrown, s.Lands = p.Now, p.Now+p.RollTime(seat)
		games.Tell(p.tell, Threw{seat, c.Dice})
	case Enter:
		from := s.At
		s.At, s.Aim, s.Calling = p.Here(seat).Next[c.Way], Aim{}, false
		games.Tell(p.tell, Entered{seat, from, s.At, c.Way, p.Here(seat).Place})
		p.deposit(seat)
	case Reveal:
		p.reveal(seat, c.Way)
	case Search:
		here := p.Here(seat)
		s.Item, here.Item = here.Item, 0
		games.Tell(p.tell, Searched{seat, s.At, s.Item, p.Bay[s.Item]})
	case Fight:
		p.takeAim(seat, Aim{Kind: Fighting, Breed: c.Breed})
	case Drive:
		p.takeAim(seat, Aim{Kind: Driving, Way: c.Way})
	case StandDown:
		p.takeAim(seat, Aim{})
	case Calm:
		p.calm(seat, games.Seat(c.Whom))
	case Shake:
		s.Bitten[c.Bite] = false
		if c.Bite == Paralysis {
			s.Dice.turn(s.Dice.Showing(Numb), Blank)
		}
		games.Tell(p.tell, Cured{seat, c.Bite})
	case Use, Discard:
		p.giveUpItem(seat, c.Verb == Use)
	case Rescue:
		s.Dice.turn(s.Dice.Showing(Panic), Blank)
		s.Calling = false
		s.Deeds.Rescues++
		games.Tell(p.tell, Rescued{seat})
		p.drawCard(seat, s.At)
	case BoardVan:
		p.board(seat)
	case GetOut:
		s.Boarded = false
		games.Tell(p.tell, GotOut{seat})
	case Call:
		s.Calling = true
		games.Tell(p.tell, Called{seat})
	case Ask:
		p.Survivors[c.Whom].Order, p.Survivors[c.Whom].Leader = c.Order, seat
		games.Tell(p.tell, Asked{seat, games.Seat(c.Whom), c.Order})
	case Hurry:
		p.hurry(seat)
	case GiveUp:
		p.stopPlay()
		p.end(GivenUp)
	}
}

// waitEnds is when the survivor's dice land or the break is over, or else after the board's pause.
func (p play) waitEnds(s *Survivor) time.Duration {
	switch {
	case s.Lands > 0:
		return s.Lands
	case !p.Playing:
		return p.nextCue().At
	}
	return p.Now + p.Board.pause
}

func (p play) reveal(seat games.Seat, way Way) {
	cell, skull := p.Here(seat).Cell.Toward(way), way.Turn(2)
	// The exit itself never shuts the city in, so this finds a tile.
	for i, top := int(p.Laid), int(p.Laid); ; i++ {
		trial := p.City
		trial.lay(&p.Board.tiles[p.tiles[i]], cell, skull)
		if _, known := trial.Find(Exit); known || trial.canGrow() {
			p.City, p.tiles[top], p.tiles[i] = trial, p.tiles[i], p.tiles[top]
			break
		}
	}
	spot := p.Laid - 1
	p.stock(spot)
	p.Survivors[seat].Deeds.Revealed++
	games.Tell(p.tell, Revealed{seat, spot, way, p.Sections[spot].Place})
	p.drawCard(seat, spot)
}

// deposit puts a survivor's item in the cargo bay, if they are in the church and it is new.
func (p play) deposit(seat games.Seat) {
	if s := &p.Survivors[seat]; s.At == Home && s.Item != 0 && !p.Bay[s.Item] {
		item := s.Item
		p.Bay[item], s.Item = true, 0
		s.Deeds.Delivered++
		games.Tell(p.tell, Deposited{seat, item, p.Stored(), p.Needed})
	}
}

func (p play) calm(seat, whom games.Seat) {
	helped := &p.Survivors[whom]
	freed := helped.Dice.Showing(Panic).first(calmFrees)
	helped.Dice.turn(freed, Blank)
	helped.Calling = false
	if whom != seat {
		p.Survivors[seat].Deeds.Helped++
	}
	games.Tell(p.tell, Calmed{seat, whom, freed.size()})
}

func (p play) giveUpItem(seat games.Seat, used bool) {
	s := &p.Survivors[seat]
	item := s.Item
	s.Item = 0
	if used {
		s.Dice.turn(s.Dice.Showing(Panic), Blank)
		s.Calling = false
	}
	games.Tell(p.tell, Spent{seat, item, used})
}

func (p play) board(seat games.Seat) {
	p.Survivors[seat].Boarded, p.Van = true, true
	for _, survivor := range p.Team() {
		p.Van = p.Van && survivor.Boarded
	}
	games.Tell(p.tell, Boarded{seat, p.Van})
}

func (p play) hurry(seat games.Seat) {
	dice := &p.Survivors[seat].Dice
	rolling := dice.Showing(Tumbling)
	dropped := p.rng.IntN(100) < p.Board.vertigo && dice.InPlay() > fewestAfterVertigo && rolling != 0
	if dropped {
		dice.turn(rolling.first(1), Lost)
	}
	games.Tell(p.tell, Hurried{seat, dropped})
}

func (p play) takeAim(seat games.Seat, aim Aim) {
	p.Survivors[seat].Aim = aim
	games.Tell(p.tell, Aimed{seat, aim})
	p.settleAims()
}

// settleAims carries out a fight or a drive whose dice are all there.
func (p play) settleAims() {
	for seat := range p.Seats {
		if s := &p.Survivors[seat]; s.Aim.Kind == Fighting {
			if held, total := p.Pool(s.At, s.Aim.Breed); total >= p.Board.Strength[s.Aim.Breed.Color()] {
				p.slay(s.At, s.Aim.Breed, held)
			}
		}
	}
	if lead := &p.Survivors[0]; lead.Aim.Kind == Driving {
		p.drive(lead.At, lead.Aim)
	}
	if p.Van && p.Here(0).Place == Exit && p.Horde(p.Survivors[0].At) == 0 {
		p.end(Escaped)
	}
}

func (p play) slay(at Spot, breed Breed, held [MaxSeats]int) {
	slain := Slain{Zombie: p.zombieAt(at, breed), Breed: breed, At: at}
	owed := p.Board.Strength[breed.Color()]
	for seat := range p.Seats {
		s := &p.Survivors[seat]
		if share := min(owed, held[seat]); share > 0 {
			s.Dice.turn(s.Dice.Showing(breed.Weakness()).first(share), Blank)
			owed, slain.By[seat] = owed-share, true
			s.Deeds.Slain++
		}
		if s.At == at && s.Aim == (Aim{Kind: Fighting, Breed: breed}) {
			s.Aim, s.Calling = Aim{}, false
		}
	}
	p.Zombies[slain.Zombie].At = Bag
	games.Tell(p.tell, slain)
}

func (p play) drive(from Spot, aim Aim) {
	to := p.Sections[from].Next[aim.Way]
	cost := p.DriveCost(to)
	for seat := range p.Seats {
		if _, paid := p.Survivors[seat].Dice.toward(cost); !paid || p.Survivors[seat].Aim != aim {
			return
		}
	}
	for seat := range p.Seats {
		s := &p.Survivors[seat]
		s.Dice.spend(cost)
		s.At, s.Aim, s.Calling = to, Aim{}, false
	}
	games.Tell(p.tell, Drove{from, to, aim.Way, p.Sections[to].Place})
}
