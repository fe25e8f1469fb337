package dataset

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// WithLabelMap returns a copy of e that also renames labels, given as OLD=NEW. A label may hold an
// equals sign after <, > or !, as in "<=50K.=<=50K".
func (e *Encoding) WithLabelMap(pairs []string) (*Encoding, error) {
	renamed := *e
	if len(pairs) == 0 {
		return &renamed, nil
	}
	given := map[string]string{}
	for _, pair := range pairs {
		old, label := e.splitPair(pair)
		if old == "" {
			return nil, formats.Refuse("write it as --map-label OLD=NEW", "--map-label %s does not name a label and its new name", phrase.Quote(pair))
		}
		if other, ok := given[old]; ok && other != label {
			return nil, formats.Refuse("give each label one new name", "--map-label renames %s to both %s and %s", phrase.Quote(old), phrase.Quote(other), phrase.Quote(label))
		}
		given[old] = label
	}
	renamed.LabelMap = map[string]string{}
	maps.Copy(renamed.LabelMap, e.LabelMap)
	maps.Copy(renamed.LabelMap, given)
	return &renamed, nil
}

// Relabel returns the class, in e's terms, of a label stored in a dataset that other encoded.
// A renaming that other has made already is not made again.
func (e *Encoding) Relabel(other *Encoding, label string) string {
	if _, made := other.LabelMap[label]; !made {
		label = e.rename(label)
	}
	return e.class(label)
}

// splitPair spells the two labels of OLD=NEW. An old one that is a code stays as written, and so
// does a new one that repeats it.
func (e *Encoding) splitPair(pair string) (old, label string) {
	at := strings.IndexByte(pair, '=')
	for i := 1; i < len(pair); i++ {
		if pair[i] == '=' && !strings.ContainsAny(pair[i-1:i], "<>!") {
			at = i
			break
		}
	}
	if at < 0 {
		return "", ""
	}
	old, label = strings.TrimSpace(pair[:at]), strings.TrimSpace(pair[at+1:])
	switch {
	case !isCode(old):
		old = e.NA.Canonical(old)
	case label == old:
		return old, label
	}
	return old, e.NA.Canonical(label)
}

// rename applies LabelMap to a canonical label. A spreadsheet's error is no label, unless the
// dataset has it as one.
func (e *Encoding) rename(label string) string {
	if renamed, ok := e.LabelMap[label]; ok {
		return renamed
	}
	if errorValue.MatchString(label) && !slices.Contains(e.Labels, label) {
		return ""
	}
	return label
}

// class applies Positive to a renamed label.
func (e *Encoding) class(label string) string {
	if e.Positive == "" || label == "" || label == e.Positive {
		return label
	}
	return "not " + e.Positive
}

// sortLabels sorts by value if every label is a number, and else by bytes.
func sortLabels(labels []string) {
	slices.Sort(labels)
	values := make(map[string]float64, len(labels))
	for _, label := range labels {
		value, ok := formats.ParseNumber(label)
		if !ok {
			return
		}
		values[label] = value
	}
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(values[a], values[b]) })
}

// labelsIn returns the renamed labels of a tally in class order, and how many rows have each.
func (e *Encoding) labelsIn(t *tally) ([]string, map[string]int64) {
	rows := map[string]int64{}
	for word, i := range t.index {
		if label := e.rename(word); label != "" {
			rows[label] += t.counts[i]
		}
	}
	labels := slices.Collect(maps.Keys(rows))
	sortLabels(labels)
	return labels, rows
}

// classesOf returns the classes that some label belongs to, in class order.
func (e *Encoding) classesOf(labels []string) []string {
	if e.Positive == "" {
		return labels
	}
	var classes []string
	if slices.ContainsFunc(labels, func(label string) bool { return label != e.Positive }) {
		classes = append(classes, "not "+e.Positive)
	}
	if slices.Contains(labels, e.Positive) {
		classes = append(classes, e.Positive)
	}
	return classes
}

// checkLetterCase refuses labels that differ only in case. It proposes the commonest spelling, unless
// one has no rows: that is a class of the model that training goes on from, and cannot be renamed.
func checkLetterCase(labels []string, rows map[string]int64) error {
	var clashing, flags []string
	for _, group := range lookalikes(labels, strings.ToLower) {
		usual := slices.MaxFunc(group, func(a, b string) int { return cmp.Compare(rows[a], rows[b]) })
		if i := slices.IndexFunc(group, func(label string) bool { return rows[label] == 0 }); i >= 0 {
			usual = group[i]
		}
		for _, label := range group {
			if clashing = append(clashing, label); label != usual {
				flags = append(flags, mapFlag(label, usual))
			}
		}
	}
	if clashing == nil {
		return nil
	}
	return formats.Refuse(fmt.Sprintf("pass %s to merge them, or rename them apart", strings.Join(flags, " ")),
		"the labels %s differ only in letter case", phrase.QuoteAll(clashing))
}

// oddNegative matches a negative number as typesetters and accountants write it: −1, 1- or (1).
var oddNegative = regexp.MustCompile(`^(?:[−\p{Pd}] ?(\d*\.?\d+)|(\d*\.?\d+) ?[−\p{Pd}]|\((\d*\.?\d+)\))$`)

// checkMinusSigns refuses such a label beside numbers. As text it would sort after them, and so
// become the positive class.
func checkMinusSigns(labels []string) error {
	var odd, flags []string
	for _, label := range labels {
		if oddNegative.MatchString(label) && !formats.IsNumber(label) {
			odd, flags = append(odd, label), append(flags, mapFlag(label, oddNegative.ReplaceAllString(label, "-$1$2$3")))
		}
	}
	if odd == nil || !slices.ContainsFunc(labels, formats.IsNumber) {
		return nil
	}
	return formats.Refuse("pass "+strings.Join(flags, " "), "some labels are numbers, but not %s: a negative number starts with a plain minus sign (-)", phrase.QuoteAll(odd))
}

// checkOneLabelEach refuses labels that are lists of several classes, such as ["a","b"] or {1,2}.
// Lists of numbers that are all of one length are intervals or one-hot codes, and so one class each.
func checkOneLabelEach(labels []string) error {
	several, lengths := "", map[int]bool{}
	for _, label := range labels {
		if !listLike.MatchString(label) {
			return nil
		}
		commas := strings.Count(label, ",")
		if lengths[commas] = true; commas > 0 {
			several = label
		}
	}
	if several == "" || len(lengths) == 1 && !strings.ContainsFunc(several, unicode.IsLetter) {
		return nil
	}
	return formats.Refuse("a sample belongs to one class; keep one label in each row, or make a file for each label",
		"a row has several labels: %s", phrase.Quote(several))
}

var listLike = regexp.MustCompile(`^(\[.*\]|\{.*\})$`)

func mapFlag(old, label string) string { return "--map-label " + phrase.ShellWord(old+"="+label) }
