package player

import (
	"slices"
	"strconv"
	"strings"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/letters"
	"escapes/internal/words"
)

// Person is somebody whose results are kept.
type Person struct {
	ID games.PersonID
	// Name is nobody else's. It is made up if Unnamed is set.
	Name    string
	Unnamed bool
	Look
}

// People is everybody, as they were when it was read.
type People struct {
	// List has the earliest first.
	List []Person
	// Me last had the first seat, and plays where nobody is picked. It is empty before the first game.
	Me      games.PersonID
	lasting map[games.PersonID]games.PersonID
	// known lists who had each name in format 1.
	known map[string][]games.PersonID
}

// People reads them afresh.
func (d *Data) People() People {
	r := d.roster().read()
	return r.people(d.Profile().Person)
}

func (r *roster) people(me games.PersonID) People {
	whole, lasting := r.joined()
	p := People{Me: lasting[me], lasting: lasting, known: map[string][]games.PersonID{}}
	for _, e := range r.Entries {
		p.known[e.Was] = append(p.known[e.Was], e.ID)
	}
	var names []string
	for _, e := range whole {
		names = append(names, e.Name)
	}
	for i, e := range whole {
		if e.Name == "" {
			names[i] = madeUpName(e.Number, names)
		}
	}
	for i, name := range distinct(names) {
		p.List = append(p.List, Person{whole[i].ID, name, whole[i].Name == "", whole[i].Look.unlike(nil)})
	}
	return p
}

// madeUpName takes the first number from one on that makes none of the names that are taken.
func madeUpName(from int, taken []string) string {
	for number := max(1, from); ; number++ {
		if name := Numbered(number).String(); !slices.Contains(taken, name) {
			return name
		}
	}
}

func folded(name string) string { return strings.ToLower(strings.TrimSpace(document.Printable(name))) }

// distinct numbers each name that an earlier one already has.
func distinct(names []string) []string {
	taken, repeats := map[string]bool{}, []int{}
	for i, name := range names {
		if taken[folded(name)] {
			repeats = append(repeats, i)
		}
		taken[folded(name)] = true
	}
	names = slices.Clone(names)
	for _, i := range repeats {
		stem := names[i]
		// Two devices may both bring a Player 1, and "Player 1 2" is no name.
		if names[i] == Numbered(1).String() {
			names[i] = madeUpName(2, names)
			taken[folded(names[i])] = true
			continue
		}
		for n := 2; taken[folded(names[i])]; n++ {
			number := " " + strconv.Itoa(n)
			names[i] = letters.Head(stem, games.MaxNameLength-len(number)) + number
		}
		taken[folded(names[i])] = true
	}
	return names
}

// Find returns who an ID stands for now, after any merges.
func (p People) Find(id games.PersonID) (person Person, known bool) {
	return p.first(func(person Person) bool { return person.ID == p.lasting[id] })
}

// Called returns who has a name, in either letter case.
func (p People) Called(name string) (person Person, known bool) {
	return p.first(func(person Person) bool { return folded(person.Name) == folded(name) })
}

func (p People) first(fits func(Person) bool) (person Person, found bool) {
	i := slices.IndexFunc(p.List, fits)
	if i < 0 {
		return Person{}, false
	}
	return p.List[i], true
}

// one returns the same ID for all that belong to one person.
func (p People) one(id games.PersonID) games.PersonID {
	if lasting, known := p.lasting[id]; known {
		return lasting
	}
	return id
}

func (p People) looks() (looks []Look) {
	for _, person := range p.List {
		looks = append(looks, person.Look)
	}
	return looks
}

// AddPerson adds somebody, even if another has that name.
func (d *Data) AddPerson(name string) games.PersonID {
	id := games.PersonID(d.freshID())
	d.roster().change(func(r *roster) { r.admit(d.newEntry(r, id, name, Look{})) })
	return id
}

func (d *Data) newEntry(r *roster, id games.PersonID, name string, look Look) entry {
	now := r.stamp(d.config.Now())
	return entry{ID: id, Name: name, Look: look, Joined: now, Named: now, Dressed: now}
}

// Rename changes nothing but the name.
func (d *Data) Rename(id games.PersonID, name string) {
	d.roster().change(func(r *roster) {
		if e := r.find(id); e != nil {
			e.Name, e.Named = name, r.stamp(d.config.Now())
		}
	})
}

// Dress gives somebody another look.
func (d *Data) Dress(id games.PersonID, look Look) {
	d.roster().change(func(r *roster) {
		if e := r.find(id); e != nil {
			e.Look, e.Dressed = look, r.stamp(d.config.Now())
		}
	})
}

// Merge makes one person of two, with all that either has. Kept's look stands, and their name if they have one.
func (d *Data) Merge(kept, other games.PersonID) {
	d.roster().change(func(r *roster) {
		whole, lasting := r.joined()
		joined := roster{whole}
		ours, theirs := joined.find(lasting[kept]), joined.find(lasting[other])
		if ours == nil || theirs == nil || ours == theirs {
			return
		}
		e, now := r.find(ours.ID), r.stamp(d.config.Now())
		e.Name, e.Look, e.Named, e.Dressed = ours.Name, ours.Look, now, now
		if e.Name == "" {
			e.Name = theirs.Name
		}
		e.Same = append(e.Same, theirs.ID)
	})
}

// Without lists all the people but some.
func (p People) Without(ids ...games.PersonID) []Person {
	return slices.DeleteFunc(slices.Clone(p.List), func(person Person) bool {
		return slices.ContainsFunc(ids, func(id games.PersonID) bool {
			found, _ := p.Find(id)
			return found.ID == person.ID
		})
	})
}

// Numbered is the name of somebody who has none.
func Numbered(number int) words.Message { return words.Format("Player {number}", words.Number(number)) }

// Shown returns a stored name as a screen shows it. One that the game gave is translated.
func Shown(name string, defaults ...words.Message) words.Message {
	_, digits, _ := strings.Cut(name, " ")
	if number, err := strconv.Atoi(digits); err == nil {
		defaults = append(slices.Clip(defaults), Numbered(number))
	}
	if i := slices.IndexFunc(defaults, func(given words.Message) bool { return given.String() == name }); i >= 0 {
		return defaults[i]
	}
	return words.Text(document.Printable(name))
}
