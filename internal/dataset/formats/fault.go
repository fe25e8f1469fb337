package formats

import (
	"fmt"
	"slices"
	"strings"

	"perceptrail/internal/phrase"
)

// A Fault is what is wrong with one column. It has a flag that settles it, or advice, or both.
type Fault struct {
	Problem string
	Flag    string
	Advice  string
	Typo    bool // mending a cell would do instead of the flag
}

type Faults []Fault

// Refusal lists every fault, with one hint that settles them all.
func (f Faults) Refusal() error {
	// Past this many, the terminal would scroll the first ones away.
	const mostLines = 50
	var problems, flags, advice []string
	seen := map[string]bool{"": true}
	for _, fault := range f {
		problems = append(problems, fault.Problem)
		if !seen[fault.Flag] {
			flags = append(flags, fault.Flag)
		}
		if !seen[fault.Advice] {
			advice = append(advice, fault.Advice)
		}
		seen[fault.Flag], seen[fault.Advice] = true, true
	}
	if flags != nil {
		advice = slices.Insert(advice, 0, "pass "+strings.Join(flags, " "))
	}
	hint := strings.Join(advice, "; ")
	if slices.ContainsFunc(f, func(f Fault) bool { return f.Typo }) {
		hint = "fix the cell, or " + hint
	}
	if len(f) == 1 {
		return Refuse(hint, "%s", problems[0])
	}
	if len(problems) > mostLines {
		problems = append(problems[:mostLines], "and "+phrase.Count(len(f)-mostLines, "other"))
	}
	return Refuse(hint, "%s cannot be used as they are:\n  %s", phrase.Count(len(f), "column"), strings.Join(problems, "\n  "))
}

// DropFault is the fault of a column that can only be left out.
func (t *Table) DropFault(j int, problem string) *Fault {
	return &Fault{Problem: fmt.Sprintf("column %s %s", phrase.Quote(t.Names[j]), problem), Flag: "--drop " + t.Argument(j)}
}
