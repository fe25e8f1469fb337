package formats

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"

	"perceptrail/internal/phrase"
)

var entryLike = regexp.MustCompile(`^(qid|[+-]?\d+):[^:,;|]*$`)

// looksLikeLIBSVM reports whether most of the first words, labels aside, are index:value entries.
// Lines with no entries are valid LIBSVM too, but only a LIBSVM model expects them.
func looksLikeLIBSVM(head []byte, known *Expected) bool {
	const enough = 1000
	entries, others := 0, 0
	for len(head) > 0 && entries+others < enough {
		var line []byte
		line, head = cutLine(head)
		line, _, _ = bytes.Cut(line, []byte("#"))
		for i := 0; i < enough; i++ {
			var word []byte
			if word, line = cutWord(line); len(word) == 0 {
				break
			}
			if entryLike.Match(word) {
				entries++
			} else if i > 0 || bytes.ContainsAny(word, ",;|") {
				others++
			}
		}
	}
	return entries > others || others == 0 && known != nil && known.LIBSVM
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func cutWord(line []byte) (word, rest []byte) {
	start := 0
	for start < len(line) && isBlank(line[start]) {
		start++
	}
	end := start
	for end < len(line) && !isBlank(line[end]) {
		end++
	}
	return line[start:end], line[end:]
}

func openLIBSVM(text *textReader) *Table {
	t := newTable([]string{"label"}, false, "line")
	t.Sparse = true
	t.read = func(ctx context.Context, _ []Use, fn func(*Block) error) error {
		return text.parseAll(ctx, lastLineEnd, parseLIBSVM, fn)
	}
	return t
}

func parseLIBSVM(b *Block, data []byte, line int64) error {
	return eachLine(data, line, func(text []byte, line int64) error {
		text, _, _ = bytes.Cut(text, []byte("#"))
		return parseLIBSVMRow(b, text, line)
	})
}

// LIBSVMHint describes the format to a user.
const LIBSVMHint = "a LIBSVM line is one label and then INDEX:VALUE entries, such as: +1 3:0.5 7:1"

// parseLIBSVMRow appends a line's label, which may be absent, and its entries in order of index.
func parseLIBSVMRow(b *Block, text []byte, line int64) error {
	label, rest := cutWord(text)
	switch {
	case len(label) == 0:
		return nil
	case bytes.IndexByte(label, ':') >= 0 && entryLike.Match(label):
		label, rest = nil, text
	case bytes.ContainsRune(label, ','):
		return Refuse(LIBSVMHint, "line %d has several labels, but a sample belongs to one class: %s is not one label", line, phrase.Quote(string(label)))
	case bytes.ContainsRune(label, ':'):
		return Refuse(LIBSVMHint, "line %d: %s is not one label", line, phrase.Quote(string(label)))
	}
	b.add(label, AsLabel)
	start, ascending := len(b.cells), true
	for word, rest := cutWord(rest); len(word) > 0; word, rest = cutWord(rest) {
		if word[0] == 'q' && bytes.HasPrefix(word, []byte("qid:")) {
			continue
		}
		index, value, err := parseEntry(word, line)
		if err != nil {
			return err
		}
		ascending = ascending && (len(b.cells) == start || b.cells[len(b.cells)-2] < index)
		b.cells = append(b.cells, index, value)
	}
	b.endRow(line)
	if ascending {
		return nil
	}
	return sortEntries(b.cells[start:], line)
}

// parseEntry reads INDEX:VALUE. The index cell is the integer itself, not a float.
func parseEntry(word []byte, line int64) (index, value Cell, err error) {
	const maxDigits = 14 // so that the index stays among the cells that are numbers
	n, colon := scanDigits(word, 0, 0)
	if colon == 0 || colon > maxDigits || colon == len(word) || word[colon] != ':' {
		return 0, 0, Refuse(LIBSVMHint, "line %d: %s is not INDEX:VALUE", line, phrase.Quote(string(word)))
	}
	v, _, ok := plainNotation.parse(word[colon+1:])
	if !ok {
		return 0, 0, Refuse(LIBSVMHint, "line %d: the value in %s is not a finite number", line, phrase.Quote(string(word)))
	}
	return Cell(n), numberCell(v), nil
}

func sortEntries(entries []Cell, line int64) error {
	pairs := make([][2]Cell, len(entries)/2)
	for i := range pairs {
		pairs[i] = [2]Cell(entries[2*i:])
	}
	slices.SortFunc(pairs, func(a, b [2]Cell) int { return cmp.Compare(a[0], b[0]) })
	for i, pair := range pairs {
		if i > 0 && pair[0] == pairs[i-1][0] {
			return Refuse("keep one value for each index", "line %d: index %d appears twice", line, pair[0])
		}
		copy(entries[2*i:], pair[:])
	}
	return nil
}
