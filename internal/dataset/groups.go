package dataset

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"
)

// minGroups is how many groups a split needs before it follows them unasked. The SQL function
// default_split has the same number.
const minGroups = 20

// ErrBadGrouping says that a dataset's samples do not fall into its recorded groups.
var ErrBadGrouping = errors.New("its samples do not give its recorded groups")

// A Grouping says which samples of a dataset belong together, so that a split keeps them on one side.
type Grouping struct {
	// GroupedBy names the key column, the group column or both. Samples that share a value in any
	// of them are in one group. It is nil if the dataset has no groups.
	GroupedBy []string
	// Groups counts them. A sample that shares no value is a group of its own.
	Groups int
}

// identifiers holds a column's values as the first 8 bytes of their SHA-256, with 0 for a missing
// one. That bounds the memory for each row, and a collision only keeps two groups together.
type identifiers []uint64

func (ids *identifiers) add(value string, present bool) {
	var id uint64
	if present {
		sum := sha256.Sum256([]byte(value))
		id = max(binary.BigEndian.Uint64(sum[:]), 1)
	}
	*ids = append(*ids, id)
}

// repeated returns a map from each value that occurs more than once to absent.
func (ids identifiers) repeated() map[uint64]int32 {
	sorted, found := slices.Clone(ids), map[uint64]int32{}
	slices.Sort(sorted)
	for i := 1; i < len(sorted); i++ {
		if sorted[i] != 0 && sorted[i] == sorted[i-1] {
			found[sorted[i]] = absent
		}
	}
	return found
}

// A partition puts each row in a group.
type partition struct {
	groups []int32 // by row; numbered from 0 in the order in which they first occur
	count  int
}

// partitionBy joins the rows that share a value in any of the columns, directly or through other rows.
func partitionBy(columns ...identifiers) partition {
	// This is union-find, in which a row's parent is never a later row.
	parents := make([]int32, len(columns[0]))
	for row := range parents {
		parents[row] = int32(row)
	}
	root := func(row int32) int32 {
		for ; parents[row] != row; row = parents[row] {
			parents[row] = parents[parents[row]]
		}
		return row
	}
	for _, column := range columns {
		firstRows := column.repeated()
		for row, id := range column {
			if first, repeats := firstRows[id]; repeats && first == absent {
				firstRows[id] = int32(row)
			} else if repeats {
				a, b := root(first), root(int32(row))
				parents[max(a, b)] = min(a, b)
			}
		}
	}
	// The numbers replace the parents in place, since a parent has its number before its children.
	p := partition{groups: parents}
	for row, parent := range parents {
		if int(parent) == row {
			p.groups[row] = int32(p.count)
			p.count++
		} else {
			p.groups[row] = p.groups[parent]
		}
	}
	return p
}

// ties reports whether any group has more than one row.
func (p partition) ties() bool { return p.count < len(p.groups) }

// lopsided reports whether one group has over half of the rows.
func (p partition) lopsided() bool {
	sizes := make([]int32, p.count)
	for _, group := range p.groups {
		sizes[group]++
	}
	return int(slices.Max(sizes)) > len(p.groups)/2
}

// A grouper gathers the values of the columns that may tie samples together.
type grouper struct {
	keyName, groupName string // "" for a column that it does not gather
	keys, groups       identifiers
}

// newGrouper gathers those of the encoding's key and group that are among the named columns.
func newGrouper(e *Encoding, columns []string) *grouper {
	g := &grouper{}
	for _, name := range columns {
		switch name {
		case e.KeyName():
			g.keyName = name
		case e.GroupName():
			g.groupName = name
		}
	}
	return g
}

func (g *grouper) add(s *Sample) {
	if g.keyName != "" {
		g.keys.add(s.Key, s.HasKey)
	}
	if g.groupName != "" {
		g.groups.add(s.Group, s.HasGroup)
	}
}

// partition groups the samples by all the gathered columns. It is empty if there is no such column.
func (g *grouper) partition() partition {
	columns := slices.DeleteFunc([]identifiers{g.keys, g.groups}, func(ids identifiers) bool { return ids == nil })
	if len(columns) == 0 {
		return partition{}
	}
	return partitionBy(columns...)
}

// choose settles which columns a split follows: each whose values repeat, and the one that --group
// named. Without --group, two columns that together leave too little to split give way to one that does not.
func (g *grouper) choose(e *Encoding) Grouping {
	var named string
	if j := e.namedGroup(); j != absent {
		named = e.Columns[j].Name
	}
	var alone []Grouping
	consider := func(name string, values identifiers) (p partition) {
		if p = partitionBy(values); p.ties() || name == named && slices.ContainsFunc(values, func(id uint64) bool { return id != 0 }) {
			alone = append(alone, Grouping{[]string{name}, p.count})
		}
		return p
	}
	byKey, byGroup := consider(g.keyName, g.keys), consider(g.groupName, g.groups)
	switch len(alone) {
	case 0:
		return Grouping{}
	case 1:
		return alone[0]
	}
	both := partitionBy(g.keys, g.groups)
	switch {
	case named != "", both.count >= minGroups && !both.lopsided():
	case byKey.count >= minGroups:
		return alone[0]
	case byGroup.count >= minGroups:
		return alone[1]
	}
	return Grouping{[]string{g.keyName, g.groupName}, both.count}
}
