package text

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// MaxBytes bounds the length of one text in UTF-8. It is about that of a very long novel.
	MaxBytes = 4 << 20
	// maxTokenLength bounds the characters of a token that is a term, alone or in a pair. A longer one
	// gives only its 4-grams, so that every term fits in an index entry.
	maxTokenLength = 64
	gramLength     = 4
)

// A Splitter splits texts into terms. The zero value is ready to use, by one goroutine at a time.
type Splitter struct {
	kept, normal, tokens, marked, gram []byte
}

// Tokens returns the tokens of text, each followed by a space. They are valid until the next call.
func (s *Splitter) Tokens(text []byte) []byte {
	index, tokens, inWord := spanIndex(), s.tokens[:0], false
	for _, r := range string(s.normalize(text)) {
		span := &spans[index[r]]
		if inWord && (span.class == space || span.class == single) {
			tokens, inWord = append(tokens, ' '), false
		}
		switch span.class {
		case letter:
			tokens, inWord = utf8.AppendRune(tokens, r+span.shift), true
		case single:
			tokens = append(utf8.AppendRune(tokens, r+span.shift), ' ')
		case space, ignored:
		}
	}
	if inWord {
		tokens = append(tokens, ' ')
	}
	s.tokens = tokens
	return tokens
}

// normalize removes the ignored characters of text, and returns the NFKC form of the rest.
func (s *Splitter) normalize(text []byte) []byte {
	if !slices.ContainsFunc(text, func(b byte) bool { return b >= utf8.RuneSelf }) {
		return text
	}
	index := spanIndex()
	s.kept = s.kept[:0]
	for _, r := range string(text) {
		if spans[index[r]].class != ignored {
			s.kept = utf8.AppendRune(s.kept, r)
		}
	}
	if s.normal = norm.NFKC.Append(s.normal[:0], s.kept...); bytes.Contains(s.normal, []byte(graphemeJoiner)) {
		return unlimitedNFKC(s.kept)
	}
	return s.normal
}

// Terms calls fn for each occurrence of a term in text: a token, as in "card"; two adjacent tokens,
// as in "my card"; or four adjacent characters of "<card>" in brackets, as in "[<car]". The term is
// valid during the call.
func (s *Splitter) Terms(text []byte, fn func(term []byte)) {
	tokens := s.Tokens(text)
	previous := -1 // where the token before starts, if it is a term
	for start := 0; start < len(tokens); {
		end := start + bytes.IndexByte(tokens[start:], ' ')
		length := utf8.RuneCount(tokens[start:end])
		if length > maxTokenLength {
			previous = -1
		} else {
			if fn(tokens[start:end]); previous >= 0 {
				fn(tokens[previous:end])
			}
			previous = start
		}
		if length+2 >= gramLength {
			s.grams(tokens[start:end], fn)
		}
		start = end + 1
	}
}

func (s *Splitter) grams(token []byte, fn func(term []byte)) {
	s.marked = append(append(append(s.marked[:0], '<'), token...), '>')
	for start, end, length := 0, 0, 0; end < len(s.marked); {
		_, size := utf8.DecodeRune(s.marked[end:])
		if end, length = end+size, length+1; length >= gramLength {
			s.gram = append(append(append(s.gram[:0], '['), s.marked[start:end]...), ']')
			fn(s.gram)
			_, size = utf8.DecodeRune(s.marked[start:])
			start += size
		}
	}
}
