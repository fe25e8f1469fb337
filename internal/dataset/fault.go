package dataset

import (
	"slices"
	"strings"

	"perceptrail/internal/phrase"
)

// A fault is what is wrong with one column. It has a flag that settles it, or advice, or both.
type fault struct {
	problem string
	flag    string
	advice  string
	typo    bool // mending a cell would do instead of the flag
}

type faults []fault

// refusal lists every fault, with one hint that settles them all.
func (f faults) refusal() error {
	// Past this many, the terminal would scroll the first ones away.
	const mostLines = 50
	var problems, flags, advice []string
	seen := map[string]bool{"": true}
	for _, fault := range f {
		problems = append(problems, fault.problem)
		if !seen[fault.flag] {
			flags = append(flags, fault.flag)
		}
		if !seen[fault.advice] {
			advice = append(advice, fault.advice)
		}
		seen[fault.flag], seen[fault.advice] = true, true
	}
	if flags != nil {
		advice = slices.Insert(advice, 0, "pass "+strings.Join(flags, " "))
	}
	hint := strings.Join(advice, "; ")
	if slices.ContainsFunc(f, func(f fault) bool { return f.typo }) {
		hint = "fix the cell, or " + hint
	}
	if len(f) == 1 {
		return refuse(hint, "%s", problems[0])
	}
	if len(problems) > mostLines {
		problems = append(problems[:mostLines], "and "+phrase.Count(len(f)-mostLines, "other"))
	}
	return refuse(hint, "%s cannot be used as they are:\n  %s", phrase.Count(len(f), "column"), strings.Join(problems, "\n  "))
}
