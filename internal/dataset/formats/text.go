package formats

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"runtime"
	"slices"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// chunkBytes is how much text one goroutine parses at a time.
const chunkBytes = 512 << 10

// decoderFor returns the transformer from the named encoding to UTF-8. UTF-8 itself is passed
// through untouched, so that a bad byte can be reported with its line.
func decoderFor(name string) (transform.Transformer, error) {
	if name == "" {
		return transform.Nop, nil
	}
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, Refuse("try utf-8, utf-16le, windows-1252, gbk, big5, shift_jis or euc-kr", "--encoding %q is not known", name)
	}
	return encoding.NewDecoder(), nil
}

// lookAheadBytes is the most text that is held to find out how to read it.
const lookAheadBytes = 16 << 20

// openText opens any of the formats that are text.
func (s *Source) openText(ctx context.Context, content io.Reader) (*Table, error) {
	decoder, err := decoderFor(s.options.Encoding)
	if err != nil {
		return nil, err
	}
	text := &textReader{r: transform.NewReader(content, unicode.BOMOverride(decoder)), line: 1, encoding: s.options.Encoding}
	if s.options.Skip != nil {
		if err := text.skipLines(*s.options.Skip); err != nil {
			return nil, err
		}
	}
	head, err := text.head()
	if err != nil {
		return nil, err
	}
	switch known := s.request.Known; {
	case s.options.Delimiter != "":
	case objectStart.Match(head):
		return s.openJSONLines(ctx, text)
	case arffStart.Match(head):
		return s.openARFF(text)
	case looksLikeLIBSVM(head, known):
		return openLIBSVM(text), nil
	case looksLikeFastText(head, known):
		return openFastText(text, head), nil
	}
	return openDelimited(text, head, s.options, s.request)
}

// keepCopy returns a reader of the pending text and all after it, for use once text has
// been read to its end. Text that is not all in memory yet is copied to a temporary file.
func (s *Source) keepCopy(text *textReader) (*textReader, error) {
	start := bytes.NewReader(bytes.Clone(text.pending))
	again := &textReader{r: start, line: text.line}
	if !text.eof {
		file, err := s.tempFile()
		if err != nil {
			return nil, err
		}
		text.r = io.TeeReader(text.r, tempWriter{file})
		again.r = io.MultiReader(start, io.NewSectionReader(file, 0, math.MaxInt64))
	}
	return again, nil
}

// A textReader cuts UTF-8 text into chunks of whole rows.
type textReader struct {
	r        io.Reader
	encoding string
	pending  []byte // read, but not yet handed out
	line     int64  // of pending[0]
	lines    []byte // the start of pending, which nextLine has found to be whole lines
	eof      bool
}

// fill reads until size bytes are pending or the text ends.
func (t *textReader) fill(size int) error {
	t.pending = slices.Grow(t.pending, max(0, size-len(t.pending)))
	for !t.eof && len(t.pending) < size {
		n, err := t.r.Read(t.pending[len(t.pending):size])
		t.pending = t.pending[:len(t.pending)+n]
		if t.eof = errors.Is(err, io.EOF); err != nil && !t.eof {
			return damaged("file", err)
		}
	}
	return nil
}

// whole returns the pending whole rows after reading about size bytes, or more if one row needs it.
// Cut returns where the last whole row of its argument ends.
func (t *textReader) whole(size int, cut func([]byte) int) ([]byte, error) {
	for ; ; size = min(2*len(t.pending), MaxLineBytes) {
		if err := t.fill(size); err != nil || t.eof {
			return t.pending, err
		}
		if end := cut(t.pending); end > 0 {
			return t.pending[:end], nil
		}
		if len(t.pending) >= MaxLineBytes {
			return nil, Refuse("check that the file is text, and that no quote is left open",
				"line %d is longer than the limit of %s", t.line, humanize.IBytes(MaxLineBytes))
		}
	}
}

// head returns enough whole lines to tell the layout from, and leaves them pending.
func (t *textReader) head() ([]byte, error) {
	const enoughLines = 64
	for size := chunkBytes; ; size = 2 * len(t.pending) {
		head, err := t.whole(size, lastLineEnd)
		if err != nil {
			return nil, err
		}
		if t.eof || len(t.pending) >= lookAheadBytes || countLines(head) >= enoughLines {
			return head, t.check(head, t.line)
		}
	}
}

// lookAhead returns the whole lines among the next size bytes, and leaves them to be read.
func (t *textReader) lookAhead(size int) ([]byte, error) {
	if t.eof {
		return t.pending, nil
	}
	ahead := textReader{r: t.r, pending: slices.Clip(t.pending)}
	if err := ahead.fill(size); err != nil {
		return nil, err
	}
	t.r = io.MultiReader(bytes.NewReader(ahead.pending[len(t.pending):]), t.r)
	if ahead.eof {
		return ahead.pending, nil
	}
	return ahead.pending[:lastLineEnd(ahead.pending)], nil
}

func (t *textReader) discard(n int) {
	t.line += countLines(t.pending[:n])
	t.pending = t.pending[n:]
}

