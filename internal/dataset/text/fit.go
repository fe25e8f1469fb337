package text

import (
	"cmp"
	"encoding/binary"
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
	// Texts holds each text's terms, as Encoder.EncodeTerms takes them, which spares an import splitting
	// it three more times (bench/run text). It is nil if terms were left out, or past the budget.
	Texts [][]int32
}

// MaxRemembered is how many bytes of Fitted.Texts one import keeps, for all its columns.
const MaxRemembered = 64 << 20

// Fit returns the vocabulary of the texts that each passes to add. It keeps at most limit terms,
// those in the most texts, and needs memory in proportion to that. It may call each twice.
// budget bounds the bytes of Fitted.Texts.
func Fit(limit, budget int, each func(add func(text []byte)) error) (Fitted, error) {
	c := counter{index: map[string]int32{}, capacity: 3 * limit, budget: budget}
	if err := each(c.add); err != nil {
		return Fitted{}, err
	}
	forgot, leftOut := c.forgot, c.forgot || len(c.counts) > limit
	if c.keepCommonest(limit); leftOut {
		c.remembered, c.budget = nil, -1
	}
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
	v, places := &Vocabulary{Terms: make([]string, len(c.counts)), IDF: make([]float64, len(c.counts))}, make([]int32, len(c.counts))
	for place, i := range c.sorted() {
		v.Terms[place], v.IDF[place], places[i] = c.counts[i].term, c.idf(c.counts[i].texts), int32(place)
	}
	for _, terms := range c.remembered {
		for k, i := range terms {
			terms[k] = places[i]
		}
		slices.Sort(terms)
	}
	return Fitted{Vocabulary: v, UnseenIDF: c.idf(1), LeftOut: leftOut, Texts: c.remembered}, nil
}

// A counter counts the texts that each term is in.
type counter struct {
	splitter Splitter
	index    map[string]int32 // into counts
	counts   []count          // in order of first appearance
	texts    int32
	capacity int  // with this many terms it forgets the rarer half; with 0 it takes no new term
	forgot   bool // it has done so

	remembered [][]int32 // each text's terms, as places in counts
	budget     int       // the bytes left for that
	last       []int32   // those of the text in hand
}

type count struct {
	term            string
	texts, lastText int32
}

func (c *counter) add(text []byte) {
	c.texts++
	c.last = c.last[:0]
	c.splitter.Terms(text, func(term []byte) {
		if i, ok := c.index[string(term)]; ok {
			c.last = append(c.last, i)
			if n := &c.counts[i]; n.lastText != c.texts {
				n.texts, n.lastText = n.texts+1, c.texts
			}
		} else if c.capacity > 0 {
			c.insert(string(term))
			c.last = append(c.last, int32(len(c.counts)-1))
		}
	})
	const sliceBytes = 32
	if c.budget -= sliceBytes + 4*len(c.last); c.budget < 0 {
		c.remembered = nil
	} else {
		c.remembered = append(c.remembered, slices.Clone(c.last))
	}
}

// sorted returns the places in counts, in the order of their terms.
func (c *counter) sorted() []int32 {
	// Most terms differ in their first bytes, which are then compared without a visit to the term.
	type key struct {
		first uint64
		place int32
	}
	keys := make([]key, len(c.counts))
	for i, n := range c.counts {
		var first [8]byte
		copy(first[:], n.term)
		keys[i] = key{binary.BigEndian.Uint64(first[:]), int32(i)}
	}
	slices.SortFunc(keys, func(a, b key) int {
		if a.first != b.first {
			return cmp.Compare(a.first, b.first)
		}
		return strings.Compare(c.counts[a.place].term, c.counts[b.place].term)
	})
	places := make([]int32, len(keys))
	for k := range keys {
		places[k] = keys[k].place
	}
	return places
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
