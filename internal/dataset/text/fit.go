package text

import (
	"slices"
	"strings"

	"perceptrail/internal/perceptron"
)

// MaxTerms bounds the vocabulary that one import gives a column.
const MaxTerms = 1_000_000

// A Fitted is what a column's texts gave.
type Fitted struct {
	Vocabulary *Vocabulary
	UnseenIDF  float64 // that of a term in one text
	LeftOut    bool    // there were too many terms, so the rarest are not in the vocabulary
}

// Fit returns the vocabulary of the texts that each passes to add. It keeps at most limit terms,
// those in the most texts, and needs memory in proportion to that. It may call each twice.
func Fit(limit int, each func(add func(text []byte)) error) (Fitted, error) {
	c := counter{index: map[string]int32{}, capacity: 3 * limit}
	if err := each(c.add); err != nil {
		return Fitted{}, err
	}
	forgot, leftOut := c.forgot, c.forgot || len(c.counts) > limit
	c.keepCommonest(limit)
	if forgot {
		// A term may have been forgotten and then met again, so the counts are too low.
		for i := range c.counts {
			c.counts[i].texts, c.counts[i].lastText = 0, 0
		}
		c.texts, c.capacity = 0, 0
		if err := each(c.add); err != nil {
			return Fitted{}, err
		}
	}
	slices.SortFunc(c.counts, func(a, b count) int { return strings.Compare(a.term, b.term) })
	v := &Vocabulary{Terms: make([]string, len(c.counts)), IDF: make([]float64, len(c.counts)), index: c.index}
	for i, n := range c.counts {
		v.Terms[i], v.IDF[i], v.index[n.term] = n.term, c.idf(n.texts), int32(i)
	}
	v.indexOnce.Do(func() {})
	return Fitted{Vocabulary: v, UnseenIDF: c.idf(1), LeftOut: leftOut}, nil
}

// A counter counts the texts that each term is in.
type counter struct {
	splitter Splitter
	index    map[string]int32 // into counts
	counts   []count          // in order of first appearance
	texts    int32
	capacity int  // with this many terms it forgets the rarer half; with 0 it takes no new term
	forgot   bool // it has done so
}

type count struct {
	term            string
	texts, lastText int32
}

func (c *counter) add(text []byte) {
	c.texts++
	c.splitter.Terms(text, func(term []byte) {
		if i, ok := c.index[string(term)]; ok {
			if n := &c.counts[i]; n.lastText != c.texts {
				n.texts, n.lastText = n.texts+1, c.texts
			}
		} else if c.capacity > 0 {
			c.insert(string(term))
		}
	})
}

func (c *counter) insert(term string) {
	if len(c.counts) == c.capacity {
		c.keepCommonest(c.capacity / 2)
		c.forgot = true
	}
	c.index[term] = int32(len(c.counts))
	c.counts = append(c.counts, count{term, 1, c.texts})
}

// keepCommonest forgets all but n terms. Among terms that are equally common, it keeps those met first.
func (c *counter) keepCommonest(n int) {
	if len(c.counts) <= n {
		return
	}
	texts := make([]int32, len(c.counts))
	for i := range texts {
		texts[i] = c.counts[i].texts
	}
	slices.Sort(texts)
	kept := texts[len(texts)-n:]
	least := kept[0]
	ties, _ := slices.BinarySearch(kept, least+1)
	c.counts = slices.DeleteFunc(c.counts, func(term count) bool {
		if term.texts == least {
			ties--
			return ties < 0
		}
		return term.texts < least
	})
	clear(c.index)
	for i, term := range c.counts {
		c.index[term.term] = int32(i)
	}
}

func (c *counter) idf(texts int32) float64 {
	return perceptron.Ln((1+float64(c.texts))/(1+float64(texts))) + 1
}