// nextLine returns the next line that is not blank, trimmed and valid until the next call, or io.EOF.
func (t *textReader) nextLine() (text []byte, line int64, err error) {
	for len(text) == 0 {
		if len(t.lines) == 0 {
			if t.lines, err = t.whole(chunkBytes, lastLineEnd); err != nil || len(t.lines) == 0 {
				return nil, 0, cmp.Or(err, io.EOF)
			}
			if err := t.check(t.lines, t.line); err != nil {
				return nil, 0, err
			}
		}
		var rest []byte
		text, rest = cutLine(t.lines)
		text, line = bytes.TrimSpace(text), t.line
		t.discard(len(t.lines) - len(rest))
		t.lines = rest
	}
	return text, line, nil
}

func (t *textReader) skipLines(n int) error {
	for n > 0 {
		data, err := t.whole(chunkBytes, lastLineEnd)
		if err != nil || len(data) == 0 {
			return err
		}
		rest := data
		for ; n > 0 && len(rest) > 0; n-- {
			_, rest = cutLine(rest)
		}
		t.discard(len(data) - len(rest))
	}
	return nil
}

// check refuses bytes that are not text, or that PostgreSQL could not store.
func (t *textReader) check(data []byte, line int64) error {
	at := func(i int) int64 { return line + countLines(data[:i]) }
	if !utf8.Valid(data) {
		i := 0
		for r, size := utf8.DecodeRune(data); r != utf8.RuneError || size > 1; r, size = utf8.DecodeRune(data[i:]) {
			i += size
		}
		return Refuse("name the file's encoding, such as --encoding gbk (Chinese) or --encoding windows-1252 (Western European)",
			"line %d is not valid UTF-8", at(i))
	}
	if i := bytes.IndexByte(data, 0); i >= 0 {
		return Refuse("remove it or, if the file is UTF-16, pass --encoding utf-16le",
			"line %d has a NUL byte, which cannot be stored as text", at(i))
	}
	if t.encoding != "" {
		if i := bytes.Index(data, []byte("\ufffd")); i >= 0 {
			return Refuse("pass another --encoding", "line %d is not valid %s", at(i), t.encoding)
		}
	}
	return nil
}

// A chunk is some text on its way to becoming a block.
type chunk struct {
	data  []byte
	block Block
	done  chan error
}

// parseAll parses the rest of the text on all cores, and passes the blocks to fn in order. Reading
// and fn both run on the caller's goroutine.
func (t *textReader) parseAll(ctx context.Context, cut func([]byte) int, parse func(*Block, []byte, int64) error, fn func(*Block) error) error {
	// More parsers than this would only wait for the one reader.
	ring := make([]chunk, min(runtime.GOMAXPROCS(0), 12)+3)
	for started, finished := 0, 0; ; finished++ {
		for ; started-finished < len(ring) && (!t.eof || len(t.pending) > 0); started++ {
			if err := t.start(&ring[started%len(ring)], cut, parse); err != nil {
				return err
			}
		}
		if finished == started || ctx.Err() != nil {
			return ctx.Err()
		}
		c := &ring[finished%len(ring)]
		if err := <-c.done; err != nil {
			return err
		}
		if err := fn(&c.block); err != nil {
			return err
		}
	}
}

// start reads the next chunk into c and parses it in the background.
func (t *textReader) start(c *chunk, cut func([]byte) int, parse func(*Block, []byte, int64) error) error {
	data, err := t.whole(chunkBytes, cut)
	if err != nil {
		return err
	}
	line := t.line
	t.discard(len(data))
	// The buffers change places, so only the unfinished row is copied.
	t.pending, c.data = append(c.data[:0], t.pending...), data
	c.done = make(chan error, 1)
	go func() {
		c.block.reset()
		err := t.check(data, line)
		if err == nil {
			err = parse(&c.block, data, line)
		}
		c.done <- err
	}()
	return nil
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// lastLineEnd returns the length of data's whole lines. A final CR may be half of a CRLF.
func lastLineEnd(data []byte) int {
	return bytes.LastIndexAny(bytes.TrimSuffix(data, []byte("\r")), "\r\n") + 1
}

// afterLineEnd steps over the LF, CRLF or CR at data[i].
func afterLineEnd(data []byte, i int) int {
	if i+1 < len(data) && data[i] == '\r' && data[i+1] == '\n' {
		return i + 2
	}
	return min(i+1, len(data))
}

func cutLine(data []byte) (line, rest []byte) {
	i := bytes.IndexAny(data, "\r\n")
	if i < 0 {
		return data, nil
	}
	return data[:i], data[afterLineEnd(data, i):]
}

// eachLine calls fn with every line of data that is not blank, trimmed, and its number.
func eachLine(data []byte, line int64, fn func(text []byte, line int64) error) error {
	for ; len(data) > 0; line++ {
		var text []byte
		if text, data = cutLine(data); len(bytes.TrimSpace(text)) > 0 {
			if err := fn(bytes.TrimSpace(text), line); err != nil {
				return err
			}
		}
	}
	return nil
}

func countLines(data []byte) int64 {
	n := bytes.Count(data, []byte("\n"))
	if returns := bytes.Count(data, []byte("\r")); returns > 0 {
		n += returns - bytes.Count(data, []byte("\r\n"))
	}
	return int64(n)
}
